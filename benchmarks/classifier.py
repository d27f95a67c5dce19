"""Scores the bundled GKSWF classifier: python -m benchmarks.classifier DATA [--write]"""

import argparse
import hashlib
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from benchmarks.sets import PhotoSet, photo_sets
from benchmarks.tables import publish, share, table
from splicecore.base.paths import ROOT
from splicecore.batch.outputs import write_whole
from splicecore.gkswf import classify
from splicecore.gkswf.call import Label
from splicecore.gkswf.record import RESULTS, Record, dump_records
from splicecore.gkswf.storage import BUNDLED


def score(photos: PhotoSet) -> Record:
    results = [(classify(load()[0]), load in photos.spliced) for load in photos.cases]
    calls, truths = zip(*results, strict=True)
    labels, probabilities = [call.label for call in calls], [call.probability for call in calls]
    return Record.of(photos.name, labels, np.array(probabilities), np.array(truths))


def _row(record: Record) -> list[str]:
    def called(label: Label, *classes: dict[Label, int]) -> str:
        return share(
            [each == label for counts in classes for each in counts for _ in range(counts[each])]
        )

    return [
        record.name,
        f"{record.roc.auc:.2f}" if record.roc else "",
        called("spliced", record.untouched),
        called("spliced", record.spliced),
        called("too_close_to_call", record.untouched, record.spliced),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the bundled GKSWF classifier.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    records = Parallel(-1)(delayed(score)(photos) for photos in photo_sets(args.data))
    head = ["Set", "Image AUC", "Untouched called spliced", "Splices found", "Too close to call"]
    page = ROOT / "docs" / "classifier.md"
    publish({"calls": table(head, map(_row, records))}, page if args.write else None)
    if args.write:
        write_whole(
            RESULTS, dump_records(records, hashlib.sha256(BUNDLED.read_bytes()).hexdigest())
        )


if __name__ == "__main__":
    main()
