"""The claiming side's tricks in a line, as a director counts them aloud."""

from collections import Counter

from casebook.bridge.cards import Card, Suit, count_above, holding, tricks_against
from casebook.play.claim import Verb
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point.story import LineTrick, Story
from casebook.play.search.fast import certain_trumps


class Winners:
    """The first so many, by suit. Some ruffs are counted apart, by the suit ruffed."""

    def __init__(self, story: Story, tricks: int) -> None:
        self._story, self._counted = story, story.won[:tricks]
        ruffs = [trick for trick in self._counted if self._is_counted_apart(trick)]
        suits = Counter(trick.card.suit for trick in self._counted if trick not in ruffs)
        self.suits = dict(sorted(suits.items()))
        self.ruffs = dict(sorted(Counter(trick.led.suit for trick in ruffs).items()))

    def top_cards(self, suit: Suit) -> list[Card]:
        """Those that take the suit's tricks in the line, if they are simply his best."""
        story = self._story
        given_up = {card for trick in story.taken for _, card in trick.plays}
        best = holding(story.ours - given_up, suit)[: self.suits[suit]]
        cashed = {trick.card for trick in story.won if not self._is_counted_apart(trick)}
        return best if cashed.issuperset(best) else []

    def may_vary(self) -> bool:
        """Do they rest on an opponent's choice, or on a trump that was no winner?"""
        if self.guard_thrown() or any(map(self._is_underled, self._counted)):
            return True
        if self.guarded_trumps():
            return False
        has_a_trump_trick = any(trick.card.suit is self._story.trump for trick in self._counted)
        return has_a_trump_trick and self._lacks_the_best_trump()

    def guard_thrown(self) -> Play | None:
        """An opponent's discard on one of his winners, which gives him another."""
        story = self._story
        for play in story.line:
            trick, suit = story.tricks[play.trick - 1], play.card.suit
            if play.card in story.ours or trick not in story.won or not story.is_discard(play):
                continue
            held, left, right = (holding(trick.before.hands[play.seat.after(n)], suit) for n in (0, 1, 3))
            best = tuple(sorted(left + right, reverse=True)[: max(len(left), len(right))])
            later = [each for each in self._counted if each.number > play.trick and each.card.suit is suit]
            if len(later) > tricks_against(best, tuple(held)):
                return play
        return None

    def _is_counted_apart(self, trick: LineTrick) -> bool:
        """A ruff in the short hand or on a crossruff; or any, if his trumps win in no other way."""
        story = self._story
        if not trick.is_ruffed:
            return False
        if trick.winner is not story.long_hand or story.claim.says(Verb.CROSSRUFF):
            return True
        return self._needs_ruffs_to_score()

    def _needs_ruffs_to_score(self) -> bool:
        """Do the long hand's trumps win more tricks than they would if he led them?"""
        story, dealt = self._story, self._story.claim.dealt
        won = [t for t in self._counted if t.card.suit is story.trump and t.winner is story.long_hand]
        held, left, right = (tuple(holding(dealt[story.long_hand.after(n)], story.trump)) for n in (0, 1, 3))
        by_leading = min(tricks_against(held, left), tricks_against(held, right))
        return self._lacks_the_best_trump() and len(won) > by_leading and all(t.is_ruffed for t in won)

    def trumps_that_must_score(self) -> list[Card]:
        """One hand's trumps, if they are the whole claim and too many to be caught by the higher ones."""
        story = self._story
        if self._lacks_the_best_trump() and certain_trumps(story.claim.position, story.claim.by.side) >= len(
            self._counted
        ):
            return holding(story.claim.dealt[story.long_hand], story.trump)
        return []

    def guarded_trumps(self) -> list[Card]:
        """One hand's trumps, if they take all his tricks with no ruff, against a higher one."""
        story = self._story
        by_length = all(
            trick.led.suit is story.trump and trick.winner is story.long_hand for trick in self._counted
        )
        held = holding(story.claim.dealt[story.long_hand], story.trump)
        return held if by_length and self._lacks_the_best_trump() and len(held) > len(self._counted) else []

    def loser_thrown(self) -> tuple[Card, Card] | None:
        """A loser from the hand with the long trumps, and the other hand's winner on which it goes."""
        story = self._story
        for trick in self._counted:
            thrown = dict(trick.plays)[story.long_hand]
            is_a_discard = thrown.suit not in (trick.led.suit, story.trump) and not trick.is_ruffed
            if is_a_discard and story.trump is not None and self._is_a_loser(thrown):
                return thrown, trick.card
        return None

    def _is_a_loser(self, card: Card) -> bool:
        story = self._story
        held = holding(story.claim.dealt[story.holder(card)], card.suit)
        theirs = holding(story.theirs, card.suit)
        tops = count_above(theirs[0], holding(story.ours, card.suit)) if theirs else len(held)
        return tops < min(len(held), len(theirs))

    def _lacks_the_best_trump(self) -> bool:
        theirs = holding(self._story.theirs, self._story.trump)
        return bool(theirs) and self._story.is_a_master(theirs[0])

    def _is_underled(self, trick: LineTrick) -> bool:
        led_from = holding(trick.before.hands[trick.plays[0][0]], trick.led.suit)
        return not self._story.is_our_lead(trick) and not trick.is_ruffed and led_from[0] > trick.card
