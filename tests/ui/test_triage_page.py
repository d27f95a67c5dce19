"""The Triage page's table, without a browser."""

from streamlit.testing.v1 import AppTest

from splicecore.base.paths import ROOT
from tests.files import saved, zipped
from tests.signing import RGB, created, signed
from ui.widgets.page_frame import HOME

PLAIN = saved(RGB, "JPEG")


def triage(files):
    app = AppTest.from_file(str(ROOT / HOME), default_timeout=180)
    app.switch_page("pages/4_Triage.py").run()
    uploads = [(name, data, "application/octet-stream") for name, data in files.items()]
    app.file_uploader[0].set_value(uploads).run()
    assert not app.exception
    return app


def test_a_file_that_declares_ai_comes_first_and_says_whether_that_is_signed():
    app = triage({"plain.jpg": PLAIN, "made.jpg": signed(created("trainedAlgorithmicMedia"))})
    first, second = app.dataframe[0].value.to_dict("records")
    shown = [first[column] for column in ("File", "File says", "Credentials")]
    assert shown == ["made.jpg", "Made by AI", "Valid"]
    assert "The statement is signed" in first["Reason"]
    assert second["File says"] == ""
    assert "File says" in app.dataframe[0].proto.column_order
    assert any("Made by AI: **1**" in text.value for text in app.markdown)


def test_names_in_an_unstated_encoding_are_read_as_the_user_chooses():
    archive = zipped({"abcd.jpg": PLAIN}).replace(b"abcd", "Киев".encode("cp866"))
    app = triage({"old.zip": archive})
    assert "does not state their encoding" in app.warning[0].value
    assert "Cyrillic (cp866): Киев.jpg" in app.selectbox[0].options
    app.selectbox[0].select("cp866").run()
    assert list(app.dataframe[0].value["File"]) == ["old.zip/Киев.jpg"]
