"""Fits the scorer that tells clones from things that really repeat."""
