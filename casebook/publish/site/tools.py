"""The programs that a build runs."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from casebook.language import CaseError
from casebook.publish.install import command_for

_EXTRA = ("jinja2", "mistune", "jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")
_LAST_LINES = 12


def check_tools() -> None:
    if not all(map(find_spec, _EXTRA)):
        raise CaseError("site.error.no_extra", command=command_for("site"))
    if not shutil.which("npm"):
        raise CaseError("site.error.no_npm")


def npm_pack(package: str, folder: Path) -> Path:
    """Unpack an npm package, running none of its scripts."""
    folder.mkdir(parents=True, exist_ok=True)
    _run("npm", [shutil.which("npm") or "npm", "pack", "--ignore-scripts", package], folder)
    (archive,) = folder.glob("*.tgz")
    shutil.unpack_archive(archive, folder, filter="data")
    return folder / "package"


def run_module(module: str, *arguments: str, folder: Path) -> None:
    _run(module, [sys.executable, "-X", "utf8", "-m", module, *arguments], folder)


def _run(tool: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        said = (done.stderr or done.stdout).strip().splitlines()[-_LAST_LINES:]
        raise CaseError("site.error.tool", tool=tool, said="\n".join(["", *said]))
