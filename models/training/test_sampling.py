import numpy as np
import torch

from conftest import node
from sampling import LEAST_CHANCE, draws


def test_examples_that_are_known_come_seldom_and_weigh_more(tmp_path):
    node("dist/src/cli/main.js", "data", "export", "--no-corpora", "--shards", 1, "--size", 200, "--out", tmp_path)
    stream = draws(tmp_path, tmp_path, 200, np.random.default_rng(1))
    first = next(stream)
    assert sorted(first.rows) == list(range(200))
    assert first.weights.eq(1).all()
    first.note(torch.from_numpy(first.rows % 2).float())

    counts, weights = np.zeros(2), np.zeros(2)
    for _ in range(60):
        draw = next(stream)
        np.add.at(counts, draw.rows % 2, 1)
        np.add.at(weights, draw.rows % 2, draw.weights.numpy())
    np.testing.assert_allclose(counts[0] / counts[1], LEAST_CHANCE, rtol=0.1)
    np.testing.assert_allclose(weights[0], weights[1], rtol=0.1)
    np.testing.assert_allclose(weights.sum(), counts.sum(), rtol=0.1)
