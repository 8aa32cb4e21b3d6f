"""A course's `course.yaml`: its title, and its chapters in order."""

from os.path import isfile
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from casebook.cases.faults import explain
from casebook.cases.fields import Words
from casebook.cases.files import MAX_BYTES, parse_yaml, read_bytes, text_of
from casebook.cases.names import PLAN, own_course
from casebook.language import CaseError, Language
from casebook.laws.facts import Several

_HERE = Path(__file__).parent
# A wheel has our course inside the package; a checkout is itself that course.
SHIPPED = _HERE / "shipped" if (_HERE / "shipped").is_dir() else _HERE.parents[1]
MAX_CHAPTERS = 60
_THEMES = {
    "01-is-it-a-claim": "claim_or_not",
    "02-at-the-table": "at_the_table",
    "03-the-outstanding-trump": "forgotten_trump",
    "04-finesses-and-breaks": "finesse",
    "05-careless-or-beyond": "discard",
    "06-defenders-claims": "defender",
    "07-agreement": "withdrawal",
    "08-concessions": "concession",
    "09-revokes": "revoke",
    "10-early-claims": "early",
    "11-what-the-words-mean": "words",
    "12-penalty-cards-and-second-revokes": "penalty_card",
    "13-claims-online": "online",
    "14-prompting-and-mixed-cards": "prompting",
    "15-england-and-america": "guidance",
    "16-polling-and-writing-up": "poll",
}
"""The dealt questions that each shipped chapter prepares for."""

_Chapter = Annotated[str, BeforeValidator(lambda name: str(name).removesuffix(".md").removesuffix(".ipynb"))]


class CoursePlan(BaseModel, extra="forbid", frozen=True, coerce_numbers_to_str=True):
    format: Literal[1] = 1
    title: Words
    about: Words = Field(default_factory=dict)
    chapters: Annotated[Several[_Chapter], Field(max_length=MAX_CHAPTERS)]
    languages: Several[Language] = ()

    @property
    def themes(self) -> tuple[str, ...]:
        """Those of its shipped chapters, or all if it has none."""
        taught = tuple(theme for chapter, theme in _THEMES.items() if chapter in self.chapters)
        return taught or tuple(_THEMES.values())


def course_folder() -> Path:
    return own_course() or SHIPPED


def is_a_course(folder: Path) -> bool:
    return isfile(folder / PLAN)  # noqa: PTH113 - `Path.is_file` raises on a name that is too long.


def read_plan(folder: Path | None = None) -> CoursePlan:
    """Of that course, or of the one that is open."""
    folder = folder or course_folder()
    file = folder / PLAN
    if not is_a_course(folder):
        raise CaseError("toolkit.no_plan").at(file=str(folder))
    try:
        fields = parse_yaml(text_of(read_bytes(file, MAX_BYTES)))
        if isinstance(fields, dict):
            fields = {name: value for name, value in fields.items() if value is not None}
        return CoursePlan.model_validate(fields)
    except ValidationError as error:
        raise explain(error, CoursePlan.model_fields).at(file=str(file)) from None
    except CaseError as error:
        raise error.at(file=str(file)) from None
