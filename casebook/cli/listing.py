"""`casebook list` and `casebook schema`."""

from typing import Annotated

import typer

from casebook.cases.case import in_language
from casebook.cases.fields import Source
from casebook.cases.files import load
from casebook.cases.names import named
from casebook.cli.course import use_course
from casebook.cli.options import CourseOption, LangOption
from casebook.cli.terminal import refusals_told, tell, tell_json
from casebook.course.lessons import contents
from casebook.course.plan import SHIPPED
from casebook.language import Language
from casebook.publish.schema import case_schema
from casebook.views import wording


def list_(
    context: typer.Context,
    chapters: Annotated[bool, typer.Option("--chapters", help="List casebook's chapters instead.")] = False,
    course: CourseOption = None,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each case.")] = False,
) -> None:
    """List the cases that come with the course."""
    if chapters:
        _list_chapters(lang, as_json)
        return
    use_course(context, course, lang)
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


def _list_chapters(lang: Language, as_json: bool) -> None:
    ours = contents(SHIPPED)
    chapters = [lesson for lesson in ours.lessons[ours.nearest(lang)].values() if lesson.is_chapter]
    width = max(len(chapter.name) for chapter in chapters)
    for chapter in chapters:
        if as_json:
            tell_json({"chapter": chapter.name, "title": chapter.title})
        else:
            tell(f"{chapter.name:{width}}  {chapter.title}")


def schema() -> None:
    """Print the JSON Schema of a case file, for your editor."""
    tell_json(case_schema(), indent=2)
