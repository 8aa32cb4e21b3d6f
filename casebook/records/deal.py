"""A game's four hands, and whether its play agrees with where they sit."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from casebook.bridge.cards import PACK, SEATS, Card, Hand, Seat
from casebook.bridge.notation import check_deal, parse_hand
from casebook.language import CaseError

CARDS = {repr(card): card for card in PACK}


def read_deal(texts: Sequence[str]) -> tuple[Hand, ...]:
    """North first. Small cards may be x's, as in a case file."""
    xs = count(0, -1)
    hands = [parse_hand(with_four_suits(text[:100]), xs) for text in texts]
    if not any(hands):
        raise CaseError("records.no_deal")
    short = [seat for seat in SEATS if len([card for card in hands[seat] if not card.is_x]) != 13]
    if len(short) == 1:
        hands[short[0]] = _fourth_hand(hands, short[0])
    else:
        # In an ending, nothing shows which suit a missing dot stood for.
        hands = [parse_hand(text[:100], xs) for text in texts]
    if missing := [seat for seat in SEATS if not hands[seat]]:
        raise CaseError("records.missing_hands", seats=missing)
    return check_deal(hands)


def with_four_suits(hand: str) -> str:
    """`AK.Q` is `AK.Q..`. A hand with suit letters or spaces needs no dots."""
    if set(hand.upper()) <= set("AKQJTX0123456789.-"):
        return hand + "." * (3 - hand.count("."))
    return hand


def _fourth_hand(hands: Sequence[list[Card]], seat: Seat) -> list[Card]:
    """The rest of the pack, unless what is written of the hand says otherwise."""
    written = hands[seat]
    rest = PACK.difference(*(hands[other] for other in SEATS if other is not seat))
    if not rest.issuperset(card for card in written if not card.is_x):
        return written
    if extra := Counter(card.suit for card in written) - Counter(card.suit for card in rest):
        raise CaseError("records.long_suit", seat=seat, suit=next(iter(extra)))
    return list(rest)


def holder(word: str, hands: Sequence[Hand]) -> Seat | None:
    return next((seat for seat in SEATS if CARDS.get(word) in hands[seat]), None)


def check_columns(words: Sequence[str], hands: Sequence[Hand], named: Seat, leader: Seat) -> None:
    """A card may stray from its column, but a column with no card of its seat shows a misplaced hand.

    The columns start from the seat that the record names, or else from the one on lead.
    """
    strangers = _strangers(words, hands, named)
    if strangers and _strangers(words, hands, leader):
        seat, word = strangers[0]
        raise CaseError("records.columns", seat=seat, card=CARDS[word], holder=holder(word, hands))


def _strangers(words: Sequence[str], hands: Sequence[Hand], first: Seat) -> list[tuple[Seat, str]]:
    """Each seat that holds no card of its column, with the first of those cards."""
    found = []
    for turns in range(4):
        seat = first.after(turns)
        dealt = [word for word in words[turns::4] if holder(word, hands) is not None]
        if dealt and not any(CARDS[word] in hands[seat] for word in dealt):
            found.append((seat, dealt[0]))
    return found
