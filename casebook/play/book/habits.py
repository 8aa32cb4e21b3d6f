"""The rules that choose among cards, where the count of tricks does not."""

from operator import ge

from casebook.bridge.cards import JACK, SUITS, TEN, Card, Suit, count_above, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.duties.steps import cashing_leads, has_a_marked_tenace
from casebook.play.book.picture import Placed, View
from casebook.play.book.plans import safety_play
from casebook.play.book.rule import Effect, Example, Setting, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Verb
from casebook.play.count import Technique


def _by_suit(cards: list[Card]) -> list[list[Card]]:
    return [held for suit in SUITS if (held := sorted([c for c in cards if c.suit is suit], reverse=True))]


def _suits_to_set_up(turn: Turn) -> list[Suit]:
    """Those worth more than their top cards, given a kind break or a finesse."""
    breaks = turn.view(Breaks.EVEN).breaks
    growing = [suit for suit in SUITS if turn.ceiling(suit, breaks) > len(turn.masters(turn.ours, suit))]
    return [*growing, *(placed.card.suit for placed in turn.finesses)]


def _has_the_rest(turn: Turn) -> bool:
    """Does he think that every trick left is his?"""
    return turn.need >= turn.left and turn.makes(turn.left, turn.view(Breaks.USUAL))


@rule(
    Effect.BARS,
    "Laws 68C and 70D1; WBF Laws Committee, 1 November 2001",
    Example("AQ.2.. 76..9. 54.A.. K3..8.", line=["S4", "SQ"], tricks=3, without=2),
)
def statement(turn: Turn, cards: list[Card]) -> list[Card]:
    """He follows his statement, step by step and in its order."""
    return [card for card in cards if card in turn.stated]


@rule(
    Effect.BARS,
    "Law 70D2",
    Example(
        "6.AKQ.. AQ3.5.. J87.6.. K.432..", leader="W", trick=["SK"], by="W", claims=2, tricks=1, without=2
    ),
)
def partner_plays_low(turn: Turn, cards: list[Card]) -> list[Card]:
    """A claiming defender's partner does not overtake or ruff the claimer's winner."""
    if turn.by_claimer or not turn.partner_wins:
        return cards
    return [card for card in cards if not turn.position.beats(card, turn.position.winning[1])]


@rule(
    Effect.BARS,
    "Law 70D1; WBF Commentary, Example 51",
    Example("96..32. Q543... AKJ8... .987.9.", leader="N", known_voids={"W": ["S"]}, tricks=3, without=4),
    not_for=(Setting.CAREFUL,),
)
def no_foresight(turn: Turn, cards: list[Card]) -> list[Card]:
    """Unless he said so, he does not unblock, throw a winner to clear a suit, or run a spot card so as to
    keep the lead."""
    if (turn.by_claimer and turn.claim.says(Verb.TECHNIQUE)) or turn.are_equals(cards):
        return cards
    return turn.considered(cards, Technique.FORESIGHT if safety_play in turn.book else Technique.PLAIN)


@rule(
    Effect.NARROWS,
    "Law 70A: a bad claim carries no penalty",
    Example("K.9..AT 42...43 J5.T.6. .A4.2.K", leader="N", claims=3, tricks=3, without=2),
)
def winners_first(turn: Turn, cards: list[Card]) -> list[Card]:
    """He does not give up the lead for nothing while he has winners to cash."""
    if turn.position.trick or not turn.by_claimer:
        return cards
    idle = [card for card in cards if not turn.is_master(card) and card not in cashing_leads(turn, card.suit)]
    purposeful = [*turn.ruffable(), *_suits_to_set_up(turn)] if idle else []
    return [card for card in cards if card.suit in purposeful or card not in idle]


@rule(
    Effect.NARROWS,
    "Law 70E1",
    Example("A.43.2. 9.Q6..8 2.KJT.. ..98.76", strain="H", known_voids={"W": ["H"]}, tricks=4, without=3),
)
def keeps_a_marked_tenace(turn: Turn, cards: list[Card]) -> list[Card]:
    """He does not lead from a tenace when a show-out has marked the finesse and he can cross to take it."""
    if turn.position.trick:
        return cards
    marked = [suit for suit in SUITS if has_a_marked_tenace(turn, suit)]
    return [card for card in cards if card.suit not in marked]


@rule(
    Effect.NARROWS,
    "White Book 8.70.4(b)",
    Example("AT6..J4. 8.73..65 J.AT.6.T 7..9752.", strain="S", tricks=5, without=4),
)
def trumps_first(turn: Turn, cards: list[Card]) -> list[Card]:
    """Declarer draws the trumps that he knows of as soon as he can afford to."""
    trump = turn.position.trump
    if turn.position.trick or turn.claim.by_defender:
        return cards
    out, ours = holding(turn.against, trump), holding(turn.ours, trump)
    if out and ours and ours[0] > out[-1]:
        return [card for card in cards if card.suit is trump]
    return cards


@rule(
    Effect.NARROWS,
    "White Book 8.70.2; our reading",
    Example(
        "5.4.83. T..7.K6 .6.A6.5 7.Q3..9",
        strain="C",
        trick=["DA"],
        by="W",
        known_voids={"S": ["S"]},
        tricks=4,
        without=3,
    ),
)
def avoids_a_known_ruff(turn: Turn, cards: list[Card]) -> list[Card]:
    """He does not lead a suit that an opponent has shown out of and may ruff, if another lead is as good."""
    trump, picture = turn.position.trump, turn.picture
    if turn.position.trick or trump is None:
        return cards
    opponents = [seat for seat in picture.unseen if seat.side is not turn.claim.by.side]
    ruffers = [seat for seat in opponents if not picture.is_void(seat, trump)]
    ruffed = {suit for seat, suit in turn.node.voids if seat in ruffers and suit is not trump}
    return [card for card in cards if card.suit not in ruffed]


@rule(
    Effect.NARROWS,
    "White Book 8.70.2; our reading",
    Example("K753..T.2 T96.T.9.5 .Q42..AT4 J.K.J3.J6", strain="S", leader="N", tricks=3, without=2),
)
def keeps_trump_control(turn: Turn, cards: list[Card]) -> list[Card]:
    """With no trump to draw, he keeps his own, unless he thinks that the rest are his."""
    trump = turn.position.trump
    if turn.position.trick or turn.claim.by_defender or all(card.suit is not trump for card in cards):
        return cards
    return cards if _has_the_rest(turn) else [card for card in cards if card.suit is not trump]


@rule(
    Effect.NARROWS,
    "White Book 8.70.2 and 8.70.6; our reading",
    Example("7..A.A95 52.6.5.6 .QJT7..8 8.3.4.J3", strain="S", claims=3, tricks=3, without=2),
)
def work_first(turn: Turn, cards: list[Card]) -> list[Card]:
    """With a trick to lose, declarer sets up his tricks before he cashes his stoppers. One who claims every
    trick, or thinks that the rest are his, may cash them in any order."""
    if turn.position.trick or turn.claim.by_defender:
        return cards
    claims_every_trick = turn.player.aim == turn.claim.position.tricks_left and turn.need == turn.left
    if claims_every_trick or _has_the_rest(turn):
        return cards
    suits = _suits_to_set_up(turn)
    return [card for card in cards if card.suit in suits]


@rule(
    Effect.NARROWS,
    "Our reading: to hop between suits is more than careless",
    Example(".K.543. A7...87 .A.2.AQ .98.9.4", strain="S", forgotten=["S7"], tricks=2, without=1),
)
def one_suit_at_a_time(turn: Turn, cards: list[Card]) -> list[Card]:
    """He goes on cashing the suit that he has started, but not trumps once he thinks them drawn."""
    suit = turn.progress.running
    if suit is None or turn.position.trick:
        return cards
    if suit is turn.position.trump and not holding(turn.against, suit):
        return cards
    leads = cashing_leads(turn, suit)
    return [card for card in cards if card in leads]


@rule(
    Effect.NARROWS,
    "Law 70D1",
    Example(
        "KQJ6... A3.8..2 7.A.A.A 52.3.7.",
        leader="N",
        trick=["SK"],
        claims=3,
        line=["winners HA CA"],
        tricks=3,
        without=1,
    ),
)
def keeps_what_he_named(turn: Turn, cards: list[Card]) -> list[Card]:
    """He does not discard a card that he has spoken of, and ruffs high if he said so."""
    statement, trump = turn.claim.statement, turn.position.trump
    if not statement or not turn.by_claimer or not turn.is_void:
        return cards
    if {step.high for step in statement if step.suit is None} - {None} == {True}:
        cards = [card for card in cards if card not in holding(frozenset(cards), trump)[1:]]
    named = _spoken_of(turn)
    return [card for card in cards if card not in named] or cards


def _spoken_of(turn: Turn) -> set[Card | None]:
    """The cards that he counted, and those of the steps still to come."""
    statement = turn.claim.statement
    later = [step for step in statement if step.verb is Verb.WINNERS]
    later += [step for step in statement[turn.progress.step :] if step.verb is not Verb.LOSE]
    named = {step.card for step in later}
    for step in later:
        held = holding(turn.hand, step.suit)
        # To speak of a finesse is to speak of the tenace, and not of the spot cards with it.
        named.update(held[:2] if step.verb is Verb.FINESSE else held)
    return named


@rule(
    Effect.NARROWS,
    "Law 70D2; White Book 8.70.2; our reading",
    Example("2.T4.. .7.J.J .3.32. T.8..Q", leader="E", by="E", tricks=3, without=1),
)
def hopes_for_partner(turn: Turn, cards: list[Card]) -> list[Card]:
    """A defender makes no play that another outdoes whichever top card partner holds. But the claimer's
    partner is not credited with finding the right lead in that way."""
    on_lead = not turn.position.trick
    if not turn.claim.by_defender or (on_lead and not turn.by_claimer) or turn.are_equals(cards):
        return cards
    views = _with_partners_tops(turn)
    worth = {card: [turn.count(view, [card]) for view in views] for card in turn.claim.in_order(cards)}
    return [
        card
        for card in cards
        if (on_lead and turn.is_master(card))
        or not any(other != worth[card] and all(map(ge, other, worth[card])) for other in worth.values())
    ]


def _with_partners_tops(turn: Turn) -> list[View]:
    """Partner has the best unseen card of each suit in turn, and then of them all."""
    partner, pool = turn.position.turn.partner, turn.picture.pool
    tops = [Placed(held[0], partner) for suit in turn.claim.suits if (held := holding(pool, suit))]
    return [*(View(Breaks.ANY, (top,)) for top in tops), View(Breaks.ANY, tuple(tops))]


@rule(
    Effect.NARROWS,
    "Law 70E2; White Book 8.70.5 and 8.70.6",
    Example("42.2.. J.87.. AK5... .T9.9.", strain="S", forgotten=["SJ"], tricks=3, without=2),
)
def from_the_top(turn: Turn, cards: list[Card]) -> list[Card]:
    """He cashes a suit from the top, or leads low towards its high cards. The suits come in any order."""
    if turn.position.trick:
        return cards
    leads = []
    for held in _by_suit(cards):
        higher = [card > held[0] for card in holding(turn.opposite, held[0].suit)]
        leads.append(held[-1] if any(higher) and (all(higher) or not turn.is_master(held[0])) else held[0])
        # Where a bad break may matter, either hand's top card can come first.
        tops = turn.masters(turn.ours, held[0].suit)
        if turn.masters(turn.opposite, held[0].suit) and len(tops) < len(holding(turn.against, held[0].suit)):
            leads += [card for card in held[-1:] if card not in leads and not turn.is_master(card)]
    return leads


@rule(
    Effect.NARROWS,
    "ACBL Laws Commission guidelines, 2019, as reported",
    Example(
        ".432.. T...AK 7..AK. .765..", strain="S", forgotten=["ST"], guidance="acbl", tricks=2, without=0
    ),
    only_for=(Setting.ACBL,),
)
def no_spare_trump(turn: Turn, cards: list[Card]) -> list[Card]:
    """He does not lead a trump when he thinks that none is out."""
    trump = turn.position.trump
    if turn.position.trick or holding(turn.against, trump):
        return cards
    return [card for card in cards if card.suit is not trump]


@rule(
    Effect.NARROWS,
    "White Book 8.70.8; our reading",
    Example(
        "..KQ87. 86...AK 942..6. K..2.J5",
        strain="S",
        leader="W",
        claims=2,
        line=["cash spades"],
        forgotten=["S8"],
        tricks=2,
        without=1,
    ),
)
def wins_cheaply(turn: Turn, cards: list[Card]) -> list[Card]:
    """He takes a trick when he can, with no higher card than it needs, and otherwise follows low."""
    position = turn.position
    if not position.trick or turn.is_void:
        return cards
    (seat, best), cards = position.winning, sorted(cards)
    lowest, higher = cards[:1], [card for card in cards if position.beats(card, best)]
    if len(position.trick) == 1:
        return _second_hand(turn, lowest, higher)
    if not higher or (turn.partner_wins and (best.rank >= TEN or not turn.is_master(higher[-1]))):
        return lowest
    if len(position.trick) == 2:
        return _third_hand(turn, lowest, higher)
    return lowest if seat is position.turn.partner else higher[:1]


def _second_hand(turn: Turn, lowest: list[Card], higher: list[Card]) -> list[Card]:
    winners = [card for card in higher if turn.wins(card)]
    if turn.claim.by_defender:
        return list(dict.fromkeys(lowest + winners[:1]))
    return lowest if _partner_may_win(turn) else winners[:1] or lowest


def _third_hand(turn: Turn, lowest: list[Card], higher: list[Card]) -> list[Card]:
    """He takes a marked finesse, and otherwise cashes from the top, but lets partner's honour run."""
    seat, best = turn.position.winning
    winners = [card for card in higher if turn.wins(card)]
    if marked := [card for card in winners if not turn.is_master(card)]:
        return marked[:1]
    if seat is turn.position.turn.partner:
        return lowest if best.rank >= TEN else higher[-1:]
    return higher[-1:] if winners or turn.claim.by_defender else higher[:1]


@rule(
    Effect.NARROWS,
    "ACBL Laws Commission guidelines, 2019, as reported",
    Example(".32.. 7...3 92... .54..", strain="S", leader="N", forgotten=["S7"], tricks=2, without=1),
)
def ruffs_low(turn: Turn, cards: list[Card]) -> list[Card]:
    """He ruffs a trick that partner will not win, as low as he can, and does not ruff his own side's
    winner."""
    position = turn.position
    if not turn.is_void:
        return cards
    trumps = sorted(card for card in cards if card.suit is position.trump)
    ruffs = [] if turn.partner_wins else [c for c in trumps if position.beats(c, position.winning[1])]
    if ruffs and not _partner_may_win(turn):
        return ruffs[:1]
    discards = [card for card in cards if card not in trumps]
    if discards and not turn.claim.by_defender:
        return discards
    return ruffs[:1] + discards or trumps[:1]


def _partner_may_win(turn: Turn) -> bool:
    position, claim = turn.position, turn.claim
    (seat, best), led = position.winning, position.trick[0].suit
    if not claim.by_defender:
        return len(position.trick) == 1 and any(card > best for card in turn.masters(turn.opposite, led))
    to_come = holding(position.hands[claim.dummy], led) if position.turn.after() is claim.dummy else []
    to_beat = max([best, *to_come]) if best.suit is led else best
    if len(position.trick) == 1:
        may_hold = not turn.picture.is_void(position.turn.partner, led)
        return may_hold and any(card > to_beat for card in holding(turn.picture.pool, led))
    return not turn.by_claimer and seat is position.turn.partner and to_beat == best and best.rank >= JACK


@rule(
    Effect.NARROWS,
    "White Book 8.70.6",
    Example(".AJ.AK. 87..98. AK.3.4. .Q8.76.", thought_good=["HJ"], tricks=3, without=2),
)
def losers_first(turn: Turn, cards: list[Card]) -> list[Card]:
    """He throws an idle card before a guard or a card that would fall under partner's winner, and those
    before a winner. With a trick to lose, he throws the small card of a long suit before a top card.
    Otherwise he may throw any winner, but not a top card so as to rely on a lower one opposite."""
    if not turn.is_void:
        return cards
    ruffs = [card for card in cards if card.suit is turn.position.trump]
    worth = {held[-1]: _worth(turn, held[-1]) for held in _by_suit(cards) if held[-1] not in ruffs}
    least = min(worth.values(), default=0)
    return ruffs + [card for card in worth if worth[card] == least and (least < _LONG_CARD or not ruffs)]


def _loses_the_trick(turn: Turn) -> bool:
    """If he discards on it."""
    position = turn.position
    if position.winning[0].side is position.turn.side:
        return False
    return len(position.trick) > 1 or not _partner_may_win(turn)


_IDLE, _GUARD, _LONG_CARD, _WINNER, _TOP = range(5)


def _worth(turn: Turn, card: Card) -> int:
    held, out = holding(turn.hand, card.suit), holding(turn.against, card.suit)
    longest = max(most[card.suit] for most in turn.picture.most)
    runs = bool(turn.opposite) and len(turn.masters(turn.ours, card.suit)) >= longest
    if runs or turn.is_master(card):
        covering = [other for other in turn.masters(turn.opposite, card.suit) if other > card]
        if len(covering) >= len(held):
            return _GUARD
        if not turn.is_master(card) and not _has_the_rest(turn):
            return _LONG_CARD
        heads_the_suit = any(other < card for other in turn.masters(turn.opposite, card.suit)[:1])
        return _TOP if heads_the_suit and (out or not _loses_the_trick(turn)) else _WINNER
    return _GUARD if len(held) > 1 and count_above(held[0], out) == len(held) - 1 else _IDLE


@rule(
    Effect.NARROWS,
    "WBF Laws Committee, 30 October 2001; WBF Commentary, Example 50; White Book 8.70.6",
    Example(
        "KQJ6... A3.8..2 7.A.A.A 52.3.7.",
        leader="N",
        trick=["SK"],
        claims=3,
        known_voids={"W": ["C"]},
        tricks=2,
        without=1,
    ),
)
def keeps_what_will_be_led(turn: Turn, cards: list[Card]) -> list[Card]:
    """When he must throw a winner on an opponent's trick, he keeps the one in a suit that this opponent is
    known to hold. He throws first one that nobody can lead to him, then one in a suit that this opponent has
    shown out of, and then, unless he has overlooked a card, a second winner in a suit."""
    position = turn.position
    if not turn.is_void or not _loses_the_trick(turn):
        return cards
    discards = [card for card in cards if card.suit is not position.trump]
    if not discards or any(_worth(turn, card) < _LONG_CARD for card in discards):
        return cards
    chance = {card: _chance_of_a_lead(turn, card) for card in discards}
    return [card for card in cards if card not in chance or chance[card] == min(chance.values())]


_NEVER, _NOT_BY_HIM, _SPARE, _PERHAPS, _SURELY = range(5)


def _chance_of_a_lead(turn: Turn, card: Card) -> int:
    """Of the card's suit, by the opponent who is winning the trick. A spare winner waits for no lead."""
    winner, best = turn.position.winning
    if not holding(turn.against, card.suit):
        return _NEVER
    has_won = len(turn.position.trick) == 3 or turn.is_master(best)
    if has_won and (winner, card.suit) in turn.node.voids:
        return _NOT_BY_HIM
    if len(turn.masters(turn.hand, card.suit)) > 1 and not turn.picture.overlooked:
        return _SPARE
    if not has_won:
        return _PERHAPS
    if winner in turn.picture.unseen:
        holds = turn.picture.must_hold(winner, card.suit)
    else:
        holds = bool(holding(turn.position.hands[winner], card.suit))
    return _SURELY if holds else _PERHAPS
