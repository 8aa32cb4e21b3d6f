"""What must hold of every ruling. Each check takes a random claim, and returns False if it does not apply."""

from endings import changed_round

from casebook.bridge.cards import SUITS, TEN, holding
from casebook.language import LANGUAGES
from casebook.laws import guidance
from casebook.laws.director import as_he_saw_it
from casebook.play import reference
from casebook.play.budget import Budget
from casebook.play.game import Game
from casebook.play.lines import Note
from casebook.play.opponents import Defence
from casebook.play.solver import Solver
from casebook.play.walk import Walk


def result(case, **facts):
    ruling = case.rule(**facts)
    return ruling.tricks, ruling.laws


def fast_equals_reference(case, rng):
    claim, standard = as_he_saw_it(case.as_claim(), case.facts), guidance.standard(case.facts)
    favoured, defence = rng.choice([(False, Defence.BEST)] * 3 + [(True, each) for each in Defence])
    game = Game(claim, standard, claim.tricks, favoured, defence)
    assert Walk(game).settle()[:2] == (reference.result(game),) * 2, (favoured, defence)
    return True


def names_of_suits_and_seats_do_not_matter(case, rng):
    assert result(changed_round(case, rng.randrange(4), rng.sample(SUITS, 4))) == result(case)
    return True


def idle_spots_do_not_matter(case, rng):
    """The spot cards of each suit take other ranks, in the same order."""
    if case.facts.trumps_thought_out is not None:
        return False
    cards, ranks = frozenset(case.facts.thought_still_out).union(*case.deal), {}
    for suit in SUITS:
        spots = [card for card in holding(cards, suit) if card.rank < TEN]
        ranks |= zip(spots, sorted(rng.sample(range(2, TEN), len(spots)), reverse=True), strict=True)
    assert result(changed_round(case, 0, SUITS, lambda card: ranks.get(card, card.rank))) == result(case)
    return True


def striking_out_never_lowers(case, rng):
    ruling = case.rule()
    plays = [f"{play.card} at trick {play.trick}" for play in ruling.line if play.also_normal]
    assert all(case.rule(struck_out=[play]).proposed >= ruling.proposed for play in plays)
    return bool(plays)


def allowing_never_raises(case, rng):
    ruling = case.rule()
    plays = [f"{rng.choice(play.refused)} at trick {play.trick}" for play in ruling.line if play.refused]
    assert all(case.rule(allowed=[play]).proposed <= ruling.proposed for play in plays)
    return bool(plays)


def claiming_fewer_never_costs(case, rng):
    fewer = case.claim.tricks - 1
    modest = case.model_copy(update={"claim": case.claim.model_copy(update={"tricks": fewer})})
    assert modest.rule().tricks >= min(fewer, case.rule().tricks)
    return fewer > 0


def the_line_is_legal_and_its_reasons_true(case, rng):
    facts = rng.choice(
        [{}, {}, {"round_ended": True, "cards_shown": rng.random() < 0.5}, {"disputed_by": "claimer"}]
    )
    ruling, claim = case.rule(**facts), case.as_claim()
    position, won, solver = case.position, 0, Solver(case.strain, claim.by.side, Budget())

    def worth(card):
        after = position.play(card)
        return solver.tricks(after) + (not after.trick and after.leader.side is claim.by.side)

    for play in ruling.line:
        assert play.seat is position.turn
        assert all(play.reason.text(lang) for lang in LANGUAGES if play.reason)
        assert all(worth(card) > worth(play.card) for card in play.better)
        best = position.winning[1] if position.trick else None
        if play.note in (Note.RUFFS, Note.OVERRUFFS):
            assert play.card.suit is case.strain is not position.trick[0].suit
            assert position.beats(play.card, best) and (best.suit is case.strain) == (
                play.note is Note.OVERRUFFS
            )
        elif play.note is Note.DUCKS:
            assert not position.beats(play.card, best) and position.beats(position.legal()[-1], best)
        elif play.note is Note.UNAWARE:
            assert all(position.holder(card) not in (None, claim.by, claim.dummy) for card in play.about)
        elif play.note in (Note.GUESSES, Note.GUESSES_DISCARD):
            assert set(play.better) & set(play.also_normal)
        position = position.replay([play.card])
        won += not position.trick and position.leader.side is claim.by.side
    if ruling.line:
        whole = position.tricks_left if "disputed_by" in facts else case.claim.tricks
        assert not position.tricks_left
        assert won == ruling.tricks or won > ruling.tricks == whole, facts
    messages = [
        ruling.summary,
        ruling.announcement,
        *(step.reason for step in ruling.steps),
        *ruling.questions,
    ]
    assert all(message.text(lang) for message in messages for lang in LANGUAGES)
    assert ruling.line or facts
    return bool(ruling.line)


PROPERTIES = (
    fast_equals_reference,
    names_of_suits_and_seats_do_not_matter,
    idle_spots_do_not_matter,
    striking_out_never_lowers,
    allowing_never_raises,
    claiming_fewer_never_costs,
    the_line_is_legal_and_its_reasons_true,
)
