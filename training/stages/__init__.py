"""The stages of a training run. `training/run.py` lists them in order."""
