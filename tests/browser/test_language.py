"""Under the pseudo-locale, the frame, the menu and the widgets show no English."""

from playwright.sync_api import expect

from benchmarks.driving import send_photo, settle
from benchmarks.servers import running_app
from splicecore.messages import PSEUDO, say, speaking
from tests.browser.english import english_on
from tests.files import noise, saved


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
