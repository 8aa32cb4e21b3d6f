"""Every rule is needed, and the manual has them all."""

import sys
from pathlib import Path

import pytest

from casebook.bridge.cards import Seat, Side, Suit
from casebook.language import LANGUAGES, catalogue
from casebook.play.book.rule import RULES, Effect

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))
import rule_book

CHOOSE_A_CARD = (Effect.BARS, Effect.DECIDES, Effect.PLANS, Effect.NARROWS, Effect.ADMITS)


@pytest.mark.parametrize("rule", RULES, ids=repr)
def test_a_rule_changes_the_ruling_on_its_position(rule):
    example = rule.example
    case = rule_book.case_for(example)
    assert (case.rule().tricks, rule_book.ruled_without(rule, case)) == (example.tricks, example.without)
    assert example.tricks != example.without


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_that_chooses_a_card_can_say_why(lang):
    keys = {key for key in catalogue(lang) if key.startswith("rule.")}
    assert keys == {f"rule.{rule.name}.card" for rule in RULES if rule.effect in CHOOSE_A_CARD}


def test_the_manual_has_every_rule():
    manual = rule_book.MANUAL.read_text(encoding="utf-8")
    assert rule_book.manual() == manual
    assert [rule for rule in RULES if manual.count(rule.sentence) != 1] == []


def test_a_seat_is_no_suit_and_no_side():
    assert len({Seat.N, Suit.S, Side.NS}) == 3
    assert Seat.N != Suit.S
