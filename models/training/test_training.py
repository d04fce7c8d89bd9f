"""These need the TypeScript built (`npm test` does it), since the features exist only there."""

import json

import numpy as np
import pytest
import torch

import train
from conftest import ROOT, node
from loss import example_losses
from model_folder import read_members
from network import VECTORS, read_whole, token_log_probabilities, token_probabilities
from shards import Shard, shard_paths


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    node("dist/src/cli/main.js", "data", "export", "--no-corpora", "--shards", 1, "--size", 400, "--out", folder)
    words = json.loads((folder / "words.json").read_text())
    np.save(folder / "vectors.npy", np.random.default_rng(1).normal(size=(len(words), 8)).astype(np.float16))
    return folder


def words_for(shards, run, steps):
    small = "--tiny --workers 1 --device cpu --batch 32 --rate 0.03 --members 2"
    return f"--shards {shards} --run {run} --steps {steps} --vectors {shards}/vectors.npy {small}".split()


@pytest.fixture(scope="module")
def run(shards, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    train.main(words_for(shards, folder, 80))
    return folder


def member(folder, number):
    shape, members = read_members(folder)
    return members[number], shape


def assert_node_agrees(folder):
    traces = [json.loads(line) for line in node("test/agent/ensemble/planner/trace.js", folder).splitlines()]
    assert sum(len(trace["steps"]) for trace in traces) > 20
    for number in range(len(traces[0]["tokens"][0])):
        weights, shape = member(folder, number)
        for trace in traces:
            words, cells, steps, touched = (
                torch.tensor([trace[key]]) for key in ("words", "cells", "steps", "touched")
            )
            ours = token_probabilities(shape, read_whole(weights, shape, words, cells, steps, touched), cells, steps)
            torch.testing.assert_close(ours[0], torch.tensor(trace["tokens"])[:, number], atol=2e-4, rtol=0)


def test_onnx_in_node_agrees_with_pytorch_on_fresh_members(run):
    assert_node_agrees(run / "models")


def test_training_lowers_the_loss_and_members_differ(run, shards):
    batch = Shard.read(shard_paths(shards)[0]).batch(np.arange(100))
    (first, shape), (second, _) = member(run / "models", 0), member(run / "models", 1)
    assert (
        example_losses(first, shape, batch)[0].mean()
        < 0.8 * example_losses(train.initial_weights(shape, first[VECTORS]), shape, batch)[0].mean()
    )
    assert not torch.equal(first["head.symbol"], second["head.symbol"])


def test_padding_changes_no_loss_and_the_short_cut_matches_the_whole_distribution(run, shards):
    shard = Shard.read(shard_paths(shards)[0])
    weights, shape = member(run / "models", 0)
    alone = shard.batch(np.array([3]))
    torch.testing.assert_close(
        example_losses(weights, shape, alone)[0][0], example_losses(weights, shape, shard.batch(np.arange(50)))[0][3]
    )
    outputs = read_whole(weights, shape, *alone[:4])
    rows, tokens = (alone.lines, alone.steps), alone.accepted.clamp(min=0)
    whole = token_probabilities(shape, outputs, *rows)
    torch.testing.assert_close(whole.sum(2), torch.ones(whole.shape[:2]))
    torch.testing.assert_close(token_log_probabilities(shape, outputs, *rows, tokens).exp(), whole.gather(2, tokens))


def test_a_seed_repeats_and_a_run_resumes(shards, tmp_path):
    def trained(name, steps):
        (tmp_path / name).mkdir(exist_ok=True)
        train.work(0, train.parse(words_for(shards, tmp_path / name, steps)))
        return torch.load(tmp_path / name / "member-1.pt")

    first, second, later = trained("a", 4), trained("b", 4), trained("a", 6)
    assert torch.equal(first["weights"]["head.symbol"], second["weights"]["head.symbol"])
    assert later["moments"]["count"] == later["done"] == 6
    assert not torch.equal(first["weights"]["head.symbol"], later["weights"]["head.symbol"])


def test_graphs_hold_no_path_of_the_machine(run):
    assert str(ROOT).encode() not in (run / "models" / "encoder.onnx").read_bytes()
