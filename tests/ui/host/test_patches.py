from unittest.mock import Mock

from streamlit import net_util
from streamlit.runtime.media_file_storage import MediaFileKind
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.web.server import server_util

from ui.host.patches import adjust_streamlit


def test_large_files_that_differ_in_one_byte_get_different_addresses():
    adjust_streamlit()
    storage, mine, yours = MemoryMediaFileStorage("/media"), bytes(2**21), bytearray(2**21)
    yours[2**19] = 1
    ids = [
        storage.load_and_get_id(data, "image/png", MediaFileKind.MEDIA)
        for data in (mine, bytes(yours))
    ]
    assert [storage.get_file(file).content for file in ids] == [mine, yours]


def test_a_foreign_origin_is_refused_without_an_address_lookup(monkeypatch):
    lookup = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    monkeypatch.setattr("socket.socket", lookup)
    adjust_streamlit()
    assert not server_util.is_url_from_allowed_origins("https://foreign.invalid")
    lookup.assert_not_called()
