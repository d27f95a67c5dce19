"""Does "Would a pasted part show?" tell the truth? python -m benchmarks.planting DATA

Patches are planted in a set's fakes, away from anything that the check marks. The share that it
finds is compared with how often it finds the set's own edits.
"""

import argparse
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

import splicecore
from benchmarks import copies
from benchmarks.sets import FROM_THE_WEB, Loader, photo_sets
from benchmarks.tables import publish, share, table
from splicecore.imaging.encoding import encode
from splicecore.imaging.orientation import stored_photo
from splicecore.messages import percent
from splicecore.synthesis.planting import SHARES, outlook, planting_test

_FAKES_PER_SET = 15


def trial(load: Loader) -> tuple[int, bool]:
    """How many patches are found in a fake, and whether the fake itself is."""
    photo = stored_photo(load()[0])
    finding = splicecore.check(photo)
    if finding.map is None:
        return 0, False
    data = b""
    if photo.jpeg:  # Only the file's tables are needed.
        tables = [photo.jpeg.luma_table.ravel().tolist()]
        subsampling = 2 * photo.jpeg.chroma_subsampled
        data = encode(photo.rgb[:16, :16], "JPEG", qtables=tables, subsampling=subsampling)
    return sum(one.found for one in planting_test(photo, data, finding)), bool(finding.regions)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the planting test against real fakes.")
    parser.add_argument("data", type=Path, help="a folder of sets")
    args = parser.parse_args()
    sets = [one for one in photo_sets(args.data) if one.name in (*FROM_THE_WEB, "Columbia")]
    sets += [one.copied("by chat", copies.by_chat) for one in sets if one.name != "Viral"]
    results = {
        one.name: Parallel(-1)(map(delayed(trial), one.spliced[::step][:_FAKES_PER_SET]))
        for one in sets
        for step in [max(len(one.spliced) // _FAKES_PER_SET, 1)]
    }
    by_set = (
        [name, percent(float(np.mean(patches)) / len(SHARES)), share(fakes)]
        for name, trials in results.items()
        for patches, fakes in [zip(*trials, strict=True)]
    )
    said: dict[str, list[bool]] = {}
    for patches, found in sorted(one for trials in results.values() for one in trials):
        said.setdefault(str(outlook(patches)), []).append(found)
    by_answer = ([sentence, share(found)] for sentence, found in said.items())
    tables = {
        "planting": table(["Fakes", "Patches found", "Their own edits found"], by_set),
        "outlooks": table(["The page says", "The photo's own edit was found"], by_answer),
    }
    publish(tables, None)


if __name__ == "__main__":
    main()
