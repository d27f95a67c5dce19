from streamlit.testing.v1 import AppTest

from splicecore.batch.triage import Triage
from tests.files import zipped_with_raw_names


def script():
    import streamlit as st

    from ui.widgets.code_pages import offer_code_pages

    offer_code_pages(st.session_state["files"])


def visit(files):
    app = AppTest.from_function(script, default_timeout=60)
    app.session_state["files"] = files
    return app.run()


def test_the_notice_stands_until_a_code_page_is_chosen():
    files = Triage()
    assert not visit(files).selectbox
    files.add([("in.zip", zipped_with_raw_names(["Москва.jpg".encode("cp866")]))])
    app = visit(files)
    assert "does not state their encoding" in app.warning[0].value
    assert app.selectbox[0].value is None
    assert "Cyrillic (cp866): Москва.jpg" in app.selectbox[0].options
    app.selectbox[0].set_value("cp866").run()
    assert (files.entries[0].name, list(app.warning)) == ("in.zip/Москва.jpg", [])
    assert visit(files).selectbox[0].value == "cp866"
