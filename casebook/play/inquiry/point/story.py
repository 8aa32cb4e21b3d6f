"""A line of play as a director tells it: trick by trick, with the tricks that the claim did not allow for."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, Suit, count_above, holding
from casebook.bridge.position import Position
from casebook.play.claim import Claim, Verb
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point.holdings import Holdings


def suits_of(cards: Iterable[Card]) -> set[Suit]:
    return {card.suit for card in cards}


class LineTrick(NamedTuple):
    number: int
    before: Position
    """As it stood before the lead."""
    plays: list[tuple[Seat, Card]]
    winner: Seat
    card: Card

    @property
    def led(self) -> Card:
        return self.plays[0][1]

    @property
    def is_ruffed(self) -> bool:
        return self.card.suit is not self.led.suit

    @property
    def best_of_its_suit(self) -> Card:
        return holding(frozenset().union(*self.before.hands), self.led.suit)[0]

    def beaten(self, trump: Suit | None) -> Card | None:
        """The best card that the losing side played, of the suit led or of trumps."""
        theirs = [card for seat, card in self.plays if seat.side is not self.winner.side]
        trumps = [card for card in theirs if card.suit is trump]
        return max(trumps or [card for card in theirs if card.suit is self.led.suit], default=None)


class Story(Holdings):
    def __init__(self, claim: Claim, line: tuple[Play, ...], aim: int) -> None:
        super().__init__(claim)
        self.line, self.aim = line, aim
        self.tricks = list(_tricks(claim, line))
        self.won = [trick for trick in self.tricks if trick.winner.side is claim.by.side]
        self.taken = [trick for trick in self.tricks if trick not in self.won]

    @cached_property
    def lost(self) -> list[LineTrick]:
        """The tricks that they take, less those that he conceded."""
        conceded = sorted(self.taken, key=self._how_expected)[: self.claim.position.tricks_left - self.aim]
        return [trick for trick in self.taken if trick not in conceded]

    def _how_expected(self, trick: LineTrick) -> tuple[int, int]:
        """The least first: a card or suit that he named, a master that he knew of, or their first lead."""
        steps = [step for step in self.claim.statement if step.verb in (Verb.LOSE, Verb.GIVE_UP)]
        if any(step.card == trick.card for step in steps):
            return 0, 0
        if trick.card in self.claim.beliefs.forgotten:
            return 6, 0
        if any(step.suit is trick.card.suit and not step.card for step in steps):
            return 1, -trick.card.rank
        is_misplayed = any(not self.is_discard(slip) for slip in self.slips_at(trick))
        if self.ruffs_a_winner(trick) or (is_misplayed and not self.is_a_master(trick.card)):
            return 5, 0
        if trick.card.suit is self.trump and not holding(self.ours, self.trump):
            return 2, trick.number
        if trick.is_ruffed:
            return 4, trick.number
        if self.is_a_master(trick.card) or (trick.number == 1 and not self.is_our_lead(trick)):
            return 2, trick.number
        return 3, -trick.number

    def ruffs_a_winner(self, trick: LineTrick) -> bool:
        return trick.is_ruffed and trick.beaten(self.trump) == trick.best_of_its_suit

    def was_a_finesse(self, trick: LineTrick) -> bool:
        """His side led the suit, and kept back a card or a trump that would have beaten theirs."""
        leader = trick.plays[0][0]
        held = holding(trick.before.hands[leader] | trick.before.hands[leader.partner], trick.card.suit)
        could_ruff = not holding(trick.before.hands[leader.partner], trick.led.suit) and bool(
            holding(trick.before.hands[leader.partner], self.trump)
        )
        kept_back = any(card > trick.card for card in held) or (could_ruff and not trick.is_ruffed)
        return self.is_our_lead(trick) and trick.winner is leader.after(3) and kept_back

    def slips_at(self, trick: LineTrick) -> list[Play]:
        return [slip for slip in self.slips if slip.trick == trick.number]

    @cached_property
    def slips(self) -> list[Play]:
        """The claiming side's plays that cost a trick, as one who saw every card would judge."""
        return [play for play in self.line if play.better]

    def lost_after(self, play: Play) -> LineTrick:
        """The trick that the play costs: for a discard, one that they win in the suit thrown."""
        if self.is_lead(play) and self.tricks[play.trick - 1] in self.lost:
            return self.tricks[play.trick - 1]
        later = [trick for trick in self.tricks[play.trick :] if trick not in self.won]
        unguarded = [trick for trick in later if trick.card.suit is play.card.suit]
        unguarded = [trick for trick in unguarded if not self.is_a_master(trick.card)] or unguarded
        if unguarded and (self.is_discard(play) or self.cashes_a_stopper(play, unguarded[0])):
            return unguarded[0]
        return next((trick for trick in self.lost if trick.number >= play.trick), self.lost[-1])

    @cached_property
    def winners_thrown(self) -> list[Play]:
        found = []
        for play in self.line:
            out = holding(
                self.theirs & frozenset().union(*self.tricks[play.trick - 1].before.hands), play.card.suit
            )
            if play.card in self.ours and self.is_discard(play) and all(play.card > card for card in out):
                found.append(play)
        return found

    def suits_at_stake(self, slip: Play) -> set[Suit]:
        """Those that he played wrongly, or should have led. A ruff is no play in the trump suit."""
        if self.is_lead(slip):
            return {card.suit for card in (slip.card, *slip.better)}
        return {
            self.tricks[slip.trick - 1].led.suit,
            *(() if slip.card.suit is self.trump else (slip.card.suit,)),
        }

    def is_our_lead(self, trick: LineTrick) -> bool:
        return trick.plays[0][0].side is self.claim.by.side

    def also_lost(self, first: LineTrick) -> list[LineTrick]:
        """What else they take: the tricks that follow at once, and any other that was claimed."""
        at_once = list(takewhile(lambda trick: trick not in self.won, self.tricks[first.number :]))
        return [trick for trick in self.tricks if trick in at_once or (trick in self.lost and trick != first)]

    def draws(self, trumps: Iterable[Card]) -> bool:
        """Do they all fall on rounds of trumps that he wins?"""
        rounds = [trick for trick in self.won if trick.led.suit is self.trump]
        return {card for trick in rounds for _, card in trick.plays}.issuperset(trumps)

    def runs_out_of_trumps(self, lost: LineTrick) -> bool:
        """Has he led his last, so that he cannot ruff the winner that they cash?"""
        hands, rounds = lost.before.hands, [t for t in self.won if t.led.suit is self.trump]
        held = holding(self.claim.dealt[self.long_hand], self.trump)
        is_void = not holding(hands[self.long_hand], lost.led.suit)
        drawn = [t for t in rounds if t.number < lost.number]
        return is_void and not self.is_our_lead(lost) and 0 < len(held) == len(drawn)

    def thrown_in_order_to_ruff(self, ruff: LineTrick) -> list[Card]:
        """The ruffer's discards in that suit, if he had cards enough to follow."""
        seat, suit = ruff.winner, ruff.led.suit
        if not ruff.is_ruffed or len(holding(self.claim.dealt[seat], suit)) < self.round_of(ruff):
            return []
        plays = [play for play in self.line if play.seat is seat and play.card.suit is suit]
        return [play.card for play in plays if self.is_discard(play)]

    def round_of(self, trick: LineTrick) -> int:
        """How many times its suit has been led since the claim."""
        return len([each for each in self.tricks[: trick.number] if each.led.suit is trick.led.suit])

    def cashes_a_stopper(self, play: Play, lost: LineTrick) -> bool:
        """It would have beaten the card that they cash once they are in."""
        way_in = self.way_in(lost)
        is_higher = play.card.suit is lost.card.suit and play.card > lost.card and not lost.is_ruffed
        return self.is_lead(play) and is_higher and way_in is not None and way_in.number > play.trick

    def way_in(self, lost: LineTrick) -> LineTrick | None:
        """The trick by which they took the lead from him, before they cashed that one."""
        earlier = [trick for trick in self.taken if trick.number < lost.number and self.is_our_lead(trick)]
        return earlier[-1] if earlier and not self.is_our_lead(lost) else None

    @cached_property
    def loser_left_unruffed(self) -> Card | None:
        """One that the short hand could have ruffed, had an even break left it a trump."""
        long, short = (self.claim.dealt[seat] for seat in (self.long_hand, self.long_hand.partner))
        trumps, rounds = holding(short, self.trump), [t for t in self.tricks if t.led.suit is self.trump]
        if not (len(holding(self.theirs, self.trump)) + 1) // 2 < len(trumps) <= len(rounds):
            return None
        winners = {trick.card for trick in self.won}
        for suit in self.claim.suits:
            for card in holding(long, suit)[len(holding(short, suit)) :]:
                is_beaten = any(other > card for other in holding(self.theirs, suit))
                if suit is not self.trump and is_beaten and card not in winners:
                    return card
        return None

    def would_overruff(self, lost: LineTrick, high: Card) -> bool:
        """Did he ruff with that card in front of their void, while he had a trump lower than theirs?"""
        ruff = next(trick for trick in self.won if trick.card == high)
        seats, hands = [seat for seat, _ in ruff.plays], ruff.before.hands
        is_behind = seats.index(lost.winner) > seats.index(ruff.winner)
        has_a_low_one = holding(hands[ruff.winner], self.trump)[-1] < lost.card
        return is_behind and has_a_low_one and not holding(hands[lost.winner], ruff.led.suit)

    def forced_before(self, lost: LineTrick) -> LineTrick | None:
        """An earlier lead of theirs that the hand with the long trumps had to ruff."""
        for trick in self.won:
            is_a_force = trick.is_ruffed and trick.winner is self.long_hand and not self.is_our_lead(trick)
            if is_a_force and trick.number < lost.number:
                return trick
        return None

    def has_an_entry(self, stranded: Card, lost: LineTrick, slip: Play | None) -> bool:
        """Could the other hand still have crossed to it, at some cost, by another suit or a ruff?"""
        seat = self.holder(stranded)
        since = max([trick.number for trick in self.won if trick.winner is seat], default=0)
        for trick in self.tricks[max(since, slip.trick if slip else 0) : lost.number]:
            hands = trick.before.hands
            leads = [card for card in hands[seat.partner] if card.suit is not stranded.suit]
            if trick.before.leader is seat.partner and any(_wins(trick.before, seat, c) for c in leads):
                return True
        return False

    def cashed_too_soon(self, first: LineTrick) -> list[Card]:
        """His winners, cashed before that trick, that would have stopped what they go on to take."""
        later = [trick.card for trick in self.also_lost(first) if trick.number > first.number]
        earlier = [trick for trick in self.won if trick.number < first.number]
        cashed = [trick.card for trick in earlier if self.is_our_lead(trick) and not trick.is_ruffed]
        stoppers = [c for c in cashed if any(each.suit is c.suit and each < c for each in later)]
        return [card for card in stoppers if card.suit is not first.card.suit]

    def follows_to_every_side_winner(self, trump: Card) -> bool:
        """Has its owner a card for each round of every side suit that they can cash?"""
        claim, owner = self.claim, self.claim.dealt[self.holder(trump)]
        suits = {trick.led.suit for trick in self.won if not trick.is_ruffed} - {self.trump}
        for suit in suits:
            rounds = max(len(holding(claim.dealt[seat], suit)) for seat in (claim.by, claim.by.partner))
            theirs = [holding(claim.dealt[claim.by.after(n)], suit) for n in (1, 3)]
            tops = [card for card in holding(self.ours, suit) if not count_above(card, theirs[0] + theirs[1])]
            if len(tops) < max(map(len, theirs)):
                rounds = min(rounds, len(tops))
            if len(holding(owner, suit)) < rounds:
                return False
        return bool(suits)

    def finessed_after_a_show_out(self) -> Iterator[Card]:
        """Their cards that he finesses against in the line, once the other hand has failed to follow."""
        for trick in self.won:
            (_, led), (second, _), (third, _), (fourth, _) = trick.plays
            over = [card for card in holding(trick.before.hands[second], led.suit) if card > trick.card]
            shown_out = any(
                earlier.led.suit is led.suit and dict(earlier.plays)[fourth].suit is not led.suit
                for earlier in self.tricks[: trick.number - 1]
            )
            if over and shown_out and trick.winner is third and not trick.is_ruffed:
                yield over[0]

    def is_their_trick(self, play: Play) -> bool:
        return self.tricks[play.trick - 1] not in self.won

    def is_lead(self, play: Play) -> bool:
        return self.tricks[play.trick - 1].led == play.card

    def is_discard(self, play: Play) -> bool:
        return play.card.suit not in (self.tricks[play.trick - 1].led.suit, self.trump)


def _wins(position: Position, seat: Seat, led: Card) -> bool:
    """Can that hand overtake partner's lead with a master, or ruff it?"""
    held = holding(position.hands[seat], led.suit)
    if not held:
        return bool(holding(position.hands[seat], position.trump))
    others = holding(position.hands[seat.after(1)] | position.hands[seat.after(3)], led.suit)
    return held[0] > max([led, *others])


def _tricks(claim: Claim, line: tuple[Play, ...]) -> Iterator[LineTrick]:
    position = Position(claim.dealt, claim.position.trump, claim.position.leader)
    cards = [*claim.position.trick, *(play.card for play in line)]
    for start in range(0, len(cards) - 3, 4):
        four = tuple(cards[start : start + 4])
        whole = position._replace(trick=four)
        yield LineTrick(start // 4 + 1, position, whole.played, *whole.winning)
        position = position.replay(four)
