"""Draws batches, and spends little time on examples that members already get right.

Each example's latest loss is kept in a file, which all members of a run share. The lower it is, the less often the
example is drawn, and the more it then weighs. So the expected gradient stays that of the whole curriculum.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from shards import Batch, Shard, shard_paths

BUCKETS_PER_VISIT = 200
LEAST_CHANCE = 0.15


class Draw(NamedTuple):
    batch: Batch
    weights: Tensor  # (B,), with a mean of 1 over a shard
    rows: NDArray[np.int64]
    eases: NDArray[np.float32]  # of the whole shard

    def note(self, losses: Tensor) -> None:
        self.eases[self.rows] = 1 - losses.detach().clamp(LEAST_CHANCE**2, 1).sqrt().cpu().numpy()


def open_eases(path: Path, count: int) -> NDArray[np.float32]:
    """The chance that each example is skipped, which starts at 0."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        file.truncate(4 * count)
    return np.memmap(path, np.float32, "r+")


def draws(shards: Path, run: Path, size: int, random: np.random.Generator) -> Iterator[Draw]:
    """Endless, from shards drawn at random. Shards that appear during a run are drawn too."""
    while True:
        paths = shard_paths(shards)
        path = paths[random.integers(len(paths))]
        shard = Shard.read(path)
        eases = open_eases(run / "eases" / path.stem, len(shard.index))
        chances = 1 - np.array(eases)
        kept = np.flatnonzero(random.random(len(chances)) < chances)
        for rows in shard.buckets(kept, size, random)[:BUCKETS_PER_VISIT]:
            yield Draw(shard.batch(rows), torch.from_numpy(chances.mean() / chances[rows]), rows, eases)
