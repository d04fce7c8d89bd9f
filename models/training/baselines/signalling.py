"""The signalling game of Naszádi, Manggala and Monz (2023): listeners that never heard an ambiguous word meet some."""

import argparse
from itertools import product
from pathlib import Path

import matplotlib
import torch
import torch.nn.functional as F
from matplotlib.figure import Figure
from torch import Tensor, nn

from baselines.files import write_result

VALUES = 4  # colours, and shapes; the words are the colours, then the shapes
LISTENERS, HELD_OUT, HIDDEN, STEPS = 10, 50, 64, 400

Games = tuple[Tensor, Tensor]  # one-hot rows of both objects and the word; which object was meant


def all_games() -> tuple[Games, Games]:
    """The clear games, and those whose word fits both objects."""
    objects = list(product(range(VALUES), range(VALUES, 2 * VALUES)))
    games = [(pair, meant, word) for pair in product(objects, repeat=2) for meant in (0, 1) for word in pair[meant]]
    rows = torch.stack([F.one_hot(torch.tensor([*a, *b, word]), 2 * VALUES) for (a, b), _, word in games]).float()
    rows = torch.cat([rows[:, 0] + rows[:, 1], rows[:, 2] + rows[:, 3], rows[:, 4]], 1)
    targets = torch.tensor([meant for _, meant, _ in games])
    fits_both = torch.tensor([word in pair[1 - meant] for pair, meant, word in games])
    return (rows[~fits_both], targets[~fits_both]), (rows[fits_both], targets[fits_both])


def trained_listener(rows: Tensor, targets: Tensor) -> nn.Module:
    listener = nn.Sequential(nn.Linear(rows.shape[1], HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 2))
    optimizer = torch.optim.Adam(listener.parameters(), 0.01)
    for _ in range(STEPS):
        batch = torch.randint(len(rows), (32,))
        optimizer.zero_grad()
        torch.autograd.backward(F.cross_entropy(listener(rows[batch]), targets[batch]))
        optimizer.step()
    return listener


def figures(chances: Tensor, targets: Tensor) -> dict[str, float]:
    """The mean over listeners, of which `chances` (listeners, games, 2) holds one or several."""
    right = chances[:, torch.arange(len(targets)), targets]
    return {"accuracy": float((chances.argmax(2) == targets).float().mean()), "nll": float(-right.log().mean())}


def draw(path: Path, chances: dict[str, Tensor]) -> None:
    figure = Figure(figsize=(5.2, 3.2), layout="constrained")
    axes = figure.subplots()
    for (name, values), color, style in zip(chances.items(), ("#d55e00", "#0072b2"), ("--", "-"), strict=True):
        first = values[..., 0].flatten()
        shares = torch.histc(first, 10, 0, 1) / len(first)
        axes.stairs(shares.numpy(), torch.linspace(0, 1, 11).numpy(), label=name, color=color, ls=style, lw=2)
    axes.set(title="Words that fit both objects", xlabel="probability of the first object", ylabel="share of games")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "askmason"}):
        figure.savefig(path, metadata={"Title": axes.get_title(), "Date": None, "Creator": None})


def main(arguments: argparse.Namespace) -> None:
    (rows, targets), ambiguous = all_games()
    held, seen = torch.randperm(len(rows)).split([HELD_OUT, len(rows) - HELD_OUT])
    listeners = [trained_listener(rows[seen], targets[seen]) for _ in range(LISTENERS)]
    table: dict[str, dict[str, dict[str, float]]] = {}
    print("| Messages | Listener | Accuracy | NLL |\n|---|---|---|---|")
    for kind, (shown, meant) in {"clear": (rows[held], targets[held]), "ambiguous": ambiguous}.items():
        with torch.no_grad():
            each = torch.stack([listener(shown).double().softmax(1) for listener in listeners])
        chances = {"single": each, "ensemble": each.mean(0, keepdim=True)}
        table[kind] = {name: figures(values, meant) for name, values in chances.items()}
        for name, found in table[kind].items():
            print(f"| {kind} | {name} | {found['accuracy']:.2f} | {found['nll']:.3f} |")
    write_result(arguments.run, "signalling", figures=table)
    draw(arguments.run / "signalling.svg", chances)
    print(f"Drew {arguments.run / 'signalling.svg'}")
