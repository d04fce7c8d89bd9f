import json
from collections import Counter

import numpy as np

import word_vectors


def test_only_train_commands_count_and_a_repeated_line_counts_once(tmp_path):
    turns, commands = tmp_path / "turns.jsonl", tmp_path / "commands.tsv"
    turn = json.dumps({"dialog": [{"role": "architect", "text": "Don't build"}, {"role": "builder"}]})
    turns.write_text(f"{turn}\n{turn}\n\n")
    commands.write_text('split\tsource\ttext\ntrain\tplay\tbuild "it\ntest\tplay\tsecret\n')
    assert word_vectors.count_words([turns, commands]) == {"dont": 1, "build": 2, "it": 1}


def test_the_list_has_no_slips_names_or_foreign_words(monkeypatch):
    pieces = {word_vectors.ENCODER: ["river", "london", "que", "und"], word_vectors.CASED: ["river", "London"]}
    monkeypatch.setattr(word_vectors, "whole_words", pieces.get)
    words = word_vectors.choose_words(["cloth"], Counter(tower=3, verticle=50, block=9), 1000)
    assert words[:4] == word_vectors.RESERVED
    kept = ["cloth", "block", "tower", "river", "sloth"]
    assert [word for word in words if word in {*kept, "verticle", "london", "que", "und"}] == kept


def test_whitened_vectors_are_centred_and_uncorrelated():
    random = np.random.default_rng(1)
    vectors = word_vectors.whiten(random.normal(size=(200, 12)) @ random.normal(size=(12, 12)) + 5, 4)
    assert np.allclose(vectors.mean(0), 0)
    assert np.allclose(vectors.T @ vectors / 200, np.eye(4))
