"""The player's own words: how they are read, and what is ruled on them."""

import random

import pytest
from endings import ending

from casebook import Case, CaseError, load, read_words
from casebook.cases.files import dumps, loads
from casebook.cases.words.pieces import _parser
from casebook.cases.words.tokens import _vocabulary

READINGS = {
    "“Pull your trumps, then run the diamonds.”": ["draw trumps", "cash diamonds"],
    "King, queen and jack of clubs": ["CK CQ CJ"],
    "Over to the heart ace and throw my diamond on the king": ["HA", "discard a diamond on HK"],
    "Ace of clubs, pitching a heart": ["discard a heart on CA"],
    "Cash one diamond, draw one trump": ["play a diamond", "play a spade"],
    "Before drawing trumps I ruff a club": ["ruff a club", "draw trumps"],
    "Cash the clubs after drawing trumps": ["draw trumps", "cash clubs"],
    "The jack of hearts and then the ten": ["HJ HT"],
    "Lead the club queen and let it ride": ["run CQ"],
    "I play East for the king": ["finesse the king through East"],
    "The ace of hearts and four clubs": ["winners HA", "count 4 clubs"],
    "You get two clubs and a trump": ["lose 2 clubs", "lose a spade"],
    "Your queen of hearts is good": ["lose HQ"],
    "I lose the last trick": ["lose a trick"],
    "I'll give you one": ["lose a trick"],
    "There are two trumps out": ["I know about spades"],
    "Making five if the clubs are 3-2, otherwise one off": [
        "if clubs break 3-2, making 5",
        "unless clubs break 3-2, down 1",
    ],
    "Try the hearts; if they don't split I hook the club": [
        "cash hearts",
        "unless hearts break, club finesse",
    ],
    "Ruff a heart and a club": ["ruff a heart", "ruff a club"],
    "Dummy's high apart from the heart": ["dummy is good", "lose a heart"],
    "Όλα καλά εκτός από ένα σπαθί": ["the rest are good", "lose a club"],
    "You don't get another trick": ["the rest are mine"],
    "Θα κόψω ένα καρό και θα μαζέψω τα ατού.": ["ruff a diamond", "draw trumps"],
    "«Παίρνετε μία κούπα στο τέλος»": ["lose a heart"],
    "Δύο μέσα": ["down 2"],
    "Three aces.": ["count 3 aces"],
    "Δύο άσσοι και ένας ρήγας": ["count 2 aces", "count a king"],
    "Both red aces and three spades": ["count 2 aces", "count 3 spades"],
    "Three clubs and two ruffs": ["count 3 clubs", "count 2 ruffs"],
    "One trick": ["count 1 trick"],
    "I cash my winners and crossruff": ["cash winners", "crossruff"],
    "I take my aces, then the rest on a high crossruff": ["cash aces", "crossruff high"],
    "Οι υπόλοιπες με σταυρωτά κοψίματα": ["crossruff"],
    "Οι άλλες δύο είναι δικές μου": ["count 2 tricks"],
    "Οι άλλες τρεις είναι δικές σας": ["lose 3 tricks"],
    "The other one is yours": ["lose a trick"],
    "Ruff a club, and the fifth takes care of my diamond": ["ruff a club", "discard a diamond on a club"],
    "I'll draw trumps later, ruff a club now": ["ruff a club", "draw trumps"],
    "Cash the hearts, but first ruff a club": ["ruff a club", "cash hearts"],
    "Once the trumps are drawn I run the clubs": ["draw trumps", "cash clubs"],
    "I've drawn trumps, so I run the clubs": ["trumps are drawn", "cash clubs"],
    "I ruffed a heart, and now I cash the clubs": ["cash clubs"],
    "There's a trump out": ["I know about spades"],
    "I could ruff a club, but I cash the hearts": ["cash hearts"],
    "Instead of the heart finesse I cash the clubs": ["cash clubs"],
    "I drop the queen of hearts": ["cash hearts"],
    "Pull the last two trumps": ["draw trumps"],
    "No matter who has the queen, I lose only one": ["lose a trick"],
    "A♠ K♠, ♥ Q": ["SA SK", "HQ"],
}
SPADES = {"deal": "AKQ2... JT98... 543.A.. 76.32.."}


def said(words, position, tricks=None, **fields):
    case = ending(**position).to_fields()
    return Case.from_fields(case | fields | {"claim": {"by": "S", "tricks": tricks, "words": words}})


@pytest.mark.parametrize(("words", "steps"), READINGS.items())
def test_words_are_read_and_the_reading_reads_the_same(words, steps):
    reading = read_words(words, trump="S")
    assert (reading.steps, reading.unread) == (steps, [])
    assert read_words(". ".join(steps), trump="S") == reading


@pytest.mark.parametrize(
    ("words", "steps", "unread"),
    [
        ("Draw trumps and pray", ["draw trumps"], ["pray"]),
        ("I won't draw trumps", [], ["I won't draw trumps"]),
        ("Ruff a club or a heart", [], ["Ruff a club or a heart"]),
        ("Κόβω σπαθί ή κούπα", [], ["Κόβω σπαθί ή κούπα"]),
        ("If the gods smile, I finesse the queen", [], ["If the gods smile", "I finesse the queen"]),
        ("Ruff high, if the gods smile", [], ["Ruff high", "if the gods smile"]),
        ("Take the rest", [], ["Take the rest"]),
        ("Pray, then draw trumps", [], ["Pray", "draw trumps"]),
        ("Set up the clubs, then draw trumps", ["set up clubs"], ["draw trumps"]),
        ("Cash the clubs, but not until I pray", [], ["Cash the clubs, but not until I pray"]),
        ("Ruff low, no, high. Draw trumps", [], ["Ruff low, no, high. Draw trumps"]),
        ("I could draw trumps", [], ["I could draw trumps"]),
        ("I'll draw trumps later", [], ["I'll draw trumps later"]),
        ("Trumps out", [], ["Trumps out"]),
        ("You draw trumps", [], ["You draw trumps"]),
        ("The king of hearts...", [], ["The king of hearts"]),
        ("4H", [], ["4H"]),
    ],
)
def test_what_is_not_understood_is_left_unread_and_never_guessed(words, steps, unread):
    reading = read_words(words, trump="S")
    assert (reading.steps, reading.unread) == (steps, unread)


def test_past_the_limit_the_rest_is_kept_unread():
    words = "Ruff a club. " * 1000
    reading = read_words(words, trump="S")
    assert len(reading.steps) == 153
    assert reading.unread == [words[13 * 153 :]]


def test_no_jumble_of_words_gives_a_traceback():
    rng = random.Random(1)
    phrases = [" ".join(key) for key in _vocabulary()] + [*",.;♠A2x", "SA", "620", "\0"]
    common = ["a club", "the ace", "hearts", "two", "you", "if", "and", "trumps", "ruff", "on", "finesse"]
    for _ in range(200):
        words = " ".join(rng.choice(rng.choice([phrases, common])) for _ in range(rng.randint(1, 6)))
        case = said(words, {"deal": "AQ.2.. 76..9. 54.A.. K3..8.", "strain": rng.choice(["S", "NT"])}, 3)
        assert case.claim.words == words
        steps = read_words(words, case.strain).steps
        assert not read_words(". ".join(steps), case.strain).unread, words


def test_any_clause_of_the_grammar_may_follow_any_other():
    rng, words, rules = random.Random(2), {"CARD": ["SA"], "SCORE": ["620"], "SPLIT": ["4-1"]}, {}
    for phrase, (kind, _) in _vocabulary().items():
        words.setdefault(kind, []).append(" ".join(phrase))
    for rule in _parser().rules:
        rules.setdefault(rule.origin.name, {}).setdefault(rule.alias, []).append(rule.expansion)

    def spoken(symbol):
        if symbol not in rules:
            return rng.choice(words[symbol])
        expansion = min(rng.choices(rng.choice(list(rules[symbol].values())), k=3), key=len)
        return " ".join(spoken(each.name) for each in expansion)

    clauses = [spoken(symbol) for symbol in ["line", "tally", "concession", "condition", "things"] * 30]
    for _ in range(1000):
        text = rng.choice([", ", " and ", " then "]).join(rng.choices(clauses, k=3))
        assert not read_words(". ".join(read_words(text, "H").steps), "H").unread, text


def test_the_words_are_kept_quoted_and_flagged_where_unread():
    case = said('Cash <b>the</b> lot; "ace of hearts"', SPADES, 4)
    ruling = case.rule()
    assert loads(dumps(case).encode()).claim.words == case.claim.words
    assert ruling.summary.text().startswith("Some of the words were not understood")
    quoted = [step.reason.text() for step in ruling.steps if "“" in step.reason.text()]
    assert quoted == [f"South said: “{case.claim.words}”"]
    assert "not understood" not in case.rule(line=["HA"]).summary.text()


def test_a_count_that_needs_a_break_presumes_that_he_expected_one():
    case = said("Four spades", SPADES, 4)
    ruling = case.rule()
    (question,) = (each for each in ruling.questions if each.fact != "known_voids")
    assert (ruling.tricks, question.fact, question.otherwise) == (3, "assumed_to_break", 4)
    assert case.rule(**question.no).tricks == 4


@pytest.mark.parametrize(
    ("words", "unread"),
    [
        ("I play a king", "I play a king"),
        ("I run a jack", "I run a jack"),
        ("You get a heart and a ruff", "a ruff"),
    ],
)
def test_a_play_that_could_mean_two_things_is_left_unread(words, unread):
    assert read_words(words, "S").unread == [unread]


@pytest.mark.parametrize("words", ["I unblock the diamonds", "Ξεμπλοκάρω τα καρό"])
@pytest.mark.parametrize(
    ("deal", "is_read"),
    [("..Q432. 32..JT. 4..AK.2 765..9.", True), ("..AKQ2. 32..JT. 4..983. 765..4.", False)],
)
def test_to_unblock_is_to_cash_only_when_the_short_hand_has_winners(words, deal, is_read):
    assert said(words, {"deal": deal}, 3).as_claim().unread == (() if is_read else (words,))


def test_ranks_alone_are_of_the_one_suit_that_has_them_all():
    claim = said("Ace, king, then a heart", SPADES, 4).as_claim()
    assert (claim.unread, [repr(step.card) for step in claim.statement[:2]]) == ((), ["SA", "SK"])


def test_a_count_presumes_no_break_that_he_doubted():
    claim = said("Four spades and a heart. If spades break badly, three", SPADES, 4)
    assert [step.suit.name for step in claim.as_claim().statement] == ["H"]


@pytest.mark.parametrize(("words", "cards"), [("Two aces", ["SA", "HA"]), ("An ace", ["None"])])
def test_aces_counted_are_named_only_if_he_has_just_so_many(words, cards):
    assert [repr(step.card) for step in said(words, SPADES, 4).as_claim().statement] == cards


@pytest.mark.parametrize(
    ("first", "tricks"), [("I cash my winners and", 5), ("I cash the aces, then", 5), ("I", 4)]
)
def test_winners_cashed_before_a_crossruff_come_first(first, tricks):
    position = {"deal": ".KJ.76.2 .32.KQ.9 76.QT..A AK..A.KQ", "strain": "H"}
    assert said(f"{first} crossruff", position, 5).rule().tricks == tricks


def test_winners_cashed_before_another_play_are_left_to_the_director():
    assert said("I cash my winners, then play a spade", SPADES, 4).as_claim().unread == (
        "I cash my winners",
        "play a spade",
    )
    assert not said("I cash my winners, and give you a spade", SPADES, 3).as_claim().unread


def test_a_trick_conceded_to_a_card_already_played_presumes_that_he_feared_it():
    ruling = said("You get the ace of hearts", {"deal": "A.2.. 5..4. .K.2. 3.Q..", "leader": "N"}, 2).rule()
    assert (ruling.tricks, ruling.questions[0].fact) == (1, "thought_still_out")


@pytest.mark.parametrize(("east", "west", "tricks"), [("76..9.", "K3..8.", 3), ("K3..9.", "76..8.", 1)])
def test_a_direction_is_followed(east, west, tricks):
    assert (
        said("I finesse West for the king", {"deal": f"AQ.2.. {east} 54.A.. {west}"}, 3).rule().tricks
        == tricks
    )


@pytest.mark.parametrize(
    ("east", "west", "finesses"), [("J9.K4..", "87.65..", False), ("J98.K..", "7.654..", True)]
)
def test_a_condition_follows_the_branch_that_the_cards_select(east, west, finesses):
    case = said("If spades don't break, heart finesse", {"deal": f"A2.AQ.. {east} K3.32.. {west}"}, 4)
    assert len(case.as_claim().statement) == finesses


def test_one_who_allows_for_a_bad_break_is_not_asked_whether_he_did():
    case = load("two-chances")
    assert [question.fact for question in case.rule().questions] == []
    sure = case.rule(words="I cash the clubs, cash the spades and finesse the queen of hearts.")
    assert [question.fact for question in sure.questions] == ["assumed_to_break"]


@pytest.mark.parametrize(
    ("words", "tricks"),
    [
        ("The rest are mine", 4),
        ("You get a spade", 3),
        ("Just made", 3),
        ("One off", 2),
        ("Ten tricks", 4),
        ("430", 4),
        ("Making four", 4),
        ("Heart finesse for the rest", 4),
        ("All but one", 3),
        ("The rest, less a spade", 3),
        ("Apart from a spade, they're all mine", 3),
        ("All yours except my ace of hearts", 1),
        ("+1", 4),
        ("3NT-1", 2),
        ("3NT=", 3),
        ("Well, OK, making, with an overtrick", 4),
        ("You lead a heart, and the rest are mine", 4),
        ("We lost two tricks. The rest are mine", 4),
        ("Three to us, one to you", 3),
        ("Three spades and the heart ace", 4),
        ("Two aces and a king", 3),
    ],
)
def test_the_words_give_the_number(words, tricks):
    assert said(words, SPADES, contract="3NT", tricks_won=6).claim.tricks == tricks


@pytest.mark.parametrize(
    "words",
    [
        "Nine tricks, ten if spades break",
        "The rest are mine. One off",
        "Making four, sorry, three",
        "You concede the rest",
        "You have the jack of spades",
        "My ace of hearts is good",
        "Making two",
        "That's mine",
        "You don't get the rest",
        "You make ten tricks, I make three",
        "The rest are mine, touch wood",
    ],
)
def test_the_words_give_no_number_unless_all_are_read_and_give_one_total(words):
    with pytest.raises(CaseError, match=r"claim\.tricks"):
        said(words, SPADES, contract="3NT", tricks_won=6)


@pytest.mark.parametrize(
    ("words", "tricks", "disagree"),
    [("You get two tricks", 4, True), ("The rest are mine", 3, True), ("You get a spade", 2, False)],
)
def test_the_ruling_says_when_the_words_and_the_number_disagree(words, tricks, disagree):
    assert ("The words claim" in said(words, SPADES, tricks).rule().summary.text()) is disagree


def test_to_say_that_trumps_are_out_is_evidence_of_a_forgotten_trump_and_both_results_are_given():
    position = {"deal": "432... .6..98 AK.Q.. 98..9.", "strain": "H"}
    case = said("The trumps have all gone", position, 3)
    assert (case.rule().tricks, "70C2" in case.rule().laws) == (2, True)
    assert "if South knew of ♥6, North-South take 3" in case.rule().summary.text()
    assert "may not have known of ♥6, North-South take 2" in case.rule(words="").summary.text()
    assert "But if" not in case.rule(knew_of_trumps=True).summary.text()


@pytest.mark.parametrize(
    "words", ["I lose a heart", "I give you the ace of hearts", "You get the heart queen"]
)
def test_a_named_loser_that_is_no_loser_is_a_belief_under_law_71_too(words):
    case = said(words, {"deal": "A.2.. 5..4. .K.2. 3.Q..", "leader": "N"}, 1).with_facts(
        disputed_by="claimer"
    )
    assert (case.rule().tricks, case.rule(ruled_out=["forgotten"]).tricks) == (1, 2)


def test_a_result_needs_the_contract():
    with pytest.raises(CaseError, match=r"claim\.tricks: The words do not say how many"):
        said("One off", SPADES)
    with pytest.raises(CaseError, match=r"claim\.tricks: The words do not say how many"):
        said("The rest are mine if the queen of clubs drops", SPADES)


@pytest.mark.parametrize(
    "step",
    [
        "you play SA off",
        "κάνω παίζω ♠A",
        "as",
        "take spades from the top",
        "SA twice",
        "3S",
        "I would simply cash the long spades",
        "I cashed the spades",
    ],
)
def test_a_step_from_a_released_file_still_loads(step):
    assert ending(**SPADES, line=[step]).as_claim().statement


@pytest.mark.parametrize(
    ("position", "cards", "without", "tricks"),
    [
        pytest.param({"deal": "AQ... K3... 54... 76..."}, {"E": ["SK"]}, 1, 2, id="falls under the ace"),
        pytest.param({"deal": ".2.2. .A..3 A.K.. 2..3."}, {"E": ["HA"]}, 1, 2, id="is discarded"),
        pytest.param({"deal": ".2.2. .A..3 A.K.. 2..3."}, {"E": ["C3 minor"]}, 1, 1, id="a minor card waits"),
        pytest.param(
            {"deal": "32... 4...2 .A.A. A..3.", "leader": "W"}, {"E": ["S4"]}, 1, 2, id="a lead is forbidden"
        ),
    ],
)
def test_penalty_cards(position, cards, without, tricks):
    case = ending(**position)
    assert (case.rule().tricks <= without, case.rule(penalty_cards=cards).tricks) == (True, tricks)
    assert ("50D" in case.rule(penalty_cards=cards).laws) == (tricks != without)


@pytest.mark.parametrize(
    ("cards", "why"), [({"S": ["HA"]}, "a defender still holds"), ({"E": ["SJ minor"]}, "honour")]
)
def test_what_cannot_be_a_penalty_card_is_refused(cards, why):
    with pytest.raises(CaseError, match=why):
        ending(**SPADES, penalty_cards=cards)
