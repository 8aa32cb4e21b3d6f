"""A small working course to start from."""

import json
from os.path import lexists
from pathlib import Path

from casebook.cases.names import CASES, LESSONS, PLAN
from casebook.language import ENGLISH, CaseError, Language
from casebook.publish.wheel import whole_casebook
from casebook.saving import write_whole

_SAMPLES = Path(__file__).with_name("sample")
_IGNORED = """\
# A learner's record and a director's claims are kept here while the course is open.
casebook-record.json
casebook-claims/
.ipynb_checkpoints/
.pytest_cache/
# Exam keys.
exam/
"""


def new_course(folder: Path, lang: Language) -> list[Path]:
    """If any of its files is there already, none is written."""
    sample = _SAMPLES / (lang if (_SAMPLES / lang).is_dir() else ENGLISH)
    title = json.dumps(folder.resolve().name, ensure_ascii=False)
    wheel_name, wheel = whole_casebook()
    texts = {
        PLAN: (sample / PLAN).read_text("utf-8").replace("TITLE", title),
        f"{CASES}/tuesday.yaml": (sample / "tuesday.yaml").read_text("utf-8"),
        f"{LESSONS}/{lang}/our-club.md": (sample / "our-club.md").read_text("utf-8"),
        "README.md": (sample / "README.md").read_text("utf-8"),
        "binder/requirements.txt": f"./binder/{wheel_name}[pdf]\n",
        "binder/runtime.txt": "python-3.12\n",
    }
    files = {folder / name: text.encode() for name, text in texts.items()} | {
        folder / "binder" / wheel_name: wheel
    }
    if taken := [file for file in files if lexists(file)]:
        raise CaseError("toolkit.exists").at(file=str(taken[0]))
    if not lexists(folder / ".gitignore"):
        files[folder / ".gitignore"] = _IGNORED.encode()
    try:
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(files)
    except OSError as error:
        raise CaseError("toolkit.unwritable", why=error.strerror).at(file=str(folder)) from None
    return list(files)
