"""`splicecheck train`: tests the method on a user's own photos, and fits a model on them."""

import argparse
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from splicecore.base.printable import printable
from splicecore.batch.labelled_photos import Dataset, read_dataset
from splicecore.batch.outputs import OutputError, is_plot, make_folder, may_replace, write_whole
from splicecore.cli.console import print_result, tell
from splicecore.gkswf import protocol
from splicecore.gkswf.descriptor import BLOCKS, KS, READINGS, Descriptor
from splicecore.gkswf.fitting import fit_model
from splicecore.gkswf.model import Leak
from splicecore.gkswf.storage import ModelError, dump_model, load_model
from splicecore.messages import Message, say
from splicecore.rendering.classifier_figures import roc_figure

FEWEST_PER_CLASS = 10
FORMAT_ALONE = Message("train-format-alone")
TABLE_ALONE = Message("train-table-alone")

_SEED = 0
_FOLDS = 5
_LEAK_AUC = 0.7


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = say("train-help")
    default, add = Descriptor(), parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help=say("train-help-folder"))
    add("--out", type=Path, required=True, metavar="MODEL", help=say("train-help-out"))
    add("--sweep", action="store_true", help=say("train-help-sweep"))
    add("--extended", action="store_true", help=say("train-help-extended"))
    for name, choices in ("block", BLOCKS), ("k", KS), ("reading", READINGS):
        usual = getattr(default, name)
        words = say(f"train-help-{name}", default=usual)
        add(f"--{name}", type=type(usual), choices=choices, default=usual, help=words)


def run(args: argparse.Namespace) -> int:
    descriptor = Descriptor(args.reading, args.k, args.block, args.extended)
    try:
        _train(args.folder, args.out, descriptor, args.sweep)
    except (ModelError, OutputError) as error:
        tell(f"splicecheck: {printable(str(error))}")
        return 2 if isinstance(error, ModelError) else 3
    return 0


def _train(folder: Path, out: Path, descriptor: Descriptor, sweep: bool) -> None:
    _check_destination(out)
    plot = out.with_name(f"{out.stem}.roc.html")
    if not may_replace(plot, is_plot):
        raise ModelError(Message("train-plot-not-replaced", path=str(plot)))
    tested = in_every_block(descriptor) if sweep else [descriptor]
    dataset = read_dataset(folder, tested)
    for path, reason in dataset.skipped.items():
        tell(printable(say("train-skipped", path=str(path), reason=reason)))
    spliced = dataset.spliced
    counts = {"untouched": int((~spliced).sum()), "spliced": int(spliced.sum())}
    if min(counts.values()) < FEWEST_PER_CLASS:
        raise ModelError(Message("train-too-few", fewest=FEWEST_PER_CLASS, **counts))
    make_folder(out.parent)
    print_result(say("train-counts", skipped=len(dataset.skipped), **counts))

    results = compare_methods(dataset, tested)
    _print_results(results)
    leak: Leak = "found" if results[TABLE_ALONE].roc.auc > _LEAK_AUC else "none"
    if leak == "found":
        print_result(f"{say('train-leak')}\n")
    folds = protocol.deal(spliced, _FOLDS, _SEED)
    smallest = min(sample.pixels for sample in dataset.samples)
    model = fit_model(descriptor, dataset.features(descriptor), spliced, folds, smallest, leak)
    write_whole(out, dump_model(model))
    figure = roc_figure({name: scores.roc for name, scores in results.items()})
    write_whole(plot, figure.to_html(config={"displayModeBar": False}).encode())
    print_result(printable(say("train-wrote", model=str(out), plot=str(plot))))


def _check_destination(out: Path) -> None:
    """Only an earlier model is replaced, so that a slip of the hand costs no photo."""
    try:
        if out.exists():
            load_model(out.read_bytes() if out.is_file() else b"")
    except OSError as error:
        raise OutputError(out, error) from error
    except ModelError as error:
        raise ModelError(Message("train-not-replaced", path=str(out))) from error


def in_every_block(descriptor: Descriptor) -> list[Descriptor]:
    return [replace(descriptor, block=block) for block in BLOCKS]


def compare_methods(
    dataset: Dataset, descriptors: list[Descriptor]
) -> dict[Message, protocol.Scores]:
    """The paper's test of each descriptor, and of two guesses that look at no pixel."""
    spliced = dataset.spliced
    scorers = {
        Message("train-descriptor", block=descriptor.block): protocol.svm_scorer(
            dataset.features(descriptor), spliced, _SEED
        )
        for descriptor in descriptors
    }
    codings = [(sample.format, sample.jpeg_table) for sample in dataset.samples]
    scorers[FORMAT_ALONE] = protocol.lookup_scorer([format for format, _ in codings], spliced)
    scorers[TABLE_ALONE] = protocol.lookup_scorer(codings, spliced)
    return {
        name: protocol.run_protocol(scorer, spliced, _SEED)
        for name, scorer in tqdm(scorers.items(), say("train-testing"), unit="", disable=None)
    }


def _print_results(results: dict[Message, protocol.Scores]) -> None:
    heads = map(say, ("train-splits", "train-tpr", "train-tnr", "train-accuracy", "train-auc"))
    print_result("\n{:34}{:>7}{:>8}{:>10}{:>7}".format(*heads))
    for name, one in results.items():
        rates = f"{one.tpr:7.1%}{one.tnr:8.1%}{one.accuracy:10.1%}"
        print_result(f"{name!s:34}{rates}{one.roc.auc:7.3f}")
    print_result()
