"""What goes where in a diagram, for the page and for matplotlib alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from casebook.bridge.cards import SEATS, SUITS, Card, Hand, Seat, Side, Suit, holding
from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Play

GridPlace = tuple[int, int]
"""Row and column in a grid of three by three."""

PLACES: dict[Seat, GridPlace] = {Seat.N: (0, 1), Seat.W: (1, 0), Seat.E: (1, 2), Seat.S: (2, 1)}
CENTRE: GridPlace = (1, 1)
RED = (Suit.H, Suit.D)


class HandBox(NamedTuple):
    name: str
    letter: str
    role: str
    suits: tuple[tuple[Suit, str], ...]
    """Empty when the hand is face down."""
    unseen: bool
    played: Card | None


class Layout(NamedTuple):
    hands: dict[Seat, HandBox]
    corners: dict[GridPlace, list[str]]
    """The first line of a corner is its heading."""
    last: Seat | None
    """Who has just played, when stepping through a line."""
    sized_for: Mapping[Seat, Hand]
    """The hands that set the size of the type, which must not change as cards are played."""


def lay_out(case: Case, lang: Language, plays: Sequence[Play] = (), face_down: bool = False) -> Layout:
    """The table after `plays`. A finished trick stays there until the next lead."""
    position, played = case.position, dict(case.position.played)
    won = dict.fromkeys(Side, 0)
    for play in plays:
        played = dict(position.played) | {play.seat: play.card}
        position = position.play(play.card)
        if not position.trick:
            won[position.leader.side] += 1

    hands, filled = {}, case.filled
    for seat in SEATS:
        unseen = seat in unseen_hands(case)
        hidden = unseen and face_down
        roles = ["face_down" if hidden else "unseen"] if unseen else []
        if len(case.history.ending[seat]) < len(case.deal[seat]):
            roles.append("filled_in")
        suits = [(suit, faces(position.hands[seat], suit, filled)) for suit in SUITS]
        hands[seat] = HandBox(
            name=say("view.seat", lang, seat=seat),
            letter=say("view.letter", lang, seat=seat),
            role=_role(case, seat, lang, roles),
            suits=() if hidden else tuple(suits),
            unseen=unseen,
            played=filled.get(played[seat], played[seat]) if seat in played else None,
        )

    corners = {(0, 0): [contract(case, lang)]}
    if position.tricks_left:
        corners[2, 0] = [say("view.to_play" if position.trick else "view.to_lead", lang, seat=position.turn)]
    if case.tricks_won is not None:
        won[case.declarer.side] += case.tricks_won
        won[case.declarer.side.other] += 13 - case.position.tricks_left - case.tricks_won
    if case.tricks_won is not None or plays:
        heading = say("view.won.since" if case.tricks_won is None else "view.won", lang)
        corners[2, 2] = [heading, *(_tally(side, n, lang) for side, n in won.items())]
    return Layout(
        hands, corners, plays[-1].seat if plays else None, {seat: case.deal[seat] for seat in SEATS}
    )


def in_view(case: Case, seat: Seat) -> tuple[Seat, ...]:
    """The hands that a player sees: his own, and dummy once the opening lead is made."""
    position = case.position
    before_the_lead = position.tricks_left == 13 and not position.trick
    return (seat,) if before_the_lead else (seat, case.declarer.partner)


def as_seen(layout: Layout, case: Case, seats: Sequence[Seat], lang: Language) -> Layout:
    """With no trace of any hand but those of `seats`."""
    hands = {
        seat: hand._replace(
            role=_role(case, seat, lang), suits=hand.suits if seat in seats else (), unseen=False
        )
        for seat, hand in layout.hands.items()
    }
    return layout._replace(hands=hands, sized_for={seat: layout.sized_for[seat] for seat in seats})


def as_dealt(case: Case, lang: Language) -> Layout:
    """The earliest deal that is known. With only an ending it is blank, to be written in."""
    known = case.history.whole or bool(case.history.tricks)
    deal, hands = {seat: case.history.deal[seat] if known else frozenset() for seat in SEATS}, {}
    for seat, hand in lay_out(case, lang).hands.items():
        suits = [(suit, faces(deal[seat], suit)) for suit in SUITS]
        if len(deal[seat]) < 13:
            suits = [(suit, f"{cards.strip('—')} …") for suit, cards in suits]
        hands[seat] = hand._replace(
            role=_role(case, seat, lang), suits=tuple(suits), unseen=False, played=None
        )
    return Layout(hands, {}, None, deal)


def faces(hand: Hand, suit: Suit, filled: Mapping[Card, Card] | None = None) -> str:
    """With a case's `filled`, a small card is an x and one that was not given is in brackets."""
    cards = [(filled or {}).get(card, card) for card in holding(hand, suit)]
    return " ".join(card.face for card in sorted(cards, key=lambda card: card.face == "x")) or "—"


def unseen_hands(case: Case) -> tuple[Seat, ...]:
    return () if case.facts.cards_shown else (case.claim.by,)


def _role(case: Case, seat: Seat, lang: Language, more: Sequence[str] = ()) -> str:
    roles = {case.declarer: ["declarer"], case.declarer.partner: ["dummy"]}.get(seat, [])
    return ", ".join(say(f"view.role.{role}", lang) for role in [*roles, *more])


def contract(case: Case, lang: Language) -> str:
    if case.contract:
        return say("view.contract", lang, contract=case.contract, seat=case.declarer)
    return say("view.no_trumps" if case.strain is None else "view.trumps", lang, suit=case.strain)


def _tally(side: Side, tricks: int, lang: Language) -> str:
    seats = "-".join(say("view.letter", lang, seat=seat) for seat in SEATS if seat.side is side)
    return f"{seats} {tricks}"
