"""A chapter's contents, and under each of its headings the way to the next case."""

import re
from collections.abc import Collection
from typing import NamedTuple

from casebook.language import Language, say
from casebook.publish.course.markdown import SECTION, Cell

_SIGNPOST = re.compile(r'\n\n<nav class="cb-(contents|way)".*?</nav>\n', re.S)
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")


class Section(NamedTuple):
    title: str
    cells: list[str]
    """Their ids, the heading's first."""


def with_signposts(cells: list[Cell], on_a_case: Collection[str], lang: Language) -> list[Cell]:
    """They stand in the lesson's own cells, and lead to a case's heading: its ruling would spoil it."""
    sections = _sections(cells)
    if len(sections) < 2:
        return cells
    top = cells[0].id
    signposts = {top: _contents(sections, lang)}
    for n, section in enumerate(sections, 1):
        links = [f"[↑ {say('toolkit.contents', lang)}](#{top})"]
        if later := [each for each in sections[n:] if any(cell in on_a_case for cell in each.cells)]:
            links.append(f"[{say('toolkit.next_case', lang)} ↓](#{later[0].cells[0]})")
        signposts[section.cells[0]] = _nav("way", " ".join(links))
    return [_under_its_heading(cell, signposts.get(cell.id, "")) for cell in cells]


def without_signposts(source: str) -> str:
    return _SIGNPOST.sub("", source)


def _sections(cells: list[Cell]) -> list[Section]:
    sections: list[Section] = []
    for cell in cells:
        if not cell.is_code and (heading := re.match(rf"{SECTION}(.*?)(?: +#+)? *$", cell.source, re.M)):
            sections.append(Section(_LINK.sub(r"\1", heading[1]), []))
        if sections:
            sections[-1].cells.append(cell.id)
    return sections


def _contents(sections: list[Section], lang: Language) -> str:
    listed = "\n".join(f"- [{each.title}](#{each.cells[0]})" for each in sections)
    return _nav("contents", f"**{say('toolkit.contents', lang)}**\n\n{listed}")


def _nav(name: str, markdown: str) -> str:
    return f'\n\n<nav class="cb-{name}">\n\n{markdown}\n\n</nav>\n'


def _under_its_heading(cell: Cell, signpost: str) -> Cell:
    heading, end, rest = cell.source.partition("\n")
    return cell._replace(source=heading + signpost + end + rest)
