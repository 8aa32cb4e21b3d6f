"""What a record says about one board at one table, before any of it is checked."""

from dataclasses import dataclass, field

from casebook.bridge.cards import SEATS, Seat, Side
from casebook.language import Message

SEAT_LETTERS = {seat.name: seat for seat in Seat}
ROOMS = {"o": "open", "c": "closed"}
_VULNERABLE = {
    word: sides
    for words, sides in (
        ("NONE LOVE NEITHER - O 0", ()),
        ("NS N-S N/S N S", (Side.NS,)),
        ("EW E-W E/W E W", (Side.EW,)),
        ("ALL BOTH B", (Side.NS, Side.EW)),
    )
    for word in words.split()
}


def north_first(from_south: list[str]) -> list[str]:
    return [[*from_south, "", "", "", ""][(seat - Seat.S) % 4].strip() for seat in SEATS]


@dataclass
class RecordedGame:
    number: str = ""
    room: str = ""
    hands: list[str] = field(default_factory=list)  # North first; empty for a hand that is not given
    vulnerable: tuple[Side, ...] | None = None
    dealer: Seat | None = None
    calls: list[str] = field(default_factory=list)
    contract: str = ""
    declarer: Seat | None = None
    swapped: bool = False  # Declarer and dummy changed places after a lead out of turn.
    leader: Seat | None = None
    cards: list[str] = field(default_factory=list)
    by_trick: bool = False  # The cards come four to a trick, in no order within it, with "-" for a gap.
    result: str = ""
    listed_total: int | None = None  # Declarer's tricks in a vugraph file's list of results
    ended: bool = False  # The result was agreed where the cards stop.
    maybe_partial: bool = False  # Nothing closes the play, so it may have been cut short.
    ending: bool = False  # A handviewer diagram, which names the leader but no declarer.
    fault: Message | None = None
    notes: list[Message] = field(default_factory=list)
    table: str = ""
    round: str = ""
    teams: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)  # North first
    event: list[str] = field(default_factory=list)

    @property
    def played(self) -> bool:
        return any(card != "-" for card in self.cards)

    @property
    def details(self) -> str:
        """In no language, since the names are in none."""
        table, round_ = self.table and f"#{self.table}", self.round and f"R{self.round}"
        groups = ((" ", [table, round_]), (" – ", self.teams), (", ", self.players), (", ", self.event))
        parts = (joint.join(name.strip()[:60] for name in names if name.strip()) for joint, names in groups)
        return " ".join(" · ".join(filter(None, parts)).split())

    def read_vulnerable(self, text: str) -> None:
        word = "".join(text.upper().split())
        self.vulnerable = _VULNERABLE.get(word)
        if word and self.vulnerable is None:
            self.notes.append(Message("records.vulnerable", text=text[:20]))
