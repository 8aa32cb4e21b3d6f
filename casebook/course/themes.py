"""For each theme of practice: how to deal a likely ending, and which rulings make a question of it."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from casebook.bridge.cards import PACK, SEATS, SUITS, Card, Seat, Suit, holding
from casebook.bridge.position import Position
from casebook.cases.case import Case
from casebook.laws.ruling import Ruling
from casebook.play.budget import Budget
from casebook.play.claim import Claim, Standard
from casebook.play.lines import Note
from casebook.play.questions import Inquiry
from casebook.play.rules import USUAL
from casebook.play.solver import Solver

DECLARER = Seat.S
_Pick = Callable[[Suit, int], tuple[Seat, ...]]
_NS, _EW = (Seat.N, Seat.S), (Seat.E, Seat.W)


class Draft(NamedTuple):
    position: Position
    tricks: int
    by: Seat = DECLARER
    facts: dict[str, Any] | None = None


class Theme(NamedTuple):
    paragraphs: tuple[str, ...]
    draft: Callable[[Random, bool], Draft | None]
    """An ending with a fair chance that the claim stands, or else that it does not."""
    teaches: Callable[[Case, Ruling], bool]
    """Is the theme's point at stake, whichever way the ruling goes?"""


def _deal(
    rng: Random, trump: Suit | None, pick: _Pick, lengths: dict[Suit, int] | None = None, size: int = 0
) -> Position:
    """Deal each suit from the top. `pick` says who should get a suit's first, second, third... card."""
    size = size or rng.choice([3, 4, 4])
    fixed = [
        card for suit, length in (lengths or {}).items() for card in rng.sample(holding(PACK, suit), length)
    ]
    others = [card for card in sorted(PACK) if card.suit not in (lengths or {})]
    cards = fixed + rng.sample(others, 4 * size - len(fixed))
    places = [(holding(frozenset(cards), card.suit).index(card), rng.random(), card) for card in cards]
    hands: list[set[Card]] = [set() for _ in SEATS]
    for place, _, card in sorted(places):
        room = [seat for seat in SEATS if len(hands[seat]) < size]
        hands[rng.choice([seat for seat in pick(card.suit, place) if seat in room] or room)].add(card)
    return Position(tuple(map(frozenset, hands)), trump, rng.choice(_NS))


def _double_dummy(position: Position, by: Seat = DECLARER) -> int:
    return Solver(position.trump, by.side, Budget()).tricks(position)


def _any_strain(rng: Random) -> Suit | None:
    return rng.choice([None, None, *SUITS])


def _forgotten_trump(rng: Random, stands: bool) -> Draft | None:
    trump, place_out = rng.choice(SUITS), rng.randrange(4)

    def pick(suit: Suit, place: int) -> tuple[Seat, ...]:
        if suit is trump:
            return _EW if place == place_out else (Seat.S, *_NS)
        return _NS if place < 2 else _EW

    position = _deal(rng, trump, pick)
    out = holding(position.hands[Seat.E] | position.hands[Seat.W], trump)
    if len(out) != 1 or not holding(position.hands[Seat.S], trump):
        return None
    # He claims what he would have if the trump were gone.
    idle = min(PACK.difference(*position.hands), key=lambda card: (card.suit is trump, card.rank))
    imagined = tuple(hand - set(out) | {idle} if out[0] in hand else hand for hand in position.hands)
    if _double_dummy(position._replace(hands=imagined)) < position.tricks_left:
        return None
    return Draft(position, position.tricks_left, facts={"forgotten": out})


def _finesse(rng: Random, stands: bool) -> Draft | None:
    key, gap, tenace = rng.choice(SUITS), rng.choice([1, 1, 2]), rng.choice(_NS)
    onside = tenace.after(3)
    small = (onside,) if stands else _EW
    order = [*[(tenace,)] * gap, (onside,), (tenace,), (onside,), *[(tenace.partner,)] * gap, small, small]
    length = len(order) - rng.randrange(3)

    def pick(suit: Suit, place: int) -> tuple[Seat, ...]:
        return order[place] if suit is key else _NS if place == 0 else (onside.partner, *_EW)

    position = _deal(rng, rng.choice([None, None, key]), pick, {key: length})._replace(leader=tenace.partner)
    tricks = _double_dummy(position)
    inquiry = Inquiry(Claim(position, DECLARER, DECLARER, tricks), Standard(USUAL))
    if tricks < position.tricks_left - 1 or not inquiry.needs_them_placed():
        return None
    return Draft(position, tricks)


def _discard(rng: Random, stands: bool) -> Draft | None:
    """An opponent cashes a trick or two, and South must then know which winners to keep."""
    theirs, long, *_ = rng.sample(SUITS, 4)
    leader, cashes = rng.choice(_EW), rng.choice([1, 2, 2, 2, 2])
    lengths = {theirs: rng.randint(cashes, cashes + 3), long: rng.randint(cashes + 1, cashes + 2)}

    def pick(suit: Suit, place: int) -> tuple[Seat, ...]:
        if suit is theirs:
            return (leader,) if place < cashes else (Seat.N, leader.partner)
        return (Seat.S,) if place < (cashes if suit is long else 1) else (leader, *_EW, Seat.N)

    position = _deal(rng, None, pick, lengths, size=cashes + 2)._replace(leader=leader)
    if holding(position.hands[Seat.S], theirs):
        return None
    tricks = _double_dummy(position)
    return Draft(position, tricks) if 2 <= tricks < position.tricks_left else None


def _defender(rng: Random, stands: bool) -> Draft | None:
    by = rng.choice(_EW)
    # The claimer's winners are real; the question is whether partner will find them.
    position = _deal(
        rng, _any_strain(rng), lambda suit, place: (by, by, *SEATS) if place == 0 else SEATS, size=3
    )
    position = position._replace(leader=by.partner)
    tricks = _double_dummy(position, by)
    return Draft(position, tricks, by) if tricks >= 2 else None


def _withdrawal(rng: Random, stands: bool) -> Draft | None:
    draft = rng.choice([_forgotten_trump, _forgotten_trump, _finesse])(rng, False)
    clock = rng.choice(["call_made_on_next_board", "round_ended"])
    late = {clock: True, "cards_shown": rng.random() < 0.4}
    return draft and draft._replace(facts=(draft.facts or {}) | late)


def _concession(rng: Random, stands: bool) -> Draft | None:
    guess = _finesse(rng, False) if stands else None
    position = guess.position if guess else _deal(rng, _any_strain(rng), lambda *_: (*_NS, *SEATS), size=3)
    tricks = _double_dummy(position) - 1
    return Draft(position, tricks, facts={"disputed_by": "claimer"}) if tricks >= 1 else None


def _trump_at_stake(case: Case, ruling: Ruling) -> bool:
    lost = case.claim.tricks - (ruling.tricks or 0)
    return lost == 0 or (lost == 1 and "70C1" in ruling.laws)


def _finesse_at_stake(case: Case, ruling: Ruling) -> bool:
    return "70E1" in ruling.laws


def _discard_at_stake(case: Case, ruling: Ruling) -> bool:
    """He has a guess, or only a show-out spares him one."""
    blind = case.rule(known_voids={}) if ruling.tricks == case.claim.tricks else ruling
    return blind.tricks != case.claim.tricks and any(play.note is Note.GUESSES_DISCARD for play in blind.line)


def _partner_at_stake(case: Case, ruling: Ruling) -> bool:
    return ruling.tricks == case.claim.tricks or "70D2" in ruling.laws


def _clock_at_stake(case: Case, ruling: Ruling) -> bool:
    in_time = case.rule(call_made_on_next_board=False, round_ended=False)
    return in_time.tricks == case.claim.tricks - 1


THEMES = {
    "forgotten_trump": Theme(("70C", "70A"), _forgotten_trump, _trump_at_stake),
    "finesse": Theme(("70E1", "70D1", "70A"), _finesse, _finesse_at_stake),
    "discard": Theme(("70D1", "70A"), _discard, _discard_at_stake),
    "defender": Theme(("70D2", "70A"), _defender, _partner_at_stake),
    "withdrawal": Theme(("69A", "69B2"), _withdrawal, _clock_at_stake),
    "concession": Theme(("71B",), _concession, lambda case, ruling: True),
}
