"""A participant's whole lesson, on a phone."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, settle


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    settle(page)


def right_edge(parts):
    return max(parts.evaluate_all("(all) => all.map((it) => it.getBoundingClientRect().right)"))


def test_a_participant_guesses_then_splices_and_loses_nothing(phone):
    phone.goto("Workshop")
    settle(phone)
    for label in "Edited", "Next photo":
        phone.get_by_role("button", name=label).press("Enter")
        settle(phone)
    expect(phone.get_by_role("heading", name="Photo 2 of 6")).to_be_focused()
    for turn, onwards in enumerate(["Next photo"] * 4 + ["See your score"], start=2):
        press(phone, "Edited")
        is_redrawn = turn == 4  # It has no outline and no maps.
        for part in ["Signs of AI"] if is_redrawn else ["The truth", "GU and GG."]:
            phone.get_by_text(part, exact=not is_redrawn).first.scroll_into_view_if_needed()
            expect(phone.get_by_role("button", name=onwards)).to_be_in_viewport(ratio=1)
        press(phone, onwards)
        expect(phone.get_by_role("heading", level=3).first).to_be_in_viewport()
    expect(phone.get_by_text("You got 4 of 6 right")).to_be_visible()
    assert right_edge(phone.locator(".st-key-score :is(p, button)")) <= 390
    press(phone, "A storm over the city")
    expect(phone.get_by_role("img", name="The true paste")).to_be_in_viewport(ratio=1)
    press(phone, "See your score")

    phone.get_by_role("tab", name="Make a splice").click()
    expect(phone.get_by_text("The main check says: Signs of editing")).to_be_visible()
    settle(phone)
    picture, mask = (
        np.asarray(Image.open(io.BytesIO(download(phone, label))))
        for label in ("Download your splice", "Download its true mask")
    )
    assert picture.shape[:2] == mask.shape
    assert 0.03 < (mask > 0).mean() < np.pi / 4 * 0.25 * 0.4
    quality, rows = phone.get_by_role("slider", name="JPEG quality"), phone.get_by_role("row")
    quality.press("End")
    expect(rows).to_have_count(3)
    settle(phone)
    assert 0 < rows.last.bounding_box()["y"] - quality.bounding_box()["y"] < 600
    assert right_edge(rows) <= 390

    go_to(phone, "Triage")
    go_to(phone, "Workshop")
    expect(rows).to_have_count(3)
    phone.reload()
    expect(phone.get_by_text("The main check says: Cannot assess")).to_be_visible()
    expect(rows).to_have_count(3)
    phone.get_by_role("tab", name="Guess first").click()
    expect(phone.get_by_text("You got 4 of 6 right")).to_be_visible()
