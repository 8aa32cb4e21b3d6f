"""The small changes to a claim by which a director finds what it turns on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from casebook.bridge.cards import PACK, SEATS, Card, Hand, Seat, Suit, holding
from casebook.play.claim import UNORDERED, Claim, Stated, Verb


def knowing(claim: Claim, cards: Hand) -> Iterator[Claim]:
    """He is aware of those cards. Aware of a trump, he might have said otherwise."""
    beliefs = claim.beliefs._replace(forgotten=claim.beliefs.forgotten - cards)
    if not holding(cards, claim.position.trump):
        yield replace(claim, beliefs=beliefs, overlooks=False)
        return
    claim = replace(claim, beliefs=beliefs._replace(trumps_out=None), knew_of_trumps=True)
    yield claim
    if claim.statement:
        yield silent(claim)
    yield replace(claim, statement=(Stated("", Verb.DRAW_TRUMPS),))


def silent(claim: Claim) -> Claim:
    """With no order of play stated."""
    return replace(claim, statement=tuple(step for step in claim.statement if step.verb in UNORDERED))


def _with(claim: Claim, changed: Mapping[Card, Card]) -> Claim:
    """Each card still in a hand gives way to its replacement. A show-out that is now false is dropped."""
    hands = tuple(frozenset(changed.get(card, card) for card in hand) for hand in claim.position.hands)
    voids = frozenset((seat, suit) for seat, suit in claim.known_voids if not holding(hands[seat], suit))
    return replace(claim, position=claim.position._replace(hands=hands), known_voids=voids)


def _exchanged(claim: Claim, one: Card, other: Card) -> Claim:
    return _with(claim, {one: other, other: one})


def _small_cards(claim: Claim, seat: Seat, apart_from: Suit) -> list[Card]:
    """The lowest of each other side suit, first from where that seat is longest against its partner."""
    hands = claim.position.hands
    suits = [
        s for s in claim.suits if s not in (apart_from, claim.position.trump) and holding(hands[seat], s)
    ]
    suits.sort(key=lambda s: len(holding(hands[seat.partner], s)) - len(holding(hands[seat], s)))
    return [holding(hands[seat], suit)[-1] for suit in suits]


def breaking(claim: Claim, suit: Suit, long: Seat) -> Iterator[Claim]:
    """The suit as even as it can be, in one or two ways."""
    for choice in 0, 1:
        changed = claim
        while len(holding(changed.dealt[long], suit)) > len(holding(changed.dealt[long.partner], suit)) + 1:
            given, taken = (
                holding(changed.position.hands[long], suit),
                _small_cards(changed, long.partner, suit),
            )
            if not given or not taken:
                return
            changed = _exchanged(changed, given[-1], taken[min(choice, len(taken) - 1)])
        yield changed


def lying_right(claim: Claim, card: Card) -> Iterator[Claim]:
    """The card in the other opponent's hand."""
    if (holder := claim.position.holder(card)) is not None:
        others = holding(claim.position.hands[holder.partner], card.suit)[-1:]
        for other in others or _small_cards(claim, holder.partner, card.suit)[:1]:
            yield _exchanged(claim, card, other)


def defenders_swapped(claim: Claim) -> Claim:
    hands = claim.position.hands
    swapped = tuple(hands[seat.partner if seat.side is claim.by.side else seat] for seat in SEATS)
    return replace(claim, position=claim.position._replace(hands=swapped), known_voids=frozenset())


def following(claim: Claim, trump: Card, led: Suit) -> Iterator[Claim]:
    """The hand with that trump has one more card of the suit instead."""
    if (holder := claim.position.holder(trump)) is None:
        return
    for card in holding(claim.position.hands[holder.partner], led)[-1:]:
        yield _exchanged(claim, trump, card)
    is_the_master = trump == holding(frozenset().union(*claim.dealt), trump.suit)[0]
    for card in [] if is_the_master else holding(PACK.difference(*claim.dealt), led)[-1:]:
        yield _with(claim, {trump: card})


def lowered(claim: Claim, card: Card) -> Claim:
    """That hand's cards in the suit below every other."""
    holder = claim.position.holder(card)
    held = [] if holder is None else holding(claim.position.hands[holder], card.suit)
    rest = [each for each in holding(frozenset().union(*claim.position.hands), card.suit) if each not in held]
    free = [each for each in holding(PACK, card.suit) if each not in claim.position.trick]
    return _with(claim, dict(zip([*rest, *held], free, strict=False)))


def with_an_entry(claim: Claim, stranded: Card) -> Iterator[Claim]:
    """The other hand's cards in the suit are the small ones; or the lead is where the winner is."""
    position, seat = claim.position, claim.position.holder(stranded)
    if seat is None:
        return
    there, here = (holding(position.hands[each], stranded.suit) for each in (seat, seat.partner))
    if here and here[0] > there[-1]:
        yield _with(claim, dict(zip([*there, *here], sorted([*there, *here], reverse=True), strict=True)))
    if not here:
        gone = holding(PACK.difference(*claim.dealt), stranded.suit)
        for idle in _small_cards(claim, seat.partner, stranded.suit):
            if gone and gone[-1] < there[0]:
                yield _with(claim, {idle: gone[-1]})
    if not position.trick and position.leader is seat.partner:
        yield replace(claim, position=position._replace(leader=seat), statement=())


def with_a_winner_across(claim: Claim, seat: Seat, apart_from: Suit) -> Iterator[Claim]:
    """That hand has one of the other's top cards in another suit, in place of its own lowest."""
    hands = claim.position.hands
    for suit in claim.suits:
        here, there = holding(hands[seat.partner], suit), holding(hands[seat], suit)
        if suit is not apart_from and here and there and here[0] > there[0]:
            yield _exchanged(claim, here[0], there[-1])
