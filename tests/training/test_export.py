import pytest

from splicecore.base.paths import MODELS
from splicecore.detector.inputs import LAYOUT

torch = pytest.importorskip("torch")
pytest.importorskip("onnxscript")

from training import export  # noqa: E402
from training.networks.fusion import Fusion, FusionPair  # noqa: E402
from training.networks.seams import Seams  # noqa: E402

NAMES = {"slopes": list("abcdef")}


def examples():
    return [[torch.randn(2, 6, 32, 48)], [torch.randn(1, 6, 64, 24)]]


def test_an_exported_module_can_be_read_back(tmp_path):
    first, second, path = Seams(), Seams(), tmp_path / "seams.onnx"
    export.export(first, path, NAMES, examples())
    export.load_parameters(second, path)
    (slopes,) = examples()[0]
    assert torch.equal(first(slopes), second(slopes))
    assert b"networks/seams.py" not in path.read_bytes()


def test_an_export_that_differs_from_its_module_is_not_written(tmp_path):
    class Unfaithful(Seams):
        def forward(self, slopes):
            return super().forward(slopes) + float(torch.compiler.is_exporting())

    with pytest.raises(export.ExportError, match="differ"):
        export.export(Unfaithful(), tmp_path / "seams.onnx", NAMES, examples())
    assert not list(tmp_path.iterdir())


def test_the_bundled_fusion_is_the_module_in_training():
    pair, path = FusionPair(*(Fusion(len(LAYOUT.channels)) for _ in "ab")), MODELS / "fusion.onnx"
    export.load_parameters(pair, path)
    example = [torch.rand(1, len(names), 21, 30) for names in LAYOUT.names.values()]
    assert export.largest_difference(pair, path.read_bytes(), LAYOUT.names, [example]) < 1e-4
    with pytest.raises(export.ExportError, match="holds no"):
        export.load_parameters(Seams(), path)
