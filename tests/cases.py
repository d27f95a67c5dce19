"""Cases that a test lays down itself, to try what is said and drawn of them."""

from dataclasses import replace

import numpy as np

from splicecore import Photo
from splicecore.cases import examining
from splicecore.cases.additions import Additions
from splicecore.cases.contents import Contents
from splicecore.detectors.contract import Subject
from splicecore.provenance.origin import origin_of
from splicecore.rendering.report import render_report

GREY = Photo.from_pixels(np.full((240, 320, 3), 90, np.uint8))


def case_with(finding, statement=None, comparison=None, photo=GREY):
    origin = origin_of(photo)
    origin = replace(origin, statement=statement or origin.statement)
    return examining.weighed(Subject(photo, origin, finding, comparison))


def text(*messages):
    return " ".join(map(str, messages))


def report_of(case, photo, name="a.jpg", box=None, **options):
    """The options are fields of `Contents` and of `Additions`."""
    contents = {key: options.pop(key) for key in vars(Contents()) if key in options}
    additions = Additions(name, **options)
    return render_report(photo, case, additions, Contents(**contents), box).decode()
