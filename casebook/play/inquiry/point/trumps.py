"""The causes that are a trump: forgotten, promoted, ruffing, or drawn from the hand that needed it."""

from collections.abc import Iterator

from casebook.bridge.cards import Card, count_above, holding
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point import changes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.story import LineTrick, Story


def forgotten_trump(found: Evidence) -> Iterator[Cause]:
    story = found.story
    trumps = holding(found.overlooked, story.trump)
    if not trumps:
        return
    if not found.any_gains(changes.knowing(story.claim, frozenset(trumps))):
        yield from _ruff_that_he_cannot_stop(found, trumps)
        return
    for trick in story.tricks:
        if trick.card in trumps:
            beaten = trick.beaten(story.trump)
            if trick.is_ruffed and beaten and beaten.suit is story.trump:
                yield Cause(Why.FORGOTTEN_OVERRUFFS, trick)
            elif trick.is_ruffed and story.is_our_lead(trick):
                yield Cause(Why.FORGOTTEN_RUFFS, trick)
            elif trick.is_ruffed:
                yield Cause(Why.FORGOTTEN_LED_TO, trick)
            else:
                yield Cause(Why.FORGOTTEN_WINS, trick)
            return
    for slip in story.slips[:1]:
        hands = story.tricks[slip.trick - 1].before.hands
        if unseen := tuple(card for card in trumps if card in hands[story.holder(card)]):
            yield Cause(Why.FORGOTTEN_MISLEADS, story.lost_after(slip), slip, unseen)


def _ruff_that_he_cannot_stop(found: Evidence, trumps: list[Card]) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        if trick.card not in trumps or not story.ruffs_a_winner(trick) or story.is_a_master(trick.card):
            continue
        if found.any_gains(changes.following(story.claim, trick.card, trick.led.suit)):
            yield Cause(Why.FORGOTTEN_UNDRAWN if story.is_our_lead(trick) else Why.FORGOTTEN_LED_TO, trick)


def overruff(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        beaten = trick.beaten(story.trump)
        if trick.card.suit is not story.trump or trick.card in found.overlooked:
            continue
        if trick.card == story.master_trump:
            # The master trump wins whatever he does.
            continue
        if trick.is_ruffed and beaten and beaten.suit is story.trump:
            spent = [c for c in _higher_ruffs_before(story, trick) if story.holder(c) is story.holder(beaten)]
            cause = Cause(Why.OVERRUFF, trick, cards=tuple(spent))
        elif forced := _promoting_ruffs(story, trick):
            cause = Cause(Why.PROMOTION, trick, cards=(forced[-1],))
        else:
            continue
        if found.gains(changes.lowered(story.claim, trick.card)):
            yield cause


def _promoting_ruffs(story: Story, trick: LineTrick) -> list[Card]:
    """His earlier ruffs with a higher trump, if his trumps would otherwise have drawn theirs."""
    guards = holding(story.claim.dealt[trick.winner], story.trump)[::-1].index(trick.card)
    if count_above(trick.card, holding(story.ours, story.trump)) <= guards:
        return []
    ruffs = _higher_ruffs_before(story, trick)
    if not trick.is_ruffed:
        return ruffs
    # A trump that scores by a ruff was promoted only if the defence forced him to ruff high.
    return [each.card for each in story.won if each.card in ruffs and not story.is_our_lead(each)]


def _higher_ruffs_before(story: Story, trick: LineTrick) -> list[Card]:
    earlier = [each for each in story.won if each.number < trick.number and each.is_ruffed]
    return [each.card for each in earlier if each.card > trick.card]


def draws_his_ruff(found: Evidence) -> Iterator[Cause]:
    """He leads trumps until the hand that is void of his loser's suit has none."""
    story = found.story
    for slip in story.slips[:1]:
        lost, short = story.lost_after(slip), slip.seat.partner
        if not _exhausts_the_short_hand(story, slip):
            continue
        then = story.tricks[slip.trick - 1].before.hands[short]
        if story.is_our_lead(lost) and lost.plays[2][0] is short and not holding(then, lost.led.suit):
            yield Cause(Why.DRAWS_HIS_RUFF, lost, slip)
        ruffed = {trick.led.suit for trick in story.won if trick.is_ruffed and trick.winner is short}
        for card in slip.better:
            is_a_loser = count_above(card, holding(story.theirs, card.suit)) > 0
            if is_a_loser and card.suit not in ruffed and not holding(then, card.suit):
                yield Cause(Why.DRAWS_HIS_RUFF, lost, slip, (card,))


def _exhausts_the_short_hand(story: Story, slip: Play) -> bool:
    """Is it a trump lead, after which the other hand has none left for the trick that is lost?"""
    if story.claim.by_defender or not story.is_lead(slip) or slip.card.suit is not story.trump:
        return False
    lost, short = story.lost_after(slip), slip.seat.partner
    then, at_the_end = story.tricks[slip.trick - 1].before.hands[short], lost.before.hands[short]
    return not lost.is_ruffed and bool(holding(then, story.trump)) and not holding(at_the_end, story.trump)


def ruff(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        if not trick.is_ruffed or not found.any_gains(
            changes.following(story.claim, trick.card, trick.led.suit)
        ):
            continue
        if not story.is_our_lead(trick):
            yield Cause(Why.THEIR_RUFF, trick)
        elif story.ruffs_a_winner(trick):
            yield Cause(Why.RUFF, trick)


def ruff_that_is_overruffed(found: Evidence) -> Iterator[Cause]:
    """He wins that trick, but has spent two winners on it."""
    story = found.story
    for trick in story.won:
        (_, led), (_, trump), *_ = trick.plays
        ruffed_in = story.is_our_lead(trick) and trump.suit is story.trump is not led.suit
        if not ruffed_in or led != trick.best_of_its_suit:
            continue
        if found.any_gains(changes.following(story.claim, trump, led.suit)):
            yield Cause(Why.RUFF_KILLS_A_WINNER, story.lost[-1], cards=(trump,), earlier=trick)
