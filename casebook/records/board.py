"""One board at one table, and the case at any moment of its play."""

from contextlib import suppress
from dataclasses import dataclass

from casebook.bridge.cards import Card, Seat, Suit
from casebook.bridge.notation import parse_seat, write_deal
from casebook.bridge.position import Position
from casebook.bridge.score import Contract
from casebook.cases.case import Case
from casebook.cases.fields import FORMAT
from casebook.language import LANGUAGES, CaseError, Message


@dataclass(slots=True, repr=False)
class Board:
    """A damaged board has a `problem`, and keeps the `cards` that were played before it."""

    number: str
    place: int
    room: str = ""
    problem: Message | None = None
    passed_out: bool = False
    start: Position | None = None  # None without a sound deal, a strain and a declarer
    declarer: Seat = Seat.S
    contract: Contract | None = None
    vulnerable: bool | None = None
    cards: tuple[Card, ...] = ()
    total: int | None = None  # Declarer's tricks from `start`, as claimed or as played
    claimed: bool = False
    calls: tuple[str, ...] = ()  # The auction, as PBN writes calls
    dealer: Seat | None = None
    notes: tuple[Message, ...] = ()  # What was presumed or left unread, short of damage
    details: str = ""  # Table, round and names, for a picker. They never go into a case.

    @property
    def label(self) -> Message:
        label = Message("records.board", number=self.number)
        if not self.number:
            label = Message("records.game", number=self.place)
        if self.room:
            label = Message(f"records.room.{self.room}", board=label)
        if self.start is None:
            return label
        strain = Message("strain.NT") if self.start.trump is None else self.start.trump
        return Message("records.label", board=label, contract=self.contract or strain, seat=self.declarer)

    def case(
        self, cards_played: int | None = None, by: Seat | str | None = None, tricks: int | None = None
    ) -> Case:
        """The case after that many cards, or else at the claim. The claim is declarer's unless `by` says.

        `tricks` defaults to what the claimer's side went on to score, or with no result to all the rest.
        """
        if self.start is None or (cards_played is None and not self.claimed):
            raise self._no_case()
        cards_played = len(self.cards) if cards_played is None else cards_played
        last = min(len(self.cards), 4 * self.start.tricks_left - 1)
        if not 0 <= cards_played <= last:
            raise self._no_case() if self.problem else CaseError("records.no_such_moment", cards=last)
        claimer = parse_seat(by) if isinstance(by, str) else by
        return self._case_at(self.start, cards_played, self.declarer if claimer is None else claimer, tricks)

    def _case_at(self, start: Position, cards_played: int, by: Seat, tricks: int | None) -> Case:
        position, won, voids = self._after(start, cards_played)
        if tricks is None:
            tricks = self._still_to_come(by, position.tricks_left, won)
        hands = list(position.hands)
        for seat, card in position.played:
            hands[seat] |= {card}
        unseen = [seat for seat in Seat if seat not in (by, self.declarer.partner)]
        return self._with_auction(
            {
                "format": FORMAT,
                "title": {lang: self.label.text(lang) for lang in LANGUAGES},
                "deal": write_deal(hands),
                "strain": "NT" if position.trump is None else position.trump,
                "declarer": self.declarer,
                "leader": position.leader,
                "trick": position.trick,
                "earlier_play": self.cards[: cards_played - len(position.trick)],
                "contract": self.contract,
                "vulnerable": self.vulnerable,
                "tricks_won": won if start.tricks_left == 13 else None,
                "claim": {"by": by, "tricks": tricks},
                "facts": {"known_voids": {seat: sorted(voids[seat]) for seat in unseen if voids[seat]}},
            }
        )

    def _still_to_come(self, seat: Seat, left: int, won: int) -> int:
        """For that seat's side, once declarer has `won` so many."""
        if self.total is None:
            return left
        declarers = self.total - won
        return declarers if seat.side is self.declarer.side else left - declarers

    def _with_auction(self, fields: dict[str, object]) -> Case:
        """An auction that does not lead to the recorded contract is left out, and the case is kept."""
        if self.calls and self.contract:
            with suppress(CaseError):
                return Case.from_fields(fields | {"auction": self.calls, "dealer": self.dealer})
        return Case.from_fields(fields)

    def _after(self, position: Position, cards_played: int) -> tuple[Position, int, list[set[Suit]]]:
        """The position, declarer's tricks, and each seat's show-outs."""
        won, voids = 0, [set[Suit]() for _ in Seat]
        for card in self.cards[:cards_played]:
            if position.trick and card.suit is not position.trick[0].suit:
                voids[position.turn].add(position.trick[0].suit)
            position = position.play(card)
            if not position.trick and position.leader.side is self.declarer.side:
                won += 1
        return position, won, voids

    def _no_case(self) -> CaseError:
        if self.problem:
            return CaseError(self.problem.key, **self.problem.values)
        if self.start is None:
            return CaseError("records.passed_out" if self.passed_out else "records.no_contract")
        if len(self.cards) == 4 * self.start.tricks_left:
            return CaseError("records.played_out")
        for note in self.notes:
            if note.key.startswith("records.no_claim."):
                return CaseError(note.key, **note.values)
        return CaseError("records.no_claim" if self.cards else "records.no_play")

    def __repr__(self) -> str:
        return f"Board({self.label.text()!r})"
