"""Edits as people make them, on real photos, and what happens to a picture afterwards."""
