from dataclasses import replace

import numpy as np

from splicecore import Box, Finding
from splicecore.batch.one_file import analyze
from splicecore.batch.tasks import Task
from splicecore.imaging.encoding import encode
from splicecore.rendering import layout_wording
from splicecore.rendering.layout_figure import frames_of, with_frames
from splicecore.sources.source import Part
from tests.cases import text
from tests.synthetic import camera_photo

PLAIN = Finding("nothing_found", -1.0, None, "low", panels=(Box(0, 0, 800, 400),))
PAIR = replace(
    PLAIN,
    panels=(Box(0, 0, 600, 400), Box(680, 100, 100, 200)),
    panel_verdicts=("nothing_found", "cannot_assess"),
    is_cropped=True,
    overlays=(Box(100, 300, 300, 60),),
)


def test_a_plain_photo_gets_no_sentence_and_no_frame():
    assert not (layout_wording.summary(PLAIN) or layout_wording.places(PLAIN) or frames_of(PLAIN))


def test_what_the_answer_leaves_out_is_said():
    words = text(*layout_wording.summary(PAIR), *layout_wording.places(PAIR))
    assert "holds 2 photos" in words and "the answer leaves it out" in words
    assert "Photo B [680,100,100,200]: Too poor to assess." in words
    assert "Logo or lettering [100,300,300,60]." in words


def test_frames_are_drawn_to_the_previews_scale():
    halving = np.diag([0.5, 0.5, 1])
    drawn = with_frames(np.zeros((200, 400, 3), np.uint8), halving, frames_of(PAIR)).any(axis=2)
    assert drawn[100, 300] and drawn[100, 340] and drawn[170, 50]
    assert not drawn[100, 320] and not drawn[165, 100]


def test_the_row_and_the_report_of_a_meme_give_its_panel():
    data = encode(np.pad(camera_photo(), ((120, 0), (0, 0), (0, 0))), "PNG")
    result = analyze("meme.png", Part(data), Task(products=frozenset({"report"})))
    assert "Photo A [0,120,640,480]: No region is marked." in text(*result.row.notes)
    report = result.products["report"].decode()
    assert "This picture holds one photo" in report and "<td>0, 120</td>" in report
