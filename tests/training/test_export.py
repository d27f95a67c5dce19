import pytest

from splicecore.base.paths import MODELS
from splicecore.checking.inputs import INPUT_ORDER

torch = pytest.importorskip("torch")
pytest.importorskip("onnxscript")

from training import export  # noqa: E402
from training.networks.fusion import Fusion, FusionPair  # noqa: E402
from training.networks.seams import SeamNetwork  # noqa: E402

NAMES = {"pixels": list("rgb")}


def examples():
    return [[255 * torch.rand(2, 3, 32, 48)], [255 * torch.rand(1, 3, 64, 24)]]


def test_an_exported_module_can_be_read_back(tmp_path):
    first, second, path = Fusion(4, [2]), Fusion(4, [2]), tmp_path / "fusion.onnx"
    names = {"channels": list("abcd"), "descriptors": list("ef"), "usable": ["usable"]}
    inputs = [[torch.rand(n, size, 8 + n, 20) for size in (4, 2, 1)] for n in (2, 1)]
    export.export(first, path, names, inputs)
    second.load_state_dict(export.stored_parameters(path), strict=False)
    assert torch.equal(first(*inputs[0]), second(*inputs[0]))
    assert b"networks/fusion.py" not in path.read_bytes()


def test_an_export_that_differs_from_its_module_is_not_written(tmp_path):
    class Unfaithful(SeamNetwork):
        def forward(self, pixels):
            return super().forward(pixels) + float(torch.compiler.is_exporting())

    with pytest.raises(export.ExportError, match="differ"):
        export.export(Unfaithful(), tmp_path / "seams.onnx", NAMES, examples())
    assert not list(tmp_path.iterdir())


def test_the_bundled_fusion_is_the_module_in_training():
    pair, path = (
        FusionPair(*(Fusion(len(INPUT_ORDER.channels)) for _ in "ab")),
        MODELS / "fusion.onnx",
    )
    pair.load_state_dict(export.stored_parameters(path), strict=False)
    example = [torch.rand(1, len(names), 21, 30) for names in INPUT_ORDER.names.values()]
    assert export.largest_difference(pair, path.read_bytes(), INPUT_ORDER.names, [example]) < 1e-4
