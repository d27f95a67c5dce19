"""Finds regions that were copied within one photo."""
