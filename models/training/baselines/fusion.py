"""What to ask, by text-world fusion: small heads over a frozen encoder and the grid, one for each of ten folds."""

import argparse

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence

from baselines.encoder import KINDS, Encoder, one_hot_grids
from baselines.files import Row, Rows
from baselines.fitting import Best, Schedule, batches_of, in_chunks
from baselines.lists import DROPPED, asked, list_for, list_loss, questions_of
from network import HEIGHT

LAYERS, HIDDEN, BATCH, RATE = 4, 32, 4, 2e-3

Candidates = tuple[Row, list[Tensor]]  # a row, and the encoder's states for it with each question


@torch.no_grad()
def read_with(encoder: Encoder, row: Row, questions: list[str]) -> Candidates:
    tokens = encoder.tokens([row.instruction] * len(questions), questions)
    layers = encoder.model(**tokens, output_hidden_states=True).hidden_states[-LAYERS:]
    states = torch.cat(layers, 2).half()
    return row, [own[present.bool()] for own, present in zip(states, tokens.attention_mask, strict=True)]


class Head(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = nn.LSTM(width, HIDDEN, bidirectional=True)
        self.see = nn.Sequential(
            nn.Conv3d(KINDS, 16, (1, HEIGHT, 1)),  # over height alone
            nn.ReLU(),
            nn.Flatten(3),
            nn.Conv2d(16, HIDDEN, 3),
            nn.ReLU(),
            nn.AdaptiveMaxPool2d(1),
            nn.Flatten(),
        )
        self.out = nn.Sequential(nn.Dropout(0.2), nn.Linear(3 * HIDDEN, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, batch: list[Candidates]) -> Tensor:
        """One score for each question of each row; every row has as many."""
        states = [own for _, each in batch for own in each]
        _, (ends, _) = self.read(pack_sequence(states, enforce_sorted=False).float())
        seen = self.see(one_hot_grids([row for row, _ in batch]).to(ends.device))
        scores: Tensor = self.out(torch.cat([*ends, seen.repeat_interleave(len(batch[0][1]), 0)], 1))
        return scores[:, 0]


def trained_head(train: list[Candidates], held: list[Candidates], arguments: argparse.Namespace) -> Head:
    head = Head(train[0][1][0].shape[1]).to(arguments.device)
    epochs = [batches_of(train, BATCH, len, arguments.seed + epoch) for epoch in range(arguments.epochs)]
    schedule, best = Schedule(sum(map(len, epochs)), (head.parameters(), RATE)), Best()
    for batches in epochs:
        for batch in batches:
            torch.autograd.backward(list_loss(head(batch)))
            schedule.step()
        best.offer(head, -float(list_loss(in_chunks(head, head, held))))
    head.load_state_dict(best.weights)
    print(f"a fold's loss on its held-out rows {-best.score:.3f}", flush=True)
    return head


def scores_of(rows: Rows, name: str, arguments: argparse.Namespace) -> list[Tensor]:
    """For each asked row of the reported split, a score for each question of the pool."""
    encoder = Encoder(name).to(arguments.device).eval()
    questions, folds = questions_of(rows.train), arguments.folds
    lists = [read_with(encoder, row, list_for(row, questions)) for row in asked(rows.train)]
    heads = [
        trained_head([own for at, own in enumerate(lists) if at % folds != fold], lists[fold::folds], arguments)
        for fold in range(folds)
    ]
    results = []
    for row in asked(getattr(rows, arguments.split)):
        kept = sorted(set(range(len(rows.pool))) - set(row.dropped), key=lambda at: len(rows.pool[at]))
        scores = torch.full((len(rows.pool),), DROPPED)
        for part in (kept[start : start + 32] for start in range(0, len(kept), 32)):
            candidates = read_with(encoder, row, [rows.pool[at] for at in part])
            scores[part] = torch.stack([in_chunks(head, head, [candidates]) for head in heads]).mean(0)
        results.append(scores)
    return results
