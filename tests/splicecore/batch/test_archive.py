import struct
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splicecore.base.errors import PhotoError
from splicecore.batch import archive
from tests.files import zipped


def with_directory_field(data, offset, format, value):
    """The ZIP with one field changed in the first record of its directory."""
    changed = bytearray(data)
    struct.pack_into(format, changed, data.index(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def test_lists_files_and_leaves_out_folders_and_litter():
    files = {
        "a/": b"",
        "a/x.jpg": b"1",
        "../фото.jpg": b"2",
        "__MACOSX/a/._x.jpg": b"",
        ".DS_Store": b"",
    }
    listed = archive.list_zip(zipped(files))
    assert [(name, read()) for name, read in listed] == [("a/x.jpg", b"1"), ("../фото.jpg", b"2")]


def test_utf8_name_without_its_flag():
    data = with_directory_field(zipped({"写真.jpg": b"1"}), 8, "<H", 0)
    assert archive.list_zip(data)[0][0] == "写真.jpg"


def test_count_limit():
    assert len(archive.list_zip(zipped({str(n): b"" for n in range(500)}))) == 500
    for count in (501, 5001):
        with pytest.raises(PhotoError, match="more than 500 files"):
            archive.list_zip(zipped({str(n): b"" for n in range(count)}))


def test_size_limits_go_by_the_directory():
    with pytest.raises(PhotoError, match="more than 1 GB"):
        archive.list_zip(with_directory_field(zipped({"a": b"1"}), 24, "<I", 1_000_000_001))
    [(_, read)] = archive.list_zip(with_directory_field(zipped({"a": b"1"}), 24, "<I", 300_000_000))
    with pytest.raises(PhotoError, match="limit is 200 MB"):
        read()


def test_understated_size_unpacks_no_more_than_was_stated():
    data = with_directory_field(zipped({"a": bytes(50_000_000)}), 24, "<I", 1000)
    [(_, read)] = archive.list_zip(data)
    tracemalloc.start()
    with pytest.raises(PhotoError, match="damaged"):
        read()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_directory_field(zipped({"a": b"1"}), 8, "<H", 1), "password"),
        (zipped({"a": b"1"}, zipfile.ZIP_BZIP2), "unusual"),
        (zipped({"a": b"1"})[:40], "incomplete"),
        (zipped({}), "no files"),
    ],
    ids=["locked", "bzip2", "cut", "empty"],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(PhotoError, match=cause):
        archive.list_zip(data)[0][1]()


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.integers(0, 200), st.binary(min_size=1, max_size=4))
def test_any_damage_gives_the_right_bytes_or_advice(position, damage):
    data = bytearray(zipped({"a.jpg": b"first" * 9, "é.jpg": b"second"}))
    data[position : position + len(damage)] = damage
    try:
        contents = {read() for _, read in archive.list_zip(bytes(data))}
    except PhotoError:
        return
    assert contents <= {b"first" * 9, b"second", b""}
