"""Taking the visitor to what is new on the page. Each call's key is new, so that it acts again."""

import uuid

from ui.widgets.components import mount


def scroll_to_top() -> None:
    mount("to_top", f"unseen_{uuid.uuid4().hex}", {})


def scroll_to_this_fold() -> None:
    mount("reveal", f"unseen_{uuid.uuid4().hex}", {})
