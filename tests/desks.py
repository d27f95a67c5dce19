"""A visitor's desk, for tests that run pages with `AppTest`."""

from ui.session.open_photo import Easel


def desk_of(app):
    return app.session_state["seat"].desk


def work_of(app, kind, opened=None):
    """What `ui.session.state.kept` gives this visitor."""
    return desk_of(app).work.setdefault((kind, opened and opened.key), kind())


def photo_of(app):
    return work_of(app, Easel).current


def additions_of(app):
    """To the open photo."""
    return desk_of(app).additions[photo_of(app).sha256]
