"""Following the statement step by step, and where it stops binding."""

from casebook.bridge.cards import Card
from casebook.play import presumed
from casebook.play.claim import Beliefs, Claim, Verb
from casebook.play.duties import duty, from_the_top
from casebook.play.finesse import ways_to_finesse
from casebook.play.picture import Breaks, View
from casebook.play.turn import Lapse, Lapsed, Progress, Turn

_ONE_STEP = (Lapse.ILLEGAL, Lapse.WRONG_HAND, Lapse.CONCEDES_ONLY)


def as_stated(turn: Turn) -> list[Turn]:
    """The turn with the cards that the statement allows; two turns, if the words leave a direction open."""
    claim, progress = turn.claim, turn.progress
    if progress.step >= claim.steps:
        return [_bound(turn, [], progress)] if progress.cashing else [turn]
    step = claim.statement[progress.step]
    if turn.node.won + turn.left < claim.tricks:
        return _go_on(turn, lapsed(claim, progress, turn.trick, Lapse.TRICK_LOST))
    if any(turn.picture.breaks_badly(suit) for suit in claim.beliefs.breaks):
        return _go_on(turn, lapsed(claim, progress, turn.trick, Lapse.SURPRISE))
    if step.verb in (Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD):
        return _go_on(turn, _next(progress), presumed.hand_is_good(step, turn))
    choosing = step.verb is Verb.FINESSE and not progress.finesse and _time_to_choose(turn)
    if choosing and (ways := ways_to_finesse(step, claim, turn.picture)):
        return [each for way in ways for each in _go_on(turn, progress._replace(finesse=way))]
    verdict = duty(step, turn)
    if verdict is None:
        return _go_on(turn, _next(progress))
    if isinstance(verdict, Lapse):
        why = verdict
    elif claim.wrong_hand and verdict.from_other_hand and turn.position == claim.position:
        why = Lapse.WRONG_HAND
    elif turn.player.standard.heeds_bad_breaks and _broken_down(turn, verdict.cards):
        why = Lapse.BAD_BREAK
    else:
        return [
            _bound(turn, verdict.cards, _next(progress) if verdict.completes else progress, verdict.cashing)
        ]
    return _go_on(turn, lapsed(claim, progress, turn.trick, why))


def lapsed(claim: Claim, progress: Progress, trick: int, why: Lapse) -> Progress:
    step = progress.step + 1 if why in _ONE_STEP else claim.steps
    return progress._replace(
        step=step, finesse=None, lapses=(*progress.lapses, Lapsed(progress.step, trick, why))
    )


def _next(progress: Progress) -> Progress:
    return progress._replace(step=progress.step + 1, finesse=None)


def _go_on(turn: Turn, progress: Progress, beliefs: Beliefs | None = None) -> list[Turn]:
    return as_stated(
        Turn(turn.player, turn.node._replace(progress=progress, beliefs=beliefs or turn.node.beliefs))
    )


def _bound(turn: Turn, cards: list[Card], progress: Progress, cashing: bool = False) -> Turn:
    if not cards and turn.progress.cashing and len(turn.position.trick) == 2:
        cards = from_the_top(turn)
    # Where every card is allowed, the statement has had no say.
    free = len(cards) == len(turn.position.legal()) > 1
    node = turn.node._replace(progress=progress._replace(cashing=cashing))
    return Turn(turn.player, node, () if free else tuple(cards))


def _time_to_choose(turn: Turn) -> bool:
    """He picks the direction on lead, having seen all that went before, unless he has led already."""
    trick = turn.position.trick
    return not trick or (turn.trick == 1 and len(trick) == 2 and bool(turn.claim.position.trick))


def _broken_down(turn: Turn, stated: list[Card]) -> bool:
    """A show-out has made the stated play wrong, and another is plainly right."""
    suits = {suit for _, suit in turn.node.voids - turn.claim.voids} & {card.suit for card in stated}
    if all(turn.is_master(card) for card in turn.hand | turn.opposite if card.suit in suits):
        return False
    view = View(Breaks.ANY)
    return not any(turn.makes(turn.need, view, card) for card in stated) and turn.makes(turn.need, view)
