"""This very casebook as a wheel, for Binder and for the browser: it is in no registry."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import metadata, requires, version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from casebook.cases.names import LESSONS, NOTEBOOKS, PLAN
from casebook.course.lessons import CONTENTS, contents, lesson_cells_of
from casebook.course.plan import SHIPPED
from casebook.publish.install import installed

COURSE = "casebook/course/shipped"
_PACKAGE = Path(__file__).parents[1]
_SHARED = (
    "labextensions/casebook",
    "labextensions/casebook-lessons",
    "lab/settings/overrides.d/casebook.json",
)


def files_under(path: Path, name: str) -> dict[str, bytes]:
    if path.is_file():
        return {name: path.read_bytes()}
    found = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
    wanted = (file for file in found if not any(part.startswith((".", "__pycache__")) for part in file.parts))
    return {f"{name}/{file.as_posix()}": (path / file).read_bytes() for file in wanted}


def program() -> dict[str, bytes]:
    """The code that is running, from a checkout or an installed wheel, without our course."""
    files = files_under(_PACKAGE, "casebook")
    left_out = (f"{COURSE}/", "casebook/play/count/rust/")
    return {name: content for name, content in files.items() if not name.startswith(left_out)}


def whole_casebook() -> tuple[str, bytes]:
    """The wheel's name and its content."""
    files, release = program(), version("casebook")
    for part in (PLAN, LESSONS, f"{NOTEBOOKS}/{CONTENTS}"):
        files |= files_under(SHIPPED / part, f"{COURSE}/{part}")
    # Only the lessons: a checkout's notebooks may have somebody's notes in them, and his record beside them.
    for lang, lessons in contents(SHIPPED).lessons.items():
        for name in lessons:
            notebook = f"{NOTEBOOKS}/{lang}/{name}.ipynb"
            files[f"{COURSE}/{notebook}"] = json.dumps(lesson_cells_of(SHIPPED / notebook), indent=1).encode()
    for name in _SHARED:
        files |= files_under(installed(name), f"casebook-{release}.data/data/share/jupyter/{name}")
    return wheel_name(), packed(files)


def wheel_name() -> str:
    return f"casebook-{version('casebook')}-py3-none-any.whl"


def packed(files: Mapping[str, bytes]) -> bytes:
    release, needs = version("casebook"), requires("casebook") or []
    extras = metadata("casebook").get_all("Provides-Extra") or []
    about = ["Metadata-Version: 2.1", "Name: casebook", f"Version: {release}", "License: MIT"]
    about += [
        *(f"Provides-Extra: {extra}" for extra in extras),
        *(f"Requires-Dist: {need}" for need in needs),
    ]
    info = {
        "METADATA": about,
        "WHEEL": ["Wheel-Version: 1.0", "Generator: casebook", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", "casebook = casebook.cli:app"],
    }
    folder = f"casebook-{release}.dist-info"
    files = {
        **files,
        **{f"{folder}/{name}": "\n".join([*lines, ""]).encode() for name, lines in info.items()},
    }
    record = [f'"{name}",sha256={_digest(content)},{len(content)}' for name, content in sorted(files.items())]
    files[f"{folder}/RECORD"] = "\n".join([*record, f"{folder}/RECORD,,", ""]).encode()
    wheel = BytesIO()
    with ZipFile(wheel, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return wheel.getvalue()


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
