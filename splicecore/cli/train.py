"""`splicecheck train`: tests the method on a user's own photos, and fits a model on them."""

import argparse
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from splicecore.base.printable import printable
from splicecore.batch.labelled_photos import Dataset, read_dataset
from splicecore.batch.outputs import OutputError, make_folder, write_whole
from splicecore.cli.console import print_result, tell
from splicecore.gkswf import protocol
from splicecore.gkswf.descriptor import BLOCKS, KS, READINGS, Descriptor
from splicecore.gkswf.fitting import fit_model
from splicecore.gkswf.storage import ModelError, dump_model, load_model
from splicecore.rendering.classifier_figures import roc_figure

FEWEST_PER_CLASS = 10
FORMAT_ALONE = "File format alone"
TABLE_ALONE = "File format and JPEG table alone"

_SEED = 0
_FOLDS = 5
_LEAK_AUC = 0.7


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Runs the GKSWF paper's test on a folder of photos, then fits a model on all of them, "
        "which the app's Classifier page can load. Exit codes: 0 done, 2 nothing to train on "
        "or wrong usage, 3 an output could not be written."
    )
    default, add = Descriptor(), parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="with authentic/ and spliced/, or Au/ and Tp/")
    add("--out", type=Path, required=True, metavar="MODEL", help="the model file to write (.npz)")
    add("--sweep", action="store_true", help="also test blocks of every size")
    usual = "default: %(default)s"
    add("--block", type=int, choices=BLOCKS, default=default.block, help=f"in pixels; {usual}")
    add("--k", type=int, choices=KS, default=default.k, help=f"the k-symbol; {usual}")
    add("--reading", choices=READINGS, default=default.reading, help=usual)


def run(args: argparse.Namespace) -> int:
    try:
        _train(args.folder, args.out, Descriptor(args.reading, args.k, args.block), args.sweep)
    except (ModelError, OutputError) as error:
        tell(f"splicecheck: {printable(str(error))}")
        return 2 if isinstance(error, ModelError) else 3
    return 0


def _train(folder: Path, out: Path, descriptor: Descriptor, sweep: bool) -> None:
    _check_destination(out)
    tested = in_every_block(descriptor) if sweep else [descriptor]
    dataset = read_dataset(folder, tested)
    for path, reason in dataset.skipped.items():
        tell(printable(f"Skipped {path}: {reason}"))
    spliced = dataset.spliced
    counts = f"{(~spliced).sum()} untouched and {spliced.sum()} spliced photos"
    if min(spliced.sum(), (~spliced).sum()) < FEWEST_PER_CLASS:
        raise ModelError(f"Found {counts}. Training needs at least {FEWEST_PER_CLASS} of each.")
    make_folder(out.parent)
    print_result(f"{counts}, {len(dataset.skipped)} skipped.")

    results = compare_methods(dataset, tested)
    _print_results(results)
    folds = protocol.deal(spliced, _FOLDS, _SEED)
    smallest = min(sample.pixels for sample in dataset.samples)
    model = fit_model(descriptor, dataset.features(descriptor), spliced, folds, smallest)
    write_whole(out, dump_model(model))
    plot = out.with_name(f"{out.stem}.roc.html")
    figure = roc_figure({name: scores.roc for name, scores in results.items()})
    write_whole(plot, figure.to_html(config={"displayModeBar": False}).encode())
    print_result(printable(f"Wrote the model to {out} and the ROC plot to {plot}."))


def _check_destination(out: Path) -> None:
    """Only an earlier model is replaced, so that a slip of the hand costs no photo."""
    try:
        if out.exists():
            load_model(out.read_bytes() if out.is_file() else b"")
    except OSError as error:
        raise OutputError(out, error) from error
    except ModelError as error:
        raise ModelError(
            f"{out} exists and is not a model that can be replaced. Give --out another file name."
        ) from error


def in_every_block(descriptor: Descriptor) -> list[Descriptor]:
    return [replace(descriptor, block=block) for block in BLOCKS]


def compare_methods(dataset: Dataset, descriptors: list[Descriptor]) -> dict[str, protocol.Scores]:
    """The paper's test of each descriptor, and of two guesses that look at no pixel."""
    spliced = dataset.spliced
    scorers = {
        f"GKSWF, {descriptor.block} px blocks": protocol.svm_scorer(
            dataset.features(descriptor), spliced, _SEED
        )
        for descriptor in descriptors
    }
    codings = [(sample.format, sample.jpeg_table) for sample in dataset.samples]
    scorers[FORMAT_ALONE] = protocol.lookup_scorer([format for format, _ in codings], spliced)
    scorers[TABLE_ALONE] = protocol.lookup_scorer(codings, spliced)
    return {
        name: protocol.run_protocol(scorer, spliced, _SEED)
        for name, scorer in tqdm(scorers.items(), "Testing", unit="method", disable=None)
    }


def _print_results(results: dict[str, protocol.Scores]) -> None:
    print_result(
        f"\n{'Mean of five 70/30 splits':34}{'TPR':>7}{'TNR':>8}{'Accuracy':>10}{'AUC':>7}"
    )
    for name, one in results.items():
        print_result(f"{name:34}{one.tpr:7.1%}{one.tnr:8.1%}{one.accuracy:10.1%}{one.roc.auc:7.3f}")
    if results[TABLE_ALONE].roc.auc > _LEAK_AUC:
        print_result(
            "\nIn this set, the way a file was saved gives its label away. The model may have "
            "learned\nthat and not splicing. Save both classes alike, and train again."
        )
    print_result()
