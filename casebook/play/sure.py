"""Sure tricks: can a player force a number of them, whoever holds the unseen cards?

The two unseen hands are one pool, from which either may play any card that its length allows. With no
unseen hands and full technique, this is a double-dummy solver.
"""

from collections.abc import Iterator
from typing import NamedTuple

from casebook.play.budget import Budget
from casebook.play.outline import (
    DIGITS,
    Outline,
    Technique,
    cleared,
    discards,
    following,
    glance,
    leads,
    parts,
    played,
    ruffs,
    shortened,
)

NONE = -1
Suits = tuple[Outline, ...]


class Moment(NamedTuple):
    """A position in outline. Seats and suits are plain numbers."""

    suits: Suits
    seat: int
    led: int
    top: int
    """The suit of the card that is winning."""
    winner: int
    turn: int
    """How many cards the trick has."""

    def after(self, suit: int, place: int, wins: bool) -> "Moment":
        suits, seat = list(self.suits), self.seat
        if wins and self.turn and self.top != suit:
            suits[self.top] = cleared(suits[self.top])
        suits[suit] = played(suits[suit], seat, place, wins)
        top, winner = (suit, seat) if wins else (self.top, self.winner)
        return Moment(
            tuple(suits), (seat + 1) & 3, self.led if self.turn else suit, top, winner, self.turn + 1
        )


class Sure:
    """The search for one player, who controls the `own` seats and cannot see the `unseen` ones."""

    def __init__(
        self, trump: int, own: tuple[int, ...], unseen: tuple[int, ...], technique: Technique, budget: Budget
    ) -> None:
        self.trump, self.own, self.unseen, self.technique, self.budget = trump, own, unseen, technique, budget
        self._side = own[0] & 1
        self._partner = own[0] ^ 2 if len(own) == 1 else NONE
        self._side_suits = [suit for suit in range(4) if suit != trump]
        self._known: dict[tuple[Suits, int], tuple[int, int]] = {}

    def makes(self, moment: Moment, need: int, left: int) -> bool:
        """Can his side take `need` of the `left` tricks?"""
        if moment.turn and 0 < need <= left:
            return self._trick(*moment, need, left)
        return self._from_lead(moment.suits, moment.seat, need, left)

    def _from_lead(self, suits: Suits, seat: int, need: int, left: int) -> bool:
        self.budget.spend(2)
        if need <= 0 or need > left:
            return need <= 0
        key = (suits, seat)
        least, most = self._known.get(key) or self._known.setdefault(
            key, self._at_a_glance(suits, seat, left)
        )
        if not least < need <= most:
            return need <= least
        made = self._lead(suits, seat, need, left)
        self._known[key] = (need, most) if made else (least, need - 1)
        return made

    def _at_a_glance(self, suits: Suits, seat: int, left: int) -> tuple[int, int]:
        self.budget.spend(2)
        own, trump = self.own, self.trump
        views = [glance(suit, seat if seat in own else own[0], own) for suit in suits]
        trumps = views[trump] if trump != NONE else None
        least, most = (trumps.tops, left - trumps.their_tops) if trumps else (0, left)
        if seat in own:
            safe = views if not trumps or trumps.drawn else [trumps]
            least = max(least, sum([view.cash for view in safe]))
        elif not self.unseen:
            views = [glance(suit, seat, (seat, seat ^ 2)) for suit in suits]
            safe = views if trump == NONE or views[trump].drawn else [views[trump]]
            most = min(most, left - sum([view.cash for view in safe]))
        if self.technique is Technique.PLAIN and len(own) == 2:
            total = sum([views[suit].at_most for suit in self._side_suits])
            most = min(most, total + trumps.length if trumps else total)
        return least, max(least, most)

    def _lead(self, suits: Suits, seat: int, need: int, left: int) -> bool:
        # A defender can count on his partner only in a suit where he knows partner's cards.
        known = [suit for suit in range(4) if DIGITS[seat] in suits[suit]] if seat == self._partner else []
        ours = seat in self.own or bool(known)
        options = self._leads(suits, seat)
        for _, suit, after in options:
            if not known or suit in known:
                changed = (*suits[:suit], after, *suits[suit + 1 :])
                if self._trick(changed, (seat + 1) & 3, suit, suit, seat, 1, need, left) is ours:
                    return ours
        if ours or (options and self.technique is Technique.FULL):
            return not ours
        # He expects no gift: an opponent can always get off lead without giving a trick.
        return any(self._from_lead(suits, own, need, left) for own in self.own)

    def _leads(self, suits: Suits, seat: int) -> list[tuple[int, int, Outline]]:
        technique, trump = self.technique, self.trump
        return sorted(
            [
                (order, suit, after)
                for suit in range(4)
                for order, after in leads(suits[suit], seat, technique, suit == trump)
            ]
        )

    def _trick(
        self, suits: Suits, seat: int, led: int, top: int, winner: int, turn: int, need: int, left: int
    ) -> bool:
        if turn == 4:
            changed = list(suits)
            changed[top], changed[led] = cleared(suits[top]), cleared(suits[led])
            return self._from_lead(tuple(changed), winner, need - (winner & 1 == self._side), left - 1)
        ours = seat in self.own or (seat == self._partner and DIGITS[seat] in suits[led])
        next_seat, turn = (seat + 1) & 3, turn + 1
        cards, void = following(suits[led], seat, self.technique, turn - 1, winner == seat ^ 2)
        changed = list(suits)
        if void is not None and (not cards or self.technique or self._may_ruff(suits, seat, led)):
            changed[led] = void
            for other, suit in self._void_plays(tuple(changed), seat, led, top, winner, bool(cards)):
                taken = (top, winner) if suit == NONE else (suit, seat)
                if self._trick(other, next_seat, led, *taken, turn, need, left) is ours:
                    return ours
        for changed[led], wins in cards:
            if wins:
                result = self._trick(tuple(changed), next_seat, led, led, seat, turn, need, left)
            else:
                result = self._trick(tuple(changed), next_seat, led, top, winner, turn, need, left)
            if result is ours:
                return ours
        return not ours

    def _may_ruff(self, suits: Suits, seat: int, led: int) -> bool:
        return self.trump not in (NONE, led) and bool(ruffs(suits[self.trump], seat, self.technique))

    def _void_plays(
        self, suits: Suits, seat: int, led: int, top: int, winner: int, may_follow: bool
    ) -> Iterator[tuple[Suits, int]]:
        """The suits after each ruff or discard, with trumps' number if it takes over the trick."""
        trump, technique = self.trump, self.technique
        trumps = ruffs(suits[trump], seat, technique) if trump not in (NONE, led) else ()
        ruffing = []
        for after, wins in trumps:
            changed = list(suits)
            changed[trump] = after
            if wins and top != trump:
                changed[top] = cleared(suits[top])
            ruffing.append((tuple(changed), trump if wins else NONE))
        first = bool(trumps) and trumps[0][1] and (winner != seat ^ 2 or "?" in suits[top].partition("*")[0])
        if first:
            yield from ruffing
        if seat in self.unseen and technique is not Technique.FULL:
            # He always has an idle card to throw, though he may throw a suit so as to ruff it later.
            thrown = suits
            if trumps:
                thrown = tuple([s if n == trump else shortened(s, seat) for n, s in enumerate(suits)])
            if thrown != suits or not may_follow or technique is Technique.FORESIGHT:
                yield thrown, NONE
        else:
            options = sorted([(d, n) for n in self._side_suits for d in discards(suits[n], seat, technique)])
            spare = technique is not Technique.FULL and not all(discard.master for discard, _ in options)
            for discard, suit in options:
                if not (spare and discard.jettison):
                    yield (*suits[:suit], discard.after, *suits[suit + 1 :]), NONE
            if not options and not trumps:
                yield suits, NONE
        if not first:
            yield from ruffing

    def finds(self, moment: Moment, after: Moment) -> bool:
        """Is that one of the plays that this technique considers?"""
        suits, seat, led, top, winner, turn = moment
        if not turn:
            return any(after.suits[suit] == outline for _, suit, outline in self._leads(suits, seat))
        if DIGITS[seat] in parts(suits[led]).marks:
            cards = following(suits[led], seat, self.technique, turn, winner == seat ^ 2).cards
            return any(after.suits[led] == outline for outline, _ in cards)
        return any(
            after.suits == other for other, _ in self._void_plays(suits, seat, led, top, winner, False)
        )
