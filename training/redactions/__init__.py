"""Trains the network that finds redactions."""
