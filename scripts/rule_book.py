"""Write the table of rules in docs/normal-play.md from the rule book: python scripts/rule_book.py"""

import re
from pathlib import Path

from casebook import Case
from casebook.bridge.cards import SEATS, SUITS, holding
from casebook.cases.files import parse_yaml
from casebook.language import Message, say
from casebook.laws.guidance import CLASSES, GUIDANCE
from casebook.play import rules
from casebook.views import wording
from casebook.views.switches import finding

MANUAL = Path(__file__).parent.parent / "docs/normal-play.md"
POSITIONS = parse_yaml(Path(rules.__file__).with_name("rule-book.yaml").read_text(encoding="utf-8"))


def case_for(name):
    row = POSITIONS[name]
    claim = {"by": row.get("by", "S"), "tricks": row.get("claims", len(row["deal"].split()[0]) - 3)}
    fields = {"format": 1, "deal": f"N:{row['deal']}", "strain": "NT", "declarer": "S", "leader": "S"}
    fields |= {field: row[field] for field in ("strain", "leader", "trick", "facts") if field in row}
    return Case.from_fields(fields | {"claim": claim | {"line": row.get("line", [])}})


def example(name):
    case, row = case_for(name), POSITIONS[name]

    def hand(seat):
        suits = [(suit.symbol, holding(case.deal[seat], suit)) for suit in SUITS]
        return " ".join(sign + "".join(card.face for card in cards) for sign, cards in suits if cards)

    told = [
        "No trumps." if case.strain is None else Message("view.trumps", suit=case.strain).text() + ".",
        f"{say('view.seat', 'en', seat=case.leader)} leads{''.join(f' {c.worded()}' for c in case.trick)}.",
        wording.claim(case, "en"),
        *("{}: {}.".format(*finding(case, fact, "en")) for fact in row.get("facts", ())),
        f"**Ruling: {row['tricks']}.** Without the rule: {row['without']}.",
    ]
    return "<br>".join(f"{seat.name} {hand(seat)}" for seat in SEATS) + " | " + " ".join(told)


def in_force(rule):
    overlays = GUIDANCE | CLASSES
    only = [f"`{name}`" for name, overlay in overlays.items() if rule.name in overlay.on]
    but = [f"`{name}`" for name, overlay in overlays.items() if rule.name in overlay.off]
    return f" Only for {' and '.join(only)}." * bool(only) + f" Not for {' or '.join(but)}." * bool(but)


def manual():
    """The page, with each table of rules written afresh between its marks."""

    def table(found):
        rows = [
            f"| {n} | {say(f'rule.{rule.name}', 'en')}{in_force(rule)} "
            f"*({say(f'rule.{rule.name}.source', 'en')})* | {example(rule.name)} |"
            for n, rule in enumerate(rules.RULES, 1)
            if rule.effect.name.lower() == found[1]
        ]
        return "\n".join(
            [
                f"<!-- {found[1]} -->",
                "| | Rule | Cards | Example |",
                "|---|---|---|---|",
                *rows,
                "<!-- end -->",
            ]
        )

    return re.sub(r"(?s)<!-- (\w+) -->.*?<!-- end -->", table, MANUAL.read_text(encoding="utf-8"))


if __name__ == "__main__":
    MANUAL.write_text(manual(), encoding="utf-8")
