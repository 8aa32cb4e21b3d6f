"""What follows for a case from its auction and play, and what its deal leaves blank."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from casebook.bridge.cards import SEATS, SUITS, Seat, Suit
from casebook.cases import auction
from casebook.cases.fields import CaseFields
from casebook.cases.fillings import Blanks
from casebook.cases.history import History, check_lengths, play_out, trace_back
from casebook.cases.words.fit import cards_named
from casebook.language import CaseError


@contextmanager
def _at(field: str) -> Iterator[None]:
    try:
        yield
    except CaseError as error:
        raise error.at(field) from None


def history(case: CaseFields) -> History:
    with _at("deal"):
        check_lengths(case.deal, case.declarer)
    with _at("play" if case.play else "trick"):
        played = play_out(case.deal, case.strain, case.leader, case.play or case.trick)
    if case.play and case.trick and repr(case.trick) != repr(played.trick):
        raise CaseError("cards.other_trick", cards=played.trick).at("trick")
    if not case.earlier_play:
        return played
    with _at("earlier_play"):
        return trace_back(
            played._replace(leader=case.leader, trick=case.play or case.trick),
            case.strain,
            case.declarer,
            case.earlier_play,
        )


def what_follows(case: CaseFields, played: History) -> dict[str, Any]:
    """The fields that the auction and the play settle. A stated value that contradicts them is refused."""
    follows: dict[str, Any] = {}
    if case.auction:
        with _at("auction"):
            settled = auction.settle(case.auction, case.dealer, case.declarer, case.strain, case.contract)
        follows["contract"], follows["dealer"] = settled
    won = played.won_by(case.declarer)
    unrecorded, miscounted = 13 - len(played.deal[case.declarer]), case.facts.tricks_already_won
    stated = case.tricks_won
    if played.tricks and stated is not None and not -miscounted <= stated - won <= unrecorded + miscounted:
        raise CaseError("cards.other_tricks_won", n=won).at("tricks_won")
    if case.play or played.ending != case.deal:
        follows |= {"deal": played.ending, "leader": played.leader, "trick": played.trick}
    if case.play:
        follows["facts"] = case.facts.model_copy(update={"known_voids": _show_outs(case, played)})
        if played.whole and stated is None:
            follows["tricks_won"] = won
    return follows


def _stated_voids(case: CaseFields) -> set[tuple[Seat, Suit]]:
    return {(seat, suit) for seat, suits in case.facts.known_voids.items() for suit in suits}


def _seen_voids(case: CaseFields, played: History) -> set[tuple[Seat, Suit]]:
    """The show-outs of the hands that the claimer cannot see."""
    return {void for void in played.voids if void[0] not in (case.claim.by, case.declarer.partner)}


def _show_outs(case: CaseFields, played: History) -> dict[Seat, tuple[Suit, ...]]:
    for seat, suit in sorted(_stated_voids(case) - played.voids):
        if played.whole and seat is not case.facts.revoke_by:
            raise CaseError("cards.no_show_out", seat=seat, suit=suit).at("facts.known_voids")
    voids = _stated_voids(case) | _seen_voids(case, played)
    return {seat: suits for seat in SEATS if (suits := tuple(s for s in SUITS if (seat, s) in voids))}


def show_outs_are_known(case: CaseFields, played: History) -> bool:
    """The play is there from the opening lead, and the facts have every show-out in it."""
    return played.whole and _seen_voids(case, played) <= _stated_voids(case)


def blanks(case: CaseFields, played: History) -> Blanks | None:
    """None when every card of the ending is named."""
    facts = case.facts
    if len(set(map(len, played.ending))) == 1 and not any(c.is_x for hand in played.ending for c in hand):
        return None
    stated = {void for void in _stated_voids(case) if void[0] is not facts.revoke_by}
    return Blanks(
        played.ending,
        case.strain,
        case.claim.by,
        gone=frozenset(facts.thought_still_out).union(*(trick.cards for trick in played.tricks)),
        voids=played.voids | stated,
        spoken_of=cards_named(case.claim.words, case.claim.line, case.strain),
        found=frozenset(
            [
                *facts.forgotten,
                *facts.thought_master,
                *(each.card for cards in facts.penalty_cards.values() for each in cards),
                *(p.card for p in facts.struck_out + facts.allowed),
            ]
        ),
    )
