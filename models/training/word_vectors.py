"""Writes the words that members know, `words.json`, and a pretrained vector for each, `vectors.npy`.

The words are, in order: reserved ones, stops, numbers, the given lists, and then English, commonest first. The lexicon
takes a word that is missing for a typing slip or for another language, so the list must hold neither.
"""

import argparse
import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import torch
from numpy.typing import NDArray
from spellchecker import SpellChecker
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CASED = "google-bert/bert-base-cased"
RESERVED = ["<pad>", "<unknown>", "<architect>", "<builder>"]
STOPS = [".", ",", "?", '"']
NUMBERS = [str(number) for number in (*range(66), 90, 100, 180, 270, 360)]
DIMENSIONS = 96
BATCH = 256
# How many of the first words the lexicon corrects slips towards: MAX_TARGETS in agent/lexicon/spelling.ts.
TARGETS = 3000
# A dictionary word rarer than this, as a share of English text, is likelier a slip than meant.
RAREST = 1.5e-7
# A word is foreign when it is this many times commoner in another language, and among that language's usual words.
FOREIGN_RATIO = 30
FOREIGN_SHARE = 1e-4
# The encoder knows these words only as pieces that mislead it, so it reads the phrase before them in their place.
GLOSSES = {
    "checkered pattern": "chequer chequered checker checkered checkerboard chequerboard chessboard",
    "castle parapet": "battlement battlements crenellation crenellations crenellated crenelations crenelated merlons",
    "striped": "stripy stripey",
    "paint again": "recolor recolored repaint repainted",
    "box": "cuboid",
    "boxes": "cuboids",
    "gigantic": "ginormous humongous",
    "stone": "cobble cobbles",
    "please": "pls plz",
    "thanks": "thx ty tysm",
    "never mind": "nvm nevermind",
}


def lines_of(path: Path) -> Iterator[str]:
    """The chat in a file of turns, or the train split of CraftAssist's commands."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".tsv":
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            yield from (row["text"] for row in rows if row["split"] == "train")
        else:
            turns = (json.loads(line) for line in file if line.strip())
            yield from (line.get("text") or "" for turn in turns for line in turn["dialog"])


def count_words(paths: list[Path]) -> Counter[str]:
    # Each turn repeats the dialog before it, so a line counts once.
    lines = {line for path in paths for line in lines_of(path)}
    return Counter(word for line in sorted(lines) for word in re.findall("[a-z]+", line.lower().replace("'", "")))


def shares_of(language: str) -> dict[str, float]:
    """Each word of a language's dictionary, and its share of that language's text."""
    counts = SpellChecker(language=language).word_frequency
    return {word: count / counts.total_words for word, count in counts.dictionary.items()}


def whole_words(model: str) -> list[str]:
    """The whole words of a wordpiece vocabulary, commonest first."""
    ids = AutoTokenizer.from_pretrained(model).get_vocab()
    return [word for word in sorted(ids, key=lambda word: ids[word]) if word.isascii() and word.isalpha()]


def slips_of(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]


def choose_words(given: list[str], counts: Counter[str], size: int) -> list[str]:
    english = shares_of("en")
    others = [shares_of(language) for language in ("es", "de", "fr")]
    cased = set(whole_words(CASED))

    def is_english(word: str) -> bool:
        share = english.get(word, 0)
        foreign = max(other.get(word, 0) for other in others)
        is_foreign = foreign > max(FOREIGN_SHARE, FOREIGN_RATIO * share)
        # A word that the architects use often is English here, whatever else it is.
        if share > 0 and counts[word] >= 20:
            return True
        return len(word) > 2 and not is_foreign and share >= RAREST

    def is_name(word: str) -> bool:
        is_capital = word not in cased and (word.capitalize() in cased or word.upper() in cased)
        return is_capital and english.get(word + "s", 0) < RAREST

    typed = [word for word, _ in counts.most_common() if is_english(word)]
    words = dict.fromkeys([*RESERVED, *STOPS, *NUMBERS, *given, *ascii_lowercase, *typed])
    pieces = [word for word in whole_words(ENCODER) if is_english(word) and not is_name(word)]
    # A real word that is one slip from a target must be known, however rare, or "sloth" would be read as "cloth".
    near = {slip for word in list(words)[:TARGETS] for slip in slips_of(word) if slip in english and is_english(slip)}
    near -= words.keys()
    room = size - len(words) - len(near)
    chosen = near | set([word for word in pieces if word not in words and word not in near][: max(room, 0)])
    return list(dict.fromkeys([*words, *(word for word in pieces if word in chosen), *sorted(near)]))


@torch.inference_mode()
def encode(words: list[str]) -> NDArray[np.float64]:
    """Each word alone through the encoder, pooled as its sentences are: (words, 384)."""
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()
    glosses = {word: gloss for gloss, glossed in GLOSSES.items() for word in glossed.split()}
    texts = [glosses.get(word, word) for word in words]
    pooled = []
    for start in range(0, len(words), BATCH):
        batch = tokenizer(texts[start : start + BATCH], padding=True, return_tensors="pt")
        states = model(**batch).last_hidden_state  # (words, pieces, 384)
        pooled.append(torch.nn.functional.normalize((states * batch["attention_mask"][..., None]).sum(1)))
    return np.asarray(torch.cat(pooled).numpy(), dtype=np.float64)


def whiten(vectors: NDArray[np.float64], dimensions: int) -> NDArray[np.float64]:
    """The first principal components, uncorrelated and each with a mean square of 1."""
    components = np.linalg.svd(vectors - vectors.mean(0), full_matrices=False).U[:, :dimensions]
    return np.asarray(components * np.sqrt(len(vectors)), dtype=np.float64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write")
    parser.add_argument("--words", type=Path, nargs="+", required=True, help="JSON lists of words that must be known")
    parser.add_argument("--text", type=Path, nargs="+", required=True, help="training turns, or CraftAssist's .tsv")
    parser.add_argument("--size", type=int, default=16_000, help="how many words in all")
    options = parser.parse_args()
    torch.set_num_threads(1)

    given = [word.lower() for path in options.words for word in json.loads(path.read_text(encoding="utf-8-sig"))]
    words = choose_words(given, count_words(options.text), options.size)
    vectors = whiten(encode(words), DIMENSIONS)
    vectors[0] = 0  # padding
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "words.json").write_text(json.dumps(words) + "\n", encoding="utf-8")
    np.save(options.out / "vectors.npy", vectors.astype(np.float16))
    print(f"wrote {len(words)} words to {options.out}")


if __name__ == "__main__":
    main()
