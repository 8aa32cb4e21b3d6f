"""Fresh questions by theme. The same seed always gives the same question."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from random import Random
from typing import Any

from casebook.bridge.cards import SEATS, Card, Seat, Suit, holding
from casebook.bridge.notation import write_deal
from casebook.bridge.position import Position
from casebook.bridge.score import Contract
from casebook.cases.case import FORMAT, Case, Source
from casebook.cases.history import play_out
from casebook.course.generator import bidding, evidence, revokes, sense, speech, stories, themes, variants
from casebook.course.generator.endings import Draft
from casebook.course.generator.fairness import answer, names_class, names_guidance
from casebook.course.generator.fairness import clear_cut as clear_cut
from casebook.course.generator.history import earlier_play
from casebook.course.generator.layout import NoRoomError, require
from casebook.course.generator.speech import in_each_language
from casebook.course.generator.themes import Scene
from casebook.language import CaseError, Message
from casebook.laws.guidance import GUIDANCE
from casebook.laws.ruling import Ruling
from casebook.play import Report, watching

THEMES = tuple(themes.THEMES)
WITH_A_FINDING = tuple(name for name, theme in themes.THEMES.items() if theme.to_find)
REGIONAL = ("online", "guidance")
"""Their answers rest on what the EBU or the ACBL says."""
DIFFICULTIES = ("easy", "medium", "hard")
_MIX = (3, 4, 3)
_SHARE_WHO_SPEAK = 0.7
_DRAFTS, _HISTORIES = 40, 4

Dealt = tuple[Case, Position, list[Card]]


def paragraphs(theme: str) -> tuple[str, ...]:
    return themes.THEMES[theme].paragraphs


def question(theme: str, seed: int | str, difficulty: str | None = None, guidance: str | None = None) -> Case:
    """With no `guidance`, the answer is the same under all, or the story has one."""
    return deal(theme, seed, difficulty, guidance)[0]


def with_a_finding(theme: str, seed: int | str, difficulty: str, guidance: str | None = None) -> Case:
    """With its deal, auction and play, and a story that gives the evidence in place of the finding."""
    return _deal(theme, themes.THEMES[theme].to_find, seed, difficulty, guidance)[0]


def seed_for(theme: str, difficulty: str, rng: Random) -> str:
    """One that deals a question of that difficulty unasked, so that the seed alone names the question."""
    while _difficulty(theme, seed := str(rng.getrandbits(48))) != difficulty:
        pass
    return seed


def _difficulty(theme: str, seed: int | str) -> str:
    return Random(f"{theme}/{seed}/difficulty").choices(DIFFICULTIES, _MIX)[0]


def deal(theme: str, seed: int | str, difficulty: str | None = None, guidance: str | None = None) -> Dealt:
    """A question, with a full deal and play that lead up to its cards."""
    return _deal(theme, themes.THEMES[theme].scenes, seed, difficulty, guidance)


def _deal(
    theme: str, scenes: tuple[Scene, ...], seed: int | str, difficulty: str | None, guidance: str | None
) -> Dealt:
    if guidance not in (None, *GUIDANCE):
        raise KeyError(guidance)
    rng, plan = Random(f"{theme}/{seed}"), themes.THEMES[theme]
    difficulty = difficulty or _difficulty(theme, seed)
    longest = rng.choice(plan.sizes[difficulty])
    weights = [DIFFICULTIES.index(difficulty) if scene.tricky else 1 for scene in scenes]
    if theme == "guidance":
        guidance = guidance or rng.choice(["ebu", "acbl"])
    while True:
        # The scene is drawn before the cards, so that the easiest to deal is not the commonest answer.
        scene = rng.choices(scenes, weights)[0]
        for size in _sizes(longest, plan.shortest):
            with suppress(NoRoomError, CaseError), _quickly():
                return _stage(scene, size, guidance, theme, rng)
        longest = size


def _sizes(longest: int, shortest: int) -> list[int]:
    """A long ending is slow to try, so a few misses lead to a shorter one."""
    sizes = [longest, longest, min(longest, 7), *[min(longest, 6)] * 2, *[min(longest, 5)] * 2, 4, 5, 4, 4]
    return [max(size, shortest) for size in sizes]


def variant(case: Case, ruling: Ruling | None = None) -> Case | None:
    """The same cards with one fact or the statement changed, and another answer. Its story is the change."""
    before = ruling or case.rule()
    changes = variants.changes(case, Random(write_deal(case.deal)))
    first = variants.other_guidance(case) if case.title == themes.title("guidance") else ()
    for changed, difference in chain(first, changes):
        with suppress(NoRoomError, CaseError), _quickly():
            after = changed.rule()
            # Nobody adds a line that does worse than saying nothing.
            longer = len(changed.claim.words) > len(case.claim.words)
            pointless = longer and (after.tricks or 0) < (before.tricks or 0)
            if answer(after) != answer(before) and not pointless and clear_cut(changed, after):
                return changed.model_copy(update={"story": in_each_language([difference])})
    return None


@contextmanager
def _quickly() -> Iterator[None]:
    """Drop a question at the first sign of a long search."""

    def give_up(report: Report) -> None:
        raise NoRoomError

    with watching(give_up):
        yield


def _stage(scene: Scene, size: int, guidance: str | None, theme: str, rng: Random) -> Dealt:
    """One try at the scene: a draft, and then the rulings that it must pass."""
    (case, start, cards), told = _draft(scene, size, guidance, rng)
    source = Source(note=in_each_language([Message("view.by_program")]))
    case = case.model_copy(update={"title": themes.title(theme), "source": source})
    ruling = case.rule()
    require(ruling.tricks is not None and case.claim.tricks - ruling.tricks in scene.short)
    if told.facts:
        case = case.with_facts(**told.facts)
        ruling = case.rule()
    require(scene.teaches(case, ruling))
    if scene.to_find:
        told = told._replace(heard=evidence.verdict(case, ruling).heard)
    require(clear_cut(case, ruling) and not case.as_claim().unread)
    story = stories.story(case, told, rng, name_guidance=names_guidance(case), name_class=names_class(case))
    return case.model_copy(update={"story": in_each_language(story)}), start, cards


def _draft(scene: Scene, size: int, guidance: str | None, rng: Random) -> tuple[Dealt, stories.Told]:
    kind, turns = rng.choice(scene.kinds), rng.randrange(4)
    speaks = not scene.silent and rng.random() < _SHARE_WHO_SPEAK
    for _ in range(_DRAFTS):
        with suppress(NoRoomError):
            draft = kind(rng, size, 0 in scene.short)
            require(not (scene.silent and draft.must_speak))
            case, start, cards = (_recorded if scene.to_find else _case)(draft, turns, guidance, rng)
            case = speech.saying(case, rng.choice(draft.statements) if speaks or draft.must_speak else [])
            case = _aware_of_trumps(case)
            told = scene.setting(case, rng)
            require("revoke_by" not in told.facts or revokes.possible(case.with_facts(**told.facts)))
            return (case, start, cards), told
    raise NoRoomError


def _aware_of_trumps(case: Case) -> Case:
    """The story must say if he knew of a trump that he did not mention."""
    claim = case.as_claim()
    out = holding(claim.opposing_cards - claim.position.hands[claim.dummy], case.strain)
    unsaid = out and not case.facts.forgotten and not claim.mentions_trumps
    return case.with_facts(knew_of_trumps=True) if unsaid else case


def _case(draft: Draft, turns: int, guidance: str | None, rng: Random) -> Dealt:
    """The draft turned round the table, with the show-outs and tricks of a history, in a fitting contract."""
    by, declarer, ending = _turned(draft, turns)
    hands = ending.hands
    for _ in range(_HISTORIES):
        if not (history := earlier_play(ending, declarer, rng)):
            continue
        start, cards = history
        played = play_out(start.hands, start.trump, start.leader, cards)
        won, left = played.won_by(declarer), ending.tricks_left
        # The contract hangs on the trick in dispute, or else is a game or small slam with overtricks.
        at_stake = draft.tricks if by is declarer else left - draft.tricks + 1
        level = won + at_stake + ("disputed_by" in draft.facts) - 6
        fit = holding(start.hands[declarer] | start.hands[declarer.partner], start.trump)
        shown = _show_outs(draft, turns) <= played.voids
        if shown and 1 + (start.trump is not None) <= level <= 7 and (start.trump is None or len(fit) >= 7):
            break
    else:
        raise NoRoomError
    # A show-out matters only from a hidden hand, and in a suit that one of them still holds.
    hidden = [seat for seat in SEATS if seat is not declarer.partner and not (seat is by is declarer)]
    live = {card.suit for seat in hidden for card in hands[seat]}
    voids: dict[Seat, list[Suit]] = {}
    for seat, suit in sorted(played.voids):
        if suit in live and seat in hidden:
            voids.setdefault(seat, []).append(suit)
    fields = _fields(draft, turns, rng, known_voids=voids, guidance=guidance) | {
        "deal": write_deal(hands),
        "leader": ending.leader,
        "trick": draft.led,
        "contract": Contract(6 if level >= 6 else min(level, bidding.GAMES[ending.trump]), ending.trump),
        "tricks_won": won,
    }
    return Case.from_fields(fields), start, [*cards, *draft.led]


def _recorded(draft: Draft, turns: int, guidance: str | None, rng: Random) -> Dealt:
    """The same for a declarer's claim whose auction and play are printed, and so must make sense.

    The ranks change to suit the play, so the draft's statements must name no card.
    """
    _, declarer, ending = _turned(draft, turns)
    for outline in sense.outlines(ending, declarer, rng):
        last = outline.tricks[-1]
        drawing = last.cards[0].suit is ending.trump and last.leader.side is declarer.side
        if (draft.drawing and not drawing) or not _show_outs(draft, turns) <= outline.voids:
            continue
        forgotten = draft.facts.get("forgotten", ())
        if not (instead := sense.natural_cards(outline, ending.trump, declarer, forgotten, rng)):
            continue
        played = sense.exchanged(outline, ending.trump, instead)
        with suppress(NoRoomError):
            dealer, calls, contract = bidding.auction(played.deal, declarer, ending.trump)
            require(played.won_by(declarer) + draft.tricks >= contract.level + 6)
            cards = [card for trick in played.tricks for card in trick.cards]
            record = {"deal": write_deal(played.deal), "dealer": dealer, "auction": calls, "play": cards}
            facts = {"guidance": guidance, "forgotten": [instead[card] for card in forgotten]}
            case = Case.from_fields(_fields(draft, turns, rng, **facts) | record)
            return case, Position(played.deal, ending.trump, declarer.after()), cards
    raise NoRoomError


def _turned(draft: Draft, turns: int) -> tuple[Seat, Seat, Position]:
    """The claimer, declarer and the ending."""
    hands = tuple(draft.position.hands[seat.after(-turns)] for seat in SEATS)
    ending = Position(hands, draft.position.trump, draft.position.leader.after(turns))
    return Seat.S.after(turns), draft.declarer.after(turns), ending


def _show_outs(draft: Draft, turns: int) -> set[tuple[Seat, Suit]]:
    return {(seat.after(turns), suit) for seat, suit in draft.shown_out}


def _fields(draft: Draft, turns: int, rng: Random, **facts: object) -> dict[str, Any]:
    by, declarer, ending = _turned(draft, turns)
    return {
        "format": FORMAT,
        "strain": "NT" if ending.trump is None else ending.trump,
        "declarer": declarer,
        "vulnerable": rng.random() < 0.5,
        "claim": {"by": by, "tricks": draft.tricks},
        "facts": {**draft.facts, **facts, "ruled_out": ["known_voids", *draft.facts.get("ruled_out", ())]},
    }
