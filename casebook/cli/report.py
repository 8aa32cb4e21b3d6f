"""`casebook report`."""

from os.path import realpath
from pathlib import Path
from typing import Annotated

import typer

from casebook.cases.files import read_bytes
from casebook.cli.options import BAD_INPUT, LangOption
from casebook.cli.terminal import at_home, complain, refusals_told, tell
from casebook.language import CaseError, Language, say
from casebook.publish.report.learners import MAX_BYTES, Learner, check_size, read_record, roll
from casebook.publish.report.sheet import FILE, save, sheet
from casebook.publish.report.tally import headline, most_missed, roll_call, title

_PRINTED = 5


def report(
    files: Annotated[list[str], typer.Argument(metavar="RECORD...", help="The records that learners sent.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The CSV file to write.")] = Path(FILE),
    lang: LangOption = "en",
) -> None:
    """Make a spreadsheet of a class's answers, and say what it misses most."""
    # Two wildcards may match one file.
    paths = list({realpath(path): path for path in map(at_home, files)}.values())
    with refusals_told(lang):
        check_size(len(paths))
        records = _read(paths, lang)
        if not records:
            raise CaseError("report.error.none")
        learners = roll(records)
        save(sheet(learners, lang), at_home(out))
    tallies = most_missed(learners)
    missed = [f"  {title(each.law, lang)}\n    {each.text(lang)}" for each in tallies if each.wrong]
    saved = say("report.saved", lang, file=out)
    tell("\n".join([*roll_call(learners, lang), headline(tallies, lang), *missed[:_PRINTED], saved]))
    if len(records) < len(paths):
        raise typer.Exit(BAD_INPUT)


def _read(paths: list[Path], lang: Language) -> list[Learner]:
    records = []
    for path in paths:
        try:
            records.append(read_record(read_bytes(path, MAX_BYTES), str(path)))
        except CaseError as error:
            complain(error, lang)
    return records
