"""From bytes to a `Photo`, and back."""
