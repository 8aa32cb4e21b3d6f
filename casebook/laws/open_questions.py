"""What the ruling had to presume, where the other answer would change the number."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from casebook.bridge.cards import SUITS, Card, Hand, Seat, Suit, count_above, holding
from casebook.laws.facts import Changes, Facts
from casebook.laws.finding import Finding, about
from casebook.laws.ruling import Question
from casebook.play import Beliefs, Claim, glancing

WhatIf = Callable[[Changes], int]
_MOST_TRUMPS_FORGOTTEN = 3


class OpenQuestions:
    def __init__(
        self, claim: Claim, facts: Facts, finding: Finding, rule: Callable[[Facts], int | None]
    ) -> None:
        self._claim, self._facts, self._finding, self._rule = claim, facts, finding, rule
        self._tricks, self._presumed = finding.outcome.tricks, finding.outcome.presumed

    def about_trumps(self) -> tuple[Question, ...]:
        """70C2, whichever way it was presumed."""
        claim, facts, presumed = self._claim, self._facts, self._presumed
        if self._overlooks_a_trump:
            return self._that_matter(
                _overlooked(claim, facts, "forgotten", presumed.forgotten, self._what_if)
            )
        return self._that_matter(_trumps(claim, facts, presumed, self._what_if))

    def others(self) -> tuple[Question, ...]:
        claim, facts, presumed, what_if = self._claim, self._facts, self._presumed, self._what_if
        found = list[Question]()
        if not self._overlooks_a_trump:
            found += _overlooked(claim, facts, "forgotten", presumed.forgotten, what_if)
        found += _overlooked(claim, facts, "thought_still_out", presumed.still_out, what_if)
        found += _overlooked(claim, facts, "thought_master", presumed.masters, what_if)
        if self._tricks < (claim.position.tricks_left if facts.disputed_by == "claimer" else claim.tricks):
            found += _show_outs(claim, facts, self._tricks, what_if)
        found += _breaks(claim, facts, presumed, self._tricks, what_if)
        if self._finding.given_away and "disputed_by" not in facts.ruled_out:
            back, yes, no = (
                self._finding.given_away,
                {"disputed_by": "claimer"},
                _ruled_out(facts, "disputed_by"),
            )
            found.append(_question(claim, "disputed_by", "given_away", what_if(yes), yes, no, back=back))
        return self._that_matter(found)

    @property
    def _overlooks_a_trump(self) -> bool:
        return bool(holding(self._presumed.forgotten, self._claim.position.trump))

    def _that_matter(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        return tuple(question for question in questions if question.otherwise != self._tricks)

    def _what_if(self, changes: Changes) -> int:
        other = self._at_a_glance(changes)
        # A quick proposal may differ from the ruling for no better reason than that it is quick.
        if other is None or other == self._tricks or other == self._unchanged:
            return self._tricks
        return other

    @cached_property
    def _unchanged(self) -> int | None:
        return self._at_a_glance({})

    def _at_a_glance(self, changes: Changes) -> int | None:
        with glancing():
            return self._rule(Facts.model_validate(self._facts.model_dump(mode="json") | dict(changes)))


def _question(
    claim: Claim, fact: str, key: str, other: int, yes: Changes, no: Changes, **values: object
) -> Question:
    return Question(fact, other, about(claim, f"question.{key}", otherwise=other, **values), yes, no)


def _ruled_out(facts: Facts, fact: str) -> Changes:
    return {"ruled_out": [*facts.ruled_out, fact]}


def _adding(facts: Facts, fact: str, cards: Iterable[Card]) -> Changes:
    return {fact: [repr(card) for card in dict.fromkeys([*getattr(facts, fact), *sorted(cards)[::-1]])]}


def _overlooked(claim: Claim, facts: Facts, fact: str, cards: Hand, what_if: WhatIf) -> Iterator[Question]:
    if cards:
        yes, no = _adding(facts, fact, cards), _ruled_out(facts, "forgotten")
        yield _question(claim, fact, fact, what_if(no), yes, no, cards=sorted(cards)[::-1])


def _trumps(claim: Claim, facts: Facts, presumed: Beliefs, what_if: WhatIf) -> Iterator[Question]:
    """70C2. He may have lost sight of one trump, or of the last few."""
    out = holding(claim.opposing_cards - claim.position.hands[claim.dummy], claim.position.trump)
    ours = holding(claim.dealt[claim.by] | claim.dealt[claim.by.partner], claim.position.trump)
    # A master trump is accounted for by a trick conceded.
    masters = count_above(ours[0], out) if ours else len(out)
    out = out[min(claim.position.tricks_left - claim.tricks, masters) :]
    found = facts.knew_of_trumps or facts.trumps_thought_out is not None
    if not out or found or claim.mentions_trumps or set(out) & (claim.beliefs.forgotten | presumed.forgotten):
        return
    some = [out[-1:], *([out] if 1 < len(out) <= _MOST_TRUMPS_FORGOTTEN else [])]
    other, _, cards = min((what_if(_adding(facts, "forgotten", cards)), len(cards), cards) for cards in some)
    yes = _adding(facts, "forgotten", cards)
    yield _question(claim, "forgotten", "trump", other, yes, {"knew_of_trumps": True}, cards=cards)


def _show_outs(claim: Claim, facts: Facts, tricks: int, what_if: WhatIf) -> Iterator[Question]:
    """Asked only when none was entered."""
    if facts.known_voids or "known_voids" in facts.ruled_out or claim.position.tricks_left == 13:
        return
    voids = _hidden_voids(claim)
    if not voids or what_if(_known(voids)) == tricks:
        return
    singly = [([void], other) for void in voids if (other := what_if(_known([void]))) != tricks]
    some, other = max(singly, key=lambda each: each[1]) if singly else (voids, what_if(_known(voids)))
    shown = [about(claim, "question.void", seat=seat, suit=suit) for seat, suit in some]
    no = _ruled_out(facts, "known_voids")
    yield _question(claim, "known_voids", "show_out", other, _known(some), no, voids=shown)


def _hidden_voids(claim: Claim) -> list[tuple[Seat, Suit]]:
    """A defender's partner has a picture of his own, to which the claimer's show-outs matter."""
    seats = [seat for seat in Seat if seat is not claim.dummy and (claim.by_defender or seat is not claim.by)]
    hidden = frozenset().union(*(claim.dealt[seat] for seat in seats))
    suits = [suit for suit in SUITS if holding(hidden, suit)]
    return [(seat, suit) for seat in seats for suit in suits if not holding(claim.dealt[seat], suit)]


def _known(voids: list[tuple[Seat, Suit]]) -> Changes:
    return {"known_voids": {s.name: [suit.name for each, suit in voids if each is s] for s, _ in voids}}


def _breaks(
    claim: Claim, facts: Facts, presumed: Beliefs, tricks: int, what_if: WhatIf
) -> Iterator[Question]:
    if claim.by_defender or facts.assumed_to_break or "assumed_to_break" in facts.ruled_out:
        return
    no = _ruled_out(facts, "assumed_to_break")
    if suits := sorted(presumed.breaks):
        yes = {"assumed_to_break": [suit.name for suit in suits]}
        yield _question(claim, "assumed_to_break", "expected_break", what_if(no), yes, no, suits=suits)
        return
    for suit in (suit for suit in SUITS if suit not in claim.doubted):
        ours, left, dummys, right = (len(holding(claim.dealt[claim.by.after(n)], suit)) for n in range(4))
        even = (left + right + 1) // 2
        if min(max(left, right), max(ours, dummys)) > even and all(s is not suit for _, s in claim.voids):
            yes = {"assumed_to_break": [suit.name]}
            # A false belief may put him on a luckier line, but no director asks about it for that.
            if (otherwise := what_if(yes)) < tricks:
                yield _question(claim, "assumed_to_break", "break", otherwise, yes, no, suit=suit)
