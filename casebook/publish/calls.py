"""The call that the instructors' notebook makes."""

from typing import TYPE_CHECKING

from casebook.language import Language
from casebook.views.calls import check_language

if TYPE_CHECKING:
    from casebook.publish.exam.form import ExamForm


def exam_form(lang: Language = "en") -> "ExamForm":
    """A form that sets an exam, and offers the paper, the key and a Moodle quiz to download."""
    from casebook.publish.exam.form import ExamForm

    check_language(lang)
    return ExamForm(lang)
