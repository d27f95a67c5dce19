"""One server for the whole run. Without Chromium these tests fail, not skip."""

from urllib.parse import urlsplit

import pytest

from benchmarks.driving import PATIENCE_MS, chromium
from benchmarks.servers import running_app

DESKTOP = {"viewport": {"width": 1440, "height": 1000}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def server():
    with running_app() as app:
        yield app


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens a new visitor's tab. A request to another host or a script error fails the test."""
    contexts, faults = [], []

    def open_tab(url, **device):
        def is_foreign(address):
            return urlsplit(address).netloc != urlsplit(url).netloc

        def refuse(route):
            faults.append(f"request to {route.request.url}")
            route.abort()

        context = browser.new_context(base_url=f"{url}/", **(device or DESKTOP))
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS / 3)
        context.route(is_foreign, refuse)
        tab = context.new_page()
        tab.on("websocket", lambda socket: is_foreign(socket.url) and faults.append(socket.url))
        tab.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        return tab

    yield open_tab
    for context in contexts:
        for tab in context.pages:
            faults += tab.get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults


@pytest.fixture
def page(new_page, server):
    """A 1440 px tab. `page.goto("")` opens Home and `page.goto("Box")` is a cold deep link."""
    return new_page(server.url)


@pytest.fixture
def phone(new_page, server):
    """A 390 px tab with a touch screen."""
    return new_page(server.url, **PHONE)
