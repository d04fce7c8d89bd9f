"""When to ask: the IGLU data paper's three classifiers of unclear instructions."""

import argparse
import time

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from baselines.encoder import KINDS, Encoder, mean_of, one_hot_grids
from baselines.files import Row, read_rows, write_result
from baselines.fitting import Best, Schedule, batches_of, in_chunks

ENCODERS = {
    "text": "google-bert/bert-base-uncased",
    "cross-modal": "google-bert/bert-base-uncased",
    "grid-as-text": "microsoft/deberta-v3-base",
}
BATCH, HEAD_RATE = 16, 1e-3
JOINT_WIDTH, GRID_TOKENS = 64, 3 * 3 * 3


class TextHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.out = nn.Linear(width, 1)

    def forward(self, states: Tensor, present: Tensor, rows: list[Row]) -> Tensor:
        logits: Tensor = self.out(states[:, 0])
        return logits


class CrossModalHead(nn.Module):
    """3D convolutions make the grid into tokens; each side then attends to itself and to the other."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.see = nn.Sequential(
            nn.Conv3d(KINDS, 16, 3, stride=2, padding=1),
            nn.ReLU(),
            nn.Conv3d(16, JOINT_WIDTH, 3, stride=2, padding=1),
            nn.Flatten(2),
        )
        self.places = nn.Parameter(torch.randn(GRID_TOKENS, JOINT_WIDTH) * 0.1)
        self.narrow = nn.Linear(width, JOINT_WIDTH)
        self.text_layer, self.grid_layer = (
            nn.TransformerDecoderLayer(JOINT_WIDTH, 4, 2 * JOINT_WIDTH, batch_first=True) for _ in range(2)
        )
        self.out = nn.Linear(2 * JOINT_WIDTH, 1)

    def forward(self, states: Tensor, present: Tensor, rows: list[Row]) -> Tensor:
        grid = self.see(one_hot_grids(rows).to(states.device)).transpose(1, 2) + self.places
        text = self.narrow(states)
        read = self.text_layer(text, grid, tgt_key_padding_mask=~present)
        seen = self.grid_layer(grid, text, memory_key_padding_mask=~present)
        logits: Tensor = self.out(torch.cat([mean_of(read, present), seen.mean(1)], 1))
        return logits


class Classifier(nn.Module):
    def __init__(self, system: str, encoder: str) -> None:
        super().__init__()
        self.system, self.encoder = system, Encoder(encoder)
        self.head = (CrossModalHead if system == "cross-modal" else TextHead)(self.encoder.width)

    def text_of(self, row: Row) -> str:
        return f"{row.summary} {row.instruction}" if self.system == "grid-as-text" else row.instruction

    def forward(self, rows: list[Row]) -> Tensor:
        logits: Tensor = self.head(*self.encoder([self.text_of(row) for row in rows]), rows)
        return logits[:, 0]


def macro_f1(said: Tensor, truth: Tensor) -> float:
    sides = ((said, truth), (~said, ~truth))
    return sum(2 * float((a & b).sum()) / max(1, int(a.sum() + b.sum())) for a, b in sides) / 2


def best_cut(scores: Tensor, truth: Tensor) -> tuple[float, float]:
    """The macro F1 and the cut. Each cut is judged with its neighbours, as val has few unclear rows."""
    cuts = [step / 20 for step in range(2, 19)]
    return max((sum(macro_f1(scores > cut + by, truth) for by in (-0.05, 0, 0.05)) / 3, cut) for cut in cuts)


def main(arguments: argparse.Namespace) -> None:
    rows, began = read_rows(arguments.run), time.time()
    name = arguments.encoder or ENCODERS[arguments.system]
    model = Classifier(arguments.system, name).to(arguments.device).train()
    epochs = [
        batches_of(rows.train, BATCH, lambda row: len(model.text_of(row)), arguments.seed + epoch)
        for epoch in range(arguments.epochs)
    ]
    rates = (model.encoder.parameters(), arguments.rate), (model.head.parameters(), HEAD_RATE)
    schedule, best = Schedule(sum(map(len, epochs)), *rates), Best()

    def on_val() -> tuple[float, float]:
        return best_cut(in_chunks(model, model, rows.val).sigmoid(), torch.tensor([row.unclear for row in rows.val]))

    for epoch, batches in enumerate(epochs, 1):
        for batch in batches:
            truth = torch.tensor([float(row.unclear) for row in batch], device=arguments.device)
            torch.autograd.backward(F.binary_cross_entropy_with_logits(model(batch), truth))
            schedule.step()
        score, _ = on_val()
        best.offer(model, score)
        print(f"epoch {epoch}  macro F1 on val {score:.3f}", flush=True)
    model.load_state_dict(best.weights)
    reported = rows.val + rows.test
    scores = in_chunks(model, model, reported).sigmoid().tolist()
    write_result(
        arguments.run,
        f"when-{arguments.system}",
        model=name,
        epochs=arguments.epochs,
        cut=on_val()[1],
        minutes=round((time.time() - began) / 60, 1),
        scores={row.id: round(score, 4) for row, score in zip(reported, scores, strict=True)},
    )
