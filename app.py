"""Home: check a photo."""

from ui.frame import page_frame

upload = page_frame("Check a photo")
