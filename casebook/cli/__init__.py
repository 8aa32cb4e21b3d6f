"""The `casebook` command."""

import re
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer

from casebook import records
from casebook.bridge.notation import parse_seat
from casebook.cases.case import Case, Source, in_language
from casebook.cases.files import load, parse_yaml, read_bytes
from casebook.cases.names import course_opened, named
from casebook.cli.course import build, check, new, open_in_jupyter, site
from casebook.cli.options import BAD_INPUT, CourseOption, LangOption
from casebook.cli.report import report
from casebook.cli.terminal import Commands, at_home, complain, progress_line, refusals_told, tell, tell_json
from casebook.course.generator import DIFFICULTIES, THEMES
from casebook.course.lessons import contents
from casebook.course.plan import SHIPPED, read_plan
from casebook.language import CaseError, Language, say
from casebook.laws.guidance import GUIDANCE
from casebook.laws.ruling import Ruling
from casebook.publish.calls import write_exam
from casebook.publish.exam.questions import new_seed
from casebook.publish.schema import case_schema
from casebook.records.export import Folder, spelt_out
from casebook.views import wording
from casebook.views.text import ruling_text

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    lang: LangOption = "en",
    course: CourseOption = None,
    folder: Annotated[
        Path | None, typer.Option(help="Where your copy of the course is kept.  [default: ~/casebook-course]")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open a browser window.")] = True,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="The port for JupyterLab.")] = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version, and stop.")] = False,
) -> None:
    """Claims and concessions for bridge directors. With no command, open the course in JupyterLab."""
    if show_version:
        tell(f"casebook {version('casebook')}")
        raise typer.Exit
    course = course and at_home(course)
    _open(context, course, lang)
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"lang": lang, "course": course}}
    else:
        open_in_jupyter(course, folder, lang, browser, port)


def _open(context: typer.Context, course: Path | None, lang: Language) -> None:
    """For as long as the command runs, that course's cases are found by name."""
    if course:
        with refusals_told(lang):
            read_plan(at_home(course))
        context.with_resource(course_opened(at_home(course)))


for _command in (new, check, build, site):
    app.command()(_command)


@app.command()
def rule(
    context: typer.Context,
    cases: Annotated[list[str], typer.Argument(metavar="CASE...", help="A case's name, or a file.")],
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FACT=VALUE", help="Change a fact. Write the value as in a case file."),
    ] = None,
    course: CourseOption = None,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each case.")] = False,
) -> None:
    """Rule on each case."""
    _open(context, course, lang)
    with refusals_told(lang):
        facts = dict(_parse_setting(setting) for setting in settings or ())
    failed = False
    for name in cases:
        try:
            case = load(at_home(name) if name.startswith("~") else name).with_facts(**facts)
            ruling = case.rule()
        except CaseError as error:
            complain(error.at(file=name), lang)
            failed = True
            continue
        if as_json:
            tell_json({"case": name} | _ruling_fields(ruling, lang))
        else:
            tell(ruling_text(case, ruling, lang) + "\n")
    if failed:
        raise typer.Exit(BAD_INPUT)


@app.command("import")
def import_(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="FILE_OR_LINK...", help="A PBN or LIN file, or a handviewer link in quotes."),
    ],
    number: Annotated[str | None, typer.Option("--board", metavar="N", help="Only this board.")] = None,
    by: Annotated[str | None, typer.Option(metavar="SEAT", help="Who claimed, if not declarer.")] = None,
    at_trick: Annotated[
        int | None, typer.Option(min=1, max=13, help="Stop before the lead to this trick, not at the claim.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each case as a new file.")] = None,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each board.")] = False,
) -> None:
    """Make a case of each claim in records of play."""
    try:
        claimer = None if by is None else parse_seat(by)
    except CaseError as error:
        complain(error.at("--by"), lang)
        raise typer.Exit(BAD_INPUT) from None
    folder = Folder(at_home(save)) if save else None
    failed = False
    for source in sources:
        try:
            name, boards = _read_boards(source, number)
            for board in boards:
                row: dict[str, object] = {"source": name, "board": board.label.text(lang)}
                try:
                    case = board.case(None if at_trick is None else 4 * (at_trick - 1), claimer)
                except CaseError as error:
                    row["skipped"] = told = error.text(lang)
                else:
                    row["case"], told = spelt_out(case), _claim_text(case, lang)
                    if folder:
                        row["saved"] = str(folder.save(board, case))
                        told += " " + say("records.saved", lang, file=row["saved"])
                if notes := [text for note in board.notes if (text := note.text(lang)) != told]:
                    row["notes"], told = notes, " ".join([told, *notes])
                if as_json:
                    tell_json(row)
                else:
                    tell(f"{name}: {row['board']}. {told}")
            if all(board.problem for board in boards) and "skipped" in row:
                raise CaseError("records.all_damaged", why=boards[0].problem).at(file=name)
        except CaseError as error:
            complain(error, lang)
            failed = True
    if failed:
        raise typer.Exit(BAD_INPUT)


@app.command("list")
def list_(
    chapters: Annotated[bool, typer.Option("--chapters", help="List casebook's chapters instead.")] = False,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each case.")] = False,
) -> None:
    """List the cases that come with the course."""
    if chapters:
        _list_chapters(lang, as_json)
        return
    width = max(map(len, named()))
    for name in named():
        with refusals_told(lang):
            case = load(name)
        title, source = wording.title(case, lang), case.source or Source()
        row = {
            "case": name,
            "title": title,
            "laws": sorted({expected.law for expected in case.expected}),
            "published": in_language(source.published, lang) or None,
            "model_labelled": source.model_labelled,
        }
        if as_json:
            tell_json(row)
        else:
            tell(f"{name:{width}}  {title}")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a case file, for your editor."""
    tell_json(case_schema(), indent=2)


@app.command()
def exam(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the files go.")] = Path("exam"),
    questions: Annotated[int, typer.Option(metavar="N", help="How many diagrams, up to 40.")] = 6,
    seed: Annotated[
        str | None, typer.Option(help="A number or word; the same seed gives the same exam. New by default.")
    ] = None,
    versions: Annotated[int, typer.Option(metavar="N", help="Parallel versions, up to 4.")] = 1,
    cases: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Your own cases, to use before any fresh ones.")
    ] = None,
    save_cases: Annotated[
        bool,
        typer.Option("--save-cases", help="Also save each question as a case file, to mend and set again."),
    ] = False,
    topic: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=f"May be repeated. All by default: {', '.join(THEMES)}."),
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="|".join(DIFFICULTIES), help="A mixture by default.")
    ] = None,
    guidance: Annotated[
        str, typer.Option(metavar="|".join(GUIDANCE), help="The guidance in force, under Law 70E2.")
    ] = "default",
    minutes: Annotated[
        int | None, typer.Option(metavar="N", help="The time allowed. By default it follows the questions.")
    ] = None,
    course: CourseOption = None,
    lang: LangOption = "en",
) -> None:
    """Write a question paper, an answer key and a Moodle quiz."""
    _open(context, course, lang)
    seed = new_seed() if seed is None else seed
    topics = [name for names in topic or () for name in re.split(r"\s*,\s*", names.strip().lower())]
    with refusals_told(lang), progress_line(lang) as progress:
        saved = write_exam(
            out,
            questions=questions,
            topics=topics,
            difficulty=difficulty and difficulty.lower(),
            guidance=guidance.lower(),
            minutes=minutes,
            seed=seed,
            versions=versions,
            cases=cases,
            save_cases=save_cases,
            lang=lang,
            progress=progress,
        )
    tell("\n".join([*map(str, saved), say("exam.seed", lang, seed=seed)]))


app.command()(report)


def _list_chapters(lang: Language, as_json: bool) -> None:
    ours = contents(SHIPPED)
    chapters = [lesson for lesson in ours.lessons[ours.nearest(lang)].values() if lesson.is_chapter]
    width = max(len(chapter.name) for chapter in chapters)
    for chapter in chapters:
        if as_json:
            tell_json({"chapter": chapter.name, "title": chapter.title})
        else:
            tell(f"{chapter.name:{width}}  {chapter.title}")


def _read_boards(source: str, number: str | None) -> tuple[str, list[records.Board]]:
    """A short name for the file or link, and its boards."""
    if re.search(r"(?i)https?://|\.html?\?|\bmd(\||%7C)", source):
        name = source if len(source) <= 60 else source[:59] + "…"
        boards = records.read(source, name)
    else:
        name, boards = source, records.read(read_bytes(at_home(source), records.MAX_BYTES), source)
    boards = [board for board in boards if number in (None, board.number)]
    if not boards:
        raise CaseError("records.no_such_board", number=number).at("--board", file=name)
    return name, boards


def _claim_text(case: Case, lang: Language) -> str:
    claim = case.claim
    return say("records.claim", lang, seat=claim.by, tricks=claim.tricks, left=case.position.tricks_left)


def _parse_setting(setting: str) -> tuple[str, Any]:
    fact, equals, value = setting.partition("=")
    if not (equals and fact.strip() and value.strip()):
        raise CaseError("course.bad_setting", text=setting).at("--set")
    try:
        return fact.strip(), parse_yaml(value)
    except CaseError as error:
        raise error.at(f"--set {fact}") from None


def _ruling_fields(ruling: Ruling, lang: Language) -> dict[str, object]:
    fields: dict[str, object] = {"tricks": ruling.tricks, "laws": ruling.laws, "settled": ruling.settled}
    fields["proposed"] = ruling.proposed
    fields["questions"] = [
        {"text": each.text(lang), "fact": each.fact, "otherwise": each.otherwise} for each in ruling.questions
    ]
    point = ruling.point
    fields["point"] = point and {
        "kind": point.kind,
        "cards": list(map(repr, point.cards)),
        "text": point.text(lang),
    }
    fields["unread"] = list(ruling.unread)
    if ruling.bounds:
        fields["bounds"] = ruling.bounds
    if ruling.transferred:
        fields["transferred"] = ruling.transferred
    return fields
