"""The causes in the lie of the opponents' cards: a guess, a card offside, or a bad break."""

from collections.abc import Iterator

from casebook.bridge.cards import Card, Seat, Suit, count_above, holding
from casebook.play.claim import Verb
from casebook.play.inquiry.point import changes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.story import LineTrick, Story, suits_of


def guess(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        if trick.card in found.guesses and (cause := _misguessed(story, trick)):
            yield cause
        elif (
            trick.card.suit in suits_of(found.guesses)
            and story.was_a_finesse(trick)
            and story.slips_at(trick)
        ):
            yield Cause(Why.WRONG_FINESSE, trick)


def _misguessed(story: Story, trick: LineTrick) -> Cause | None:
    suit = trick.card.suit
    slips = [slip for slip in story.slips if slip.trick <= trick.number]
    slip = next((each for each in slips if suit in story.suits_at_stake(each)), None)
    if slip is None:
        return Cause(Why.LOSING_TRY, trick) if _was_a_losing_try(story, trick) else None
    if slip.card.suit is not suit:
        return Cause(Why.FINESSE_NEEDED, trick, cards=(trick.card,))
    if slip.is_stated and suit is not story.trump:
        return Cause(Why.STATED_GUESS, trick, slip)
    if story.was_a_finesse(trick) and slip.trick == trick.number:
        return Cause(Why.WRONG_FINESSE, trick)
    return Cause(Why.NO_FINESSE, trick, slip)


def _was_a_losing_try(story: Story, trick: LineTrick) -> bool:
    return bool(story.slips_at(trick)) and not trick.is_ruffed and trick.beaten(None) is not None


def finesse_needed(found: Evidence) -> Iterator[Cause]:
    story = found.story
    right = {suit for slip in story.slips for suit in story.suits_at_stake(slip)}
    for card in found.guesses:
        if card.suit in right:
            yield Cause(Why.FINESSE_NEEDED, story.lost_after(story.slips[0]), cards=(card,))


def offside(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        if trick.card not in found.finessable or trick.is_ruffed or trick.card in found.guesses:
            continue
        if story.was_a_finesse(trick) and found.any_gains(changes.lying_right(story.claim, trick.card)):
            yield Cause(Why.OFFSIDE, trick)


def finessed(found: Evidence) -> Iterator[Cause]:
    """A claiming defender's high card lies under declarer's or dummy's."""
    story, claim = found.story, found.story.claim
    won = {trick.card for trick in story.won}
    for trick in story.taken if claim.by_defender else []:
        above = [card for card in holding(trick.before.hands[claim.by], trick.led.suit) if card > trick.card]
        lies_under = trick.plays[1][0] is claim.by and trick.winner is claim.by.after()
        if not above or trick.is_ruffed or not lies_under or above[0] in won:
            continue
        if not claim.position.trick and found.solver_gains(changes.defenders_swapped(claim)):
            yield Cause(Why.FINESSED, trick, cards=(above[0],))


def bad_break(found: Evidence) -> Iterator[Cause]:
    story, claim = found.story, found.story.claim
    # A ruff that he could have avoided is not the fault of the break, unless that trump was bound to score.
    avoidable = bool(story.slips) and all(trick.is_ruffed for trick in story.lost)
    for suit, long in _uneven_suits(story):
        if avoidable and not _is_a_long_trump(story, suit, long):
            continue
        if _is_a_finesse_missed(found, suit) or not found.any_gains(changes.breaking(claim, suit, long)):
            continue
        if cause := _lost_in_the_suit(story, suit, long) or _lost_for_want_of_it(story, suit, long):
            yield cause
            return


def _is_a_finesse_missed(found: Evidence, suit: Suit) -> bool:
    """He did not count on that suit's breaking, and had a winning finesse in it."""
    story = found.story
    misplayed = any(suit in story.suits_at_stake(slip) for slip in story.slips)
    onside = any(card.suit is suit and story.lies_for_a_finesse(card) for card in found.guesses)
    return misplayed and onside and suit not in story.claim.beliefs.breaks


def _uneven_suits(story: Story) -> Iterator[tuple[Suit, Seat]]:
    """Those that declarer counted on, the likeliest culprits first, each with the opponent who is long."""
    claim = story.claim
    if claim.by_defender:
        return
    long_trumps = [t.card.suit for t in story.lost if _is_a_long_trump(story, t.card.suit, t.winner)]
    suspects = [*long_trumps, *(trick.led.suit for trick in story.lost)]
    suspects += [] if story.trump is None else [story.trump]
    for suit in dict.fromkeys([*suspects, *claim.suits]):
        long = max(map(claim.by.after, (1, 3)), key=lambda seat: len(holding(claim.dealt[seat], suit)))
        held, others = (holding(claim.dealt[seat], suit) for seat in (long, long.partner))
        if len(held) - len(others) >= 2 and _was_counted_on(story, suit, held, others):
            yield suit, long


def _is_guarded(story: Story, held: tuple[Card, ...]) -> bool:
    """Has he too few top cards to draw that holding?"""
    return count_above(held[0], holding(story.ours, held[0].suit)) < len(held)


def _is_a_long_trump(story: Story, suit: Suit, seat: Seat) -> bool:
    held = tuple(holding(story.claim.dealt[seat], suit))
    return suit is story.trump and _is_guarded(story, held) and not story.is_a_master(held[0])


def _lost_in_the_suit(story: Story, suit: Suit, long: Seat) -> Cause | None:
    """To the long hand's guard, or to the short hand's ruff."""
    held = tuple(holding(story.claim.dealt[long], suit))
    for trick in story.lost:
        if trick.card in held and _is_guarded(story, held):
            return Cause(Why.BREAK, trick, cards=held)
        short_hand_ruffs = trick.led.suit is suit and trick.is_ruffed and trick.winner is long.partner
        if short_hand_ruffs and story.is_our_lead(trick):
            return Cause(Why.BREAK_RUFF, trick, cards=held)
    return None


def _lost_for_want_of_it(story: Story, suit: Suit, long: Seat) -> Cause | None:
    """No break accounts for the winners that they cash before he is in."""
    held = tuple(holding(story.claim.dealt[long], suit))
    costs = [trick for trick in story.lost if story.won and trick.number > story.won[0].number]
    if not costs:
        return None
    if suit is story.trump:
        return Cause(Why.BREAK_COSTS, costs[0], cards=held)
    return Cause(Why.BREAK_STOPS, costs[0], cards=held) if _is_guarded(story, held) else None


def plain_break(found: Evidence) -> Iterator[Cause]:
    """Where he has made no slip, a bad break says more than an entry that he lacks."""
    if not found.story.slips:
        yield from bad_break(found)


def _was_counted_on(story: Story, suit: Suit, held: list[Card], others: list[Card]) -> bool:
    """Is it his suit: one with a top card, and rounds enough to feel the break?"""
    claim, ours = story.claim, holding(story.ours, suit)
    rounds = max(len(holding(claim.dealt[seat], suit)) for seat in (claim.by, claim.by.partner))
    if not ours or ours[0] < held[0]:
        return False
    if len(held) + len(others) < 3 and suit is not story.trump and suit not in claim.beliefs.breaks:
        # Nobody speaks of the last two cards as a break.
        return False
    if any(trick.led.suit is suit and trick.is_ruffed for trick in story.lost):
        return True
    even_share = (len(held) + len(others) + 1) // 2
    if suit is story.trump:
        return rounds >= even_share
    tops = count_above(max(held + others), ours)
    counted = [step.number for step in claim.statement if step.verb is Verb.WINNERS and step.suit is suit]
    if any(number and number <= tops for number in counted):
        return False
    return rounds > even_share and (tops >= even_share - 1 or suit in claim.beliefs.breaks)
