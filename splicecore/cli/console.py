"""Standard output and standard error, either of which may be closed or full at any time."""

import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, TextIO

from splicecore.base.printable import printable
from splicecore.batch.outputs import OutputError
from splicecore.messages import Message


class UsageError(Exception):
    """The command asks for something that cannot be done. Nothing has been written."""


def print_result(line: str = "") -> None:
    """Writes to standard output. Raises `OutputError` if that takes no more."""
    from tqdm import tqdm

    try:
        with tqdm.external_write_mode() if sys.stdout.isatty() else nullcontext():
            print(line, flush=True)
    except OSError as error:
        _discard(sys.stdout)
        raise OutputError(Message("command-standard-output"), error) from error


def region_line(number: int, box: Sequence[int]) -> Message:
    left, top, width, height = box
    return Message("command-region", number=number, left=left, top=top, width=width, height=height)


def tell(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


class Expendable:
    """A stream for progress and messages, whose loss changes neither a run nor its exit code."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            _discard(self._stream)
        return len(text)

    def flush(self) -> None:
        """Each write has been flushed already."""


def _discard(stream: TextIO) -> None:
    """Python would otherwise try to flush the same text again on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
