"""Trains an ensemble: one trunk, then each member on from it with its own examples while the learning rate falls.

Run again with the same --run to resume. With one worker a seed repeats exactly; several workers update shared
weights without locks, which keeps every core busy but lets their order vary.
"""

import argparse
import os
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.multiprocessing.spawn import spawn

from loss import READING_WEIGHT, example_losses, with_words_dropped
from model_folder import read_members, write_folder
from network import Shape, Weights, initial_weights
from optimizer import Optimizer
from shards import Shard, batches, shard_paths

BUCKETS_PER_STEP = 4
SAVE_EVERY = 100
AVERAGE_EVERY, AVERAGE_SHARE = 4, 0.025
BRANCH_RATE = 0.3  # of the full rate, where the trunk ends and the members begin


@dataclass
class Stage:
    """The trunk, or one member. Its tensors are shared among the workers."""

    path: Path
    shape: Shape
    weights: Weights
    average: Weights  # a moving average, to export before the stage has ended
    done: Tensor
    steps: int
    is_trunk: bool

    def rate(self) -> float:
        left = 1 - float(self.done) / self.steps
        if not self.is_trunk:
            return BRANCH_RATE * left
        return min(float(self.done + 1) / 200, BRANCH_RATE + (1 - BRANCH_RATE) * min(1.0, left / 0.5))

    def save(self) -> None:
        state = {"shape": asdict(self.shape), "weights": self.weights, "average": self.average, "done": int(self.done)}
        part = self.path.with_suffix(f".{os.getpid()}")
        torch.save(state, part)
        part.replace(self.path)


def open_stage(path: Path, shape: Shape, start: Weights, steps: int, is_trunk: bool) -> Stage:
    state: dict[str, Any] = (
        torch.load(path) if path.exists() else {"shape": asdict(shape), "weights": start, "average": start, "done": 0}
    )
    weights, average = (
        {name: weight.clone().share_memory_() for name, weight in state[key].items()} for key in ("weights", "average")
    )
    return Stage(
        path, Shape(**state["shape"]), weights, average, torch.tensor(state["done"]).share_memory_(), steps, is_trunk
    )


def work(worker: int, stage: Stage, arguments: argparse.Namespace, number: int) -> None:
    torch.set_num_threads(1)
    random = np.random.default_rng([arguments.seed, number, worker, int(stage.done)])
    torch.manual_seed(int(random.integers(2**31)))
    device = torch.device(arguments.device)
    has_bf16 = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    dtype = torch.bfloat16 if has_bf16 else torch.float32
    stage.weights, stage.average = (
        {name: weight.to(device) for name, weight in part.items()} for part in (stage.weights, stage.average)
    )
    optimizer = Optimizer(stage.weights, dtype)
    stream = batches(arguments.shards, arguments.batch // BUCKETS_PER_STEP, random)
    totals, began = torch.zeros(4, 3), time.time()  # by source: examples, plan loss, reading loss

    while stage.done < stage.steps:
        working = {name: weight.to(dtype, copy=True).requires_grad_() for name, weight in stage.weights.items()}
        for _ in range(BUCKETS_PER_STEP):
            batch = with_words_dropped(next(stream), 0.004, 0.06)
            plan, reading = example_losses(working, stage.shape, batch.to(device))
            ((plan + READING_WEIGHT * reading).sum() / arguments.batch).backward()
            totals.index_add_(0, batch.sources, torch.stack([torch.ones_like(plan), plan, reading], 1).detach().cpu())
        torch.nn.utils.clip_grad_norm_(working.values(), 5.0)
        gradients = {name: weight.grad.float() for name, weight in working.items() if weight.grad is not None}
        optimizer.step(gradients, arguments.rate * stage.rate())
        stage.done += 1
        if optimizer.count % AVERAGE_EVERY == 0:
            for name, weight in stage.weights.items():
                stage.average[name].lerp_(weight, AVERAGE_SHARE)
        if optimizer.count % SAVE_EVERY == 0:
            stage.save()
            means = " ".join(f"{plan / count:.3f}/{reading / count:.3f}" for count, plan, reading in totals if count)
            speed = totals[:, 0].sum() / (time.time() - began)
            progress = f"{stage.path.stem} {int(stage.done)}/{stage.steps}"
            print(f"{progress}  plan/reading loss by source {means}  {speed:.0f} examples/s", flush=True)
            totals, began = torch.zeros(4, 3), time.time()
    stage.save()


def run(stage: Stage, arguments: argparse.Namespace, number: int) -> Weights:
    # Without these, much of a CPU step goes to mapping fresh memory and compiling kernels. Workers read them at start.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**30))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**31))
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16384")
    if stage.done < stage.steps:
        spawn(work, (stage, arguments, number), arguments.workers if arguments.device == "cpu" else 1)
    weights: Weights = torch.load(stage.path, map_location="cpu")["weights"] if stage.path.exists() else stage.weights
    return weights


def parse(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shards", type=Path, required=True, help="the folder that `askmason data export` wrote")
    parser.add_argument("--run", type=Path, required=True, help="folder for checkpoints")
    parser.add_argument("--out", type=Path, help="model folder to write (default: RUN/models)")
    parser.add_argument("--init", type=Path, help="model folder whose members' mean starts the trunk")
    parser.add_argument("--steps", type=int, default=12_200, help="of the trunk")
    parser.add_argument("--members", type=int, default=5)
    parser.add_argument("--member-steps", type=int, default=500)
    parser.add_argument("--batch", type=int, default=160)
    parser.add_argument("--rate", type=float, default=0.007)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=min(2, os.cpu_count() or 1))
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--tiny", action="store_true", help="a very small network, to try the pipeline")
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> None:
    arguments = parse(words)
    torch.manual_seed(arguments.seed)
    layout = Shard.read(shard_paths(arguments.shards)[0]).layout
    shape = Shape(layout, 32, 2, 48, 1, 1) if arguments.tiny else Shape(layout)
    start = initial_weights(shape)
    if arguments.init:
        shape, members = read_members(arguments.init)
        start = {name: weight.mean(0) for name, weight in members.items()}
    if shape.layout != layout:
        raise SystemExit(f"{arguments.init} reads other features than {arguments.shards} holds; train without --init")
    arguments.run.mkdir(parents=True, exist_ok=True)
    trunk = open_stage(arguments.run / "trunk.pt", shape, start, arguments.steps, True)
    start = run(trunk, arguments, 0)
    stages = (
        open_stage(arguments.run / f"member-{number}.pt", trunk.shape, start, arguments.member_steps, False)
        for number in range(1, arguments.members + 1)
    )
    trained = [run(stage, arguments, number) for number, stage in enumerate(stages, 1)]

    settings = {key: getattr(arguments, key) for key in ("steps", "member_steps", "batch", "rate", "seed")}
    write_folder(arguments.out or arguments.run / "models", trunk.shape, trained, arguments.shards, settings)


if __name__ == "__main__":
    main()
