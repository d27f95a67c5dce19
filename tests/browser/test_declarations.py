"""What a file declares, as a journalist sees it. The fixtures fail on any request that leaves."""

from playwright.sync_api import expect

from benchmarks.driving import download, open_photo, unfold
from tests.files import saved, xmp
from tests.signing import RGB, created, edited, mock_server, signed
from tests.synthetic import camera_photo


def test_an_ai_declaration_is_seen_above_the_verdict_without_opening_a_fold(phone):
    with mock_server() as (url, requests):
        prompt = f"![a]({url}/a) <img src={url}/b>"
        settings = f"{prompt}\nSteps: 20, Sampler: Euler, Seed: 1"
        link = xmp(f'dcterms:provenance="{url}/manifest.c2pa"')
        phone.goto("")
        open_photo(phone, "a.jpg", saved(camera_photo(), "JPEG", comment=settings, xmp=link))
        expect(phone.get_by_role("heading", level=2)).to_have_text("Signs of AI")
        for text in "This file says that it was made by AI.", "Anyone could have written":
            expect(phone.get_by_text(text)).to_be_in_viewport()
        assert phone.locator("details[open]").count() == 0
        unfold(phone, "The answer in full, and how far to trust it")
        expect(phone.get_by_text("which were not fetched")).to_be_visible()
        unfold(phone, "File facts")
        expect(phone.get_by_text(prompt).first).to_be_visible()
        assert phone.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth") <= 390
        assert requests == []

    open_photo(phone, "plain.png", saved(RGB, "PNG"))
    expect(phone.get_by_role("heading", level=2)).to_have_text("Cannot assess")
    unfold(phone, "The answer in full, and how far to trust it")
    expect(phone.get_by_text("No AI label was found")).to_be_visible()


def test_the_history_has_its_thumbnails_and_the_report_only_on_request(page):
    parent, part = signed(created("digitalCapture")), signed(created("trainedAlgorithmicMedia"))
    page.goto("")
    open_photo(page, "edited.jpg", edited(parent=parent, placed=part))
    expect(page.get_by_role("heading", level=2)).to_have_text("Signs of AI")
    expect(page.get_by_text("The label is signed")).to_be_visible()
    unfold(page, "File facts")
    expect(page.get_by_role("cell", name="Created (generative AI)")).to_be_visible()
    thumbnails = page.get_by_role("img", name="The thumbnail of number")
    assert thumbnails.evaluate_all("(all) => all.map((it) => it.naturalWidth > 0)") == [True] * 3

    unfold(page, "Report for your editor")
    assert download(page, "Download the report").count(b"<img") == 1
    page.get_by_text("Include the thumbnails in the file").click()
    assert download(page, "Download the report").count(b"<img") == 4
