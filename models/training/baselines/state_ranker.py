"""What to ask, from state and instruction: an encoder adapted to the domain, then fine-tuned to rank questions."""

import argparse
import random
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from baselines.encoder import Encoder
from baselines.files import Row, Rows
from baselines.fitting import Best, Schedule, batches_of, in_chunks
from baselines.lists import asked, list_for, list_loss, questions_of

BATCH, HEAD_RATE = 2, 1e-3
MASKED_SHARE, EDITED_SHARE, FGM_NORM = 0.15, 0.5, 1.0
SYNONYMS = (("place", "put", "add"), ("destroy", "remove", "break"), ("tower", "column", "stack"), ("row", "line"))

Pair = tuple[str, str]


def augmented(text: str) -> str:
    """Swaps synonyms, then drops, repeats or exchanges one word."""
    words = [
        random.choice(next((group for group in SYNONYMS if word.lower() in group), (word,))) for word in text.split()
    ]
    if len(words) > 4:
        at = random.randrange(len(words) - 1)
        first, second = words[at : at + 2]
        words[at : at + 2] = random.choice([[second], [first, first, second], [second, first]])
    return " ".join(words)


def query_of(row: Row, is_edited: bool = False) -> str:
    return f"state: {row.state}; instruction: {augmented(row.instruction) if is_edited else row.instruction}"


def adapt(encoder: Encoder, texts: list[str], arguments: argparse.Namespace) -> None:
    """One pass of masked-word prediction, through a new head that is tied to the word table."""
    table = encoder.model.get_input_embeddings()
    head = nn.Linear(table.embedding_dim, encoder.width, bias=False).to(arguments.device)
    batches = batches_of(texts, 32, len, arguments.seed)
    schedule = Schedule(len(batches), (encoder.parameters(), arguments.rate / 2), (head.parameters(), HEAD_RATE))
    for batch in batches:
        tokens = encoder.tokens(batch)
        ids = tokens.input_ids
        is_word = ~torch.isin(ids, torch.tensor(encoder.tokenizer.all_special_ids, device=ids.device))
        hidden = is_word & (torch.rand(ids.shape, device=ids.device) < MASKED_SHARE)
        tokens["input_ids"] = ids.masked_fill(hidden, encoder.tokenizer.mask_token_id)
        logits = encoder.model(**tokens).last_hidden_state[hidden] @ head.weight @ table.weight.T
        torch.autograd.backward(F.cross_entropy(logits, ids[hidden], reduction="sum") / max(1, int(hidden.sum())))
        schedule.step()


def backward_with_fgm(loss: Callable[[], Tensor], table: Tensor) -> None:
    """Adds the gradient at a word table that was pushed the way that hurts most (the fast gradient method)."""
    torch.autograd.backward(loss())
    assert table.grad is not None
    push = FGM_NORM * table.grad / (table.grad.norm() + 1e-12)
    table.data += push
    torch.autograd.backward(loss())
    table.data -= push


class Ranker(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.encoder = Encoder(name)
        self.out = nn.Linear(self.encoder.width, 1)

    def forward(self, pairs: list[Pair]) -> Tensor:
        states, _ = self.encoder(*map(list, zip(*pairs, strict=True)))
        scores: Tensor = self.out(states[:, 0])
        return scores[:, 0]

    def learn(self, rows: list[Row], questions: list[str]) -> None:
        queries = [query_of(row, random.random() < EDITED_SHARE) for row in rows]
        pairs = [(query, own) for query, row in zip(queries, rows, strict=True) for own in list_for(row, questions)]
        backward_with_fgm(lambda: list_loss(self(pairs)), self.encoder.model.get_input_embeddings().weight)


def scores_of(rows: Rows, name: str, arguments: argparse.Namespace) -> list[Tensor]:
    """For each asked row of the reported split, a score for each question of the pool."""
    model = Ranker(name).to(arguments.device).train()
    questions = questions_of(rows.train)
    adapt(model.encoder, sorted({row.instruction for row in rows.train}) + questions, arguments)
    val = [(query_of(row), own) for row in asked(rows.val) for own in list_for(row, questions_of(rows.val))]
    epochs = [
        batches_of(asked(rows.train), BATCH, lambda row: len(row.instruction), arguments.seed + epoch)
        for epoch in range(arguments.epochs)
    ]
    rates = (model.encoder.parameters(), arguments.rate), (model.out.parameters(), HEAD_RATE)
    schedule, best = Schedule(sum(map(len, epochs)), *rates), Best()
    for epoch, batches in enumerate(epochs, 1):
        for batch in batches:
            model.learn(batch, questions)
            schedule.step()
        loss = float(list_loss(in_chunks(model, model, val)))
        best.offer(model, -loss)
        print(f"epoch {epoch}  loss on val {loss:.3f}", flush=True)
    model.load_state_dict(best.weights)
    order = torch.tensor([len(question) for question in rows.pool]).argsort()
    return [
        in_chunks(model, model, [(query_of(row), rows.pool[at]) for at in order.tolist()])[order.argsort()]
        for row in asked(getattr(rows, arguments.split))
    ]
