"""The calls that the chart's notebook and the index's make."""

from typing import TYPE_CHECKING

from casebook.language import Language
from casebook.views.calls import check_language
from casebook.views.mistakes import explained

if TYPE_CHECKING:
    from casebook.course.chart import Chart
    from casebook.course.index import Index


@explained
def chart(lang: Language = "en") -> "Chart":
    """The decision chart of Laws 68 to 71, with a copy to print on one page."""
    from casebook.course.chart import Chart

    check_language(lang)
    return Chart(lang)


@explained
def index(lang: Language = "en") -> "Index":
    """The course's cases, by the paragraphs that decide or shape them."""
    from casebook.course.index import Index

    check_language(lang)
    return Index(lang)
