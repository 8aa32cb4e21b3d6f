"""The `casebook` command."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from casebook.cli.boards import import_
from casebook.cli.course import build, check, new, open_in_jupyter, site, use_course
from casebook.cli.exam import exam
from casebook.cli.listing import list_, schema
from casebook.cli.options import CourseOption, LangOption
from casebook.cli.report import report
from casebook.cli.rule import rule
from casebook.cli.terminal import Commands, at_home, tell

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
    use_course(context, course, lang)
    if context.invoked_subcommand:
        defaults: dict[str, object] = {"lang": lang, "course": course}
        if course and context.invoked_subcommand in ("check", "build"):
            defaults["folder"] = course
        context.default_map = {context.invoked_subcommand: defaults}
    else:
        open_in_jupyter(course, folder, lang, browser, port)


for _command in (new, check, build, site, rule, import_, list_, schema, exam, report):
    app.command(_command.__name__.removesuffix("_"))(_command)
