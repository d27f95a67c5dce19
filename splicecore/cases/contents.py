"""What the user lets a report hold beyond the answer. Nothing here changes the answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Contents:
    location: bool = False
    """With the contacts and the free text, all of which can give a source away."""
    thumbnails: bool = False
    """They can show what was cropped out."""
    other_copy: bool = True
    """Its picture and its name."""
    language: str | None = None
    """By default, that of whoever asks for it."""
    appendix: bool = False
    """It runs every method, which takes longer."""
