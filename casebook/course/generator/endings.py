"""The kinds of claim: for each, the cards, what the claimer believed, and what he might have said.

South claims. `sound` asks for a fair chance that the claim holds, or that it does not; the ruling decides.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from casebook.bridge.cards import JACK, Card, Seat, Suit, holding
from casebook.bridge.position import Position
from casebook.course.generator import speech
from casebook.course.generator.layout import Ending, Key, adds_up, build, double_dummy, mixed, require
from casebook.course.generator.speech import DRAW, REST, Statement
from casebook.language import Message


class DraftEnding(NamedTuple):
    position: Position
    tricks: int
    statements: Sequence[Statement]
    facts: Mapping[str, Any] = MappingProxyType({})
    must_speak: bool = False
    declarer: Seat = Seat.S
    led: tuple[Card, ...] = ()
    """To the trick in progress."""
    shown_out: Sequence[tuple[Seat, Suit]] = ()
    drawing: bool = False
    """The last trick was a round of trumps, which only a printed record shows."""


EndingKind = Callable[[Random, int, bool], DraftEnding]


def forgotten_trump(rng: Random, size: int, sound: bool) -> DraftEnding:
    """A small trump, which may get a ruff."""
    ours, holder = _trumps(rng, size, size - 1), rng.choice("EW")
    key = Key("S" * ours + mixed(rng, holder + "N" * rng.randrange(2)), ours)
    return _forgetting(build(rng, size, [key], trumps=True, leader="SSN", follows=holder if sound else ""))


def forgotten_master(rng: Random, size: int, sound: bool) -> DraftEnding:
    ours = rng.randint(1, min(2, size - 2))
    key = Key(rng.choice("EW") + "S" * ours, ours, small=True)
    return _forgetting(build(rng, size, [key], trumps=True, owners=rng.choice(["S", "SN"])))


def small_trumps(rng: Random, size: int, sound: bool) -> DraftEnding:
    """The forgotten trump falls if he starts from the top, but his own all look alike."""
    holder = rng.choice("EW")
    key = Key(f"S{holder}SS", 3, small=True)
    return _forgetting(build(rng, size, [key], trumps=True, leader="S", owners="S", follows=holder))


def spare_trump(rng: Random, size: int, sound: bool) -> DraftEnding:
    """If he leads his last trump, it loses to a forgotten one whose holder has a suit to run."""
    holder, others = rng.choice("EW"), min(size, 4) - 1
    keys = [Key(holder + "S", 1, small=True), Key(holder * others, 0)]
    return _forgetting(build(rng, others + 1, keys, trumps=True, leader="S", owners="S"))


def ruff_to_find(rng: Random, size: int, sound: bool) -> DraftEnding:
    """A defender is on lead, and just one of his suits gives his partner a ruff with a forgotten trump."""
    ours, (leader, holder) = rng.randint(1, min(3, size - 2)), rng.sample("EW", 2)
    keys = [Key("S" * ours + holder, ours), Key(f"S{leader}" + "N" * rng.randrange(2), 1)]
    ending = build(rng, size, keys, trumps=True, leader=leader, owners="S", follows=holder + leader)
    return _forgetting(ending)


def known_trump(rng: Random, size: int, sound: bool) -> DraftEnding:
    """As with a forgotten trump, but he knew of it."""
    draft = forgotten_trump(rng, size, False)
    return draft._replace(statements=[*REST, [DRAW, *REST[0]]], facts={})


def drawing_trumps(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He claims in the middle of drawing them, and does not speak of the last."""
    return known_trump(rng, size, sound)._replace(statements=REST, drawing=True)


def forgotten_card(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He takes a side suit for good. The card that he overlooked drops, or it does not."""
    size, holder, tops = min(size, 6), rng.choice("EW"), rng.randint(1 if sound else 0, 2)
    guards = tops - 1 if sound else tops
    key = Key(
        "S" * tops + holder + "S" + mixed(rng, holder * guards + "N" * min(tops, 1)), tops + 1, small=not tops
    )
    return _forgetting(build(rng, size, [key], owners="S" if sound else "SN"))


def forgotten_stopper(rng: Random, size: int, sound: bool) -> DraftEnding:
    """The card that he overlooked wins, and its holder has more of the suit to cash."""
    size, holder = min(size, 4), rng.choice("EW")
    key = Key(holder + "S" + holder * rng.randint(1, 2), 1, small=True)
    return _forgetting(build(rng, size, [key], leader="S", owners="S"))


def finesse(rng: Random, size: int, sound: bool) -> DraftEnding:
    """The card is onside, but he does not speak of it. Only a show-out can save him."""
    ending, card = _tenace(rng, size, onside=True, marked=sound)
    marked = [(seat, card.suit) for seat in (Seat.E, Seat.W) if card not in ending.position.hands[seat]]
    return _drawing(ending, REST)._replace(shown_out=marked if sound else [])


def stated_finesse(rng: Random, size: int, sound: bool) -> DraftEnding:
    ending, card = _tenace(rng, size, onside=sound, marked=False)
    return _drawing(ending, [speech.finessing(card)])._replace(must_speak=True)


def long_suit(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He takes a break for granted."""
    ending = _long_suit(rng, size, sound)
    draft = _drawing(ending, [speech.counting(ending.winners), speech.cashing(ending.suits[-1]), REST[1]])
    return draft._replace(facts={"assumed_to_break": ending.suits[-1:]})


def counted_suit(rng: Random, size: int, sound: bool) -> DraftEnding:
    """The same, with words that rest on the break."""
    draft = long_suit(rng, size, sound)
    return draft._replace(statements=draft.statements[:2], must_speak=True)


def conditional(rng: Random, size: int, sound: bool) -> DraftEnding:
    ending = _long_suit(rng, size, sound)
    draft = _drawing(ending, [speech.if_it_breaks(ending.suits[-1])])
    return draft._replace(must_speak=True, facts={"ruled_out": ["assumed_to_break"]})


def ruff_in_dummy(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He draws trumps and then ruffs a loser, if dummy still has a trump."""
    out = rng.randint(1, 2 if size > 4 else 1)
    to_spare = 1 if sound else 0
    ours = out + rng.randint(to_spare, 1)
    trumps = "S" * ours + mixed(rng, "N" * (out + to_spare) + rng.choice("EW") * out)
    ending = build(rng, size, [Key(trumps, ours), Key(mixed(rng, "EW") + "S", 1)], trumps=True, leader="S")
    require(double_dummy(ending.position) == size)
    statement = [Message("said.draw_and_ruff", what=speech.some(1, ending.suits[1]))]
    return DraftEnding(ending.position, size, [statement], must_speak=True)


def crossruff(rng: Random, size: int, sound: bool) -> DraftEnding:
    """One trump is out, and it is too low to overruff or it is not."""
    size, holder = min(max(size, 4), 5), rng.choice("EW")
    other = "EW".replace(holder, "")
    trumps = mixed(rng, "SSNN")
    place = 4 if sound else 3
    keys = [
        Key(trumps[:place] + holder + trumps[place:], 4),
        Key(other + mixed(rng, holder + other + "SS"), 0),
        Key(other + mixed(rng, holder + "NN"), 0),
    ]
    ending = build(rng, size, keys, trumps=True, follows=holder)
    return DraftEnding(ending.position, size, [[Message("said.crossruff")]], must_speak=True)


def discard(rng: Random, size: int, sound: bool) -> DraftEnding:
    """An opponent cashes his winners, and declarer must then know which of his own to keep."""
    size, (leader, other) = min(size, 6 if sound else 5), rng.sample("EW", 2)
    keeps = rng.randint(2, max(2, size - 2)) if sound else rng.choice([1, 2])
    cashes = size - keeps
    # One discard decides, and lets a suit go. Throwing a stopper that he could have kept would be arguable.
    follows = 0 if sound else cashes - 1
    small = "S" * follows + "N" * rng.randint(0, cashes) + other * rng.randrange(2)
    key = Key(leader * cashes + mixed(rng, small), 0)
    ending = build(rng, size, [key], leader=leader, owners="S", conceded=follows, longest=4 if sound else 1)
    require(double_dummy(ending.position) == keeps)
    statements = [speech.conceding(speech.some(cashes, ending.suits[0])), speech.number(keeps, size)]
    return DraftEnding(ending.position, keeps, statements)


def trick_in_progress(rng: Random, size: int, sound: bool) -> DraftEnding:
    """The same, once the first of those winners has been led."""
    draft = discard(rng, size, sound)
    position = draft.position
    ours = position.hands[Seat.S] | position.hands[Seat.N]
    theirs = [
        card
        for card in sorted(position.hands[position.leader])
        if all(card > c for c in holding(ours, card.suit))
    ]
    require(len({card.suit for card in theirs}) == 1)
    return draft._replace(led=(theirs[-1],))


def opponent_on_lead(rng: Random, size: int, sound: bool) -> DraftEnding:
    """Declarer has winners for all the rest, unless the defender on lead can cash his own first."""
    size = min(size, 4)
    leader, cashes = rng.choice("EW"), rng.randint(1, size - 2)
    key = Key(leader * cashes + "S" * cashes, 0)
    ending = build(rng, size, [key], leader=leader, owners="N")
    require(double_dummy(ending.position) == size - cashes)
    return DraftEnding(ending.position, size, [*REST, [Message("said.dummy_good")]])


def defenders_winners(rng: Random, size: int, sound: bool) -> DraftEnding:
    """A defender counts his winners. His partner is on lead, and may have a suit that lets declarer in."""
    size, declarer = min(size, 5), rng.choice("EW")
    losers, stoppers = rng.randint(1, 2 if size > 4 else 1), rng.randint(2, min(4, size))
    exits = 0 if sound and rng.random() < 0.6 else 1
    # Partner would not lead up to winners that he can see in dummy.
    key = Key(
        (rng.choice("EW") if sound else declarer) * stoppers + mixed(rng, "S" * losers + "N" * exits), 0
    )
    ending = build(rng, size, [key], leader="S" if sound and exits else "N", owners="S", conceded=losers)
    tricks = size - losers
    require(double_dummy(ending.position) == tricks)
    if sound and ending.position.leader is Seat.N:
        # Directors differ on which of partner's leads are normal, so a good claim must survive them all.
        leads = (ending.position.play(card) for card in sorted(ending.position.hands[Seat.N]))
        require(all(double_dummy(each) == tricks for each in leads))
    statements = [speech.counting(ending.winners), [Message("said.we_take", n=tricks)]]
    return DraftEnding(ending.position, tricks, statements, declarer=Seat[declarer])


def defenders_trump(rng: Random, size: int, sound: bool) -> DraftEnding:
    """A defender with the lead and winners has forgotten declarer's last trump."""
    size, declarer = min(size, 4), rng.choice("EW")
    key = Key("S" + declarer, 1)
    ending = build(rng, size, [key], trumps=True, leader="S", owners="S", follows=declarer if sound else "")
    return _forgetting(ending)._replace(declarer=Seat[declarer])


def conceded_finesse(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He gives up a trick to a card that is onside."""
    ending, card = _tenace(rng, size, onside=True, marked=False)
    return _giving_up(ending, card)


def conceded_long_card(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He gives up a trick in a suit that breaks. His whole hand is good, so no order of play can lose it."""
    ending = _long_suit(rng, size, True, in_hand=True)
    return _giving_up(ending, speech.some(1, ending.suits[-1]))


def thrown_in(rng: Random, size: int, sound: bool) -> DraftEnding:
    """He gives up with trumps in his hand that nobody can beat."""
    size, leader = min(size, 5), rng.choice("EW")
    ours = rng.randint(1, 2)
    keys = [Key("S" * ours, ours), Key(leader * (size - ours) + "S" * (size - ours), 0)]
    ending = build(rng, size, keys, trumps=True, leader=leader, conceded=size - ours)
    return DraftEnding(ending.position, 0, [[Message("said.yours")]], {"disputed_by": "claimer"})


def _trumps(rng: Random, size: int, room: int) -> int:
    """A long ending has long trumps, which leaves few orders of play to think through."""
    return min(room, rng.randint(max(1, size - 5), min(5, size - 2)))


def _forgetting(ending: Ending) -> DraftEnding:
    require(adds_up(ending))
    statements = [*REST, speech.counting(ending.winners), *_good_hand(ending)]
    card = ending.cards("EW", 0)[0]
    # Nobody forgets a top trump.
    require(card.rank <= JACK or card.suit is not ending.position.trump)
    return DraftEnding(ending.position, ending.position.tricks_left, statements, {"forgotten": [card]})


def _giving_up(ending: Ending, what: Card | Message) -> DraftEnding:
    draft = _drawing(ending, [speech.conceding(what)])
    # Without his words the story would speak of a concession that nobody made.
    return draft._replace(tricks=draft.tricks - 1, must_speak=True, facts={"disputed_by": "claimer"})


def _good_hand(ending: Ending) -> list[Statement]:
    """If every trick that he counts is a card in his own hand."""
    hand, opposite = ending.position.hands[Seat.S], ending.position.hands[Seat.N]
    good = all(set(holding(hand | opposite, suit)[:n]) <= hand for suit, n in ending.winners.items())
    return [[Message("said.hand_good")]] if good else []


def _drawing(ending: Ending, statements: Sequence[Statement]) -> DraftEnding:
    """One who knows that trumps are out says that he draws them."""
    position = ending.position
    if position.trump is not None and ending.cards("EW", 0):
        return DraftEnding(
            position, position.tricks_left, [[DRAW, *each] for each in statements], must_speak=True
        )
    return DraftEnding(position, position.tricks_left, statements)


def _with_trumps(rng: Random, size: int, key: Key, leader: str, owners: str = "SN") -> Ending:
    """At no-trumps, or with top trumps in hand and perhaps one to draw."""
    spare = size - max(key.tricks, key.holders.count("S"))
    if not spare or rng.random() < 0.4:
        ending = build(rng, size, [key], leader=leader, owners=owners)
    else:
        ours = _trumps(rng, size, spare)
        out = rng.choice("EW") if ours > 1 and rng.random() < 0.5 else ""
        ending = build(
            rng,
            size,
            [Key("S" * ours + out, ours), key],
            trumps=True,
            leader="S" if out else leader,
            owners=owners,
        )
    require(adds_up(ending))
    return ending


def _tenace(rng: Random, size: int, *, onside: bool, marked: bool) -> tuple[Ending, Card]:
    """One finesse is needed for all the rest. The card is the one that is missing."""
    size = min(size, 8 if marked or not onside else 7)
    hand, opposite, before, after = list(rng.choice(["SNEW", "NSWE"]))
    holder, other = (before, after) if onside else (after, before)
    tops = rng.randint(1, 2 if size > 3 else 1)
    small = holder * tops + other * (0 if marked else rng.randint(1, 2)) + opposite * rng.randint(1, tops + 1)
    key = Key(hand * tops + holder + hand + mixed(rng, small), tops + 1)
    ending = _with_trumps(rng, size, key, opposite)
    require((double_dummy(ending.position) == size) is onside)
    return ending, ending.cards(holder, -1)[0]


def _long_suit(rng: Random, size: int, breaks: bool, *, in_hand: bool = False) -> Ending:
    """The last key is a suit with a long card, if the opponents' cards divide evenly."""
    (hand, opposite), (long, short) = ["S", "N"] if in_hand else rng.sample("SN", 2), rng.sample("EW", 2)
    tops = rng.randint(2, min(3, size - 1))
    fewer = rng.randrange(2)
    theirs = long * tops + short * (tops - fewer) if breaks else long * (tops + 1) + short * (tops - 1)
    key = Key(
        hand * tops + mixed(rng, theirs) + mixed(rng, hand + opposite * rng.randint(1, tops - 1)), tops + 1
    )
    hands = "S" if in_hand else "SN"
    ending = _with_trumps(rng, size, key, hands, hands)
    require((double_dummy(ending.position) == size) is breaks)
    return ending
