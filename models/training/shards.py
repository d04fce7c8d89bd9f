"""Reads the shards that `askmason data export` writes, and pads their examples into batches."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

VERSION = 2
COSTS = (1, 1, 0.8)  # of a word, a line and a step
INDEX_COLUMNS = 5  # words, lines, steps, reading bits, source


class Batch(NamedTuple):
    words: Tensor  # (B, W, word columns)
    lines: Tensor  # (B, C, line columns)
    steps: Tensor  # (B, T, step columns)
    touched: Tensor  # (B, T, C)
    accepted: Tensor  # (B, T, K): the tokens that are right at each step, padded with -1
    readings: Tensor  # (B,): a bit for each reading that is right
    sources: Tensor  # (B,)

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device) for tensor in self))


@dataclass
class Shard:
    layout: dict[str, Any]
    sources: list[str]
    index: NDArray[np.int64]
    starts: NDArray[np.int64]  # each example's first row in words, lines and steps, and first byte in touched
    tables: dict[str, NDArray[Any]]

    @staticmethod
    def read(path: Path) -> "Shard":
        with path.open("rb") as file:
            header = json.loads(file.readline())
            if header["version"] != VERSION:
                raise SystemExit(f"{path} has version {header['version']}; export it again")
            raw = {name: np.frombuffer(file.read(size), np.uint8) for name, size in header["sizes"].items()}
        layout = header["layout"]
        index = raw["index"].view("<i2").reshape(-1, INDEX_COLUMNS).astype(np.int64)
        sizes = np.column_stack([index[:, :3], index[:, 1] * index[:, 2]])
        tables: dict[str, NDArray[Any]] = {
            "words": raw["words"].reshape(index[:, 0].sum(), -1),
            "cells": raw["cells"].reshape(index[:, 1].sum(), -1),
            "steps": raw["steps"].reshape(index[:, 2].sum(), -1),
            "accepted": raw["accepted"].view("<i2").reshape(-1, layout["accepted"]),
            "touched": raw["touched"],
        }
        return Shard(layout, header["sources"], index, np.cumsum(sizes, 0) - sizes, tables)

    def batch(self, rows: NDArray[np.int64]) -> Batch:
        index, starts = self.index[rows], self.starts[rows]
        # Few distinct shapes keep the CPU's compiled kernels in their cache.
        widths = [-(-int(index[:, column].max()) // unit) * unit for column, unit in enumerate((4, 4, 2))]
        places = [np.arange(width)[None] for width in widths]
        present = [place < index[:, [column]] for column, place in enumerate(places)]

        def padded(name: str, column: int, filler: int = 0) -> Tensor:
            at = np.where(present[column], starts[:, [column]] + places[column], 0)
            return torch.from_numpy(np.where(present[column][..., None], self.tables[name][at], filler)).long()

        both = present[2][:, :, None] & present[1][:, None, :]
        at = starts[:, 3, None, None] + places[2][:, :, None] * index[:, 1, None, None] + places[1][:, None, :]
        touched = torch.from_numpy(self.tables["touched"][np.where(both, at, 0)] * both).long()
        readings, sources = torch.from_numpy(index[:, 3:]).unbind(1)
        inputs = padded("words", 0), padded("cells", 1), padded("steps", 2)
        return Batch(*inputs, touched, padded("accepted", 2, -1), readings, sources)

    def buckets(self, rows: NDArray[np.int64], size: int, random: np.random.Generator) -> list[NDArray[np.int64]]:
        """Groups examples of like size, by halving them again and again on the length that would be padded most."""
        groups, left = [], [random.permutation(rows)] if len(rows) else []
        while left:
            group = left.pop()
            if len(group) <= size:
                groups.append(group)
                continue
            lengths = self.index[group, :3] * COSTS
            order = lengths[:, (lengths.max(0) - lengths.mean(0)).argmax()].argsort(kind="stable")
            left += np.split(group[order], [-(-len(group) // (2 * size)) * size])
        return [groups[number] for number in random.permutation(len(groups))]


def shard_paths(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*.shard"))
    if not paths:
        raise SystemExit(f"{folder} holds no shard; write some with: askmason data export --out {folder}")
    return paths
