"""The case, and the ruling on it."""

from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

from pydantic import (
    PrivateAttr,
    ValidationError,
)

from casebook import laws
from casebook.bridge.cards import Card, Seat
from casebook.bridge.notation import (
    parse_seat,
    write_deal,
)
from casebook.bridge.position import Position
from casebook.cases import arising, checks, impossible, missing
from casebook.cases.faults import explain
from casebook.cases.fields import FORMAT, CaseFields
from casebook.cases.fields import in_language as in_language
from casebook.cases.fillings import Blanks, Filling
from casebook.cases.history import History
from casebook.cases.marks import marked
from casebook.cases.words.fit import with_statement
from casebook.cases.words.number import other_number_said, tricks_claimed
from casebook.language import CaseError, Spoken
from casebook.laws.ruling import Ruling
from casebook.play import Claim

_TRIES_FOR_A_FILLING = 200


def _with_leader(fields: Any) -> Any:
    """`play` starts with the opening lead, unless a leader is named."""
    if fields.get("play") is None or fields.get("leader") is not None:
        return fields
    declarer = fields.get("declarer")
    try:
        return fields | {
            "leader": (declarer if isinstance(declarer, Seat) else parse_seat(str(declarer))).after()
        }
    except CaseError:
        return fields | {"leader": declarer}


class Case(CaseFields):
    """A claim to rule on, with what a lesson needs around it.

    The attributes always give the ending, with every card filled in. `to_fields` gives it as it was written.
    """

    _file: str = PrivateAttr("")
    _written: dict[str, Any] = PrivateAttr(default_factory=dict)
    _answered: "Case | None" = PrivateAttr(None)
    """The case as its author wrote it, if facts have been changed since."""
    _history: History = PrivateAttr()
    _filled: tuple[Blanks, Filling] | None = PrivateAttr(None)

    @classmethod
    def from_fields(cls, fields: object, file: str = "") -> Self:
        """A checked case from the fields of a case file, or a `CaseError` that names `file`."""
        try:
            checks.check_format(fields, FORMAT)
            given = _with_leader(fields)
            said = given.get("claim")
            # The words may give the number, once the rest of the case is known.
            unnumbered = isinstance(said, dict) and said.get("tricks") is None and bool(said.get("words"))
            given = given | {"claim": said | {"tricks": 0}} if unnumbered else given
            case = cls.model_validate(given)._at_the_ending()._filled_in()
            case = case._with_the_number_said() if unnumbered else case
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
        written = self._as_written()
        fields = written.model_dump(mode="json", exclude_defaults=True)
        return fields if self.play else fields | {"trick": [str(card) for card in written.trick]}

    @property
    def history(self) -> History:
        """The earliest deal known, the tricks played from it, and the ending with its x's and gaps."""
        return self._history

    @property
    def named_dealer(self) -> Seat | None:
        """`dealer` may be worked out from an auction, whose first passes are often left out."""
        return self._as_written().dealer

    @property
    def filled(self) -> dict[Card, Card]:
        """The cards that the program filled in, each with its equal that is worded as such."""
        return missing.filled_in(*self._filled) if self._filled else {}

    @cached_property
    def position(self) -> Position:
        try:
            return Position(self.deal, self.strain, self.leader).replay(self.trick)
        except CaseError as error:
            raise error.at("trick") from None

    @property
    def words(self) -> Spoken:
        """The claimer's words, with their translations."""
        words = Spoken(self.claim.words)
        words.translations = next((each for each in self.translations if words in each.values()), {})
        return words

    def with_facts(self, /, **facts: Any) -> Self:
        """The same case with some facts changed; `words` and `line` change the statement."""
        if not facts:
            return self
        fields = self._as_written().model_dump(mode="json", exclude={"toggles", "expected", "answer"})
        fields["claim"] |= {name: facts.pop(name) for name in ("words", "line") if name in facts}
        fields["facts"] |= facts
        changed = self.from_fields(fields, self._file)
        changed._answered = (self._answered or self) if self.answer else None
        kept = {"toggles": self.toggles, "expected": self.expected, "answer": self.answer}
        return changed.model_copy(update=kept)

    def rule(self, /, **facts: Any) -> Ruling:
        """The ruling, or a `CaseError` if the facts cannot have happened. Keywords override the file's."""
        case = self.with_facts(**facts)
        ruling = case._by_the_program()
        if case.answer is None or not case._is_as_answered(ruling):
            return ruling
        if case.answer.tricks is not None:
            ruling = case.with_facts(directors_result=case.answer.tricks)._by_the_program()
        return ruling.answered_by(case.answer.words) if case.answer.text else ruling

    def _by_the_program(self) -> Ruling:
        try:
            ruling = self._rule(self.as_claim())
            if self._filled:
                ruling = missing.confirm(*self._filled, ruling, self._rule_on)
        except CaseError as error:
            raise error.at(file=self._file) from None
        return ruling

    def _is_as_answered(self, ruling: Ruling) -> bool:
        if self._answered is None:
            return True
        first = self._answered._by_the_program()
        return (ruling.awarded, ruling.transferred, ruling.laws) == (
            first.awarded,
            first.transferred,
            first.laws,
        )

    def as_claim(self) -> Claim:
        """The cards and the statement, for the analysis."""
        claim = Claim(self.position, self.declarer, self.claim.by, self.claim.tricks)
        return with_statement(claim, self.words, self.claim.line)

    @property
    def _scoring(self) -> laws.Scoring | None:
        if self.contract is None or self.tricks_won is None:
            return None
        return laws.Scoring(self.contract, self.vulnerable, self.tricks_won)

    def _with_the_number_said(self) -> Self:
        tricks = tricks_claimed(self.as_claim(), self.claim.words, self.claim.line, self._scoring)
        return self._but(claim=self.claim.model_copy(update={"tricks": tricks}))

    def _rule(self, claim: Claim) -> Ruling:
        facts, scoring = self.facts, self._scoring
        if arising.show_outs_are_known(self, self.history):
            facts = facts.model_copy(update={"ruled_out": (*facts.ruled_out, "known_voids")})
        if claim.words and (said := other_number_said(claim, scoring)) is not None:
            claim = replace(claim, tricks_said=said)
        impossible.check(claim, facts, self.tricks_won)
        ruling = laws.rule(claim, facts, scoring)
        impossible.check_damage(claim, facts, self.tricks_won, ruling.awarded)
        return ruling

    def _rule_on(self, filling: Filling) -> Ruling | None:
        """With the missing cards lying another way. A fact about an x follows it to its new rank."""
        assert self._filled
        renamed = {card: filling.ranks[written] for written, card in self._filled[1].ranks.items()}
        facts = self.facts.model_copy(update={name: marked(value, renamed) for name, value in self.facts})
        case = self._but(deal=filling.hands, trick=marked(self.trick, renamed), facts=facts)
        try:
            claim = case.as_claim()
            claim = replace(claim, statement=marked(claim.statement, renamed))
            checks.check_claim(claim, facts)
            return case._rule(claim)
        except CaseError:
            return None

    def _but(self, **fields: Any) -> Self:
        case = self.model_copy(update=fields)
        case.__dict__.pop("position", None)
        return case

    def _as_written(self) -> Self:
        written = dict(self._written)
        if "known_voids" in written:
            written["facts"] = self.facts.model_copy(update={"known_voids": written.pop("known_voids")})
        return self._but(**written)

    def _at_the_ending(self) -> Self:
        self._history = arising.history(self)
        follows = arising.what_follows(self, self.history)
        self._written = {name: getattr(self, name) for name in follows if name != "facts"}
        if "facts" in follows:
            self._written["known_voids"] = self.facts.known_voids
        return self._but(**follows)

    def _filled_in(self) -> Self:
        """With the first filling that the statement and the facts allow."""
        if (blanks := arising.blanks(self, self.history)) is None:
            return self
        self._written = {"deal": self.deal, "trick": self.trick} | self._written
        faults = []
        try:
            for filling in islice(blanks.plain(), _TRIES_FOR_A_FILLING):
                case = self._but(deal=filling.hands, trick=marked(self.history.trick, filling.ranks))
                case._filled = blanks, filling
                try:
                    checks.check_claim(case.as_claim(), case.facts)
                except CaseError as error:
                    faults.append(error)
                else:
                    return case
        except CaseError as error:
            raise error.at("deal") from None
        raise faults[0]

    def _check_variations(self) -> None:
        if self.answer and (self.answer.tricks or 0) > self.position.tricks_left:
            raise CaseError("error.answer_too_many", left=self.position.tricks_left).at("answer.tricks")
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
        return f"Case({in_language(self.title, 'en') or write_deal(self.history.ending)!r})"
