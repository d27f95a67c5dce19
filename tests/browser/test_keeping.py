"""Nothing is lost to a reload or a gap, and what has expired is said to have."""

from playwright.sync_api import expect

from benchmarks.driving import go_to, open_photo, settle, unfold
from splicecore.gkswf.storage import bundled_model, dump_model
from splicecore.imaging.encoding import encode
from tests.browser.relay import relay_to
from tests.synthetic import camera_photo

PHOTO = encode(camera_photo(5, (256, 320)), "PNG")
NAME = "mine.png · 320×256 px"
EXPIRED = "Your earlier work has expired"
ELSEWHERE = "Your work is open in another tab"

# Notes whether the page ever shows the examples, however briefly.
WATCH_FOR_LANDING = """new MutationObserver(() => {
    if (document.querySelector(".st-key-examples")) window.sawLanding = true;
}).observe(document, { subtree: true, childList: true })"""


def notes_field(page):
    settle(page)
    if not page.get_by_label("Your notes").is_visible():
        unfold(page, "Report for your editor")
    return page.get_by_label("Your notes")


def test_work_outlasts_a_reload_a_deep_link_and_a_gap(new_page, watched, server):
    with relay_to(watched.url) as relay:
        page, addresses = new_page(relay.url), []
        page.add_init_script(WATCH_FOR_LANDING)
        page.on("request", lambda sent: addresses.append(sent.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
        page.goto("")
        open_photo(page, "mine.png", PHOTO)
        assert page.evaluate("window.sawLanding")
        assert page.evaluate("JSON.parse(sessionStorage['splicecheck-work']).hasWork")

        notes_field(page).fill("From a reader.")  # and it keeps the focus
        page.reload()
        expect(page.get_by_text(NAME)).to_be_visible()
        expect(notes_field(page)).to_have_value("From a reader.")
        assert not page.evaluate("window.sawLanding")
        page.goto("Two_copies")
        expect(page.get_by_text(NAME)).to_be_visible()
        settle(page)

        relay.app_url = None
        watched.wait_until_it_holds(among=[PHOTO])
        relay.app_url = watched.url
        expect(page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()
        go_to(page, "Check a photo")
        expect(page.get_by_text(NAME)).to_be_visible()
        assert not page.evaluate("window.sawLanding")
        secret = page.evaluate("JSON.parse(sessionStorage['splicecheck-work']).secret")
        assert secret not in str([addresses, page.url, page.context.cookies()])

        expect(notes_field(page)).to_have_value("From a reader.")
        notes_field(page).fill("From a reader in Lviv.")
        relay.app_url = server.url  # which knows as little of this tab as a restarted one
        expect(page.get_by_text(EXPIRED)).to_be_visible()
        expect(page.get_by_test_id("stCode")).to_have_text("From a reader in Lviv.")
        open_photo(page, "mine.png", PHOTO)
        expect(notes_field(page)).to_have_value("From a reader in Lviv.")


def test_a_list_a_round_and_a_model_come_back_until_everything_is_erased(new_page, watched):
    def send(key, name, data):
        settle(page)
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.locator(f"[class*=st-key-{key}_] input[type=file]").set_input_files(file)

    page = new_page(watched.url)
    page.goto("Triage")
    send("triage_files", "mine.png", PHOTO)
    page.get_by_role("button", name="mine.png: ").click()
    expect(page.get_by_text(NAME)).to_be_visible()
    go_to(page, "Classifier")
    unfold(page, "Use a model of your own")
    send("model_file", "mine.npz", dump_model(bundled_model()))
    work = {
        "Classifier": page.get_by_text("your own model: mine.npz"),
        "Workshop": page.get_by_role("button", name="Next photo"),
        "Triage": page.get_by_role("button", name="mine.png: "),
    }
    expect(work["Classifier"]).to_be_visible()
    go_to(page, "Workshop")
    page.get_by_role("button", name="Untouched", exact=True).click()
    expect(work["Workshop"]).to_be_visible()

    for path, shown in work.items():
        page.goto(path)
        expect(shown).to_be_visible()
    page.get_by_role("button", name="Help").click()
    page.get_by_role("button", name="Erase everything").click()
    expect(page.get_by_text("work is erased")).to_be_visible()
    expect(work["Triage"]).to_have_count(0)
    watched.wait_until_it_holds(among=[PHOTO])
    page.goto("Workshop")
    expect(page.get_by_role("button", name="Untouched", exact=True)).to_be_visible()
    expect(page.get_by_text(EXPIRED)).to_have_count(0)


def test_each_tab_has_its_own_work_and_a_duplicate_can_take_it_over(new_page, watched):
    page = new_page(watched.url)
    page.goto("Two_copies")
    open_photo(page, "mine.png", PHOTO)

    second = page.context.new_page()
    second.goto("Two_copies")
    settle(second)
    for text in NAME, ELSEWHERE, EXPIRED:
        expect(second.get_by_text(text)).to_have_count(0)

    with (
        page.expect_popup() as opened
    ):  # It starts with a copy of the storage, as a duplicate does.
        page.evaluate("void open(location.href)")
    duplicate = opened.value
    expect(duplicate.get_by_text(ELSEWHERE)).to_be_visible()
    expect(page.get_by_text(NAME)).to_be_visible()
    duplicate.get_by_role("button", name="Move it here").click()
    expect(duplicate.get_by_text(NAME)).to_be_visible()
    expect(page.get_by_text(ELSEWHERE)).to_be_visible()
    expect(page.get_by_text(NAME)).to_have_count(0)

    duplicate.reload()
    duplicate.get_by_role("button", name="Close", exact=True).first.click()
    watched.wait_until_it_holds(among=[PHOTO])
    settle(duplicate)
    assert "mine.png" not in duplicate.evaluate("JSON.stringify(sessionStorage)")
