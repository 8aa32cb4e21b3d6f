"""How odd a normal card looks, so that the line shown can be the one that a player would play."""

from casebook.bridge.cards import TEN, Card, count_above, holding, tricks_against
from casebook.bridge.position import Position

_PLAIN, _ODD, _VERY_ODD = range(3)


def plainness(position: Position, card: Card) -> tuple[int, ...]:
    """A key to sort by. Where it makes no difference, he cashes his winners, and throws his smallest card."""
    if not position.trick:
        return not _cashes(position, card), oddness(position, card), _what_partner_parts_with(position, card)
    is_a_discard = card.suit not in (position.trick[0].suit, position.trump)
    return oddness(position, card), card.rank if is_a_discard else 0


def _what_partner_parts_with(position: Position, lead: Card) -> int:
    """Best is a small card that can be thrown, then a card of the suit, and worst a winner."""
    opposite = position.hands[position.turn.partner]
    if holding(opposite, lead.suit):
        return _ODD
    spare = [
        card for card in opposite if card.suit is not position.trump and not _is_a_master(position, card)
    ]
    return _PLAIN if spare and lead.suit is not position.trump else _VERY_ODD


def oddness(position: Position, card: Card) -> int:
    if not position.trick:
        return _of_a_lead(position, card)
    if card.suit in (position.trick[0].suit, position.trump):
        return _PLAIN
    return _of_a_discard(position, card)


def _of_a_discard(position: Position, card: Card) -> int:
    held, left, opposite, right = (
        holding(position.hands[position.turn.after(n)], card.suit) for n in range(4)
    )

    def tricks(own: list[Card]) -> int:
        best = tuple(sorted(own + opposite, reverse=True)[: max(len(own), len(opposite))])
        return min(tricks_against(best, tuple(guards)) for guards in (left, right))

    throws_a_trick = tricks([each for each in held if each != card]) < tricks(held)
    if card.rank >= TEN:
        return _VERY_ODD if throws_a_trick else _ODD
    return _ODD if throws_a_trick else _PLAIN


def _of_a_lead(position: Position, card: Card) -> int:
    held, opposite = (holding(position.hands[position.turn.after(n)], card.suit) for n in (0, 2))
    if not opposite:
        return _PLAIN
    if _is_a_master(position, card):
        crashes = _is_a_master(position, opposite[-1])
        return _ODD if crashes and len(held) > len(opposite) else _PLAIN
    from_a_tenace = card.rank >= TEN and _is_a_master(position, held[0]) and opposite[0] < card
    return _VERY_ODD if from_a_tenace else _PLAIN


def _cashes(position: Position, lead: Card) -> bool:
    """Is it a winner, or a lead to one of partner's?"""
    opposite = holding(position.hands[position.turn.partner], lead.suit)
    return _is_a_master(position, max([lead, *opposite]))


def _is_a_master(position: Position, card: Card) -> bool:
    theirs = position.hands[position.turn.after(1)] | position.hands[position.turn.after(3)]
    return not count_above(card, holding(theirs, card.suit))
