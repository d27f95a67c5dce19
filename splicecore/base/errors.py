"""Errors whose message a journalist can act on."""

from splicecore.messages import Message


class PhotoError(Exception):
    """A photo cannot be opened or analysed. The message names the cause and what to do."""

    @property
    def message(self) -> Message:
        """The cause as a code with its numbers. `str` of the error words it."""
        message: Message = self.args[0]
        return message


class UnreadablePhotoError(PhotoError):
    """The file is empty, damaged, or not a kind of photo that can be opened."""


class PhotoTooLargeError(PhotoError):
    """The file is past the stated limit on bytes or pixels."""


class TooLittleEvidenceError(PhotoError):
    """The photo or the box leaves too little usable area to model."""
