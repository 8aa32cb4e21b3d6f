"""Normal play. These names are its front door; it knows no law numbers and no prose."""

from casebook.play.book.finesse import tenaces, ways_to_finesse
from casebook.play.book.opponents import Defence
from casebook.play.book.presumed import thinking_good
from casebook.play.book.rule import Setting, Standard
from casebook.play.budget import Report, Watcher, effort, glancing, watching
from casebook.play.claim import UNORDERED, Beliefs, Claim, PlayAt, Stated, Verb
from casebook.play.count import double_dummy
from casebook.play.inquiry.lines import Note, Play
from casebook.play.inquiry.point.evidence import Cause, Why
from casebook.play.inquiry.point.remedy import Remedy
from casebook.play.inquiry.point.story import LineTrick, Story
from casebook.play.inquiry.point.winners import Winners
from casebook.play.inquiry.questions import Inquiry, Outcome, Skill, Trial
from casebook.play.inquiry.tally import Tally
from casebook.play.penalty import Penalties

__all__ = [
    "UNORDERED",
    "Beliefs",
    "Cause",
    "Claim",
    "Defence",
    "Inquiry",
    "LineTrick",
    "Note",
    "Outcome",
    "Penalties",
    "Play",
    "PlayAt",
    "Remedy",
    "Report",
    "Setting",
    "Skill",
    "Standard",
    "Stated",
    "Story",
    "Tally",
    "Trial",
    "Verb",
    "Watcher",
    "Why",
    "Winners",
    "double_dummy",
    "effort",
    "glancing",
    "tenaces",
    "thinking_good",
    "watching",
    "ways_to_finesse",
]
