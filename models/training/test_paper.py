"""The papers' systems at toy size, on toy tasks whose answers are known. Nothing is downloaded."""

import json
import shutil
import string
import subprocess
import sys
from itertools import product

import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast, T5Config, T5Model

import paper
from baselines import t5
from baselines.t5_graphs import weights_of, write_graphs
from conftest import ROOT, node
from model_folder import hashes

COLORS = ["red", "orange", "yellow", "green", "blue", "purple"]
TRACE = "test/agent/ensemble/text/trace.js"


@pytest.fixture(scope="module")
def alphabet():
    return json.loads(node(TRACE))


@pytest.fixture(scope="module")
def run(alphabet, tmp_path_factory):
    """A tiny base model, and lessons that say "a red tower of 2" and the like."""
    run = tmp_path_factory.mktemp("paper")
    words = [word for word in [*alphabet, "grid:", "dialog:", "architect:", "a", "tower", "of"] if word != "</s>"]
    pieces = ["<pad>", "</s>", "<unk>", "▁", *string.ascii_lowercase, ".", *(f"▁{word}" for word in words)]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], 2))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(single="$A </s>", special_tokens=[("</s>", 1)])
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(run / "base")
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 1, "num_heads": 4}
    T5Model(T5Config(vocab_size=len(pieces), **sizes)).save_pretrained(run / "base")

    def lesson(color, height):
        said = f"put initial {color} block ." + "".join(f" put {color} {up} upper ." for up in range(1, height))
        output = [alphabet.index(word) for word in [*said.split(), "</s>"]]
        return {"input": f"grid: dialog: architect: a {color} tower of {height}", "output": output}

    lessons = [lesson(color, height) for color, height in product(COLORS, (1, 2))]
    content = {"version": 1, "alphabet": alphabet, "inputWords": 60, "train": lessons * 25, "val": lessons}
    (run / "sequences.json").write_text(json.dumps(content))
    shutil.copy(ROOT / "models/words.json", run / "vocabulary.json")
    return run


def t5_words(run):
    recipe = "--fine-tuned 1 --scratch 1 --epochs 12 --batch 12 --rate 0.01 --dropout 0 --device cpu"
    return f"t5 --run {run} --base {run / 'base'} {recipe}".split()


@pytest.fixture(scope="module")
def ensemble(run):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    subprocess.run([*torchrun, "--nproc-per-node", "2", "--", paper.__file__, *t5_words(run)], check=True)
    return run / "t5"


def test_members_trained_under_torchrun_build_and_ask_through_the_product(ensemble):
    turns = [{"blocks": [], "dialog": [{"role": "architect", "text": "a green tower of 2"}]}]
    turns.append({"blocks": [], "dialog": [{"role": "architect", "text": "a tower of 2"}]})
    lines = "".join(json.dumps(turn) + "\n" for turn in turns)
    printed = node("dist/src/cli/main.js", "decide", "--models", ensemble, "--explain", stdin=lines)
    clear, vague = map(json.loads, printed.splitlines())
    assert clear["decision"] == "build"
    assert clear["actions"] == [{"op": "place", "at": [0, y, 0], "color": "green"} for y in (0, 1)]
    assert vague["measures"]["color.entropy.max"] > clear["measures"]["color.entropy.max"]


def test_a_finished_member_is_kept_and_other_settings_are_refused(run, ensemble):
    written = (ensemble / "encoder-1.onnx").stat().st_mtime_ns
    paper.main(t5_words(run))
    assert (ensemble / "encoder-1.onnx").stat().st_mtime_ns == written
    with pytest.raises(SystemExit, match="other settings"):
        paper.main([*t5_words(run), "--epochs", "1"])


def test_the_cached_graphs_in_node_agree_with_transformers(run, ensemble, alphabet, tmp_path):
    tokenizer = PreTrainedTokenizerFast.from_pretrained(run / "base")
    member = t5.Member(T5Model.from_pretrained(run / "base"), t5.alphabet_ids(tokenizer, alphabet)).eval()
    shutil.copytree(ensemble, tmp_path, dirs_exist_ok=True)
    graphs = tmp_path / "encoder-1.onnx", tmp_path / "decoder-1.onnx"
    write_graphs(*graphs, member.t5.config, weights_of(member.t5, member.words))
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    (tmp_path / "manifest.json").write_text(json.dumps(manifest | {"files": hashes(tmp_path, manifest["files"])}))

    trace = json.loads(node(TRACE, tmp_path))
    assert trace["ids"] == tokenizer(trace["text"]).input_ids
    expected = member([torch.tensor(trace["ids"])], [torch.tensor(trace["tokens"])]).softmax(2)[0]
    torch.testing.assert_close(torch.tensor(trace["chances"]), expected, atol=3e-3, rtol=0)


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    """A tiny encoder, and rows that are unclear when they say "some"."""
    run = tmp_path_factory.mktemp("rows")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "place", "some", "two", "which", *COLORS]
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    specials = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "unk", "cls", "sep", "mask")}
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **specials).save_pretrained(run / "encoder")
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    torch.manual_seed(1)
    BertModel(BertConfig(vocab_size=len(words), initializer_range=0.1, **sizes)).save_pretrained(run / "encoder")

    def row(color, count):
        return {
            "id": f"{count} {color}",
            "instruction": f"place {count} {color}",
            "summary": "The grid has 1 level.",
            "state": "there are 0 red blocks",
            "blocks": [[-5, 8, 5, 5]],
            "unclear": count == "some",
            "question": f"which {color}" if count == "some" else None,
            "dropped": [2],
        }

    each = [row(color, count) for color, count in product(COLORS[:2], ("some", "two"))]
    pool = [f"which {color}" for color in COLORS[:3]]
    content = {"version": 1, "pool": pool, "train": each * 40, "val": each, "test": each}
    (run / "rows.json").write_text(json.dumps(content))
    return run


def result_of(run, command, system, more=""):
    paper.main(f"{command} {system} --run {run} --encoder {run / 'encoder'} --rate 0.003 --device cpu {more}".split())
    return json.loads((run / f"{command}-{system}.json").read_text())


@pytest.mark.parametrize("system", ["text", "cross-modal", "grid-as-text"])
def test_each_classifier_learns_when_to_ask(rows, system):
    result = result_of(rows, "when", system, "--epochs 6")
    assert {key for key, score in result["scores"].items() if score > result["cut"]} == {"some red", "some orange"}


@pytest.mark.parametrize(("system", "usual"), list(product(["fusion", "state"], [0, 1])))
def test_each_ranker_learns_which_question_is_usually_right(rows, system, usual, tmp_path):
    shutil.copytree(rows, tmp_path, dirs_exist_ok=True)
    content = json.loads((rows / "rows.json").read_text())
    asked = [row for row in content["val"] if row["question"]]
    content |= {"train": [asked[usual]] * 38 + asked, "val": [asked[usual]] * 9 + asked}
    (tmp_path / "rows.json").write_text(json.dumps(content))
    scores = result_of(tmp_path, "what", system, "--folds 2")["scores"][asked[usual]["id"]]
    assert scores[usual] > scores[1 - usual]
    assert (scores[2] == -1000) == (system == "fusion")


def test_a_missing_export_names_the_command_that_writes_it(tmp_path):
    with pytest.raises(SystemExit, match="askmason data paper"):
        paper.main(["when", "text", "--run", str(tmp_path)])


def test_the_signalling_game_leaves_ambiguous_words_to_chance(tmp_path):
    paper.main(["signalling", "--run", str(tmp_path)])
    figures = json.loads((tmp_path / "signalling.json").read_text())["figures"]
    assert figures["clear"]["ensemble"]["accuracy"] == 1
    assert figures["ambiguous"]["ensemble"]["accuracy"] == pytest.approx(0.5)
    assert figures["ambiguous"]["ensemble"]["nll"] < figures["ambiguous"]["single"]["nll"]
    assert "<svg" in (tmp_path / "signalling.svg").read_text()
