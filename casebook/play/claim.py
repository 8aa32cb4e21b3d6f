"""A claim as the engine sees it: the cards, what was said, and what was believed."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from casebook.bridge.cards import SEATS, SUITS, Card, Hand, Seat, Suit, by_suit
from casebook.bridge.position import Position
from casebook.play.penalty import NO_PENALTIES, Penalties

Voids = frozenset[tuple[Seat, Suit]]


class Verb(Enum):
    PLAY = auto()
    LEAD = auto()
    DRAW_TRUMPS = auto()
    CASH = auto()
    FINESSE = auto()
    RUFF = auto()
    CROSSRUFF = auto()
    DISCARD = auto()
    GIVE_UP = auto()
    DUMMY_IS_GOOD = auto()
    HAND_IS_GOOD = auto()
    WINNERS = auto()
    LOSE = auto()
    TECHNIQUE = auto()
    NO_FINESSE = auto()
    SET_UP = auto()
    KNOW = auto()
    ALL_GOOD = auto()
    TRUMPS_DRAWN = auto()
    HOPE = auto()
    """A finesse that he names as the condition of his claim."""


UNORDERED = (Verb.WINNERS, Verb.LOSE, Verb.TECHNIQUE, Verb.NO_FINESSE, Verb.SET_UP, Verb.KNOW, Verb.HOPE)
"""Steps that have no place in the order of play."""


class Stated(NamedTuple):
    """One step of the statement. A discard throws `thrown` on `card`, or on a winner in `suit`."""

    words: str
    verb: Verb
    suit: Suit | None = None
    card: Card | None = None
    high: bool | None = None
    thrown: Card | Suit | None = None
    runs: bool = False
    """A finesse is taken by leading `card`, and not by leading towards it."""
    through: Seat | None = None
    """The opponent who is played for the missing card."""
    number: int | None = None
    """Of tricks counted or conceded; None for a whole suit."""
    later: bool = False
    """He spoke of winning the trick in progress first."""


class PlayAt(NamedTuple):
    """A card at one trick, counting the trick of the claim as 1."""

    card: Card
    trick: int

    def __repr__(self) -> str:
        return f"{self.card} at trick {self.trick}"


class Beliefs(NamedTuple):
    """What the claimer has got wrong, or has taken on trust."""

    forgotten: Hand = frozenset()
    still_out: Hand = frozenset()
    """Cards already played that he thinks the opponents hold."""
    masters: Hand = frozenset()
    """Opponents' cards that he takes for the highest of their suits."""
    trumps_out: int | None = None
    breaks: frozenset[Suit] = frozenset()

    @property
    def suits(self) -> frozenset[Suit]:
        return self.breaks.union(card.suit for card in self.forgotten | self.still_out | self.masters)

    def beyond(self, known: "Beliefs") -> "Beliefs":
        forgotten, still_out = self.forgotten - known.forgotten, self.still_out - known.still_out
        return Beliefs(forgotten, still_out, self.masters - known.masters, breaks=self.breaks - known.breaks)


@dataclass(frozen=True, eq=False)
class Claim:
    position: Position
    declarer: Seat
    by: Seat
    tricks: int
    statement: tuple[Stated, ...] = ()
    known_voids: Voids = frozenset()
    beliefs: Beliefs = Beliefs()  # noqa: RUF009 - a tuple is immutable
    wrong_hand: bool = False
    knew_of_trumps: bool = False
    overlooks: bool = True
    expects_breaks: bool = True
    """Words that fit only if he has mistaken a card, or expects a break, are taken to show that he does."""
    penalties: Penalties = NO_PENALTIES
    words: str = ""
    unread: tuple[str, ...] = ()
    tricks_said: int | None = None
    """The number that his words give, where it is not `tricks`."""
    doubted: frozenset[Suit | None] = frozenset()
    """Suits that his words allow may break badly."""

    @cached_property
    def dummy(self) -> Seat:
        return self.declarer.partner

    @cached_property
    def by_defender(self) -> bool:
        return self.by is not self.declarer

    @cached_property
    def opposing_cards(self) -> Hand:
        return self.position.hands[self.by.after(1)] | self.position.hands[self.by.after(3)]

    @cached_property
    def dealt(self) -> tuple[Hand, ...]:
        """The hands before the trick in progress."""
        return self.position.before_the_trick().hands

    @cached_property
    def voids(self) -> Voids:
        """The show-outs that he has seen, those of the trick in progress among them."""
        trick = self.position.trick
        shown = {
            (seat, trick[0].suit) for seat, card in self.position.played if card.suit is not trick[0].suit
        }
        return self.known_voids | shown

    @cached_property
    def steps(self) -> int:
        """How far the statement has a bearing on the order of play."""
        return max((n + 1 for n, step in enumerate(self.statement) if step.verb not in UNORDERED), default=0)

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """In an order that owes nothing to their names, so that renaming them changes no search."""

        def features(suit: Suit) -> tuple[object, ...]:
            seats = [self.by.after(turns) for turns in (0, 2, 1, 3)]
            held = [[card.rank for card in by_suit(self.dealt[seat])[suit]] for seat in seats]
            named = [
                suit is step.suit or bool(step.card and step.card.suit is suit) for step in self.statement
            ]
            doubts = [[card.rank for card in by_suit(cards)[suit]] for cards in self.beliefs[:3]]
            voids = [(seat, suit) in self.voids for seat in seats]
            length = len(held[0]) + len(held[1])
            return (
                suit is self.position.trump,
                length,
                held,
                named,
                doubts,
                voids,
                suit in self.beliefs.breaks,
            )

        return tuple(sorted(SUITS, key=features, reverse=True))

    def in_order(self, cards: list[Card]) -> list[Card]:
        return [card for suit in self.suits for card in cards if card.suit is suit]

    @cached_property
    def penalty_cards(self) -> Hand:
        return self.penalties.major | self.penalties.minor

    @cached_property
    def singled_out(self) -> Hand:
        """Cards that he has named, and so are not the equals of their neighbours."""
        return frozenset(step.card for step in self.statement if step.card) & self.opposing_cards

    @property
    def mentions_trumps(self) -> bool:
        """To play a trump of his own, or to ruff, is not to speak of theirs."""
        about_the_suit = (Verb.LEAD, Verb.CASH, Verb.FINESSE, Verb.HOPE, Verb.GIVE_UP, Verb.LOSE, Verb.KNOW)
        return any(
            step.verb is Verb.DRAW_TRUMPS
            or (step.verb in about_the_suit and step.suit is self.position.trump)
            for step in self.statement
        )

    def unseen_by(self, viewer: Seat) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat not in (viewer, self.dummy))

    def says(self, verb: Verb) -> bool:
        return any(step.verb is verb for step in self.statement)
