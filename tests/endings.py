"""One-line endings for tests."""

import re

from casebook import Case
from casebook.bridge.cards import PACK, SEATS, SUITS, Card, Seat, holding
from casebook.bridge.notation import parse_card, parse_suit, write_deal
from casebook.bridge.position import Position
from casebook.play import double_dummy

_FACTS_WITH_CARDS = ("forgotten", "thought_still_out", "thought_master")


def ending(deal, strain="NT", *, tricks=None, leader="S", trick="", by="S", line=(), **facts):
    """South declares, is on lead and claims the rest, unless told otherwise. Hands run N, E, S, W."""
    left = len(deal.split()[0]) - 3
    claim = {"by": by, "tricks": left if tricks is None else tricks, "line": list(line)}
    fields = {"format": 1, "deal": f"N:{deal}", "strain": strain, "declarer": "S", "leader": leader}
    return Case.from_fields(fields | {"trick": trick.split(), "claim": claim, "facts": facts})


def random_ending(rng, size, by="S"):
    """Any cards, any strain, any point in the trick, and perhaps some show-outs."""
    suits = rng.sample(SUITS, rng.choice([3, 4]))
    cards = rng.sample(sorted(card for card in PACK if card.suit in suits), 4 * size)
    hands = tuple(frozenset(cards[seat::4]) for seat in SEATS)
    position = Position(hands, rng.choice([None, *SUITS]), rng.choice(SEATS))
    for _ in range(rng.choice([0, 0, 1, 2, 3])):
        position = position.play(rng.choice(position.legal()))
    voids = {
        seat.name: [suit.name for suit in SUITS if not holding(hands[seat], suit) and rng.random() < 0.5]
        for seat in SEATS
    }
    return ending(
        write_deal(hands)[2:],
        "NT" if position.trump is None else position.trump.name,
        tricks=rng.randint(1, size),
        leader=position.leader.name,
        trick=" ".join(map(str, position.trick)),
        by=by,
        known_voids=voids,
    )


def long_ending(rng):
    """Seven to nine cards, the high ones mostly declarer's. He claims what a solver takes, or one more."""
    size = rng.choice([7, 7, 8, 9])
    cards = sorted(rng.sample(sorted(PACK), 4 * size), key=lambda card: card.rank + rng.gauss(0, 4))
    theirs, ours = rng.sample(cards[: 2 * size], 2 * size), rng.sample(cards[2 * size :], 2 * size)
    hands = tuple(map(frozenset, (ours[:size], theirs[:size], ours[size:], theirs[size:])))
    fit = max(SUITS, key=lambda suit: len(holding(frozenset(ours), suit)))
    position = Position(hands, rng.choice([None, fit, fit]), rng.choice(SEATS))
    tricks = double_dummy(position, Seat.S) + rng.choice([0, 0, 1])
    strain = "NT" if position.trump is None else fit.name
    return ending(
        write_deal(hands)[2:], strain, tricks=max(1, min(size, tricks)), leader=position.leader.name
    )


def random_claim(rng):
    """A random ending of up to five cards."""
    return with_a_story(random_ending(rng, rng.choice([2, 3, 3, 4, 4, 4, 4, 5]), rng.choice("SSSEW")), rng)


def long_claim(rng):
    return with_a_story(long_ending(rng), rng)


def with_a_story(case, rng):
    """With beliefs, a statement and a standard of play to match."""
    claim, hands = case.as_claim(), case.position.hands
    hidden = sorted(claim.opposing_cards - hands[claim.dummy])
    own = sorted(hands[claim.by] if claim.by_defender else hands[claim.by] | hands[claim.dummy])
    gone = sorted(PACK.difference(*case.deal))
    card, suit = rng.choice(own), rng.choice(own).suit.symbol
    steps = [
        f"{card}",
        f"cash {suit}",
        f"finesse {suit}",
        f"give up {suit}",
        f"run {card}",
        "my hand is good",
    ]
    steps += ["draw trumps", "crossruff", f"ruff {suit}"] if case.strain is not None else ["endplay"]
    beliefs = [
        *[{}] * 6,
        *[{"forgotten": rng.sample(hidden, min(len(hidden), n))} for n in (1, 1, 2)],
        {"thought_still_out": [rng.choice(gone)]},
        {"thought_master": hidden[-1:]},
        {"assumed_to_break": [card.suit]},
        {"trumps_thought_out": rng.randrange(3)} if case.strain is not None else {},
    ]
    return case.with_facts(
        line=rng.sample(steps, rng.choice([0, 0, 0, 1, 2])),
        guidance=rng.choice(["default", "ebu", "acbl"]),
        player_class=rng.choice(["beginner", "club", "club", "expert"]),
        **rng.choice(beliefs),
    )


def changed_round(case, turns, suits, ranks=lambda card: card.rank):
    """The same case with everyone moved `turns` seats, suit n renamed `suits[n]`, and perhaps other ranks."""

    def card(old):
        return Card(suits[old.suit], ranks(old))

    def step(words):
        words = re.sub("[SHDC][2-9TJQKA]", lambda found: repr(card(parse_card(found[0]))), words)
        return re.sub("[♠♥♦♣]", lambda found: suits[parse_suit(found[0])].symbol, words)

    facts = case.facts
    hands = [frozenset(map(card, case.deal[seat.after(-turns)])) for seat in SEATS]
    changed = {name: [card(c) for c in getattr(facts, name)] for name in _FACTS_WITH_CARDS}
    changed["known_voids"] = {
        s.after(turns): [suits[n] for n in held] for s, held in facts.known_voids.items()
    }
    changed["assumed_to_break"] = [suits[suit] for suit in facts.assumed_to_break]
    claim = {
        "by": case.claim.by.after(turns),
        "tricks": case.claim.tricks,
        "line": list(map(step, case.claim.line)),
    }
    return Case.from_fields(
        {
            "format": 1,
            "deal": write_deal(hands),
            "strain": "NT" if case.strain is None else suits[case.strain].name,
            "declarer": case.declarer.after(turns),
            "leader": case.leader.after(turns),
            "trick": [card(played) for played in case.trick],
            "claim": claim,
            "facts": dict(facts) | changed,
        }
    )
