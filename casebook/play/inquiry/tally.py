"""The count that a director makes of declarer's tricks, as declarer would see them."""

from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Suit, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.game import Game
from casebook.play.book.picture import Picture, View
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
    winners, blocked = {}, []
    for suit in SUITS:
        short, long = sorted((holding(claim.dealt[s], suit) for s in (claim.by, claim.dummy)), key=len)
        tops = sum(map(before.is_master, short + long))
        runs = tops >= max(most[suit] for most in before.picture.shape(Breaks.USUAL))
        winners[suit] = len(long) if runs else min(tops, len(long))
        if winners[suit] > len(short) and (not short or short[-1] > long[0]) and suit is not start.trump:
            blocked.append(suit)
    sure = None
    with game.budget.allowing(nodes):
        sure = turn.need if turn.makes(turn.need, View(Breaks.USUAL)) else turn.count(View(Breaks.USUAL))
    guesses = sorted({placed.card for placed in turn.finesses} & claim.opposing_cards)
    return Tally(
        {suit: n for suit, n in winners.items() if n},
        {suit: usual[suit] - n for suit, n in winners.items() if usual[suit] > n},
        sure,
        [suit for suit in SUITS if even[suit] > usual[suit]],
        [card for card in guesses if not _simply_knocked_out(claim, card, usual[card.suit])],
        _bad_breaks(before.picture),
        blocked,
        holding(claim.opposing_cards, start.trump),
    )


def _simply_knocked_out(claim: Claim, card: Card, tricks: int) -> bool:
    """He can neither beat it nor ruff it, and has the rest of the suit wherever it lies."""
    short, long = sorted((holding(claim.dealt[s], card.suit) for s in (claim.by, claim.dummy)), key=len)
    return bool(short) and card > max(short + long) and tricks >= len(long) - 1


def _bad_breaks(picture: Picture) -> list[Suit]:
    even = picture.shape(Breaks.EVEN)
    return [s for s in SUITS if any(picture.lengths[hand][s] > even[hand][s] > 0 for hand in (0, 1))]
