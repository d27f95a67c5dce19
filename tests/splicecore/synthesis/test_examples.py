"""Each example turns out as its lesson says, by a margin that no processor's rounding upsets."""

from typing import get_args

import pytest

import splicecore
from benchmarks.scoring import f1
from splicecore.base.paths import EXAMPLES
from splicecore.provenance.origin import read_origin
from splicecore.synthesis.examples import ExampleKind, example_of, load_examples, load_stock
from training.examples import RECIPES

MARGIN = 1.0


def checked(kind):
    return splicecore.check(splicecore.load_photo(example_of(kind).path))


def test_the_pasted_person_is_outlined():
    example, finding = example_of("found"), checked("found")
    assert [region.kind for region in finding.regions] == ["pasted"]
    assert finding.score > MARGIN
    assert f1(finding.map.mask(), example.true_mask()) > 0.8
    small_edits = splicecore.localize(splicecore.load_photo(example.path), "gu", finding=finding)
    assert f1(small_edits.mask(), example.true_mask()) > 0.6


def test_the_clone_and_its_source_are_outlined_as_twins():
    finding = checked("cloned")
    assert [len(group) for group in finding.twins] == [len(finding.regions)] == [2]
    assert finding.score > MARGIN
    assert finding.map.mask()[example_of("cloned").true_mask()].mean() > 0.7


@pytest.mark.parametrize("kind", ["screenshot", "quiet"])
def test_nothing_is_found_in_the_untouched_ones(kind):
    finding = checked(kind)
    assert finding.verdict == "nothing_found"
    assert finding.score < -MARGIN
    assert finding.is_cropped == (kind == "screenshot")


@pytest.mark.xfail(
    strict=True,
    raises=AssertionError,
    reason="The networks miss erasures and thin pieces. Once one is found, rewrite its lesson.",
)
@pytest.mark.parametrize("kind", ["two_copies", "ai_label", "missed"])
def test_the_edit_is_found_in_the_hard_ones(kind):
    finding = checked(kind)
    assert finding.verdict == "inconsistent"
    assert finding.map.mask()[example_of(kind).true_mask()].any()


def test_the_redrawn_one_is_found_by_its_pixels():
    case = splicecore.examine(example_of("redrawn").path)
    assert (case.answer, case.evidence[0].kind) == ("signs_of_ai", "generated")


def test_the_earlier_copy_shows_what_was_erased():
    example = example_of("two_copies")
    difference = splicecore.compare(*map(splicecore.load_photo, (example.path, example.other_path)))
    assert (difference.verdict, len(difference.regions)) == ("changed", 1)
    assert f1(difference.map.mask(), example.true_mask()) > 0.8


@pytest.mark.parametrize("example", load_examples(), ids=lambda example: example.key)
def test_only_the_labelled_example_declares_an_edit(example):
    declared = read_origin(example.path.read_bytes()).declared
    assert declared == ("ai_edited" if example.kind == "ai_label" else None)


def test_the_index_has_every_kind_once_as_the_recipes_give_it():
    assert [example.kind for example in load_examples()] == list(get_args(ExampleKind))
    assert [*load_examples(), *load_stock()] == [recipe.photo for recipe in RECIPES]


def test_every_photo_is_small_and_credited():
    credits = (EXAMPLES / "README.md").read_text("utf-8")
    for path in EXAMPLES.rglob("*.jpg"):
        assert f"`{path.relative_to(EXAMPLES).as_posix()}`" in credits
        assert path.stat().st_size < 500_000
