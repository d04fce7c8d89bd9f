"""A T5 member as two ONNX graphs. The decoder keeps a cache, and knows only the action language's words.

Shapes: N input tokens, T new steps, P all steps so far, H heads. As with the pointer members, the hypotheses of a beam
share one cache, and `ages` (T, P) says which of its steps are each new step's ancestors.
"""

from functools import partial
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from network import Weights
from onnx_export import export

MASKED = -1e9


def weights_of(t5: Any, words: Tensor) -> Weights:
    """`words` holds T5's ids of the alphabet, then that of the start."""
    reach = t5.config.relative_attention_max_distance
    weights = {
        name: weight.T.contiguous() if weight.dim() == 2 else weight
        for name, weight in t5.state_dict().items()
        if ".block." in name or "final_layer_norm" in name
    }
    for side in ("encoder", "decoder"):
        # One row of the bias holds every offset that T5 tells apart.
        bias = getattr(t5, side).block[0].layer[0].SelfAttention.compute_bias(2 * reach + 1, 2 * reach + 1)
        weights[f"{side}.offsets"] = bias[0, :, reach].T.contiguous()
    table = t5.get_input_embeddings().weight
    weights |= {"inputs": table, "words": table[words], "head": table[words[:-1]].T.contiguous()}
    return {name: weight.detach() for name, weight in weights.items()}


def norm(config: Any, x: Tensor, scale: Tensor) -> Tensor:
    normed: Tensor = x * (x.square().mean(-1, keepdim=True) + config.layer_norm_epsilon).rsqrt() * scale
    return normed


def heads(config: Any, x: Tensor, weight: Tensor) -> Tensor:
    return (x @ weight).view(-1, config.num_heads, config.d_kv).transpose(0, 1)


def attend(weights: Weights, name: str, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | float) -> Tensor:
    return ((q @ k.transpose(1, 2) + bias).softmax(2) @ v).transpose(0, 1).flatten(1) @ weights[f"{name}.o.weight"]


def feed(config: Any, weights: Weights, name: str, x: Tensor) -> Tensor:
    hidden = F.relu(norm(config, x, weights[f"{name}.layer_norm.weight"]) @ weights[f"{name}.DenseReluDense.wi.weight"])
    return hidden @ weights[f"{name}.DenseReluDense.wo.weight"]


def offset_bias(table: Tensor, offsets: Tensor) -> Tensor:
    reach = len(table) // 2
    return F.embedding(offsets.clamp(-reach, reach) + reach, table).permute(2, 0, 1)


def projections(config: Any, weights: Weights, name: str, x: Tensor) -> list[Tensor]:
    normed = norm(config, x, weights[f"{name}.layer_norm.weight"])
    return [heads(config, normed, weights[f"{name}.SelfAttention.{part}.weight"]) for part in "qkv"]


def encode(config: Any, weights: Weights, ids: Tensor) -> list[Tensor]:
    """Each decoder layer's keys and values of the input, then its own cache with one filler step."""
    x = F.embedding(ids, weights["inputs"])
    order = torch.arange(ids.shape[0])
    bias = offset_bias(weights["encoder.offsets"], order[None] - order[:, None])
    for name in (f"encoder.block.{layer}.layer" for layer in range(config.num_layers)):
        q, k, v = projections(config, weights, f"{name}.0", x)
        x = x + attend(weights, f"{name}.0.SelfAttention", q, k, v, bias)
        x = x + feed(config, weights, f"{name}.1", x)
    x = norm(config, x, weights["encoder.final_layer_norm.weight"])
    memory = [
        heads(config, x, weights[f"decoder.block.{layer}.layer.1.EncDecAttention.{part}.weight"])
        for layer in range(config.num_decoder_layers)
        for part in "kv"
    ]
    return memory + [part[:, :1] for part in memory]


def decode(config: Any, weights: Weights, tokens: Tensor, ages: Tensor, *cache: Tensor) -> list[Tensor]:
    """The next word's probabilities, (T, alphabet), then the decoder's own cache with the new steps added."""
    x = F.embedding(tokens, weights["words"])
    bias = offset_bias(weights["decoder.offsets"], -ages) + (ages < 0) * MASKED
    memory, own = cache[: len(cache) // 2], cache[len(cache) // 2 :]
    grown: list[Tensor] = []
    for layer in range(config.num_decoder_layers):
        name = f"decoder.block.{layer}.layer"
        q, k, v = projections(config, weights, f"{name}.0", x)
        grown += [torch.cat([own[2 * layer], k], 1), torch.cat([own[2 * layer + 1], v], 1)]
        x = x + attend(weights, f"{name}.0.SelfAttention", q, grown[-2], grown[-1], bias)
        normed = norm(config, x, weights[f"{name}.1.layer_norm.weight"])
        q = heads(config, normed, weights[f"{name}.1.EncDecAttention.q.weight"])
        x = x + attend(weights, f"{name}.1.EncDecAttention", q, memory[2 * layer], memory[2 * layer + 1], 0.0)
        x = x + feed(config, weights, f"{name}.2", x)
    x = norm(config, x, weights["decoder.final_layer_norm.weight"]) * config.d_model**-0.5
    return [(x @ weights["head"]).softmax(1), *grown]


def write_graphs(encoder: Path, decoder: Path, config: Any, weights: Weights) -> None:
    memory, own = ([f"{kind}{n}" for n in range(2 * config.num_decoder_layers)] for kind in ("memory", "own"))
    length, new, past = 9, 3, 4
    export(encoder, partial(encode, config), weights, {"ids": (torch.ones(length).int(), [0])}, memory + own)
    inputs = {"tokens": (torch.ones(new).int(), [0]), "ages": (torch.ones(new, past + new).int(), [0, 1])}
    for names, steps in ((memory, length), (own, past)):
        inputs |= {name: (torch.zeros(config.num_heads, steps, config.d_kv), [1]) for name in names}
    export(decoder, partial(decode, config), weights, inputs, ["chances", *(f"next.{name}" for name in own)])
