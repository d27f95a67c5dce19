"""Copies of one picture: what changed between two, and which of many belong together."""
