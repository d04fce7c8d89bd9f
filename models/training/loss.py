"""The training loss. Any token that is right counts, so that the order of strokes is no error."""

import torch
from torch import Tensor

from network import MASKED, Shape, Weights, read_whole, token_log_probabilities
from shards import Batch

UNKNOWN_WORD = 1
READING_WEIGHT = 0.7
FIRST_RECORDED = 2  # the sources before this one are generated


def with_words_dropped(batch: Batch) -> tuple[Batch, Tensor]:
    """Hides some words, and says which keep only their pretrained vector. Recorded turns come round many times."""
    words, draws = batch.words.clone(), torch.rand(batch.words.shape[:2])
    rate = torch.where(batch.sources < FIRST_RECORDED, 0.01, 0.06)[:, None]
    words[..., :2][draws < rate] = torch.tensor([0, UNKNOWN_WORD])
    return batch._replace(words=words), draws > 0.8


def example_losses(
    weights: Weights, shape: Shape, batch: Batch, is_plain: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """For each example, the negative log probability of its plan, and of its reading."""
    outputs = read_whole(weights, shape, batch.words, batch.lines, batch.steps, batch.touched, is_plain)
    chances = token_log_probabilities(shape, outputs, batch.lines, batch.steps, batch.accepted)
    is_given = batch.accepted >= 0
    plan = -(torch.where(is_given, chances, MASKED).logsumexp(2) * is_given[..., 0]).sum(1)
    bits = 2 ** torch.arange(outputs.readings.shape[2], device=plan.device)
    reading = -torch.where((batch.readings[:, None] & bits) > 0, outputs.readings[:, 0], MASKED).logsumexp(1)
    return plan, reading
