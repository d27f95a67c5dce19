"""Fuses the cues into one map, by a small network trained on composites."""
