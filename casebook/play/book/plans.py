"""The rules that pick a line of play, by counting tricks."""

from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.finesse import ways_to_finesse
from casebook.play.book.node import Plan
from casebook.play.book.picture import Placed, View
from casebook.play.book.rule import Effect, Example, Setting, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Verb
from casebook.play.count import Method, Technique

_MOST_LOSERS_FOR_SAFETY = 3


class Way(NamedTuple):
    """The cards that fit one way of playing the hand. A line that is sure of the claim needs no `plan`."""

    cards: list[Card]
    plan: Plan | None = None


def _sure(turn: Turn, cards: list[Card], breaks: Breaks, method: Method | None = None) -> list[Way]:
    best = turn.best(cards, turn.view(breaks), turn.need, method)
    if best is None:
        return []
    return [Way(best.cards if breaks is Breaks.ANY else _hoping_for_a_break(turn, best.cards))]


def _hoping_for_a_break(turn: Turn, cards: list[Card]) -> list[Card]:
    if turn.book.says(a_hope_places_no_card, turn, cards):
        return cards
    return turn.preferred(cards, turn.view(Breaks.EVEN))


@rule(
    Effect.SEES,
    "WBF Commentary, Example 50; our reading",
    Example("84.6..7 QJ.9.J. .AK.T.A 97.8..9", strain="D", forgotten=["DJ"], tricks=0, without=1),
)
def a_hope_places_no_card(turn: Turn, cards: list[Card]) -> bool:
    """When he must throw one of his winners, a hope that the suits break evenly does not tell him which."""
    return turn.is_void and all(
        card.suit is not turn.position.trump and turn.is_master(card) for card in cards
    )


def _using(turn: Turn, technique: Technique) -> Method:
    return turn.player.method._replace(technique=technique)


def unaided(turn: Turn) -> Method:
    """A count that needs nothing of partner."""
    return turn.player.method._replace(trusts_partner=False)


@rule(
    Effect.DECIDES,
    "White Book 8.70.2",
    Example(
        "AK.A..A 43..9.9 .2.AK.2 .9876..", strain="S", known_voids={"W": ["S", "C"]}, tricks=4, without=3
    ),
)
def safe_line(turn: Turn, cards: list[Card]) -> list[Way]:
    """If his count makes the claim however the cards lie, he keeps to it. A defender first looks for a line
    that needs nothing of partner."""
    alone = _sure(turn, cards, Breaks.ANY, unaided(turn)) if turn.claim.by_defender else []
    return alone or _sure(turn, cards, Breaks.ANY)


@rule(
    Effect.DECIDES,
    "The footnote to Laws 70 and 71; our reading",
    Example("..Q932.3 .T987..9 ..AKT54. ..J876.8", player_class="expert", tricks=5, without=3),
    only_for=(Setting.EXPERT, Setting.CAREFUL),
)
def safety_play(turn: Turn, cards: list[Card]) -> list[Way]:
    """An expert unblocks his spot cards, and finds a safety play that only a freak break can beat."""
    if turn.claim.by_defender:
        return []
    method = _using(turn, Technique.FORESIGHT)
    if ways := _sure(turn, cards, Breaks.ANY, method):
        return ways
    return [] if _sure(turn, cards, Breaks.USUAL) else _sure(turn, cards, Breaks.USUAL, method)


@rule(
    Effect.DECIDES,
    "Law 70D1",
    Example(
        "...432 ...987 AQ.2.. K3.A..",
        claims=2,
        line=["endplay"],
        known_voids={"E": ["S", "H"]},
        tricks=2,
        without=1,
    ),
)
def stated_technique(turn: Turn, cards: list[Card]) -> list[Way]:
    """If he spoke of a squeeze or endplay, and one is certain, he plays for it."""
    if not turn.claim.says(Verb.TECHNIQUE):
        return []
    return _sure(turn, cards, Breaks.ANY, _using(turn, Technique.FULL))


def _his_winners(turn: Turn) -> list[Card]:
    """A defender's top cards, less those that he knows would be ruffed."""
    claim, hands, trump = turn.claim, turn.position.hands, turn.position.trump
    winners = []
    for suit in SUITS:
        ruffed = False
        if trump is not None and suit is not trump:
            by_dummy = holding(hands[claim.dummy], trump) and not holding(hands[claim.dummy], suit)
            shown_out = (claim.declarer, suit) in turn.node.voids
            ruffed = bool(by_dummy) or (shown_out and not turn.picture.is_void(claim.declarer, trump))
        if not ruffed:
            winners += turn.masters(turn.hand, suit)
    return winners


@rule(
    Effect.DECIDES,
    "White Book 8.70.2; our reading",
    Example(".2.A.A .9.9.3 A.3.2. .A.KQ.", strain="S", leader="W", by="W", claims=1, tricks=1, without=0),
)
def cashes_his_top_tricks(turn: Turn, cards: list[Card]) -> list[Way]:
    """A claiming defender on lead, with as many top cards as he needs, cashes them."""
    if not turn.claim.by_defender or not turn.by_claimer or turn.position.trick:
        return []
    winners = [card for card in _his_winners(turn) if card in cards]
    return [Way(turn.preferred(winners, turn.view(Breaks.ANY)))] if len(winners) >= turn.need else []


@rule(
    Effect.DECIDES,
    "White Book 8.70.2; our reading",
    Example("7.2.2. .98..3 A.3.3. .A.A.Q", strain="S", trick=["SA"], by="W", claims=2, tricks=2, without=1),
)
def keeps_his_top_tricks(turn: Turn, cards: list[Card]) -> list[Way]:
    """A claiming defender throws no top card that he needs, while he has another card to throw."""
    if not turn.claim.by_defender or not turn.by_claimer or not turn.is_void:
        return []
    trump, winners = turn.position.trump, _his_winners(turn)
    spare = [card for card in cards if card.suit is trump or card not in winners]
    if len(spare) == len(cards) or len(winners) > turn.need or all(card.suit is trump for card in spare):
        return []
    return [Way(turn.preferred(spare, turn.view(Breaks.ANY)))]


def _taking_his_tricks(turn: Turn, cards: list[Card], tricks: int) -> list[Way]:
    usual, even = turn.view(Breaks.USUAL), turn.view(Breaks.EVEN)
    best = None
    if turn.left - tricks <= _MOST_LOSERS_FOR_SAFETY:
        best = turn.best(cards, turn.view(Breaks.ANY), tricks)
    best = best or turn.best(cards, usual, tricks)
    if best is None:
        return []
    plan = None if turn.claim.by_defender else Plan(usual, even, turn.node.won + tricks, is_a_gamble=False)
    return [Way(_hoping_for_a_break(turn, turn.preferred(best.cards, usual)), plan)]


def _playing_for(turn: Turn, cards: list[Card], view: View, fallback: View, floor: int) -> list[Way]:
    """A gamble on the cards lying so, if that gives as many tricks as `floor`."""
    if view.placed:
        cards = [card for card in cards if not turn.book.says(tops_before_a_finesse, turn, card)]
    best = turn.best(cards, view, floor) if cards else None
    if best is None:
        return []
    plan = Plan(view, fallback, min(turn.player.aim, turn.node.won + best.tricks), is_a_gamble=True)
    return [Way(turn.preferred(best.cards, fallback), plan)]


@rule(
    Effect.DECIDES,
    "White Book 8.70.9; our reading",
    Example(".AQJ4..8 2.5.3.53 9.K.A.Q4 7.3.7.K6", strain="S", leader="W", claims=4, tricks=4, without=3),
)
def keeps_to_his_plan(turn: Turn, cards: list[Card]) -> list[Way]:
    """Having chosen one of the lines below, he keeps to it until it has won its trick or is seen to fail."""
    plan = turn.progress.plan
    if plan is None:
        return []
    tricks = plan.tricks - turn.node.won
    if not plan.is_a_gamble:
        return _taking_his_tricks(turn, cards, tricks)
    if turn.makes(max(0, tricks), plan.fallback):
        return []
    return [Way(way.cards, plan) for way in _playing_for(turn, cards, plan.view, plan.fallback, tricks)]


@rule(
    Effect.DECIDES,
    "White Book 8.70.1 and 8.70.4(b)",
    Example("A432... J87.A.. KQ5.2.. 6.KQJ..", tricks=4, without=3),
)
def usual_line(turn: Turn, cards: list[Card]) -> list[Way]:
    """If only a freak break can beat plain play, he keeps to plain play."""
    return _sure(turn, cards, Breaks.USUAL)


@rule(
    Effect.DECIDES,
    "Laws 68C and 70E1",
    Example(
        "AQ.2.. 76..9. 54.A.. K3..8.",
        words="I have the rest if the spade finesse works.",
        tricks=3,
        without=2,
    ),
)
def named_finesse(turn: Turn, cards: list[Card]) -> list[Way]:
    """A finesse that he made the condition of his claim is stated, and he takes it in his own time."""
    usual, ways = turn.view(Breaks.USUAL), []
    for step in turn.claim.statement:
        if step.verb is not Verb.HOPE:
            continue
        for way in ways_to_finesse(step, turn.claim, turn.picture):
            if way.against in turn.picture.pool and way.through in turn.picture.unseen:
                ways += _finessing(turn, cards, Placed(way.against, way.through), usual)
    return ways


def _needs_only_a_break(turn: Turn, cards: list[Card]) -> bool:
    return turn.best(cards, turn.view(Breaks.EVEN), turn.need) is not None


@rule(Effect.PLANS, "Law 70A", Example("AQ.2.. 76..9. 54.A.. K3..8.", tricks=2, without=3))
def top_tricks(turn: Turn, cards: list[Card]) -> list[Way]:
    """When the claim needs more than a break, he may simply take the tricks that he is sure of on usual
    breaks. Unless he has four or more tricks to lose, he risks a freak break only if that gains a trick."""
    if _needs_only_a_break(turn, cards):
        return []
    return _taking_his_tricks(turn, cards, turn.count(turn.view(Breaks.USUAL), cards))


@rule(
    Effect.PLANS,
    "Law 70E1; White Book 8.70.9",
    Example("A432... J87.A.. KQ5.2.. T96.K..", tricks=4, without=3),
)
def even_break(turn: Turn, cards: list[Card]) -> list[Way]:
    """When he needs more tricks, he may play for his long suits to break evenly."""
    usual, even = turn.view(Breaks.USUAL), turn.view(Breaks.EVEN)
    sure = turn.count(usual, cards)
    return _playing_for(turn, cards, even, usual, sure + 1) if sure < turn.need else []


@rule(Effect.PLANS, "Law 70E1", Example("AQ.2.. K..98. 54.A.. 763...", tricks=0, without=3))
def finesse(turn: Turn, cards: list[Card]) -> list[Way]:
    """When he needs more tricks, he may take any finesse that could gain one, either way."""
    if turn.claim.says(Verb.NO_FINESSE):
        return []
    usual = turn.view(Breaks.USUAL)
    return [way for placed in turn.finesses for way in _finessing(turn, cards, placed, usual)]


def _finessing(turn: Turn, cards: list[Card], placed: Placed, usual: View) -> list[Way]:
    """The finesse alone, and with a break too where a break alone is not enough."""
    ways: list[Way] = []
    for view in [usual] if _needs_only_a_break(turn, cards) else [usual, turn.view(Breaks.EVEN)]:
        if (sure := turn.count(view, cards)) < turn.need:
            found = _playing_for(turn, cards, view._replace(placed=(*view.placed, placed)), usual, sure + 1)
            ways += [way for way in found if not ways or _aim(way) > _aim(ways[0])]
    return ways


def _aim(way: Way) -> int:
    return way.plan.tricks if way.plan else 0


@rule(Effect.SEES, "Law 70E1; our reading", Example("AJ4.2.. Q..987. K32.A.. 765..6.", tricks=4, without=0))
def tops_before_a_finesse(turn: Turn, card: Card) -> bool:
    """He does not finesse while he has top cards that would clear the suit on an even break, unless the
    leading hand never had an entry for a later finesse."""
    trick = turn.position.trick
    if len(trick) != 2 or not trick[0].suit is trick[1].suit is card.suit or turn.wins(card):
        return False
    leading = turn.claim.dealt[turn.position.leader]
    if not any(turn.is_master(entry) or entry.suit is turn.position.trump for entry in leading):
        return False
    tops = len(turn.masters(turn.ours, card.suit))
    return tops >= 2 and len(holding(turn.against, card.suit)) < 2 * tops and not turn.partner_wins
