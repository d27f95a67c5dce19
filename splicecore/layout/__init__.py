"""Where the photos lie in a picture, and what was laid over them."""
