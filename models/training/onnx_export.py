"""Writes a function of named weights as an ONNX graph, and reads the weights back.

Weights are stored in 16 bits and widened to 32. In a compact graph, a large matrix has 8, and a scale for each row.
"""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor

from network import Weights

HALF, BYTES, SCALE = ".half", ".bytes", ".scale"
LEAST_IN_BYTES = 16_384  # values of one member


class Graph(torch.nn.Module):
    """Takes the weights as inputs, so that the exporter neither renames nor folds them."""

    def __init__(self, names: list[str], function: Callable[..., list[Tensor]]) -> None:
        super().__init__()
        self.names, self.function = names, function

    def forward(self, inputs: list[Tensor], weights: list[Tensor]) -> tuple[Tensor, ...]:
        widened = [tensor.long() if tensor.dtype == torch.int32 else tensor for tensor in inputs]
        return tuple(self.function(dict(zip(self.names, weights, strict=True)), *widened))


def stored(name: str, weight: Tensor, is_compact: bool) -> tuple[list[onnx.TensorProto], list[onnx.NodeProto]]:
    """The initializers of a weight, and the nodes that turn them into it."""
    if not is_compact or weight.ndim < 3 or weight[0].numel() < LEAST_IN_BYTES:
        cast = helper.make_node("Cast", [name + HALF], [name], to=onnx.TensorProto.FLOAT)
        return [numpy_helper.from_array(weight.half().numpy(), name + HALF)], [cast]
    scale = weight.abs().amax(-1, keepdim=True).clamp(min=1e-8) / 127
    return [
        numpy_helper.from_array((weight / scale).round().to(torch.int8).numpy(), name + BYTES),
        numpy_helper.from_array(scale.numpy(), name + SCALE),
    ], [
        helper.make_node("Cast", [name + BYTES], [name + ".whole"], to=onnx.TensorProto.FLOAT),
        helper.make_node("Mul", [name + ".whole", name + SCALE], [name]),
    ]


def weights_in(path: Path) -> Weights:
    tensors = {
        tensor.name: torch.from_numpy(numpy_helper.to_array(tensor).astype("float32"))
        for tensor in onnx.load(path).graph.initializer
        if tensor.name.endswith((HALF, BYTES, SCALE))
    }
    return {
        name.rpartition(".")[0]: tensor * tensors.get(name.removesuffix(BYTES) + SCALE, 1)
        for name, tensor in tensors.items()
        if not name.endswith(SCALE)
    }


def export(
    path: Path,
    function: Callable[..., list[Tensor]],
    weights: Weights,
    inputs: dict[str, tuple[Tensor, list[int]]],
    outputs: list[str],
    is_compact: bool = False,
) -> None:
    """`inputs` gives an example of each, and its axes of varying length."""
    varying = [dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for _, axes in inputs.values()]
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            Graph(list(weights), function).eval(),
            ([example for example, _ in inputs.values()], list(weights.values())),
            input_names=[*inputs, *weights],
            output_names=outputs,
            dynamic_shapes=(varying, [{} for _ in weights]),
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    used = {name for node in graph.node for name in node.input}
    kept = [value for value in graph.input if value.name not in weights]
    nodes: list[onnx.NodeProto] = []
    for name, weight in weights.items():
        if name in used:
            initializers, widening = stored(name, weight, is_compact)
            graph.initializer.extend(initializers)
            nodes += widening
    nodes += graph.node
    del graph.input[:], graph.node[:], graph.value_info[:]
    graph.input.extend(kept)
    graph.node.extend(nodes)
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer]
    for part in parts:
        del part.metadata_props[:]
    onnx.checker.check_model(model)
    onnx.save(model, path)
