"""What each answer earns. Study mode, the drill, the exam key and the Moodle quiz all mark by this."""

from dataclasses import dataclass
from functools import cached_property

from casebook.cases.case import Case
from casebook.laws.guidance import GUIDANCE
from casebook.laws.paragraphs import CHOICES, PREAMBLE
from casebook.laws.ruling import Ruling, Stage
from casebook.play import Note, Verb

RESULT, PARAGRAPH = 3, 4
"""The paragraph weighs more, since about every other claim stands and a result is easier to guess."""
REASON = 3
"""On paper only, where an examiner reads it."""
TRANSFER = 2
"""Out of the marks for the result, where tricks may move for a revoke or a miscount."""
FINDING, EVIDENCE = 2, 2
"""Further marks, where the candidate makes the finding. The evidence is on paper only."""
PART = 1

GENERAL = ("69A", "70A")
_TIME_LIMITS = {"69B1": "69B", "69B2": "69B", "71A": "71", "71B": "71"}
"""Each with its opening words, which themselves allow a withdrawal only within the correction period."""


def covers(choice: str, law: str) -> bool:
    return law == choice if choice == PREAMBLE else law.startswith(choice)


def deciding(ruling: Ruling) -> list[str]:
    """The choices that decided the ruling, the most exact first."""
    return sorted(_choices(ruling), key=lambda choice: (choice in GENERAL, _gives_way(choice, ruling)))


def _choices(ruling: Ruling) -> list[str]:
    laws = ruling.laws
    return [choice for choice in CHOICES if any(covers(choice, law) for law in laws)]


def _gives_way(choice: str, ruling: Ruling) -> bool:
    """Whether another paragraph of the ruling says more exactly why it goes as it does."""
    laws = ruling.laws
    if choice == "70D1":
        return any(law in laws for law in ("70C1", "70D2", "70E1"))
    if choice == "70C":
        # The trump costs nothing, and the claim fails for another reason.
        return "70C1" not in laws and ("70D1" in laws or "70D2" in laws)
    if choice == "63A":
        # Playing on to the next trick establishes a revoke as a matter of course, where a claim is the point.
        return "63A1" in laws and any(law.startswith("64") for law in laws)
    if choice in ("64A", "64B"):
        return any(law.startswith("64C") for law in laws)
    if choice == "70A" and _only_the_claim_changes_the_score(ruling):
        return False
    return choice in GENERAL and any(each not in GENERAL for each in _choices(ruling))


def _only_the_claim_changes_the_score(ruling: Ruling) -> bool:
    """It fails on the cards alone, and a revoke beside it moves no trick."""
    fails = any(step.reason.key == "step.70A.fails" for step in ruling.steps)
    others = set(_choices(ruling)) - {"63A", "64B", *GENERAL}
    return fails and not others and not ruling.transferred


@dataclass(frozen=True)
class Scheme:
    case: Case
    ruling: Ruling
    arguable: int | None = None
    """The tricks on another finding that a director could defend."""
    raised: tuple[str, ...] = ()
    """Paragraphs of procedure on which the story turns, although they leave the ruling to another."""

    @property
    def transfer_worth(self) -> int:
        facts = self.case.facts
        may_move = facts.revoke_by is not None or facts.tricks_already_won or self.ruling.transferred
        return TRANSFER if may_move and self.ruling.tricks is not None else 0

    @property
    def tricks_worth(self) -> int:
        return RESULT - self.transfer_worth

    def for_tricks(self, given: int | None) -> int:
        """A wrong number earns part if it can be argued, or errs by one trick in a claim rightly changed."""
        due, claimed, worth = self.ruling.tricks, self.case.claim.tricks, self.tricks_worth
        if given == due:
            return worth
        if given is None or due is None:
            return 0
        if given in (self.ruling.borderline, self.arguable):
            return worth - PART
        near = abs(given - due) == 1 and (given - claimed) * (due - claimed) > 0
        return PART if near and worth > PART else 0

    def for_transfer(self, given: int) -> int:
        return self.transfer_worth if given == self.ruling.transferred else 0

    def for_law(self, law: str) -> int:
        if law == "70E2" and self._cites(law):
            return PARAGRAPH if self._guidance_decides else PART
        return self._laws.get(law, 0)

    def laws_worth(self, marks: int) -> list[str]:
        """The ruling's own paragraphs first."""
        laws = dict.fromkeys([*deciding(self.ruling), *CHOICES])
        return [law for law in laws if self.for_law(law) == marks]

    def on_paper(self, law: str) -> list[str]:
        """How a candidate with the law book cites that choice of the menu."""
        if law in self.time_limits:
            return [_TIME_LIMITS[law]]
        if law in ("64A", "64B"):
            return [*(each for each in self.ruling.laws if covers(law, each)), law]
        if law != "50":
            return [law]
        demands = any(play.note in (Note.LEAD_REQUIRED, Note.LEAD_FORBIDDEN) for play in self.ruling.line)
        major = "50D2" if demands else "50D1"
        return [major if each == "50D" else each for each in self.ruling.laws if covers(law, each)]

    @property
    def time_limits(self) -> list[str]:
        """The paragraphs under which it is now too late to ask."""
        if self.ruling.stage is not Stage.CLOSED:
            return []
        number = "71" if self.case.facts.disputed_by == "claimer" else "69"
        return [law for law in _TIME_LIMITS if law.startswith(number)]

    @cached_property
    def tests_passed(self) -> list[str]:
        """What a good claim had to survive, which a director may cite although it changes nothing."""
        claim = self.case.claim
        if "70A" not in self.ruling.laws or not claim.tricks or self.ruling.tricks != claim.tricks:
            return []
        tests = ["70C", "70D1"] if self._cites("70C") else ["70D1"]
        if claim.by.side is not self.case.declarer.side:
            tests.append("70D2")
        if any(self.case.as_claim().says(verb) for verb in (Verb.FINESSE, Verb.HOPE)):
            tests.append("70E1")
        return tests

    @cached_property
    def _laws(self) -> dict[str, int]:
        found = deciding(self.ruling)
        # A trump that he knew of raises no special point either.
        plain = found[0] in GENERAL or (found[0] == "70C" and "70C3" not in self.ruling.laws)
        passed = dict.fromkeys(self.tests_passed, PARAGRAPH if plain else PART)
        raised = dict.fromkeys(self.raised, PARAGRAPH if plain else PART)
        limits = dict.fromkeys(self.time_limits, PARAGRAPH)
        return (
            passed
            | raised
            | limits
            | {law: PART if _gives_way(law, self.ruling) else PARAGRAPH for law in found}
        )

    @cached_property
    def _guidance_decides(self) -> bool:
        named = self.case.facts.guidance
        others = (self.case.rule(guidance=each) for each in GUIDANCE if each != named)
        return named != "default" and any(other.awarded != self.ruling.tricks for other in others)

    def _cites(self, law: str) -> bool:
        return any(covers(law, step.law) for step in self.ruling.steps)
