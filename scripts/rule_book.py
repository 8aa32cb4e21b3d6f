"""Write the tables of rules in docs/rule-book.md from the rule book: python scripts/rule_book.py"""

import re
from pathlib import Path
from unittest.mock import patch

from casebook import Case
from casebook.bridge.cards import SEATS, SUITS, holding
from casebook.language import Message, say
from casebook.laws import guidance
from casebook.play import Setting
from casebook.play.book.rule import RULES
from casebook.views import wording
from casebook.views.switches import finding

MANUAL = Path(__file__).parent.parent / "docs/rule-book.md"
SETTINGS = {
    Setting.EBU: "under `ebu`",
    Setting.ACBL: "under `acbl`",
    Setting.BEGINNER: "for a `beginner`",
    Setting.EXPERT: "for an `expert`",
    Setting.CAREFUL: "where he is taken to make no slip",
    Setting.FAVOURED: "where he has the benefit of the doubt",
}


def case_for(example):
    told = dict(example.case)
    left = len(example.deal.split()[0]) - 3
    claim = {"by": told.pop("by", "S"), "tricks": told.pop("claims", left)}
    claim |= {field: told.pop(field) for field in ("line", "words") if field in told}
    fields = {"format": 1, "deal": f"N:{example.deal}", "strain": "NT", "declarer": "S", "leader": "S"}
    fields |= {field: told.pop(field) for field in ("strain", "leader", "trick") if field in told}
    return Case.from_fields(fields | {"claim": claim, "facts": told})


def ruled_without(rule, case):
    standard = guidance.standard
    with patch.object(guidance, "standard", lambda facts: standard(facts).without(rule)):
        return case.rule().tricks


def hands(case):
    def hand(seat):
        suits = [(suit.symbol, holding(case.deal[seat], suit)) for suit in SUITS]
        return " ".join(sign + "".join(card.face for card in cards) for sign, cards in suits if cards)

    return "<br>".join(f"{seat.name} {hand(seat)}" for seat in SEATS)


def story(example, case):
    """Only what differs from the usual example, which the page describes."""
    told, left = [], case.position.tricks_left
    if case.strain is not None:
        told.append(Message("view.trumps", suit=case.strain).text() + ".")
    if case.trick or case.leader is not case.declarer:
        cards = ", then ".join(card.worded() for card in case.trick)
        told.append(f"{say('view.seat', 'en', seat=case.leader)} leads {cards}".strip() + ".")
    the_rest = say("view.claims", "en", seat=case.declarer, n=left, left=left)
    told.append(wording.claim(case, "en").removeprefix(the_rest).replace(", as understood", "").strip())
    facts = [fact for fact in example.case if fact in type(case.facts).model_fields]
    told += ["{}: {}.".format(*finding(case, fact, "en")) for fact in facts]
    told.append(f"**Ruling: {example.tricks}.** Without the rule: {example.without}.")
    return " ".join(filter(None, told))


def in_force(rule):
    sentences = [rule.sentence]
    if rule.only_for:
        sentences.append(f"Only {' or '.join(SETTINGS[each] for each in rule.only_for)}.")
    if rule.not_for:
        sentences.append(f"Not {' or '.join(SETTINGS[each] for each in rule.not_for)}.")
    return " ".join(sentences)


def manual():
    """The page, with each table of rules written afresh between its marks."""
    in_order = sorted(RULES, key=lambda rule: rule.effect.value)

    def table(found):
        rows = [f"<!-- {found[1]} -->", "| | Rule | Cards | Example |", "|---|---|---|---|"]
        for n, rule in enumerate(in_order, 1):
            if rule.effect.name.lower() == found[1]:
                case = case_for(rule.example)
                cells = n, f"{in_force(rule)} *({rule.source})*", hands(case), story(rule.example, case)
                rows.append(f"| {' | '.join(map(str, cells))} |")
        return "\n".join([*rows, "<!-- end -->"])

    return re.sub(r"(?s)<!-- (\w+) -->.*?<!-- end -->", table, MANUAL.read_text(encoding="utf-8"))


if __name__ == "__main__":
    MANUAL.write_text(manual(), encoding="utf-8")
