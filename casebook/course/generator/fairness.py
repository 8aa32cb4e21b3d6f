"""Which questions are fair to ask: those with one answer, which a candidate can find from the text."""

from typing import cast

from casebook.bridge.cards import JACK, Card, holding
from casebook.cases.case import Case
from casebook.course.generator import revokes, themes, variants
from casebook.course.generator.speech import DRAW
from casebook.laws.ruling import Ruling, Stage
from casebook.play import Verb, double_dummy

_LONG = 6
"""From this many cards the story gives the class of player, since a beginner has too many lines to try."""
_THOUGHT_UNLIKELY = ("step.69B2.far_fetched", "step.69B2.shown")


def clear_cut(case: Case, ruling: Ruling) -> bool:
    """Proved, not borderline, with nothing to ask, and the same for any guidance or class left unnamed."""
    if not ruling.settled or ruling.borderline is not None:
        return False
    if ruling.tricks is None:
        return True
    if (
        not revokes.possible(case)
        or _ignores_a_show_out(case, ruling)
        or _drawing_trumps_costs(case, ruling)
        or _hides_a_guess(case, ruling)
        or not _natural_line(case, ruling)
        or not _beyond_dispute(case, ruling)
    ):
        return False
    return _same_for_any_standard(case, ruling) and not ruling.questions


def _same_for_any_standard(case: Case, ruling: Ruling) -> bool:
    """The first standard has the most normal plays and the second the fewest, so the rest lie between."""
    named = case.facts.guidance
    least, most = ("club", "club") if names_class(case) else ("beginner", "expert")
    standards = [(named, least), (named, most)] if names_guidance(case) else [("ebu", least), ("acbl", most)]
    if case.facts.revoke_by is not None:
        # The EBU may then give the claimer the benefit of the doubt.
        standards.append((named, least))
    others = (
        case.rule(guidance=g, player_class=c)
        for g, c in dict.fromkeys(standards)
        if (g, c) != (named, "club")
    )
    return all(answer(other) == answer(ruling) for other in others)


def _ignores_a_show_out(case: Case, ruling: Ruling) -> bool:
    """Nobody guesses in a suit, or counts on its breaking, once an opponent has shown out of it."""
    shown = variants.shown_out_of(case)
    if shown.intersection(case.facts.assumed_to_break):
        return True
    return any(card.suit in shown for card in guessed(ruling))


def _drawing_trumps_costs(case: Case, ruling: Ruling) -> bool:
    """Many directors would hold him to drawing a trump that he knew of, unless he said otherwise."""
    claim = case.as_claim()
    known = holding(claim.opposing_cards.difference(case.facts.forgotten), case.strain)
    if not known or claim.by_defender or claim.says(Verb.DRAW_TRUMPS) or claim.says(Verb.CROSSRUFF):
        return False
    drawn = case.rule(words=f"{DRAW.text()} {case.words}".strip())
    return (drawn.awarded or 0) < (ruling.awarded or 0)


def _hides_a_guess(case: Case, ruling: Ruling) -> bool:
    """He loses the lead to a forgotten card, and keeps the right winner of two. A candidate may think not."""
    if not case.facts.forgotten or ruling.tricks == case.claim.tricks:
        return False
    position, side, chose = case.position, case.claim.by.side, False
    for play in ruling.line:
        is_their_lead = bool(position.trick) and position.leader.side is not side
        if is_their_lead and play.seat is case.claim.by:
            if chose and play.card.suit is position.trick[0].suit:
                return position.beats(play.card, position.winning[1])
            chose = chose or len({card.suit for card in position.legal()} - {position.trump}) > 1
        position = position.play(play.card)
    return False


def if_likely(case: Case, ruling: Ruling) -> int | None:
    """The tricks for a director who thinks the losing play likely, where no poll says that it is not."""
    if not any(step.reason.key in _THOUGHT_UNLIKELY for step in ruling.steps):
        return None
    tricks = case.rule(**variants.IN_TIME, online_answer=None).tricks
    return tricks if tricks != ruling.tricks else None


def guessed(ruling: Ruling) -> list[Card]:
    """The cards for which 70E1 makes him play wrong."""
    for step in ruling.steps:
        if step.reason.key == "step.70E1":
            return cast(list[Card], step.reason.values["cards"])
    return []


def might_be_forgotten(case: Case) -> list[Card]:
    """The cards that he misguesses, if the answer would be another had he overlooked them."""
    if variants.made_no_claim(case) or case.claim.tricks < case.position.tricks_left:
        return []
    in_time = case.with_facts(**variants.IN_TIME, online_answer=None)
    ruling = in_time.rule()
    cards = guessed(ruling)
    return cards if cards and answer(in_time.rule(forgotten=cards)) != answer(ruling) else []


def _natural_line(case: Case, ruling: Ruling) -> bool:
    """The answer must not show him throwing an honour for no reason, before anything has gone wrong."""
    position, side = case.position, case.claim.by.side
    for play in ruling.line if ruling.tricks != case.claim.tricks else ():
        if not position.trick and position.leader.side is not side:
            break
        if play.seat.side is side and position.trick and position.leader.side is side:
            spare = [
                card for card in position.legal() if card.suit not in (position.trick[0].suit, position.trump)
            ]
            if play.card in spare and play.card.rank >= JACK > min(card.rank for card in spare):
                return False
        position = position.replay([play.card])
    return True


def _beyond_dispute(case: Case, ruling: Ruling) -> bool:
    """Directors differ on "likely". Unless there is a poll, the trick must be certain, or hang on a guess."""
    facts, position, claimed = case.facts, case.position, case.claim.tricks
    if (
        ruling.stage is not Stage.AFTER_AGREEMENT
        or facts.disputed_by == "claimer"
        or facts.likely is not None
    ):
        return True
    best = min(claimed, double_dummy(position, case.claim.by))
    if ruling.tricks != best or case.rule(cards_shown=not facts.cards_shown).tricks != best:
        return False
    guess = best == claimed and not (facts.forgotten or facts.assumed_to_break)
    # A guess that may cost several tricks is more often wrong than right.
    allowed = (best, best - 1) if guess else (best,)
    return case.rule(**variants.IN_TIME, online_answer=None).tricks in allowed


def names_guidance(case: Case) -> bool:
    return case.facts.guidance != "default" or case.title == themes.title("guidance")


def names_class(case: Case) -> bool:
    return case.position.tricks_left >= _LONG or case.title == themes.title("guidance")


def answer(ruling: Ruling) -> tuple[int | None, int]:
    return ruling.tricks, ruling.transferred
