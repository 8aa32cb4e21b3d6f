"""A case put as a question, and its answer, in HTML."""

from collections.abc import Collection, Sequence

from casebook.cases.case import Case
from casebook.course import interview
from casebook.course.marking import OUT_OF, Marked
from casebook.language import Language, say
from casebook.laws.facts import Facts
from casebook.laws.finding import about, statement
from casebook.laws.revoke import established_by
from casebook.laws.ruling import Ruling
from casebook.views import markup
from casebook.views.switches import finding, value_of

_CLOCK = ("call_made_on_next_board", "round_ended", "correction_period_over")
_FOLLOW_UPS = {
    "play_on_asked_by": ("all_four_agree", "director_called"),
    "online_answer": ("director_called",),
    "partner_chose_suggested_play": ("logical_alternative", "declarer_damaged"),
    "revoke_by": ("offenders_played_to_next_trick", "revoke_trick_won_by", "offenders_won_later_trick"),
}


def facts_in_force(case: Case, lang: Language, changed: Collection[str] = ()) -> list[tuple[str, bool]]:
    """A sentence for each fact that the ruling may rest on, and whether it is one of those `changed`."""
    facts, claim = case.facts, case.as_claim()
    # The result is the answer, whoever gave it.
    unusual = list(facts.model_dump(exclude_defaults=True, exclude={"directors_result"}))
    named = {*unusual, *changed, *_follow_ups(case, unusual)} - {"directors_result"}

    def sentence(key: str, *sources: str) -> tuple[str, bool]:
        return about(claim, f"study.fact.{key}").text(lang), any(fact in changed for fact in sources)

    said = []
    if not case.claim.line and not case.claim.words:
        said.append(sentence("silent", "line", "words"))
    elif "words" in changed:
        said.append((say("view.words", lang, words=case.words), True))
    elif "line" in changed:
        said.append((say("view.statement", lang, line=statement(claim)), True))
    said.append(sentence("shown" if facts.cards_shown else "not_shown", "cards_shown"))
    said += [sentence(fact, fact) for fact in _CLOCK if fact in unusual]
    if not facts.correction_period_over:
        late = facts.call_made_on_next_board or facts.round_ended
        said.append(sentence("still_open", _CLOCK[2]) if late else sentence("at_once", *_CLOCK))
    if facts.disputed_by == "claimer" or facts.agreed or "disputed_by" in changed:
        said.append(sentence(f"disputed_by.{facts.disputed_by}", "disputed_by"))
    for fact in Facts.model_fields:
        if fact in named and fact not in (*_CLOCK, "cards_shown", "disputed_by"):
            said.append((stated(case, fact, lang), fact in changed))
    return said


def _follow_ups(case: Case, unusual: Collection[str]) -> set[str]:
    """What a director would ask next, on hearing of those facts."""
    facts = case.facts
    found = {more for fact in unusual for more in _FOLLOW_UPS.get(fact, ())}
    if facts.revoke_by is not None and not established_by(case.as_claim(), facts, facts.revoke_by):
        # The trick is played again, so nobody has won it.
        found -= {"revoke_trick_won_by", "offenders_won_later_trick"}
    return found


def stated(case: Case, fact: str, lang: Language) -> str:
    label, answer = finding(case, fact, lang)
    return f"{label}." if value_of(case, fact) is True else f"{label}: {answer}."


def facts(case: Case, lang: Language, changed: Collection[str] = ()) -> str:
    flag = f' <b class="cb-flag">{markup.text(say("study.changed", lang))}</b>'
    items = "".join(
        f"<li>{markup.text(words)}{flag if is_new else ''}</li>"
        for words, is_new in facts_in_force(case, lang, changed)
    )
    note = say("study.otherwise", lang)
    if changed:
        note += f" {say('study.overrides', lang)}"
    return f'{markup.heading("view.facts", lang)}<ul class="cb-given">{items}</ul>{markup.small(note)}'


def task(case: Case, lang: Language) -> str:
    words = about(case.as_claim(), "study.task").text(lang)
    return markup.heading("study.yours", lang) + f"<p>{markup.text(words)}</p>"


def reasons(case: Case, ruling: Ruling, lang: Language) -> str:
    return markup.qualified_verdict(case, ruling, lang) + markup.steps(ruling, lang)


def feedback(case: Case, ruling: Ruling, marked: Marked, lang: Language) -> str:
    return Feedback(case, ruling, lang).on(marked)


class Feedback:
    """For any number of answers to one question, which share its point, its line and its clock."""

    def __init__(self, case: Case, ruling: Ruling, lang: Language) -> None:
        self._lang, self._point = lang, markup.point(ruling, lang)
        self._evidence = {
            "line": markup.rulings_line(case, ruling, lang),
            "clock": markup.timeline(ruling.stage, lang),
        }

    def on(self, marked: Marked) -> str:
        """How the answer fared, with the line or the clock beside the comment that calls for it."""
        lang, (grade, looks) = self._lang, _grade(marked)
        verdict = say(f"study.grade.{grade}", lang)
        if not marked.right:
            verdict += " " + say("study.marks", lang, n=marked.marks, out_of=OUT_OF)
        body = "".join(f"<p>{markup.text(comment.words.text(lang))}</p>" for comment in marked.comments)
        if not marked.tricks_right:
            body = self._point + body
        called_for = [comment.shows for comment in marked.comments]
        body += "".join(html for name, html in self._evidence.items() if name in called_for)
        return (
            f'<div class="cb-feedback {looks}" role="status">'
            f'<p class="cb-grade"><b>{markup.text(verdict)}</b></p>{body}</div>'
        )


def _grade(marked: Marked) -> tuple[str, str]:
    """The key of its words, and its looks."""
    if marked.arguable:
        return "arguable", "cb-arguable"
    if marked.right:
        return "right", "cb-correct"
    if marked.tricks_right:
        return ("inexact", "cb-arguable") if marked.law_right else ("tricks_only", "cb-mistaken")
    return "law_only" if marked.law_right else "wrong", "cb-mistaken"


def reply(case: Case, question: str, lang: Language) -> str:
    said = [
        words.text(lang) if seat is None else say("interview.says", lang, seat=seat, words=words)
        for seat, words in interview.replies(case, question)
    ]
    return f'<p class="cb-reply" role="status">{"<br>".join(map(markup.text, said))}</p>'


def unasked(case: Case, question: str, lang: Language) -> str:
    return f"<p>{markup.text(interview.question(case, question).text(lang))}</p>{reply(case, question, lang)}"


def debrief(missed: Sequence[str], asked: Sequence[str], lang: Language) -> str:
    """The questions that the director missed, as `unasked` draws them, and those that he need not ask."""
    body = f"<p><b>{markup.text(say('interview.missed' if missed else 'interview.thorough', lang))}</b></p>"
    body += "".join(missed)
    body += markup.remarks(
        say(f"interview.idle.{name}", lang) for name in asked if not interview.QUESTIONS[name]
    )
    looks = "cb-debrief cb-mistaken" if missed else "cb-debrief"
    return f'<div class="cb-feedback {looks}">{body}</div>'


def folded(title: str, body: str) -> str:
    return f"<details><summary>{markup.text(title)}</summary>{body}</details>"


def page(top: str, left: str, right: str, answer: str, lang: Language) -> str:
    """The question for a reader with nothing to press, and the answer folded away."""
    return markup.part(
        "\n".join([top, columns(left, right), folded(say("study.answer", lang), answer)]), lang
    )


def columns(left: str, right: str) -> str:
    both = f'<div class="cb-left">{left}</div>\n<div class="cb-right">{right}</div>'
    return f'<div class="cb-columns">{both}</div>'
