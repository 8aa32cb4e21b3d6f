"""What a class misses, as bars. They are HTML, since the browser's Python has no matplotlib."""

from collections.abc import Sequence

from casebook.language import Language, say
from casebook.publish.report.tally import ClassTally, headline, title
from casebook.views import markup


def chart(tallies: Sequence[ClassTally], lang: Language) -> str:
    heading = markup.headed(headline(tallies, lang))
    if not tallies:
        return heading
    longest = max(tally.answered for tally in tallies)
    rows = "".join(
        f"<li><span>{markup.text(title(tally.law, lang))}</span>"
        f"<span>{_bar(tally, longest)}<small>{markup.text(tally.text(lang))}</small></span></li>"
        for tally in tallies
    )
    return f'{heading}{markup.small(say("report.legend", lang))}<ol class="cb-bars">{rows}</ol>'


def _bar(tally: ClassTally, longest: int) -> str:
    wrong = f'<span style="width:{tally.wrong / tally.answered:.1%}"></span>'
    return f'<span class="cb-bar" style="width:{tally.answered / longest:.1%}">{wrong}</span>'
