"""Checks that every system in docs/install.md gets wheels only: python .ci/wheels.py

The pins are resolved together with the ranges of pyproject.toml, so they must lie within those.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = {"3.11": "12.0", "3.12": "12.0", "3.13": "13.0", "3.14": "14.0"}
"""What resolves for it also does for each later macOS."""


@dataclass(frozen=True)
class Target:
    platform: str
    python: str

    def __str__(self) -> str:
        macos = f" (macOS {OLDEST_MACOS[self.python]})" if "apple" in self.platform else ""
        return f"Python {self.python} on {self.platform}{macos}"


TARGETS = [
    Target(platform, python)
    for platform, pythons in {
        "x86_64-pc-windows-msvc": PYTHONS,
        "x86_64-manylinux_2_28": PYTHONS,
        "aarch64-manylinux_2_28": PYTHONS,
        "aarch64-apple-darwin": PYTHONS,
        "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),
    }.items()
    for python in pythons
]


def resolve(target: Target) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "requirements.txt", "pyproject.toml"]
    command += ["--quiet", "--only-binary=:all:", "--python", sys.executable]
    command += ["--python-platform", target.platform, "--python-version", target.python]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS[target.python]}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def main() -> None:
    with ThreadPoolExecutor(4) as pool:
        results = dict(zip(TARGETS, pool.map(resolve, TARGETS), strict=True))
    failures = [f"{target}:\n{one.stderr}" for target, one in results.items() if one.returncode]
    if failures:
        sys.exit("\n".join(failures))
    print(f"Wheels exist for all {len(TARGETS)} pairs of a system and a Python.")


if __name__ == "__main__":
    main()
