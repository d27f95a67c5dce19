from streamlit.testing.v1 import AppTest

from ui.session import desks


def script():
    import streamlit as st

    from ui.widgets.uploader import inbox

    inbox("Files", "files", st.session_state.setdefault("arrived", []).extend, several=True)


def test_a_file_for_which_the_server_has_no_room_is_named_and_the_others_arrive(monkeypatch):
    monkeypatch.setattr(desks, "MAX_BYTES", 100)
    monkeypatch.setattr("ui.widgets.uploader.DESKS", desks.Desks())
    app = AppTest.from_function(script, default_timeout=60).run()
    sizes = {"a.jpg": 60, "*b*.jpg": 41, "c.jpg": 40}
    files = [(name, bytes(size), "image/jpeg") for name, size in sizes.items()]
    app.file_uploader[0].set_value(files).run()
    assert [name for name, _ in app.session_state["arrived"]] == ["a.jpg", "c.jpg"]
    assert app.run().text[0].value == "Not added: *b*.jpg"
    assert "memory is full" in app.error[0].value
    assert not app.button[0].click().run().error
