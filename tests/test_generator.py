"""Generated questions."""

import re
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest
from endings import ending

import casebook
from casebook.bridge.cards import SUITS, Card, Seat, Suit, holding
from casebook.bridge.notation import parse_deal
from casebook.cases.case import Case
from casebook.course import generator
from casebook.course.generator import (
    THEMES,
    bidding,
    clear_cut,
    deal,
    endings,
    question,
    revokes,
    seed_for,
    sense,
    speech,
    stories,
    themes,
    variant,
    variants,
)
from casebook.course.generator.fairness import might_be_forgotten
from casebook.course.generator.layout import NoRoomError, double_dummy
from casebook.course.sitting import Sitting
from casebook.language import Message
from casebook.laws.guidance import CLASSES, GUIDANCE


@cache
def easy(theme):
    return deal(theme, 0, "easy")


def claim(deal, strain, leader, tricks, **facts):
    fields = {"format": 1, "deal": deal, "strain": strain, "declarer": "S", "leader": leader}
    facts["ruled_out"] = ["known_voids", "assumed_to_break"]
    return Case.from_fields({**fields, "claim": {"by": "S", "tricks": tricks}, "facts": facts})


@pytest.mark.parametrize("theme", THEMES)
def test_a_question_arises_in_play_and_has_one_answer(theme):
    case, start, cards = easy(theme)
    assert (start.tricks_left, start.leader) == (13, case.declarer.after())
    assert start.replay(cards) == case.position
    ruling = case.rule()
    assert (ruling.settled, ruling.borderline, ruling.questions) == (True, None, ())
    guidance = [case.facts.guidance] if "guidance is in force" in case.story["en"] else GUIDANCE
    classes = ["club"] if "club players" in case.story["en"] else CLASSES
    others = {case.rule(guidance=g, player_class=c).tricks for g, c in product(guidance, classes)}
    assert others == {ruling.tricks}


@pytest.mark.parametrize("theme", THEMES)
def test_the_story_quotes_the_words_and_names_what_was_forgotten(theme):
    case = easy(theme)[0]
    for lang in ("en", "el"):
        assert all(words[lang] in case.story[lang] for words in case.translations)
        assert all(card.worded() in case.story[lang] for card in case.facts.forgotten)
    assert bool(case.translations) is bool(case.words)
    assert not re.search(r"(^|\.»? )[α-ω]", case.story["el"])


def test_the_questions_vary():
    cases = [easy(theme)[0] for theme in THEMES]
    assert len({case.claim.by for case in cases}) == 4
    assert all(case.contract.level < 7 for case in cases)
    assert len({case.strain for case in cases}) >= 4
    assert {bool(case.words) for case in cases} == {True, False}
    assert {case.rule().tricks == case.claim.tricks for case in cases} == {True, False}


def test_the_released_themes_stay():
    assert {"forgotten_trump", "finesse", "discard", "defender", "withdrawal", "concession"} < set(THEMES)


def test_a_seed_gives_one_question():
    assert question("concession", 0, "easy").to_fields() == easy("concession")[0].to_fields()
    assert question("concession", 1, "easy").deal != easy("concession")[0].deal
    seed = seed_for("concession", "easy", Random(0))
    assert question("concession", seed).deal == question("concession", seed, "easy").deal


def test_difficulty_sets_the_length_and_guidance_is_told():
    assert easy("poll")[0].position.tricks_left <= 4
    assert easy("early")[0].position.tricks_left >= 7
    case = question("poll", 0, "hard", "acbl")
    assert case.position.tricks_left >= 6
    assert case.facts.guidance == "acbl"
    assert all("ACBL" in story for story in case.story.values())


@pytest.mark.parametrize("asked", [("squeeze", 0), ("poll", 0, "cruel"), ("poll", 0, "easy", "mars")])
def test_an_unknown_choice_is_refused(asked):
    with pytest.raises(KeyError):
        question(*asked)


def test_a_statement_is_read_alike_in_both_languages():
    king = Card(Suit.D, 13)
    said = [[Message(f"said.{key}")] for key in ("hand_good", "dummy_good", "draw", "crossruff")]
    said += [*speech.REST, speech.finessing(king), speech.conceding(king), speech.number(2, 4)]
    for suit in SUITS:
        said += [speech.cashing(suit), speech.if_it_breaks(suit), speech.counting({suit: 3})]
        said += [speech.conceding(speech.some(1, suit))]
    for statement in said:
        words = speech.in_each_language(statement)
        english, greek = (casebook.read_words(words[lang], trump="S") for lang in ("en", "el"))
        assert english.steps, words
        assert (english.steps, list(english.unread)) == (greek.steps, list(greek.unread)), words
        assert not english.unread


def test_a_variant_keeps_the_cards_and_changes_the_answer():
    pairs = [(case, variant(case)) for case in (easy(theme)[0] for theme in THEMES)]
    pairs = [(case, other) for case, other in pairs if other]
    assert len(pairs) >= len(THEMES) / 2
    for case, other in pairs:
        assert other.position == case.position
        before, after = case.rule(), other.rule()
        assert (before.tricks, before.transferred) != (after.tricks, after.transferred)


@pytest.mark.parametrize(
    ("case", "fair"),
    [
        (casebook.load("example-51"), False),
        # He knew of the trump, or he did not: the story must say.
        (claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3), False),
        (claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3, knew_of_trumps=True), True),
        # Under the EBU's guidance alone he might lead a low trump.
        (claim("N:.432.. 6.87.. 754... .T9.9.", "S", "S", 3, forgotten=["S6"]), False),
        (claim("N:.432.. 6.87.. 754... .T9.9.", "S", "S", 3, forgotten=["S6"], guidance="ebu"), True),
        # A beginner might block the diamonds, which only the EBU forgives after an opponent's revoke.
        (
            claim(
                "N:..A2.2 ..98.A ..KQ3. ..654.",
                "NT",
                "S",
                3,
                revoke_by="E",
                offenders_played_to_next_trick=True,
            ),
            False,
        ),
        # Whether he would likely have run into the ruff is a matter of opinion.
        (claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3, forgotten=["S7"], round_ended=True), False),
    ],
)
def test_only_a_question_with_one_answer_is_fair(case, fair):
    assert clear_cut(case, case.rule()) is fair


def test_a_claim_that_fails_if_the_known_trump_is_drawn_first_is_not_asked():
    case = claim("N:J..AKQJ.64 .K.7.AKJT9 AQ.7.5432. 8.Q.T986.Q", "S", "S", 7, knew_of_trumps=True)
    case = case.with_facts(words="The rest are mine.")
    assert case.rule().tricks == 7
    assert not clear_cut(case, case.rule())


def test_a_guess_that_would_cost_more_as_an_oversight_needs_a_finding():
    case = ending("A..AJ. 9..87. K..42. .A.Q9.")
    assert [str(card) for card in might_be_forgotten(case)] == ["DQ"]
    assert might_be_forgotten(ending("..AJ3. 9..87. ..KT2. ..Q54.")) == []


def test_a_revoke_needs_enough_cards_of_its_suit_gone():
    case = claim("N:..8765.AQT .KJT9.J9.3 K2.42.AK.9 .AQ8.Q.J62", "S", "S", 7, revoke_by="S")
    assert revokes.possible(case)
    assert not revokes.possible(case.with_facts(revoke_trick_won_by="offender"))
    assert revokes.possible(easy("revoke")[0])


def test_dummy_does_not_prompt_a_line_that_was_stated():
    case = claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3, forgotten=["S7"], partner_suggested_line=True)
    changed, told = next(each for each in variants.changes(case, Random(0)) if each[0].words)
    assert not changed.facts.partner_suggested_line
    assert told.text().endswith("dummy suggests no line.")


def test_a_prepared_question_is_the_same_and_needs_no_dealing(monkeypatch):
    prepared = Sitting("prepared")
    prepared.prepare("concession")
    with monkeypatch.context() as patch:
        patch.delattr(generator, "question")
        ready = prepared.next("concession")
    assert ready.name == Sitting("prepared").next("concession").name
    assert ready.case.position.tricks_left <= 5


def drafts(kind, sound):
    found = []
    for seed in range(60):
        with suppress(NoRoomError):
            found.append(kind(Random(seed), 4 + seed % 2, sound))
    assert found
    return found


@pytest.mark.parametrize("seed", range(6))
def test_in_the_printed_play_nobody_ducks_or_gives_up_a_trick_for_nothing(seed):
    case = generator.with_a_finding(("forgotten_trump", "finesse", "discard")[seed % 3], seed, "medium")
    hands = case.history.deal
    for trick in case.history.tricks:
        cards, lead = dict(sense.plays(trick)), trick.cards[0]
        won = cards[trick.winner]
        for n, (seat, card) in enumerate(cards.items()):
            higher = [each for each in holding(hands[seat], lead.suit) if each.rank > won.rank]
            if seat.side is not trick.winner.side and won.suit is card.suit:
                assert len(higher) <= (1 if n < list(cards).index(trick.winner) else 0)
        if lead.suit is case.strain:
            assert any(
                card.suit is lead.suit for seat, card in cards.items() if seat.side is not case.declarer.side
            )
        top, *rest = holding(hands[trick.leader], lead.suit)
        if trick.leader.side is not case.declarer.side and rest and rest[0].rank + 1 == top.rank >= 11:
            assert lead == top
        hands = [hand.difference(trick.cards) for hand in hands]
        if trick.leader.side is case.declarer.side is not trick.winner.side:
            best = holding(frozenset().union(*hands), lead.suit)[0]
            assert best in hands[trick.leader] | hands[trick.leader.partner]
    assert all(card.rank <= 11 for card in case.facts.forgotten)


@pytest.mark.parametrize(
    ("hands", "trump"),
    [
        # West would overcall.
        ("N:AQJ94.J3.7.AQJT4 K2.764.KQJ98.876 T86.Q2.A642.K532 753.AKT985.T53.9", Suit.S),
        # So would East, with two suits.
        ("N:A3.JT942.KQT9.T8 QJ765.87.5.AKJ42 K8.KQ3.A863.Q953 T942.A65.J742.76", Suit.H),
        # North would rebid his spades.
        ("N:AKJT.AK.J85432.6 843.T42.76.QJT97 75.98765.KQT.AK4 Q962.QJ3.A9.8532", Suit.D),
        # Two hearts would promise five.
        ("N:AQJT5.54.A32.KJ7 K3.AKJ.7654.QT82 42.9873.KQJ.A963 9876.QT62.T98.54", Suit.S),
        # They have nine hearts.
        ("N:A3.KQJ7.KQJ43.72 KQ84.83.865.JT65 62.A6542.A97.A93 JT975.T9.T2.KQ84", Suit.D),
        ("N:A3.KQJ7.KQJ43.72 KQ84.83.865.JT65 62.A6542.A97.A93 JT975.T9.T2.KQ84", None),
    ],
)
def test_no_auction_passes_an_overcall_or_misses_a_major_fit(hands, trump):
    with pytest.raises(NoRoomError):
        bidding.auction(parse_deal(hands), Seat.N, trump)


def test_opener_needs_five_for_a_major_and_responder_shows_four():
    hands = parse_deal("N:K4.AKQT.JT98.432 QJT8.543.543.AT9 A932.87.AK2.8765 765.J962.Q76.KQJ")
    assert bidding.auction(hands, Seat.N, None)[1][:5:2] == ["1D", "1S", "1NT"]


def test_what_he_believed_is_told_only_once_he_has_claimed():
    case = claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3, forgotten=["S7"])
    told = stories.no_claim(case, Random(0))
    case = case.with_facts(**told.facts)
    story = stories.story(case, told, Random(0), name_guidance=False, name_class=False)
    assert "story.forgotten" not in [each.key for each in story]
    _, change = next(variants.changes(case, Random(0)))
    assert all("♠7" in change.text(lang) for lang in ("en", "el"))


@pytest.mark.parametrize("kind", [endings.conceded_finesse, endings.conceded_long_card])
def test_a_trick_to_be_asked_back_was_conceded_in_words(kind):
    assert all(draft.must_speak for draft in drafts(kind, True))


def test_a_claim_that_fails_on_a_discard_has_no_spare_winner_to_throw():
    for draft in drafts(endings.discard, False):
        hands, leader = draft.position.hands, draft.position.leader
        long = [suit for suit in SUITS if len(holding(hands[Seat.S], suit)) > 1]
        assert all(holding(hands[leader], suit)[0] > holding(hands[Seat.S], suit)[0] for suit in long)


def test_a_minor_is_not_raised_on_three_cards():
    hands = parse_deal("N:6.A6.KQJ3.KQJT72 JT875.T987.975.4 A43.K32.A842.985 KQ92.QJ54.T6.A63")
    assert bidding.auction(hands, Seat.N, Suit.C)[1][:3:2] == ["1C", "1D"]


@pytest.mark.parametrize(("leads", "sane"), [("SSHH", True), ("SHS", True), ("SHDS", False), ("HD", False)])
def test_declarer_cashes_no_side_suit_while_drawing_trumps(leads, sane):
    assert sense._draws_trumps([Suit[each] for each in leads], Suit.S) is sane


def test_nobody_prompts_or_counts_trumps_aloud_after_a_claim_is_accepted():
    case = claim("N:.432.. 7...AK 9..AK. .765..", "S", "S", 3, forgotten=["S7"], partner_suggested_line=True)
    assert not any(each.facts.agreed for n in range(5) for each, _ in variants.changes(case, Random(n)))
    assert all(endings.drawing_trumps not in scene.kinds for scene in themes.THEMES["withdrawal"].to_find)


def test_a_defenders_good_claim_survives_every_lead_by_partner():
    asked = [draft for draft in drafts(endings.defenders_winners, True) if draft.position.leader is Seat.N]
    assert asked
    for position, tricks, *_ in asked:
        assert {double_dummy(position.play(card)) for card in position.legal()} == {tricks}


@pytest.mark.parametrize("seed", range(4))
def test_a_second_poll_is_true_of_the_cards(seed):
    case = question("poll", seed, "easy")
    leads = [
        casebook.play.double_dummy(case.position.play(card), case.claim.by) for card in case.position.legal()
    ]
    assert len([tricks for tricks in leads if tricks < case.claim.tricks]) == 1


@pytest.mark.parametrize("dealer", "NESW")
def test_the_next_board_is_dealt_by_the_next_player(dealer):
    case = Case.from_fields(casebook.load("six-of-trumps").to_fields() | {"dealer": dealer})
    said = {stories.just_in_time(case, Random(seed)).after[0].text() for seed in range(8)}
    passes = {words for each in said for words in re.findall(r"(\w+) deals and passes", each)}
    assert passes == {"E": {"South"}, "W": {"North"}}.get(dealer, set())
