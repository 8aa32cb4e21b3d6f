"""Where the cards allow a plainer sentence for a cause than the one that fits every such cause."""

from casebook.bridge.cards import holding
from casebook.play import Cause, Story, Why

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
            return ".costly" if story.has_an_entry(cause.cards[0], cause.lost, cause.slip) else ""
        case "count":
            return _of_the_count(story, cause)
    return _of_his_play(story, cause)


def _of_a_trump(story: Story, cause: Cause) -> str:
    lost = cause.lost
    match cause.why:
        case Why.FORGOTTEN_RUFFS:
            return _of_the_ruff(story, cause)
        case Why.FORGOTTEN_WINS if any(slip.card == lost.led for slip in story.slips):
            return ".led"
        case Why.OVERRUFF if cause.cards:
            return ".after_high"
        case Why.OVERRUFF if story.round_of(lost) > 1:
            return ".later"
    return ""


def _of_the_ruff(story: Story, cause: Cause) -> str:
    lost = cause.lost
    if len(holding(story.claim.dealt[lost.winner], lost.led.suit)) >= story.round_of(lost):
        return ".discarding"
    if any(slip.trick == lost.number and story.is_discard(slip) for slip in story.slips):
        return ".no_ruff"
    if story.round_of(lost) > 1:
        return ".later"
    return ".suit" if lost.beaten(story.trump) != lost.led else ""


def _of_the_lie(story: Story, cause: Cause) -> str:
    lost = cause.lost
    match cause.why:
        case Why.BREAK_COSTS if story.forced_before(lost):
            return ".forced"
        case Why.BREAK_COSTS if story.loser_left_unruffed:
            return ".no_ruff"
        case Why.BREAK if not lost.is_ruffed and story.round_of(lost) > 2:
            return ".round"
        case Why.NO_FINESSE if story.lies_for_a_finesse(lost.card):
            return ".onside"
        case Why.FINESSE_NEEDED if story.lies_for_a_finesse(cause.cards[0]):
            return ".onside"
    return ""


def _of_the_count(story: Story, cause: Cause) -> str:
    lost = cause.lost
    match cause.why:
        case Why.TOO_FEW if 1 < len(story.taken) <= MOST_NAMED:
            return ".all"
        case Why.TOO_FEW if lost.number == 1 and lost.card == lost.led and not story.claim.position.trick:
            return ".cashed"
        case Why.OVERLOOKED if lost.card in holding(story.ours | story.theirs, story.trump)[:1]:
            return ".master"
        case Why.OVERLOOKED if lost.is_ruffed:
            return ".ruff"
    return ""


def _of_his_play(story: Story, cause: Cause) -> str:
    slip = cause.slip
    match cause.why:
        case Why.DRAWS_HIS_RUFF if cause.cards:
            return ".thrown"
        case Why.WRONG_CARD if slip and story.is_discard(slip) and story.could_ruff(slip):
            return ".no_ruff"
        case Why.BEYOND_PLAIN_PLAY if slip and story.is_discard(slip):
            return ".discard"
    return ""
