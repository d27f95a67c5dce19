import re

import pytest
from starlette.formparsers import MultiPartParser
from streamlit import net_util
from streamlit.runtime import memory_media_file_storage
from streamlit.runtime.state.session_state import WStates
from streamlit.web.server.starlette import starlette_gzip_middleware

from splicecore.base.paths import ROOT
from ui.host import departures
from ui.host.patches import adjust_streamlit
from ui.host.private_names import StreamlitChangedError
from ui.session.desks import Desks


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (MultiPartParser, "spool_max_size"),
        (memory_media_file_storage, "_PARTIAL_HASH_THRESHOLD"),
        (net_util, "get_external_ip"),
        (net_util, "get_internal_ip"),
        (starlette_gzip_middleware, "_should_bypass_gzip"),
        (WStates, "remove_stale_widgets"),
    ],
)
def test_a_patched_name_that_is_gone_stops_the_app(owner, name, monkeypatch):
    monkeypatch.delattr(owner, name)
    with pytest.raises(StreamlitChangedError, match=name):
        adjust_streamlit()


def test_a_renamed_part_of_a_session_stops_the_app(monkeypatch):
    class AppSession:
        def __init__(self):
            self._scriptrunner = self._fragments = None

    monkeypatch.setattr(departures, "AppSession", AppSession)
    with pytest.raises(StreamlitChangedError, match="_fragment_storage"):
        departures.watch("visitor", Desks())


def test_only_the_host_imports_streamlits_insides():
    private = re.compile(
        r"^\s*(from streamlit import|(from|import) streamlit\.(?!delta_gen))", re.M
    )
    sources = [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("ui/**/*.py")]
    folders = {path.parent for path in sources if private.search(path.read_text("utf-8"))}
    assert folders == {ROOT / "ui" / "host"}
