"""The links in a lesson's prose, made to follow the course."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote

from casebook.course.lessons import notebook_address
from casebook.language import CaseError, Language, say
from casebook.publish.course.markdown import Cell
from casebook.publish.course.sources import LessonSource, Sources

_CODE = r"(?P<code>(?P<ticks>`+)(?s:.+?)(?P=ticks))"
_LINK = re.compile(
    rf"{_CODE}|(?P<picture>!?)\[(?P<text>(?:[^\[\]]|\[[^\]]*\])*)\]"
    r"\(\s*<?(?P<target>(?:[^()\n]|\([^()\n]*\))*?)>?(?P<hint>\s+\"[^\"\n]*\")?\s*\)"
)
_DEFINITION = re.compile(r"^ {0,3}\[([^\]]+)\]: *(\S.*)$", re.M)
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z+.-]+:|//")
_LESSON_ENDINGS = (".md", ".ipynb", ".html")


class Anchor(NamedTuple):
    """A place in a lesson that a link names. It can be checked only once all are put together."""

    lang: Language
    lesson: str
    name: str
    named_at: str


class Links:
    def __init__(self, sources: Sources, name: str, lang: Language, source: LessonSource) -> None:
        self._sources, self._name, self._lang, self._source = sources, name, lang, source
        prose = "\n".join(cell.source for cell in source.cells if not cell.is_code)
        self._defined = {label.lower(): target for label, target in _DEFINITION.findall(prose)}
        self.faults: list[CaseError] = []
        self.anchors: list[Anchor] = []
        self.attachments: dict[str, Path] = {}
        """Pictures and other files, by their path from the notebook."""

    def mended(self, cell: Cell) -> str:
        text = _written_out(cell.source, self._defined)

        def mend(link: re.Match[str]) -> str:
            if link["code"] or _ELSEWHERE.match(link["target"]):
                return link[0]
            line = cell.line + text.count("\n", 0, link.start())
            return self._link(link, f"{self._source.file}:{line}")

        return _LINK.sub(mend, text)

    def _link(self, link: re.Match[str], place: str) -> str:
        path, _, anchor = map(unquote, link["target"].partition("#"))
        lang, name = self._lesson_at(path)
        text, folder = link["text"], "" if lang == self._lang else f"../{lang}/"
        if name in self._sources.pages and lang in self._sources.languages:
            address = folder + notebook_address(name) if path else ""
            if anchor:
                self.anchors.append(Anchor(lang, name, anchor, place))
                address += f"#{quote(anchor)}"
            text = _renumbered(text, name, lambda _: str(self._sources.pages.index(name)))
        elif self._sources.has(name):
            left_out = say("toolkit.left_out", self._source.written_in)
            return _renumbered(text, name, lambda number: f"{number[0]} ({left_out})")
        elif self._attach(path):
            address = quote(path)
        else:
            self.faults.append(CaseError("toolkit.dead_link", target=link["target"]).at(file=place))
            return text
        return f"{link['picture']}[{text}]({address}{link['hint'] or ''})"

    def _lesson_at(self, path: str) -> tuple[Language, str]:
        lang = self._lang
        if other := re.match(r"\.\./(\w+)/", path):
            lang, path = other[1], path[other.end() :]
        file = PurePosixPath(path or self._name)
        return lang, str(file.with_suffix("") if file.suffix in _LESSON_ENDINGS else file)

    def _attach(self, path: str) -> bool:
        """Only from the lesson's own folder, since it will be published."""
        folder = self._source.file.parent.resolve()
        file = (folder / path).resolve()
        if (
            ".." in Path(path).parts
            or Path(path).is_absolute()
            or not (file.is_relative_to(folder) and file.is_file())
        ):
            return False
        self.attachments[Path(path).as_posix()] = file
        return True


def _written_out(text: str, defined: Mapping[str, str]) -> str:
    """A link's definition may stand in another cell, where Jupyter would not see it."""

    def inline(link: re.Match[str]) -> str:
        target = defined.get((link[2] or link[1]).lower())
        return f"[{link[1]}]({target})" if target else link[0]

    return re.sub(r"\[([^\]]+)\](?:\[([^\]]*)\])?(?!\()", inline, _DEFINITION.sub("", text))


def _renumbered(text: str, chapter: str, number: Callable[[re.Match[str]], str]) -> str:
    """In words such as "chapter 7", which give the number in the chapter's name."""
    if digits := re.match(r"0*([1-9]\d?)-", chapter):
        return re.sub(rf"(?<=\w ){digits[1]}$", number, text)
    return text
