"""A course's notebooks as they will be, put together without running anything."""

import ast
import json
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path
from typing import Any

from casebook.cases.names import NOTEBOOKS
from casebook.course.lessons import (
    LESSON_CELL,
    ON_A_CASE,
    START,
    Lesson,
    call_in,
    casebook_call,
    notebook_address,
)
from casebook.language import ENGLISH, CaseError, Language, say
from casebook.publish.course.links import Links
from casebook.publish.course.markdown import IMPORT, Cell, as_text
from casebook.publish.course.signposts import with_signposts, without_signposts
from casebook.publish.course.sources import CHAPTERS, ONWARD, LessonSource, Sources


@dataclass
class DraftLesson:
    lesson: Lesson
    file: Path
    cells: list[Cell]
    links: Links
    notebook: Path

    def place(self, cell: Cell) -> str:
        return f"{self.file}:{cell.line}"


def draft_course(sources: Sources) -> tuple[list[DraftLesson], list[CaseError]]:
    drafts, faults = [], sources.faults()
    for lang in sources.languages:
        read = {}
        for name in filter(sources.has, sources.pages):
            try:
                read[name] = sources.read(name, lang)
            except CaseError as error:
                faults.append(error)
        drafts += [_draft(sources, read, name, lang) for name in read]
    for draft in drafts:
        faults += [*draft.links.faults, *_repeated_ids(draft)]
    return drafts, faults


def _draft(sources: Sources, read: dict[str, LessonSource], name: str, lang: Language) -> DraftLesson:
    source, chapters = read[name], [each for each in sources.plan.chapters if each in read]
    number = chapters.index(name) + 1 if name in chapters else 0
    title = f"{number}. {source.title}" if number else source.title
    links, cells = Links(sources, name, lang, source), _with_the_import(source.cells)
    if number and not any(ONWARD in cell.source for cell in cells):
        cells.append(Cell(ONWARD, cells[-1].line))
    following = next((each for each in chapters[number:]), "practice")
    fillings = {
        CHAPTERS: "\n".join(f"{n}. {_link_to(each, read)}" for n, each in enumerate(chapters, 1)),
        ONWARD: say("toolkit.onward", lang, start=notebook_address(START), next=_link_to(following, read)),
    }
    for n, cell in enumerate(cells):
        text = _in_language(cell.source, lang) if cell.is_code else links.mended(cell)
        for mark, filling in fillings.items():
            text = text.replace(mark, filling)
        cells[n] = cell._replace(source=text if n else f"# {as_text(title)}{text}")
    notebook = sources.folder / NOTEBOOKS / lang / f"{name}.ipynb"
    cells = _with_ids(cells, [cell for cell in saved_cells(notebook) if is_lessons(cell)])
    calls = {cell.id: call for cell in cells if cell.is_code and (call := call_in(cell.source)) and call.case}
    if number:
        cells = with_signposts(cells, calls, lang)
    lesson = Lesson(name, lang, title, number, source.written_in, calls, sorted(links.attachments))
    return DraftLesson(lesson, source.file, cells, links, notebook)


def _link_to(name: str, read: dict[str, LessonSource]) -> str:
    return f"[{as_text(read[name].title)}]({notebook_address(name)})" if name in read else ""


def _with_the_import(cells: list[Cell]) -> list[Cell]:
    code = [cell for cell in cells if cell.is_code]
    if not code or code[0].source == IMPORT:
        return list(cells)
    return [cells[0], Cell(IMPORT, code[0].line, True), *cells[1:]]


def _in_language(source: str, lang: Language) -> str:
    """A call speaks the notebook's language, unless it names one."""
    if lang == ENGLISH or not call_in(source) or not (found := casebook_call(ast.parse(source).body[0])):
        return source
    function, call = found
    given_in_place = len(call.args) > (1 if function in ON_A_CASE else 0)
    if given_in_place or any(each.arg == "lang" for each in call.keywords):
        return source
    opening = source.removesuffix(")").rstrip().removesuffix(",")
    if "#" in opening.splitlines()[-1]:
        opening = ast.unparse(call).removesuffix(")")
    return f'{opening}{", " if call.args or call.keywords else ""}lang="{lang}")'


def saved_cells(notebook: Path) -> list[dict[str, Any]]:
    try:
        return [
            dict(cell, source="".join(cell["source"])) for cell in json.loads(notebook.read_bytes())["cells"]
        ]
    except (OSError, ValueError, LookupError, TypeError):
        return []


def is_lessons(cell: dict[str, Any]) -> bool:
    return LESSON_CELL.fullmatch(cell.get("id", "")) is not None


def _with_ids(cells: list[Cell], saved: list[dict[str, Any]]) -> list[Cell]:
    """A cell keeps the id that it had, edited or not, since links, notes and learners' records name it."""
    ids, fixed = [cell.id for cell in cells], {cell.id for cell in cells}
    before, after = [without_signposts(cell["source"]) for cell in saved], [cell.source for cell in cells]
    for _, old, old_end, new, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for cell, n in zip(saved[old:old_end], range(new, new_end), strict=False):
            if not ids[n] and cell["id"] not in fixed:
                ids[n] = cell["id"]
    used = [int(each.removeprefix("cell-")) for each in [*ids, *(cell["id"] for cell in saved)] if each]
    fresh = count(max(used, default=0) + 1)
    return [cell._replace(id=kept or f"cell-{next(fresh)}") for cell, kept in zip(cells, ids, strict=True)]


def _repeated_ids(draft: DraftLesson) -> list[CaseError]:
    ids = [cell.id for cell in draft.cells]
    repeats = [cell for n, cell in enumerate(draft.cells) if cell.id in ids[:n]]
    return [CaseError("toolkit.same_id", id=cell.id).at(file=draft.place(cell)) for cell in repeats]
