"""The `splicecheck` command. Each sub-command imports what it needs, so that --help is quick."""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr
from enum import IntEnum
from itertools import takewhile
from pathlib import Path
from typing import get_args

from splicecore import PhotoError, __version__
from splicecore.base.printable import printable
from splicecore.batch.outputs import OutputError
from splicecore.batch.tasks import Method, Product, Task
from splicecore.cases.contents import Contents
from splicecore.cli import serve
from splicecore.cli.console import Expendable, UsageError, tell
from splicecore.messages import say
from splicecore.messages.language import LANGUAGES, VARIABLE


class Exit(IntEnum):
    DONE = 0
    FILE_ERRORS = 1
    USAGE = 2  # argparse's own
    STOPPED = 3
    INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    atexit.register(gc.freeze)  # A last collection among the libraries' objects is only a delay.
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    with redirect_stderr(Expendable(sys.stderr)):
        try:
            argv = _take_language(argv)
            args = _parser(with_training="train" in argv[:1]).parse_args(argv)
            return int(args.run(args))
        except UsageError as error:
            args.refuse(printable(str(error)))  # It exits.
            return Exit.USAGE
        except KeyboardInterrupt:
            tell(say("command-interrupted"))
            return Exit.INTERRUPTED


def _take_language(argv: Sequence[str]) -> list[str]:
    """The other arguments. It is read first and wherever it stands, since the help is in it."""
    parser = argparse.ArgumentParser(prog="splicecheck", add_help=False, allow_abbrev=False)
    parser.add_argument("--language", choices=LANGUAGES)
    options = list(takewhile(lambda argument: argument != "--", argv))
    args, others = parser.parse_known_args(options)
    if args.language:
        os.environ[VARIABLE] = args.language  # The workers and the app's server inherit it.
    return [*others, *argv[len(options) :]]


def _parser(with_training: bool) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="splicecheck", description=say("command-about"))
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--language", choices=LANGUAGES, help=say("command-language"))
    add("--host", default="127.0.0.1", help=say("command-host"))
    add("--port", type=_port, help=say("command-port"))
    add("--public-url", type=_address, metavar="URL", help=say("command-public-url"))
    add("--base-url-path", metavar="PATH", help=say("command-base-url-path"))
    parser.set_defaults(run=_serve, refuse=parser.error)
    commands = parser.add_subparsers(title=say("command-commands"), metavar="COMMAND")
    for name, add_arguments in ("analyze", _set_up_analyze), ("compare", _set_up_compare):
        command = commands.add_parser(
            name,
            help=say(f"command-{name}"),
            description=say(f"command-{name}-about"),
            epilog=say(f"command-{name}-exit-codes"),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        add_arguments(command)
        command.add_argument("--appendix", action="store_true", help=say("command-appendix"))
        command.set_defaults(refuse=command.error)
    training = commands.add_parser("train", help=say("command-train"))
    training.set_defaults(run=lambda _: parser.error(say("command-options-before-train")))
    if with_training:
        from splicecore.cli import train

        train.add_arguments(training)
        training.set_defaults(run=train.run)
    return parser


def _set_up_analyze(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=say("command-analyze-paths"))
    add("--method", choices=get_args(Method), help=say("command-analyze-method"))
    add("--box", type=_box, metavar="L,T,W,H", help=say("command-analyze-box"))
    add("--json", action="store_true", help=say("command-analyze-json"))
    add("--csv", type=Path, metavar="FILE", help=say("command-analyze-csv"))
    add("--maps", type=Path, metavar="DIR", help=say("command-analyze-maps"))
    add("--reports", type=Path, metavar="DIR", help=say("command-analyze-reports"))
    add("--location", action="store_true", help=say("command-analyze-location"))
    add("--thumbnails", action="store_true", help=say("command-analyze-thumbnails"))
    add("--jobs", type=_count, metavar="N", help=say("command-analyze-jobs"))
    parser.set_defaults(run=_analyze)


def _set_up_compare(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("photo", type=Path, metavar="A", help=say("command-compare-photo"))
    add("other", type=Path, metavar="B", help=say("command-compare-other"))
    add("--json", action="store_true", help=say("command-compare-json"))
    add("--report", type=Path, metavar="FILE", help=say("command-compare-report"))
    parser.set_defaults(run=_compare)


def _compare(args: argparse.Namespace) -> int:
    from splicecore.cli.compare import run_comparison

    try:
        run_comparison(args.photo, args.other, args.json, args.report, args.appendix)
    except (PhotoError, OutputError) as error:
        tell(f"splicecheck: {error}")
        return Exit.FILE_ERRORS if isinstance(error, PhotoError) else Exit.STOPPED
    return Exit.DONE


def _serve(args: argparse.Namespace) -> int:
    public = args.public_url
    if not public and (url := os.environ.get(serve.PUBLIC_URL)):
        try:
            public = _address(url)
        except argparse.ArgumentTypeError as error:
            raise UsageError(f"{serve.PUBLIC_URL}: {error}") from None
    return serve.serve(args.host, args.port, args.base_url_path, public)


def _analyze(args: argparse.Namespace) -> int:
    from splicecore.cli.analyze import run_batch
    from splicecore.cli.workers import WorkerLostError

    method: Method = args.method or ("box" if args.box else "check")
    if (method == "box") != bool(args.box):
        args.refuse(say("command-box-and-method"))
    folders: dict[Product, Path] = {"report": args.reports, "map": args.maps, "mask": args.maps}
    destinations = {product: folder for product, folder in folders.items() if folder}
    contents = Contents(args.location, args.thumbnails, appendix=args.appendix)
    task = Task(method, args.box, frozenset(destinations), contents)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # ends the workers too
    try:
        errors = run_batch(args.paths, task, destinations, args.csv, args.json, args.jobs)
    except (OutputError, WorkerLostError) as error:
        tell(say("command-stopped", cause=str(error)))
        return Exit.STOPPED
    finally:
        signal.signal(signal.SIGTERM, previous)
    return Exit.FILE_ERRORS if errors else Exit.DONE


def _address(text: str) -> serve.PublicAddress:
    try:
        return serve.PublicAddress.parse(text)
    except ValueError:
        raise argparse.ArgumentTypeError(say("command-not-a-url", text=printable(text))) from None


def _box(text: str) -> tuple[int, int, int, int]:
    try:
        left, top, width, height = map(int, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(say("command-not-a-box", text=printable(text))) from None
    if width <= 0 or height <= 0:
        raise argparse.ArgumentTypeError(say("command-empty-box"))
    return left, top, width, height


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(say("command-not-a-count", text=printable(text)))
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(say("command-not-a-port", text=printable(text)))
    return int(text)
