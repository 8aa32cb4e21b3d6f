"""The questions that the Laws put to the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple, TypeVar

from casebook.bridge.cards import Card, Hand, Seat, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.finesse import tenaces, ways_to_finesse
from casebook.play.book.game import Choice, Game
from casebook.play.book.node import Lapsed, Node
from casebook.play.book.opponents import Defence, is_automatic, stands
from casebook.play.book.picture import View
from casebook.play.book.rule import Effect, Rule, Setting, Standard
from casebook.play.budget import Budget
from casebook.play.claim import Beliefs, Claim, Stated, Verb
from casebook.play.inquiry.lines import Note, Play, explain
from casebook.play.inquiry.point.causes import causes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.remedy import Remedy, better_line, is_endplayed, remedy
from casebook.play.inquiry.point.story import LineTrick, Story
from casebook.play.inquiry.tally import Tally, tally
from casebook.play.search.fast import Search
from casebook.play.search.line import Move, plainer, telling, tricks_on
from casebook.play.search.settle import Found, Settlement

T = TypeVar("T")
_A_SIDE_QUESTION = 0.05
"""Its share of the budget. One that is not answered in time is answered no."""
_ONE_OF_SEVERAL = 0.5
"""The share of each, where a ruling tries several defences."""


@dataclass(frozen=True)
class Outcome:
    """The claiming side is proved to take from `least` to `most` tricks, and takes `tricks` on the line."""

    least: int
    most: int
    tricks: int
    line: Callable[[], tuple[Play, ...]] = tuple
    double_dummy: int | None = None
    lapses: tuple[Lapsed, ...] = ()
    presumed: Beliefs = Beliefs()  # noqa: RUF009 - a tuple is immutable
    """The beliefs that his words alone show."""
    trial: "Callable[[Sequence[Card]], Trial] | None" = None

    @property
    def settled(self) -> bool:
        return self.least == self.most


class Trial(NamedTuple):
    """An objection as far as it has been played out."""

    line: tuple[Play, ...]
    choices: list[Card]
    """What the opponent in turn may play; nothing once the play is over."""
    won: int


class Skill(NamedTuple):
    tricks: int
    needs_technique: bool


class Inquiry:
    """The questions about one claim, under one standard of play."""

    def __init__(
        self,
        claim: Claim,
        standard: Standard,
        *,
        aim: int | None = None,
        floor: int = 0,
        defence: Defence = Defence.BEST,
    ) -> None:
        """A result under `floor` counts as `floor`."""
        self.claim = claim
        budget = Budget(1 if defence is Defence.BEST else _ONE_OF_SEVERAL)
        self._game = Game(claim, standard, claim.tricks if aim is None else aim, defence, (), budget)
        self._settlement = Settlement(self._game, floor)

    @cached_property
    def _found(self) -> Found:
        return self._settlement.settle()

    @property
    def tricks(self) -> int:
        """The result: the worst normal line, or the best if the claimer is favoured."""
        return self._found.proposed

    def surely_takes(self, tricks: int) -> bool:
        """Does a short search prove that the result is at least that?"""
        return bool(self._ask(partial(self._settlement.search.reaches, self._game.root, tricks)))

    @property
    def is_favoured(self) -> bool:
        return self._game.favoured

    @cached_property
    def story(self) -> Story:
        return Story(self.claim, self.outcome.line(), self._game.aim)

    @cached_property
    def overlooked(self) -> Hand:
        """The cards that he does not know to be out, whether that is found or presumed."""
        forgotten = self.claim.beliefs.forgotten | self.outcome.presumed.forgotten
        trumps = holding(self.claim.opposing_cards, self.claim.position.trump)
        thought = self.claim.beliefs.trumps_out
        return forgotten if thought is None else forgotten.union(trumps if thought < len(trumps) else ())

    @cached_property
    def causes(self) -> list[Cause]:
        """For a line that falls short."""
        claim, skill = self.claim, self.with_more_skill
        evidence = Evidence(
            self.story,
            self._gains,
            lambda changed: bool(
                self._ask(partial(self._game.solver.makes, changed.position, self.tricks + 1))
            ),
            self.overlooked,
            [] if self.skill_makes_it else self.guesses,
            self._finessable.union(self.stated_finesses(onside=False)),
            tricks_are_there=not claim.penalty_cards
            and self._game.solver.makes(claim.position, self._game.aim),
            needs_partner=claim.by_defender and self.does_better_alone(claim.by.partner),
            skill_makes_it=self.skill_makes_it,
            needs_technique=skill is not None and skill.needs_technique,
            plain_play_gains=self._plain_play_gains,
            remedy=lambda: self.remedy,
        )
        return causes(evidence)

    @cached_property
    def better_line(self) -> Story | None:
        """How declarer would have played from his first slip, with every card in view."""
        return self._ask(partial(better_line, self._game, self.story))

    @cached_property
    def remedy(self) -> Remedy | None:
        if self.better_line is None:
            return None
        return self._ask(partial(remedy, self._game, self.better_line, self.story.slips[0]))

    def endplay(self) -> LineTrick | None:
        """The trick of a good claim to which an opponent has no safe lead."""
        story = self.story
        leads = [] if self.claim.by_defender or self.claim.penalty_cards else story.tricks
        whole = [trick for trick in leads if trick.number > 1 or not self.claim.position.trick]
        return self._ask(lambda: next((t for t in whole if is_endplayed(self._game, story, t)), None))

    def _plain_play_gains(self) -> bool:
        turn = Game(self.claim, self._game.standard, self._game.aim).turn_of_claimer(self._game.root)
        with turn.player.budget.allowing(turn.player.budget.whole * _A_SIDE_QUESTION):
            return turn.makes_knowing_the_breaks(self.tricks + 1)
        return True

    def _gains(self, changed: Claim) -> bool:
        """Does that claim take a trick more? If a short search cannot tell, the solver answers."""
        game, more = replace(self._game, claim=changed, budget=Budget()), self.tricks + 1
        with game.budget.allowing(game.budget.whole * _A_SIDE_QUESTION):
            return Search(game).reaches(game.root, more)
        return game.solver.makes(changed.position, more)

    def key_defence(self) -> tuple[Seat, Card, str] | None:
        """The opponents' first play in the line that is more than automatic: a duck, a ruff or a lead."""
        position = self.claim.position
        for play in self.story.line:
            if play.trick > self.story.lost[0].number:
                break
            if play.seat.side is not self.claim.by.side and not is_automatic(position, play.card):
                if not position.trick:
                    return play.seat, play.card, "lead"
                if play.why in (Note.DUCKS, Note.RUFFS, Note.OVERRUFFS):
                    return play.seat, play.card, "duck" if play.why is Note.DUCKS else "ruff"
            position = position.play(play.card)
        return None

    @property
    def skill_makes_it(self) -> bool:
        return self.with_more_skill is not None and self.with_more_skill.tricks >= self.claim.tricks

    @cached_property
    def with_more_skill(self) -> "Skill | None":
        """A better result, for a claimer who makes no slip or sees a certain squeeze or endplay."""
        if self.is_favoured or not self.outcome.settled or not self.a_line_does_better():
            return None
        claim, careful = self.claim, self._game.standard.given(Setting.CAREFUL)
        skilled = replace(claim, statement=(*claim.statement, Stated("", Verb.TECHNIQUE)))
        for claimer in (claim,) if claim.by_defender else (claim, skilled):
            other, tricks = Inquiry(claimer, careful), self.tricks
            while tricks < claim.tricks and other.surely_takes(tricks + 1):
                tricks += 1
            if tricks > self.tricks:
                return Skill(tricks, claimer is skilled)
        return None

    def tricks_given_away(self) -> int:
        """Of those that he conceded, how many a short search proves that no normal line loses."""
        claim, left = self.claim, self.claim.position.tricks_left
        if not self.tricks == claim.tricks < left:
            return 0
        if not claim.penalty_cards and not self._ask(
            partial(self._game.solver.makes, claim.position, claim.tricks + 1)
        ):
            return 0
        for_all, tricks = Inquiry(claim, self._game.standard, aim=left), claim.tricks
        while tricks < left and for_all.surely_takes(tricks + 1):
            tricks += 1
        return tricks - claim.tricks

    @cached_property
    def outcome(self) -> Outcome:
        game, (least, most, tricks, moves) = self._game, self._found
        fresh = replace(game, budget=Budget())
        outcome = Outcome(
            least,
            most,
            tricks,
            presumed=game.root.beliefs.beyond(self.claim.beliefs),
            trial=partial(_trial, fresh),
        )
        if tricks == game.aim and not moves and not self.claim.steps:
            # Most claims are good, and most callers never ask how.
            return replace(outcome, line=cache(partial(_making_line, fresh, tricks)))
        moves = moves or self._settlement.line(tricks, proved=least == most)
        if not moves:
            return outcome
        last = moves[-1].choice
        outcome = replace(
            outcome, lapses=last.progress.lapses, presumed=last.beliefs.beyond(self.claim.beliefs)
        )
        if min(game.aim, tricks_on(game, moves)) != tricks:
            return outcome
        double_dummy = None
        if tricks < game.aim and not self.claim.penalty_cards:
            double_dummy = self._ask(partial(game.solver.tricks, self.claim.position, tricks))
        return replace(outcome, line=cache(partial(self._explained, moves)), double_dummy=double_dummy)

    def _explained(self, moves: list[Move]) -> tuple[Play, ...]:
        search = self._settlement.search
        if self.outcome.settled and search.one_sided and self.tricks < self._game.aim:
            moves = plainer(search, moves)
        return explain(replace(self._game, budget=Budget()), moves, self.tricks)

    def _ask(self, question: Callable[[], T]) -> T | None:
        with self._game.budget.allowing(self._game.budget.whole * _A_SIDE_QUESTION):
            return question()
        return None

    def a_line_does_better(self) -> bool:
        """Could the claiming side take more, with every card in view?"""
        return (
            self.tricks < self._game.aim and not self.claim.penalty_cards and self._double_dummy_does_better
        )

    @cached_property
    def _double_dummy_does_better(self) -> bool:
        return bool(self._ask(partial(self._game.solver.makes, self.claim.position, self.tricks + 1)))

    def does_better_alone(self, seat: Seat) -> bool:
        """Would they take more if just that defender saw every card?"""
        game = replace(self._game, sighted=(seat,))
        return self.a_line_does_better() and bool(
            self._ask(partial(Search(game).reaches, game.root, self.tricks + 1))
        )

    def loses_a_trick_to(self, cards: Hand) -> bool:
        """Does one of those cards win a trick, on some normal line that falls short of the aim?"""
        game, search, seen = self._game, self._settlement.search, set[Node]()

        def wins(node: Node, choice: Choice) -> bool:
            position = node.position
            return (
                len(position.trick) == 3
                and position._replace(trick=(*position.trick, choice.card)).winning[1] in cards
            )

        def found(node: Node) -> bool:
            if node in seen or not any(
                cards & hand for hand in (*node.position.hands, set(node.position.trick))
            ):
                return False
            seen.add(node)
            return not search.reaches(node, game.aim) and any(
                not search.reaches(after, game.aim) if wins(node, choice) else found(after)
                for choice in search.choices(node).plays
                for after in [game.after(node, choice)]
            )

        if self.tricks == game.aim:
            return False
        if any(wins(move.node, move.choice) for move in self._found.moves):
            return True
        return bool(self._ask(partial(found, game.root))) or self._kills_a_winner(cards)

    def _kills_a_winner(self, trumps: Hand) -> bool:
        """Does one of them cost the trick by a ruff, although he overruffs?"""
        if not any(play.card in trumps and play.note is Note.RUFFS for play in self.story.line):
            return False
        return bool(self.story.lost) and any(cause.why is Why.RUFF_KILLS_A_WINNER for cause in self.causes)

    @cached_property
    def guesses(self) -> list[Card]:
        """The unseen cards that he may play wrongly for, where to play for them rightly would gain."""
        if self.claim.by_defender or not self.a_line_does_better():
            return []
        slips = self.story.slips
        if slips and isinstance(slips[0].why, Rule) and slips[0].why.effect is Effect.ADMITS:
            return []
        wrong = {suit for slip in slips for suit in self.story.suits_at_stake(slip)}
        lost = [t for t in self.story.lost if t.card in self._finessable and t.card.suit in wrong]
        misguessed = [t.card for t in lost if self.story.was_a_finesse(t) or self.story.can_be_caught(t.card)]
        found = misguessed or self._ask(self._finesses_that_gain) or []
        return self._unstated([card for card in found if not self._is_theirs_to_cash(card)])

    @cached_property
    def _finessable(self) -> Hand:
        """Their best card of a suit, where he can beat it and has a finesse against it."""
        turn = self._game.turn_of_claimer(self._game.root)
        cards = {placed.card for placed in turn.finesses} & self.claim.opposing_cards
        best = {card for card in cards if card == holding(self.story.theirs, card.suit)[0]}
        return frozenset(card for card in best if holding(self.story.ours, card.suit)[0] > card)

    def stated_finesses(self, *, onside: bool) -> list[Card]:
        """The cards that he said he would finesse against."""
        steps = [step for step in self.claim.statement if step.verb in (Verb.FINESSE, Verb.HOPE)]
        ways = [way for step in steps for way in ways_to_finesse(step, self.claim)]
        dealt = self.claim.dealt
        return [
            w.against
            for w in ways
            if w.against and w.against in dealt[w.through if onside else w.through.partner]
        ]

    def _finesses_that_gain(self) -> list[Card]:
        turn, found = self._game.turn_of_claimer(self._game.root), []
        dealt = self.claim.dealt
        onside = [p for p in turn.finesses if p.card in dealt[p.seat] and self.story.can_be_caught(p.card)]
        for view in (View(Breaks.USUAL), View(Breaks.EVEN)):
            if (sure := turn.count(view)) >= turn.need:
                break
            found += [p.card for p in onside if turn.makes(sure + 1, view._replace(placed=(p,)))]
        return found

    def _is_theirs_to_cash(self, card: Card) -> bool:
        """No guess is about a card that the opponent on lead can cash."""
        position = self.claim.position
        on_lead = position.winning[0] if position.trick else position.leader
        return card in position.hands[on_lead] and stands(position._replace(leader=on_lead, trick=()), card)

    def marked_finesses(self) -> list[Card]:
        """Cards in a suit that one opponent is out of, where the claim needs them so placed."""
        claim = self.claim
        left, right = claim.by.after(1), claim.by.after(3)
        cards = self._unstated(
            [
                above[-1]
                for card in sorted(tenaces(claim), key=lambda card: -card.rank)
                if not all(holding(claim.dealt[seat], card.suit) for seat in (left, right))
                and (
                    above := [
                        c
                        for c in holding(claim.opposing_cards - claim.beliefs.forgotten, card.suit)
                        if c > card
                    ]
                )
                and holding(claim.dealt[claim.by] | claim.dealt[claim.dummy], card.suit)[0] > above[-1]
            ]
        )
        return cards if cards and self.needs_them_placed() and not self.endplay() else []

    def needs_them_placed(self) -> bool:
        """Would the claim fail, even double dummy, if the opponents changed seats?"""
        claim, hands = self.claim, list(self.claim.position.hands)
        left, right = claim.by.after(1), claim.by.after(3)
        hands[left], hands[right] = hands[right], hands[left]
        changed = claim.position._replace(hands=tuple(hands))
        return (
            len(hands[left]) == len(hands[right])
            and self._ask(partial(self._game.solver.makes, changed, claim.tricks)) is False
        )

    def _unstated(self, cards: list[Card]) -> list[Card]:
        """Less those in a suit where the statement says what he would play."""
        claim, picture = self.claim, self._game.turn_of_claimer(self._game.root).picture if cards else None
        stated = {step.card.suit for step in claim.statement if step.card and step.verb is Verb.PLAY}
        for step in claim.statement:
            if (
                picture
                and step.verb in (Verb.FINESSE, Verb.HOPE)
                and len(ways := ways_to_finesse(step, claim, picture)) == 1
            ):
                stated.add(ways[0].card.suit)
        return sorted({card for card in cards if card.suit not in stated} & claim.opposing_cards)[::-1]

    def tally(self) -> Tally | None:
        return tally(self._game, self._game.budget.whole * _A_SIDE_QUESTION)


def _trial(game: Game, cards: Sequence[Card]) -> Trial:
    """The opponents play `cards` in turn, and the claiming side its deciding normal card each time."""
    game = replace(game, budget=Budget(0.2))
    search, node, moves, waiting = Search(game), game.root, [], list(cards)
    while node.position.tricks_left:
        choices = search.choices(node)
        if game.is_ours(node) or choices.plays[0].option:
            choice = telling(search, node, choices)
        elif waiting:
            node.position.replay(waiting[:1])
            choice = Choice(waiting.pop(0), node.progress, node.beliefs)
        else:
            break
        moves.append(Move(node, choice, choices))
        node = game.after(node, choice)
    return Trial(explain(game, moves, node.won), node.penalties.playable(node.position), node.won)


def _making_line(game: Game, tricks: int) -> tuple[Play, ...]:
    game = replace(game, budget=Budget())
    moves = Settlement(game).line(tricks, proved=True)
    return explain(game, moves, tricks) if moves and tricks_on(game, moves) >= tricks else ()
