"""A draft becomes a case: turned round the table, with a contract and the play that led to it."""

from contextlib import suppress
from random import Random
from typing import Any

from casebook.bridge.cards import SEATS, Card, Seat, Suit, holding
from casebook.bridge.notation import write_deal
from casebook.bridge.position import Position
from casebook.bridge.score import Contract
from casebook.cases.case import Case
from casebook.cases.fields import FORMAT
from casebook.cases.history import play_out
from casebook.course.generator import bidding, sense
from casebook.course.generator.endings import DraftEnding
from casebook.course.generator.fairness import clear_cut as clear_cut
from casebook.course.generator.history import earlier_play
from casebook.course.generator.layout import NoRoomError, require

_HISTORIES = 4

Staged = tuple[Case, Position, list[Card]]


def as_an_ending(draft: DraftEnding, turns: int, guidance: str | None, rng: Random) -> Staged:
    """The draft turned round the table, with the show-outs and tricks of a history, in a fitting contract."""
    by, declarer, ending = _turned(draft, turns)
    for _ in range(_HISTORIES):
        if not (history := earlier_play(ending, declarer, rng)):
            continue
        start, cards = history
        played = play_out(start.hands, start.trump, start.leader, cards)
        # The contract hangs on the trick in dispute, or else is a game or small slam with overtricks.
        won = played.won_by(declarer)
        level = won + _at_stake(draft) - 6
        if _show_outs(draft, turns) <= played.voids and _is_biddable(start, declarer, level):
            break
    else:
        raise NoRoomError
    voids = _telling_show_outs(played.voids, ending, by, declarer)
    fields = _fields(draft, turns, rng, known_voids=voids, guidance=guidance) | {
        "deal": write_deal(ending.hands),
        "leader": ending.leader,
        "trick": draft.led,
        "contract": Contract(6 if level >= 6 else min(level, bidding.GAMES[ending.trump]), ending.trump),
        "tricks_won": won,
    }
    return Case.from_fields(fields), start, [*cards, *draft.led]


def _at_stake(draft: DraftEnding) -> int:
    """Declarer's tricks in the ending, if the one in dispute is his."""
    left = draft.position.tricks_left
    tricks = draft.tricks if draft.declarer is Seat.S else left - draft.tricks + 1
    return tricks + 1 if "disputed_by" in draft.facts else tricks


def _is_biddable(start: Position, declarer: Seat, level: int) -> bool:
    if start.trump is None:
        return 1 <= level <= 7
    fit = holding(start.hands[declarer] | start.hands[declarer.partner], start.trump)
    return 2 <= level <= 7 and len(fit) >= 7


def _telling_show_outs(
    voids: frozenset[tuple[Seat, Suit]], ending: Position, by: Seat, declarer: Seat
) -> dict[Seat, list[Suit]]:
    """A show-out matters only from a hidden hand, and in a suit that one of them still holds."""
    hidden = [seat for seat in SEATS if seat is not declarer.partner and not (seat is by is declarer)]
    live = {card.suit for seat in hidden for card in ending.hands[seat]}
    telling: dict[Seat, list[Suit]] = {}
    for seat, suit in sorted(voids):
        if suit in live and seat in hidden:
            telling.setdefault(seat, []).append(suit)
    return telling


def as_a_record(draft: DraftEnding, turns: int, guidance: str | None, rng: Random) -> Staged:
    """The same for a declarer's claim whose auction and play are printed, and so must make sense.

    The ranks change to suit the play, so the draft's statements must name no card.
    """
    _, declarer, ending = _turned(draft, turns)
    for outline in sense.outlines(ending, declarer, rng):
        last = outline.tricks[-1]
        drawing = last.cards[0].suit is ending.trump and last.leader.side is declarer.side
        if (draft.drawing and not drawing) or not _show_outs(draft, turns) <= outline.voids:
            continue
        forgotten = draft.facts.get("forgotten", ())
        if not (instead := sense.natural_cards(outline, ending.trump, declarer, forgotten, rng)):
            continue
        played = sense.exchanged(outline, ending.trump, instead)
        with suppress(NoRoomError):
            dealer, calls, contract = bidding.auction(played.deal, declarer, ending.trump)
            require(played.won_by(declarer) + draft.tricks >= contract.level + 6)
            cards = [card for trick in played.tricks for card in trick.cards]
            record = {"deal": write_deal(played.deal), "dealer": dealer, "auction": calls, "play": cards}
            facts = {"guidance": guidance, "forgotten": [instead[card] for card in forgotten]}
            case = Case.from_fields(_fields(draft, turns, rng, **facts) | record)
            return case, Position(played.deal, ending.trump, declarer.after()), cards
    raise NoRoomError


def _turned(draft: DraftEnding, turns: int) -> tuple[Seat, Seat, Position]:
    """The claimer, declarer and the ending."""
    hands = tuple(draft.position.hands[seat.after(-turns)] for seat in SEATS)
    ending = Position(hands, draft.position.trump, draft.position.leader.after(turns))
    return Seat.S.after(turns), draft.declarer.after(turns), ending


def _show_outs(draft: DraftEnding, turns: int) -> set[tuple[Seat, Suit]]:
    return {(seat.after(turns), suit) for seat, suit in draft.shown_out}


def _fields(draft: DraftEnding, turns: int, rng: Random, **facts: object) -> dict[str, Any]:
    by, declarer, ending = _turned(draft, turns)
    return {
        "format": FORMAT,
        "strain": "NT" if ending.trump is None else ending.trump,
        "declarer": declarer,
        "vulnerable": rng.random() < 0.5,
        "claim": {"by": by, "tricks": draft.tricks},
        "facts": {**draft.facts, **facts, "ruled_out": ["known_voids", *draft.facts.get("ruled_out", ())]},
    }
