"""Fresh questions by theme. The same seed always gives the same question."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from random import Random

from casebook.bridge.cards import holding
from casebook.bridge.notation import write_deal
from casebook.cases.case import Case
from casebook.cases.fields import Source
from casebook.course.generator import evidence, revokes, speech, stories, themes, variants
from casebook.course.generator.fairness import answer, might_be_forgotten, names_class, names_guidance
from casebook.course.generator.fairness import clear_cut as clear_cut
from casebook.course.generator.layout import NoRoomError, require
from casebook.course.generator.speech import in_each_language
from casebook.course.generator.staging import Staged, as_a_record, as_an_ending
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
_DRAFTS = 40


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


def deal(theme: str, seed: int | str, difficulty: str | None = None, guidance: str | None = None) -> Staged:
    """A question, with a full deal and play that lead up to its cards."""
    return _deal(theme, themes.THEMES[theme].scenes, seed, difficulty, guidance)


def _deal(
    theme: str, scenes: tuple[Scene, ...], seed: int | str, difficulty: str | None, guidance: str | None
) -> Staged:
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


def _stage(scene: Scene, size: int, guidance: str | None, theme: str, rng: Random) -> Staged:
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
    elif guessed := might_be_forgotten(case):
        knew = Message("story.knew_card", seat=case.claim.by, cards=guessed)
        told = told._replace(after=[*told.after, knew])
    require(clear_cut(case, ruling) and not case.as_claim().unread)
    story = stories.story(case, told, rng, name_guidance=names_guidance(case), name_class=names_class(case))
    return case.model_copy(update={"story": in_each_language(story)}), start, cards


def _draft(scene: Scene, size: int, guidance: str | None, rng: Random) -> tuple[Staged, stories.Told]:
    kind, turns = rng.choice(scene.kinds), rng.randrange(4)
    speaks = not scene.silent and rng.random() < _SHARE_WHO_SPEAK
    for _ in range(_DRAFTS):
        with suppress(NoRoomError):
            draft = kind(rng, size, 0 in scene.short)
            require(not (scene.silent and draft.must_speak))
            case, start, cards = (as_a_record if scene.to_find else as_an_ending)(draft, turns, guidance, rng)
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
