"""A visitor's kept work, for tests that run pages with `AppTest`."""


def work_of(app):
    """All that `ui.session.state.kept` gives this visitor, by key. The photo is "upload"."""
    return app.session_state["seat"].desk.work
