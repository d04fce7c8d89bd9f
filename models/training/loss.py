"""The training loss. Any token that is right counts, so that the order of strokes is no error."""

import torch
from torch import Tensor

from network import MASKED, Shape, Weights, anchor_coordinates, read_whole, token_log_probabilities
from shards import Batch

UNKNOWN_WORD = 1
READING_WEIGHT = 0.7


def with_words_dropped(batch: Batch, generated: float, recorded: float) -> Batch:
    """Hides some words other than colours. Recorded turns come round many times, and lose more."""
    words = batch.words.clone()
    rate = torch.where(batch.sources == 0, generated, recorded)[:, None]
    hidden = (torch.rand(words.shape[:2]) < rate) & (words[..., 3] == 0) & (words[..., 4] > 0)
    words[..., :2][hidden] = torch.tensor([0, UNKNOWN_WORD])
    return batch._replace(words=words)


def example_losses(weights: Weights, shape: Shape, batch: Batch) -> tuple[Tensor, Tensor]:
    """For each example, the negative log probability of its plan, and of its reading."""
    outputs = read_whole(weights, shape, batch.words, batch.cells, batch.steps, batch.touched)
    chances = token_log_probabilities(outputs, anchor_coordinates(batch.cells, batch.steps), batch.accepted)
    is_given = batch.accepted >= 0
    plan = -(torch.where(is_given, chances, MASKED).logsumexp(2) * is_given[..., 0]).sum(1)
    bits = 2 ** torch.arange(outputs.readings.shape[2], device=plan.device)
    reading = -torch.where((batch.readings[:, None] & bits) > 0, outputs.readings[:, 0], MASKED).logsumexp(1)
    return plan, reading
