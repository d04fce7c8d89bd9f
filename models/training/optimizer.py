"""Muon for the layers' matrices, and Adam for the tables and heads."""

from typing import Any

import torch
from torch import Tensor

from network import Weights

MOMENTUM = 0.93
DECAY = 0.02
ADAM_SCALE = {"embed": 0.8, "bias": 1.5, "head": 0.15}  # of the matrices' learning rate


def orthogonalised(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps, with the coefficients of Keller Jordan's Muon."""
    is_tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if is_tall else matrices
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.mT if is_tall else x


class Optimizer:
    def __init__(self, weights: Weights, dtype: torch.dtype, moments: dict[str, Any] | None = None) -> None:
        """`moments` are those of an earlier optimizer, to go on from."""
        self.weights, self.dtype = weights, dtype
        self.moments = moments or {
            "count": 0,
            "means": {name: torch.zeros_like(weight) for name, weight in weights.items()},
            "squares": {name: torch.zeros_like(weights[name]) for name in weights if name.split(".")[0] in ADAM_SCALE},
        }
        self.means: Weights = self.moments["means"]
        self.squares: Weights = self.moments["squares"]
        self.groups: dict[torch.Size, list[str]] = {}
        for name, weight in weights.items():
            if name not in self.squares:
                self.groups.setdefault(weight.shape, []).append(name)

    @torch.no_grad()
    def step(self, gradients: Weights, rate: float) -> None:
        self.moments["count"] = count = self.moments["count"] + 1
        for (rows, columns), names in self.groups.items():
            ahead = [
                gradients[name].lerp(self.means[name].lerp_(gradients[name], 1 - MOMENTUM), MOMENTUM) for name in names
            ]
            for name, update in zip(names, orthogonalised(torch.stack(ahead).to(self.dtype)), strict=True):
                self.weights[name].mul_(1 - rate * DECAY).add_(update, alpha=-rate * max(1.0, columns / rows) ** 0.5)
        for name, square in self.squares.items():
            gradient = gradients[name]
            mean = self.means[name].lerp_(gradient, 0.1)
            square.mul_(0.99).addcmul_(gradient, gradient, value=0.01)
            size = rate * ADAM_SCALE[name.split(".")[0]] * (1 - 0.99**count) ** 0.5 / (1 - 0.9**count)
            self.weights[name].mul_(1 - size * DECAY).addcdiv_(mean, square.sqrt().add_(1e-6), value=-size)
