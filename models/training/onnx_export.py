"""Writes a function of named weights as an ONNX graph, with the weights stored in 16 bits."""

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

STORED = ".half"


class Graph(torch.nn.Module):
    """Takes the weights as inputs, so that the exporter neither renames nor folds them."""

    def __init__(self, names: list[str], function: Callable[..., list[Tensor]]) -> None:
        super().__init__()
        self.names, self.function = names, function

    def forward(self, inputs: list[Tensor], weights: list[Tensor]) -> tuple[Tensor, ...]:
        widened = [tensor.long() if tensor.dtype == torch.int32 else tensor for tensor in inputs]
        return tuple(self.function(dict(zip(self.names, weights, strict=True)), *widened))


def export(
    path: Path,
    function: Callable[..., list[Tensor]],
    weights: Weights,
    inputs: dict[str, tuple[Tensor, list[int]]],
    outputs: list[str],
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
    nodes = [
        helper.make_node("Cast", [name + STORED], [name], to=onnx.TensorProto.FLOAT) for name in weights if name in used
    ]
    graph.initializer.extend(
        numpy_helper.from_array(weight.half().numpy(), name + STORED)
        for name, weight in weights.items()
        if name in used
    )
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
