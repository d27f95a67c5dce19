"""The built wheel, installed away from the clone and run from an unrelated folder."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.driving import go_to, settle
from benchmarks.servers import free_port, listening
from splicecore.base.paths import ROOT
from splicecore.synthesis.examples import load_examples


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which `splicecheck` is the wheel's, with nowhere to cache its kernels."""
    folder = tmp_path_factory.mktemp("install") / "фото tools"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = folder.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*pip, "--target", folder / "site", wheel], check=True)
    # Permissions do not stop root, but a file in the place of each cache folder does.
    for package in (folder / "site").rglob("__init__.py"):
        package.with_name("__pycache__").touch()
    return {
        "PYTHONPATH": str(folder / "site"),
        "PATH": f"{folder / 'site' / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "XDG_CACHE_HOME": str(wheel),
        "STREAMLIT_SERVER_HEADLESS": "true",
    }


def test_a_read_only_install_serves_every_page(installed, new_page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    where = [sys.executable, "-c", "import splicecore.base.paths as p; print(p.ROOT)"]
    root = subprocess.check_output(where, env=os.environ | installed, text=True)
    assert root.startswith(installed["PYTHONPATH"])

    port = free_port()
    with listening(["splicecheck", "--port", str(port)], port, **installed):
        page = new_page(f"http://127.0.0.1:{port}")
        page.goto("")
        settle(page)
        expect(page.get_by_test_id("stSidebarNav")).to_have_count(0)  # The config was read.
        page.get_by_role("button", name=load_examples()[0].title, exact=True).click()
        expect(page.get_by_text("may have been pasted in")).to_be_visible()
        for name, text in {
            "Two copies": "Drop in the other copy",
            "Compare": "Large-edit model (GG)",
            "Box": "No box yet",
            "Classifier": "What the classifier measures",
            "Triage": "Drop in photos",
            "Workshop": "Was this photo edited, by a person or by AI?",
        }.items():
            go_to(page, name)
            expect(page.get_by_text(text)).to_be_visible()
    assert not list(tmp_path.iterdir())
