"""What both question rankers learn from: a row's own question, first in a list of sampled others."""

import random

import torch
import torch.nn.functional as F
from torch import Tensor

from baselines.files import Row

LIST = 8
DROPPED = -1000.0  # the score of a question that the colour filter drops


def asked(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.question]


def questions_of(rows: list[Row]) -> list[str]:
    return sorted({row.question for row in rows if row.question})


def list_for(row: Row, questions: list[str]) -> list[str]:
    others = [question for question in questions if question != row.question]
    return [str(row.question), *random.choices(others, k=LIST - 1)]


def list_loss(scores: Tensor) -> Tensor:
    lists = scores.view(-1, LIST)
    return F.cross_entropy(lists, torch.zeros(len(lists), dtype=torch.long, device=scores.device))
