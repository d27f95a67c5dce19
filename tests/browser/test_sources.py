"""A video and documents, from the upload to one of their pictures."""

from playwright.sync_api import expect

from benchmarks.driving import download, go_to, send_photo, settle, unfold
from tests.documents import jpeg, logo, pdf, word
from tests.files import saved
from tests.synthetic import spliced_photo
from tests.videos import three_shots, video


def shows(page, name):
    expect(page.locator(".st-key-photo_bar")).to_contain_text(name)
    settle(page)


def arrive(page, name, data):
    page.goto("")
    settle(page)
    send_photo(page, name, data)
    shows(page, f"{name}, ")
    return page.get_by_role("group", name="The pictures in this file").get_by_role("button")


def test_a_video_is_scrubbed_saved_and_listed_and_nothing_is_written(new_page, watched):
    page = new_page(watched.url)
    shots = arrive(page, "clip.mp4", video(three_shots()))
    expect(shots).to_have_count(3)
    expect(page.get_by_text("This is a video frame.")).to_be_visible()
    shots.nth(2).click()
    shows(page, "frame at 0:02.")
    expect(shots.nth(2)).to_have_attribute("aria-current", "true")
    page.get_by_role("slider", name="Time in the video").fill("1.52")
    shows(page, "frame at 0:01.500")
    page.get_by_role("button", name="One frame on").dblclick()
    shows(page, "frame at 0:01.700")
    page.reload()
    shows(page, "frame at 0:01.700")

    unfold(page, "Conclude and sign")
    page.get_by_role("button", name="Save the case").first.click()
    expect(page.get_by_text("holds the whole video")).to_be_visible()
    case = download(page, "Download the case")
    other = new_page(watched.url)
    other.goto("")
    settle(other)
    send_photo(other, "a.splicecase", case)
    shows(other, "clip.mp4, frame at 0:01.700")

    other.get_by_role("button", name="Check them all").click()
    rows = other.get_by_role("button", name="clip.mp4, frame at")
    expect(rows).to_have_count(3)
    settle(other)
    other.get_by_role("button", name="clip.mp4, frame at 0:01.").click()
    shows(other, "frame at 0:01.")
    assert not [path for path in watched.noted("wrote") if "__pycache__" not in path]
    assert not watched.noted("connected")


def test_the_photos_of_documents_open_on_a_phone(phone):
    photos = arrive(phone, "a.pdf", pdf([jpeg(0), logo("JPEG")], [jpeg(1)], [jpeg(2)]))
    expect(photos).to_have_text(["page 1", "page 2", "page 3"])
    expect(phone.get_by_text("passed over: 1.")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390

    send_photo(phone, "b.docx", word(jpeg(0), saved(spliced_photo(), "PNG")))
    shows(phone, "b.docx, picture 1")
    photos.nth(1).tap()
    expect(phone.get_by_role("heading", name="Signs of editing")).to_be_visible()


def test_the_other_copy_stays_from_one_picture_to_the_next(page):
    photos = arrive(page, "a.pdf", pdf([jpeg(0)], [jpeg(1)]))
    go_to(page, "Two copies")
    copy = {"name": "found.jpg", "mimeType": "image/jpeg", "buffer": jpeg(1)}
    page.locator("[class*=st-key-second_copy_] input[type=file]").set_input_files(copy)
    expect(page.get_by_text("found.jpg").first).to_be_visible()
    settle(page)
    photos.nth(1).click()
    shows(page, "a.pdf, page 2")
    expect(page.get_by_text("found.jpg").first).to_be_visible()
