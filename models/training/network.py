"""A planner member: an encoder over the dialog's words and the scene's lines, and a decoder that writes a plan.

The weights are a plain dict, so that one code serves two uses. In training, each weight is a matrix and B counts
examples. In the exported graph, each weight has a leading axis of members, and B counts every example once for each
member, member by member. Shapes: W words, C lines, N = C + W, T new steps, P all steps so far, D width, H heads.
The rows' columns are described in agent/ensemble/planner/rows.ts and step-rows.ts.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

Weights = dict[str, Tensor]

VECTORS = "vectors"  # the pretrained word vectors, which are frozen and which all members share
SIDE, HEIGHT = 11, 9  # of the box in which a plan may name cells
OFFSETS = 2 * SIDE - 1
ORIGIN = 64  # the byte of coordinate 0
MATCH, WORD_MATERIAL, SEGMENT = 2, 3, 4  # columns of a word's row
ROLE, FACTS_KIND, BOX, MATERIAL, PIECE, STRUCTURE, LINE_WORDS, MATCHES = 0, 1, 2, 8, 9, 10, 11, 17  # of a line's
TERM, TARGET, LAST_WORD = 0, 1, 9  # of a step's, whose box and material are where a line's are
IS_CELL, IS_LINE, IS_WORD = 1, 2, 3
MATCH_LEVELS = 6
NEAR = 2  # boxes further apart than this on an axis relate alike
PLACEMENTS = (2 * NEAR + 1) ** 3
WORD_REACH, POINTER_REACH, STEP_REACH = 12, 5, 8
BIAS_SETS = 2  # the encoder's layers take turns with this many sets of attention biases
MASKED = -1e4


@dataclass(frozen=True)
class Shape:
    layout: dict[str, Any]
    width: int = 160
    heads: int = 5
    hidden: int = 384
    encoder_layers: int = 4
    decoder_layers: int = 3
    words: int = 3072  # the commonest words also have a learned vector


class Outputs(NamedTuple):
    """Log probabilities. A cell is a mixture over anchors, each with a distribution along each axis."""

    choices: Tensor  # (B, T, symbols + 1 + N): the symbols, "a cell", the lines and the words
    anchors: Tensor  # (B, T, C + P)
    axes: Tensor  # (B, T, 3, SIDE from, SIDE to): the coordinate, given the anchor's coordinate
    readings: Tensor  # (B, T, readings): meant for the first step


def initial_weights(shape: Shape, vectors: Tensor) -> Weights:
    d, layout = shape.width, shape.layout
    weights = {
        VECTORS: vectors,
        "embed.word": torch.zeros(shape.words, d),  # so a word that no lesson has keeps its pretrained vector alone
        "embed.token": torch.randn(sum(layout["words"]["columns"]) + 1, d) * 0.2,
        "embed.fact": torch.randn(sum(map(sum, layout["lines"]["columns"])) + 1, d) * 0.08,
        "embed.role": torch.randn(layout["lines"]["roles"] + 1, d) * 0.3,
        "embed.match": torch.randn(MATCH_LEVELS, d) * 0.3,
        "embed.gain": torch.randn(3, d) * 0.3 + torch.tensor([[0.8], [0.4], [0.0]]),
        "embed.step": torch.randn(sum(layout["steps"]["columns"]) + 1, d) * 0.25,
        "mix.vector": torch.randn(vectors.shape[1], d) * 0.5 / vectors.shape[1] ** 0.5,
        "mix.word": torch.randn(3 * d, d) * 0.5 / (3 * d) ** 0.5,
        "mix.key": torch.randn(d, d) / d**0.5,
        "mix.pointer": torch.randn(d, 3 * d) * 0.7 / d**0.5,
        "head.symbol": torch.zeros(d, layout["symbols"] + 3),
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
    encoding, decoding = BIAS_SETS * shape.heads, shape.decoder_layers * shape.heads
    for name, rows, columns in (
        ("line_line", 6 * PLACEMENTS, encoding),
        ("distance", 1, encoding),
        ("word_word", 2 * (2 * WORD_REACH + 1), encoding),
        ("line_word", MATCH_LEVELS, encoding),
        ("word_line", MATCH_LEVELS, encoding),
        ("step_line", 6 * PLACEMENTS, decoding),
        ("step_word", 2 * (2 * POINTER_REACH + 2), decoding),
        ("step_step", STEP_REACH, decoding),
    ):
        weights[f"bias.{name}"] = torch.randn(rows, columns) * 0.5
    # Heads start out local in the text, each to its own degree, and drawn to the lines that a word names.
    slopes = torch.linspace(0.6, 0, shape.heads).repeat(BIAS_SETS)
    weights["bias.word_word"] += 1 - torch.arange(-WORD_REACH, WORD_REACH + 1).abs().repeat(2)[:, None] * slopes
    for name in ("bias.line_word", "bias.word_line"):
        weights[name][1:] += 2 - 3 * slopes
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


def embed_columns(table: Tensor, columns: Tensor, firsts: Tensor) -> Tensor:
    """Sums one embedding for each column that applies. `firsts` says where each column's embeddings begin."""
    present = table.new_zeros(*columns.shape[:2], table.shape[-2]).scatter(2, (columns + firsts) * (columns > 0), 1)
    return times(present[..., 1:], table[..., 1:, :])


def firsts_of(largest: list[int], like: Tensor, start: int = 0) -> Tensor:
    return torch.tensor([*accumulate(largest, initial=start)][:-1], device=like.device)


def embed_words(weights: Weights, shape: Shape, ids: Tensor, is_plain: Tensor | None = None) -> Tensor:
    """`is_plain` hides the learned vector, so that training also leans on the pretrained one."""
    learned = ids * (ids < shape.words) if is_plain is None else ids * ((ids < shape.words) & ~is_plain)
    return times(F.embedding(ids, weights[VECTORS]), weights["mix.vector"]) + lookup(weights["embed.word"], learned)


def embed_lines(weights: Weights, shape: Shape, lines: Tensor) -> Tensor:
    head, kinds = shape.layout["lines"]["head"], shape.layout["lines"]["columns"]
    starts, width = [*accumulate(map(sum, kinds), initial=0)], max(map(len, kinds))
    firsts = torch.stack(
        [firsts_of(kind + [0] * (width - len(kind)), lines, starts[n]) for n, kind in enumerate(kinds)]
    )
    x = embed_columns(weights["embed.fact"], lines[..., head:], firsts[lines[..., FACTS_KIND]])
    x = x + lookup(weights["embed.role"], lines[..., ROLE])
    x = x + embed_columns(weights["embed.match"], lines[..., MATCHES:head], torch.zeros_like(firsts[0, :1]))
    ids = lines[..., LINE_WORDS:MATCHES:2] * 256 + lines[..., LINE_WORDS + 1 : MATCHES : 2]
    said = embed_words(weights, shape, ids.flatten(1)).unflatten(1, (-1, 3))
    gains = lookup(weights["embed.gain"], torch.arange(3, device=x.device).expand(x.shape[0], 1, 3))
    return x.add((said * gains * (ids > 0)[..., None]).sum(2))


def norm(x: Tensor) -> Tensor:
    return F.layer_norm(x, x.shape[-1:])


def gaps(a: Tensor, b: Tensor) -> Tensor:
    """(B, 3, rows of a, rows of b): how far each box of b lies past each box of a, and 0 where they overlap."""
    (a_min, a_max), (b_min, b_max) = (rows[..., BOX : BOX + 6].transpose(1, 2).float().split(3, 1) for rows in (a, b))
    return torch.relu(b_min[:, :, None] - a_max[..., None]) - torch.relu(a_min[..., None] - b_max[:, :, None])


def placement(apart: Tensor) -> Tensor:
    x, y, z = (apart.clamp(-NEAR, NEAR) + NEAR).unbind(1)
    return ((x * (2 * NEAR + 1) + y) * (2 * NEAR + 1) + z).long()


def alike(a: Tensor, b: Tensor) -> Tensor:
    return ((a[:, :, None] == b[:, None, :]) & (a[:, :, None] > 0)).long()


def bias(table: Tensor, relation: Tensor) -> Tensor:
    """(B, sets * H, rows, columns)"""
    if table.dim() == 3:
        return lookup(table, relation).permute(0, 3, 1, 2)
    # Far quicker to differentiate than a lookup.
    picked = (
        table.float()
        .T[None]
        .expand(len(relation), -1, -1)
        .gather(2, relation.flatten(1)[:, None].expand(-1, table.shape[1], -1))
    )
    return torch.unflatten(picked.to(table.dtype), 2, relation.shape[1:])


def split_heads(x: Tensor, parts: int, shape: Shape) -> tuple[Tensor, ...]:
    return torch.unflatten(x, 2, (parts, shape.heads, shape.width // shape.heads)).permute(2, 0, 3, 1, 4).unbind(0)


def attention(scores: Tensor) -> Tensor:
    # On a CPU, a softmax takes three times as long in bfloat16.
    return scores.float().softmax(-1).to(scores.dtype)


def finish_layer(weights: Weights, name: str, x: Tensor, attended: Tensor) -> Tensor:
    x = x + times(attended.transpose(1, 2).flatten(2), weights[f"{name}.out"])
    return x + times(F.relu(times(norm(x), weights[f"{name}.up"])), weights[f"{name}.down"])


def padding(words: Tensor, lines: Tensor) -> Tensor:
    """(B, 1, N)"""
    return torch.cat([lines[..., ROLE] == 0, words[..., SEGMENT] == 0], 1)[:, None] * MASKED


def encoder_biases(weights: Weights, shape: Shape, words: Tensor, lines: Tensor) -> Tensor:
    apart = gaps(lines, lines)
    material, piece, structure = (
        alike(lines[..., column], lines[..., column]) for column in (MATERIAL, PIECE, STRUCTURE)
    )
    between_lines = bias(weights["bias.line_line"], (material + piece + 3 * structure) * PLACEMENTS + placement(apart))
    slopes = bias(weights["bias.distance"], torch.zeros_like(lines[:, :1, :1]))
    between_lines = between_lines + slopes * apart.abs().sum(1, keepdim=True).log1p().to(slopes.dtype)
    matches = F.pad(lines[..., MATCHES : shape.layout["lines"]["head"]], (1, 0))
    named = matches.gather(2, words[:, None, :, MATCH].expand(-1, lines.shape[1], -1))
    order = torch.arange(words.shape[1], device=words.device)
    offsets = (order[None, None] - order[None, :, None]).clamp(-WORD_REACH, WORD_REACH) + WORD_REACH
    same = alike(words[..., WORD_MATERIAL], words[..., WORD_MATERIAL])
    from_lines = [between_lines, bias(weights["bias.line_word"], named)]
    from_words = [
        bias(weights["bias.word_line"], named.transpose(1, 2)),
        bias(weights["bias.word_word"], offsets + same * (2 * WORD_REACH + 1)),
    ]
    biases = torch.cat([torch.cat(from_lines, 3), torch.cat(from_words, 3)], 2)
    return biases + padding(words, lines)[:, None].to(biases.dtype)


def encode(
    weights: Weights, shape: Shape, words: Tensor, lines: Tensor, is_plain: Tensor | None = None
) -> list[Tensor]:
    """Each decoder layer's keys and values, (B, H, N, D / H), then the keys that pointers aim at, (B, N, D)."""
    layout = shape.layout["words"]
    said = embed_words(weights, shape, words[..., 0] * 256 + words[..., 1], is_plain)
    said = said + embed_columns(
        weights["embed.token"], words[..., layout["head"] :], firsts_of(layout["columns"], words)
    )
    said = said * (words[..., SEGMENT : SEGMENT + 1] > 0)
    wide = F.pad(said, (0, 0, 1, 1))
    said = said + times(torch.cat([wide[:, :-2], said, wide[:, 2:]], 2), weights["mix.word"])
    x = torch.cat([embed_lines(weights, shape, lines), said], 1)

    biases = encoder_biases(weights, shape, words, lines).split(shape.heads, 1)
    for layer in range(shape.encoder_layers):
        q, k, v = split_heads(times(norm(x), weights[f"encoder.{layer}.qkv"]), 3, shape)
        scores = (q * q.shape[-1] ** -0.5) @ k.transpose(2, 3) + biases[layer % BIAS_SETS]
        x = finish_layer(weights, f"encoder.{layer}", x, attention(scores) @ v)
    x = norm(x)
    memory = [
        part
        for layer in range(shape.decoder_layers)
        for part in split_heads(times(x, weights[f"decoder.{layer}.memory"]), 2, shape)
    ]
    return [*memory, times(x, weights["mix.key"])]


def empty_cache(memory: list[Tensor]) -> list[Tensor]:
    """The steps' own keys and values are kept apart from the turn's, which are then never copied."""
    return [part[..., :0, :] for part in memory]


def decoder_biases(weights: Weights, words: Tensor, lines: Tensor, steps: Tensor, touched: Tensor) -> Tensor:
    """(B, layers * H, T, N)"""
    kin = touched + 3 * alike(steps[..., MATERIAL], lines[..., MATERIAL])
    to_lines = bias(weights["bias.step_line"], kin * PLACEMENTS + placement(gaps(steps, lines)))
    last = steps[..., LAST_WORD : LAST_WORD + 1]
    order = torch.arange(words.shape[1], device=words.device)
    after = ((order + 1 - last).clamp(-POINTER_REACH, POINTER_REACH) + POINTER_REACH + 1) * (last > 0)
    same = alike(steps[..., MATERIAL], words[..., WORD_MATERIAL])
    to_words = bias(weights["bias.step_word"], after + same * (2 * POINTER_REACH + 2))
    return torch.cat([to_lines, to_words], 3) + padding(words, lines)[:, None].to(to_lines.dtype)


def decode(
    weights: Weights,
    shape: Shape,
    words: Tensor,
    lines: Tensor,
    memory: list[Tensor],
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
    layout, line_count, known = shape.layout["steps"], lines.shape[1], lines.shape[1] + words.shape[1]
    term, target = steps[..., TERM : TERM + 1], steps[..., TARGET : TARGET + 1].long()
    target = torch.where(term == IS_WORD, target + line_count, target)
    x = embed_columns(weights["embed.step"], steps[..., layout["head"] :], firsts_of(layout["columns"], steps))
    x = x + memory[-1].gather(1, target.expand(-1, -1, shape.width)) * (term >= IS_LINE)
    unseen = ((ages < 0) * MASKED).to(x.dtype)
    ages = ages.clamp(0, STEP_REACH - 1).expand(x.shape[0], -1, -1)
    to_steps = bias(weights["bias.step_step"], ages) + unseen[:, None]
    biases = torch.cat([decoder_biases(weights, words, lines, steps, touched), to_steps], 3)

    grown = []
    for layer, added in enumerate(biases.split(shape.heads, 1)):
        q, k, v = split_heads(times(norm(x), weights[f"decoder.{layer}.qkv"]), 3, shape)
        grown += [torch.cat([cache[2 * layer], k], 2), torch.cat([cache[2 * layer + 1], v], 2)]
        q = q * q.shape[-1] ** -0.5
        shares = attention(torch.cat([q @ keys.transpose(2, 3) for keys in (memory[2 * layer], grown[-2])], 3) + added)
        attended = shares[..., :known] @ memory[2 * layer + 1] + shares[..., known:] @ grown[-1]
        x = finish_layer(weights, f"decoder.{layer}", x, attended)
    x = norm(x)
    key, pointing, anchoring = times(x, weights["mix.pointer"]).split(shape.width, 2)
    grown.append(torch.cat([cache[-1], key], 1))
    aims = torch.cat([pointing, anchoring], 1)
    aimed = torch.cat([aims @ keys.transpose(1, 2) for keys in (memory[-1], grown[-1])], 2).float() * shape.width**-0.5
    pointed, anchored = aimed[:, : steps.shape[1]], aimed[:, steps.shape[1] :]

    symbols, to_line, to_word = times(x, weights["head.symbol"]).float().split([shape.layout["symbols"] + 1, 1, 1], 2)
    pointed = pointed[..., :known] + padding(words, lines)
    choices = torch.cat([symbols, pointed[..., :line_count] + to_line, pointed[..., line_count:] + to_word], 2)

    by_touch, by_age = times(x, weights["head.anchor"]).float().split([3, STEP_REACH], 2)
    from_lines = anchored[..., :line_count] + by_touch.gather(2, touched) + (lines[:, None, :, ROLE] == 0) * MASKED
    from_steps = (
        anchored[..., known:] + by_age.gather(2, ages) + unseen + (history[:, None, :, TERM] != IS_CELL) * MASKED
    )

    # Along each axis, a coordinate is scored both by its offset from the anchor and by its own value.
    offsets, values = times(x, weights["head.axes"]).float().unflatten(2, (3, OFFSETS + SIDE)).split([OFFSETS, SIDE], 3)
    line = torch.arange(SIDE, device=x.device)
    beyond = (line >= torch.tensor([SIDE, HEIGHT, SIDE], device=x.device)[:, None]) * MASKED
    axes = (
        offsets.index_select(3, (line[None] - line[:, None] + SIDE - 1).flatten()).unflatten(3, (SIDE, SIDE))
        + (values + beyond)[:, :, :, None]
    )
    readings = times(x, weights["head.reading"]).float().log_softmax(2)
    anchors = torch.cat([from_lines, from_steps], 2).log_softmax(2)
    return Outputs(choices.log_softmax(2), anchors, axes.log_softmax(4), readings), grown


def anchor_coordinates(lines: Tensor, history: Tensor) -> Tensor:
    corners = torch.cat([lines[..., BOX : BOX + 3], history[..., BOX : BOX + 3]], 1)
    return (corners - torch.tensor([ORIGIN - SIDE // 2, ORIGIN, ORIGIN - SIDE // 2], device=lines.device)).clamp(
        0, SIDE - 1
    )


def token_probabilities(shape: Shape, outputs: Outputs, lines: Tensor, history: Tensor) -> Tensor:
    """(B, T, tokens): the symbols, every cell level by level, the lines padded to the most there can be, the words."""
    places = (anchor_coordinates(lines, history)[..., None] == torch.arange(SIDE)).float()
    x, y, z = (places[:, None, :, axis] @ outputs.axes[:, :, axis].exp() for axis in range(3))
    weighted = (y[..., :HEIGHT] * outputs.anchors.exp()[..., None]).transpose(2, 3)
    cells = (weighted @ (x[..., None] * z[..., None, :]).flatten(3)).flatten(2)
    choices, symbols, count = outputs.choices.exp(), shape.layout["symbols"], lines.shape[1]
    to_lines = F.pad(choices[..., symbols + 1 : symbols + 1 + count], (0, shape.layout["lines"]["most"] - count))
    is_cell, to_words = choices[..., symbols : symbols + 1], choices[..., symbols + 1 + count :]
    return torch.cat([choices[..., :symbols], is_cell * cells, to_lines, to_words], 2)


def token_log_probabilities(shape: Shape, outputs: Outputs, lines: Tensor, history: Tensor, tokens: Tensor) -> Tensor:
    """(B, T, K) for the given tokens alone, which is far cheaper than the whole distribution."""
    symbols, cell_count, most = shape.layout["symbols"], SIDE * HEIGHT * SIDE, shape.layout["lines"]["most"]
    pointer = tokens - symbols - cell_count
    place = torch.where(
        pointer < 0, tokens.clamp(0, symbols), symbols + 1 + pointer - (pointer >= most) * (most - lines.shape[1])
    )
    chances, is_cell = outputs.choices.gather(2, place), (tokens >= symbols) & (pointer < 0)
    if not is_cell.any():
        return chances
    example, step, _ = is_cell.nonzero(as_tuple=True)
    cell, coordinates = tokens[is_cell] - symbols, anchor_coordinates(lines, history)[example]
    mixture = outputs.anchors[example, step]
    for axis, target in enumerate((cell // SIDE % SIDE, cell // SIDE**2, cell % SIDE)):
        mixture = mixture + outputs.axes[example, step, axis, :, target].gather(1, coordinates[..., axis])
    return chances + torch.zeros_like(chances).masked_scatter(is_cell, mixture.logsumexp(1))


def read_whole(
    weights: Weights,
    shape: Shape,
    words: Tensor,
    lines: Tensor,
    steps: Tensor,
    touched: Tensor,
    is_plain: Tensor | None = None,
) -> Outputs:
    """All steps of known plans at once."""
    order = torch.arange(steps.shape[1], device=steps.device)
    ages = (order[:, None] - order[None])[None]
    memory = encode(weights, shape, words, lines, is_plain)
    return decode(weights, shape, words, lines, memory, empty_cache(memory), steps, touched, steps, ages)[0]
