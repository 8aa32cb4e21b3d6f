"""In a notebook, a mistake in a case or a call is a sentence. To a program it is still an exception."""

import pytest

import casebook
from casebook.language import say


def shown(code):
    """What IPython prints in place of the traceback."""
    with pytest.raises(casebook.CaseError) as raised:
        eval(code)
    (sentence,) = raised.value._render_traceback_()
    return sentence


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("casebook.show('exampel-49')", 'Did you mean "example-49"'),
        ("casebook.study('example-49', card_shown=True)", 'Did you mean "cards_shown"'),
        ("casebook.shwo('example-49')", 'Did you mean "show"'),
        ("casebook.show()", 'casebook.show("example-49", lang="en", cards_shown=True, …)'),
        ("casebook.diagram('example-49', cards_shown=True)", "face_down=False"),
        ("casebook.drill('en', 3)", 'casebook.drill(lang="en")'),
        ("casebook.chart(['el'])", "the language is"),
        ("casebook.show(49)", "in quotes"),
        ("casebook.load(None)", "in quotes"),
        ("casebook.write_exam(questions='six')", "questions: "),
        ("casebook.write_exam(cases=['a.yaml'])", "cases: "),
        ("casebook.write_exam(question=3)", "questions=6"),
    ],
)
def test_a_mistake_is_one_sentence(code, told):
    assert told in shown(code)


@pytest.mark.parametrize("lang", ["'el'", "lang='el'"])
def test_it_is_in_the_language_of_the_call(lang):
    assert shown(f"casebook.show('exampel-49', {lang})").endswith(
        say("error.no_case", "el", close="example-49")
    )


def test_a_program_catches_what_python_would_raise():
    assert not hasattr(casebook, "shwo")
    for arguments in [(), (49,)]:
        with pytest.raises(TypeError):
            casebook.show(*arguments)
