"""The pointer member: an encoder over words and cells, and a decoder that writes a plan's tokens.

The weights are a plain dict, so that one code serves two uses. In training, each weight is a matrix and B counts
examples. In the exported graph, each weight has a leading axis of members, and B counts every example once for each
member, member by member. Shapes: W words, C cells, N = C + W, T new steps, P all steps so far, D width, H heads.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

Weights = dict[str, Tensor]

SIDE, HEIGHT = 11, 9
OFFSETS = 2 * SIDE - 1
COLOR, PIECE, ROLE = 3, 4, 5  # columns of a cell's row, after x, y and z
IS_CELL = 4  # column of a step's row
NEAR = 2  # cells further apart than this on an axis relate alike
PLACEMENTS = (2 * NEAR + 1) ** 3
WORD_REACH, STEP_REACH = 12, 8
MASKED = -1e4


@dataclass(frozen=True)
class Shape:
    layout: dict[str, Any]
    width: int = 160
    heads: int = 5
    hidden: int = 384
    encoder_layers: int = 4
    decoder_layers: int = 3
    words: int = 2560


class Outputs(NamedTuple):
    """Log probabilities. A cell is a mixture over anchors, each with a distribution along each axis."""

    symbols: Tensor  # (B, T, symbols + 1): the last one says that the token is a cell
    anchors: Tensor  # (B, T, C + P)
    axes: Tensor  # (B, T, 3, SIDE from, SIDE to): the coordinate, given the anchor's coordinate
    readings: Tensor  # (B, T, readings): meant for the first step


def initial_weights(shape: Shape) -> Weights:
    d, layout = shape.width, shape.layout
    weights = {
        "embed.word": torch.randn(shape.words, d) * 0.5,
        "embed.segment": torch.randn(layout["segments"], d) * 0.3,
        "embed.position": torch.randn(layout["positions"], d) * 0.1,
        "embed.color": torch.randn(7, d) * 0.3,
        "embed.cell": torch.randn(sum(layout["cells"]) + 1, d) * 0.1,
        "embed.step": torch.randn(sum(layout["steps"]) + 1, d) * 0.2,
        "mix.word": torch.randn(3 * d, d) * 0.5 / (3 * d) ** 0.5,
        "mix.pointer": torch.randn(d, 2 * d) / d**0.5,
        "head.symbol": torch.zeros(d, layout["symbols"] + 1),
        "head.axes": torch.zeros(d, 3 * (OFFSETS + SIDE)),
        "head.anchor": torch.zeros(d, 3 + STEP_REACH),
        "head.reading": torch.zeros(d, layout["readings"]),
    }
    for side, layers in (("encoder", shape.encoder_layers), ("decoder", shape.decoder_layers)):
        for layer in range(layers):
            weights[f"{side}.{layer}.qkv"] = torch.randn(d, 3 * d) / d**0.5
            weights[f"{side}.{layer}.out"] = torch.randn(d, d) * 0.2 / d**0.5
            weights[f"{side}.{layer}.up"] = torch.randn(d, shape.hidden) / d**0.5
            weights[f"{side}.{layer}.down"] = torch.randn(shape.hidden, d) * 0.2 / shape.hidden**0.5
    for layer in range(shape.decoder_layers):
        weights[f"decoder.{layer}.memory"] = torch.randn(d, 2 * d) / d**0.5
    encoding, decoding = shape.encoder_layers * shape.heads, shape.decoder_layers * shape.heads
    for name, rows, columns in (
        ("cell_cell", 3 * PLACEMENTS, encoding),
        ("word_word", 2 * WORD_REACH + 1, encoding),
        ("cell_word", 2, encoding),
        ("word_cell", 2, encoding),
        ("step_cell", 3 * PLACEMENTS, decoding),
        ("step_word", 2, decoding),
        ("step_step", STEP_REACH, decoding),
    ):
        weights[f"bias.{name}"] = torch.randn(rows, columns) * 0.5
    # Heads start out local in the text, each to its own degree.
    slopes = torch.linspace(0.6, 0, shape.heads).repeat(shape.encoder_layers)
    weights["bias.word_word"] += 1 - torch.arange(-WORD_REACH, WORD_REACH + 1).abs()[:, None] * slopes
    return weights


def lookup(table: Tensor, rows: Tensor) -> Tensor:
    if table.dim() == 2:
        return F.embedding(rows, table)
    members, size = table.shape[:2]
    own = rows.reshape(members, -1) + torch.arange(members)[:, None] * size
    return F.embedding(own.reshape(rows.shape), table.flatten(0, 1))


def times(x: Tensor, weight: Tensor) -> Tensor:
    if weight.dim() == 2:
        return x @ weight
    # A product for each member, as onnxruntime packs a constant ahead of time only when it is a plain matrix.
    parts = x.reshape(len(weight), -1, x.shape[2]).split(1)
    return torch.cat([part @ own for part, own in zip(parts, weight, strict=True)]).reshape(
        x.shape[0], x.shape[1], weight.shape[2]
    )


def embed_rows(table: Tensor, rows: Tensor, layout: list[int]) -> Tensor:
    """Sums one embedding for each column that applies."""
    firsts = torch.tensor([0, *accumulate(layout)][:-1], device=rows.device)
    is_embedded = torch.tensor([int(largest > 0) for largest in layout], device=rows.device)
    features = (rows + firsts) * rows.clamp(max=1) * is_embedded
    present = table.new_zeros(*rows.shape[:2], table.shape[-2]).scatter(2, features, 1)
    return times(present[..., 1:], table[..., 1:, :])


def norm(x: Tensor) -> Tensor:
    return F.layer_norm(x, x.shape[-1:])


def placement(a: Tensor, b: Tensor) -> Tensor:
    """Numbers the offset from each row of a to each row of b."""
    x, y, z = ((b[:, None, :, axis] - a[:, :, None, axis]).clamp(-NEAR, NEAR) + NEAR for axis in range(3))
    return (x * (2 * NEAR + 1) + y) * (2 * NEAR + 1) + z


def alike(a: Tensor, b: Tensor, column: int) -> Tensor:
    return ((a[:, :, None, column] == b[:, None, :, column]) & (a[:, :, None, column] > 0)).long()


def bias(table: Tensor, relation: Tensor) -> Tensor:
    """(B, layers * H, rows, columns)"""
    if table.shape[:-1] == (2,):  # far quicker to differentiate than a lookup
        off, on = table[..., None, None].unbind(0)
        return off + (on - off) * relation[:, None].to(table.dtype)
    return lookup(table, relation).permute(0, 3, 1, 2)


def split_heads(x: Tensor, parts: int, shape: Shape) -> tuple[Tensor, ...]:
    return torch.unflatten(x, 2, (parts, shape.heads, shape.width // shape.heads)).permute(2, 0, 3, 1, 4).unbind(0)


def finish_layer(weights: Weights, name: str, x: Tensor, q: Tensor, k: Tensor, v: Tensor, added: Tensor) -> Tensor:
    attention = ((q * q.shape[-1] ** -0.5) @ k.transpose(2, 3) + added).softmax(-1)
    x = x + times((attention @ v).transpose(1, 2).flatten(2), weights[f"{name}.out"])
    return x + times(F.relu(times(norm(x), weights[f"{name}.up"])), weights[f"{name}.down"])


def padding(words: Tensor, cells: Tensor) -> Tensor:
    return torch.cat([cells[..., ROLE] == 0, words[..., 2] == 0], 1)[:, None, None] * MASKED


def encode(weights: Weights, shape: Shape, words: Tensor, cells: Tensor) -> list[Tensor]:
    """Each decoder layer's keys and values, (B, H, N, D / H), then the cells' pointer keys, (B, C, D)."""
    said = lookup(weights["embed.word"], words[..., 0] * 256 + words[..., 1]) * (words[..., 2:3] > 0)
    wide = F.pad(said, (0, 0, 1, 1))
    said = said + times(torch.cat([wide[:, :-2], said, wide[:, 2:]], 2), weights["mix.word"])
    for name, column in (("segment", 2), ("color", COLOR), ("position", 4)):
        said = said + lookup(weights[f"embed.{name}"], words[..., column])
    seen = embed_rows(weights["embed.cell"], cells, shape.layout["cells"]) + lookup(
        weights["embed.color"], cells[..., COLOR]
    )
    x = torch.cat([seen, said], 1)

    order = torch.arange(words.shape[1], device=words.device)
    apart = (order[None, None] - order[None, :, None]).clamp(-WORD_REACH, WORD_REACH) + WORD_REACH
    if weights["embed.word"].dim() == 3:
        apart = apart.expand(x.shape[0], -1, -1)
    kin = alike(cells, cells, COLOR) + alike(cells, cells, PIECE)
    named = alike(cells, words, COLOR)
    from_cells = [
        bias(weights["bias.cell_cell"], kin * PLACEMENTS + placement(cells, cells)),
        bias(weights["bias.cell_word"], named),
    ]
    from_words = [
        bias(weights["bias.word_cell"], named.transpose(1, 2)),
        bias(weights["bias.word_word"], apart).expand(x.shape[0], -1, -1, -1),
    ]
    biases = torch.cat([torch.cat(from_cells, 3), torch.cat(from_words, 3)], 2) + padding(words, cells).to(x.dtype)

    for layer, added in enumerate(biases.split(shape.heads, 1)):
        q, k, v = split_heads(times(norm(x), weights[f"encoder.{layer}.qkv"]), 3, shape)
        x = finish_layer(weights, f"encoder.{layer}", x, q, k, v, added)
    x = norm(x)
    memory = [
        part
        for layer in range(shape.decoder_layers)
        for part in split_heads(times(x, weights[f"decoder.{layer}.memory"]), 2, shape)
    ]
    return [*memory, times(x[:, : cells.shape[1]], weights["mix.pointer"][..., : shape.width])]


def decode(
    weights: Weights,
    shape: Shape,
    words: Tensor,
    cells: Tensor,
    cache: list[Tensor],
    steps: Tensor,
    touched: Tensor,
    history: Tensor,
    ages: Tensor,
) -> tuple[Outputs, list[Tensor]]:
    """Reads new steps, and returns the cache with them added.

    `history` holds the rows of all steps, the new ones last. `ages` (B, T, P) counts back from each new step to its
    ancestors, and is negative for any other step, so that the hypotheses of a beam share one cache.
    """
    x = embed_rows(weights["embed.step"], steps, shape.layout["steps"]) + lookup(
        weights["embed.color"], steps[..., COLOR]
    )
    unseen = ((ages < 0) * MASKED).to(x.dtype)
    ages = ages.clamp(0, STEP_REACH - 1)
    to_cells = bias(weights["bias.step_cell"], touched * PLACEMENTS + placement(steps, cells))
    to_memory = torch.cat([to_cells, bias(weights["bias.step_word"], alike(steps, words, COLOR))], 3) + padding(
        words, cells
    ).to(x.dtype)
    to_steps = bias(weights["bias.step_step"], ages) + unseen[:, None]
    biases = torch.cat([to_memory, to_steps.expand(x.shape[0], -1, -1, -1)], 3)

    grown = []
    for layer, added in enumerate(biases.split(shape.heads, 1)):
        q, k, v = split_heads(times(norm(x), weights[f"decoder.{layer}.qkv"]), 3, shape)
        grown += [torch.cat([cache[2 * layer], k], 2), torch.cat([cache[2 * layer + 1], v], 2)]
        x = finish_layer(weights, f"decoder.{layer}", x, q, grown[-2], grown[-1], added)
    x = norm(x)
    key, query = times(x, weights["mix.pointer"]).split(shape.width, 2)
    grown.append(torch.cat([cache[-1], key], 1))

    by_touch, by_age = times(x, weights["head.anchor"]).float().split([3, STEP_REACH], 2)
    cell_scores = by_touch.gather(2, touched) + (cells[:, None, :, ROLE] == 0) * MASKED
    step_scores = (
        by_age.gather(2, ages.expand(x.shape[0], -1, -1)) + unseen + (history[:, None, :, IS_CELL] == 0) * MASKED
    )
    anchors = (query @ grown[-1].transpose(1, 2)).float() * shape.width**-0.5 + torch.cat([cell_scores, step_scores], 2)

    # Along each axis, a coordinate is scored both by its offset from the anchor and by its own value.
    offsets, values = times(x, weights["head.axes"]).float().unflatten(2, (3, OFFSETS + SIDE)).split([OFFSETS, SIDE], 3)
    line = torch.arange(SIDE, device=x.device)
    beyond = (line >= torch.tensor([SIDE, HEIGHT, SIDE], device=x.device)[:, None]) * MASKED
    axes = (
        offsets.index_select(3, (line[None] - line[:, None] + SIDE - 1).flatten()).unflatten(3, (SIDE, SIDE))
        + (values + beyond)[:, :, :, None]
    )
    symbols, readings = (times(x, weights[f"head.{name}"]).float().log_softmax(2) for name in ("symbol", "reading"))
    return Outputs(symbols, anchors.log_softmax(2), axes.log_softmax(4), readings), grown


def anchor_coordinates(cells: Tensor, history: Tensor) -> Tensor:
    return (torch.cat([cells[..., :3], history[..., :3]], 1) - 1).clamp(min=0)


def token_probabilities(outputs: Outputs, coordinates: Tensor) -> Tensor:
    """(B, T, tokens): the symbols, then every cell, level by level."""
    places = (coordinates[..., None] == torch.arange(SIDE)).float()
    x, y, z = (places[:, None, :, axis] @ outputs.axes[:, :, axis].exp() for axis in range(3))
    weighted = (y[..., :HEIGHT] * outputs.anchors.exp()[..., None]).transpose(2, 3)
    cells = (weighted @ (x[..., None] * z[..., None, :]).flatten(3)).flatten(2)
    symbols = outputs.symbols.exp()
    return torch.cat([symbols[..., :-1], symbols[..., -1:] * cells], 2)


def token_log_probabilities(outputs: Outputs, coordinates: Tensor, tokens: Tensor) -> Tensor:
    """(B, T, K) for the given tokens alone, which is far cheaper than the whole distribution."""
    symbols = outputs.symbols.shape[2] - 1
    cell = (tokens - symbols).clamp(min=0)
    mixture = outputs.anchors[:, :, None]
    for axis, target in enumerate((cell // SIDE % SIDE, cell // SIDE**2, cell % SIDE)):
        pairs = coordinates[:, None, None, :, axis] * SIDE + target[..., None]
        mixture = mixture + outputs.axes[:, :, axis].flatten(2).gather(2, pairs.flatten(2)).view_as(pairs)
    return outputs.symbols.gather(2, tokens.clamp(0, symbols)) + mixture.logsumexp(3) * (tokens >= symbols)


def read_whole(weights: Weights, shape: Shape, words: Tensor, cells: Tensor, steps: Tensor, touched: Tensor) -> Outputs:
    """All steps of known plans at once."""
    order = torch.arange(steps.shape[1], device=steps.device)
    ages = (order[:, None] - order[None])[None]
    return decode(weights, shape, words, cells, encode(weights, shape, words, cells), steps, touched, steps, ages)[0]
