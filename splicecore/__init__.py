"""Finds parts of a photo that were pasted in from another."""
