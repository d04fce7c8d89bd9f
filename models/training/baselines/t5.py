"""Trains the T5 ensemble of Naszádi, Manggala and Monz (2023), and writes it as a model folder.

Members are independent, so under torchrun each process simply takes its share of them. Run again to resume.
"""

import argparse
import json
import math
import os
import shutil
import time
from functools import partial
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer, T5Config, T5Model

from baselines.files import read_export
from baselines.fitting import Best, Schedule, batches_of, in_chunks, pretrained
from baselines.t5_graphs import weights_of, write_graphs
from model_folder import VERSION, hashes

MAX_INPUT, MAX_OUTPUT = 512, 256  # as in agent/text/family.ts
SAVE_EVERY = 200
SETTINGS = ("base", "fine_tuned", "scratch", "epochs", "batch", "rate", "dropout", "seed")

Example = tuple[Tensor, Tensor]  # T5's ids of the input, and the output's places in the alphabet


class Member(nn.Module):
    """T5 with its output layer cut down to the action language's words."""

    words: Tensor

    def __init__(self, t5: Any, words: list[int]) -> None:
        super().__init__()
        self.t5 = t5
        self.register_buffer("words", torch.tensor([*words, t5.config.pad_token_id]))

    def forward(self, inputs: list[Tensor], outputs: list[Tensor]) -> Tensor:
        """Logits, (B, T, alphabet)."""
        device = self.words.device
        shifted = F.pad(pad_sequence(outputs, batch_first=True)[:, :-1], (1, 0), value=-1)
        hidden = self.t5(
            input_ids=pad_sequence(inputs, batch_first=True).to(device),
            attention_mask=pad_sequence([torch.ones_like(ids) for ids in inputs], batch_first=True).to(device),
            decoder_input_ids=self.words[shifted.to(device)],
            use_cache=False,
        ).last_hidden_state
        logits: Tensor = hidden @ self.t5.get_input_embeddings()(self.words[:-1]).T * self.t5.config.d_model**-0.5
        return logits

    def losses(self, batch: list[Example]) -> Tensor:
        """One for each output token."""
        outputs = [output for _, output in batch]
        wanted = pad_sequence(outputs, batch_first=True, padding_value=-1).to(self.words.device)
        logits = self([ids for ids, _ in batch], outputs)
        return F.cross_entropy(logits[wanted >= 0], wanted[wanted >= 0], reduction="none")


def alphabet_ids(tokenizer: Any, alphabet: list[str]) -> list[int]:
    known = tokenizer.get_vocab()
    pieces = [word if word in ("</s>", ".") else f"▁{word}" for word in alphabet]
    if missing := [piece for piece in pieces if piece not in known]:
        raise SystemExit(f"the tokeniser has no single token for {missing[0]}; take a --base with T5's own")
    return [known[piece] for piece in pieces]


def new_member(arguments: argparse.Namespace, number: int, words: list[int]) -> Member:
    torch.manual_seed(arguments.seed * 1000 + number)
    config = pretrained(partial(T5Config.from_pretrained, dropout_rate=arguments.dropout), arguments.base)
    if config.feed_forward_proj != "relu":
        raise SystemExit(f"{arguments.base} is a gated T5; take an original one, such as google-t5/t5-small")
    if number > arguments.fine_tuned:
        return Member(T5Model(config), words)
    return Member(pretrained(partial(T5Model.from_pretrained, config=config), arguments.base), words)


def fit(member: Member, train: list[Example], val: list[Example], arguments: argparse.Namespace, path: Path) -> Any:
    """Leaves the member at its best epoch on val, and returns the record of its training."""
    per_epoch = len(batches_of(train, arguments.batch, len, 0))
    schedule = Schedule(math.ceil(per_epoch * arguments.epochs), (member.parameters(), arguments.rate))
    best, began, seed = Best(), time.time(), torch.initial_seed()
    if path.exists():
        state = torch.load(path, map_location="cpu")
        member.load_state_dict(state["weights"])
        schedule.optimizer.load_state_dict(state["optimizer"])
        schedule.done, best.score, best.weights = state["done"], state["score"], state["best"]
        began -= state["seconds"]
    member.train()
    while schedule.done < schedule.steps:
        epoch, start = divmod(schedule.done, per_epoch)
        batches = batches_of(train, arguments.batch, lambda pair: len(pair[0]) // 16 * 999 + len(pair[1]), seed + epoch)
        for batch in batches[start : start + schedule.steps - schedule.done]:
            loss = member.losses(batch).mean()
            torch.autograd.backward(loss)
            schedule.step()
            progress = f"{path.stem} {schedule.done}/{schedule.steps}"
            if schedule.done % 20 == 0:
                print(f"{progress}  loss {loss.item():.3f}  {(time.time() - began) / 60:.1f} min", flush=True)
            if schedule.done % per_epoch == 0 or schedule.done == schedule.steps:
                nll = float(in_chunks(member, member.losses, val, 8).mean())
                best.offer(member, -nll)
                print(f"{progress}  NLL on MDC val {nll:.3f}", flush=True)
            if schedule.done % SAVE_EVERY == 0:
                state = {"weights": member.state_dict(), "optimizer": schedule.optimizer.state_dict()}
                state |= {"done": schedule.done, "score": best.score, "best": best.weights}
                torch.save(state | {"seconds": time.time() - began}, path.with_suffix(".part"))
                path.with_suffix(".part").replace(path)
    member.load_state_dict(best.weights)
    return {"val_nll": round(-best.score, 4), "minutes": round((time.time() - began) / 60, 1)}


def write_manifest(out: Path, members: int, settings: dict[str, Any], input_words: int) -> None:
    numbers = range(1, members + 1)
    if waiting := [number for number in numbers if not (out / f"member-{number}.json").exists()]:
        print(f"Members {waiting} are not in {out} yet; the process that ends last completes the folder")
        return
    graphs = [f"{part}-{number}.onnx" for number in numbers for part in ("encoder", "decoder")]
    manifest = {
        "version": VERSION,
        "family": "text",
        "members": members,
        "files": hashes(out, [*graphs, "tokenizer.json", "vocabulary.json"]),
        "data": "the build turns of MDC and IGLU single-turn, train, less the calibration fold",
        "inputWords": input_words,
        "settings": settings,
        "training": [json.loads((out / f"member-{number}.json").read_text())["training"] for number in numbers],
    }
    (out / "manifest.json").write_text(json.dumps(manifest) + "\n")
    print(f"Wrote {out}; run it with: askmason demo --models {out}")


def main(arguments: argparse.Namespace) -> None:
    content = read_export(arguments.run / "sequences.json")
    out, members = arguments.out or arguments.run / "t5", arguments.fine_tuned + arguments.scratch
    settings = {key: getattr(arguments, key) for key in SETTINGS}
    if members < 1:
        raise SystemExit("there is no member to train; raise --fine-tuned or --scratch")
    out.mkdir(parents=True, exist_ok=True)
    tokenizer = pretrained(AutoTokenizer.from_pretrained, arguments.base)
    words = alphabet_ids(tokenizer, content["alphabet"])

    def examples(rows: list[dict[str, Any]]) -> list[Example]:
        encoded = tokenizer([row["input"] for row in rows], verbose=False).input_ids
        pairs = zip(encoded, rows, strict=True)
        return [(torch.tensor(ids[-MAX_INPUT:]), torch.tensor(row["output"][:MAX_OUTPUT])) for ids, row in pairs]

    train = examples(content["train"])
    val = examples(content["val"][:: math.ceil(len(content["val"]) / arguments.val_limit)])
    val.sort(key=lambda pair: len(pair[1]))
    rank, processes = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    for number in range(rank + 1, members + 1, processes):
        record, checkpoint = out / f"member-{number}.json", out / f"member-{number}.pt"
        own = {"settings": settings, "inputWords": content["inputWords"]}
        if record.exists():
            if not own.items() <= json.loads(record.read_text()).items():
                raise SystemExit(f"{record} was trained with other settings; repeat those, or name another --out")
            continue
        member = new_member(arguments, number, words).to(arguments.device)
        training = fit(member, train, val, arguments, checkpoint)
        member.cpu()
        graphs = out / f"encoder-{number}.onnx", out / f"decoder-{number}.onnx"
        write_graphs(*graphs, member.t5.config, weights_of(member.t5, member.words))
        if number == 1:
            tokenizer.backend_tokenizer.save(str(out / "tokenizer.json"))
            shutil.copyfile(arguments.run / "vocabulary.json", out / "vocabulary.json")
        record.write_text(json.dumps(own | {"training": training}) + "\n")
        checkpoint.unlink(missing_ok=True)
    write_manifest(out, members, settings, content["inputWords"])
