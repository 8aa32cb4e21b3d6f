"""Phrases set against the cards: which card is meant, which branch of a condition holds, how many tricks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from casebook.bridge.cards import SUITS, Card, Seat, Suit, count_above, holding
from casebook.cases.words.phrases import Condition, Phrase, Test, Thing
from casebook.cases.words.reader import Read, read, read_step
from casebook.language import CaseError
from casebook.play import UNORDERED, Claim, Stated, Verb, tenaces, ways_to_finesse

_LONGEST_STEP = 200


def with_statement(claim: Claim, words: str, line: Sequence[str]) -> Claim:
    """A step of the director's `line` that makes no sense is refused by name. His words never are."""
    if not words and not line:
        return claim
    steps, unread, found = list[Stated](), list[str](), pieces(words, line, claim.position.trump)
    said = [phrase for piece in found for phrase in piece.phrases or ()]
    for piece in found:
        try:
            steps += _steps(piece, said, claim, in_doubt=bool(unread), strict=not line)
        except CaseError as error:
            if line:
                raise error.at("claim.line") from None
            unread.append(piece.text)
    steps += _finesses_hoped_for(found, steps, claim)
    suits = frozenset(thing.suit for thing in _doubted(said))
    return replace(claim, statement=tuple(steps), words=words, unread=tuple(unread), doubted=suits)


def _doubted(said: list[Phrase]) -> set[Thing]:
    """A suit that he allows may break badly, he has not counted on."""
    return {p.condition.what for p in said if p.condition and p.condition.test is Test.BREAKS}


def _steps(piece: Read, said: list[Phrase], claim: Claim, *, in_doubt: bool, strict: bool) -> list[Stated]:
    """Once a piece is `in_doubt`, no later play has a known place."""
    if piece.phrases is None or (in_doubt and any(phrase.is_played for phrase in piece.phrases)):
        raise CaseError("error.step", step=piece.text[:_LONGEST_STEP])
    if strict and not all(_short_hand_is_good(p.what, claim) for p in piece.phrases if p.unblocks):
        raise CaseError("error.step_which", step=piece.text)
    kept = _without_doubted_winners(_in_their_suit(piece.phrases, claim), said)
    meant = [each for phrase in kept for each in _singly(phrase, said, claim, piece.text, strict)]
    return [step for phrase in meant for step in _stated(phrase, piece.text, claim)]


def _without_doubted_winners(phrases: list[Phrase], said: list[Phrase]) -> list[Phrase]:
    return [each for each in phrases if each.verb is not Verb.WINNERS or each.what not in _doubted(said)]


def _in_their_suit(phrases: list[Phrase], claim: Claim) -> list[Phrase]:
    """ "Ace, king" are of the only suit in which he has both."""
    ranks = [phrase.what.rank for phrase in phrases if phrase.verb is Verb.PLAY and phrase.what.suit is None]
    suits = [suit for suit in SUITS if all(rank and Card(suit, rank) in _own(claim) for rank in ranks)]
    if len(ranks) < 2 or len(ranks) < len(phrases) or len(suits) != 1:
        return phrases
    return [phrase._replace(what=phrase.what._replace(suit=suits[0])) for phrase in phrases]


def _finesses_hoped_for(found: Sequence[Read], steps: list[Stated], claim: Claim) -> list[Stated]:
    """Those that he names only in a condition, as in "making if the finesse works"."""
    hopes: dict[Suit | None, Stated] = {}
    for piece in found:
        for condition in (phrase.condition for phrase in piece.phrases or ()):
            if condition and condition.test in (Test.ONSIDE, Test.HELD_BY):
                with suppress(CaseError):
                    what = _finessed(condition.what, claim, piece.text)
                    through = _seat(condition.seat, claim) if condition.seat else None
                    hopes.setdefault(
                        what.suit, Stated(piece.text, Verb.HOPE, what.suit, what.card, through=through)
                    )
    spoken_for = {step.card.suit if step.card else step.suit for step in steps if step.verb not in UNORDERED}
    return [hope for suit, hope in hopes.items() if suit not in spoken_for and ways_to_finesse(hope, claim)]


def pieces(words: str, line: Sequence[str], trump: Suit | None) -> Sequence[Read]:
    """The director's reading if he has given one, and else the program's."""
    if not line:
        return read(words, trump) if words else ()
    return [read_step(step, trump) for step in line]


def cards_named(words: str, line: Sequence[str], trump: Suit | None) -> frozenset[Card]:
    phrases = [phrase for piece in pieces(words, line, trump) for phrase in piece.phrases or ()]
    return frozenset(thing.card for phrase in phrases for thing in (phrase.what, phrase.other) if thing.card)


def _singly(phrase: Phrase, said: list[Phrase], claim: Claim, text: str, strict: bool) -> list[Phrase]:
    """ "Three aces" and "I cash my winners" as the cards or suits that they must be."""
    if phrase.what != Thing() or phrase.verb not in (Verb.WINNERS, Verb.CASH):
        return [phrase]
    honours = _honours_counted(phrase, claim)
    if phrase.verb is Verb.CASH and (next_play := _play_after(phrase, said)):
        # Before a crossruff the side winners all come first, and their order is of no account.
        if next_play.verb is Verb.CROSSRUFF and (honours or not phrase.each):
            verb, things = (Verb.PLAY, honours) if honours else (Verb.CASH, _side_suits_with_tops(claim))
            return [Phrase(verb, thing, condition=phrase.condition) for thing in things]
        if strict:
            raise CaseError("error.step_which", step=text)
    return [Phrase(Verb.WINNERS, thing, condition=phrase.condition) for thing in honours or [Thing()]]


def _honours_counted(phrase: Phrase, claim: Claim) -> list[Thing]:
    """His cards of the rank named, unless he has more or fewer than he said."""
    honours = [Thing(card.suit, card.rank) for card in sorted(_own(claim)) if card.rank == phrase.each]
    return honours if phrase.number in (None, len(honours)) else []


def _play_after(phrase: Phrase, said: list[Phrase]) -> Phrase | None:
    later = said[said.index(phrase) + 1 :]
    return next((each for each in later if each.is_played and each.verb is not Verb.GIVE_UP), None)


def _side_suits_with_tops(claim: Claim) -> list[Thing]:
    tops = {card.suit for card in _own(claim) if not count_above(card, holding(_theirs(claim), card.suit))}
    return [Thing(suit) for suit in SUITS if suit in tops and suit is not claim.position.trump]


def _short_hand_is_good(suit: Thing, claim: Claim) -> bool:
    """Only then is to unblock a suit the same as to cash it."""
    short = min((holding(claim.dealt[seat], suit.suit) for seat in (claim.by, claim.by.partner)), key=len)
    return all(card > other for card in short for other in holding(_theirs(claim), suit.suit))


def _stated(phrase: Phrase, text: str, claim: Claim) -> list[Stated]:
    verb = phrase.verb
    if not isinstance(verb, Verb):
        return []
    if phrase.condition and (verb in UNORDERED or not selects(phrase.condition, claim, text)):
        # What he allows may not happen, he has not taken for granted.
        return []
    card = phrase.what.card
    if verb is Verb.GIVE_UP and card and not any(card in hand for hand in claim.dealt):
        # He cannot give a trick to a card that has gone, but he has shown what he believes.
        verb = Verb.LOSE
    return _with_its_cards(phrase, verb, text, claim)


def _with_its_cards(phrase: Phrase, verb: Verb, text: str, claim: Claim) -> list[Stated]:
    what = (
        _finessed(phrase.what, claim, text)
        if verb is Verb.FINESSE
        else _meant(phrase.what, verb, claim, text)
    )
    other = _meant(phrase.other, Verb.PLAY, claim, text)
    step = Stated(
        text, verb, what.suit, what.card, phrase.high, number=phrase.number if verb in UNORDERED else None
    )
    step = step._replace(later=phrase.later)
    if verb is Verb.FINESSE:
        step = _directed(step, phrase, claim)
    elif verb in (Verb.RUFF, Verb.CROSSRUFF):
        step = step._replace(card=other.card)
    elif verb is Verb.PLAY:
        step = step._replace(suit=None)
    elif verb is Verb.DISCARD:
        step = step._replace(thrown=other.card or other.suit)
        if phrase.number is None:
            return [_checked(step._replace(card=None), claim)] * max(1, _room_to_discard(step, claim))
    return [_checked(step, claim)]


def _own(claim: Claim) -> frozenset[Card]:
    return claim.dealt[claim.by] | (frozenset() if claim.by_defender else claim.dealt[claim.dummy])


def _theirs(claim: Claim) -> frozenset[Card]:
    return claim.dealt[claim.by.after(1)] | claim.dealt[claim.by.after(3)]


def _meant(thing: Thing, verb: Verb, claim: Claim, text: str) -> Thing:
    """A bare "the king" is the only king that it can be."""
    if thing.suit is not None or not thing.rank:
        return thing
    cards = _theirs(claim) if verb in (Verb.GIVE_UP, Verb.LOSE) else _own(claim)
    suits = [card.suit for card in cards if card.rank == thing.rank]
    if len(suits) != 1 and verb not in UNORDERED:
        raise CaseError("error.step_which", step=text)
    return Thing(suits[0], thing.rank) if len(suits) == 1 else Thing()


def _finessed(thing: Thing, claim: Claim, text: str) -> Thing:
    """With no suit named, the only one that has such a finesse."""
    if thing.suit is not None:
        return thing
    suits = []
    for suit in SUITS:
        ours, out = holding(_own(claim), suit), holding(_theirs(claim), suit)
        lower = [card for card in ours if card in tenaces(claim) and card < ours[0]]
        targets = [card for card in out if lower and lower[0] < card]
        if lower and thing.rank in (None, *(card.rank for card in (*lower, *targets))):
            suits.append(suit)
    if len(suits) != 1:
        raise CaseError("error.step_which", step=text)
    return Thing(suits[0], thing.rank)


def _seat(name: str, claim: Claim) -> Seat:
    return Seat[name] if name in Seat.__members__ else claim.by.after(1 if name == "LHO" else 3)


def _directed(step: Stated, phrase: Phrase, claim: Claim) -> Stated:
    through = _seat(phrase.through, claim) if phrase.through else None
    if through is not None and through.side is claim.by.side:
        raise CaseError("error.step_which", step=step.words)
    if phrase.runs and step.card not in _own(claim):
        # A ruffing finesse is taken with the top of the sequence.
        lower = [card for card in holding(_own(claim), step.suit) if step.card is None or card < step.card]
        step = step._replace(card=next(iter(lower), step.card))
    return step._replace(runs=phrase.runs, through=through)


def _room_to_discard(step: Stated, claim: Claim) -> int:
    short, long = sorted(
        (claim.dealt[s] for s in (claim.by, claim.by.partner)), key=lambda h: len(holding(h, step.suit))
    )
    thrown = holding(short, step.thrown) if isinstance(step.thrown, Suit) else []
    return min(len(thrown), len(holding(long, step.suit)) - len(holding(short, step.suit)))


def _checked(step: Stated, claim: Claim) -> Stated:
    own = _own(claim)
    # One finesses against the opponents' card, and a defender may count on partner's.
    known = {
        Verb.FINESSE: own | _theirs(claim),
        Verb.GIVE_UP: own | _theirs(claim),
        Verb.WINNERS: own | claim.dealt[claim.by.partner],
    }.get(step.verb, own)
    for card in (step.card, step.thrown):
        if isinstance(card, Card) and card not in known and step.verb is not Verb.LOSE:
            raise CaseError("error.step_not_held", step=step.words, card=card)
    if claim.position.trump is None and step.verb in (Verb.DRAW_TRUMPS, Verb.RUFF, Verb.CROSSRUFF):
        raise CaseError("error.step_no_trumps", step=step.words)
    leads_it = step.verb not in (Verb.RUFF, Verb.CROSSRUFF, *UNORDERED)
    if leads_it and step.suit is not None and not holding(own, step.suit):
        raise CaseError("error.step_no_suit", step=step.words, suit=step.suit)
    return step


def selects(condition: Condition, claim: Claim, text: str) -> bool:
    """Is this the branch that the cards select?"""
    if condition.test is Test.BREAKS:
        return condition.holds is _breaks(condition, claim)
    if condition.test is Test.UNRUFFED:
        return condition.holds is not _can_be_ruffed(claim, text)
    return condition.holds is _lies_as_said(condition, claim, text)


def _breaks(condition: Condition, claim: Claim) -> bool:
    left, right = (len(holding(claim.dealt[claim.by.after(n)], condition.what.suit)) for n in (1, 3))
    if not condition.split:
        return abs(left - right) <= 1
    long, short = map(int, condition.split.split("-"))
    if not short:
        return not left or not right
    # Rounds may have been played since, so only the gap between the two lengths counts.
    return abs(left - right) == abs(long - short)


def _can_be_ruffed(claim: Claim, text: str) -> bool:
    """The trick in progress, by an opponent who is still to play."""
    position, opponents = claim.position, (claim.by.after(1), claim.by.after(3))
    if not position.trick:
        raise CaseError("error.step_which", step=text)
    hands = [position.hands[each] for each in opponents if each not in dict(position.played)]
    return any(holding(hand, position.trump) and not holding(hand, position.trick[0].suit) for hand in hands)


def _lies_as_said(condition: Condition, claim: Claim, text: str) -> bool:
    """Does the missing card drop, lie onside, or lie with the opponent named?"""
    test, what = condition.test, _finessed(condition.what, claim, text)
    ways = ways_to_finesse(Stated(text, Verb.FINESSE, what.suit, what.card), claim)
    card = what.card if what.card in _theirs(claim) else next((way.against for way in ways), None)
    holder = next((each for each in map(claim.by.after, (1, 3)) if card in claim.dealt[each]), None)
    if card is None or holder is None or (test is Test.ONSIDE and len(ways) != 1):
        raise CaseError("error.step_which", step=text)
    if test is Test.DROPS:
        return len(holding(claim.dealt[holder], card.suit)) <= count_above(
            card, holding(_own(claim), card.suit)
        )
    return holder is (_seat(condition.seat, claim) if test is Test.HELD_BY else ways[0].through)
