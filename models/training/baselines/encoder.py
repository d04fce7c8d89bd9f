"""A pretrained text encoder taken by name, and the grid as a tensor."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from baselines.files import Row
from baselines.fitting import pretrained
from network import HEIGHT, SIDE

KINDS = 7  # empty, then the six colours
MAX_TOKENS = 192


class Encoder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer: Any = pretrained(AutoTokenizer.from_pretrained, name)
        self.model: Any = pretrained(AutoModel.from_pretrained, name).float()
        self.width: int = self.model.config.hidden_size

    def tokens(self, *texts: list[str]) -> Any:
        """Of single texts, or of pairs."""
        found = self.tokenizer(*texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        return found.to(self.model.device)

    def forward(self, *texts: list[str]) -> tuple[Tensor, Tensor]:
        """Each token's state, (B, N, width), and which tokens are there, (B, N)."""
        tokens = self.tokens(*texts)
        return self.model(**tokens).last_hidden_state, tokens.attention_mask.bool()


def mean_of(states: Tensor, present: Tensor) -> Tensor:
    return (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)


def one_hot_grids(rows: list[Row]) -> Tensor:
    """(B, 7, 11, 9, 11), over x, y and z."""
    grids = torch.zeros(len(rows), SIDE, HEIGHT, SIDE, dtype=torch.long)
    for grid, row in zip(grids, rows, strict=True):
        for x, y, z, color in row.blocks:
            grid[x + SIDE // 2, y, z + SIDE // 2] = color + 1
    return F.one_hot(grids, KINDS).permute(0, 4, 1, 2, 3).float()
