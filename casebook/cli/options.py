"""What the commands share: the choice of language, and their exit statuses."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from casebook.language import LANGUAGES, Language

WRONG_RULING, BAD_INPUT = 1, 2

if TYPE_CHECKING:
    Lang = Language
else:
    Lang = StrEnum("Lang", LANGUAGES)
LangOption = Annotated[Lang, typer.Option(case_sensitive=False, help="The language, by its code.")]
