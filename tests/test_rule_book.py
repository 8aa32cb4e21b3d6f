"""Every rule is needed, and the manual has them all."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from casebook.bridge.cards import Seat, Side, Suit
from casebook.language import LANGUAGES, catalogue
from casebook.laws import guidance
from casebook.laws.director import as_he_saw_it
from casebook.play.questions import Inquiry
from casebook.play.rules import RULES

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))
import rule_book

pytestmark = pytest.mark.quick
NAMES = [rule.name for rule in RULES]


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_changes_the_ruling_on_its_position(name):
    case, row = rule_book.case_for(name), rule_book.POSITIONS[name]
    standard = guidance.standard(case.facts)
    without = Inquiry(
        as_he_saw_it(case.as_claim(), case.facts), replace(standard, rules=standard.rules - {name})
    )
    assert (case.rule().tricks, without.tricks) == (row["tricks"], row["without"])
    assert row["tricks"] != row["without"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_catalogue_has_the_rules_and_no_others(lang):
    keys = {key for key in catalogue(lang) if key.startswith("rule.")}
    assert keys == {f"rule.{name}{part}" for name in NAMES for part in ("", ".source", ".card")}


def test_the_manual_is_up_to_date():
    assert rule_book.manual() == rule_book.MANUAL.read_text(encoding="utf-8")
    assert list(rule_book.POSITIONS) == NAMES


def test_a_seat_is_no_suit_and_no_side():
    assert len({Seat.N, Suit.S, Side.NS}) == 3
    assert Seat.N != Suit.S
