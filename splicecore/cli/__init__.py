"""The `splicecheck` command. Each sub-command imports what it needs, so that --help is quick."""

import argparse
import atexit
import gc
import io
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr
from enum import IntEnum
from pathlib import Path
from typing import get_args

from splicecore import PhotoError, __version__
from splicecore.base.printable import printable
from splicecore.batch.outputs import OutputError
from splicecore.batch.tasks import Method, Product, Task
from splicecore.cli.console import Expendable, tell


class Exit(IntEnum):
    DONE = 0
    FILE_ERRORS = 1
    USAGE = 2  # argparse's own
    STOPPED = 3
    INTERRUPTED = 130


_APPENDIX = "add every map and the classifier's call to a report"
_EXIT_CODES = """exit codes:
  0    every file was analysed, whatever its verdict
  1    the run finished, but some file has an error
  2    wrong usage, or no photos found; nothing was written
  3    stopped early: an output could not be written, or a worker ran out of memory
  130  interrupted
After 3 and 130, the rows and files that were finished are kept."""


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    atexit.register(
        gc.freeze
    )  # A last collection among the libraries' objects only delays the end.
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    with redirect_stderr(Expendable(sys.stderr)):
        try:
            args = _parser(with_training="train" in argv[:1]).parse_args(argv)
            return int(args.run(args))
        except KeyboardInterrupt:
            tell("splicecheck: interrupted. What was finished has been kept.")
            return Exit.INTERRUPTED


def _parser(with_training: bool) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="splicecheck",
        description="Shows whether part of a photo was pasted in from another, and where. "
        "With no command, it opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on (default: this computer only; 0.0.0.0 serves a room)",
    )
    parser.add_argument("--port", type=_port, help="default: the first free one from 8501 up")
    parser.add_argument(
        "--base-url-path", default="", metavar="PATH", help="URL prefix, behind a reverse proxy"
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    _add_analyze_arguments(
        commands.add_parser(
            "analyze",
            help="check files and folders without the app",
            description="Checks photos, and folders with all their sub-folders.",
            epilog=_EXIT_CODES,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    )
    _add_compare_arguments(
        commands.add_parser(
            "compare",
            help="show what changed between two copies of a picture",
            description="Aligns two copies of a picture, and says where they differ.",
            epilog="It exits with 0 whatever the verdict, and with 1 if a file cannot be compared.",
        )
    )
    training = commands.add_parser("train", help="fit the classifier on photos of your own")
    training.set_defaults(run=lambda _: parser.error("train takes no options in front of it"))
    if with_training:
        from splicecore.cli import train

        train.add_arguments(training)
        training.set_defaults(run=train.run)
    return parser


def _add_analyze_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a photo, a folder, or *.jpg")
    add(
        "--method",
        choices=get_args(Method),
        help="check (default) gives a verdict; gu, gg and box give one of Splicebuster's maps",
    )
    add("--box", type=_box, metavar="L,T,W,H", help="the area to test, in upright pixels")
    add("--json", action="store_true", help="print one JSON object per line, one per file")
    add("--csv", type=Path, metavar="FILE", help="write a table with one row per file")
    add("--maps", type=Path, metavar="DIR", help="write each photo's map and mask as PNG")
    add("--reports", type=Path, metavar="DIR", help="write an HTML report for each photo")
    add("--location", action="store_true", help="put location, names and captions in the reports")
    add("--thumbnails", action="store_true", help="let the reports show a file's own thumbnails")
    add("--appendix", action="store_true", help=_APPENDIX)
    add("--jobs", type=_count, metavar="N", help="photos at a time (default: one per core)")
    parser.set_defaults(run=_analyze, refuse=parser.error)


def _add_compare_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("photo", type=Path, metavar="A", help="the copy in whose pixels regions are given")
    add("other", type=Path, metavar="B", help="another copy")
    add("--json", action="store_true", help="print one JSON object")
    add("--report", type=Path, metavar="FILE", help="write A's HTML report, with the comparison")
    add("--appendix", action="store_true", help=_APPENDIX)
    parser.set_defaults(run=_compare, refuse=parser.error)


def _compare(args: argparse.Namespace) -> int:
    from splicecore.batch.folders import has_photo_ending, holds_photo
    from splicecore.cli.compare import run_comparison

    if args.report and (has_photo_ending(args.report) or holds_photo(args.report)):
        args.refuse("--report names a photo. Give it a name such as report.html")
    try:
        run_comparison(args.photo, args.other, args.json, args.report, args.appendix)
    except (PhotoError, OutputError) as error:
        tell(f"splicecheck: {printable(str(error))}")
        return Exit.FILE_ERRORS if isinstance(error, PhotoError) else Exit.STOPPED
    return Exit.DONE


def _serve(args: argparse.Namespace) -> int:
    from splicecore.cli.serve import serve

    return serve(args.host, args.port, args.base_url_path)


def _analyze(args: argparse.Namespace) -> int:
    from splicecore.cli.analyze import UsageError, run_batch
    from splicecore.cli.workers import WorkerLostError

    method: Method = args.method or ("box" if args.box else "check")
    if (method == "box") != bool(args.box):
        args.refuse("--method box and --box L,T,W,H go together")
    folders: dict[Product, Path] = {"report": args.reports, "map": args.maps, "mask": args.maps}
    destinations = {product: folder for product, folder in folders.items() if folder}
    products = frozenset(destinations)
    task = Task(method, args.box, products, args.location, args.thumbnails, args.appendix)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # ends the workers too
    try:
        errors = run_batch(args.paths, task, destinations, args.csv, args.json, args.jobs)
    except UsageError as error:
        args.refuse(printable(str(error)))
    except (OutputError, WorkerLostError) as error:
        tell(f"splicecheck: {printable(str(error))}. What was finished has been kept.")
        return Exit.STOPPED
    finally:
        signal.signal(signal.SIGTERM, previous)
    return Exit.FILE_ERRORS if errors else Exit.DONE


def _box(text: str) -> tuple[int, int, int, int]:
    try:
        left, top, width, height = map(int, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not four whole numbers: left,top,width,height, such as 120,80,300,200"
        ) from None
    if width <= 0 or height <= 0:
        raise argparse.ArgumentTypeError("the width and the height must be above zero")
    return left, top, width, height


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)
