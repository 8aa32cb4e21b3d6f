"""Earlier tricks that are fit to print: `history` finds legal ones, and these also look like bridge."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product
from random import Random
from typing import NamedTuple

from casebook.bridge.cards import JACK, RANKS, SEATS, SUITS, TEN, Card, Seat, Side, Suit, holding
from casebook.bridge.position import Position
from casebook.cases.history import History, Trick, play_out
from casebook.course.generator.history import earlier_play

_TRIES, _MIXES = 40, 30
_MOST_LOST = 5
_SPOT, _DOUBTFUL, _BLUNDER, _IMPOSSIBLE = 1, 3, 12, 1000
"""How odd a card looks. A suit may have a few odd cards, but no blunder."""


class _Round(NamedTuple):
    """The cards of one suit in one trick, in the order of play."""

    plays: list[tuple[Seat, Card]]
    led: bool
    wins: bool
    winner: Seat


class _Suit(NamedTuple):
    rounds: list[_Round]
    kept: list[tuple[Card, Seat]]
    """Its cards in the ending, from the lowest."""
    declaring: Side
    forgotten: Collection[Card]


class _Turn(NamedTuple):
    """One card, as its player sees the trick."""

    seat: Seat
    rank: int
    before: list[int]
    """The ranks of the suit that are on the table."""
    held: list[list[int]]
    """Those that each seat has after the trick."""
    declares: bool

    @property
    def others(self) -> list[int]:
        return self.held[self.seat]

    @property
    def lower(self) -> list[int]:
        return [other for other in self.others if other < self.rank]


def outlines(ending: Position, declarer: Seat, rng: Random) -> Iterator[History]:
    """Histories in which the shapes, the leads and the ruffs are plausible, whatever the ranks."""
    for _ in range(_TRIES):
        if found := earlier_play(ending, declarer, rng, _MOST_LOST):
            start, cards = found
            played = play_out(start.hands, start.trump, start.leader, cards)
            if _plausible(played, ending.trump, declarer):
                yield played


def natural_cards(
    played: History, trump: Suit | None, declarer: Seat, forgotten: Collection[Card], rng: Random
) -> dict[Card, Card] | None:
    """For each card of the pack another of its suit, so that nobody ducks or wastes an honour.

    Every trick keeps its winner, and the cards of the ending keep their order.
    """
    found: list[tuple[_Suit, dict[Card, int]]] = []
    for suit in SUITS:
        rounds = [each for trick in played.tricks if (each := _round(trick, suit)).plays]
        kept = sorted((card, seat) for seat in SEATS for card in holding(played.ending[seat], suit))
        cards = _Suit(rounds, kept, declarer.side, forgotten)
        if not (best := _best_ranks(cards)):
            return None
        found.append((cards, best))
    instead = {
        card: Card(card.suit, rank) for each in found for card, rank in _spots_mixed(*each, rng).items()
    }
    return instead if _sound_defence(exchanged(played, trump, instead), trump, declarer) else None


def exchanged(played: History, trump: Suit | None, instead: Mapping[Card, Card]) -> History:
    deal = [frozenset(instead[card] for card in hand) for hand in played.deal]
    cards = [instead[card] for trick in played.tricks for card in trick.cards]
    return play_out(deal, trump, played.tricks[0].leader, cards)


def plays(trick: Trick) -> list[tuple[Seat, Card]]:
    return [(trick.leader.after(turns), card) for turns, card in enumerate(trick.cards)]


def _plausible(played: History, trump: Suit | None, declarer: Seat) -> bool:
    for seat in SEATS:
        longest = 7 if seat.side is declarer.side else 6
        if any(len(holding(played.deal[seat], suit)) > longest for suit in SUITS):
            return False
    if trump is None:
        opening = played.tricks[0]
        lengths = [len(holding(played.deal[opening.leader], suit)) for suit in SUITS]
        return lengths[opening.cards[0].suit] == max(lengths)
    return _plausible_in_a_suit(played, trump, declarer)


def _plausible_in_a_suit(played: History, trump: Suit, declarer: Seat) -> bool:
    own, dummys = (len(holding(played.deal[seat], trump)) for seat in (declarer, declarer.partner))
    if own < max(4, dummys) or (own + dummys < 8 and (own, dummys) != (5, 2)):
        return False
    leads = [trick.leader.side for trick in played.tricks if trick.cards[0].suit is trump]
    if any(_is_an_idle_round(trick, trump, declarer) for trick in played.tricks):
        return False
    own_leads = [trick.cards[0].suit for trick in played.tricks if trick.leader.side is declarer.side]
    return (
        _draws_trumps(own_leads, trump)
        and leads.count(declarer.side.other) < 2
        and not _ruff_missed(played, trump)
    )


def _is_an_idle_round(trick: Trick, trump: Suit, declarer: Seat) -> bool:
    """Of trumps, when he would have stopped because they were drawn."""
    theirs = [card.suit for seat, card in plays(trick) if seat.side is not declarer.side]
    return trick.cards[0].suit is trump and trump not in theirs


def _draws_trumps(leads: list[Suit], trump: Suit) -> bool:
    """Declarer may cross to the other hand, but cashes no side suit until he has finished with trumps."""
    rounds = [n for n, suit in enumerate(leads) if suit is trump]
    return bool(rounds) and rounds[-1] - len(rounds) < 1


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


def _sound_defence(played: History, trump: Suit | None, declarer: Seat) -> bool:
    opening = played.tricks[0]
    lead = opening.cards[0]
    bare_ace = lead.rank == RANKS["A"] and Card(lead.suit, RANKS["K"]) not in played.deal[opening.leader]
    return not bare_ace and not _winners_left_uncashed(played, trump, declarer)


def _winners_left_uncashed(played: History, trump: Suit | None, declarer: Seat) -> bool:
    """A defender with two tricks to cash in a suit does not give up the lead in another."""
    hands = played.deal
    for trick in played.tricks:
        if trick.leader.side is not declarer.side and trick.winner.side is declarer.side:
            for suit in SUITS:
                tops = holding(frozenset().union(*hands), suit)[:2]
                stand_up = trump is None or all(holding(hands[declarer.after(n)], suit) for n in (0, 2))
                if suit is not trump and stand_up and len(hands[trick.leader].intersection(tops)) == 2:
                    return True
        hands = tuple(hand.difference(trick.cards) for hand in hands)
    return False


def _round(trick: Trick, suit: Suit) -> _Round:
    of_suit = [(seat, card) for seat, card in plays(trick) if card.suit is suit]
    return _Round(of_suit, trick.cards[0].suit is suit, trick.winner in dict(of_suit), trick.winner)


def _best_ranks(suit: _Suit) -> dict[Card, int] | None:
    """Start with each round won by the top card and all else played low, and mend what looks odd."""
    rounds = suit.rounds
    winners = [card for each in rounds for seat, card in each.plays if seat is each.winner and each.led]
    others = [card for each in rounds for _, card in each.plays if card not in winners]
    order = [*others, *(card for card, _ in suit.kept), *reversed(winners)]
    ranks = dict(zip(order, sorted(RANKS.values()), strict=True))
    least, improved = _oddness(suit, ranks, _IMPOSSIBLE), True
    while improved and least >= _DOUBTFUL:
        improved = False
        for card, other in product([*winners, *others], order):
            swapped = _swapped(suit, ranks, card, other)
            if (oddness := _oddness(suit, swapped, least)) < least:
                ranks, least, improved = swapped, oddness, True
            if least < _DOUBTFUL:
                break
    return ranks if least < _BLUNDER else None


def _spots_mixed(suit: _Suit, ranks: dict[Card, int], rng: Random) -> dict[Card, int]:
    """Or every first round would go 2, 3, 4, ace."""
    least = _oddness(suit, ranks, _IMPOSSIBLE)
    for _ in range(_MIXES):
        swapped = _swapped(suit, ranks, *rng.sample([card for card in ranks if ranks[card] <= TEN], 2))
        if _oddness(suit, swapped, least + 1) <= least:
            ranks = swapped
    return ranks


def _swapped(suit: _Suit, ranks: dict[Card, int], card: Card, other: Card) -> dict[Card, int]:
    swapped, kept = ranks | {card: ranks[other], other: ranks[card]}, [each for each, _ in suit.kept]
    return swapped | dict(zip(kept, sorted(swapped[each] for each in kept), strict=True))


def _oddness(suit: _Suit, ranks: Mapping[Card, int], enough: int) -> int:
    """The count stops at `enough`."""
    held: list[list[int]] = [[] for _ in SEATS]
    total = 0
    for card, seat in suit.kept:
        held[seat].append(ranks[card])
        if card in suit.forgotten and ranks[card] > JACK:
            # Nobody forgets a top honour.
            total += _BLUNDER * (ranks[card] - JACK)
    for each in reversed(suit.rounds):
        table = [ranks[card] for _, card in each.plays]
        for n, (seat, _) in enumerate(each.plays):
            if seat is each.winner and table[n] != max(table):
                return _IMPOSSIBLE
        for n, (seat, _) in enumerate(each.plays):
            total += _odd_card(
                each, _Turn(seat, table[n], table[:n], held, seat.side is suit.declaring), table
            )
            if total >= enough:
                return total
        for (seat, _), rank in zip(each.plays, table, strict=True):
            held[seat].append(rank)
    return total


def _odd_card(each: _Round, turn: _Turn, table: list[int]) -> int:
    if not each.led:
        return _odd_ruff(turn) if each.wins else _odd_discard(turn)
    if not turn.before and _breaks_a_sequence(turn):
        return _BLUNDER
    if turn.seat is each.winner:
        return _odd_winner(turn)
    gives_up = not turn.before and turn.declares and each.winner.side is not turn.seat.side
    if gives_up and not (each.wins and _sets_up_a_winner(turn)):
        return _BLUNDER
    lost = each.wins and each.winner.side is not turn.seat.side
    if lost and (duck := _odd_duck(turn, max(table))):
        return duck
    return _odd_follower(turn, lost) if turn.before else _odd_lead(turn)


def _odd_ruff(turn: _Turn) -> int:
    return _DOUBTFUL if turn.lower else 0


def _odd_discard(turn: _Turn) -> int:
    if turn.rank >= JACK:
        return _BLUNDER
    left, right = (turn.held[turn.seat.after(n)] for n in (1, 3))
    tops = [rank for rank in turn.others if rank > max([0, *left, *right])]
    if turn.declares and tops and len(tops) >= max(len(left), len(right)):
        # The suit runs, so he is throwing a trick.
        return _BLUNDER
    return _DOUBTFUL if turn.lower else 0


def _breaks_a_sequence(turn: _Turn) -> bool:
    """A defender leads the top of touching honours, and of two cards."""
    if turn.declares or not turn.others or turn.rank > (top := max(turn.others)):
        return False
    return len(turn.others) == 1 or (top >= JACK and top - 1 in [turn.rank, *turn.others])


def _sets_up_a_winner(turn: _Turn) -> bool:
    """Declarer gives up a trick only if his side then has the best card of the suit."""
    own, left, partners, right = (turn.held[turn.seat.after(n)] for n in range(4))
    return max([0, *own, *partners]) > max([0, *left, *right])


def _odd_winner(turn: _Turn) -> int:
    if not turn.before or not turn.lower:
        return 0
    to_beat, last = max(turn.before), len(turn.before) == 3
    if turn.before[-2:-1] == [to_beat] and (last or to_beat >= JACK):
        # Partner's card was good enough.
        return _BLUNDER
    cheaper = [rank for rank in turn.lower if rank > to_beat]
    if last and cheaper and max(cheaper) < turn.rank - 1:
        return _BLUNDER
    return 0


def _odd_duck(turn: _Turn, winning: int) -> int:
    """The opponents win the trick. Only a finesse, or a lead away from one honour, leaves a higher card."""
    place, best = len(turn.before), max(turn.others, default=0)
    higher = [rank for rank in turn.others if rank > winning]
    if not higher:
        return _odd_third_hand(turn, best) if place == 2 else 0
    if len(higher) > 1 or winning < JACK or winning in turn.before:
        return _BLUNDER
    if turn.declares:
        return _DOUBTFUL if place == 2 and turn.rank >= TEN else _BLUNDER
    return _DOUBTFUL if place < 2 and best < RANKS["A"] else _BLUNDER


def _odd_third_hand(turn: _Turn, best_kept: int) -> int:
    """Third hand plays high."""
    partners, theirs = turn.before
    ours = max(partners, turn.rank)
    return _BLUNDER if ours < theirs < best_kept or ours < TEN < best_kept else 0


def _odd_lead(turn: _Turn) -> int:
    """An honour that does not win is led from a sequence, or from shortness."""
    if turn.rank < TEN or not turn.lower or turn.rank - 1 in turn.others:
        return 0
    return _DOUBTFUL if len(turn.others) == 1 and turn.rank <= JACK else _BLUNDER


def _odd_follower(turn: _Turn, lost: bool) -> int:
    if not turn.lower:
        return _SPOT if turn.rank >= JACK else 0
    if lost and turn.rank > max(turn.before):
        # Second hand plays low, unless he covers an honour.
        return _DOUBTFUL if len(turn.before) == 1 and turn.before[0] < TEN <= turn.rank else 0
    if turn.rank >= TEN:
        return _BLUNDER
    return _DOUBTFUL if turn.rank - min(turn.lower) > 3 else _SPOT
