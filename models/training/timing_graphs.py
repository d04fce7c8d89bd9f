"""Writes models/timing: the graphs that `askmason bench decide` times as baselines. They hold no weights."""

import shutil
import tempfile
from pathlib import Path

import onnx
import torch
import torch.nn.functional as F
from onnx import helper
from torch import Tensor

from model_folder import GRAPHS, read_members, stacked, write_graphs
from network import Weights
from onnx_export import HALF, export

MODELS = Path(__file__).parents[1]
LAYERS, WIDTH, HEADS, HIDDEN, VOCABULARY, BEAM = 6, 512, 8, 2048, 32128, 5  # of T5-small


def strip(path: Path, out: Path) -> None:
    """Replaces each weight with a constant of its shape. The values differ, or the runtime would share them."""
    model = onnx.load(path)
    graph = model.graph
    stored = {tensor.name: list(tensor.dims) for tensor in graph.initializer if tensor.name.endswith(HALF)}
    kept = [tensor for tensor in graph.initializer if tensor.name not in stored]
    for number, node in enumerate(graph.node):
        if node.input and (name := node.input[0]) in stored:
            kept.append(helper.make_tensor(name, onnx.TensorProto.INT64, [len(stored[name])], stored[name]))
            value = helper.make_tensor("value", onnx.TensorProto.FLOAT, [1], [1e-3 + number * 1e-6])
            node.CopyFrom(helper.make_node("ConstantOfShape", [name], list(node.output), value=value))
    del graph.initializer[:]
    graph.initializer.extend(kept)
    onnx.save(model, out)


def t5_weights() -> Weights:
    weights = {"embed": torch.zeros(VOCABULARY, WIDTH), "head": torch.zeros(WIDTH, VOCABULARY)}
    for layer in range(LAYERS):
        for side, attentions in (("encoder", ["self"]), ("decoder", ["self", "cross"])):
            weights |= {
                f"{side}{layer}.{kind}.{part}": torch.zeros(WIDTH, WIDTH) for kind in attentions for part in "qkvo"
            }
            weights |= {
                f"{side}{layer}.up": torch.zeros(WIDTH, HIDDEN),
                f"{side}{layer}.down": torch.zeros(HIDDEN, WIDTH),
            }
    return weights


def norm(x: Tensor) -> Tensor:
    return x * (x.square().mean(-1, keepdim=True) + 1e-6).rsqrt()


def heads(x: Tensor, weight: Tensor) -> Tensor:
    return torch.unflatten(norm(x) @ weight, 2, (HEADS, WIDTH // HEADS)).transpose(1, 2)


def attend(weights: Weights, name: str, x: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """T5's relative position bias is left out, which flatters its time a little."""
    seen = (heads(x, weights[f"{name}.q"]) @ k.transpose(2, 3)).softmax(-1) @ v
    return x + seen.transpose(1, 2).flatten(2) @ weights[f"{name}.o"]


def feed(weights: Weights, name: str, x: Tensor) -> Tensor:
    return x + F.relu(norm(x) @ weights[f"{name}.up"]) @ weights[f"{name}.down"]


def t5_encode(weights: Weights, ids: Tensor) -> list[Tensor]:
    """Each decoder layer's cross-attention keys and values, then its own cache, with one step in it."""
    x = F.embedding(ids[0], weights["embed"])
    for name in (f"encoder{layer}" for layer in range(LAYERS)):
        x = feed(
            weights,
            name,
            attend(weights, f"{name}.self", x, *(heads(x, weights[f"{name}.self.{part}"]) for part in "kv")),
        )
    cross = [heads(x, weights[f"decoder{layer}.cross.{part}"]) for layer in range(LAYERS) for part in "kv"]
    return cross + [part[:, :, :1].repeat(BEAM, 1, 1, 1) for part in cross]


def t5_decode(weights: Weights, ids: Tensor, *cache: Tensor) -> list[Tensor]:
    x = F.embedding(ids[0], weights["embed"])
    grown: list[Tensor] = []
    for layer in range(LAYERS):
        name = f"decoder{layer}"
        past = cache[2 * (LAYERS + layer) :]
        grown += [
            torch.cat([past[index], heads(x, weights[f"{name}.self.{part}"])], 2) for index, part in enumerate("kv")
        ]
        x = attend(weights, f"{name}.self", x, *grown[-2:])
        x = feed(weights, name, attend(weights, f"{name}.cross", x, *cache[2 * layer : 2 * layer + 2]))
    return [(norm(x) @ weights["head"]).softmax(-1), *grown]


def write_t5(folder: Path) -> None:
    cross, own = ([f"{kind}{number}" for number in range(2 * LAYERS)] for kind in ("cross", "own"))
    weights = t5_weights()
    export(folder / GRAPHS[0], t5_encode, weights, {"ids": (torch.zeros(1, 1, 9, dtype=torch.int32), [2])}, cross + own)
    inputs: dict[str, tuple[Tensor, list[int]]] = {"ids": (torch.zeros(1, BEAM, 1, dtype=torch.int32), [])}
    inputs |= {name: (torch.zeros(1, HEADS, 9, WIDTH // HEADS), [2]) for name in cross}
    inputs |= {name: (torch.zeros(BEAM, HEADS, 3, WIDTH // HEADS), [2]) for name in own}
    export(folder / GRAPHS[1], t5_decode, weights, inputs, ["tokens", *(f"next.{name}" for name in own)])


def main() -> None:
    shape, members = read_members(MODELS)
    out, scratch = MODELS / "timing", Path(tempfile.mkdtemp())
    out.mkdir(exist_ok=True)
    for name in ("member", "t5"):
        if name == "t5":
            write_t5(scratch)
        else:
            write_graphs(scratch, shape, stacked(members[:1]))
        for graph in GRAPHS:
            strip(scratch / graph, out / f"{name}-{graph}")
    shutil.rmtree(scratch)


if __name__ == "__main__":
    main()
