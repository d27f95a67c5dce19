"""Errors whose message a journalist can act on."""


class PhotoError(Exception):
    """A photo cannot be opened or analysed. The message names the cause and what to do."""


class UnreadablePhotoError(PhotoError):
    """The file is empty, damaged, or not a kind of photo that can be opened."""


class PhotoTooLargeError(PhotoError):
    """The file is past the stated limit on bytes or pixels."""


class TooLittleEvidenceError(PhotoError):
    """The photo or the box leaves too little usable area to model."""
