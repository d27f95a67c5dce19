"""Runs the manual's line for uv, from a wheel and from a git URL, and checks a photo in each app.

It takes the newest libraries that pyproject.toml allows, as that line does for a user.
"""

import re
import shlex
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.servers import free_port, listening
from benchmarks.visitor import visit
from splicecore.base.paths import ROOT
from splicecore.synthesis.examples import example_of


def wheel(folder: Path) -> str:
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(build, cwd=ROOT, check=True)
    return str(next(folder.glob("*.whl")))


def git_url(folder: Path) -> str:
    """Of a new repository, which has uncommitted work too, and none of the history."""
    git = ["git", f"--git-dir={folder / 'repository'}", f"--work-tree={ROOT}"]
    git += ["-c", "user.name=test", "-c", "user.email=test@invalid", "-c", "core.compression=0"]
    for step in "init --quiet", "add --all", "commit --quiet --no-gpg-sign --message test":
        subprocess.run([*git, *step.split()], cwd=ROOT, check=True)
    return f"git+{(folder / 'repository').as_uri()}"


def check_photo(source: str) -> None:
    (line,) = re.findall(r"^uvx .*", (ROOT / "docs" / "install.md").read_text("utf-8"), re.M)
    here = {"uvx": f"{Path(sys.executable).parent}/uvx", "3.12": sys.executable, "SOURCE": source}
    port = free_port()
    command = [*(here.get(word, word) for word in shlex.split(line)), f"--port={port}"]
    with (
        listening(command, port, STREAMLIT_SERVER_HEADLESS="true", PYTHONPATH=""),
        visit(f"http://127.0.0.1:{port}") as visitor,
    ):
        visitor.upload("photo.jpg", example_of("found").path.read_bytes())
        if "Signs of editing" not in [heading.body for heading in visitor.elements("heading")]:
            sys.exit(f"The app from {source} does not find the example's edit.")
    print(f"The app starts and answers from {source}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        for make in wheel, git_url:
            check_photo(make(Path(scratch)))
