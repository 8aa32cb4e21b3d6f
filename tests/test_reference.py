"""The decision chart, and the index by paragraph."""

import pytest

import casebook
from casebook.bridge.cards import SUITS
from casebook.cases.names import shipped
from casebook.course import chart, index
from casebook.laws import law69
from casebook.laws.paragraphs import ON_CLAIMS


def test_the_chart_takes_the_laws_in_order():
    assert [(rung.question, rung.law) for rung in chart.ladder()] == [
        ("current_trick", "68"),
        ("no_claim", "68A"),
        ("partner_objects", "68B2"),
        ("play_on", "68D2b"),
        ("closed", "79C"),
        ("concession", "71B"),
        ("agreed", "69B2"),
        (None, "70A"),
    ]


def test_the_chart_follows_the_engine(monkeypatch):
    monkeypatch.setattr(law69, "likely_trick", casebook.laws.law71.trick_that_cannot_be_lost)
    monkeypatch.setattr(chart, "QUESTIONS", {"agreed": chart.QUESTIONS["agreed"]})
    assert chart.ladder.__wrapped__()[0].law == "71B"


@pytest.mark.parametrize("law", ON_CLAIMS)
def test_every_paragraph_decides_or_shapes_a_case(law):
    assert any(index.entries()[law])


def test_the_index_tells_deciding_from_shaping_and_links_to_chapters():
    assert "example-50" in index.entries()["69B2"].decides
    assert "example-50" in index.entries()["70B"].shapes
    place = index.entries("el")["69B2"].decides["example-50"]
    assert place.chapter.calls[place.cell].case == "example-50"
    assert f'href="07-agreement.ipynb#{place.anchor}"' in casebook.index("el")._repr_html_()


def shape(case):
    """The position, whatever its seats, suit names and spot cards."""

    def owners(suit):
        held = sorted((card, seat) for seat, hand in enumerate(case.deal) for card in hand)
        return suit is case.strain, tuple((seat - case.declarer) % 4 for c, seat in held if c.suit is suit)

    return tuple(sorted(map(owners, SUITS)))


def test_there_are_36_different_positions():
    assert len({shape(casebook.load(name)) for name in shipped()}) >= 36
