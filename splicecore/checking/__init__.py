"""The check: cues, their fusion, and the verdict."""
