"""Home while a photo is examined, on a server where that waits for the test."""

import json
import sys

from playwright.sync_api import expect

from benchmarks.driving import open_photo, send_photo
from benchmarks.servers import free_port, listening
from splicecore.cli.serve import server_options
from splicecore.synthesis.examples import example_of

SERVER = """
import json, os, sys, time
from ui.host import server
from ui.session import analyses

def held_up(*args, case_of=analyses.case_of, hold=sys.argv[2]):
    while os.path.exists(hold):
        time.sleep(0.05)
    return case_of(*args)

analyses.case_of = held_up
server.run(json.loads(sys.argv[1]))
"""


def test_the_picture_and_its_label_come_before_the_answer_and_the_last_answer_goes(
    new_page, tmp_path
):
    port, hold = free_port(), tmp_path / "hold"
    options = json.dumps(server_options("127.0.0.1", port, "") | {"server.headless": True})
    with listening([sys.executable, "-c", SERVER, options, str(hold)], port):
        page = new_page(f"http://127.0.0.1:{port}")
        page.goto("")
        open_photo(page, "first.jpg", example_of("found").path.read_bytes())
        last_answer = page.get_by_text("may have been pasted in")
        expect(last_answer).to_be_visible()

        hold.touch()
        send_photo(page, "second.jpg", example_of("ai_label").path.read_bytes())
        look = page.locator(".st-key-first_look")
        expect(look.get_by_text("This file says that it was edited with AI")).to_be_visible()
        expect(look.get_by_role("img", name="Photo")).to_be_visible()
        expect(last_answer).to_be_hidden()

        hold.unlink()
        expect(page.get_by_role("heading", level=2)).to_contain_text("Signs of AI")
        expect(look).to_be_hidden()
