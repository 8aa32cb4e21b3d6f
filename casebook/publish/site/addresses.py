"""Where things are on the site, from its top."""

from urllib.parse import quote

from casebook.course.lessons import Lesson, notebook_address
from casebook.language import ENGLISH, Language

LIVE = "live"
DOWNLOAD = "download"
HOME = "index.html"


def front_page(lang: Language) -> str:
    return HOME if lang == ENGLISH else f"{lang}.html"


def page_beside(name: str) -> str:
    """From another page in the same language."""
    return f"{quote(name)}.html"


def plain_page(lesson: Lesson) -> str:
    return f"{lesson.lang}/{page_beside(lesson.name)}"


def live_page(lesson: Lesson) -> str:
    return f"{LIVE}/notebooks/index.html?path={lesson.lang}/{notebook_address(lesson.name)}"
