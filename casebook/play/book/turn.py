"""One decision of the claiming side, as the player who makes it sees it."""

from collections.abc import Sequence
from functools import cached_property

from casebook.bridge.cards import SEATS, SUITS, Card, Hand, Seat, Suit, by_suit, holding, tricks_against
from casebook.play.book.beliefs import Breaks
from casebook.play.book.finesse import finessing_cards, ways_to_finesse
from casebook.play.book.node import Node
from casebook.play.book.picture import Picture, Placed, View, lengths
from casebook.play.book.rule import Book, Effect, Example, rule
from casebook.play.budget import Budget
from casebook.play.claim import Beliefs, Claim, Verb
from casebook.play.count import Best, Counter, Method, Technique, Unseen

_COST_OF_A_TURN = 400
_NO_BELIEFS = Beliefs()
_NO_CARDS: Hand = frozenset()


class Player:
    """Declarer, who plays two hands, or one defender."""

    def __init__(
        self, claim: Claim, seat: Seat, book: Book, aim: int, counter: Counter, budget: Budget
    ) -> None:
        self.claim, self.seat, self.book, self.aim = claim, seat, book, aim
        self.counter, self.budget = counter, budget
        self.own = (seat,) if claim.by_defender else (seat, seat.partner)
        self.unseen = claim.unseen_by(seat)
        method = Method(seat, self.unseen, Technique.FULL, trusts_partner=True)
        method = book.says(plain_play, claim, method) or method
        self.method = book.says(fears_a_discard_and_ruff, method) or method
        self._pictures: dict[object, Picture] = {}

    @cached_property
    def tenaces(self) -> Hand:
        return self.book.says(finessing_cards, self.claim) or _NO_CARDS

    def picture(self, node: Node) -> Picture:
        hands, (first, second) = node.position.hands, self.unseen
        hidden = hands[first], hands[second]
        for card, seat in node.unguarded:
            if by_suit(hands[seat])[card.suit]:
                hidden = (hidden[0] | {card}, hidden[1]) if seat is first else (hidden[0], hidden[1] | {card})
        beliefs = node.beliefs if self.seat is self.claim.by else _NO_BELIEFS
        own = _NO_CARDS
        if beliefs.breaks:
            own = frozenset(
                c for c in hands[self.seat] | hands[self.seat.partner] if c.suit in beliefs.breaks
            )
        key = hidden, node.voids, beliefs, own
        if key not in self._pictures:
            self._pictures[key] = Picture(self.claim, self.book, self.seat, *key)
        return self._pictures[key]


class Turn:
    def __init__(self, player: Player, node: Node, stated: tuple[Card, ...] = ()) -> None:
        """`stated` has the cards that the statement allows now, if it has anything to say."""
        player.budget.spend(_COST_OF_A_TURN)
        self.player, self.node, self.stated, self.book = player, node, stated, player.book
        self.claim, self.position, self.progress = claim, position, _ = (
            player.claim,
            node.position,
            node.progress,
        )
        self.left = position.tricks_left
        self.need = max(1, player.aim - node.won)
        self.by_claimer = player.seat is claim.by
        self.picture = player.picture(node)
        self.hand = position.hands[position.turn]
        self.opposite = _NO_CARDS if claim.by_defender else position.hands[position.turn.partner]
        self.against = self.picture.pool
        """The cards that the other side may hold."""
        if claim.by_defender:
            declarers = [c for c in self.against if not self.picture.is_void(claim.declarer, c.suit)]
            self.against = position.hands[claim.dummy].union(declarers)
        self._out = by_suit(self.against)
        self._counts: dict[object, Best | None] = {}

    @property
    def trick(self) -> int:
        return self.claim.position.tricks_left - self.left + 1

    @cached_property
    def ours(self) -> Hand:
        """The cards that he plays, whoever is in turn."""
        hands, seat = self.position.hands, self.player.seat
        return hands[seat] if self.claim.by_defender else hands[seat] | hands[seat.partner]

    @property
    def is_void(self) -> bool:
        """In the suit led."""
        trick = self.position.trick
        return bool(trick) and not by_suit(self.hand)[trick[0].suit]

    def is_master(self, card: Card) -> bool:
        out = self._out[card.suit]
        return not out or out[0].rank < card.rank

    def masters(self, hand: Hand, suit: Suit | None) -> list[Card]:
        return [] if suit is None else [card for card in by_suit(hand)[suit] if self.is_master(card)]

    def wins(self, card: Card) -> bool:
        """Does the card take the trick, as far as its own suit goes?"""
        position = self.position
        return (not position.trick or position.beats(card, position.winning[1])) and self._stands(card)

    @cached_property
    def partner_wins(self) -> bool:
        if not self.position.trick:
            return False
        seat, card = self.position.winning
        return seat is self.position.turn.partner and self._stands(card)

    def _stands(self, card: Card) -> bool:
        position = self.position
        if len(position.trick) == 3 or self.is_master(card):
            return True
        fourth = position.turn.after()
        if len(position.trick) != 2:
            return False
        if fourth not in self.picture.unseen:
            return all(other < card for other in holding(position.hands[fourth], card.suit))
        return self.picture.is_void(fourth, card.suit)

    def are_equals(self, cards: Sequence[Card]) -> bool:
        """Are they of one suit, with no card of another hand between them as far as he knows?"""
        low, high = min(cards), max(cards)
        if low.suit is not high.suit:
            return False
        hands = (self.picture.pool, self.opposite, self.against)
        others = [*self.position.trick, *(card for hand in hands for card in by_suit(hand)[low.suit])]
        return not any(low < other < high for other in others)

    def view(self, breaks: Breaks) -> View:
        if self.book.says(defenders_hope_for_no_break, self.claim):
            breaks = Breaks.ANY
        return View(breaks, self._expected)

    @cached_property
    def _expected(self) -> tuple[Placed, ...]:
        return self.book.says(expects_his_finesse_to_win, self) or ()

    @cached_property
    def finesses(self) -> list[Placed]:
        """The cards that he might play an opponent for."""
        position, found = self.position, []
        led = position.trick[-2:-1] if len(position.trick) == 2 else ()
        hidden = self.picture.pool.difference(self.claim.penalty_cards)
        for card in self.claim.in_order(sorted(self.player.tenaces & self.ours.union(led))):
            above = [other for other in holding(hidden, card.suit) if other > card]
            if not above or self.picture.has_shown_out(card.suit):
                continue
            for seat in self.claim.by.after(1), self.claim.by.after(3):
                behind, leading = (holding(position.hands[seat.after(n)], card.suit) for n in (1, 3))
                ruffs = not behind and holding(position.hands[seat.after()], position.trump)
                if (leading or position.trick) and (ruffs or (behind and behind[0] >= card)):
                    found.append(Placed(above[-1], seat))
        return list(dict.fromkeys(found))

    def ceiling(self, suit: Suit, breaks: Breaks) -> int:
        """The suit's tricks, with entries and time to spare but no finesse or gift."""
        hands, picture = self.position.hands, self.picture
        lengths = {seat: most[suit] for seat, most in zip(picture.unseen, picture.shape(breaks), strict=True)}
        seats = [self.player.seat.after(turns) for turns in range(4)]
        own, left, partner, right = (lengths.get(seat, len(by_suit(hands[seat])[suit])) for seat in seats)
        cards = by_suit(self.ours)[suit][: max(own, partner)]
        return tricks_against(cards, self._out[suit][: max(left, right)])

    def ruffable(self, *, here: bool = False) -> list[Suit]:
        """Suits that this hand can lead for the other to ruff, or the other way round."""
        leads, ruffs = map(by_suit, (self.opposite, self.hand) if here else (self.hand, self.opposite))
        trump = self.position.trump
        if trump is None or not ruffs[trump]:
            return []
        return [suit for suit in SUITS if suit is not trump and leads[suit] and not ruffs[suit]]

    def considered(self, cards: list[Card], technique: Technique) -> list[Card]:
        method, unseen = (
            self.player.method._replace(technique=technique),
            self.picture.in_view(View(Breaks.ANY)),
        )
        return self.player.counter.considered(method, self.position, unseen, cards)

    def _sure(self, cards: Sequence[Card], view: View, tricks: range, method: Method | None) -> Best | None:
        player, unseen = self.player, self.picture.in_view(view)
        key = tuple(cards), unseen, tricks, method
        if key not in self._counts:
            self._counts[key] = player.counter.sure(
                method or player.method, self.position, unseen, cards, tricks, self.need
            )
        return self._counts[key]

    def makes(self, tricks: int, view: View, method: Method | None = None) -> bool:
        """Is he sure of that many tricks?"""
        return tricks <= self.left and self._sure((), view, range(tricks, tricks + 1), method) is not None

    def makes_knowing_the_breaks(self, tricks: int) -> bool:
        """Would he be sure of them, with the length of every unseen suit known?"""
        hands, unseen = self.position.hands, self.player.unseen
        most = tuple(lengths(hands[seat] if seat in unseen else _NO_CARDS) for seat in SEATS)
        placed = tuple(_NO_CARDS if seat in unseen else None for seat in SEATS)
        known = Unseen(hands[unseen[0]] | hands[unseen[1]], most, placed)
        found = self.player.counter.sure(
            self.player.method, self.position, known, (), range(tricks, tricks + 1), tricks
        )
        return found is not None

    def making(self, cards: Sequence[Card], tricks: int, view: View) -> list[Card]:
        """The cards that keep him sure of that many."""
        found = self._sure(cards, view, range(tricks, tricks + 1), None) if cards else None
        return found.cards if found else []

    def count(self, view: View, cards: Sequence[Card] = ()) -> int:
        """The most tricks that he is sure of with one of those cards, or with any."""
        found = self.best(cards, view)
        return found.tricks if found else 0

    def best(
        self, cards: Sequence[Card], view: View, floor: int = 0, method: Method | None = None
    ) -> Best | None:
        """The cards that keep the most tricks, if that is as many as `floor`."""
        return self._sure(cards, view, range(max(0, floor), self.left + 1), method)

    def preferred(self, cards: list[Card], view: View) -> list[Card]:
        found = None if self.are_equals(cards) else self.best(cards, view)
        return found.cards if found else cards


@rule(
    Effect.SEES,
    "Law 70D1; WBF Commentary, Example 51",
    Example("...432 ...987 AQ.2.. K3.A..", claims=2, known_voids={"E": ["S", "H"]}, tricks=1, without=2),
)
def plain_play(claim: Claim, method: Method) -> Method:
    """Declarer counts the tricks that plain play makes sure of: cashing winners in a sensible order, drawing
    trumps, ruffing, knocking out a high card, and a finesse that a show-out has marked. He expects no gift
    from the opponents, and no squeeze or endplay."""
    return method if claim.by_defender else method._replace(technique=Technique.PLAIN)


@rule(
    Effect.SEES,
    "Our reading",
    Example("J9..Q.T9 72.43.7. .QJ.KT9. 4.2.2.53", strain="S", tricks=5, without=4),
)
def fears_a_discard_and_ruff(method: Method) -> Method:
    """He allows that an opponent with a trump may throw a suit so as to ruff it later."""
    return method._replace(throws_to_ruff=True)


@rule(
    Effect.SEES,
    "Our reading",
    Example("32.3.3. K54.4.. T98.A.. AQ76...", leader="W", by="W", tricks=3, without=2),
)
def defenders_hope_for_no_break(claim: Claim) -> bool:
    """A defender allows for any division of the cards between partner and declarer."""
    return claim.by_defender


@rule(
    Effect.SEES,
    "Law 70D1",
    Example("AQ6...2 J.Q6.7. 54..A.9 K73...Q", line=["DA", "finesse SQ"], tricks=4, without=3),
)
def expects_his_finesse_to_win(turn: Turn) -> tuple[Placed, ...]:
    """Until he has taken a finesse that he stated, he plays as if it will win."""
    progress, claim = turn.progress, turn.claim
    if claim.by_defender:
        return ()
    ways = [progress.finesse] if progress.finesse else []
    for step in claim.statement[progress.step + len(ways) :]:
        if step.verb is Verb.FINESSE and len(found := ways_to_finesse(step, claim, turn.picture)) == 1:
            ways += found
    return tuple(Placed(way.against, way.through) for way in ways if way.against)
