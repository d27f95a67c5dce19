"""The manual's detector, added to a copy of the package just as the manual says."""

import json
import os
import re
import shutil
import subprocess
import sys

from splicecore.base.paths import ROOT
from tests.files import saved
from tests.synthetic import camera_photo

MANUAL = (ROOT / "docs" / "architecture.md").read_text("utf-8").partition("Adding a detector")[2]
SAYS = "400 pixels are pure magenta."
VISIT = """
import sys
from pathlib import Path
from streamlit.testing.v1 import AppTest
from splicecore.cli import main

main(["analyze", "a.png", "--json", "--csv", "a.csv", "--reports", "reports"])
file = "a.png", Path("a.png").read_bytes(), "image/png"
app = AppTest.from_file(sys.argv[1], default_timeout=180).run()
for page in "app.py", "pages/4_Triage.py":
    app.switch_page(page).run().file_uploader[0].set_value(file).run()
    assert not app.exception
    shown = [each.value for each in (*app.header, *app.markdown)]
    print(*shown, *(each.proto.json for each in app.get("bidi_component")), file=sys.stderr)
    print("END OF PAGE", file=sys.stderr)
"""


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_one_folder_and_one_line_reach_the_page_the_report_and_the_tables(tmp_path):
    package = shutil.copytree(ROOT / "splicecore", tmp_path / "splicecore")
    for name in "models", "examples":
        (tmp_path / name).symlink_to(ROOT / name)
    folder, registry = package / "detectors" / "magenta", package / "detectors" / "registry.py"
    folder.mkdir()
    (folder / "__init__.py").write_text(block("python"), "utf-8")
    (folder / "en.ftl").write_text(block("ftl"), "utf-8")
    registry.write_text(registry.read_text().replace('"changed",', '"changed",\n    "magenta",'))
    rgb = camera_photo()[:150, :200].copy()
    rgb[40:60, 70:90] = 255, 0, 255
    (tmp_path / "a.png").write_bytes(saved(rgb, "PNG"))

    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    command = [sys.executable, "-c", VISIT, ROOT / "app.py"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    row = json.loads(run.stdout)
    assert (row["answer"], row["evidence"], row["reason"]) == (
        "signs_of_editing",
        ["magenta"],
        SAYS,
    )
    assert SAYS in (tmp_path / "a.csv").read_text("utf-8-sig")
    report = (tmp_path / row["report"]).read_text("utf-8")
    assert SAYS in report and "<td>70, 40</td><td>20 × 20</td>" in report
    home, triage, _ = run.stderr.split("END OF PAGE")
    assert all("Signs of editing" in page and SAYS in page for page in (home, triage))
    assert re.search(r'"outline": "M7\d,4\d', home)
