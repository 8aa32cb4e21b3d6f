"""Cards, hands and deals as people and programs write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from casebook.bridge.cards import RANKS, SEATS, SUITS, Card, Hand, Seat, Suit, holding
from casebook.bridge.score import Contract
from casebook.language import LANGUAGES, CaseError, say

# Greek capitals that look like Latin ones, hollow suit symbols, and a word processor's dashes.
_LOOKALIKES = str.maketrans("ΑΚΤΗΧ♤♡♢♧–—−×", "AKTHX♠♥♦♣---X")
_SUIT_SIGNS = {sign: suit for suit in SUITS for sign in (suit.name, suit.symbol)}


def fold(text: str) -> str:
    """Capitals with no accents, emoji marks or spare spaces, for matching what someone typed."""
    letters = unicodedata.normalize("NFKD", text)
    bare = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(bare.upper().split())


def latin(text: str) -> str:
    return fold(text).translate(_LOOKALIKES).replace("10", "T")


def parse_seat(text: str) -> Seat:
    word = fold(text)
    if word in ("Β", "Α", "Ν", "Δ"):
        raise CaseError("error.greek_seat", text=text)
    for seat in SEATS:
        if word == seat.name or word in (fold(say(f"seat.{seat.name}.bare", lang)) for lang in LANGUAGES):
            return seat
    raise CaseError("error.seat", text=text)


def parse_suit(text: str) -> Suit:
    if latin(text) in _SUIT_SIGNS:
        return _SUIT_SIGNS[latin(text)]
    for suit in SUITS:
        names = [fold(say(f"suit.{suit.name}", lang)) for lang in LANGUAGES]
        if fold(text) in names or fold(text) + "S" in names:
            return suit
    raise CaseError("error.suit", text=text)


def parse_strain(text: str) -> Suit | None:
    """The trump suit, or None for no-trumps."""
    if re.fullmatch(r"NT?|ΝT|XA|NO[ -]?TRUMPS?", latin(text)):
        return None
    try:
        return parse_suit(text)
    except CaseError:
        raise CaseError("error.strain", text=text) from None


def parse_card(text: str) -> Card:
    word = latin(text).replace(" ", "")
    for suit, rank in ((word[:1], word[1:]), (word[-1:], word[:-1])):
        if suit in _SUIT_SIGNS and rank in RANKS:
            return Card(_SUIT_SIGNS[suit], RANKS[rank])
    raise CaseError("error.card", text=text)


def parse_played(text: str) -> Card:
    """A card, or a small one: `Sx`."""
    word = latin(text).replace(" ", "")
    if len(word) == 2 and (suit := word.replace("X", "", 1)) in _SUIT_SIGNS:
        return Card(_SUIT_SIGNS[suit], 0)
    return parse_card(text)


def parse_contract(text: str) -> Contract:
    match = re.fullmatch(r"([1-7])(NT?|ΝT|XA|[SHDC♠♥♦♣])(X{0,2})", latin(text).replace(" ", ""))
    if not match:
        raise CaseError("error.contract", text=text)
    return Contract(int(match[1]), parse_strain(match[2]), len(match[3]))


def parse_hand(text: str, xs: Iterator[int] | None = None) -> list[Card]:
    """`KQJ6...`, `♠KQJ6 ♥- ♦- ♣-`, `SKQJ6HDC` or `KQJ6 - - -`. A repeated card stays repeated.

    With `xs`, which numbers the small cards, it may have x's or be unknown.
    """
    hand = latin(text)
    if xs:
        hand = "..." if hand in ("", "-", "?") else hand.replace("?", "-")
    if not (suits := _holdings(hand)):
        raise CaseError("error.hand", text=text)
    letters = [(suit, rank) for suit, ranks in suits for rank in ranks if rank not in " -,;:/|."]
    for _, rank in letters:
        if rank not in RANKS and not (xs and rank == "X"):
            raise CaseError("error.rank", rank=rank, text=text)
    return [Card(suit, next(xs) if xs and rank == "X" else RANKS[rank]) for suit, rank in letters]


def _holdings(hand: str) -> list[tuple[Suit, str]]:
    """Nothing, unless the suits have their signs or all four are given."""
    if hand[:1] in _SUIT_SIGNS:
        return [(_SUIT_SIGNS[sign], ranks) for sign, ranks in re.findall("([SHDC♠♥♦♣])([^SHDC♠♥♦♣]*)", hand)]
    parts = hand.split("." if "." in hand else None)
    return list(zip(SUITS, parts, strict=True)) if len(parts) == 4 else []


def parse_deal(deal: str | Mapping[str, str]) -> tuple[Hand, ...]:
    """Four hands as written, North first, from PBN's one line or from a hand for each seat."""
    named = _name_hands(deal) if isinstance(deal, str) else [(parse_seat(s), h) for s, h in deal.items()]
    if sorted(seat for seat, _ in named) != list(SEATS):
        raise CaseError("error.four_hands")
    xs = count(0, -1)
    hands = [parse_hand(hand, xs) for _, hand in sorted(named)]
    _check_duplicates(hands)
    # Numbered in one order, so that a deal is the same however it was written.
    xs = count(0, -1)
    return tuple(frozenset(Card(c.suit, next(xs)) if c.is_x else c for c in sorted(hand)) for hand in hands)


def _name_hands(deal: str) -> list[tuple[Seat, str]]:
    before, *parts = re.split(r"\b([NESWΒΑΝΔ]|NORTH|EAST|SOUTH|WEST) ?:", fold(deal))
    if before or not parts:
        raise CaseError("error.four_hands")
    if len(parts) > 2:
        return [(parse_seat(s), hand.strip(" ,;/|")) for s, hand in zip(parts[::2], parts[1::2], strict=True)]
    rest = latin(parts[1])
    if re.search("[,;/|]", rest):
        hands = re.split("[,;/|]", rest)
    else:
        hands = re.findall("♠[^♠]*", rest) if rest.startswith("♠") else rest.split()
    return [(parse_seat(parts[0]).after(turns), hand) for turns, hand in enumerate(hands)]


def _check_duplicates(hands: Sequence[Sequence[Card]]) -> None:
    for card, times in Counter(card for hand in hands for card in hand).items():
        if times > 1:
            raise CaseError("error.duplicate", card=card, seats=[s for s in SEATS if card in hands[s]])


def check_deal(hands: Sequence[Sequence[Card]]) -> tuple[Hand, ...]:
    """Refuse a card dealt twice, and hands that are unequal or empty."""
    _check_duplicates(hands)
    if len({len(hand) for hand in hands}) > 1:
        raise CaseError("error.unequal", **{seat.name: len(hands[seat]) for seat in SEATS})
    if not hands[0]:
        raise CaseError("error.no_cards")
    return tuple(frozenset(hand) for hand in hands)


def write_deal(hands: Sequence[Hand]) -> str:
    """PBN, North first."""
    return "N:" + " ".join(
        ".".join("".join(card.letter for card in holding(hand, suit)) for suit in SUITS) for hand in hands
    )
