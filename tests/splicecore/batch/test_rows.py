import csv
import io
import json

import pytest

from splicecore.batch.rows import Row, RowRegion, csv_table, json_line


def read_back(*rows):
    return list(csv.DictReader(io.StringIO(csv_table(rows).decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "name", ["=1+1.jpg", "+1.jpg", "-1.jpg", "@a.jpg", " =1.jpg", "\uff1d1.jpg"]
)
def test_no_cell_starts_a_formula(name):
    [cells] = read_back(Row(name, error=name))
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


def test_rank_puts_the_most_suspect_first():
    rows = [
        Row("x", "inconsistent", 0.1, declared="composite"),
        Row("y", "cannot_assess", declared="generated"),
        Row("a", "inconsistent", 3),
        Row("b", "inconsistent", 1),
        Row("c", "nothing_found", -0.5),
        Row("d", "nothing_found", -2),
        Row("e", "cannot_assess"),
        Row("f", error="empty"),
    ]
    assert sorted(rows[3:] + rows[2::-1], key=lambda row: row.rank) == rows
