"""`casebook exam`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from casebook.cli.course import use_course
from casebook.cli.options import CourseOption, LangOption
from casebook.cli.terminal import progress_line, refusals_told, tell
from casebook.course.generator import DIFFICULTIES, THEMES
from casebook.language import say
from casebook.laws.guidance import GUIDANCE
from casebook.publish.calls import write_exam
from casebook.publish.exam.questions import new_seed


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
    use_course(context, course, lang)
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
