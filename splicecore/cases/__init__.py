"""One answer for a picture, and what the user adds to it."""
