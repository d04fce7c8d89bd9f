"""Writes members as a model folder, and reads them back to train on.

All members share two graphs, `encoder.onnx` and `decoder.onnx`, with their weights stacked.
"""

import hashlib
import json
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from network import VECTORS, Shape, Weights, decode, empty_cache, encode, token_probabilities
from onnx_export import export, weights_in

VERSION = 1
DATA = "generated dialogs; model-written lessons; the train splits of IGLU and MDC, less the calibration fold"
GRAPHS = ("encoder.onnx", "decoder.onnx")


def write_graphs(folder: Path, shape: Shape, weights: Weights, is_compact: bool = False) -> None:
    def rows(count: int, columns: int) -> Tensor:
        return torch.ones(turns, count, columns, dtype=torch.int32)

    def for_each_member(*features: Tensor) -> list[Tensor]:
        return [part.repeat(len(weights["embed.word"]), 1, 1) for part in features]

    def encoder(weights: Weights, words: Tensor, cells: Tensor) -> list[Tensor]:
        memory = encode(weights, shape, *for_each_member(words, cells))
        return [*memory, *empty_cache(memory)]

    def decoder(
        weights: Weights,
        words: Tensor,
        cells: Tensor,
        steps: Tensor,
        touched: Tensor,
        history: Tensor,
        ages: Tensor,
        *kept: Tensor,
    ) -> list[Tensor]:
        words, cells, steps, touched, history, ages = for_each_member(words, cells, steps, touched, history, ages)
        memory, cache = list(kept[:parts]), list(kept[parts:])
        outputs, grown = decode(weights, shape, words, cells, memory, cache, steps, touched, history, ages)
        return [token_probabilities(shape, outputs, cells, history), outputs.readings.exp(), *grown]

    layout, turns, word_count, cell_count, new, past = shape.layout, 3, 13, 7, 4, 10
    word_columns, step_columns = (layout[key]["head"] + len(layout[key]["columns"]) for key in ("words", "steps"))
    line_columns = layout["lines"]["head"] + max(map(len, layout["lines"]["columns"]))
    context = {
        "words": (rows(word_count, word_columns), [0, 1]),
        "cells": (rows(cell_count, line_columns), [0, 1]),
    }
    parts = 2 * shape.decoder_layers + 1
    memories, caches = ([f"{kind}{number}" for number in range(parts)] for kind in ("memory", "cache"))
    export(folder / GRAPHS[0], encoder, weights, context, memories + caches, is_compact)

    batch = turns * len(weights["embed.word"])

    def kept_inputs(names: list[str], length: int) -> dict[str, tuple[Tensor, list[int]]]:
        attended = (batch, shape.heads, length, shape.width // shape.heads)
        return {
            **{name: (torch.zeros(attended), [0, 2]) for name in names[:-1]},
            names[-1]: (torch.zeros(batch, length, shape.width), [0, 1]),
        }

    step_inputs = {
        "steps": (rows(new, step_columns), [0, 1]),
        "touched": (rows(new, cell_count), [0, 1, 2]),
        "history": (rows(past + new, step_columns), [0, 1]),
        "ages": (rows(new, past + new), [0, 1, 2]),
        **kept_inputs(memories, word_count + cell_count),
        **kept_inputs(caches, past),
    }
    export(
        folder / GRAPHS[1],
        decoder,
        weights,
        context | step_inputs,
        ["tokens", "readings", *(f"next.{name}" for name in caches)],
        is_compact,
    )


def stacked(members: list[Weights]) -> Weights:
    own = {name: torch.stack([member[name] for member in members]) for name in members[0] if name != VECTORS}
    return own | {VECTORS: members[0][VECTORS]}


def hashes(folder: Path, names: list[str]) -> dict[str, str]:
    return {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}


def write_folder(folder: Path, shape: Shape, members: list[Weights], shards: Path, settings: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_graphs(folder, shape, stacked(members), is_compact=True)
    shutil.copyfile(shards / "words.json", folder / "words.json")
    manifest = {
        "version": VERSION,
        "family": "planner",
        "members": len(members),
        "files": hashes(folder, [*GRAPHS, "words.json"]),
        "data": DATA,
        "settings": settings,
        "shape": asdict(shape),
    }
    (folder / "manifest.json").write_text(json.dumps(manifest) + "\n")
    print(f"Wrote {folder}; fit its ask policy with: askmason data fit --models {folder}")


def read_members(folder: Path) -> tuple[Shape, list[Weights]]:
    manifest = json.loads((folder / "manifest.json").read_text())
    if manifest["family"] != "planner":
        raise SystemExit(f"{folder} holds {manifest['family']} members, and only planner members can be trained on")
    stored = {name: weight for graph in GRAPHS for name, weight in weights_in(folder / graph).items()}
    return Shape(**manifest["shape"]), [
        {name: weight if name == VECTORS else weight[number] for name, weight in stored.items()}
        for number in range(manifest["members"])
    ]
