"""The kernel's end of the learner's record. The page keeps the record itself: see `record.js`."""

import json
from typing import NamedTuple

from comm import create_comm

from casebook.course.marking import Answer, Marked, deciding
from casebook.language import Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup


class Entry(NamedTuple):
    answer: Answer
    paragraph: str
    """The one chosen, if the answer is right; otherwise the one to revise, which decides the question."""
    right: bool
    asked: tuple[str, ...] | None = None
    """The questions that he put to the players, at a table."""
    corrected: bool = False
    """Its mark has changed since he answered."""


def entry(ruling: Ruling, marked: Marked) -> Entry:
    return Entry(marked.answer, marked.answer.law if marked.right else deciding(ruling)[0], marked.right)


class Record:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        """Each question's latest answer, oldest first."""
        self.standing: dict[str, Entry] = {}
        """Those that the learner has not asked to try again."""
        self.linked = ""
        """The part of the page that a link has asked for."""
        self._has_page = False

    def connect(self, answers: str, linked: str) -> None:
        """The page calls this before it runs a lesson's cells."""
        self._has_page, self.linked = True, linked
        self.entries, self.standing = {}, {}
        for question, kept in json.loads(answers):
            answer = Answer(*(kept[field] for field in Answer._fields))
            asked = tuple(kept["asked"]) if "asked" in kept else None
            corrected = kept.get("corrected", False)
            self.entries[question] = Entry(answer, kept["paragraph"], kept["right"], asked, corrected)
            if not (kept.get("again") or kept.get("afresh")):
                self.standing[question] = self.entries[question]

    def add(self, question: str, new: Entry) -> None:
        if not self._has_page:
            return
        self.entries.pop(question, None)
        self.entries[question] = self.standing[question] = new
        kept = {**new.answer._asdict(), "paragraph": new.paragraph, "right": new.right}
        if new.asked is not None:
            kept["asked"] = new.asked
        _send(question=question, entry=kept)

    def mark_again(self, question: str, today: Entry) -> Entry:
        """His standing answer, with the mark that it earns `today`."""
        earlier = self.standing[question]
        if (earlier.right, earlier.paragraph) != (today.right, today.paragraph):
            mark = {"right": today.right, "paragraph": today.paragraph}
            corrected = earlier.corrected or earlier.right != today.right
            marked = earlier._replace(right=today.right, paragraph=today.paragraph, corrected=corrected)
            self.entries[question] = self.standing[question] = marked
            _send(question=question, mark=mark)
        return self.standing[question]


RECORD = Record()


def _send(**data: object) -> None:
    create_comm(target_name="casebook.record", data=data).close()


def not_saving(lang: Language) -> str:
    """A warning that the page hides for as long as it can save."""
    return f'<p class="cb-unsaved">{markup.text(say("record.not_saving", lang))}</p>'


def after_an_answer(lang: Language) -> str:
    """The page fills in the reminder when there is much to download."""
    return f"{not_saving(lang)}<casebook-reminder></casebook-reminder>"


def marked_again(lang: Language) -> str:
    return f'<p class="cb-corrected">{markup.text(say("record.marked_again", lang))}</p>'
