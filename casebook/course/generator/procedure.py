"""What a dealt story turns on, besides the paragraph that decides its ruling."""

from casebook.cases.case import Case
from casebook.course.generator import themes, variants
from casebook.laws.ruling import Ruling, Stage


def raised(case: Case, ruling: Ruling, first: Case | None = None) -> tuple[str, ...]:
    """The paragraphs of procedure to settle first. `first` is the case of part (a), if this is part (b)."""
    facts = case.facts
    if ruling.stage in (Stage.PLAY_GOES_ON, Stage.CLOSED):
        return ()
    found = []
    if case.title == themes.title("claim_or_not") and first is None and not case.words and not case.trick:
        found.append("68A" if case.claim.tricks else "68B1")
    if facts.play_on_asked_by:
        found.append("68D2b")
    accepted = variants.accepted_at_first(case) or (first is not None and first.facts.agreed)
    in_time = accepted and not facts.online_answer and ruling.stage is Stage.BEFORE_AGREEMENT
    if in_time or facts.online_answer == "unanswered":
        found.append("69A")
    return tuple(found)


def polled(case: Case) -> bool:
    return case.facts.likely is not None and case.title == themes.title("poll")
