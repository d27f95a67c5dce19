"""The results of heavy work, kept so that each is computed once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

import streamlit as st

from ui.session import work
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept

T = TypeVar("T")

MAX_RESULTS = 32


class Results(PageWork):
    """The most recently used ones."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def release(self) -> None:
        self._kept = OrderedDict()  # not cleared, for a job may still be storing into it

    def get(self, key: Hashable, label: str, function: Callable[..., T], *args: Any) -> T:
        """The result kept under `key`; the first time, `function(*args)` through the queue."""
        results = self._kept

        # The worker stores the result, so a click or a reload meanwhile does not lose the work.
        def compute() -> T:
            if key not in results:
                results[key] = function(*args)
            if len(results) > MAX_RESULTS:
                results.popitem(last=False)
            return cast(T, results[key])

        if key not in results:
            return work.run(label, compute)
        st.empty()  # Where the progress was. Without it, all that follows would move and reload.
        results.move_to_end(key)
        return cast(T, results[key])


def results_of(opened: OpenPhoto | None = None) -> Results:
    """Those of this photo, or else those that belong to none."""
    return kept(Results, opened)
