"""Edits with a known truth, for planting, the workshop and training."""
