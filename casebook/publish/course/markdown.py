"""A lesson's Markdown as cells, each with the line on which it starts."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from casebook.course.lessons import casebook_call

IMPORT = "import casebook"
SECTION = "## "
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---(?=\n)", re.S)
_PARTS = re.compile(
    r"""
      ^<!--\ \#region(?P<marks>[^\n]*)-->\n (?P<region>.*?) \n<!--\ \#endregion\ -->$
    | ^\ {0,3}(?P<fence>`{3,}|~{3,})\ *(?P<info>[^\n`]*)\n (?P<fenced>.*?) ^\ *(?P=fence)[`~]*[ \t]*$
    | (?P<gap>\n(?:[ \t]*\n){2,})
    | (?P<section>\n(?=\#\#\ ))
    """,
    re.S | re.M | re.X,
)
_ID = re.compile(r'id="(cell-\d+)"')
_CURLY = str.maketrans("“”„‘’«»\N{NO-BREAK SPACE}", '"""\'\'"" ')


class Cell(NamedTuple):
    source: str
    line: int
    is_code: bool = False
    id: str = ""
    """Only if the lesson fixes it."""


def cells_in(text: str) -> list[Cell]:
    """A Python block is code, and a `##` heading or two blank lines start a new cell of prose."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(text.splitlines()))
    cells: list[Cell] = []
    start = 0

    def line_at(place: int) -> int:
        return text.count("\n", 0, place) + 1

    for part in _PARTS.finditer(text):
        if part["fence"] and not _is_code(part["info"], part["fenced"]):
            continue
        cells += _prose(text[start : part.start()], line_at(start))
        if part["fence"]:
            code = dedent(part["fenced"]).rstrip()
            cells += _code(Cell(code, line_at(part.start("fenced")), True, _id(part["info"])))
        elif part["region"]:
            cells.append(Cell(part["region"], line_at(part.start("region")), id=_id(part["marks"])))
        start = part.end()
    return cells + _prose(text[start:], line_at(start))


def _is_code(info: str, content: str) -> bool:
    if info.strip():
        return re.match(r"(?i)py(thon3?)?\b", info) is not None
    return content.lstrip().startswith(("casebook.", IMPORT))


def _id(marks: str) -> str:
    found = _ID.search(marks)
    return found[1] if found else ""


def _prose(text: str, line: int) -> list[Cell]:
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    return [Cell(text.strip(), line + blank_lines)] if text.strip() else []


def _code(block: Cell) -> Iterator[Cell]:
    """A block of casebook's calls gives a cell for each, since a cell shows only its last."""
    # A word processor curls the quotes.
    for source in block.source, block.source.translate(_CURLY):
        try:
            statements = ast.parse(source).body
        except (SyntaxError, ValueError):
            continue
        if all(casebook_call(each) or ast.unparse(each) == IMPORT for each in statements):
            for n, each in enumerate(statements):
                own = ast.get_source_segment(source, each) or ""
                yield Cell(own, block.line + each.lineno - 1, True, "" if n else block.id)
            return
        break
    yield block


def as_text(words: str) -> str:
    """Markdown that shows just these characters."""
    return re.sub(r"[\\`*_\[\]<>&$~|#]", lambda sign: f"&#{ord(sign[0])};", " ".join(words.split()))
