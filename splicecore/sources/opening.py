"""Opens whatever file arrives, or says why it cannot."""

from pathlib import Path

from splicecore.base.errors import PhotoTooLargeError
from splicecore.imaging.loading import bytes_of
from splicecore.messages import Message
from splicecore.sources.kinds import kind_of
from splicecore.sources.source import Part, Source


def open_source(file: str | Path | bytes) -> Source:
    """The pictures in a video, a PDF, a Word or PowerPoint file, or a photo's own file.

    Args:
        file: A path, or the bytes of a file. The content decides the kind, whatever the name.

    Returns:
        Its `parts`: the sharpest frame of each distinct shot, each embedded photo as it is stored,
        or the one photo. `part.photo()` decodes one, for `examine`, `check` or `compare`.

    Raises:
        PhotoError: If the file is missing, encrypted, damaged, past a limit or without any photo.
        TypeError: If `file` is neither a path nor bytes.

    Example:
        >>> [(part.code, part.photo().format) for part in open_source("examples/tower.jpg").parts]
        [(None, 'JPEG')]
    """
    data = bytes_of(file)
    try:
        match kind_of(data):
            case "video":
                from splicecore.sources.strip import open_video

                return open_video(data)
            case "pdf":
                from splicecore.sources.pdf import open_pdf

                return open_pdf(data)
            case "office":
                from splicecore.sources.office import open_office

                return open_office(data)
            case "photo":
                return Source("photo", (Part(data),))
    except MemoryError as error:
        raise PhotoTooLargeError(Message("files-no-memory")) from error
