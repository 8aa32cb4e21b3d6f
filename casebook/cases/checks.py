"""Checks that the fields of a case agree with each other."""

from typing import get_args, get_origin

from casebook.bridge.cards import TEN, holding
from casebook.bridge.position import Position
from casebook.bridge.score import Contract
from casebook.cases.faults import unknown
from casebook.language import CaseError
from casebook.laws.facts import BeliefFacts, Facts
from casebook.play import Claim


def check_format(fields: object, newest: int) -> None:
    if fields is None:
        raise CaseError("error.empty")
    if not isinstance(fields, dict):
        raise CaseError("error.not_a_case")
    version = fields.get("format")
    if isinstance(version, int) and version > newest:
        raise CaseError("error.newer_format", version=version, newest=newest).at("format")


def check_claim(claim: Claim, facts: Facts) -> None:
    position = claim.position
    if claim.by is claim.dummy:
        raise CaseError("error.dummy_claims", seat=claim.by).at("claim.by")
    if claim.tricks > position.tricks_left:
        raise CaseError("error.too_many_tricks", tricks=claim.tricks, left=position.tricks_left).at(
            "claim.tricks"
        )
    _check_penalty_cards(claim, facts)
    _check_show_outs(claim, facts)
    _check_beliefs(claim, facts)
    _check_trump_count(claim, facts)
    for field, plays in (("struck_out", facts.struck_out), ("allowed", facts.allowed)):
        for play in plays:
            if play.card not in position.hands[claim.by] | position.hands[claim.by.partner]:
                raise CaseError("error.not_claimers", card=play.card).at(f"facts.{field}")
            if play.trick > position.tricks_left:
                raise CaseError("error.no_such_trick", left=position.tricks_left).at(f"facts.{field}")
    if facts.tricks_already_won + position.tricks_left > 13:
        raise CaseError("error.tricks_won", most=13 - position.tricks_left).at("facts.tricks_already_won")
    if facts.revoke_by is not None and position.tricks_left == 13 and facts.offenders_played_to_next_trick:
        raise CaseError("error.no_earlier_trick").at("facts.offenders_played_to_next_trick")


def _check_penalty_cards(claim: Claim, facts: Facts) -> None:
    for seat, cards in facts.penalty_cards.items():
        for card, minor in cards:
            if seat.side is claim.declarer.side or card not in claim.position.hands[seat]:
                raise CaseError("error.not_a_defenders", card=card, seat=seat).at("facts.penalty_cards")
            if minor and card.rank >= TEN:
                raise CaseError("error.honour_is_major", card=card).at("facts.penalty_cards")


def _check_show_outs(claim: Claim, facts: Facts) -> None:
    position = claim.position
    for seat, suits in facts.known_voids.items():
        for suit in suits:
            # A player who revoked has shown out of a suit that he holds.
            if (held := holding(position.hands[seat], suit)) and seat is not facts.revoke_by:
                raise CaseError("error.not_void", seat=seat, suit=suit, cards=held).at("facts.known_voids")


def _check_beliefs(claim: Claim, facts: Facts) -> None:
    position = claim.position
    played_by = {card: seat for seat, card in position.played}
    for card in facts.forgotten:
        if played_by.get(card, position.holder(card)) in (None, claim.by, claim.dummy):
            raise CaseError("error.not_unseen", card=card).at("facts.forgotten")
    for card in facts.thought_good:
        if position.holder(card) not in (claim.by, claim.dummy) or card in claim.opposing_cards:
            raise CaseError("error.not_claimers", card=card).at("facts.thought_good")
    for card in facts.thought_still_out:
        if card in played_by or position.holder(card) is not None:
            raise CaseError("error.not_played", card=card).at("facts.thought_still_out")
    for card in facts.thought_master:
        if card not in claim.opposing_cards - position.hands[claim.dummy]:
            raise CaseError("error.not_opponents", card=card).at("facts.thought_master")


def _check_trump_count(claim: Claim, facts: BeliefFacts) -> None:
    trump, counted = claim.position.trump, facts.trumps_thought_out
    if counted is not None and trump is None:
        raise CaseError("error.no_trumps").at("facts.trumps_thought_out")
    if not facts.knew_of_trumps:
        return
    out = holding(claim.opposing_cards, trump)
    if forgotten := [card for card in out if card in facts.forgotten]:
        raise CaseError("error.knew_and_forgot", cards=forgotten).at("facts.knew_of_trumps")
    if counted is not None and counted < len(out):
        raise CaseError("error.knew_and_miscounted", counted=counted, out=len(out)).at("facts.knew_of_trumps")


def check_contract(position: Position, contract: Contract | None, tricks_won: int | None) -> None:
    if contract and contract.trump is not position.trump:
        raise CaseError("error.other_strain", contract=contract).at("contract")
    if tricks_won is not None and tricks_won + position.tricks_left > 13:
        raise CaseError("error.tricks_won", most=13 - position.tricks_left).at("tricks_won")


def check_toggle(fact: str, value: object) -> None:
    if fact not in ("words", "line") and fact not in Facts.model_fields:
        raise unknown(fact, Facts.model_fields).at("toggles")
    kind = Facts.model_fields[fact].annotation if fact in Facts.model_fields else None
    switches = (
        kind is bool or bool in get_args(kind) or ("Literal" in str(kind) and get_origin(kind) is not tuple)
    )
    if value is None and not switches:
        raise CaseError("error.toggle_value", name=fact).at("toggles")
