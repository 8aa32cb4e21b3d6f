"""Table mode on any case, and in a series."""

import casebook
from casebook.cases.names import shipped
from casebook.course.lessons import lessons, taught
from casebook.course.series import Series
from casebook.language import say

CHAPTER = lessons("en")["08-concessions"]
ITS_CASES = [name for name, chapter in taught("en").items() if chapter is CHAPTER]


def answer(table, tricks, law):
    table.form.tricks.value, table.form.law.value = tricks, law
    table.form.submit.click()


def test_every_case_is_on_offer():
    assert set(taught("en")) == set(shipped())


def test_a_chapters_cases_each_come_once_before_any_comes_again():
    series, met = Series(seed=1), []
    series.chapter.value = CHAPTER
    for _ in range(len(ITS_CASES) + 1):
        series.next.click()
        met.append(series.current.name.split("/")[1])
        answer(series.current, 0, "70B")
    assert sorted(met[:-1]) == sorted(ITS_CASES)
    assert met[-1] == met[0]
    assert say("drill.score", "en", right=0, asked=len(ITS_CASES)) in series.score.value


def test_a_chosen_case_hides_its_story_and_comes_back_if_missed():
    series = casebook.table_series()
    series.chapter.value, series.case.value = CHAPTER, "queen-was-dropping"
    case = series.current.case
    assert case.title["en"] not in series.current.top.value
    answer(series.current, 0, "70B")
    series.next.click()
    assert series.current.case.deal != case.deal
    series.retry.click()
    assert (series.current.case.deal, series.current.marked) == (case.deal, None)
    answer(series.current, case.rule().tricks, "71B")
    assert series.retry.layout.display == "none"
