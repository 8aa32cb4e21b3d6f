"""What the commands share: the choice of language, and their exit statuses."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casebook.language import LANGUAGES, Language

WRONG_RULING, BAD_INPUT = 1, 2

if TYPE_CHECKING:
    Lang = Language
else:
    Lang = StrEnum("Lang", LANGUAGES)
CourseOption = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="A course of your own, in place of ours.")
]
LangOption = Annotated[Lang, typer.Option(case_sensitive=False, help="The language, by its code.")]
