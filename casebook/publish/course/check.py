"""Whether a course holds together: its cases, its lessons' calls, and its links. None of its code is run."""

import ast
import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches
from html import unescape
from pathlib import Path

import casebook
from casebook.cases.files import load
from casebook.cases.names import CASES, PLAN, course_opened, name_of, named, own_cases, shipped
from casebook.course.check import Finding, Gravity, check_case, fault_in
from casebook.course.lessons import SELF_TESTS, Call, call_in, heading_anchor
from casebook.course.plan import is_a_course
from casebook.language import CaseError, Message
from casebook.publish.course.drafts import DraftLesson, draft_course, is_lessons, saved_cells
from casebook.publish.course.markdown import IMPORT, Cell
from casebook.publish.course.sources import Sources
from casebook.views.mistakes import no_such_call
from casebook.views.wording import only_proposed

_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}


def check_course(folder: Path) -> tuple[list[DraftLesson], list[Finding]]:
    """With the notebooks that it would make."""
    try:
        sources = Sources(folder)
    except CaseError as error:
        return [], [fault_in(folder / PLAN, error) if is_a_course(folder) else Finding.of(error)]
    with course_opened(folder):
        drafts, faults = draft_course(sources)
        findings = [*map(Finding.of, faults), *_in_cases(folder), *_dead_anchors(drafts), *_unlisted(sources)]
        for draft in drafts:
            if draft.lesson.name in sources.own:
                findings += _in_code(draft)
    # A lesson that stands in for its translations is at fault only once.
    return drafts, list(dict.fromkeys(findings))


def is_stale(draft: DraftLesson) -> bool:
    saved = [cell["source"] for cell in saved_cells(draft.notebook) if is_lessons(cell)]
    return saved != [cell.source for cell in draft.cells]


def _in_cases(folder: Path) -> Iterator[Finding]:
    for file in sorted((folder / CASES).glob("*")):
        if not (name := name_of(file)):
            continue
        if name in shipped():
            yield Finding(str(file), Message("toolkit.name_shipped", name=name), Gravity.INVALID)
        elif own_cases()[name].name != file.name:
            yield Finding(str(file), Message("toolkit.name_taken", name=name), Gravity.INVALID)
        yield from check_case(file)


def _unlisted(sources: Sources) -> Iterator[Finding]:
    for name, files in sources.own.items():
        if name not in sources.pages:
            yield Finding(
                str(next(iter(files.values()))), Message("toolkit.unlisted", name=name), Gravity.REMARK
            )


def _in_code(draft: DraftLesson) -> Iterator[Finding]:
    code = [cell.source for cell in draft.cells if cell.is_code]
    defines_names = not all(each.startswith(("casebook.", IMPORT)) for each in code)
    for cell in draft.cells:
        try:
            if cell.is_code:
                if not defines_names:
                    _check_names(cell)
                _check_code(cell)
            elif loose := re.search(r"(?m)^(`{3,}py.*|casebook\.\w+\(.*\))$", _outside_blocks(cell.source)):
                cell = cell._replace(line=cell.line + cell.source.count("\n", 0, loose.start()))
                raise CaseError("toolkit.loose_call")
        except SyntaxError as error:
            place = f"{draft.file}:{cell.line + (error.lineno or 1) - 1}"
            yield Finding(place, Message("toolkit.syntax", why=error.msg), Gravity.INVALID)
        except CaseError as error:
            yield Finding.of(error, draft.place(cell))


def _outside_blocks(prose: str) -> str:
    return re.sub(r"(?ms)^(`{3,}).*?^\1", lambda block: re.sub(".", " ", block[0]), prose)


def _check_names(cell: Cell) -> None:
    """A case file has `true` and bare words, where Python needs `True` and quotes."""
    for node in ast.walk(ast.parse(cell.source)):
        if isinstance(node, ast.Name) and node.id != "casebook" and not hasattr(builtins, node.id):
            meant = _TRUTHS.get(node.id.lower(), f'"{node.id}"')
            raise CaseError("toolkit.bare_word", word=node.id, meant=meant)


def _check_code(cell: Cell) -> None:
    if not cell.source.startswith(("%", "!")):  # IPython's own commands are not Python.
        ast.parse(cell.source)
    call = call_in(cell.source)
    if call is None:
        return
    if call.function not in casebook.__all__:
        raise no_such_call(call.function, casebook.__all__)
    if call.case:
        _check_call(call)


def _check_call(call: Call) -> None:
    if call.case not in named():
        typed = name_of(Path(call.case)) or call.case
        if close := get_close_matches(typed.lower(), named(), 1):
            raise CaseError("toolkit.case_misspelt", name=call.case, close=close[0])
        raise CaseError("toolkit.no_case", name=call.case, file=f"{CASES}/{typed}.yaml")
    try:
        case = load(call.case)
    except CaseError:
        return  # It is named under its own file.
    if call.function in ("show", *SELF_TESTS):
        ruling = case.rule(**call.facts)
        if call.function in SELF_TESTS and only_proposed(ruling):
            raise CaseError("series.unproved")


def _dead_anchors(drafts: list[DraftLesson]) -> Iterator[Finding]:
    places = {(draft.lesson.lang, draft.lesson.name): _anchors_of(draft) for draft in drafts}
    for anchor in (anchor for draft in drafts for anchor in draft.links.anchors):
        if anchor.name not in places.get((anchor.lang, anchor.lesson), [anchor.name]):
            fault = Message("toolkit.dead_anchor", name=anchor.name, lesson=anchor.lesson)
            yield Finding(anchor.named_at, fault, Gravity.INVALID)


def _anchors_of(draft: DraftLesson) -> list[str]:
    prose = "\n".join(cell.source for cell in draft.cells if not cell.is_code)
    headings = [heading_anchor(unescape(each)) for each in re.findall(r"(?m)^#+ +(.*\S)", prose)]
    cases = [call.case for call in draft.lesson.calls.values()]
    return [*headings, *cases, *(cell.id for cell in draft.cells)]
