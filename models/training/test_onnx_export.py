import torch
from onnx.reference import ReferenceEvaluator

from onnx_export import export, weights_in


def test_a_compact_graph_is_half_the_size_and_computes_with_the_weights_that_are_read_back(tmp_path):
    def layer(weights, rows):
        return [rows @ weights["matrix"] + weights["bias"]]

    torch.manual_seed(1)
    weights = {"matrix": torch.randn(2, 128, 256), "bias": torch.randn(2, 1, 256)}
    rows = torch.randn(2, 3, 128)
    plain, compact = tmp_path / "plain.onnx", tmp_path / "compact.onnx"
    for path in plain, compact:
        export(path, layer, weights, {"rows": (rows, [1])}, ["out"], path == compact)

    assert compact.stat().st_size < 0.55 * plain.stat().st_size
    read = weights_in(compact)
    torch.testing.assert_close(read, weights, atol=0.02, rtol=0)
    (computed,) = ReferenceEvaluator(str(compact)).run(None, {"rows": rows.numpy()})
    torch.testing.assert_close(torch.from_numpy(computed), layer(read, rows)[0], atol=1e-4, rtol=0)
