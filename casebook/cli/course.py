"""The commands on a course: opening it, and `new`, `check`, `build` and `site`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from casebook.cases.case import in_language
from casebook.cases.names import NOTEBOOKS, PLAN, course_opened
from casebook.cli.options import BAD_INPUT, WRONG_RULING, CourseOption, LangOption
from casebook.cli.terminal import at_home, progress_line, refusals_told, tell
from casebook.course.check import Finding, Gravity, case_files, check_case
from casebook.course.lessons import START, contents, notebook_address
from casebook.course.plan import SHIPPED, is_a_course, read_plan
from casebook.language import Language, say
from casebook.publish.course.check import check_course, is_stale
from casebook.publish.course.drafts import draft_course
from casebook.publish.course.new import new_course
from casebook.publish.course.sources import Sources
from casebook.publish.folder import copy_course
from casebook.publish.install import command_for, python

_LEARNERS_FOLDER = Path("~/casebook-course")


def use_course(context: typer.Context, course: Path | None, lang: Language) -> None:
    """For as long as the command runs, that course's cases are found by name."""
    if course:
        with refusals_told(lang):
            read_plan(at_home(course))
        context.with_resource(course_opened(at_home(course)))


def open_in_jupyter(
    course: Path | None, copy: Path | None, lang: Language, browser: bool, port: int | None
) -> None:
    """Ours is opened in the learner's copy. Another is opened where it is, unless a copy is asked for."""
    with refusals_told(lang):
        read_plan(course or SHIPPED)
        first = f"{contents(course or SHIPPED).nearest(lang)}/{notebook_address(START)}"
        if course and any(map(is_stale, draft_course(Sources(course))[0])):
            tell(say("toolkit.stale", lang, folder=course))
        if course and not copy:
            folder, first = course, f"{NOTEBOOKS}/{first}"
            tell(say("toolkit.opening", lang, folder=folder))
        else:
            folder = at_home(copy or _LEARNERS_FOLDER)
            for notebook in copy_course(folder, (course or SHIPPED) / NOTEBOOKS):
                tell(say("course.kept", lang, file=notebook))
            tell(say("course.opening", lang, folder=folder))

    from casebook.publish.lab import open_course  # Slow to import, and no other command needs it.

    open_course(folder, first, browser=browser, port=port)


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the course will be.")],
    lang: LangOption = "en",
) -> None:
    """Start a course of your own, with a sample case and chapter."""
    with refusals_told(lang):
        new_course(at_home(folder), lang)
    tell(say("toolkit.made", lang, folder=at_home(folder)))


def check(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A course, a folder of case files, or one file.")
    ] = Path(),
    lang: LangOption = "en",
) -> None:
    """Test a course's cases, lessons and links, or just some cases."""
    folder = at_home(folder)
    if folder.name == PLAN:
        folder = folder.parent
    if is_a_course(folder):
        drafts, findings = check_course(folder)
        _tell_findings(findings, lang)
        wrong, bad = (len(_of(findings, each)) for each in (Gravity.WRONG_RULING, Gravity.INVALID))
        tell(say("toolkit.total", lang, n=len(drafts), wrong=wrong, bad=bad))
    else:
        with refusals_told(lang):
            files = case_files(folder)
        by_file = [list(check_case(file)) for file in files]
        _tell_findings([finding for findings in by_file for finding in findings], lang)
        wrong = len([findings for findings in by_file if _of(findings, Gravity.WRONG_RULING)])
        bad = len([findings for findings in by_file if _of(findings, Gravity.INVALID)])
        tell(say("check.total", lang, n=len(files), wrong=wrong, bad=bad))
    if bad or wrong:
        raise typer.Exit(BAD_INPUT if bad else WRONG_RULING)


def build(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The course.")] = Path(),
    lang: LangOption = "en",
) -> None:
    """Make a course's notebooks from its lessons. This runs any code that they hold."""
    folder = at_home(folder)
    made = _build(folder, lang, to_publish=False)
    tell(say("toolkit.built", lang, n=made, folder=folder))
    tell(say("toolkit.nbval", lang, python=python(), notebooks=folder / NOTEBOOKS))
    if not find_spec("nbval"):
        tell(say("toolkit.no_nbval", lang, command=command_for("course")))


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
    course: CourseOption = None,
    lang: LangOption = "en",
) -> None:
    """Build the course as a site that any web host can serve. With --course, this runs that course's code."""
    from casebook.publish.site.tools import check_tools

    with refusals_told(lang):
        check_tools()
        from casebook.publish.site.build import build_site, check_ready  # It needs the extra.

        check_ready(at_home(folder))
        if course:
            _build(at_home(course), lang, to_publish=True)
        with course_opened(at_home(course or SHIPPED)), progress_line(lang) as progress:
            tell(say("site.building", lang, title=in_language(read_plan().title, lang)))
            size = build_site(at_home(folder), progress)
    tell(say("site.built", lang, folder=folder, size=round(size / 1e6), python=python()))


def _build(folder: Path, lang: Language, *, to_publish: bool) -> int:
    """Returns the number of notebooks. An unexpected ruling can be looked at, but not published."""
    from casebook.publish.course.build import build_course  # Slow to import.

    drafts, findings = check_course(folder)
    _tell_findings([finding for finding in findings if finding.gravity is not Gravity.SOUND], lang)
    if _of(findings, Gravity.INVALID) or (to_publish and _of(findings, Gravity.WRONG_RULING)):
        tell(say("toolkit.refused", lang), err=True)
        raise typer.Exit(BAD_INPUT if _of(findings, Gravity.INVALID) else WRONG_RULING)
    with refusals_told(lang), progress_line(lang) as progress:
        build_course(folder, drafts, progress)
    return len(drafts)


def _of(findings: list[Finding], gravity: Gravity) -> list[Finding]:
    return [finding for finding in findings if finding.gravity is gravity]


def _tell_findings(findings: list[Finding], lang: Language) -> None:
    for finding in findings:
        tell(finding.text(lang), err=finding.gravity is Gravity.INVALID)
