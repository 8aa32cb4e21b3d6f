"""The rules on what the claimer's words show of his beliefs. The director can deny any of it."""

from collections.abc import Iterable

from casebook.bridge.cards import PACK, SUITS, Card, Hand, Seat, Suit, count_above, holding
from casebook.bridge.position import Position
from casebook.play.book.beliefs import Breaks
from casebook.play.book.picture import View
from casebook.play.book.rule import Effect, Example, Standard, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Beliefs, Claim, Stated, Verb

_MOST_TRUMPS_OVERLOOKED = 2


def believing(step: Stated, turn: Turn) -> Beliefs:
    """What he believes, given that he said so at this point of the play."""
    beliefs = turn.node.beliefs
    for each in turn.book[Effect.PRESUMES]:
        beliefs = each.apply(step, turn, beliefs)
    return beliefs


def thinking_good(claim: Claim, cards: Iterable[Card], standard: Standard) -> Beliefs:
    """The claim's beliefs, with those that it takes to think these cards good."""
    beliefs, ours = claim.beliefs, claim.dealt[claim.by] | claim.dealt[claim.by.partner]
    hidden = claim.opposing_cards - claim.position.hands[claim.dummy]
    for card in cards:
        drawing = frozenset() if claim.by_defender else ours
        beliefs = standard.book.says(thinks_a_card_good, beliefs, card, drawing, hidden) or beliefs
    return beliefs


@rule(
    Effect.SEES,
    "White Book 8.70.6; our reading",
    Example("432..2. .J.987. AKQ.T.. 65..65.", thought_good=["HT"], tricks=0, without=3),
)
def thinks_a_card_good(beliefs: Beliefs, card: Card, ours: Hand, hidden: Hand) -> Beliefs:
    """To think a card good is to have forgotten the best card that beats it, and as many more as his top
    cards would not drop on an even break."""
    out = holding(hidden, card.suit)
    higher = [other for other in out if other > card]
    for forgotten in range(1, len(higher)):
        rest = out[forgotten:]
        tops = count_above(rest[0], holding(ours, card.suit))
        if len(rest) <= 2 * tops:
            breaks = beliefs.breaks | {card.suit} if len(rest) > tops else beliefs.breaks
            return beliefs._replace(forgotten=beliefs.forgotten.union(out[:forgotten]), breaks=breaks)
    return beliefs._replace(forgotten=beliefs.forgotten.union(higher))


def _counted(step: Stated, claim: Claim) -> tuple[Suit, int, int, list[Card]] | None:
    """For a suit that declarer counts from the top: its top cards, its length, and the cards out."""
    others = (Verb.GIVE_UP, Verb.LOSE, Verb.FINESSE, Verb.HOPE, Verb.RUFF, Verb.CROSSRUFF, Verb.SET_UP)
    if step.verb is not Verb.WINNERS or step.suit is None or claim.by_defender:
        return None
    out = holding(claim.opposing_cards, step.suit)
    if not out or any(other.verb in others and other.suit is step.suit for other in claim.statement):
        return None
    hands = [holding(claim.dealt[seat], step.suit) for seat in (claim.by, claim.dummy)]
    return step.suit, count_above(out[0], hands[0] + hands[1]), max(map(len, hands)), out


@rule(
    Effect.PRESUMES,
    "White Book 8.70.9",
    Example(
        "AKQ2...K JT98.8.. 543.A.2. 76.76.A.",
        trick=["HA", "H6"],
        line=["count 4 spades"],
        tricks=4,
        without=5,
    ),
)
def counts_on_a_break(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he counted more tricks in a suit than he has top cards, he expected it to break, and no better than
    the count needs."""
    if (found := _counted(step, turn.claim)) is None:
        return beliefs
    suit, tops, length, out = found
    if step.card is None:
        counted = step.number or length
    elif out[0] > step.card:
        counted = tops + 1
    else:
        return beliefs
    if tops >= min(counted, len(out), length) or len(out) > 2 * tops:
        return beliefs
    shown_out = any(each is suit for _, each in turn.claim.voids)
    return beliefs if shown_out else _expecting_a_break(beliefs, turn, suit, tops)


def _expecting_a_break(beliefs: Beliefs, turn: Turn, suit: Suit, tops: int) -> Beliefs:
    """The words presume no more than they need: AKQ draw four cards that lie three-one."""
    claim = turn.claim
    lengths = [len(holding(turn.position.hands[claim.by.after(n)], suit)) for n in (1, 3)]
    has_a_round_to_spare = tops >= max(lengths) and 2 * (tops - 1) >= sum(lengths)
    if has_a_round_to_spare or not claim.expects_breaks:
        return beliefs
    return beliefs._replace(breaks=beliefs.breaks | {suit})


@rule(
    Effect.PRESUMES,
    "White Book 8.70.6",
    Example("432..2. .J.987. AKQ.T.. 65..65.", line=["winners SA SK SQ HT"], tricks=0, without=3),
)
def counts_a_beaten_card(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he claimed the rest, and counted a card or a suit that no break can make good, he thought it
    good. Not so if some of his words were unread, since they may say how he would set it up."""
    claim = turn.claim
    found = _counted(step, claim) if claim.overlooks and claim.tricks == turn.left else None
    if found is None or claim.unread:
        return beliefs
    suit, tops, length, out = found
    ours = claim.dealt[claim.by] | claim.dealt[claim.dummy]
    counted = holding(ours, suit)[: min(step.number or length, length)]
    if len(out) <= 2 * tops or not counted:
        return beliefs
    # A card beside top cards may be counted on a finesse, and trumps on ruffs.
    if (step.card and tops) or (not step.card and suit is claim.position.trump):
        return beliefs
    return _overlooking(beliefs, turn, step.card or counted[-1], ours)


def _overlooking(beliefs: Beliefs, turn: Turn, card: Card, ours: Hand) -> Beliefs:
    hidden = turn.picture.hidden & turn.claim.opposing_cards
    found = thinks_a_card_good.apply(beliefs, card, ours, hidden)
    return found if turn.claim.expects_breaks else found._replace(breaks=beliefs.breaks)


@rule(
    Effect.PRESUMES,
    "Law 70A",
    Example(
        "AQ..8. 76..9. 54.A.. 83.2..", claims=2, line=["lose SK"], disputed_by="claimer", tricks=2, without=3
    ),
)
def concedes_to_a_played_card(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he conceded a trick to a card already played, he thought it still out."""
    if step.verb is not Verb.LOSE or not step.card or not turn.claim.overlooks:
        return beliefs
    return beliefs._replace(still_out=beliefs.still_out | {step.card}.difference(*turn.claim.dealt))


@rule(
    Effect.PRESUMES,
    "White Book 8.70.6 and 8.70.9",
    Example("432..2. .J.987. AKQ.T.. 65..65.", line=["my hand is good"], tricks=0, without=3),
)
def calls_a_hand_good(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he called a hand good, and after his earlier steps it is not, he expected its long suits to break or
    had overlooked the cards that stop them."""
    claim = turn.claim
    seat = claim.dummy if step.verb is Verb.DUMMY_IS_GOOD else claim.by
    if step.verb not in (Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD) or seat.side is not claim.by.side:
        return beliefs
    if turn.makes(turn.left, View(Breaks.ANY)):
        return beliefs
    for suit in SUITS:
        beliefs = _thinking_a_suit_good(beliefs, turn, suit, _after_this_trick(turn.position, seat, suit))
    return beliefs


def _after_this_trick(position: Position, seat: Seat, suit: Suit) -> list[Card]:
    held = holding(position.hands[seat], suit)
    has_to_follow = position.trick and position.trick[0].suit is suit and seat not in dict(position.played)
    return held[:-1] if has_to_follow else held


def _thinking_a_suit_good(beliefs: Beliefs, turn: Turn, suit: Suit, own: list[Card]) -> Beliefs:
    claim, out = turn.claim, holding(turn.picture.pool, suit)
    tops = len(turn.masters(turn.ours, suit))
    if tops >= min(len(own), len(out)) or (suit is turn.position.trump and tops):
        return beliefs
    if 2 * tops >= len(out) > 1 and not turn.picture.has_shown_out(suit):
        return _expecting_a_break(beliefs, turn, suit, tops)
    if claim.overlooks and not any(s.verb is Verb.LOSE and s.suit is suit for s in claim.statement):
        return _overlooking(beliefs, turn, own[-1], frozenset() if claim.by_defender else turn.ours)
    return beliefs


@rule(
    Effect.PRESUMES,
    "Law 70C2; White Book 8.70.4",
    Example("..432. 7...98 A.AK.. .98.9.", strain="S", words="They're all good.", tricks=2, without=3),
)
def calls_them_all_good(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he called his cards or a hand good and claimed the rest, with no word of the one or two trumps still
    out, he had forgotten them."""
    claim, position = turn.claim, turn.position
    if step.verb not in (Verb.ALL_GOOD, Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD) or claim.mentions_trumps:
        return beliefs
    if not claim.overlooks or claim.knew_of_trumps or claim.tricks < claim.position.tricks_left:
        return beliefs
    out = holding(turn.picture.pool & claim.opposing_cards, position.trump)
    drawing = position.trick and position.trick[0].suit is position.trump
    if drawing or len(out) > _MOST_TRUMPS_OVERLOOKED or beliefs.trumps_out is not None:
        return beliefs
    return beliefs._replace(forgotten=beliefs.forgotten.union(out))


@rule(
    Effect.PRESUMES,
    "Law 70C2",
    Example("..432. 7...98 A.AK.. .98.9.", strain="S", words="Trumps are all out.", tricks=2, without=3),
)
def calls_trumps_drawn(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he said that trumps are drawn, he had forgotten any that are still out."""
    claim = turn.claim
    if step.verb is not Verb.TRUMPS_DRAWN or not claim.overlooks or claim.knew_of_trumps:
        return beliefs
    out = holding(turn.picture.hidden & claim.opposing_cards, claim.position.trump)
    return beliefs._replace(forgotten=beliefs.forgotten.union(out))


@rule(
    Effect.PRESUMES,
    "Laws 70A and 71B; our reading",
    Example(
        "A.2.. 5..4. .K.2. 3.Q..",
        leader="N",
        claims=1,
        line=["lose a heart"],
        disputed_by="claimer",
        tricks=1,
        without=2,
    ),
)
def concedes_a_winner(step: Stated, turn: Turn, beliefs: Beliefs) -> Beliefs:
    """If he named a loser that nothing can beat, he thought a higher card still out, or took theirs for the
    master."""
    claim = turn.claim
    if step.verb not in (Verb.LOSE, Verb.GIVE_UP) or step.suit is None or not claim.overlooks:
        return beliefs
    rounds = max(len(holding(claim.dealt[seat], step.suit)) for seat in turn.player.own)
    ours = holding(turn.ours, step.suit)[:rounds]
    may_be_ruffed = step.suit is not claim.position.trump and holding(turn.against, claim.position.trump)
    if not ours or may_be_ruffed or not all(map(turn.is_master, ours)):
        return beliefs
    if step.card and step.card in turn.picture.hidden:
        return beliefs._replace(masters=beliefs.masters | {step.card})
    if step.card and step.card not in ours:
        return beliefs
    return _thinking_it_beaten(beliefs, claim, step.card or ours[-1])


def _thinking_it_beaten(beliefs: Beliefs, claim: Claim, winner: Card) -> Beliefs:
    """By the nearest card above it of those already played."""
    gone = [card for card in holding(PACK.difference(*claim.dealt), winner.suit) if card > winner]
    return beliefs._replace(still_out=beliefs.still_out.union(gone[-1:]))
