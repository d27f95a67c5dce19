"""axe-core finds no serious or critical fault on any page, or in the report."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle
from splicecore.imaging.encoding import encode
from tests.copies import reposted
from tests.files import noise
from tests.synthetic import camera_photo, spliced_photo


def faults_on(page):
    return [
        (rule["id"], node["html"], node["failureSummary"])
        for rule in Axe().run(page).response["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def open_folds(page):
    folded = page.locator("details:not([open]) > summary:visible")
    while folded.count():
        folded.first.press("Enter")
        settle(page)


def as_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_a_fault_is_found_inside_a_component_too(browser):
    page = browser.new_page()
    page.set_content(
        """<html lang="en"><title>a</title><div></div><script>document.querySelector("div")
            .attachShadow({ mode: "open" }).innerHTML = "<button></button>"</script>"""
    )
    assert [rule for rule, *_ in faults_on(page)] == ["button-name"]


def test_no_page_has_a_serious_fault(page):
    faults = {}

    def look(name):
        settle(page)
        open_folds(page)
        faults[name] = faults_on(page)

    photo = encode(spliced_photo(), "PNG")
    page.goto("")
    look("No photo")
    open_photo(page, "a.png", photo)
    look("Check a photo")
    report = download(page, "Download the report").decode()

    go_to(page, "Two copies")
    other = as_file("b.jpg", reposted(camera_photo()))
    page.locator("[class*=st-key-second_copy_] input[type=file]").set_input_files(other)
    expect(page.get_by_role("slider", name="Wipe position")).to_be_visible()
    look("Two copies")

    go_to(page, "Box")
    look("No box")
    for name, value in {"Left": 360, "Top": 120, "Width": 192, "Height": 176}.items():
        page.get_by_label(name, exact=True).fill(str(value))
    page.get_by_role("button", name="Use this box").click()
    expect(page.locator(".st-key-box_picture")).to_be_visible()
    look("Box")

    for name in "Compare", "Classifier", "Workshop":
        go_to(page, name)
        look(name)
    page.get_by_role("button", name="Edited", exact=True).click()
    look("A guess")
    page.get_by_role("tab", name="Make a splice").click()
    look("A splice")

    go_to(page, "Triage")
    files = {"a.png": photo, "small.png": encode(noise((20, 24, 3)), "PNG"), "empty.png": b""}
    page.locator("input[type=file]").set_input_files([as_file(*each) for each in files.items()])
    expect(page.get_by_role("row").filter(has_text="Signs of editing")).to_be_visible()
    look("Triage")

    sheet = page.context.new_page()
    sheet.set_content(report)
    sheet.locator("details").evaluate_all("(all) => all.forEach((it) => { it.open = true })")
    faults["Report"] = faults_on(sheet)
    assert {name: found for name, found in faults.items() if found} == {}
