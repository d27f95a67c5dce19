"""Dropped files are taken as they were meant, and one that replaces the photo can be undone."""

import pytest
from playwright.sync_api import expect

from benchmarks.driving import go_to, settle, unfold
from splicecore.imaging.encoding import encode
from tests.browser.gestures import drop_at, drop_on_heading
from tests.synthetic import camera_photo


@pytest.fixture
def files(tmp_path):
    paths = {name: tmp_path / f"{name}.png" for name in "abcde"}
    for seed, path in enumerate(paths.values()):
        path.write_bytes(encode(camera_photo(seed, (256, 320)), "PNG"))
    return paths


def expect_pair(page, first, second):
    expect(page.get_by_text(f"{first}.png · 320×256 px")).to_be_visible()
    expect(page.get_by_text(f"other copy: {second}.png")).to_be_visible()
    settle(page)


def test_a_pair_and_references_are_taken_as_such_and_come_back_with_the_undo(page, files):
    page.goto("Two_copies")
    settle(page)
    drop_at(page.get_by_test_id("stFileUploaderDropzone"), files["a"], files["b"])
    expect_pair(page, "a", "b")
    drop_on_heading(page, files["c"], files["a"])
    expect_pair(page, "a", "c")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)

    go_to(page, "Box")
    unfold(page, "Type the box's coordinates")
    page.get_by_role("button", name="Use this box").click()
    box = page.get_by_text("160×128 px, 0 from the left")
    expect(box).to_be_visible()
    settle(page)
    fold, remove = page.locator(".st-key-references"), page.get_by_role("button", name="Remove")
    drop_at(fold, files["b"], offset=(40, -20))  # which is still folded
    expect(remove).to_have_count(1)
    settle(page)
    drop_at(fold.get_by_test_id("stFileUploaderDropzone"), files["c"], files["d"], offset=(-30, 9))
    expect(remove).to_have_count(3)
    expect(box).to_be_visible()
    settle(page)

    drop_on_heading(page, files["e"])
    expect(page.get_by_text("This took the place of “a.png”.")).to_be_in_viewport()
    expect(page.get_by_text("No box yet")).to_be_visible()
    page.reload()
    settle(page)
    page.get_by_role("button", name="Undo").dblclick()
    expect(box).to_be_visible()
    settle(page)
    unfold(page, "Learn from other photos of the same camera")
    expect(remove).to_have_count(3)
    go_to(page, "Two copies")
    expect_pair(page, "a", "c")
