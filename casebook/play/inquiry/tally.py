"""The count that a director makes of declarer's tricks, as declarer would see them."""

from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Suit, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.game import Game
from casebook.play.book.picture import Picture, View
from casebook.play.book.turn import Turn
from casebook.play.claim import Claim


class Tally(NamedTuple):
    winners: dict[Suit, int]
    """Top tricks."""
    developed: dict[Suit, int]
    """Further tricks that knocking out high cards sets up, on any usual break."""
    sure: int | None
    """What he can make sure of on usual breaks, given his entries, ruffs and stoppers, if known."""
    breaks: list[Suit]
    """Suits worth more on an even break."""
    finesses: list[Card]
    bad_breaks: list[Suit]
    """Suits of his that do not in fact break evenly."""
    blocked: list[Suit]
    """Suits whose winners need an entry from outside."""
    trumps_out: list[Card]


def tally(game: Game, nodes: float) -> Tally | None:
    claim = game.claim
    if claim.by_defender:
        return None
    start = claim.position._replace(hands=claim.dealt, trick=())
    before = game.turn_of_claimer(game.root._replace(position=start))
    turn = game.turn_of_claimer(game.root)
    usual, even = ([before.ceiling(suit, breaks) for suit in SUITS] for breaks in (Breaks.USUAL, Breaks.EVEN))
    winners = {suit: _top_tricks(before, suit) for suit in SUITS}
    sure = _sure_tricks(game, turn, nodes)
    return Tally(
        {suit: n for suit, n in winners.items() if n},
        {suit: usual[suit] - n for suit, n in winners.items() if usual[suit] > n},
        sure,
        [suit for suit in SUITS if even[suit] > usual[suit]],
        _finesses(turn, usual),
        _bad_breaks(before.picture),
        [suit for suit in SUITS if _is_blocked(claim, suit, winners[suit])],
        holding(claim.opposing_cards, start.trump),
    )


def _short_and_long(claim: Claim, suit: Suit) -> list[list[Card]]:
    return sorted((holding(claim.dealt[seat], suit) for seat in (claim.by, claim.dummy)), key=len)


def _top_tricks(turn: Turn, suit: Suit) -> int:
    short, long = _short_and_long(turn.claim, suit)
    tops = len([card for card in short + long if turn.is_master(card)])
    runs = tops >= max(most[suit] for most in turn.picture.shape(Breaks.USUAL))
    return len(long) if runs else min(tops, len(long))


def _is_blocked(claim: Claim, suit: Suit, winners: int) -> bool:
    short, long = _short_and_long(claim, suit)
    return winners > len(short) and (not short or short[-1] > long[0]) and suit is not claim.position.trump


def _sure_tricks(game: Game, turn: Turn, nodes: float) -> int | None:
    with game.budget.allowing(nodes):
        return turn.need if turn.makes(turn.need, View(Breaks.USUAL)) else turn.count(View(Breaks.USUAL))
    return None


def _finesses(turn: Turn, usual_tricks: list[int]) -> list[Card]:
    guesses = sorted({placed.card for placed in turn.finesses} & turn.claim.opposing_cards)
    return [card for card in guesses if not _simply_knocked_out(turn.claim, card, usual_tricks[card.suit])]


def _simply_knocked_out(claim: Claim, card: Card, tricks: int) -> bool:
    """He can neither beat it nor ruff it, and has the rest of the suit wherever it lies."""
    short, long = _short_and_long(claim, card.suit)
    return bool(short) and card > max(short + long) and tricks >= len(long) - 1


def _bad_breaks(picture: Picture) -> list[Suit]:
    even = picture.shape(Breaks.EVEN)
    return [s for s in SUITS if any(picture.lengths[hand][s] > even[hand][s] > 0 for hand in (0, 1))]
