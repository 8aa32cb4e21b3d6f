"""The causes in the claiming side's own count or play."""

from collections.abc import Iterator

from casebook.bridge.cards import Card, Hand, holding
from casebook.play.claim import Verb
from casebook.play.inquiry.lines import Note, Play
from casebook.play.inquiry.point import changes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.remedy import Coup
from casebook.play.inquiry.point.story import Story, suits_of


def partner(found: Evidence) -> Iterator[Cause]:
    story = found.story
    slips = [slip for slip in story.slips if slip.seat is story.claim.by.partner]
    if found.needs_partner and slips:
        yield Cause(_partners(story, slips[0]), story.lost_after(slips[0]), slips[0])


def _partners(story: Story, slip: Play) -> Why:
    return (
        Why.PARTNERS_LEAD
        if story.is_lead(slip) and slip.card.suit not in suits_of(slip.better)
        else Why.PARTNER
    )


def miscount(found: Evidence) -> Iterator[Cause]:
    """He counted more tricks in a side suit than he has rounds of it."""
    story, claim = found.story, found.story.claim
    for step in claim.statement:
        if step.verb is not Verb.WINNERS or step.suit in (None, story.trump) or not step.number:
            continue
        longer = max(
            (holding(claim.dealt[seat], step.suit) for seat in (claim.by, claim.by.partner)), key=len
        )
        if 0 < len(longer) < step.number:
            yield Cause(Why.MISCOUNT, story.lost[0], cards=tuple(longer))


def forgotten_card(found: Evidence) -> Iterator[Cause]:
    return _overlooking(found, found.story.claim.beliefs.forgotten)


def presumed_card(found: Evidence) -> Iterator[Cause]:
    return _overlooking(found, found.overlooked)


def _overlooking(found: Evidence, overlooked: Hand) -> Iterator[Cause]:
    story = found.story
    cards = tuple(sorted((card for card in overlooked if card.suit is not story.trump), reverse=True))
    if cards and story.slips and found.any_gains(changes.knowing(story.claim, frozenset(cards))):
        slip = story.slips[0]
        lost = story.lost_after(slip)
        if story.is_discard(slip):
            yield Cause(Why.MISTAKEN_DISCARD, lost, slip, cards)
        elif thrown := [play for play in story.winners_thrown if slip.trick <= play.trick < lost.number]:
            yield Cause(Why.WINNER_THROWN, lost, thrown[-1], cards)
        elif too_soon := _loser_led_too_soon(story, cards):
            yield Cause(Why.NOT_A_WINNER, story.lost_after(too_soon), too_soon)
        elif not found.tricks_are_there and (wins := [trick for trick in story.lost if trick.card in cards]):
            yield Cause(Why.OVERLOOKED, wins[0])
        else:
            yield Cause(Why.MISTAKEN_ORDER, lost, slip, cards)
        return
    for slip in story.slips[:1] if cards else []:
        if slip.is_stated and story.is_discard(slip):
            yield Cause(Why.DISCARD, story.lost_after(slip), slip)
    for trick in story.lost:
        if trick.card in overlooked and (trick.card.suit is not story.trump or not found.tricks_are_there):
            yield Cause(Why.OVERLOOKED, trick)
            return


def _loser_led_too_soon(story: Story, overlooked: tuple[Card, ...]) -> Play | None:
    """He leads what he takes for a winner, while he has real ones in another suit."""
    for slip in story.slips:
        trick = story.tricks[slip.trick - 1]
        if story.is_lead(slip) and trick.card in overlooked and slip.card.suit not in suits_of(slip.better):
            return slip
    return None


def stated_order(found: Evidence) -> Iterator[Cause]:
    """He would have done better to say nothing."""
    story = found.story
    for slip in story.slips[:1]:
        is_bound = slip.is_stated and story.is_lead(slip) and slip.card.suit not in suits_of(found.guesses)
        if is_bound and found.gains(changes.silent(story.claim)):
            yield Cause(Why.STATED_ORDER, story.lost_after(slip), slip)


def technique(found: Evidence) -> Iterator[Cause]:
    story = found.story
    if not found.skill_makes_it or not story.slips:
        return
    slip = story.slips[0]
    if found.needs_technique:
        yield Cause(_beyond_plain_play(found, slip), story.lost_after(slip), slip)
    elif not story.is_discard(slip):
        yield Cause(Why.CAREFUL_PLAY, story.lost_after(slip), slip)


def _beyond_plain_play(found: Evidence, slip: Play) -> Why:
    if remedy := found.remedy():
        return Why.SQUEEZE if remedy.coup is Coup.SQUEEZE else Why.ENDPLAY
    story = found.story
    if slip.is_stated and story.is_lead(slip):
        return Why.STATED_ORDER
    return Why.ORDER if story.cashes_a_stopper(slip, story.lost_after(slip)) else Why.BEYOND_PLAIN_PLAY


def own_slip(found: Evidence) -> Iterator[Cause]:
    for slip in found.story.slips[:1]:
        yield Cause(_kind_of_slip(found, slip), found.story.lost_after(slip), slip)


def _kind_of_slip(found: Evidence, slip: Play) -> Why:
    story, claim, lost = found.story, found.story.claim, found.story.lost_after(slip)
    if slip.seat is claim.by.partner and claim.by_defender:
        return _partners(story, slip)
    if _is_a_wrong_discard(found, slip):
        return Why.DISCARD
    if not story.is_lead(slip) and not story.is_discard(slip):
        return _wrong_card(story, slip)
    if not claim.by_defender and not lost.is_ruffed and not found.plain_play_gains():
        return _beyond_plain_play(found, slip)
    if story.is_discard(slip):
        return Why.WRONG_CARD
    if lost.number == slip.trick and lost.is_ruffed:
        return Why.INTO_A_RUFF
    return Why.STATED_ORDER if slip.is_stated else Why.ORDER


def _wrong_card(story: Story, slip: Play) -> Why:
    trick = story.tricks[slip.trick - 1]
    if story.is_our_lead(trick) or suits_of((slip.card, *slip.better)) != {trick.led.suit}:
        return Why.WRONG_CARD
    if trick.card == slip.card and max(slip.better) < (trick.beaten(None) or trick.led):
        return Why.HOLD_UP
    is_second = trick.plays[1][0] is slip.seat
    return Why.GUESS_ON_THEIR_LEAD if is_second and slip.note is Note.GUESSES else Why.WRONG_CARD


def _is_a_wrong_discard(found: Evidence, slip: Play) -> bool:
    story = found.story
    if not story.is_discard(slip) or story.trump in suits_of(slip.better):
        return False
    return story.is_their_trick(slip) or story.claim.by_defender or found.plain_play_gains()
