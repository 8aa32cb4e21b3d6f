"""The case: its fields as a file has them, and the ruling on it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    PrivateAttr,
    ValidationError,
    WithJsonSchema,
)

from casebook import laws
from casebook.bridge.cards import Hand, Suit
from casebook.bridge.notation import parse_contract, parse_deal, parse_strain, write_deal
from casebook.bridge.position import Position
from casebook.bridge.score import Contract
from casebook.cases import checks, impossible
from casebook.cases.faults import explain
from casebook.cases.statements import parse_statement
from casebook.language import CaseError, Language
from casebook.laws.facts import BY_REPR, TEXT, CardField, Facts, Fields, SeatField, Several, Tricks, typed
from casebook.laws.ruling import Ruling
from casebook.play.claim import Claim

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
Words = Annotated[dict[Language, str], BeforeValidator(lambda v: v if isinstance(v, dict) else {"en": v})]


def in_language(words: Mapping[Language, str], lang: Language) -> str:
    """An author's text in that language, or else in the one that he wrote."""
    return words.get(lang) or next(iter(words.values()), "")


class Said(Fields):
    """The claim, as made."""

    by: SeatField
    tricks: Tricks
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


class Case(Fields):
    """A claim to rule on, with what a lesson needs around it."""

    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    title: Words = Field(default_factory=dict)
    story: Words = Field(default_factory=dict)
    lesson: Words = Field(default_factory=dict)
    source: Source | None = None
    deal: Deal
    strain: Strain
    declarer: SeatField
    leader: SeatField
    trick: Annotated[Several[CardField], Field(max_length=3)] = ()
    contract: ContractField | None = None
    vulnerable: bool = False
    tricks_won: Tricks | None = None
    claim: Said
    facts: Facts = Field(default_factory=Facts)
    toggles: Several[
        Annotated[Toggle, BeforeValidator(lambda v: {"fact": v} if isinstance(v, str) else v)]
    ] = ()
    expected: tuple[Expected, ...] = ()

    _file: str = PrivateAttr("")

    @classmethod
    def from_fields(cls, fields: object, file: str = "") -> Self:
        """A checked case from the fields of a case file, or a `CaseError` that names `file`."""
        try:
            checks.check_format(fields, FORMAT)
            case = cls.model_validate(fields)
            case._file = file
            checks.check_claim(case.as_claim(), case.facts)
            checks.check_contract(case.position, case.contract, case.tricks_won)
            case._check_variations()
        except ValidationError as error:
            raise explain(error).at(file=file) from None
        except CaseError as error:
            raise error.at(file=file) from None
        return case

    def to_fields(self) -> dict[str, Any]:
        """The fields as a case file has them, less those left at their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True) | {"trick": [str(c) for c in self.trick]}

    @cached_property
    def position(self) -> Position:
        try:
            return Position(self.deal, self.strain, self.leader).replay(self.trick)
        except CaseError as error:
            raise error.at("trick") from None

    def with_facts(self, /, **facts: Any) -> Self:
        """The same case with some facts changed; `line` changes the statement."""
        if not facts:
            return self
        fields = self.model_dump(mode="json", exclude={"toggles", "expected"})
        if "line" in facts:
            fields["claim"]["line"] = facts.pop("line")
        fields["facts"] |= facts
        changed = self.from_fields(fields, self._file)
        return changed.model_copy(update={"toggles": self.toggles, "expected": self.expected})

    def rule(self, /, **facts: Any) -> Ruling:
        """The ruling, or a `CaseError` if the facts cannot have happened. Keywords override the file's."""
        case = self.with_facts(**facts)
        scoring = None
        if case.contract and case.tricks_won is not None:
            scoring = laws.Scoring(case.contract, case.vulnerable, case.tricks_won)
        claim = case.as_claim()
        try:
            impossible.check(claim, case.facts, case.tricks_won)
            ruling = laws.rule(claim, case.facts, scoring)
            impossible.check_damage(claim, case.facts, case.tricks_won, ruling.awarded)
        except CaseError as error:
            raise error.at(file=self._file) from None
        return ruling

    def as_claim(self) -> Claim:
        """The cards and the statement, for the analysis."""
        try:
            statement = parse_statement(self.claim.line, self.strain)
        except CaseError as error:
            raise error.at("claim.line") from None
        return Claim(self.position, self.declarer, self.claim.by, self.claim.tricks, statement)

    def _check_variations(self) -> None:
        for toggle in self.toggles:
            checks.check_toggle(toggle.fact, toggle.value)
        variations = [("toggles", {t.fact: t.value}) for t in self.toggles if t.value is not None]
        for field, facts in variations + [("expected", expected.facts) for expected in self.expected]:
            try:
                self.with_facts(**facts)
            except CaseError as error:
                error.field = f"{field}: {error.field}"
                raise

    def __repr__(self) -> str:
        return f"Case({in_language(self.title, 'en') or write_deal(self.deal)!r})"
