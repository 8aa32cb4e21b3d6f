"""The quiz, read by the rules of Moodle's importer. No Moodle is run.

The rules are retold from its source: lib/xmlize.php, question/format/xml/format.php, and questiontype.php and
renderer.php in question/type/multianswer.
"""

import html
import re
from collections import defaultdict
from xml.parsers import expat

import pytest
from bs4 import BeautifulSoup

import casebook
from casebook.course.marking import Answer, mark
from casebook.language import LANGUAGES
from casebook.laws.paragraphs import CHOICES, label
from casebook.publish.exam.moodle import quiz
from casebook.publish.exam.questions import ExamChoices, set_papers

HOSTILE = '<b>x</b> $$a$$ ]]> {1:SA:=x} {#1} \\(y\\) @@PLUGINFILE@@ ~ & " <'
BLANK = re.compile(r"\{(\d*):([A-Z_]+):(.*?)\}", re.S)


def imported(content):
    """Each question's texts. The parser hands over text in runs, and Moodle drops a run of white space."""
    questions, path, parser = [], [], expat.ParserCreate()

    def start(tag, attributes):
        path.append(tag)
        if path == ["quiz", "question"]:
            questions.append(defaultdict(str, attributes))
        elif len(path) == 3:
            questions[-1][f"{tag} format"] = attributes.get("format")

    def text(run):
        if run.strip():
            assert path[3:] == ["text"]
            questions[-1][path[2]] += run

    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EndElementHandler = lambda _: path.pop()
    for at in range(0, len(content), 4096):
        parser.Parse(content[at : at + 4096])
    parser.Parse(b"", True)
    return questions


def menus(question):
    """Each menu's marks, and the share of them for each option."""
    found = []
    for worth, kind, listed in BLANK.findall(question["questiontext"]):
        assert kind == "MULTICHOICE"
        options = {}
        for option in listed.split("~"):
            right, share, words = re.fullmatch(r"(?:(=)|%(-?\d+(?:\.\d*)?)%)?(.+)", option).groups()
            assert not re.search("(?<!&)#", words), "the rest would be taken for feedback"
            options[html.unescape(words)] = 1 if right else float(share or 0) / 100
        # The importer refuses a menu with fewer than two options, or with none for full marks.
        assert len(options) > 1
        assert max(options.values()) == 1
        found.append((int(worth), options))
    return found


def on_review(question):
    """The first option for full marks is the one named as the answer."""
    return [max(options, key=options.get) for _, options in menus(question)]


def paper(name, lang="en", **fields):
    case = casebook.Case.from_fields(casebook.load(name).to_fields() | fields)
    return set_papers(1, "1", lang, own=[("mine", case)])[0]


def question(*arguments, **fields):
    return imported(quiz(paper(*arguments, **fields)))[1]


def read(markup):
    return BeautifulSoup(markup, "html.parser").text


def test_the_quiz_has_a_category_and_named_cloze_questions_in_html():
    category, cloze = imported(quiz(paper("example-50")))
    assert category["type"] == "category"
    assert re.fullmatch("Claims and concessions A [0-9a-f]{6}", category["category"])
    assert (cloze["type"], cloze["name"]) == ("cloze", category["category"] + " 01")
    assert imported(quiz(paper("example-49")))[0]["category"] != category["category"]
    assert cloze["questiontext format"] == cloze["generalfeedback format"] == "html"
    assert "Guidance in force" in cloze["questiontext"]


@pytest.mark.parametrize(("lang", "words"), [("en", "(a) How do you rule?"), ("el", "(α) Τι αποφασίζετε;")])
def test_the_space_after_a_parts_letter_survives_the_import(lang, words):
    assert words in read(question("example-50", lang)["questiontext"])


def test_review_names_the_specific_paragraph():
    assert on_review(question("example-50")) == ["1 trick", "70D1", "3 tricks", "69B2"]
    assert on_review(question("ruffing-home"))[1] == "70C"
    assert on_review(question("one-entry"))[1] == "70D1"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["bare-king", "club-on-the-diamond-ace", "partner-objects"])
def test_the_quiz_marks_as_study_mode_does(name, lang):
    set_ = paper(name, lang, toggles=[])
    scheme = set_.questions[0].parts[0].scheme
    case, ruling = scheme.case, scheme.ruling
    (worth, tricks), *moved, (law_worth, laws) = menus(imported(quiz(set_))[1])
    for_transfer = sum(worth for worth, _ in moved)
    assert bool(moved) is (name == "club-on-the-diamond-ace")
    for n, share in zip([*range(case.position.tricks_left + 1), None], tricks.values(), strict=True):
        for law in CHOICES:
            due = mark(case, ruling, Answer(n, law, ruling.transferred)).marks
            given = worth * share + for_transfer * (n is not None) + law_worth * laws[label(law, lang)]
            assert given == pytest.approx(due, abs=1e-6)


def test_a_finding_has_the_record_and_a_menu_of_its_own():
    (set_,) = set_papers(2, "1", "en", choices=ExamChoices(["forgotten_trump"], "medium"))
    ((n, found),) = [(n, each.verdict.found) for n, each in enumerate(set_.questions, 1) if each.verdict]
    cloze = imported(quiz(set_))[n]
    assert "The auction" in cloze["questiontext"]
    assert [worth for worth, _ in menus(cloze)] == [2, 3, 4]
    assert on_review(cloze)[0] == found.text()


def test_every_menu_of_paragraphs_is_the_same():
    orders = {tuple(menus(question(name))[1][1]) for name in ("bare-king", "example-49", "partner-objects")}
    assert [len(order) for order in orders] == [len(CHOICES)]


def test_the_diagram_has_the_hands_at_their_places():
    table = BeautifulSoup(question("example-50")["questiontext"], "html.parser").table
    rows = [[cell.b and cell.b.text for cell in row("td")] for row in table("tr")]
    assert rows == [[None, "North", None], ["West", None, "East"], [None, "South", None]]
    north, *_, south = (list(cell.stripped_strings) for cell in table("td") if cell.b)
    assert " ".join(north).startswith("North dummy ♠ Q J 6 ♥ — ♦ — ♣ — has played")
    assert " ".join(south) == "South declarer ♠ 7 ♥ A ♦ A ♣ A"


def test_an_authors_words_stay_text():
    cloze = question("example-50", title=HOSTILE, story=f"{HOSTILE}\x0b")
    assert read(cloze["questiontext"]).count(HOSTILE) == 2
    assert not re.search(r"<b>x|\{#|\\\(|\$|@@", cloze["questiontext"])
    assert len(menus(cloze)) == 4


def test_forty_questions_are_well_under_phps_default_upload_limit():
    one = paper("club-on-the-diamond-ace", "el")
    assert len(quiz(one._replace(questions=one.questions * 40))) < 750_000
