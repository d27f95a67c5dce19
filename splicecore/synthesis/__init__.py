"""Edits with a known truth, for the workshop and training."""
