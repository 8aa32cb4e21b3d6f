"""The hands entered with no keyboard: tap a seat, then its cards."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import PACK, RANKS, SEATS, SUITS, Card, Seat, Suit
from casebook.bridge.notation import latin, parse_played
from casebook.language import CaseError, Language, say
from casebook.views import markup
from casebook.views.layout import RED
from casebook.views.parts import Part, box, button, display

_X = 0
_RANKS = dict(reversed(RANKS.items())) | {"X": _X}
_CHOSEN = "success"
"""A button style, which the style sheet draws filled."""


def _played(text: str) -> list[Card]:
    """Nothing, if there is a slip in it. The form names the slip."""
    try:
        return [parse_played(word) for word in text.replace(",", " ").split()]
    except CaseError:
        return []


class Pad:
    """It keeps no cards of its own: it reads and writes the boxes in which they can also be typed."""

    def __init__(
        self,
        lang: Language,
        hands: Mapping[Seat, Sequence[widgets.Text]],
        trick: widgets.Text,
        earlier_play: widgets.Textarea,
    ) -> None:
        self._lang, self._hands, self._trick, self._earlier_play = lang, hands, trick, earlier_play
        self._seat: Seat | None = Seat.N
        """None while the taps go to the trick in progress."""
        # A layout and a style for each key would triple the widgets that a phone has to load.
        shared = {"layout": widgets.Layout(), "style": widgets.ButtonStyle()}
        self.keys: dict[Card, widgets.Button] = {}
        for card in (Card(suit, rank) for suit in SUITS for rank in _RANKS.values()):
            looks = ["cb-red-card"] if card.suit in RED else []
            self.keys[card] = widgets.Button(description=card.worded(), _dom_classes=looks, **shared)
            self.keys[card].on_click(lambda _, card=card: self._tap(card))
        self.seats = {
            seat: button(say("view.seat", lang, seat=seat), partial(self.turn_to, seat)) for seat in SEATS
        }
        self._shown = {seat: Part(lang) for seat in SEATS}
        self.table = button("", partial(self.turn_to, None))
        self.clear = button("", self._clear)
        self.rest = button("", self._take_the_rest)
        places = (box(f"cb-at-{seat.name}", self.seats[seat], self._shown[seat]) for seat in SEATS)
        self.box = box(
            "cb-pad",
            box("cb-seats", *places),
            box("cb-keys", *self.keys.values()),
            box("cb-row", self.rest, self.table, self.clear),
        )
        self.draw()

    def turn_to(self, seat: Seat | None) -> None:
        self._seat = seat
        self.draw()

    def draw(self) -> None:
        lang, trick = self._lang, _played(self._trick.value)
        self._draw_keys(trick if self._seat is None else self._hand(self._seat))
        for seat in SEATS:
            self.seats[seat].button_style = _CHOSEN if seat is self._seat else ""
            self._shown[seat].draw(self._drawing(seat))
        self.table.button_style = _CHOSEN if self._seat is None else ""
        self.table.description = say("bench.pad.trick", lang, cards=trick)
        if self._seat is None:
            self.clear.description = say("bench.pad.clear_trick", lang)
        else:
            self.clear.description = say("bench.pad.clear", lang, seat=self._seat)
        if last := self._last_hand():
            self.rest.description = say("bench.pad.rest", lang, seat=last[0])
        display(self.rest, last is not None)

    def _draw_keys(self, chosen: Collection[Card]) -> None:
        held = {card for seat in SEATS for card in self._hand(seat)}
        for card, key in self.keys.items():
            key.button_style = _CHOSEN if card in chosen and not card.is_x else ""
            if self._seat is None:
                key.disabled = card not in held and card not in chosen
            else:
                key.disabled = card in held and card not in chosen and not card.is_x

    def _drawing(self, seat: Seat) -> str:
        rows = (" ".join([suit.symbol, *(card.face for card in self._holding(seat, suit))]) for suit in SUITS)
        suits = "".join(f"<div>{markup.text(row)}</div>" for row in rows)
        return f'<span class="cb-count">{len(self._hand(seat)) or ""}</span>{suits}'

    def _holding(self, seat: Seat, suit: Suit) -> list[Card]:
        return [Card(suit, _RANKS[sign]) for sign in latin(self._hands[seat][suit].value) if sign in _RANKS]

    def _hand(self, seat: Seat) -> list[Card]:
        return [card for suit in SUITS for card in self._holding(seat, suit)]

    def _write(self, seat: Seat, suit: Suit, cards: Sequence[Card]) -> None:
        self._hands[seat][suit].value = " ".join(card.face for card in sorted(cards, reverse=True))

    def _tap(self, card: Card) -> None:
        """A second tap takes a card back, but adds another x."""
        seat = self._seat
        cards = _played(self._trick.value) if seat is None else self._holding(seat, card.suit)
        if card in cards and not card.is_x:
            cards.remove(card)
        else:
            cards.append(card)
        if seat is None:
            self._trick.value = " ".join(each.worded() for each in cards)
        else:
            self._write(seat, card.suit, cards)

    def _clear(self) -> None:
        for entry in [self._trick] if self._seat is None else self._hands[self._seat]:
            entry.value = ""

    def _last_hand(self) -> tuple[Seat, frozenset[Card]] | None:
        """The one short hand and its cards, when the other three and the earlier tricks leave no doubt."""
        hands = {seat: self._hand(seat) for seat in SEATS}
        size = max(map(len, hands.values()))
        short = [seat for seat in SEATS if len(hands[seat]) < size]
        if len(short) != 1:
            return None
        others = (hands[seat] for seat in SEATS if seat not in short)
        rest = PACK.difference(*others, _played(self._earlier_play.value))
        return (short[0], rest) if len(rest) == size else None

    def _take_the_rest(self) -> None:
        if last := self._last_hand():
            self._seat, rest = last
            for suit in SUITS:
                self._write(self._seat, suit, [card for card in rest if card.suit is suit])
