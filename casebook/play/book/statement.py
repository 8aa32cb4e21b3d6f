"""Following the statement step by step, and where it stops binding."""

from casebook.bridge.cards import Card, holding
from casebook.bridge.position import Position
from casebook.play.book.beliefs import Breaks
from casebook.play.book.duties import duty
from casebook.play.book.duties.steps import Duty, from_the_top
from casebook.play.book.finesse import ways_to_finesse
from casebook.play.book.node import Headway, Lapse, Lapsed, Node
from casebook.play.book.picture import View
from casebook.play.book.presumed import believing
from casebook.play.book.rule import Effect, Example, Setting, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Beliefs, Claim, Stated, Verb

_ONE_STEP = (Lapse.ILLEGAL, Lapse.NO_ENTRY, Lapse.WRONG_HAND, Lapse.CONCEDES_ONLY)
_BELIEFS = (Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD, Verb.ALL_GOOD, Verb.TRUMPS_DRAWN)


def as_stated(turn: Turn) -> list[Turn]:
    """The turn with the cards that the statement allows; two turns, if the words leave a direction open."""
    claim, progress, book = turn.claim, turn.progress, turn.book
    if progress.step >= claim.steps:
        return [_bound(turn, [], progress)] if progress.cashing else [turn]
    step = claim.statement[progress.step]
    if why := book.says(freed_by_a_lost_trick, turn) or book.says(freed_by_a_bad_break, turn):
        return _go_on(turn, lapsed(claim, progress, turn.trick, why))
    if step.verb in _BELIEFS:
        return _go_on(turn, _next(progress), believing(step, turn))
    choosing = step.verb is Verb.FINESSE and not progress.finesse and _time_to_choose(turn)
    if choosing and (ways := ways_to_finesse(step, claim, turn.picture)):
        return [each for way in ways for each in _go_on(turn, progress._replace(finesse=way))]
    return _taking(step, turn)


def _taking(step: Stated, turn: Turn) -> list[Turn]:
    """He is bound by the step, or passes to the next if it is done or has lapsed."""
    claim, progress, book = turn.claim, turn.progress, turn.book
    verdict = duty(step, turn)
    if verdict is None:
        return _go_on(turn, _next(progress))
    if isinstance(verdict, Lapse):
        return _go_on(turn, lapsed(claim, progress, turn.trick, verdict))
    if why := book.says(starts_in_the_wrong_hand, turn, verdict) or book.says(
        freed_by_a_show_out, turn, verdict
    ):
        return _go_on(turn, lapsed(claim, progress, turn.trick, why))
    return [_bound(turn, verdict.cards, _next(progress) if verdict.completes else progress, verdict.cashing)]


def lapsed(claim: Claim, progress: Headway, trick: int, why: Lapse) -> Headway:
    step = progress.step + 1 if why in _ONE_STEP else claim.steps
    return progress._replace(
        step=step, finesse=None, lapses=(*progress.lapses, Lapsed(progress.step, trick, why))
    )


def _next(progress: Headway) -> Headway:
    return progress._replace(step=progress.step + 1, finesse=None)


def _go_on(turn: Turn, progress: Headway, beliefs: Beliefs | None = None) -> list[Turn]:
    return as_stated(
        Turn(turn.player, turn.node._replace(progress=progress, beliefs=beliefs or turn.node.beliefs))
    )


def _bound(turn: Turn, cards: list[Card], progress: Headway, cashing: bool = False) -> Turn:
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


@rule(
    Effect.CONSTRUES,
    "WBF Laws Committee, 1 November 2001",
    Example(
        "Q65... K8.2.. T..3.3 .4.9.9",
        strain="S",
        line=["SQ"],
        lead_thought_in_other_hand=True,
        tricks=2,
        without=1,
    ),
)
def starts_in_the_wrong_hand(turn: Turn, duty: Duty) -> Lapse | None:
    """A step that is illegal, or that he thought he could start from the wrong hand, is dropped. The later
    steps stand."""
    at_the_claim = turn.position == turn.claim.position
    return Lapse.WRONG_HAND if turn.claim.wrong_hand and duty.from_other_hand and at_the_claim else None


@rule(
    Effect.CONSTRUES,
    "Our reading",
    Example("AQ.2.2. K..98.9 5.T.A5. 643...8", line=["finesse SQ", "give up a diamond"], tricks=2, without=1),
)
def freed_by_a_lost_trick(turn: Turn) -> Lapse | None:
    """Once he has lost a trick that he claimed, the rest of the statement is dropped."""
    return Lapse.TRICK_LOST if turn.node.won + turn.left < turn.claim.tricks else None


@rule(
    Effect.CONSTRUES,
    "White Book 8.70.8",
    Example(
        ".32.432. 87...987 AK.AKQ.. .987.98.",
        strain="S",
        claims=4,
        line=["cash hearts"],
        forgotten=["S8", "S7"],
        tricks=4,
        without=3,
    ),
)
def freed_by_a_forgotten_card(position: Position, card: Card, beliefs: Beliefs) -> Lapse | None:
    """So it is when a forgotten card is led or wins. One that falls under his own upsets nothing."""
    upsets = card in beliefs.forgotten and (not position.trick or position.beats(card, position.winning[1]))
    return Lapse.SURPRISE if upsets else None


@rule(
    Effect.CONSTRUES,
    "WBF Laws Committee, 30 October 2001",
    Example(
        "AKT2.2.. .Q.9876. Q43.T.2. J876..5.",
        line=["SQ", "SA", "SK"],
        assumed_to_break=["S"],
        tricks=4,
        without=3,
    ),
)
def freed_by_a_bad_break(turn: Turn) -> Lapse | None:
    """So it is when he sees that a suit which he took to break does not."""
    return Lapse.SURPRISE if any(map(turn.picture.breaks_badly, turn.node.beliefs.breaks)) else None


@rule(
    Effect.CONSTRUES,
    "WBF Laws Committee, 30 October 2001; but White Book 8.70.9",
    Example("AKT2.2.. ..98765. Q843.A.. J765..A.", line=["SQ", "SA", "SK"], tricks=5, without=4),
    not_for=(Setting.EBU,),
)
def freed_by_a_show_out(turn: Turn, duty: Duty) -> Lapse | None:
    """So it is when a show-out makes the stated play wrong, and another plainly right."""
    suits = {suit for _, suit in turn.node.voids - turn.claim.voids} & {card.suit for card in duty.cards}
    if all(turn.is_master(card) for card in turn.ours if card.suit in suits):
        return None
    view = View(Breaks.ANY)
    broken = not turn.making(duty.cards, turn.need, view) and turn.makes(turn.need, view)
    return Lapse.BAD_BREAK if broken else None


@rule(
    Effect.CONSTRUES,
    "White Book 8.63.1 and 8.70.3; our reading",
    Example(
        "AQ.2.. K..98. 54.A.. 763...",
        line=["finesse SQ"],
        known_voids={"E": ["S"]},
        revoke_by="E",
        tricks=3,
        without=0,
    ),
    only_for=(Setting.FAVOURED,),
)
def freed_by_a_revoke(claim: Claim, root: Node) -> Node | None:
    """He is not held to a show-out that was an opponent's revoke, nor to a statement that rested on it."""
    revokes = {(seat, suit) for seat, suit in claim.known_voids if holding(claim.dealt[seat], suit)}
    suits = {suit for seat, suit in revokes if seat.side is not claim.by.side}
    if not suits:
        return None
    root = root._replace(voids=root.voids - revokes)
    for step in claim.statement[: claim.steps]:
        about = (
            claim.position.trump
            if step.verb is Verb.DRAW_TRUMPS
            else step.card.suit
            if step.card
            else step.suit
        )
        if about in suits or step.verb in _BELIEFS:
            return root._replace(progress=lapsed(claim, root.progress, 1, Lapse.REVOKE))
    return root
