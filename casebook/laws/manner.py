"""Where the cards allow a plainer sentence for a cause than the one that fits every such cause."""

from casebook.bridge.cards import holding
from casebook.play import Cause, LineTrick, Story, Why

MOST_NAMED = 4
"""More cards than that are counted, and not listed."""


def manner(story: Story, cause: Cause) -> str:
    """The ending of the sentence's key, if it has one of its own."""
    match cause.why.kind:
        case "trump" | "overruff":
            return _of_a_trump(story, cause)
        case "break" | "guess":
            return _of_the_lie(story, cause)
        case "blockage":
            return _of_an_entry(story, cause)
        case "count":
            return _of_the_count(story, cause)
    return _of_his_play(story, cause)


def _of_a_trump(story: Story, cause: Cause) -> str:
    lost = cause.lost
    match cause.why:
        case Why.FORGOTTEN_RUFFS:
            return _of_the_ruff(story, cause)
        case Why.FORGOTTEN_WINS if any(slip.card == lost.led for slip in story.slips):
            return ".master" if lost.card == story.master_trump else ".led"
        case Why.RUFF if not holding(story.claim.dealt[lost.winner], lost.led.suit):
            return ".void"
        case Why.PROMOTION if story.would_overruff(lost, cause.cards[0]):
            return ".either_way"
        case Why.OVERRUFF if cause.cards:
            return ".after_high"
        case Why.OVERRUFF if story.round_of(lost) > 1:
            return ".later"
    return ""


def _of_the_ruff(story: Story, cause: Cause) -> str:
    lost = cause.lost
    if story.thrown_in_order_to_ruff(lost):
        return ".discarding"
    if any(slip.trick == lost.number and story.is_discard(slip) for slip in story.slips):
        return ".no_ruff"
    if story.round_of(lost) > 1:
        return ".later"
    return ".suit" if lost.beaten(story.trump) != lost.led else ""


def _of_the_lie(story: Story, cause: Cause) -> str:
    lost = cause.lost
    match cause.why:
        case Why.BREAK_COSTS if force := story.forced_before(lost):
            return ".forced_now" if force.led in story.claim.position.trick else ".forced"
        case Why.BREAK_COSTS if story.loser_left_unruffed:
            return ".no_ruff"
        case Why.BREAK_COSTS if story.runs_out_of_trumps(lost):
            return ".exhausts"
        case Why.BREAK if not lost.is_ruffed and story.round_of(lost) > 2:
            return ".round"
        case Why.NO_FINESSE if story.can_be_finessed_either_way(lost.card):
            return ".two_way"
        case Why.NO_FINESSE if story.lies_for_a_finesse(lost.card):
            return ".onside"
        case Why.FINESSE_NEEDED if story.is_a_master(cause.cards[0]):
            return ".master"
        case Why.FINESSE_NEEDED if story.lies_for_a_finesse(cause.cards[0]):
            return ".onside"
    return ""


def _of_an_entry(story: Story, cause: Cause) -> str:
    if cause.why in (Why.NO_ENTRY_TO_FINESSE, Why.STATED_STRANDS):
        return ""
    stranded, slip = cause.cards[0], cause.slip
    if story.has_an_entry(stranded, cause.lost, slip):
        return ".costly"
    claim, other_hand = story.claim, story.holder(stranded).partner
    if cause.why is Why.NO_ENTRY and claim.position.leader is other_hand and not claim.by_defender:
        return ".in_dummy" if other_hand is claim.dummy else ".in_hand"
    return ".suit" if cause.why is Why.BLOCKS and slip and slip.card.suit is stranded.suit else ""


def _of_the_count(story: Story, cause: Cause) -> str:
    if cause.why is Why.TOO_FEW:
        return _of_what_they_take(story)
    if cause.why is not Why.OVERLOOKED:
        return ""
    lost = cause.lost
    if lost.card == story.master_trump:
        return ".master"
    return ".beaten" if lost.beaten(story.trump) and not lost.is_ruffed else ""


def _of_what_they_take(story: Story) -> str:
    taken = story.taken
    if len(taken) > MOST_NAMED:
        return ".many"
    at_once = taken == story.tricks[: len(taken)] and not story.claim.position.trick
    if at_once and not story.is_our_lead(taken[0]) and all(trick.card == trick.led for trick in taken):
        return ".cashed"
    if len(taken) == 2:
        first, second = taken
        cashes_next = second.number == first.number + 1 and second.card == second.led
        return ".in_and_cashes" if cashes_next else ".two"
    return ".all" if len(taken) > 2 else ""


def _of_his_play(story: Story, cause: Cause) -> str:
    slip, lost = cause.slip, cause.lost
    match cause.why:
        case Why.DRAWS_HIS_RUFF if cause.cards:
            return ".thrown"
        case Why.DISCARD if slip and slip.is_stated:
            return ".stated"
        case Why.ORDER | Why.STATED_ORDER if slip and story.cashes_a_stopper(slip, lost):
            return ".stopper"
        case Why.CAREFUL_PLAY if slip and slip.card.suit is lost.card.suit and _breaks_badly(story, lost):
            return ".break"
    return ""


def _breaks_badly(story: Story, lost: LineTrick) -> bool:
    short, long = story.division(lost.card.suit)
    return long - short > 2
