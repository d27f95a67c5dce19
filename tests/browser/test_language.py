"""Under the pseudo-locale, the frame, the widgets and the methods' pages show no English."""

import hashlib

from playwright.sync_api import expect

from benchmarks.driving import PATIENCE_MS, open_photo, send_photo, settle, unfold
from benchmarks.servers import running_app
from splicecore.messages import PSEUDO, say, speaking
from splicecore.synthesis.examples import example_of, load_stock
from tests.browser.english import english_on
from tests.files import noise, saved
from tests.synthetic import spliced_photo

PASTED = saved(spliced_photo(), "PNG")


def test_english_is_found_wherever_it_shows_or_is_read_out(browser):
    page = browser.new_page()
    page.set_content(
        """<title>tab</title><style>p::after { content: "after" }</style>
        <p>ñóţĥíñĝ in a.png</p><p>a.png</p><p hidden>hidden</p><img alt="alt">
        <details><summary>fold</summary><b>folded</b></details><div></div>
        <script>document.querySelector("div").attachShadow({ mode: "open" }).innerHTML =
            '<button aria-label="name">shadow</button>'</script>"""
    )
    expected = ['"after"', "alt", "fold", "name", "shadow", "tab", "ñóţĥíñĝ in a.png"]
    assert english_on(page, "a.png") == expected


def test_the_frame_and_the_widgets_speak_the_catalogues_language(new_page):
    def press(key):
        with speaking(PSEUDO):
            page.get_by_text(say(key), exact=True).first.click()
        settle(page)

    with running_app(SPLICECHECK_LANGUAGE=PSEUDO) as app:
        page = new_page(app.url)
        page.goto("")
        settle(page)
        assert english_on(page) == []
        for menu in "app-methods", "app-help":
            press(menu)
            assert english_on(page) == []
            page.keyboard.press("Escape")
        send_photo(page, "1", saved(noise((40, 60, 3)), "PNG"))
        expect(page.get_by_text("1 · 60×40")).to_be_visible()
        settle(page)
        press("home-section-search")
        press("home-section-report")
        page.locator("textarea").last.fill("1")
        assert english_on(page, "Google", "Bing", "TinEye", "Yandex") == []
        page.locator("textarea").last.blur()
        send_photo(page, "2", saved(noise((30, 50, 3)), "PNG"))
        expect(page.get_by_text("2 · 50×30")).to_be_visible()
        settle(page)
        page.locator(".st-key-photo_messages summary").click()
        send_photo(page, "3", b"")
        expect(page.locator(".refusal")).to_be_visible()
        settle(page)
        assert english_on(page) == []


def test_the_methods_and_the_exercises_speak_it_too(new_page):
    credits = " ".join(photo.credit for photo in (example_of("found"), *load_stock()))

    def english_once(key):
        expect(page.get_by_text(say(key)).first).to_be_visible(timeout=PATIENCE_MS)
        settle(page)
        names = "GU", "GG", "Cb", "Cr", "IMD2020", "CASIA v1", "Columbia"
        return [text for text in english_on(page, *names) if text not in credits]

    with running_app(SPLICECHECK_LANGUAGE=PSEUDO) as app, speaking(PSEUDO):
        page = new_page(app.url)
        page.goto("Compare")
        settle(page)
        send_photo(page, "1", saved(spliced_photo(), "PNG"))
        assert english_once("blind-opacity") == []
        page.get_by_role("button", name=say("blind-box")).first.click()
        assert english_once("box-colours") == []
        page.goto("Classifier")
        unfold(page, say("classifier-details"))
        assert english_once("classifier-download") == []
        page.goto("Workshop")
        page.get_by_role("button", name=say("workshop-edited")).click()
        assert english_once("workshop-models") == []
        page.get_by_role("tab").last.click()
        assert english_once("workshop-download-mask") == []


def test_every_fold_of_the_first_page_and_a_triage_list_show_no_english(new_page):
    names = (
        "Google",
        "Bing",
        "TinEye",
        "Yandex",
        "PNG",
        "SHA-256",
        hashlib.sha256(PASTED).hexdigest(),
    )
    with running_app(SPLICECHECK_LANGUAGE=PSEUDO) as app:
        page = new_page(app.url)
        page.goto("Triage")
        settle(page)
        files = {"name": "1", "mimeType": "image/png", "buffer": PASTED}
        page.locator("input[type=file]").set_input_files([files, files | {"buffer": b"2"}])
        expect(page.locator("button.name")).to_have_count(2)
        settle(page)
        assert english_on(page) == []
        page.locator("button.name").first.click()
        folds = page.locator(".st-key-folds summary")
        expect(folds).to_have_count(7)
        for fold in folds.all():
            settle(page)
            fold.dispatch_event("click")
        settle(page)
        assert english_on(page, *names) == []


def test_the_browser_s_language_is_the_default_and_the_switch_keeps_the_work(new_page, server):
    page = new_page(server.url, locale="es-MX")
    page.goto("")
    open_photo(page, "1.png", saved(noise((40, 60, 3)), "PNG"))
    expect(page.get_by_role("heading", level=2)).to_have_text("No se puede evaluar")
    page.get_by_role("button", name="Español").click()
    page.get_by_role("link", name="العربية").click()
    expect(page.get_by_role("heading", level=2)).to_have_text("يتعذر التقييم")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.goto("Triage")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
