"""Study mode, table mode and the drill, without a browser."""

import re

import pytest

import casebook
from casebook.cases.names import shipped
from casebook.course import generator, interview, posing, summary
from casebook.course.drill import Drill
from casebook.course.marking import Answer, deciding, mark
from casebook.course.posing import facts_in_force
from casebook.course.sitting import Sitting
from casebook.language import LANGUAGES, say
from casebook.laws.facts import Facts
from casebook.laws.paragraphs import CHOICES
from casebook.views.switches import OVERRULES

LATE = {"call_made_on_next_board": True}
CLOSED = LATE | {"correction_period_over": True}
REVOKE = {"revoke_by": "S", "offenders_played_to_next_trick": True}
EVERYTHING = REVOKE | {
    "known_voids": {"E": ["D"]},
    "forgotten": ["H8"],
    "assumed_to_break": ["S"],
    "tricks_already_won": 1,
    "tricks_lost_to_revoke": 2,
    "both_sides_revoked": True,
    "play_on_asked_by": "claimer",
    "partner_chose_suggested_play": True,
    "round_ended": True,
    "player_class": "expert",
    "guidance": "ebu",
}


def marked(facts, *answer, name="example-50"):
    case = casebook.load(name).with_facts(**facts)
    return mark(case, case.rule(), Answer(*answer))


def comments(result):
    return [(each.words.key.removeprefix("study.mark."), each.shows) for each in result.comments]


def answer(view, tricks, law):
    view.form.tricks.value, view.form.law.value = tricks, law
    view.form.submit.click()


def on_screen(widget):
    own = getattr(widget, "value", "")
    return (own if isinstance(own, str) else "") + "".join(map(on_screen, getattr(widget, "children", ())))


@pytest.mark.parametrize(
    ("facts", "given", "expected"),
    [
        ({}, (3, "70A"), ("double_dummy", "line")),
        ({}, (2, "70A"), ("kind", "line")),
        ({}, (0, "70A"), ("harsh", "line")),
        ({}, (4, "70A"), ("above_claim", "line")),
        ({}, (None, "70A"), ("play_stops", None)),
        ({}, (1, "69B2"), ("law.not_agreed", "clock")),
        ({}, (1, "71B"), ("law.no_concession", None)),
        ({}, (1, "70B"), ("law.background", None)),
        ({}, (1, "70C"), ("law.other", None)),
        ({}, (1, "79C"), ("law.still_open", "clock")),
        ({"known_voids": {"E": ["D"]}}, (2, "70A"), ("claim_good", "line")),
        (LATE, (3, "70A"), ("law.agreed", "clock")),
        (LATE, (1, "69B2"), ("as_if_in_time", "clock")),
        (LATE, (2, "69B2"), ("not_likely", None)),
        (CLOSED, (1, "79C"), ("closed", "clock")),
        (CLOSED, (3, "70A"), ("law.closed", "clock")),
        ({"disputed_by": "claimer"}, (3, "69B2"), ("law.concession", None)),
        ({"disputed_by": "claimer"}, (4, "71B"), ("concession_kind", "line")),
        ({"current_trick_only": True}, (3, "68"), ("play_goes_on", None)),
        ({"current_trick_only": True}, (None, "70A"), ("law.nothing_to_judge", None)),
        (REVOKE, (1, "64A"), ("transfer", None)),
    ],
)
def test_feedback_answers_the_mistake_made(facts, given, expected):
    result = marked(facts, *given)
    assert not result.right
    assert comments(result)[0] == expected
    assert all(each.words.text(lang) for each in result.comments for lang in LANGUAGES)


def test_the_preamble_does_not_stand_for_the_whole_of_law_68():
    playing_on = {"play_on_asked_by": "opponents", "all_four_agree": True}
    assert marked(playing_on, None, "68D2b").right
    assert not marked(playing_on, None, "68").right


def test_a_transfer_may_be_given_apart_or_in_the_total():
    assert marked(REVOKE, 1, "64A", -1).right
    assert marked(REVOKE, 0, "64A").right
    assert not marked(REVOKE, 1, "64A", 1).right
    assert casebook.study("example-50", **REVOKE).form.transferred.layout.display != "none"
    assert casebook.study("example-50").form.transferred.layout.display == "none"


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_case_can_be_answered_and_asked_about(name):
    case = casebook.load(name)
    ruling = case.rule()
    assert mark(case, ruling, Answer(ruling.tricks, deciding(ruling)[0], ruling.transferred)).right
    said = [words for question in interview.QUESTIONS for _, words in interview.replies(case, question)]
    said += [c.words for law in CHOICES for c in mark(case, ruling, Answer(0, law)).comments]
    assert all(words.text(lang) for words in said for lang in LANGUAGES)


@pytest.mark.parametrize("call", [casebook.study, casebook.at_the_table])
def test_the_ruling_is_hidden_until_both_answers_are_given(call):
    view = call("example-50")
    ruled = view.ruling.summary.text()
    answer(view, 3, None)
    assert say("study.incomplete", "en") in on_screen(view)
    assert ruled not in on_screen(view)
    answer(view, 3, "70A")
    assert ruled in on_screen(view)
    assert 'class="cb-line"' in view.feedback.value


@pytest.mark.parametrize("call", [casebook.study, casebook.at_the_table])
def test_the_static_form_folds_the_ruling_away(call):
    view = call("example-50")
    bundle, ruled = view._repr_mimebundle_(), view.ruling.summary.text()
    assert ruled in bundle["text/plain"]
    assert ruled in bundle["text/html"]
    assert ruled not in re.sub("<details>.*?</details>", "", bundle["text/html"], flags=re.S)


def test_once_answered_the_case_opens_with_the_facts_of_the_question():
    view = casebook.study("example-50", **LATE)
    answer(view, 3, "69B2")
    view.explore.click()
    assert view.explored.ruling.laws == ["69A", "69B2"]
    assert say("view.clock", "en") in on_screen(view)
    view.stop()


def test_the_question_states_overridden_facts_even_when_back_at_their_default():
    shown = on_screen(casebook.study("example-49", call_made_on_next_board=False, cards_shown=True))
    assert re.search(r"South showed cards\. <b[^>]*>this time", shown)
    assert re.search(r"before the round ends\. <b[^>]*>this time", shown)


@pytest.mark.parametrize("fact", EVERYTHING)
def test_each_fact_shows_in_the_question_and_in_a_reply(fact):
    case = casebook.load("example-50").with_facts(**EVERYTHING)
    without = case.with_facts(**{fact: Facts().model_dump(mode="json")[fact]})
    (question,) = (name for name, facts in interview.QUESTIONS.items() if fact in facts)
    for lang in LANGUAGES:
        assert posing.facts(case, lang) != posing.facts(without, lang)
        one, other = ([w.text(lang) for _, w in interview.replies(c, question)] for c in (case, without))
        assert one != other


def test_some_question_brings_out_every_fact():
    asked = {fact for facts in interview.QUESTIONS.values() for fact in facts}
    assert asked == {"words", "line", *Facts.model_fields} - {*OVERRULES}


def test_the_table_hides_the_facts_and_names_the_question_not_asked():
    view = casebook.at_the_table("example-49")
    assert say("view.role.unseen", "en") not in on_screen(view)
    for name in ("said", "objection", "clock", "how_now"):
        view.questions[name].click()
    assert say("interview.reply.called", "en") in on_screen(view)
    assert say("interview.reply.not_shown", "en") not in on_screen(view)
    answer(view, 2, "69B2")
    assert view.missed() == ["shown"]
    assert say("interview.reply.not_shown", "en") in view.feedback.value
    assert say("interview.idle.how_now", "en") in view.feedback.value


@pytest.mark.parametrize("call", [casebook.study, casebook.at_the_table])
def test_an_authors_markup_stays_text(call):
    case = casebook.load("example-50").model_copy(update={"title": {"en": "<script>x</script>"}})
    view = call(case)
    answer(view, 1, "70A")
    for html in (on_screen(view), view._repr_mimebundle_()["text/html"]):
        assert "&lt;script&gt;" in html
        assert "<script>" not in html


def sit(sitting, right, theme=None):
    question = sitting.next(theme)
    ruling = question.case.rule()
    given = Answer(ruling.tricks, deciding(ruling)[0] if right else "70B")
    sitting.record(question, ruling, mark(question.case, ruling, given))
    return question


def test_the_drill_returns_to_a_missed_paragraph_until_it_is_got_right():
    sitting = Sitting(1)
    missed = sit(sitting, False, "concession")
    assert list(sitting.owed) == ["71B"]
    while (question := sit(sitting, True)).number < 3 and sitting.owed:
        assert question.revisits is None
    assert "71B" in deciding(question.case.rule())
    assert question.case.deal != missed.case.deal
    assert sitting.owed == {}


def test_the_drill_mixes_themes_and_asks_some_cards_twice():
    sitting, questions = Sitting(2), []
    while len(questions) < 4 or questions[-1].part != "b":
        questions.append(sit(sitting, True))
    themes = [question.theme for question in questions if question.part != "b"]
    assert len(set(themes)) == len(themes)
    second = next(question for question in questions if question.part == "b")
    assert second.first.deal == second.case.deal
    assert second.first.story["en"][:20] in summary.opening(second, "en")


def test_the_first_display_is_stable_and_each_visit_is_fresh():
    drills = [casebook.drill() for _ in range(3)]
    assert len({drill._repr_mimebundle_()["text/html"] for drill in drills}) == 1
    for drill in drills:
        drill.theme.value = "concession"
        drill.next.click()
    assert len({drill.current.case.deal for drill in drills}) > 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_summary_has_the_score_and_the_questions_missed(lang):
    drill = Drill(lang, seed=3)
    drill.theme.value = "withdrawal"
    drill.next.click()
    answer(drill.current, 0, "70A")
    drill.next.click()
    answer(drill.current, drill.current.ruling.tricks, deciding(drill.current.ruling)[0])
    drill.finish.click()
    sheet = summary.sheet(drill.sitting, lang)
    assert say("drill.score", lang, right=1, asked=2) in sheet
    assert sheet.count('<section class="cb-missed">') == 1
    assert "download=" in drill.summary.value


def test_the_other_side_of_a_borderline_ruling_is_not_plainly_wrong():
    ruling = casebook.load("example-51").rule()
    for tricks, arguable in ((ruling.borderline, True), (0, False), (ruling.tricks, False)):
        view = casebook.study("example-51")
        answer(view, tricks, "70A")
        assert (say("study.grade.arguable", "en") in view.feedback.value) is arguable
        assert ("cb-mistaken" in view.feedback.value) is (tricks == 0)


def test_a_dealt_question_credits_the_program():
    page = casebook.show(generator.question("finesse", 1))._repr_mimebundle_()["text/html"]
    assert say("view.by_program", "en") in page
    assert "language model" not in page


def test_a_changed_statement_is_given_in_the_readers_language():
    view = casebook.study("example-51", "el", line=["cash diamonds"])
    assert "diamonds" not in on_screen(view)
    usual = casebook.show(view.case.model_copy(update={"toggles": ()}), "el")
    assert "diamonds" not in usual.controls[0].switch.label


def test_going_back_to_all_themes_leaves_the_menu_readable():
    drill = casebook.drill()
    drill.theme.index = 1
    drill.theme.index = 0
    assert drill.theme.label == say("drill.mixed", "en")
    drill.next.click()
    assert drill.current.question.theme in generator.THEMES


def test_the_facts_of_a_question_do_not_contradict_its_story():
    def given(name):
        return " ".join(words for words, _ in facts_in_force(casebook.load(name), "en"))

    assert "says it had already won" in given("count-in-dispute")
    assert "won the revoke trick" not in given("master-trump-face-up")
    assert "won the revoke trick" in given("example-46")
