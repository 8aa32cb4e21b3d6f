"""What the director finds at the table, and the judgments that he may put in place of the program's."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from casebook.bridge.cards import Card, Seat, Suit
from casebook.bridge.notation import fold, parse_card, parse_seat, parse_suit
from casebook.language import CaseError
from casebook.play import PlayAt

T = TypeVar("T")
Changes = Mapping[str, Any]
"""Facts to set, with their values as a case file has them."""


def typed(kind: Any, parse: Callable[[str], Any]) -> PlainValidator:
    """A field that people write as text."""

    def validate(value: object) -> Any:
        if isinstance(value, kind):
            return value
        if not isinstance(value, str | int | float):
            raise CaseError("error.expected_text")
        return parse(str(value))

    return PlainValidator(validate)


def _parse_play(text: str) -> PlayAt:
    match = re.fullmatch(r"(.+?) (?:AT TRICK|ΣΤΗ ΛΕΒΕ) (1[0-3]|[1-9])", fold(text))
    if not match:
        raise CaseError("error.play_at", text=text)
    return PlayAt(parse_card(match[1]), int(match[2]))


class PenaltyCard(NamedTuple):
    card: Card
    minor: bool = False

    def __repr__(self) -> str:
        return f"{self.card} minor" if self.minor else str(self.card)


def _parse_penalty_card(text: str) -> PenaltyCard:
    card = re.sub(r"[():]|MINOR|MAJOR|ΜΙΚΡΟ|ΜΕΓΑΛΟ", "", fold(text))
    return PenaltyCard(parse_card(card), bool(re.search("MINOR|ΜΙΚΡΟ", fold(text))))


def _listed(value: object) -> object:
    """`S7` and `S7, H2` are lists too."""
    if isinstance(value, str):
        return [part.strip() for part in re.split("[,;]", value) if part.strip()]
    return value


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise CaseError("error.expected_number")
    return value


TEXT = WithJsonSchema({"type": "string"})
_BY_NAME = PlainSerializer(lambda member: member.name, return_type=str)
BY_REPR = PlainSerializer(repr, return_type=str)
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)

SeatField = Annotated[Seat, typed(Seat, parse_seat), _BY_NAME, TEXT]
SuitField = Annotated[Suit, typed(Suit, parse_suit), _BY_NAME, TEXT]
CardField = Annotated[Card, typed(Card, parse_card), BY_REPR, TEXT]
PlayField = Annotated[PlayAt, typed(PlayAt, _parse_play), BY_REPR, TEXT]
PenaltyField = Annotated[PenaltyCard, typed(PenaltyCard, _parse_penalty_card), BY_REPR, TEXT]
Tricks = Annotated[int, Field(ge=0, le=13), BeforeValidator(_not_yes_or_no)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Party = Annotated[Literal["opponents", "claimer"], _ANY_CASE]
Asked = Literal["known_voids", "assumed_to_break", "forgotten", "disputed_by"]
"""The facts that a ruling may ask about, and the director answer in the negative."""


class Fields(BaseModel):
    """Part of a case file: a misspelt name is an error, and a field left blank takes its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {name: v for name, v in data.items() if v is not None or name not in cls.model_fields}


class Stoppage(Fields):
    """Law 68: was it a claim, and did play stop?"""

    current_trick_only: bool = False
    no_claim_intended: bool = False
    cards_shown: bool = True
    partner_suggested_line: bool = False
    partner_objects_at_once: bool = False
    play_on_asked_by: Party | None = None
    all_four_agree: bool = False
    director_called: bool = False


class Information(Fields):
    """Law 16: what the defence made of partner's words or cards, when play went on."""

    partner_chose_suggested_play: bool = False
    logical_alternative: bool = False
    declarer_damaged: bool = False


class Complaint(Fields):
    """Laws 69, 71 and 79: who complains, and when."""

    disputed_by: Party = "opponents"
    call_made_on_next_board: bool = False
    round_ended: bool = False
    correction_period_over: bool = False
    tricks_already_won: Tricks = 0
    cards_mixed_by: Party | None = None
    platform: Annotated[Literal["table", "bbo", "realbridge"], _ANY_CASE] = "table"
    online_answer: Annotated[Literal["accepted", "rejected", "unanswered"], _ANY_CASE] | None = None

    @property
    def accepted_on_bbo(self) -> bool:
        return self.platform == "bbo" and self.online_answer == "accepted"

    @property
    def agreed(self) -> bool:
        """69A: acceptance, and then a call or the end of the round. On BBO acceptance is enough."""
        if self.online_answer in ("rejected", "unanswered"):
            return False
        return self.call_made_on_next_board or self.round_ended or self.accepted_on_bbo


class BeliefFacts(Fields):
    """Law 70: what the claimer knew and believed."""

    known_voids: dict[SeatField, Several[SuitField]] = Field(default_factory=dict)
    forgotten: Several[CardField] = ()
    knew_of_trumps: bool = False
    trumps_thought_out: Tricks | None = None
    thought_good: Several[CardField] = ()
    thought_still_out: Several[CardField] = ()
    thought_master: Several[CardField] = ()
    assumed_to_break: Several[SuitField] = ()
    lead_thought_in_other_hand: bool = False
    ruled_out: Several[Annotated[Asked, _ANY_CASE]] = ()


class Yardstick(Fields):
    """70E2 and the footnote to Laws 70 and 71: whose normal play it is, and under what guidance."""

    guidance: Annotated[Literal["default", "ebu", "acbl"], _ANY_CASE] = "default"
    player_class: Annotated[Literal["beginner", "club", "expert"], _ANY_CASE] = "club"


class Revoke(Fields):
    """Laws 62 to 64: a revoke before the claim."""

    revoke_by: SeatField | None = None
    offenders_played_to_next_trick: bool = False
    revoke_trick_won_by: Annotated[Literal["offender", "partner", "other_side"], _ANY_CASE] = "other_side"
    offenders_won_later_trick: bool = False
    revoke_at_trick_12: bool = False
    revoke_repeated: bool = False
    both_sides_revoked: bool = False
    both_revoked_on_one_trick: bool = False
    claimer_called_on_next_board: bool = False
    tricks_lost_to_revoke: Tricks = 0

    @property
    def by_both_sides(self) -> bool:
        return self.both_sides_revoked or self.both_revoked_on_one_trick

    @property
    def offenders_tricks(self) -> int:
        """The fewest that the offending side must have won, from the revoke to the claim."""
        revoke_trick = 0 if self.revoke_trick_won_by == "other_side" else 1
        return revoke_trick + 1 if self.offenders_won_later_trick else revoke_trick


class PenaltyCards(Fields):
    """Law 50: a defender's cards that lay face up at the claim."""

    penalty_cards: dict[SeatField, Several[PenaltyField]] = Field(default_factory=dict)
    tricks_gained_by_penalty_card: Tricks = 0


class Judgments(Fields):
    """The director's own judgments, in place of the program's."""

    struck_out: Several[PlayField] = ()
    allowed: Several[PlayField] = ()
    likely: bool | None = None
    directors_result: Tricks | None = None


# Pydantic lists the fields of the last base first.
class Facts(Judgments, PenaltyCards, Revoke, Yardstick, BeliefFacts, Complaint, Information, Stoppage):
    """Every group, flat, as a case file has them."""

    @property
    def earlier_trick(self) -> bool:
        """The dispute is about earlier play, so a finding that gives nothing back is background."""
        return self.revoke_by is not None or self.tricks_already_won + self.tricks_gained_by_penalty_card > 0
