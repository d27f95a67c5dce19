import csv
import io
import json

import pytest

from splicecore.batch.rows import Row, RowRegion, csv_header, csv_line, json_line
from splicecore.batch.urgency import rank_of
from splicecore.messages import Message


def csv_table(rows):
    return csv_header() + b"".join(map(csv_line, rows))


def read_back(*rows):
    return list(csv.DictReader(io.StringIO(csv_table(rows).decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "name", ["=1+1.jpg", "+1.jpg", "-1.jpg", "@a.jpg", " =1.jpg", "\uff1d1.jpg"]
)
def test_no_cell_starts_a_formula(name):
    [cells] = read_back(Row(name, error=Message("triage-refused", cause=name)))
    assert cells["file"] == cells["error"] == f"'{name}"


@pytest.mark.parametrize(
    "name", ["<img src=x>.jpg", "![a](b).jpg", "фото 写真.jpg", 'a,"b";=c.jpg']
)
def test_other_names_stay_as_they_are(name):
    assert read_back(Row(name))[0]["file"] == name


def test_control_codes_and_undecodable_bytes_are_spelled_out():
    row = Row("\t=a\n\udcff.jpg")
    assert read_back(row)[0]["file"] == "\\t=a\\n\\udcff.jpg"
    assert json.loads(json_line(row))["file"] == row.file


def test_negative_score_stays_a_number_and_regions_are_boxes():
    row = Row("a.jpg", "nothing_found", -1.5, regions=(RowRegion(1, 8, 16, 24, 32, 0.1, 2, ()),))
    assert b",-1.5," in csv_table([row])
    assert read_back(row)[0]["regions"] == "[8,16,24,32]"
    assert json.loads(json_line(row))["regions"][0]["top"] == 16


def test_the_most_pressing_file_ranks_first():
    ranks = [
        rank_of(Row("a", answer="signs_of_ai"), float("inf")),
        rank_of(Row("b", answer="signs_of_ai"), 1),
        rank_of(Row("c", answer="signs_of_editing"), 3),
        rank_of(Row("d", answer="signs_of_editing"), 1, copies_differ=True),
        rank_of(Row("e", answer="cannot_assess", credentials="broken")),
        rank_of(Row("f", answer="nothing_found"), -5, copies_differ=True),
        rank_of(Row("g", answer="cannot_tell"), -0.5),
        rank_of(Row("h", answer="nothing_found"), -2),
        rank_of(Row("i", answer="cannot_assess")),
        rank_of(Row("j", error=Message("triage-waiting"))),
    ]
    assert sorted(set(ranks)) == ranks
