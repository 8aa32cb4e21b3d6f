"""Law 68: what a claim or concession is, and when play goes on in spite of one."""

from casebook.laws import finding
from casebook.laws.facts import Complaint, Facts, Information, Stoppage
from casebook.laws.finding import step
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim


def current_trick_only(claim: Claim, facts: Facts) -> list[Step]:
    """The preamble: words about the trick in progress are no claim."""
    if not facts.current_trick_only:
        return []
    steps = [step("68", Kind.FACT, "step.68.current_trick", claim, decisive=True)]
    if not claim.by_defender:
        return steps
    return [
        *steps,
        step("68", Kind.FACT, "step.exposed" if facts.cards_shown else "step.spoken", claim),
        step("68", Kind.FACT, "step.68.premature", claim),
        use_of_information(claim, facts),
    ]


def no_claim_intended(claim: Claim, facts: Stoppage) -> list[Step]:
    """68A: showing cards is a claim, unless the player evidently meant none."""
    if not facts.no_claim_intended:
        return []
    steps = [step("68A", Kind.JUDGMENT, "step.68A.none", claim, decisive=True)]
    if claim.by_defender and facts.cards_shown:
        steps.append(step("49", Kind.FACT, "step.49", claim))
    return steps


def claim_or_concession(claim: Claim) -> list[Step]:
    """68A and 68B1: a claim of some tricks concedes the rest."""
    conceded = claim.position.tricks_left - claim.tricks
    steps = [step("68A", Kind.FACT, "step.68A", claim)] if claim.tricks else []
    if conceded:
        steps.append(
            step(
                "68B1", Kind.FACT, "step.68B1" if claim.tricks else "step.68B1.all", claim, conceded=conceded
            )
        )
    return steps


def partner_objects(claim: Claim, facts: Facts) -> list[Step]:
    """68B2: a defender's concession falls, and his claim with it, if his partner objects at once."""
    if not facts.partner_objects_at_once:
        return []
    if not claim.by_defender:
        return [step("68B2", Kind.FACT, "step.68B2.dummy", claim)]
    if claim.tricks == claim.position.tricks_left:
        return [step("68B2", Kind.FACT, "step.68B2.nothing_conceded", claim)]
    if facts.accepted_on_bbo:
        return [step("68B2", Kind.FACT, "step.68B2.bbo", claim)]
    adjusted = score_is_adjusted(claim, facts)
    return [
        step("68B2", Kind.FACT, "step.68B2", claim, decisive=True),
        step("68B2", Kind.FACT, "step.68B2.warning", claim),
        step("16C", Kind.FACT, "step.16C", claim, decisive=adjusted and facts.cards_shown),
        use_of_information(claim, facts),
    ]


def wants_concession_back(claim: Claim, facts: Facts) -> bool:
    """White Book 8.68.3.1: once BBO has ended the board, a defender's objection goes to Law 71."""
    conceded = claim.by_defender and claim.tricks < claim.position.tricks_left
    return facts.disputed_by == "claimer" or (
        conceded and facts.partner_objects_at_once and facts.accepted_on_bbo
    )


def statement(claim: Claim, facts: Stoppage) -> list[Step]:
    """68C: the claimer should state his line and face his hand."""
    steps = [step("68C", Kind.FACT, "step.68C.words", claim, words=claim.words)] if claim.words else []
    if claim.statement:
        kind = Kind.JUDGMENT if claim.words else Kind.FACT
        steps.append(step("68C", kind, "step.68C.line", claim, words=finding.statement(claim)))
    elif not claim.words:
        steps.append(step("68C", Kind.FACT, "step.68C.silent", claim))
    if facts.partner_suggested_line:
        steps.append(step("68C", Kind.FACT, "step.68C.prompted", claim))
    return steps if facts.cards_shown else [*steps, step("68C", Kind.FACT, "step.68C.not_shown", claim)]


def playing_on(claim: Claim, facts: Facts) -> list[Step]:
    """68D2(b): play resumes at the other side's request, if all four agree before the director is called."""

    def cite(key: str, *, decisive: bool = False) -> Step:
        return step("68D2b", Kind.FACT, f"step.68D2.{key}", claim, decisive=decisive)

    if facts.online_answer == "rejected":
        # White Book 8.68.3: online, nobody has to ask.
        if not facts.director_called:
            return [cite(f"{facts.platform}.play_on", decisive=True)]
        return [cite(f"{facts.platform}.called")]
    if facts.play_on_asked_by is None:
        return [cite("unasked")] if facts.all_four_agree else []
    if facts.play_on_asked_by == "claimer":
        return [cite("claimer_asked")]
    if facts.director_called:
        return [cite("bbo.called" if facts.platform == "bbo" else "called")]
    if not facts.all_four_agree:
        return [cite("refused")]
    return [cite("play_on", decisive=True), cite("no_suggestion")]


def suspension(claim: Claim, facts: Complaint) -> Step:
    """68D1 and 68D2(a): an agreed claim goes to Law 69, and a doubted one to Law 70."""
    law = "68D1" if facts.agreed else "68D2a"
    return step(law, Kind.FACT, f"step.{law}", claim)


def agreement_online(claim: Claim, facts: Complaint) -> list[Step]:
    """White Book 8.68.3: where the answer given on the screen, and not the clock, settles agreement."""
    if facts.accepted_on_bbo:
        return [step("69A", Kind.FACT, "step.69A.bbo_accepted", claim, decisive=True)]
    if facts.online_answer in ("rejected", "unanswered"):
        return [step("69A", Kind.FACT, f"step.69A.{facts.online_answer}", claim)]
    return []


def use_of_information(claim: Claim, facts: Information) -> Step:
    """16B1: a defender may not choose what partner's words or cards suggest over a logical alternative."""
    if score_is_adjusted(claim, facts):
        return step("16B1", Kind.JUDGMENT, "step.16.adjust", claim, decisive=True)
    if not facts.partner_chose_suggested_play:
        return step("16B1", Kind.FACT, "step.16.not_used", claim)
    key = "step.16.no_damage" if facts.logical_alternative else "step.16.no_alternative"
    return step("16B1", Kind.JUDGMENT, key, claim)


def score_is_adjusted(claim: Claim, facts: Information) -> bool:
    used = facts.partner_chose_suggested_play and facts.logical_alternative
    return claim.by_defender and used and facts.declarer_damaged
