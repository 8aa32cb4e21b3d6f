"""Case files as people save and type them, and the message for each way of getting one wrong."""

import pytest

import casebook
from casebook.cases.files import MAX_BYTES, dumps, loads

CLEAN = """format: 1
title: Τρεις άσσοι και ένα σκουίζ
deal: "N:KQJT... A3.8..2 7.A.A.A 52.3.7."
strain: NT
declarer: S
leader: N
trick: [SK]
claim:
  by: S
  tricks: 3
facts:
  known_voids: {E: [D]}
"""
DEAL = '"N:KQJT... A3.8..2 7.A.A.A 52.3.7."'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1253"])
def test_windows_files(encoding):
    assert loads(CLEAN.replace("\n", "\r\n").encode(encoding)) == loads(CLEAN.encode())


def titled(title):
    return CLEAN.replace("Τρεις άσσοι και ένα σκουίζ", title)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [(title, encoding) for title in ("6ΧΑ", "Όλες", "Άσσος") for encoding in ("utf-8", "cp1253")]
    + [("é ♠", "utf-8"), ("“Mine” – £5", "cp1252"), ("Œuvre d'été", "cp1252"), ("No mark", "utf-16-be")]
    + [(title, "cp1252") for title in ("Zoé", "Göteborg", "Señor Muñoz, Crème de Genève")]
    + [("Α", "utf-8"), ("Zoé", "utf-16-le")],
)
def test_a_few_letters_are_enough(title, encoding):
    assert loads(titled(title).encode(encoding)).title["en"] == title


@pytest.mark.parametrize("content", [b"\0\5\26\7\0\2", b"PK\3\4\x81\xd2"])
def test_what_cannot_be_read_as_text_is_not_guessed_at(content):
    with pytest.raises(casebook.CaseError, match="UTF-8"):
        loads(content)


@pytest.mark.parametrize("escape", [r"\U90000000", r"\U00110000", r"\ud83d"])
def test_an_escape_that_is_no_character_is_named(escape):
    with pytest.raises(casebook.CaseError) as error:
        loads(titled(f'"{escape}"').encode())
    assert f"Line 2 has {escape}" in error.value.text()


def test_an_emoji_as_json_escapes_it():
    assert loads(titled(r'"\ud83d\ude00"').encode()).title["en"] == "😀"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (DEAL, DEAL.lower()),
        (DEAL, '"S:7.A.A.A 52.3.7.- KQJ10.-.-.- A3.8.-.2"'),
        (DEAL, '"N:♠KQJ10 ♥- ♦- ♣- ♠A3 ♥8 ♦- ♣2 ♠7 ♥A ♦A ♣A ♠52 ♥3 ♦7 ♣-"'),
        (DEAL, '"N: ♠KQJ10 ♥- ♦- ♣- E: ♠A3 ♥8 ♣2 S: ♠7 ♥A ♦A ♣A W: ♠52 ♥3 ♦7"'),
        (DEAL, "{North: ♠ K Q J 10 ♥ – ♦ – ♣ –, e: S A3 H 8 D - C 2, Νότος: 7 Α Α Α, W: ♠️52 ♥️3 ♦️7}"),
        ("[SK]", "[♠k]"),
        ("[SK]", "KS"),
        ("\n  ", "\n\t"),
        pytest.param(CLEAN, f"```yaml\n{CLEAN}```\n", id="fenced"),
        ("format: 1", 'format: "1"'),
        ("  by: S", "\xa0\xa0by:\xa0S"),
        ("NT", "no trumps"),
        ("NT", "ΧΑ"),
        ("tricks: 3", 'tricks: "3"\n  line:'),
        ("{E: [D]}", "{east: diamonds}\n  cards_shown: yes\n  guidance: Default"),
    ],
)
def test_as_people_type_it(old, new):
    assert loads(CLEAN.replace(old, new).encode()).to_fields() == loads(CLEAN.encode()).to_fields()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("52.3", "53.3", "deal: Duplicate card: ♠3"),
        ("52.3", "55.3", "deal: Duplicate card: ♠5"),
        ("52.3", "542.3", "deal: The hands are unequal"),
        ("52.3", "5y.3", 'deal: "Y" in the hand'),
        (" 52.3.7.", "", "deal: A deal needs four hands"),
        ("[SK]", "[SA]", "trick: North does not hold ♠A"),
        ("[SK]", "[SK, H8]", "trick: East plays ♥8 but can follow"),
        ("[SK]", "[SK, S3, S7, S2]", "trick: The list is too long"),
        ("tricks: 3", "tricks: 5", "claim.tricks: The claim is for 5 tricks, with only 4 left"),
        ("tricks: 3", "tricks: -1", "claim.tricks: This should be a whole number"),
        ("tricks: 3", "tricks: true", "claim.tricks: This should be a whole number"),
        ("by: S", "by: N", "claim.by: North is dummy"),
        ("by: S", "by: Ν", "claim.by: .*Greek letter"),
        ("by: S", "by: S\n  line: [pray]", 'claim.line: The step "pray" is not understood'),
        ("by: S", "by: S\n  line: [HK]", "claim.line: .*names ♥K"),
        ("by: S", "by: S\n  line: [draw trumps]", "claim.line: .*needs a trump suit"),
        ("known_voids", "known_void", 'facts.known_void: .*Did you mean "known_voids"'),
        ("  known_voids", "known_voids", "known_voids: .*belongs in another part"),
        ("{E: [D]}", "{E: [H]}", "facts.known_voids: East is not void in hearts"),
        ("known_voids: {E: [D]}", "forgotten: [HA]", "facts.forgotten: ♥A is not in a hand hidden"),
        ("known_voids: {E: [D]}", "guidance: wbf", "facts.guidance: This should be one of"),
        ("known_voids: {E: [D]}", "cards_shown: maybe", "facts.cards_shown: This should be true or false"),
        ("format: 1", "format: 2\nnovelty: 1", "format: Format 2 is newer"),
        ("strain: NT\n", "", "strain: This field is missing"),
        ("strain: NT", "strain: NT\ncontract: 4S", "contract: .*not in the strain"),
        ("strain: NT", "strain: NT\ntricks_won: 10", "tricks_won: .*only 9"),
        ("strain: NT", "strain: NT\nstrain: S", "Line 5 .*duplicate key"),
        ("known_voids: {E: [D]}", "thought_still_out: [HA]", "facts.thought_still_out: ♥A is still in"),
        ("known_voids: {E: [D]}", "thought_master: [HA]", "facts.thought_master: ♥A is not in an opp"),
        ("known_voids: {E: [D]}", "trumps_thought_out: 0", "facts.trumps_thought_out: There are no trumps"),
        ("known_voids: {E: [D]}", "ruled_out: [likely]", "facts.ruled_out: This should be one of"),
        ("strain: NT", "strain: NT\ntoggles: [ruled_out]", "toggles: .*needs a value"),
        ("strain: NT", "strain: NT\ntoggles: [forgotten]", "toggles: .*needs a value"),
        ("  by", "\tby", "Line 9 is not valid YAML"),
        (CLEAN, "", "The file is empty"),
        (CLEAN, "just words", "This is not a case"),
        (CLEAN, "[" * 50_000, "The file is nested more than"),
        (CLEAN, "a: &a [1]\nb: [*a, *a]", "A case file may not use the YAML alias"),
        (CLEAN, "#" * (MAX_BYTES + 1), "The file is larger than"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_input_names_file_field_and_cause(tmp_path, old, new, message):
    path = tmp_path / "mine.yaml"
    path.write_text(CLEAN.replace(old, new), encoding="utf-8")
    with pytest.raises(casebook.CaseError, match=f"mine.yaml: {message}") as error:
        casebook.load(path)
    assert error.value.text("el") != error.value.text("en")


def test_a_misspelt_keyword_or_name():
    with pytest.raises(casebook.CaseError, match='Did you mean "cards_shown"'):
        casebook.load("example-50").rule(card_shown=False)
    with pytest.raises(casebook.CaseError, match='Did you mean "example-50"'):
        casebook.load("example50")


def test_a_law_is_not_a_number():
    assert loads(f"{CLEAN}expected: [{{law: 70E1}}]".encode()).expected[0].law == "70E1"


def test_a_saved_case_opens_whole():
    case = casebook.load("example-50").with_facts(line=["SQ"], forgotten=["C2"], struck_out=["HA at trick 2"])
    assert loads(dumps(case).encode()).to_fields() == case.to_fields()
