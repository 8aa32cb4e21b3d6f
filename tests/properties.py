"""What must hold of every ruling. Each check takes a random claim, and returns False if it does not apply."""

import re

from endings import changed_round
from minimax import double_dummy, kinder_layouts, plain_minimax, some_layouts

from casebook.bridge.cards import PACK, SEATS, SUITS, TEN, holding
from casebook.bridge.notation import parse_suit
from casebook.language import LANGUAGES
from casebook.laws import guidance
from casebook.laws.director import as_he_saw_it
from casebook.play import Defence, Note, Setting, effort
from casebook.play.book.beliefs import Breaks
from casebook.play.book.game import Game
from casebook.play.book.picture import View
from casebook.play.budget import Budget
from casebook.play.count import Counter, Method, Solver, Unseen
from casebook.play.search import reference
from casebook.play.search.settle import Settlement

SHORT = 5
"""The most tricks that a search with no table can manage."""


def game_of(case, *settings, defence=Defence.BEST):
    claim = as_he_saw_it(case.as_claim(), case.facts)
    return Game(claim, guidance.standard(case.facts).given(*settings), claim.tricks, defence)


def result(case, **facts):
    ruling = case.rule(**facts)
    return ruling.proposed, ruling.laws


def fast_equals_reference(case, rng):
    """A long claim is played on by normal cards until the reference can take it, with its state of mind."""
    favoured, defence = rng.choice([(False, Defence.BEST)] * 3 + [(True, each) for each in Defence])
    game = game_of(case, *[Setting.FAVOURED] if favoured else [], defence=defence)
    if case.position.tricks_left <= SHORT:
        assert Settlement(game).settle()[:2] == (reference.result(game, game.root),) * 2, (favoured, defence)
        return True
    node, search = game.root, Settlement(game).search
    while node.position.tricks_left > SHORT - 1:
        node = game.after(node, rng.choice(game.choices(node).plays))
    tricks = reference.result(game, node)
    assert search.reaches(node, tricks), (favoured, defence)
    assert tricks == game.aim or not search.reaches(node, tricks + 1), (favoured, defence)
    return True


def the_solver_agrees_with_minimax_and_endplay(case, rng):
    """So does the count, when nothing is hidden from it."""
    position, seat, left = case.position, case.claim.by, case.position.tricks_left
    counter, best = Counter(case.strain, Budget()), double_dummy(position, seat.side)
    assert Solver(seat, counter).tricks(position) == best
    if left < SHORT:
        assert plain_minimax(position, seat.side) == best
    if left <= 8:
        nothing = Unseen(frozenset(), ((0, 0, 0, 0),) * 4, (None,) * 4)
        assert counter.sure(Method(seat), position, nothing, (), range(left + 1), 0).tricks == best
    return True


def sure_tricks_are_there_on_every_layout(case, rng):
    case = case.model_copy(update={"facts": type(case.facts)(known_voids=case.facts.known_voids)})
    game = game_of(case)
    turn = game.turn_of_claimer(game.root._replace(beliefs=game.claim.beliefs))
    sure = turn.count(View(Breaks.ANY))
    for position in some_layouts(case.position, turn.picture.unseen, game.claim.voids, rng):
        assert double_dummy(position, case.claim.by.side) >= sure, position
    return True


def names_of_suits_and_seats_do_not_matter(case, rng):
    assert result(changed_round(case, rng.randrange(4), rng.sample(SUITS, 4))) == result(case)
    return True


def names_do_not_matter_to_a_proposal(case, rng):
    renamed = changed_round(case, rng.randrange(4), rng.sample(SUITS, 4))
    with effort(rng.choice([0.0005, 0.003])):
        one, other = case.rule(), renamed.rule()
    assert (one.proposed, one.bounds, one.laws) == (other.proposed, other.bounds, other.laws)
    return not one.settled


def a_true_show_out_never_lowers(case, rng):
    known, claim = case.facts.known_voids, case.as_claim()
    voids = [
        (seat, suit)
        for seat in SEATS
        for suit in SUITS
        if seat is not claim.dummy and not holding(case.deal[seat], suit) and suit not in known.get(seat, ())
    ]
    if not voids or case.position.tricks_left == 13:
        return False
    seat, suit = rng.choice(voids)
    more = {each.name: [s.name for s in suits] for each, suits in known.items()}
    more[seat.name] = [*more.get(seat.name, ()), suit.name]
    before, after = case.rule(), case.rule(known_voids=more)
    assert after.proposed >= before.proposed or not before.settled, (seat, suit)
    return True


def a_line_that_cannot_fail_never_lowers(case, rng):
    """He states the first card of a sure line, or draws trumps that are already drawn."""
    silent = case.with_facts(line=[])
    game = game_of(silent)
    turn, lines = game.turn_of_claimer(game.root), []
    if case.position.turn in turn.player.own and turn.picture.holds(View(Breaks.ANY)):
        normal = [choice.card for choice in game.choices(game.root).plays]
        lines += [[str(card)] for card in turn.making(normal, turn.need, View(Breaks.ANY))]
    if case.strain is not None and not holding(turn.against | game.claim.opposing_cards, case.strain):
        lines.append(["draw trumps"])
    if not lines:
        return False
    line = rng.choice(lines)
    assert silent.rule(line=line).proposed >= silent.rule().proposed, line
    return True


def no_result_is_above_the_solver_on_its_line(case, rng):
    with effort(rng.choice([1, 0.003])):
        ruling = case.rule()
    position, side, won = case.position, case.claim.by.side, 0
    assert ruling.line
    for play in ruling.line:
        assert ruling.proposed <= won + double_dummy(position, side), play
        position = position.play(play.card)
        if not position.trick and position.leader.side is side:
            won += 1
    assert min(won, case.claim.tricks) == ruling.proposed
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
    for play in rng.sample(plays, min(2, len(plays))):
        assert case.rule(struck_out=[play]).proposed >= ruling.proposed, play
    return bool(plays)


def allowing_never_raises(case, rng):
    ruling = case.rule()
    plays = [f"{rng.choice(play.refused)} at trick {play.trick}" for play in ruling.line if play.refused]
    for play in rng.sample(plays, min(2, len(plays))):
        assert case.rule(allowed=[play]).proposed <= ruling.proposed, play
    return bool(plays)


def claiming_fewer_never_costs(case, rng):
    fewer = case.claim.tricks - 1
    modest = case.model_copy(update={"claim": case.claim.model_copy(update={"tricks": fewer})})
    assert modest.rule().proposed >= min(fewer, case.rule().proposed)
    return fewer > 0


def the_line_is_legal_and_its_reasons_true(case, rng):
    facts = rng.choice(
        [{}, {}, {"round_ended": True, "cards_shown": rng.random() < 0.5}, {"disputed_by": "claimer"}]
    )
    ruling, claim = case.rule(**facts), case.as_claim()
    position, won, solver = case.position, 0, Solver(claim.by, Counter(case.strain, Budget()))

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
        assert won == ruling.proposed or won > ruling.proposed == whole, facts
    messages = [
        ruling.summary,
        ruling.announcement,
        *(step.reason for step in ruling.steps),
        *ruling.questions,
    ]
    assert all(message.text(lang) for message in messages for lang in LANGUAGES)
    assert ruling.line or facts
    return bool(ruling.line)


def the_point_names_cards_where_they_are(case, rng):
    ruling = case.rule(**rng.choice([{}, {}, {"round_ended": True}, {"disputed_by": "claimer"}]))
    text, holders = ruling.point.text(), {c.worded(): seat for seat in SEATS for c in case.deal[seat]}
    for name, card in re.findall(r"(North|East|South|West)(?:'s| still has the| has the) ([♠♥♦♣]\w+)", text):
        assert holders[card].name == name[0], text
    for card in ruling.point.cards:
        assert card.worded() in holders and all(
            card.worded() in ruling.point.text(lang) for lang in LANGUAGES
        ), text
    for name, long, short in re.findall(r"The remaining (\w)\w+ break (\d)–(\d)", text):
        lengths = [len(holding(case.deal[case.claim.by.after(n)], parse_suit(name))) for n in (1, 3)]
        assert sorted(lengths) == [int(short), int(long)], text
    return True


def without_a_trump(position, cards):
    """Each of those trumps gives way to the lowest card of a side suit that nobody holds, or to partner's."""
    gone = PACK.difference(*position.hands, position.trick)
    for trump in [card for card in cards if card.suit is position.trump and card not in position.trick]:
        partners = position.hands[position.holder(trump).partner]
        for other in (c for suit in SUITS for each in (gone, partners) for c in holding(each, suit)[-1:]):
            swapped = {trump: other, other: trump}
            hands = tuple(frozenset(swapped.get(card, card) for card in hand) for hand in position.hands)
            yield position._replace(hands=hands)


def the_change_that_the_point_names_gains_a_trick(case, rng):
    """Where the fault is in the play, the change is to let his side see every card."""
    ruling, side = case.rule(), case.claim.by.side
    kind, best = ruling.point.kind, double_dummy(case.position, side)
    assert (kind == "sound") is (ruling.proposed == case.claim.tricks)
    if kind == "count":
        is_a_mistake = re.search("too many|did not allow for", ruling.point.text())
        assert best < case.claim.tricks or is_a_mistake, ruling.point.text()
    elif kind == "trump" and re.search("runs out|has no|can lead|for, and ruffs", ruling.point.text()):
        layouts = without_a_trump(case.position, ruling.point.cards)
        assert best > ruling.proposed or any(double_dummy(each, side) > best for each in layouts)
    elif kind == "trump":
        aware = {
            "forgotten": [c for c in case.facts.forgotten if c.suit is not case.strain],
            "trumps_thought_out": None,
        }
        knowing = case.with_facts(knew_of_trumps=True, **aware)
        assert (
            max(knowing.rule(line=line).proposed for line in (case.claim.line, [], ["draw trumps"]))
            > ruling.proposed
        )
    elif kind in ("order", "discard", "technique", "partner"):
        assert best > ruling.proposed, ruling.point.text()
    elif kind != "sound" and best == ruling.proposed:
        others = kinder_layouts(case.position, case.claim.by, ruling.point.cards)
        assert any(double_dummy(position, side) > best for position in others), ruling.point.text()
    return kind != "sound"


PROPERTIES = (
    fast_equals_reference,
    names_of_suits_and_seats_do_not_matter,
    names_do_not_matter_to_a_proposal,
    the_solver_agrees_with_minimax_and_endplay,
    sure_tricks_are_there_on_every_layout,
    a_true_show_out_never_lowers,
    a_line_that_cannot_fail_never_lowers,
    no_result_is_above_the_solver_on_its_line,
    idle_spots_do_not_matter,
    striking_out_never_lowers,
    allowing_never_raises,
    claiming_fewer_never_costs,
    the_line_is_legal_and_its_reasons_true,
    the_point_names_cards_where_they_are,
    the_change_that_the_point_names_gains_a_trick,
)
