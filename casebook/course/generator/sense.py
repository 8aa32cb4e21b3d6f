"""Earlier tricks that are fit to print: `history` finds legal ones, and these also look like bridge."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from random import Random
from typing import NamedTuple

from casebook.bridge.cards import JACK, SEATS, SUITS, TEN, Card, Seat, Suit, holding
from casebook.bridge.position import Position
from casebook.cases.history import History, Trick, play_out
from casebook.course.generator.history import earlier_play

_TRIES = 40
_MOST_LOST = 5
_SPOT, _DOUBTFUL, _BLUNDER, _IMPOSSIBLE = 1, 3, 12, 1000
"""How odd a card looks. A suit may have a few odd cards, but no blunder."""


class _Round(NamedTuple):
    """The cards of one suit in one trick, in the order of play."""

    plays: list[tuple[Seat, Card]]
    led: bool
    wins: bool
    winner: Seat


def outlines(ending: Position, declarer: Seat, rng: Random) -> Iterator[History]:
    """Histories in which the shapes, the leads and the ruffs are plausible, whatever the ranks."""
    for _ in range(_TRIES):
        if found := earlier_play(ending, declarer, rng):
            start, cards = found
            played = play_out(start.hands, start.trump, start.leader, cards)
            if _plausible(played, ending.trump, declarer):
                yield played


def with_natural_cards(played: History, trump: Suit | None) -> History | None:
    """The same suits and winners, with ranks exchanged until nobody ducks or wastes an honour."""
    instead: dict[Card, Card] = {}
    for suit in SUITS:
        kept = {seat: holding(played.ending[seat], suit) for seat in SEATS}
        best = _best_ranks([each for trick in played.tricks if (each := _round(trick, suit)).plays], kept)
        if best is None:
            return None
        instead |= best
    deal = [frozenset(instead.get(card, card) for card in hand) for hand in played.deal]
    cards = [instead[card] for trick in played.tricks for card in trick.cards]
    return play_out(deal, trump, played.tricks[0].leader, cards)


def plays(trick: Trick) -> list[tuple[Seat, Card]]:
    return [(trick.leader.after(turns), card) for turns, card in enumerate(trick.cards)]


def _plausible(played: History, trump: Suit | None, declarer: Seat) -> bool:
    if len(played.tricks) - played.won_by(declarer) > _MOST_LOST:
        return False
    for seat in SEATS:
        longest = 7 if seat.side is declarer.side else 6
        if any(len(holding(played.deal[seat], suit)) > longest for suit in SUITS):
            return False
    if trump is None:
        return True
    own, dummys = (len(holding(played.deal[seat], trump)) for seat in (declarer, declarer.partner))
    if own < max(4, dummys) or (own + dummys < 8 and (own, dummys) != (5, 2)):
        return False
    leads = [trick.leader.side for trick in played.tricks if trick.cards[0].suit is trump]
    return declarer.side in leads and leads.count(declarer.side.other) < 2 and not _ruff_missed(played, trump)


def _ruff_missed(played: History, trump: Suit) -> bool:
    hands = played.deal
    for trick in played.tricks:
        if all(card.suit is not trump for card in trick.cards):
            for seat, card in plays(trick):
                discards = card.suit is not trick.cards[0].suit
                if discards and trick.winner.side is not seat.side and holding(hands[seat], trump):
                    return True
        hands = tuple(hand.difference(trick.cards) for hand in hands)
    return False


def _round(trick: Trick, suit: Suit) -> _Round:
    of_suit = [(seat, card) for seat, card in plays(trick) if card.suit is suit]
    return _Round(of_suit, trick.cards[0].suit is suit, trick.winner in dict(of_suit), trick.winner)


def _best_ranks(rounds: list[_Round], kept: Mapping[Seat, list[Card]]) -> dict[Card, Card] | None:
    """For each card played, the one to play in its place. The winners start with the highest."""
    winners = [card for each in rounds for seat, card in each.plays if seat is each.winner and each.led]
    others = [card for each in rounds for _, card in each.plays if card not in winners]
    instead = dict(zip([*others, *reversed(winners)], sorted([*others, *winners]), strict=True))
    least, improved = _oddness(rounds, kept, instead), True
    while improved:
        improved = False
        for a, b in combinations(list(instead), 2):
            if least < _DOUBTFUL:
                break
            swapped = instead | {a: instead[b], b: instead[a]}
            if (oddness := _oddness(rounds, kept, swapped)) < least:
                instead, least, improved = swapped, oddness, True
    return instead if least < _BLUNDER else None


def _oddness(rounds: list[_Round], kept: Mapping[Seat, list[Card]], instead: Mapping[Card, Card]) -> int:
    held, total = {seat: [card.rank for card in cards] for seat, cards in kept.items()}, 0
    for each in reversed(rounds):
        ranks = {seat: instead[card].rank for seat, card in each.plays}
        if each.wins and ranks[each.winner] != max(ranks.values()):
            return _IMPOSSIBLE
        for seat, rank in ranks.items():
            total += _odd_card(each, ranks, seat, held[seat])
            held[seat].append(rank)
    return total


def _odd_card(each: _Round, ranks: dict[Seat, int], seat: Seat, others: list[int]) -> int:
    """`others` are the ranks that he keeps in the suit."""
    rank, before = ranks[seat], list(ranks)[: list(ranks).index(seat)]
    lower = [other for other in others if other < rank]
    to_beat = max((ranks[earlier] for earlier in before), default=0)
    if not each.led:
        if rank >= JACK and not each.wins:
            return _BLUNDER
        return _DOUBTFUL if lower else 0
    if seat is each.winner:
        if lower and seat.partner in before and ranks[seat.partner] == to_beat >= JACK:
            return _BLUNDER
        return _DOUBTFUL if len(before) == 3 and any(other > to_beat for other in lower) else 0
    if each.wins and each.winner.side is not seat.side and max(others, default=0) > ranks[each.winner]:
        if each.winner in before or (len(before) == 2 and ranks[each.winner] < JACK):
            return _BLUNDER
        return _DOUBTFUL
    if rank >= JACK:
        forced, tries = bool(before) and not lower, rank > to_beat and each.winner.side is not seat.side
        return _DOUBTFUL if forced or tries else _BLUNDER
    if before and lower and rank < to_beat:
        return _DOUBTFUL if rank == TEN else _SPOT
    return 0
