"""Trains the systems of the two papers that askmason follows. `askmason eval paper` reports on them."""

import argparse
import importlib
import os
import random
from collections.abc import Callable
from pathlib import Path

import torch


def at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.isdigit() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number from {least}")
        return int(text)

    return count


def positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError("give a number above 0")
    return float(text)


def parse(words: list[str] | None) -> argparse.Namespace:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--run", type=Path, default=Path("runs/paper"), help="the folder of `askmason data paper`")
    common.add_argument("--seed", type=at_least(0), default=1)
    gpu = f"cuda:{os.environ.get('LOCAL_RANK', 0)}"
    common.add_argument("--device", default=gpu if torch.cuda.is_available() else "cpu")
    tuned = argparse.ArgumentParser(add_help=False, parents=[common])
    tuned.add_argument("--encoder", help="a model on the Hugging Face hub, or a folder (default: the paper's)")
    tuned.add_argument("--epochs", type=at_least(1), default=3)
    tuned.add_argument("--rate", type=positive, default=3e-5, help="of the encoder")

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("signalling", parents=[common], help="the signalling game, its table and its histogram")

    t5 = commands.add_parser("t5", parents=[common], help="the T5 ensemble; the defaults are the full recipe")
    t5.add_argument("--out", type=Path, help="model folder to write (default: RUN/t5)")
    t5.add_argument("--base", default="google-t5/t5-small")
    t5.add_argument("--fine-tuned", type=at_least(0), default=5, help="members that start from the base's weights")
    t5.add_argument("--scratch", type=at_least(0), default=5, help="members that start from random weights")
    t5.add_argument("--epochs", type=positive, default=10)
    t5.add_argument("--batch", type=at_least(1), default=8)
    t5.add_argument("--rate", type=positive, default=3e-4)
    t5.add_argument("--dropout", type=float, default=0.1)
    t5.add_argument("--val-limit", type=at_least(1), default=10_000, help="most MDC val turns that choose a checkpoint")

    when = commands.add_parser("when", parents=[tuned], help="a classifier of unclear instructions")
    when.add_argument("system", choices=["text", "cross-modal", "grid-as-text"])

    what = commands.add_parser("what", parents=[tuned], help="a ranker of questions")
    what.add_argument("system", choices=["fusion", "state"])
    what.add_argument("--folds", type=at_least(2), default=10, help="of fusion")
    what.add_argument("--split", choices=["val", "test"], default="test", help="the rows to score")
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> None:
    arguments = parse(words)
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    # Loaded on demand, as the signalling game needs no transformers.
    importlib.import_module(f"baselines.{arguments.command}").main(arguments)


if __name__ == "__main__":
    main()
