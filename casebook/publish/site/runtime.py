"""Python for the browser: Pyodide, with casebook and all that it needs as Pyodide's own packages."""

import json
import re
import shutil
from hashlib import sha256
from importlib.metadata import requires, version
from pathlib import Path
from typing import Any

from casebook.cases.names import NOTEBOOKS, PLAN, own_cases
from casebook.course.lessons import CONTENTS, contents
from casebook.course.plan import course_folder
from casebook.publish.site.tools import npm_pack, run_module
from casebook.publish.wheel import COURSE, packed, program

LOADER = "pyodide.js"
_BINARIES = ("pyodide.asm.wasm", "python_stdlib.zip")
# Stock nginx has no type for .mjs, and a browser runs no module that comes without one.
_MODULES = {"pyodide.mjs": "pyodide.loader.js", "pyodide.asm.mjs": "pyodide.asm.js"}
_LOCK = "pyodide-lock.json"
_KERNEL_NEEDS = ("micropip", "ipython", "jedi")
_DESKTOP_ONLY = ("jupyterlab", "matplotlib", "nbclient", "typer", "wasmtime")
# Pulled in by the others, and never imported in a browser.
_UNUSED = ("jupyterlab_widgets", "widgetsnbextension", "pexpect", "ptyprocess")


def build_runtime(folder: Path, kernel_wheels: Path, work: Path) -> list[str]:
    """Returns the packages to load when a kernel starts."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION  # type: ignore[import-untyped]

    pyodide = npm_pack(f"pyodide@{PYODIDE_VERSION}", work)
    folder.mkdir(parents=True)
    _copy_pyodide(pyodide, folder)
    lock = json.loads((pyodide / _LOCK).read_bytes())
    _download(lock, folder)
    for wheel in kernel_wheels.glob("*.whl"):
        shutil.copyfile(wheel, folder / wheel.name)
    for name in _UNUSED:
        for wheel in folder.glob(f"{name}-*.whl"):
            wheel.unlink()
    _pack_casebook(folder)
    lock["packages"] = {entry["name"]: entry for entry in map(_entry, sorted(folder.glob("*.whl")))}
    (folder / _LOCK).write_text(json.dumps(lock), "utf-8")
    return list(lock["packages"])


def _copy_pyodide(package: Path, folder: Path) -> None:
    for name in _BINARIES:
        shutil.copyfile(package / name, folder / name)
    for name, renamed in _MODULES.items():
        source = (package / name).read_bytes()
        (folder / renamed).write_bytes(source.replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))
    shutil.copyfile(Path(__file__).with_name(LOADER), folder / LOADER)


def _download(lock: dict[str, Any], folder: Path) -> None:
    kernel = [f"{name}=={lock['packages'][name]['version']}" for name in _KERNEL_NEEDS]
    ours = [
        need
        for need in requires("casebook") or ()
        if "extra ==" not in need and re.split(r"[^\w.-]", need)[0] not in _DESKTOP_ONLY
    ]
    # The widgets' two halves must agree, and the browser's half is taken from this environment.
    widgets = f"ipywidgets=={version('ipywidgets')}"
    target = [
        f"--python-version={lock['info']['python']}",
        f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32",
    ]
    run_module("pip", "download", "--only-binary=:all:", *target, *kernel, *ours, widgets, folder=folder)


def _pack_casebook(folder: Path) -> None:
    """The course takes the place of ours. A case that no lesson shows stays behind: it may be for an exam."""
    files = program()
    for part in (PLAN, f"{NOTEBOOKS}/{CONTENTS}"):
        files[f"{COURSE}/{part}"] = (course_folder() / part).read_bytes()
    lessons = [lesson for each in contents().lessons.values() for lesson in each.values()]
    shown = {call.case for lesson in lessons for call in lesson.calls.values()}
    for name in shown & own_cases().keys():
        files[f"casebook/cases/library/{name}.yaml"] = own_cases()[name].read_bytes()
    wheel = packed(files)
    # A new name for new contents, or a browser's cached copy would fail the lock's check.
    name = f"casebook-{version('casebook')}-0{sha256(wheel).hexdigest()[:8]}-py3-none-any.whl"
    (folder / name).write_bytes(wheel)


def _entry(wheel: Path) -> dict[str, Any]:
    name, release, *_ = wheel.name.split("-")
    return {
        "name": re.sub("[_.]", "-", name).lower(),
        "version": release,
        "file_name": wheel.name,
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "depends": [],
        "imports": [],
    }
