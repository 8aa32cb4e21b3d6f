"""Part (b) of a question: single changes to its facts or its statement, each with its wording.

None takes back a show-out, on which the cards in the diagram rest.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random

from casebook.bridge.cards import Card, Suit, holding
from casebook.cases.case import Case
from casebook.course.generator import speech
from casebook.course.generator.speech import DRAW, REST, Statement
from casebook.language import Message
from casebook.laws.director import as_he_saw_it
from casebook.laws.guidance import standard
from casebook.play import Inquiry

Change = tuple[Case, Message]
IN_TIME = {"call_made_on_next_board": False, "round_ended": False, "correction_period_over": False}


def shown_out_of(case: Case) -> set[Suit]:
    """The suits to which an opponent of the claimer has failed to follow."""
    voids = case.facts.known_voids
    return {suit for seat in voids if seat.side is not case.claim.by.side for suit in voids[seat]}


def _is_on(case: Case, theme: str) -> bool:
    return case.title == speech.in_each_language([Message(f"theme.{theme}")])


def accepted_at_first(case: Case) -> bool:
    """No fact records an acceptance that was taken back in time, but every story of this theme has one."""
    return _is_on(case, "withdrawal")


def _may_be_mixed(case: Case) -> bool:
    """Nor does one record cards that were shuffled and then rebuilt, after which nobody plays on."""
    return _is_on(case, "prompting")


def made_no_claim(case: Case) -> bool:
    return case.facts.no_claim_intended or case.facts.current_trick_only


def findings(case: Case) -> list[Message]:
    """What the claimer believed, which a director asks only once there is a claim."""
    facts, by = case.facts, case.claim.by
    return [
        *([Message("story.forgotten", seat=by, cards=facts.forgotten)] if facts.forgotten else []),
        *([Message("story.knew", seat=by)] if facts.knew_of_trumps else []),
        *(Message("story.break", seat=by, suit=speech.subject(suit)) for suit in facts.assumed_to_break),
    ]


def leads_for_a_ruff(case: Case) -> list[Card]:
    """The leader's cards in suits that his partner is out of."""
    partners = case.deal[case.leader.partner]
    return [card for card in sorted(case.deal[case.leader]) if not holding(partners, card.suit)]


def better_lines(case: Case) -> list[tuple[str, Card]]:
    """What declarer might have said that he would do, with the card in question."""
    if case.claim.by is not case.declarer:
        return []
    if trumps := holding(frozenset(case.facts.forgotten), case.strain):
        ours = holding(case.deal[case.declarer], case.strain)
        return [("draw", trumps[0])] if ours[0] > trumps[0] and case.leader.side is case.declarer.side else []
    guesses = Inquiry(as_he_saw_it(case.as_claim(), case.facts), standard(case.facts)).guesses
    return [("finesse", card) for card in guesses if card.suit not in shown_out_of(case)]


def changes(case: Case, rng: Random) -> Iterator[Change]:
    """Those that bear on the question's own point mostly come first."""
    facts = case.facts
    if made_no_claim(case):
        claimed = case.with_facts(no_claim_intended=False, current_trick_only=False, cards_shown=True)
        statement = speech.number(case.claim.tricks, case.position.tricks_left)
        claimed, difference = _saying(claimed, statement, "claimed")
        for finding in findings(claimed):
            difference = Message("variant.and", change=difference, more=finding)
        yield claimed, difference
    elif facts.online_answer:
        yield from _online(case, rng)
    elif facts.revoke_by is not None:
        yield from _revoke(case)
    elif facts.play_on_asked_by:
        went_on = facts.play_on_asked_by == "opponents" and facts.all_four_agree and not facts.director_called
        yield _change(case, "refused", all_four_agree=False) if went_on else _play_on(case)
    elif facts.partner_objects_at_once:
        yield _change(case, "no_objection", partner_objects_at_once=False)
    elif facts.agreed:
        yield from _agreed(case, rng)
    else:
        yield from _penalty(case)
        # A change on the cards mostly mends the claim, so that alone would make the answer easy to guess.
        kinds = _on_the_cards(case), _procedure(case, rng)
        yield from chain(*(kinds if rng.random() < 0.65 else reversed(kinds)))


def other_guidance(case: Case) -> Iterator[Change]:
    for name in ("ebu", "acbl"):
        if name != case.facts.guidance:
            yield case.with_facts(guidance=name), Message(f"variant.guidance.{name}")


def _wording(case: Case, key: str, **values: object) -> Message:
    by = case.claim.by
    return Message(f"variant.{key}", seat=by, partner=by.partner, side=by.side.other, **values)


def _change(case: Case, key: str, **facts: object) -> Change:
    return case.with_facts(**facts), _wording(case, key)


def _saying(case: Case, statement: Statement, key: str) -> Change:
    changed = speech.saying(case, statement)
    difference = _wording(case, key, words=changed.words)
    if case.facts.partner_suggested_line and case.claim.by is case.declarer:
        # Dummy would not prompt a line that has just been stated.
        return changed.with_facts(partner_suggested_line=False), Message(
            "variant.unprompted", change=difference
        )
    return changed, difference


def _play_on(case: Case) -> Change:
    return _change(case, "play_on", play_on_asked_by="opponents", all_four_agree=True, director_called=False)


def _online(case: Case, rng: Random) -> Iterator[Change]:
    facts = case.facts
    if facts.disputed_by == "claimer":
        yield _change(case, "closed", correction_period_over=True)
        return
    answers = ["rejected", "unanswered"]
    if facts.platform == "bbo":
        answers.append("accepted")
    for answer in rng.sample(answers, len(answers)):
        clock = {"round_ended": answer == "unanswered", "director_called": False}
        yield _change(case, f"online.{answer}", online_answer=answer, **clock)


def _revoke(case: Case) -> Iterator[Change]:
    facts = case.facts
    if facts.both_sides_revoked:
        yield case.with_facts(both_sides_revoked=False), Message("variant.one_revoke", seat=facts.revoke_by)
    if case.strain is not None and facts.revoke_trick_won_by != "offender":
        yield case.with_facts(revoke_trick_won_by="offender"), Message("variant.ruffed", seat=facts.revoke_by)
    yield _change(case, "revoke_late", round_ended=True)
    yield from _on_the_cards(case)


def _agreed(case: Case, rng: Random) -> Iterator[Change]:
    facts = case.facts
    if facts.likely is not None and rng.random() < 0.7 and len(leads := leads_for_a_ruff(case)) == 1:
        poll = _wording(case, "poll.one" if facts.likely else "poll.most", card=leads[0])
        yield case.with_facts(likely=not facts.likely), poll
    yield _change(case, "in_time", **IN_TIME)
    yield _change(case, "closed", correction_period_over=True)


def _penalty(case: Case) -> Iterator[Change]:
    for seat, ((card, minor), *_) in case.facts.penalty_cards.items():
        if minor:
            yield case.with_facts(penalty_cards={seat: [repr(card)]}), _wording(case, "major", card=card)
        else:
            yield _change(case, "no_penalty", penalty_cards={})


def _on_the_cards(case: Case) -> Iterator[Change]:
    """What he said, and what he had seen."""
    facts, claim = case.facts, case.as_claim()
    rest = case.claim.tricks == case.position.tricks_left
    draws = [DRAW] if case.words.startswith(DRAW.text()) else []
    for line, card in better_lines(case) if rest else ():
        if line == "draw":
            yield _saying(case.with_facts(forgotten=[]), [DRAW, *REST[0]], "remembered")
        else:
            yield _saying(case, [*draws, *speech.finessing(card)], "words")
    if rest and claim.steps and not facts.assumed_to_break:
        knew = bool(holding(claim.opposing_cards, case.strain)) and not facts.forgotten and not draws
        yield _saying(
            case.with_facts(knew_of_trumps=knew), [*draws, *REST[0]], "only_knew" if knew else "words"
        )
    if facts.knew_of_trumps and len(out := holding(claim.opposing_cards, case.strain)) == 1:
        forgot = case.with_facts(knew_of_trumps=False, forgotten=out)
        yield forgot, Message("story.forgotten", seat=claim.by, cards=out)


def _procedure(case: Case, rng: Random) -> Iterator[Change]:
    if case.facts.disputed_by == "claimer":
        yield _change(case, "closed", round_ended=True, correction_period_over=True)
        return
    concedes = case.claim.by is not case.declarer and case.claim.tricks < case.position.tricks_left
    if concedes and rng.random() < 0.5:
        yield _change(case, "objects", partner_objects_at_once=True)
    # Nobody prompts a line for a claim that has been accepted.
    if rng.random() < 0.7 and not case.facts.partner_suggested_line:
        yield _change(case, "late", call_made_on_next_board=True)
    # This changes any answer, so it would otherwise be half of all second parts.
    if rng.random() < 0.1 and not accepted_at_first(case) and not _may_be_mixed(case):
        yield _play_on(case)
