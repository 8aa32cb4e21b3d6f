"""English and Greek are both complete, and in step. Any other language is right as far as it goes."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import nbformat
import polib
import pytest
from our_course import NOTEBOOKS

import casebook
from casebook.cases.names import shipped
from casebook.language import LANGUAGES, catalogue
from casebook.views import wording

LOCALE = Path(casebook.__file__).parent / "locale"
COMPLETE = ("en", "el")
GREEK = re.compile("[α-ω]")


def names(folder, pattern):
    return sorted({path.name for path in folder.glob(f"*/{pattern}")})


def blanks(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("domain", names(LOCALE, "*.po"))
def test_catalogues_have_the_same_keys(domain):
    en, el = ({e.msgid: e.msgstr for e in polib.pofile(str(LOCALE / lang / domain))} for lang in COMPLETE)
    assert en.keys() == el.keys()
    assert [key for key in en if not (en[key] and el[key])] == []
    untranslated = [key for key in en if re.search("[a-z]+ [a-z]+", el[key]) and not GREEK.search(el[key])]
    assert untranslated == []


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_message_has_the_blanks_of_its_english(lang):
    assert [
        key for key, text in catalogue(lang).items() if blanks(text) != blanks(catalogue("en")[key])
    ] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_extension_has_the_catalogues_words(lang):
    """If not, run scripts/catalogue.py."""
    script = (NOTEBOOKS.parent / "jupyter/extension/static/catalogue.js").read_text("utf-8")
    words = {f"jupyter.{key}": text for key, text in json.loads(script.split(" = ")[1][:-2])[lang].items()}
    assert words == {key: text for key, text in catalogue(lang).items() if key.startswith("jupyter.")}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_is_defined_twice(lang):
    keys = [entry.msgid for file in (LOCALE / lang).glob("*.po") for entry in polib.pofile(str(file))]
    assert {key for key in keys if keys.count(key) > 1} == set()


@pytest.mark.parametrize("name", shipped())
def test_a_case_is_told_in_both_languages(name):
    case = casebook.load(name)
    optional = [case.source.published, case.source.note, *(toggle.label for toggle in case.toggles)]
    for words in [case.title, case.story, case.lesson, *filter(None, optional)]:
        assert words.keys() >= set(COMPLETE)
        assert GREEK.search(words["el"])
        assert not GREEK.search(words["en"])


def outline(name, lang):
    """What must not differ between languages: the calls, and the shape of the prose around them."""
    shape = []
    for cell in nbformat.read(NOTEBOOKS / lang / name, 4).cells:
        if cell.cell_type == "markdown":
            assert lang != "el" or GREEK.search(cell.source)
            marks = re.findall(r"^(#+ |- |\d+\. |\|)", cell.source, flags=re.M)
            links = re.findall(r"[\w-]+\.ipynb", cell.source)
            shape.append((cell.id, marks, links, cell.source.count("\n\n")))
            continue
        code = ast.parse(cell.source)
        for call in (node for node in ast.walk(code) if isinstance(node, ast.Call)):
            assert {k.arg: ast.literal_eval(k.value) for k in call.keywords}.get("lang", "en") == lang
            call.keywords = [keyword for keyword in call.keywords if keyword.arg != "lang"]
        shape.append((cell.id, ast.unparse(code)))
    return shape


@pytest.mark.parametrize("name", names(NOTEBOOKS, "*.ipynb"))
def test_notebooks_are_in_step(name):
    for lang in {"el", *(path.parent.name for path in NOTEBOOKS.glob(f"*/{name}"))}:
        assert outline(name, lang) == outline(name, "en")


@pytest.mark.parametrize("name", shipped())
def test_a_players_words_are_read_whole_and_alike_in_both_languages(name):
    case = casebook.load(name)
    others = [each.value for each in case.toggles if each.fact == "words"]
    others += [each.facts.get("words") for each in case.expected]
    assert {case.claim.words, *others} - {"", None} <= {each["en"] for each in case.translations}
    for words in case.translations:
        en, el = (casebook.read_words(words[lang], case.to_fields()["strain"]) for lang in ("en", "el"))
        assert GREEK.search(words["el"])
        assert (el.steps, en.unread, el.unread) == (en.steps, [], [])


def test_a_ruling_quotes_the_words_in_its_readers_language():
    words = {"en": "Three aces.", "el": "Τρεις άσσοι."}
    fields = casebook.load("example-50").to_fields() | {"translations": [words]}
    case = casebook.Case.from_fields(fields).with_facts(words=words["en"])
    for lang, said in words.items():
        assert said in wording.claim(case, lang)
        assert any(said in step.reason.text(lang) for step in case.rule().steps)
