"""Each script as the browser gets it, joined with those that it imports."""

import re
from pathlib import Path

import pytest

from splicecore.messages import say
from ui.widgets import components

FOLDER = Path(components.__file__).parent
NAMES = [path.stem for path in FOLDER.glob("*.js") if "export default" in path.read_text("utf-8")]


@pytest.mark.parametrize("name", NAMES)
def test_a_joined_script_has_no_import_left_and_no_name_twice(name):
    script = components.bundle(name).script
    assert not re.search("^import ", script, re.M)
    names = re.findall(r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)", script, re.M)
    assert sorted(names) == sorted(set(names))


@pytest.mark.parametrize("name", NAMES)
def test_a_script_gets_the_words_for_all_that_it_says(name):
    script, _, placeholders = components.bundle(name)
    assert set(re.findall(r"\bsay\(\s*([^,)]*)", script)) == {f'"{key}"' for key in placeholders}
    for key, names in placeholders.items():
        assert say(key, **dict.fromkeys(names, "?")).count("?") >= len(names)
