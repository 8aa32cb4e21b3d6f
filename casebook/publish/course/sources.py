"""The file that each page of a course is made from, in each of its languages."""

import re
import unicodedata
from difflib import get_close_matches
from html import unescape
from pathlib import Path
from typing import NamedTuple

from casebook.cases.case import in_language
from casebook.cases.files import decode, line_of, read_bytes
from casebook.cases.names import LESSONS, PLAN
from casebook.course.lessons import START, TOOLS
from casebook.course.plan import SHIPPED, CoursePlan, read_plan
from casebook.language import ENGLISH, LANGUAGES, CaseError, Language, say
from casebook.publish.course.markdown import Cell, as_text, cells_in

CHAPTERS, ONWARD = "<!-- chapters -->", "<!-- onward -->"
MAX_BYTES = 1_000_000
_TITLE = re.compile(r"# *(?!#)(?:\d+\. +)?(.*?\S)(?: +#+)? *(?:\n|$)")

Files = dict[str, dict[Language, Path]]
"""By lesson, and then by language."""


class LessonSource(NamedTuple):
    file: Path
    written_in: Language
    title: str
    """As plain text, with no number."""
    cells: list[Cell]
    """The first has lost its title."""


class Sources:
    def __init__(self, folder: Path) -> None:
        self.folder, self.plan = folder, read_plan(folder)
        self.own, self.shipped = _lesson_files(folder), _lesson_files(SHIPPED)
        written = {lang for files in self.own.values() for lang in files}
        self.languages = (
            list(dict.fromkeys(self.plan.languages))
            or [each for each in LANGUAGES if each in written]
            or [ENGLISH]
        )
        self.pages = list(dict.fromkeys([START, *self.plan.chapters, *TOOLS]))

    def faults(self) -> list[CaseError]:
        """In the list of chapters, and in the folders' names."""
        file, found = self.folder / PLAN, []
        for n, name in enumerate(self.plan.chapters):
            if fault := self._fault_in_chapter(name, self.plan.chapters[:n]):
                found.append(fault.at(file=f"{file}:{line_of(file, ['chapters', n])}"))
        if not self.plan.chapters:
            found.append(CaseError("toolkit.no_chapters").at(file=f"{file}:{line_of(file, ['chapters'])}"))
        for stray in sorted((self.folder / LESSONS).glob("*")):
            if _name(stray) or (stray.name not in LANGUAGES and any(map(_name, stray.glob("*")))):
                folders = [f"{LESSONS}/{lang}" for lang in LANGUAGES]
                found.append(CaseError("toolkit.stray", folders=folders).at(file=str(stray)))
        return found

    def _fault_in_chapter(self, name: str, earlier: tuple[str, ...]) -> CaseError | None:
        known = (self.own | self.shipped).keys() - {START, *TOOLS}
        if name in earlier:
            return CaseError("toolkit.twice", name=name)
        if name in (START, *TOOLS):
            return CaseError("toolkit.reserved", name=name)
        if name in known:
            return None
        close = [
            each for each in sorted(known) if each.startswith(f"{name:0>2}-") or each.endswith(f"-{name}")
        ]
        if close := close or get_close_matches(name, known, 1):
            return CaseError("toolkit.chapter_misspelt", name=name, close=close[0])
        return CaseError("toolkit.no_chapter", name=name, file=f"{LESSONS}/{self.languages[0]}/{name}.md")

    def has(self, name: str) -> bool:
        return name == START or name in self.own or name in self.shipped

    def read(self, name: str, lang: Language) -> LessonSource:
        """Her own lesson in any language comes before ours of the same name."""
        if name == START and name not in self.own:
            titles = {tool: self.read(tool, lang).title for tool in TOOLS}
            return _parsed(_start_page(self.plan, lang, self.languages, titles), self.folder / PLAN, lang)
        files = self.own.get(name) or self.shipped[name]
        written_in = next(each for each in (lang, *LANGUAGES) if each in files)
        file = files[written_in]
        content = read_bytes(file, MAX_BYTES)
        if len(content) > MAX_BYTES:
            raise CaseError("toolkit.too_big", limit=MAX_BYTES // 1_000_000).at(file=str(file))
        return _parsed(re.sub(r"[\x00\x1a]", "", decode(content)), file, written_in)


def _name(file: Path) -> str | None:
    found = re.fullmatch(r"(?i)([^.~].*)\.md(\.txt)?", file.name)
    return unicodedata.normalize("NFC", found[1]) if found else None


def _lesson_files(folder: Path) -> Files:
    found: Files = {}
    for lang in LANGUAGES:
        for file in sorted((folder / LESSONS / lang).glob("*")):
            if name := _name(file):
                found.setdefault(name, {})[lang] = file
    return found


def _parsed(text: str, file: Path, lang: Language) -> LessonSource:
    first, *rest = cells_in(text) or [Cell("", 1)]
    title = _TITLE.match(first.source)
    if first.is_code or not title:
        raise CaseError("toolkit.no_title").at(file=f"{file}:{first.line}")
    return LessonSource(
        file,
        lang,
        unescape(title[1]),
        [first._replace(source=first.source[title.end(1) :].lstrip(" #")), *rest],
    )


def _start_page(plan: CoursePlan, lang: Language, languages: list[Language], titles: dict[str, str]) -> str:
    others = [
        f"[{say('site.language', each)}](../{each}/{START}.ipynb)" for each in languages if each != lang
    ]
    opening = [
        f"# {as_text(in_language(plan.title, lang))}",
        " · ".join(others),
        as_text(in_language(plan.about, lang)),
    ]
    tools = [f"- [{as_text(titles[name])}]({name}.ipynb). {say(f'site.tool.{name}', lang)}" for name in TOOLS]
    cells = [
        "\n\n".join(filter(None, opening)),
        f"## {say('site.chapters', lang)}\n\n{CHAPTERS}",
        f"## {say('site.progress', lang)}",
        "```python\ncasebook.progress()\n```",
        "\n".join([f"## {say('site.tools', lang)}\n", *tools]),
        say("site.trust", lang),
    ]
    return "\n\n\n".join(cells)
