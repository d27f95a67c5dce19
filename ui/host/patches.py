"""The changes to Streamlit's behaviour that its configuration offers no option for.

Each reaches past the public API, so Streamlit is pinned to one minor version and
the tests in tests/ui/host/ check the effect of each.
"""

import sys
from dataclasses import replace

from starlette.formparsers import MultiPartParser
from streamlit import net_util
from streamlit.runtime import memory_media_file_storage
from streamlit.runtime.state.common import is_element_id
from streamlit.runtime.state.session_state import WStates, _is_stale_widget
from streamlit.web.server.starlette import starlette_gzip_middleware

from ui.host.private_names import patch

_ORIGINAL_REMOVAL = WStates.remove_stale_widgets


def adjust_streamlit() -> None:
    # Uploads above 1 MB would pass through a temporary file. Zero means "never roll over".
    patch(MultiPartParser, "spool_max_size", 0)
    # Large pictures and downloads would be named by a sample of their bytes, so that a visitor
    # could be served the similar file of another.
    patch(memory_media_file_storage, "_PARTIAL_HASH_THRESHOLD", sys.maxsize)
    # A request from a foreign page would make the server ask an outside service for its address.
    patch(net_util, "get_external_ip", lambda: None)
    patch(net_util, "get_internal_ip", lambda: None)
    # Scripts would go out uncompressed: 4.7 MB for Plotly alone, to every visitor on the Wi-Fi.
    patch(starlette_gzip_middleware, "_should_bypass_gzip", lambda *_, **__: False)
    # A widget's callback would outlive it, and keep a closed photo until the visitor leaves.
    patch(WStates, "remove_stale_widgets", _remove_stale_widgets)


def _remove_stale_widgets(
    widgets: WStates, active: frozenset[str], fragments: list[str] | None
) -> None:
    _ORIGINAL_REMOVAL(widgets, active, fragments)
    for key, widget in widgets.widget_metadata.items():
        # A component's events have an entry of another kind, which never counts as active.
        if is_element_id(key) and _is_stale_widget(widget, active, fragments):
            widgets.widget_metadata[key] = replace(
                widget, callback=None, callbacks=None, callback_args=None
            )
