"""The grid of 8×8 pixels, and what is measured on it for more than one method."""
