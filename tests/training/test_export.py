import numpy as np
import pytest

from splicecore.base.paths import MODELS
from splicecore.checking.inputs import INPUT_ORDER

torch = pytest.importorskip("torch")
onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxscript")

from training import export  # noqa: E402
from training.networks.fusion import Fusion, FusionPair  # noqa: E402
from training.networks.mapper import Mapper  # noqa: E402
from training.packing import rounded  # noqa: E402

NAMES = {"pixels": list("rgb")}


def examples():
    return [[255 * torch.rand(2, 3, 32, 48)], [255 * torch.rand(1, 3, 64, 24)]]


def stored_parameters(path):
    stored = onnx.load(path).graph.initializer
    return {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in stored}


def test_an_exported_module_can_be_read_back(tmp_path):
    first, second, path = Fusion(4, [2]), Fusion(4, [2]), tmp_path / "fusion.onnx"
    names = {"channels": list("abcd"), "descriptors": list("ef"), "usable": ["usable"]}
    inputs = [[torch.rand(n, size, 8 + n, 20) for size in (4, 2, 1)] for n in (2, 1)]
    export.export(first, path, names, inputs)
    second.load_state_dict(stored_parameters(path), strict=False)
    assert torch.equal(first(*inputs[0]), second(*inputs[0]))
    assert b"networks/fusion.py" not in path.read_bytes()


def test_an_export_that_differs_from_its_module_is_not_written(tmp_path):
    class Unfaithful(torch.nn.Conv2d):
        def forward(self, pixels):
            return super().forward(pixels) + 50 * float(torch.compiler.is_exporting())

    with pytest.raises(export.ExportError, match="differ"):
        export.export(
            Unfaithful(3, 2, 1, bias=False), tmp_path / "unfaithful.onnx", NAMES, examples()
        )
    assert not list(tmp_path.iterdir())


def test_the_bundled_fusion_is_the_module_in_training():
    pair, path = (
        FusionPair(*(Fusion(len(INPUT_ORDER.channels)) for _ in "ab")),
        MODELS / "fusion.onnx",
    )
    pair.load_state_dict(stored_parameters(path), strict=False)
    example = [torch.rand(1, len(names), 21, 30) for names in INPUT_ORDER.names.values()]
    assert export.largest_difference(pair, path.read_bytes(), INPUT_ORDER.names, [example]) < 1e-4


def test_rounding_that_heeds_the_inputs_keeps_a_layers_result_far_truer():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(500, 6)) @ rng.normal(size=(6, 40)) + rng.normal(0, 0.1, (500, 40))
    weight = rng.normal(0, 6, (40, 9)).astype(np.float32)
    heeding, plain = (inputs @ (w - weight) for w in (rounded(weight, inputs), weight.round()))
    assert heeding.std() < plain.std() / 2


def test_a_finished_mapper_gives_what_it_gave_in_training():
    torch.manual_seed(0)
    network, pixels = Mapper(4).eval(), 255 * torch.rand(3, 3, 42, 56)
    with torch.no_grad():
        for weight in network.parameters():
            weight += 0.02 * torch.randn_like(weight)
        before = network(pixels)
        network.finish(pixels)
        assert before.std() > 0.1 and torch.allclose(network(pixels), before, atol=1e-3)
