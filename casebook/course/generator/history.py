"""The earlier tricks of an ending, made up backwards, which prove that it could arise in play."""

from random import Random

from casebook.bridge.cards import PACK, SEATS, SUITS, Card, Hand, Seat, Suit, holding
from casebook.bridge.position import Position

_DECLARERS_SHARE = 0.72


def earlier_play(
    ending: Position, declarer: Seat, rng: Random, most_lost: int = 13
) -> tuple[Position, list[Card]] | None:
    """A full deal and legal play that leads to the ending, if one turns up."""
    position, cards, lost = ending, list[Card](), 0
    while position.tricks_left < 13:
        if position.leader.side is not declarer.side:
            lost += 1
        if lost > most_lost:
            return None
        undone = _take_back(position, declarer, rng)
        if undone is None:
            return None
        position, cards = undone[0], undone[1] + cards
    return position, cards


def _take_back(position: Position, declarer: Seat, rng: Random) -> tuple[Position, list[Card]] | None:
    """One trick more in every hand, and the cards that would bring `position` about again."""
    gone = PACK.difference(*position.hands)
    plan = _suits_played(position, gone, rng)
    if plan is None:
        return None
    led, suits = plan
    played: dict[Seat, Card] = {}
    for suit in sorted(set(suits)):
        seats = [seat for seat in SEATS if suits[seat] is suit]
        rng.shuffle(seats)
        cards = sorted(rng.sample(holding(gone, suit), len(seats)), reverse=True)
        played |= zip(sorted(seats, key=lambda seat: seat is not position.leader), cards, strict=True)
    leaders = [seat for seat in SEATS if suits[seat] is led]
    if position.tricks_left == 12:
        leaders = [seat for seat in leaders if seat is declarer.after()]
    if not leaders:
        return None
    weights = [_DECLARERS_SHARE if seat.side is declarer.side else 1 - _DECLARERS_SHARE for seat in leaders]
    leader = rng.choices(leaders, weights)[0]
    hands = tuple(position.hands[seat] | {played[seat]} for seat in SEATS)
    return Position(hands, position.trump, leader), [played[leader.after(turns)] for turns in range(4)]


def _suits_played(position: Position, gone: Hand, rng: Random) -> tuple[Suit, list[Suit]] | None:
    """The suit led, and each seat's suit. Show-outs use up the cards that make no full round."""
    stock = [len(holding(gone, suit)) for suit in SUITS]
    odd = sum(n % 4 for n in stock)
    best, fewest = None, odd + 1
    out_of = {suit: [seat for seat in SEATS if not holding(position.hands[seat], suit)] for suit in SUITS}
    for _ in range(20):
        led = rng.choice(SUITS)
        suits, left = [led] * 4, stock.copy()
        for seat in out_of[led] if odd else []:
            suits[seat] = _follows_or_not(position, seat, led, rng)
        for suit in suits:
            left[suit] -= 1
        if led in suits and min(left) >= 0 and (remainder := sum([n % 4 for n in left])) < fewest:
            best, fewest = (led, suits), remainder
            if not fewest:
                break
    return best


def _follows_or_not(position: Position, seat: Seat, led: Suit, rng: Random) -> Suit:
    """One who has none left may have shown out: with a ruff if he won the trick, and else a discard."""
    if rng.random() >= 0.7:
        return led
    if seat is position.leader:
        return led if position.trump is None else position.trump
    return rng.choice([suit for suit in SUITS if suit is not position.trump])
