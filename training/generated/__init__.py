"""Trains the detector of pictures that AI made or redrew."""
