"""The cause that is a blocked suit or a missing entry."""

from collections.abc import Iterator

from casebook.bridge.cards import SUITS, Card, Hand, Seat, Suit, count_above, holding
from casebook.play.inquiry.point import changes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.story import LineTrick, Story, suits_of


def blockage(found: Evidence) -> Iterator[Cause]:
    claim = found.story.claim
    for seat in (claim.by,) if claim.by_defender else (claim.dummy, claim.by):
        for lost, stranded in _left_behind(found, seat):
            yield from _out_of_reach(found, seat, stranded, lost)


def _left_behind(found: Evidence, seat: Seat) -> Iterator[tuple[LineTrick, tuple[Card, ...]]]:
    """The trick lost after that hand's last, and its winners, if an entry to them would gain."""
    story = found.story
    last = max((trick.number for trick in story.won if trick.winner is seat), default=0)
    lost = next((trick for trick in story.lost if trick.number > last), None)
    if lost is None or lost.is_ruffed or not (stranded := _stranded(story, seat, lost)):
        return
    if found.any_gains(changes.with_an_entry(story.claim, stranded[0])):
        yield lost, stranded


def stranded_as_stated(found: Evidence) -> Iterator[Cause]:
    """His own order uses up the entries to winners that it sets up."""
    story = found.story
    if not story.slips or not story.slips[0].is_stated or story.claim.by_defender:
        return
    for seat in story.claim.dummy, story.claim.by:
        for lost, stranded in _left_behind(found, seat):
            yield Cause(Why.STATED_STRANDS, lost, story.slips[0], stranded)


def too_few_entries_to_finesse(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in [] if story.slips else story.lost:
        if trick.card in found.finessable and story.lies_for_a_finesse(trick.card):
            leading_hand = trick.winner.after(3)
            changed = changes.with_a_winner_across(story.claim, leading_hand, trick.card.suit)
            if holding(story.claim.dealt[leading_hand], trick.card.suit) and any(
                map(found.solver_gains, changed)
            ):
                yield Cause(Why.NO_ENTRY_TO_FINESSE, trick)


def never_in_reach(found: Evidence) -> Iterator[Cause]:
    """As a second cause. Winners that he never gets to are missed at the end."""
    for cause in blockage(found):
        if cause.slip is None:
            yield cause._replace(lost=found.story.lost[-1])


def _out_of_reach(
    found: Evidence, seat: Seat, stranded: tuple[Card, ...], lost: LineTrick
) -> Iterator[Cause]:
    """Through his own play, or as the cards lay."""
    story = found.story
    slips = [slip for slip in story.slips if slip.trick <= lost.number and not story.is_discard(slip)]
    if slips and (stranded[0].suit in suits_of(slips[0].better) or found.plain_play_gains()):
        why = Why.STRANDS if set(slips[0].better) & set(stranded) else Why.BLOCKS
        yield Cause(why, lost, slips[0], stranded)
    elif not story.slips:
        blocks = holding(story.claim.dealt[seat.partner], stranded[0].suit)
        yield Cause(Why.BLOCKED if blocks else Why.NO_ENTRY, lost, cards=stranded)


def _stranded(story: Story, seat: Seat, lost: LineTrick) -> tuple[Card, ...]:
    """That hand's winners in the side suits in which the other hand has no card to reach them with."""
    last_won = max((trick.number for trick in story.won if trick.number < lost.number), default=0)
    for trick in story.tricks[: last_won + 1]:
        reached = any(each.winner is seat and each.number >= trick.number for each in story.won)
        if trick.before.leader is not seat.partner or reached:
            continue
        suits = [suit for suit in SUITS if suit is not story.trump]
        if winners := [card for suit in suits for card in _cut_off(trick.before.hands, seat, suit)]:
            return tuple(winners)
    return ()


def _cut_off(hands: tuple[Hand, ...], seat: Seat, suit: Suit) -> list[Card]:
    there, left, here, right = (holding(hands[seat.after(n)], suit) for n in range(4))
    if len(there) <= len(here) or (here and here[-1] < there[0]):
        return []
    masters = [card for card in there if not count_above(card, left + right)]
    return masters[: len(there) - len(here)]
