"""What the baselines' training loops share."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn

Item = TypeVar("Item")


def pretrained(load: Callable[[str], Item], name: str) -> Item:
    try:
        return load(name)
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise SystemExit(f"cannot load {name} ({cause}); name a model on the Hugging Face hub, or a folder") from error


def batches_of(items: Sequence[Item], size: int, length: Callable[[Item], int], seed: int) -> list[list[Item]]:
    """One shuffled pass, with items of like length together."""
    random = torch.Generator().manual_seed(seed)
    shuffled = [items[index] for index in torch.randperm(len(items), generator=random).tolist()]
    groups = [sorted(shuffled[start : start + 50 * size], key=length) for start in range(0, len(items), 50 * size)]
    batches = [group[start : start + size] for group in groups for start in range(0, len(group), size)]
    return [batches[index] for index in torch.randperm(len(batches), generator=random).tolist()]


@torch.no_grad()
def in_chunks(model: nn.Module, score: Callable[[list[Item]], Tensor], items: list[Item], size: int = 32) -> Tensor:
    model.eval()
    scores = torch.cat([score(items[start : start + size]).cpu() for start in range(0, len(items), size)])
    model.train()
    return scores


class Schedule:
    """AdamW, with rates that rise over the first twentieth of the steps and then fall to zero."""

    def __init__(self, steps: int, *groups: tuple[Iterable[nn.Parameter], float]) -> None:
        self.steps, self.done = steps, 0
        self.rates = [rate for _, rate in groups]
        self.optimizer = torch.optim.AdamW([{"params": list(parameters)} for parameters, _ in groups], fused=True)

    def step(self) -> None:
        share = min((self.done + 1) / (self.steps / 20 + 1), 1 - self.done / self.steps)
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * share
        nn.utils.clip_grad_norm_([weight for group in self.optimizer.param_groups for weight in group["params"]], 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.done += 1


class Best:
    """The weights that scored highest on val."""

    def __init__(self) -> None:
        self.score = float("-inf")
        self.weights: dict[str, Tensor] = {}

    def offer(self, model: nn.Module, score: float) -> None:
        if score > self.score:
            self.score = score
            self.weights = {name: weight.to("cpu", copy=True) for name, weight in model.state_dict().items()}
