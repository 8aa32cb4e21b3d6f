"""One sentence: what each of its pieces means, and what each condition governs."""

from dataclasses import dataclass

from lark import Tree

from casebook.cases.words.meanings import meaning, remarks
from casebook.cases.words.meanings.clause import Clause, Context, UnclearError
from casebook.cases.words.phrases import ALL_HIS, Condition, Counted, Phrase, Result, Thing
from casebook.cases.words.pieces import Piece
from casebook.play import Verb

_CONDITIONAL = ("IF", "UNLESS")


@dataclass
class Meant:
    """`phrases` is None for a piece that is not read."""

    piece: Piece
    phrases: list[Phrase] | None
    rule: str = ""


class Sentence:
    def __init__(self, pieces: list[Piece], context: Context) -> None:
        self._pieces, self._context, self._found = pieces, context, list[Meant]()
        self._condition: Condition | None = None
        self._in_doubt = False
        """A condition was not read, so neither is what may hang on it."""

    def read(self) -> list[Meant]:
        for piece in self._pieces:
            self._context.join = piece.join.kind
            self._context.asides = {token.kind for token in piece.tokens}
            if piece.join.kind == "OTHERWISE":
                self._otherwise()
            try:
                self._found.append(self._meant(piece))
            except UnclearError:
                self._leave_unread(piece)
        self._settle_exceptions()
        return self._found

    def _otherwise(self) -> None:
        before = self._context.last and self._context.last.condition
        self._condition, self._in_doubt = before and before._replace(holds=not before.holds), not before

    def _leave_unread(self, piece: Piece) -> None:
        self._found.append(Meant(piece, None))
        self._context.rule, self._context.last, self._context.card = "unread", None, Thing()
        if piece.has(*_CONDITIONAL):
            self._in_doubt = True

    def _meant(self, piece: Piece) -> Meant:
        if piece.tree is None:
            raise UnclearError
        if piece.has("COULD", "INSTEAD_OF"):
            return self._set_aside(piece)
        parts = [part for part in piece.tree.children if isinstance(part, Tree)]
        condition, meant = self._condition, Meant(piece, [])
        for part in parts:
            clause = Clause(part, piece.core, self._context)
            if clause.rule != "condition":
                meant = self._clause(piece, clause)
                continue
            condition = remarks.condition(clause)
            if len(parts) == 1 and self._trails(piece):
                self._found[-1].phrases = _provided(self._found[-1].phrases, condition)
            elif part is parts[0]:
                self._condition, self._in_doubt = condition, False
        if self._in_doubt:
            raise UnclearError
        meant.phrases = _provided(meant.phrases, condition)
        if meant.phrases:
            self._context.last = meant.phrases[-1]
        return meant

    def _trails(self, piece: Piece) -> bool:
        """Is it a condition on the piece before it?"""
        return bool(self._found) and piece is self._pieces[-1] and piece.join.kind == "COMMA"

    def _set_aside(self, piece: Piece) -> Meant:
        """A play that he turns down for another. Without the other, he may have meant it."""
        later = self._pieces[self._pieces.index(piece) + 1 :]
        if piece.has("COULD") and not (later and later[0].join.kind == "BUT"):
            raise UnclearError
        if len(self._pieces) == 1:
            raise UnclearError
        self._context.rule = ""
        return Meant(piece, [])

    def _clause(self, piece: Piece, clause: Clause) -> Meant:
        as_parsed = clause.rule
        phrases = meaning(clause)
        if as_parsed == "ride" or (clause.rule == as_parsed == "discard" and len(clause.groups) == 1):
            phrases = self._on_the_last_card(phrases)
        elif phrases and self._makes_a_list(as_parsed, clause.rule, phrases[0]):
            self._count_the_cards_too(Verb.LOSE if as_parsed == "yours" else Verb.WINNERS)
        self._context.rule = clause.rule
        if phrases:
            self._context.last = phrases[-1]
        return Meant(piece, phrases, as_parsed)

    def _on_the_last_card(self, discards: list[Phrase]) -> list[Phrase]:
        """In "the ace, throwing a club" or "the jack, letting it run", the two clauses are one step."""
        if not discards:
            return []
        if not self._found or not self._found[-1].phrases:
            raise UnclearError
        *before, last = self._found[-1].phrases
        self._found[-1].phrases = []
        return [*before, *discards, last] if last.verb is Verb.CASH else [*before, *discards]

    def _makes_a_list(self, as_parsed: str, taken_as: str, first: Phrase) -> bool:
        """Does it show that the bare cards before it were counted, and not played?"""
        joins = [meant.piece.join.kind for meant in self._found[1:]]
        if "THEN" in (*joins, self._context.join) or any(meant.rule != "bare" for meant in self._found):
            return False
        if as_parsed == "bare":
            return taken_as == "count" and first.verb is Verb.WINNERS
        shares_a_verb = as_parsed in ("good", "yours") and self._context.join == "AND"
        return shares_a_verb and bool(first.what.rank or first.number)

    def _count_the_cards_too(self, verb: Verb) -> None:
        """In "the ace of clubs and four spades" the ace is a trick counted, and not the first lead."""
        for meant in self._found:
            meant.phrases = meant.phrases and [
                phrase._replace(verb=verb, number=1 if phrase.what.rank else phrase.number)
                if phrase.verb in (Verb.PLAY, Verb.WINNERS)
                else phrase
                for phrase in meant.phrases
            ]

    def _settle_exceptions(self) -> None:
        """In "all but one" the one is theirs if the rest are his, and the other way round."""
        phrases = [phrase for meant in self._found for phrase in meant.phrases or ()]
        his = any(phrase.verb in ALL_HIS or phrase.for_the_rest for phrase in phrases)
        theirs = any(phrase.verb is Result.NONE for phrase in phrases)
        for meant in self._found:
            if meant.phrases and meant.phrases[0].verb is Counted.EXCEPTED:
                meant.phrases = None if his is theirs else [_excepted(each, his) for each in meant.phrases]


def _excepted(phrase: Phrase, rest_are_his: bool) -> Phrase:
    if rest_are_his:
        return phrase._replace(verb=Verb.LOSE, each=None)
    if phrase.what == Thing() and not phrase.each and phrase.number:
        return phrase._replace(verb=Result.LAST_TRICKS)
    return phrase._replace(verb=Verb.WINNERS, number=None if phrase.what.rank else phrase.number)


def _provided(phrases: list[Phrase] | None, condition: Condition | None) -> list[Phrase] | None:
    return phrases and [phrase._replace(condition=phrase.condition or condition) for phrase in phrases]
