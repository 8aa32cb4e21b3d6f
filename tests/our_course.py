"""Where our own course is."""

from casebook.course.lessons import START, notebook_address
from casebook.course.plan import SHIPPED

NOTEBOOKS = SHIPPED / "notebooks"
FIRST = notebook_address(START)
