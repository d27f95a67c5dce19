"""Makes the bundled models. Only this package needs PyTorch."""

import splicecore  # noqa: F401 - it turns ONNX Runtime's telemetry off, before anything imports that
