"""The networks as PyTorch modules. `training/export.py` turns them into the bundled files."""
