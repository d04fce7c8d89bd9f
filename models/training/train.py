"""Trains an ensemble. Each member starts from its own random weights, and reads the examples in its own order.

Each worker takes the member that is furthest behind for one round of steps, and then saves it. So a run can be stopped
at any time, and the same command resumes it. With one worker and the same shards, a seed repeats exactly.
"""

import argparse
import os
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from filelock import FileLock, Timeout
from torch.multiprocessing.spawn import spawn

from loss import READING_WEIGHT, example_losses, with_words_dropped
from model_folder import read_members, write_folder
from network import VECTORS, Shape, Weights, initial_weights
from optimizer import Optimizer
from sampling import draws
from shards import Shard, shard_paths

SHIPPED = Path(__file__).parents[1]
BUCKETS_PER_STEP = 8
ROUND = 150  # steps
WARM_UP = 100
AVERAGE_EVERY, AVERAGE_SHARE = 4, 0.025

Checkpoint = dict[str, Any]


def rate_at(step: int, arguments: argparse.Namespace) -> float:
    """Level, and then falling to zero over the last steps. Until it falls, a run can be made longer."""
    left: float = (arguments.steps - step) / (arguments.steps * arguments.decay)
    return float(arguments.rate * min((step + 1) / WARM_UP, 1, left))


def start_of(number: int, arguments: argparse.Namespace) -> Checkpoint:
    torch.manual_seed(arguments.seed * 1000 + number)
    layout = Shard.read(shard_paths(arguments.shards)[0]).layout
    if arguments.init:
        shape, members = read_members(arguments.init)
        if shape.layout != layout:
            raise SystemExit(f"{arguments.init} reads other rows than {arguments.shards} holds; train without --init")
        weights = members[number] if number < len(members) else initial_weights(shape, members[0][VECTORS])
    else:
        shape = Shape(layout, 32, 2, 48, 1, 1) if arguments.tiny else Shape(layout)
        vectors = (
            torch.from_numpy(np.load(arguments.vectors)).float()
            if arguments.vectors
            else read_members(SHIPPED)[1][0][VECTORS]
        )
        weights = initial_weights(shape, vectors)
    average = {name: weight.clone() for name, weight in weights.items()}
    return {"shape": asdict(shape), "weights": weights, "average": average, "moments": None, "done": 0}


def train_round(number: int, state: Checkpoint, arguments: argparse.Namespace) -> str:
    """Trains one member on, in place, and returns a line about its losses."""
    random = np.random.default_rng([arguments.seed, number, state["done"]])
    torch.manual_seed(int(random.integers(2**31)))
    device = torch.device(arguments.device)
    has_bf16 = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    dtype = torch.bfloat16 if has_bf16 else torch.float32
    shape, vectors = Shape(**state["shape"]), state["weights"][VECTORS].to(dtype)
    weights: Weights = {name: weight for name, weight in state["weights"].items() if name != VECTORS}
    optimizer = Optimizer(weights, dtype, state["moments"])
    stream = draws(arguments.shards, arguments.run, arguments.batch // BUCKETS_PER_STEP, random)
    totals, began = torch.zeros(8, 3), time.process_time()  # by source: examples, plan loss, reading loss

    for step in range(state["done"], min(state["done"] + ROUND, arguments.steps)):
        working = {name: weight.to(dtype, copy=True).requires_grad_() for name, weight in weights.items()}
        for _ in range(BUCKETS_PER_STEP):
            draw = next(stream)
            batch, is_plain = with_words_dropped(draw.batch)
            plan, reading = example_losses(working | {VECTORS: vectors}, shape, batch.to(device), is_plain.to(device))
            losses = plan + READING_WEIGHT * reading
            (losses @ draw.weights.to(device) / arguments.batch).backward()
            draw.note(losses)
            parts = torch.stack([torch.ones_like(plan), plan, reading], 1).detach().cpu()
            totals.index_add_(0, batch.sources, parts * draw.weights[:, None])
        torch.nn.utils.clip_grad_norm_(working.values(), 5.0)
        gradients = {
            name: torch.zeros_like(weights[name]) if own.grad is None else own.grad.float()
            for name, own in working.items()
        }
        optimizer.step(gradients, rate_at(step, arguments))
        if step % AVERAGE_EVERY == 0:
            for name, weight in weights.items():
                state["average"][name].lerp_(weight, max(AVERAGE_SHARE, 8 / (step + 8)))
        state["done"] = step + 1
    state["moments"] = optimizer.moments
    means = " ".join(f"{plan / count:.3f}/{reading / count:.3f}" for count, plan, reading in totals if count)
    speed = totals[:, 0].sum() / (time.process_time() - began)
    progress = f"member {number + 1} {state['done']}/{arguments.steps}"
    return f"{progress}  plan/reading loss by source {means}  {speed:.0f} examples/s"


def path_of(number: int, arguments: argparse.Namespace) -> Path:
    return Path(arguments.run / f"member-{number + 1}.pt")


def steps_done(number: int, arguments: argparse.Namespace) -> int:
    path = path_of(number, arguments)
    return int(torch.load(path, mmap=True, map_location="cpu")["done"]) if path.exists() else 0


def work(_: int, arguments: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    while True:
        for done, number in sorted((steps_done(number, arguments), number) for number in range(arguments.members)):
            path = path_of(number, arguments)
            try:
                with FileLock(path.with_suffix(".lock"), blocking=False):
                    if done >= arguments.steps or steps_done(number, arguments) != done:
                        continue
                    state = torch.load(path) if done else start_of(number, arguments)
                    for key in ("weights", "average"):
                        state[key] = {name: weight.to(arguments.device) for name, weight in state[key].items()}
                    print(train_round(number, state, arguments), flush=True)
                    torch.save(state, path.with_suffix(".part"))
                    path.with_suffix(".part").replace(path)
                    break
            except Timeout:
                continue
        else:
            return


def export(arguments: argparse.Namespace) -> None:
    """A member that has not finished gives the moving average of its weights."""
    states = [torch.load(path_of(number, arguments), map_location="cpu") for number in range(arguments.members)]
    members = [state["weights" if state["done"] >= arguments.steps else "average"] for state in states]
    settings = {key: getattr(arguments, key) for key in ("steps", "decay", "batch", "rate", "seed")}
    settings["steps_done"] = [state["done"] for state in states]
    write_folder(
        arguments.out or arguments.run / "models", Shape(**states[0]["shape"]), members, arguments.shards, settings
    )


def parse(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shards", type=Path, required=True, help="the folder that `askmason data export` wrote")
    parser.add_argument("--run", type=Path, required=True, help="folder for checkpoints")
    parser.add_argument("--out", type=Path, help="model folder to write (default: RUN/models)")
    parser.add_argument("--init", type=Path, help="model folder to train on; further members start afresh")
    parser.add_argument("--vectors", type=Path, help="the vectors.npy of word_vectors.py (default: the shipped ones)")
    parser.add_argument("--steps", type=int, default=30_000, help="of each member")
    parser.add_argument("--member-steps", type=int, default=0, help="added to --steps")
    parser.add_argument("--decay", type=float, default=0.4, help="the share of the steps over which the rate falls")
    parser.add_argument("--members", type=int, default=5)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=min(2, os.cpu_count() or 1), help="0 exports the run as it is")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--tiny", action="store_true", help="a very small network, to try the pipeline")
    arguments = parser.parse_args(words)
    arguments.steps += arguments.member_steps
    return arguments


def main(words: list[str] | None = None) -> None:
    arguments = parse(words)
    arguments.run.mkdir(parents=True, exist_ok=True)
    # Without these, much of a CPU step goes to mapping fresh memory and compiling kernels. Workers read them at start.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**30))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**31))
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16384")
    if arguments.workers:
        spawn(work, (arguments,), arguments.workers)
    export(arguments)


if __name__ == "__main__":
    main()
