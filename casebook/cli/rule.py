"""`casebook rule`."""

from typing import Annotated, Any

import typer

from casebook.cases.files import load, parse_yaml
from casebook.cli.course import use_course
from casebook.cli.options import BAD_INPUT, CourseOption, LangOption
from casebook.cli.terminal import at_home, complain, refusals_told, tell, tell_json
from casebook.language import CaseError, Language
from casebook.laws.ruling import Ruling
from casebook.views.text import ruling_text


def rule(
    context: typer.Context,
    cases: Annotated[list[str], typer.Argument(metavar="CASE...", help="A case's name, or a file.")],
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FACT=VALUE", help="Change a fact. Write the value as in a case file."),
    ] = None,
    course: CourseOption = None,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each case.")] = False,
) -> None:
    """Rule on each case."""
    use_course(context, course, lang)
    with refusals_told(lang):
        facts = dict(_parse_setting(setting) for setting in settings or ())
    failed = False
    for name in cases:
        try:
            case = load(at_home(name) if name.startswith("~") else name).with_facts(**facts)
            ruling = case.rule()
        except CaseError as error:
            complain(error.at(file=name), lang)
            failed = True
            continue
        if as_json:
            tell_json({"case": name} | _ruling_fields(ruling, lang))
        else:
            tell(ruling_text(case, ruling, lang) + "\n")
    if failed:
        raise typer.Exit(BAD_INPUT)


def _parse_setting(setting: str) -> tuple[str, Any]:
    fact, equals, value = setting.partition("=")
    if not (equals and fact.strip() and value.strip()):
        raise CaseError("course.bad_setting", text=setting).at("--set")
    try:
        return fact.strip(), parse_yaml(value)
    except CaseError as error:
        raise error.at(f"--set {fact}") from None


def _ruling_fields(ruling: Ruling, lang: Language) -> dict[str, object]:
    fields: dict[str, object] = {"tricks": ruling.tricks, "laws": ruling.laws, "settled": ruling.settled}
    fields["proposed"] = ruling.proposed
    fields["questions"] = [
        {"text": each.text(lang), "fact": each.fact, "otherwise": each.otherwise} for each in ruling.questions
    ]
    point = ruling.point
    fields["point"] = point and {
        "kind": point.kind,
        "cards": list(map(repr, point.cards)),
        "text": point.text(lang),
    }
    fields["unread"] = list(ruling.unread)
    if ruling.bounds:
        fields["bounds"] = ruling.bounds
    if ruling.transferred:
        fields["transferred"] = ruling.transferred
    return fields
