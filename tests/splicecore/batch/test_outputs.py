from pathlib import Path, PurePath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splicecore.batch.outputs import output_name, safe_stem


@pytest.mark.parametrize("stem", ["दिल्ली", "กรุงเทพน้ำท่วม", "Sa\u0303o_Joa\u0303o", "می\u200cشود"])
def test_combining_marks_are_kept(stem):
    assert output_name(Path(f"{stem}.jpg"), "report", "check").startswith(f"{stem}-")


def test_other_characters_become_one_underscore():
    assert safe_stem(PurePath("-a: <b> \u2764\ufe0f c\u202e.jpg")) == "a_b_c"


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(max_size=300))
def test_any_name_gives_one_that_every_file_system_takes(name):
    stem = safe_stem(PurePath(name))
    assert 0 < len(stem.encode()) <= 192
    assert not set(stem) & set('<>:"/\\|?*. \0\n')
