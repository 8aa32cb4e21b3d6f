"""The fields of a case, as its file has them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
)

from casebook.bridge.cards import Card, Hand, Suit
from casebook.bridge.notation import (
    parse_contract,
    parse_deal,
    parse_played,
    parse_strain,
    write_deal,
)
from casebook.bridge.score import Contract
from casebook.cases.auction import MOST_CALLS, parse_call
from casebook.language import ENGLISH, LANGUAGES, CaseError, Language, Message, Spoken
from casebook.laws.facts import BY_REPR, TEXT, Facts, Fields, SeatField, Several, Tricks, typed
from casebook.laws.ruling import Ruling

FORMAT = 1


def _deal(value: object) -> tuple[Hand, ...]:
    if isinstance(value, str):
        return parse_deal(value)
    if isinstance(value, Mapping) and all(isinstance(part, str) for pair in value.items() for part in pair):
        return parse_deal(value)
    raise CaseError("error.four_hands")


Deal = Annotated[
    tuple[Hand, ...],
    PlainValidator(_deal),
    PlainSerializer(write_deal, return_type=str),
    WithJsonSchema({"type": ["string", "object"], "additionalProperties": {"type": "string"}}),
]
Strain = Annotated[
    Suit | None,
    typed(Suit, parse_strain),
    PlainSerializer(lambda trump: "NT" if trump is None else trump.name, return_type=str),
    TEXT,
]
ContractField = Annotated[Contract, typed(Contract, parse_contract), BY_REPR, TEXT]
Played = Annotated[Card, typed(Card, parse_played), BY_REPR, TEXT]
_SPACED = BeforeValidator(
    lambda v: v.replace(",", " ").replace(";", " ").split() if isinstance(v, str) else v
)
Cards = Annotated[tuple[Played, ...], Field(max_length=52), _SPACED]
Calls = Annotated[
    tuple[Annotated[str, AfterValidator(parse_call)], ...], Field(max_length=MOST_CALLS), _SPACED
]
Words = Annotated[dict[Language, str], BeforeValidator(lambda v: v if isinstance(v, dict) else {"en": v})]


def in_language(words: Mapping[Language, str], lang: Language) -> str:
    """An author's text in that language, or else in English, or in the one that he wrote."""
    return words.get(lang) or words.get(ENGLISH) or next(iter(words.values()), "")


class Said(Fields):
    """The claim, as made."""

    by: SeatField
    tricks: Tricks
    words: str = ""
    line: Annotated[Several[str], Field(max_length=52)] = ()


class Toggle(Fields):
    """A fact to offer. One that is not yes-or-no or a choice needs the `value` to switch to."""

    fact: str
    value: Any = None
    label: Words = Field(default_factory=dict)


class Source(Fields):
    """Where the ruling is published; with no `published` it is model-labelled, or the author's own."""

    published: Words = Field(default_factory=dict)
    model_labelled: bool = False
    note: Words = Field(default_factory=dict)


class Expected(Fields):
    """A ruling to test: one cited law must start with `law`. No `tricks` means that play goes on."""

    facts: dict[str, Any] = Field(default_factory=dict)
    tricks: Tricks | None = None
    transferred: int = 0
    law: str

    def met_by(self, ruling: Ruling) -> bool:
        same = (ruling.awarded, ruling.transferred) == (self.tricks, self.transferred)
        return same and any(law.startswith(self.law) for law in ruling.laws)


class AuthorsAnswer(Fields):
    """The author's own answer. A change of fact sets it aside only if it changes the program's ruling."""

    text: Words = Field(default_factory=dict)
    tricks: Tricks | None = None

    @property
    def words(self) -> Message:
        text = Spoken(" ".join(in_language(self.text, ENGLISH).split()))
        text.translations = {lang: " ".join(each.split()) for lang, each in self.text.items()}
        return Message("point.authors", words=text)


def _answer(value: object) -> object:
    """It may be just its text."""
    is_text = isinstance(value, str) or (isinstance(value, dict) and value.keys() <= set(LANGUAGES))
    return {"text": value} if is_text else value


class CaseFields(Fields):
    """Each is checked alone. `Case` checks them against each other."""

    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    title: Words = Field(default_factory=dict)
    story: Words = Field(default_factory=dict)
    lesson: Words = Field(default_factory=dict)
    answer: Annotated[AuthorsAnswer | None, BeforeValidator(_answer)] = None
    source: Source | None = None
    deal: Deal
    strain: Strain
    declarer: SeatField
    leader: SeatField
    trick: Annotated[Several[Played], Field(max_length=3)] = ()
    play: Cards = ()
    earlier_play: Cards = ()
    dealer: SeatField | None = None
    auction: Calls = ()
    contract: ContractField | None = None
    vulnerable: bool | None = None
    tricks_won: Tricks | None = None
    claim: Said
    translations: Several[Words] = ()
    facts: Facts = Field(default_factory=Facts)
    toggles: Several[
        Annotated[Toggle, BeforeValidator(lambda v: {"fact": v} if isinstance(v, str) else v)]
    ] = ()
    expected: tuple[Expected, ...] = ()
