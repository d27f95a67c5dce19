import struct
import tracemalloc
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splicecore.base.errors import PhotoError
from splicecore.batch import archive
from tests.files import zipped, zipped_with_raw_names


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


def test_unicode_path_field_names_the_file_unless_it_is_stale():
    old, new = "Київ.jpg".encode("cp866", "replace"), "Київ.jpg".encode()
    for checksum, expected in ((zlib.crc32(old), "Київ.jpg"), (0, old)):
        extra = b"UT\1\0\0" + struct.pack("<HHBI", 0x7075, 5 + len(new), 1, checksum) + new
        assert archive.list_zip(zipped_with_raw_names([old], extra))[0].name == expected


def test_names_of_unstated_encoding_stay_bytes_even_if_one_could_be_utf8():
    names = ["图片.jpg".encode("gbk"), "照片.jpg".encode("gbk"), b"plain.jpg"]
    assert names[0].decode() == "ͼƬ.jpg"
    listed = archive.list_zip(zipped_with_raw_names(names))
    assert [member.name for member in listed] == [*names[:2], "plain.jpg"]


def test_a_cut_off_zip_is_not_taken_for_the_zip_inside_it():
    inner = zipped({"inner.jpg": b"1"})
    whole = zipped({"outer.jpg": b"2", "inner.zip": inner}, zipfile.ZIP_STORED)
    assert [member.name for member in archive.list_zip(whole)] == ["outer.jpg", "inner.zip"]
    for length in range(4, len(whole)):
        with pytest.raises(PhotoError, match="incomplete"):
            archive.list_zip(whole[:length])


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
