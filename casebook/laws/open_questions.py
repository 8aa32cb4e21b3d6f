"""What the ruling had to presume, where the other answer would change the number."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from casebook.bridge.cards import SUITS, Card, Seat, Suit, holding
from casebook.laws.facts import Facts
from casebook.laws.finding import Finding, about
from casebook.laws.ruling import Question
from casebook.play import Beliefs, Claim, glancing

Changes = Mapping[str, Any]
WhatIf = Callable[[Changes], int]
_MOST_TRUMPS_FORGOTTEN = 3


def open_questions(
    claim: Claim, facts: Facts, finding: Finding, rule: Callable[[Facts], int | None]
) -> tuple[Question, ...]:
    tricks, presumed = finding.outcome.tricks, finding.outcome.presumed

    def what_if(changes: Changes) -> int:
        with glancing():
            other = rule(Facts.model_validate(facts.model_dump(mode="json") | dict(changes)))
        # A quick proposal may differ from the ruling for no better reason than that it is quick.
        return tricks if other is None or (changes and other != tricks and other == unchanged()) else other

    @cache
    def unchanged() -> int:
        return what_if({})

    found = [*_overlooked(claim, facts, presumed, what_if), *_trumps(claim, facts, presumed, what_if)]
    if tricks < (claim.position.tricks_left if facts.disputed_by == "claimer" else claim.tricks):
        found += _show_outs(claim, facts, tricks, what_if)
    found += _breaks(claim, facts, presumed, what_if)
    if finding.given_away:
        back, yes = finding.given_away, {"disputed_by": "claimer"}
        no = _ruled_out(facts, "disputed_by")
        if "disputed_by" not in facts.ruled_out:
            found.append(_question(claim, "disputed_by", "given_away", what_if(yes), yes, no, back=back))
    return tuple(question for question in found if question.otherwise != tricks)


def _question(
    claim: Claim, fact: str, key: str, other: int, yes: Changes, no: Changes, **values: object
) -> Question:
    return Question(fact, other, about(claim, f"question.{key}", otherwise=other, **values), yes, no)


def _ruled_out(facts: Facts, fact: str) -> Changes:
    return {"ruled_out": [*facts.ruled_out, fact]}


def _adding(facts: Facts, fact: str, cards: Iterable[Card]) -> Changes:
    return {fact: [repr(card) for card in dict.fromkeys([*getattr(facts, fact), *sorted(cards)[::-1]])]}


def _overlooked(claim: Claim, facts: Facts, presumed: Beliefs, what_if: WhatIf) -> Iterator[Question]:
    for fact, cards in (("forgotten", presumed.forgotten), ("thought_still_out", presumed.still_out)):
        if cards:
            yes, no = _adding(facts, fact, cards), _ruled_out(facts, "forgotten")
            yield _question(claim, fact, fact, what_if(no), yes, no, cards=sorted(cards)[::-1])


def _trumps(claim: Claim, facts: Facts, presumed: Beliefs, what_if: WhatIf) -> Iterator[Question]:
    """70C2. He may have lost sight of one trump, or of the last few."""
    out = holding(claim.opposing_cards - claim.position.hands[claim.dummy], claim.position.trump)
    ours = holding(claim.dealt[claim.by] | claim.dealt[claim.by.partner], claim.position.trump)
    # A master trump is accounted for by a trick conceded.
    out = out[min(claim.position.tricks_left - claim.tricks, sum(not ours or c > ours[0] for c in out)) :]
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
    # A defender's partner has a picture of his own, to which the claimer's show-outs matter.
    seats = [seat for seat in Seat if seat is not claim.dummy and (claim.by_defender or seat is not claim.by)]
    hidden = frozenset().union(*(claim.dealt[seat] for seat in seats))
    voids = [
        (s, suit)
        for s in seats
        for suit in SUITS
        if holding(hidden, suit) and not holding(claim.dealt[s], suit)
    ]

    def known(some: list[tuple[Seat, Suit]]) -> Changes:
        return {"known_voids": {s.name: [suit.name for each, suit in some if each is s] for s, _ in some}}

    if not voids or what_if(known(voids)) == tricks:
        return
    no = _ruled_out(facts, "known_voids")
    singly = [(void, other) for void in voids if (other := what_if(known([void]))) != tricks]
    singly.sort(key=lambda each: -each[1])
    some, other = ([singly[0][0]], singly[0][1]) if singly else (voids, what_if(known(voids)))
    shown = [about(claim, "question.void", seat=seat, suit=suit) for seat, suit in some]
    yield _question(claim, "known_voids", "show_out", other, known(some), no, voids=shown)


def _breaks(claim: Claim, facts: Facts, presumed: Beliefs, what_if: WhatIf) -> Iterator[Question]:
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
            yield _question(claim, "assumed_to_break", "break", what_if(yes), yes, no, suit=suit)
