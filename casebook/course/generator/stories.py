"""What happened at the table: the facts, and sentences that state them all and hint at no answer."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from casebook.bridge.cards import TEN, Seat, holding
from casebook.cases.case import Case
from casebook.course.generator import variants
from casebook.course.generator.layout import require
from casebook.language import Message
from casebook.laws.facts import PenaltyCard
from casebook.play import double_dummy


class Told(NamedTuple):
    facts: Mapping[str, Any]
    after: Sequence[Message]
    """What followed the claim."""
    before: Sequence[Message] = ()
    act: Message | None = None
    """What the player did, where it is for the candidate to say if that was a claim."""
    heard: Sequence[Message] = ()
    """What each side says, where it is for the candidate to find what the claimer knew."""


Telling = Callable[[Case, Random], Told]


def story(case: Case, told: Told, rng: Random, *, name_guidance: bool, name_class: bool) -> list[Message]:
    facts = case.facts
    opening = "story.led" if case.trick else f"story.lead.{rng.randrange(3)}"
    return [
        *([Message(f"story.guidance.{facts.guidance}")] if name_guidance else []),
        *([Message("story.club")] if name_class else []),
        Message(opening, declarer=case.declarer, contract=case.contract, leader=case.leader, card=case.trick),
        Message("story.vulnerable" if case.vulnerable else "story.not_vulnerable", side=case.declarer.side),
        *([] if told.heard else _show_outs(case)),
        *told.before,
        *([told.act] if told.act else _claim(case)),
        *told.after,
        *(told.heard or ([] if variants.made_no_claim(case) else variants.findings(case))),
    ]


def _show_outs(case: Case) -> list[Message]:
    shown = [Message("story.void", seat=seat, suits=suits) for seat, suits in case.facts.known_voids.items()]
    return shown or [Message("story.no_void")]


def _claim(case: Case) -> list[Message]:
    by, tricks, left = case.claim.by, case.claim.tricks, case.position.tricks_left
    kind = "all" if tricks == left else "some" if tricks else "none"
    claim = Message(f"story.claims.{kind}", n=tricks)
    how = Message("story.shown" if case.facts.cards_shown else "story.hidden")
    key = "story.speaks" if case.claim.words else "story.silent" if tricks else "story.gives_up"
    return [Message(key, seat=by, claims=claim, how=how, words=case.words)]


def _say(case: Case, key: str, **values: object) -> Message:
    by = case.claim.by
    return Message(f"story.{key}", **{"seat": by, "partner": by.partner, "side": by.side.other} | values)


def _opponent(case: Case, rng: Random) -> Seat:
    return rng.choice(
        [seat for seat in (case.claim.by.after(n) for n in (1, 3)) if seat is not case.declarer.partner]
    )


def _objection(case: Case, rng: Random) -> Message:
    if case.facts.disputed_by == "claimer":
        return _say(case, f"wants_back.{rng.randrange(2)}")
    return _say(case, f"at_once.{rng.randrange(3)}", opponent=_opponent(case, rng))


def at_once(case: Case, rng: Random) -> Told:
    return Told({} if rng.random() < 0.85 else {"cards_shown": False}, [_objection(case, rng)])


def spread(case: Case, rng: Random) -> Told:
    """A claim in which nobody says "claim" or names a number."""
    return Told({}, [_objection(case, rng)], act=_say(case, f"spread.{rng.randrange(2)}"))


def abandoned(case: Case, rng: Random) -> Told:
    return Told({}, [_objection(case, rng)], act=_say(case, "abandoned"))


def no_claim(case: Case, rng: Random) -> Told:
    act = rng.choice(["slip", "muses.0", "muses.1"])
    facts = {"no_claim_intended": True, "cards_shown": act == "slip"}
    return Told(facts, [_say(case, "calls_it_a_claim", opponent=_opponent(case, rng))], act=_say(case, act))


def this_trick(case: Case, rng: Random) -> Told:
    after = [_say(case, "calls_it_a_claim", opponent=_opponent(case, rng))]
    return Told({"current_trick_only": True, "cards_shown": False}, after, act=_say(case, "this_trick"))


def play_on(case: Case, rng: Random) -> Told:
    facts = {"play_on_asked_by": "opponents", "all_four_agree": True}
    return Told(facts, [_say(case, "play_on", opponent=_opponent(case, rng))])


def no_play_on(case: Case, rng: Random) -> Told:
    """One of the conditions of 68D2(b) is not met."""
    key, asker = rng.choice([("claimer_asks", "claimer"), ("refused", "opponents"), ("called", "opponents")])
    facts = {
        "play_on_asked_by": asker,
        "all_four_agree": key != "refused",
        "director_called": key == "called",
    }
    return Told(facts, [_say(case, f"play_on.{key}", opponent=_opponent(case, rng))])


def partner_objects(case: Case, rng: Random) -> Told:
    return Told({"partner_objects_at_once": True}, [_say(case, "partner_objects")])


def late(case: Case, rng: Random) -> Told:
    clock = rng.choice(["call_made_on_next_board", "round_ended"])
    return Told({clock: True, "cards_shown": rng.random() < 0.6}, [_say(case, clock)])


def just_in_time(case: Case, rng: Random) -> Told:
    """They accepted, but agreement is not yet established."""
    dealer = case.named_dealer.after() if case.named_dealer is not None else case.claim.by
    if rng.randrange(2) and dealer.side is case.claim.by.side:
        return Told({}, [_say(case, "in_time.1", seat=dealer)])
    return Told({}, [_say(case, "in_time.0")])


def too_late(case: Case, rng: Random) -> Told:
    return Told({"round_ended": True, "correction_period_over": True}, [_say(case, "closed")])


def revoke(case: Case, rng: Random) -> Told:
    """An established revoke, some tricks before the claim."""
    offender = rng.choice([case.claim.by, _opponent(case, rng), _opponent(case, rng)])
    winners = ["partner", "other_side"]
    if case.strain is not None:
        winners += ["offender", "offender"]
    later = case.leader.side is offender.side or offender is case.claim.by or rng.random() < 0.4
    return _revoke(case, rng, offender, rng.choice(winners), later)


def dummys_revoke(case: Case, rng: Random) -> Told:
    return _revoke(case, rng, case.declarer.partner, rng.choice(["partner", "other_side"]), True)


def second_revoke(case: Case, rng: Random) -> Told:
    told = revoke(case, rng)
    *after, finding = told.after
    if rng.random() < 0.6:
        fact, again = "revoke_repeated", _say(case, "revoke.again", offender=told.facts["revoke_by"])
    else:
        other = _opponent(case, rng) if told.facts["revoke_by"] is case.claim.by else case.claim.by
        fact, again = "both_sides_revoked", _say(case, "revoke.both", offender=other)
    require(case.position.tricks_left <= 7)
    return Told({**told.facts, fact: True}, [*after, again, finding])


def _revoke(case: Case, rng: Random, offender: Seat, winner: str, later: bool) -> Told:
    # Nobody could tell whether a show-out of his was the revoke.
    require(offender not in case.facts.known_voids)
    facts = {
        "revoke_by": offender,
        "offenders_played_to_next_trick": True,
        "revoke_trick_won_by": winner,
        "offenders_won_later_trick": later,
    }
    values = {"offender": offender, "partner": offender.partner, "side": offender.side}
    after = [
        _objection(case, rng),
        Message("story.revoke", **values),
        Message(f"story.revoke.{winner}", others=offender.side.other, **values),
        Message("story.revoke.later" if later else "story.revoke.none_later", **values),
        Message("story.revoke.no_damage"),
    ]
    return Told(facts, after)


def penalty_card(*, minor: bool) -> Telling:
    """The partner of the defender on lead has one."""

    def setting(case: Case, rng: Random) -> Told:
        offender, position = case.leader.partner, case.position
        dummy = position.hands[case.declarer.partner]
        suits = [card.suit for card in position.hands[case.leader] if holding(dummy, card.suit)]
        cards = [card for card in sorted(position.hands[offender]) if card.suit in suits]
        require(cards := [card for card in cards if card.rank < TEN or not minor])
        card = rng.choice(cards)
        how = "dropped" if minor or (card.rank >= TEN and rng.random() < 0.5) else "led"
        facts = {"penalty_cards": {offender: [repr(PenaltyCard(card, minor))]}}
        lies = _say(case, f"penalty.{how}", offender=offender, card=card)
        return Told(facts, [_say(case, "penalty.demands", leader=case.leader), _objection(case, rng)], [lies])

    return setting


def online(platform: str, answer: str, **facts: bool) -> Telling:
    def setting(case: Case, rng: Random) -> Told:
        key = f"online.{platform}.{answer}"
        if "director_called" in facts:
            key += ".called"
        if case.facts.disputed_by == "claimer":
            key += ".claimer"
        told = {"platform": platform, "online_answer": answer, **facts}
        return Told(told, [_say(case, key)], [_say(case, f"online.{platform}")])

    return setting


def prompted(case: Case, rng: Random) -> Told:
    """Dummy supplies the line that declarer left out."""
    require(hints := variants.better_lines(case))
    key, card = hints[0]
    hint = Message(f"story.hint.{key}", card=card)
    after = [_objection(case, rng), _say(case, f"prompted.{rng.randrange(2)}", hint=hint)]
    return Told({"partner_suggested_line": True}, after)


def prompted_by_partner(case: Case, rng: Random) -> Told:
    """The claiming defender's partner says what he would have led."""
    require(case.leader is case.claim.by.partner)
    hand, own = case.position.hands[case.leader], case.position.hands[case.claim.by]
    hidden = frozenset().union(*case.deal)
    require(cards := [card for card in sorted(hand) if holding(hidden, card.suit)[0] in own])
    after = [_objection(case, rng), _say(case, "partner_would_lead", card=cards[0])]
    return Told({"partner_suggested_line": True}, after)


def mixed_cards(case: Case, rng: Random) -> Told:
    return Told({}, [_say(case, "mixed")])


def poll(*, likely: bool, in_time: bool = False) -> Telling:
    def setting(case: Case, rng: Random) -> Told:
        key = rng.choice(["poll.all", "poll.most"]) if likely else "poll.one"
        hand, ruffed = case.deal[case.leader], variants.leads_for_a_ruff(case)
        require(len(ruffed) == 1 < len(hand))
        # The second poll says that a trump first makes the claim after any other lead.
        after_others = [case.position.play(card) for card in sorted(hand) if card != ruffed[0]]
        require(all(double_dummy(each, case.claim.by) >= case.claim.tricks for each in after_others))
        finding = Message(
            "story.poll",
            leader=case.leader,
            declarer=case.declarer,
            result=Message(f"story.{key}"),
            card=ruffed[0],
        )
        told = at_once(case, rng) if in_time else late(case, rng)
        return Told({**told.facts, "likely": likely}, [*told.after, finding])

    return setting
