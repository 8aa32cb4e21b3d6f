"""The form that sets an exam from a notebook."""

import sys
from base64 import b64encode
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.files import MAX_BYTES, loads, read_bytes
from casebook.cases.names import own_cases
from casebook.course import generator
from casebook.course.plan import read_plan
from casebook.language import LANGUAGES, CaseError, Language, Message, paragraph, say
from casebook.laws.guidance import GUIDANCE
from casebook.publish.exam.questions import (
    MAX_QUESTIONS,
    MAX_VERSIONS,
    ExamChoices,
    Paper,
    new_seed,
    set_papers,
)
from casebook.views import markup
from casebook.views.parts import UNCHOSEN, Fold, Part, box, button, close, refill
from casebook.views.upload import upload_button


class ExamForm(widgets.Box):  # type: ignore[misc]
    def __init__(self, lang: Language) -> None:
        self._lang = lang
        self.questions = self._menu("questions", range(1, MAX_QUESTIONS + 1), 6)
        self.versions = self._menu("versions", range(1, MAX_VERSIONS + 1), 1)
        self.language = self._menu("lang", [(say("site.language", each), each) for each in LANGUAGES], lang)
        self.topics = {
            theme: widgets.Checkbox(description=say(f"theme.{theme}", lang), indent=False)
            for theme in read_plan().themes
        }
        hint = Part(lang, markup.small(self._say("topics.hint")))
        topics = Fold(self._say("topics"), hint, *self.topics.values())
        levels = [
            (say(f"exam.difficulty.{each or 'mixed'}", lang), each)
            for each in (UNCHOSEN, *generator.DIFFICULTIES)
        ]
        self.difficulty = self._menu("difficulty", levels, UNCHOSEN)
        guidances = [(say(f"exam.guidance.{each}", lang), each) for each in GUIDANCE]
        self.guidance = self._menu("guidance", guidances, "default")
        times = [(self._say("minutes.auto"), 0), *((str(n), n) for n in range(15, 241, 15))]
        self.minutes = self._menu("minutes", times, 0)
        self.seed = widgets.Text(description=self._say("seed"), placeholder=self._say("seed.hint"))
        self.save_cases = widgets.Checkbox(description=self._say("save_cases"), indent=False)
        self.own = self._new_upload()
        self._files = {file.name: read_bytes(file, MAX_BYTES) for file in own_cases().values()}
        self._listed = box("cb-stack")
        self.go = button(self._say("go"), self._set).add_class("cb-go")
        self.result = Part(lang)
        fields = [self.questions, topics, self.difficulty, self.guidance, self.minutes]
        fields += [self.versions, self.language, self.seed, self.save_cases]
        for choice in [*fields, *self.topics.values()]:
            choice.observe(lambda _: self.result.draw(""), "value")  # Its files are of the earlier choices.
        self._list()
        self._buttons = box("cb-row", self.own, self.go)
        form = [box("cb-stack", *fields), self._listed, self._buttons, self.result]
        if sys.platform == "emscripten":
            form = [Part(lang, markup.notice(self._say("not_here")))]
        style = Part(lang, markup.style("ruling", "controls", "workbench"))
        super().__init__([style, *form], _dom_classes=["cb", "cb-live", "cb-bench"])

    def _say(self, key: str, **values: object) -> str:
        return say(f"exam.form.{key}", self._lang, **values)

    def _menu(self, key: str, options: object, value: object) -> widgets.Dropdown:
        return widgets.Dropdown(description=self._say(key), options=options, value=value)

    def _new_upload(self) -> widgets.FileUpload:
        return upload_button(self._say("own"), self._add, self._upload_lost, multiple=True)

    def _upload_lost(self) -> None:
        old, self.own = self.own, self._new_upload()
        self._buttons.children = self.own, self.go
        close(old)
        self.result.draw(markup.fault(self._say("lost")))

    def _add(self, change: Any) -> None:
        """The button holds only the last files chosen. Emptied, it takes a corrected file again."""
        if not change.new:
            return
        new = {file["name"]: bytes(file["content"]) for file in change.new}
        replaced = [name for name in new if self._files.get(name, new[name]) != new[name]]
        self._files |= new
        self.own.value = ()
        self._list()
        if replaced:
            self.result.draw(markup.fault(self._say("replaced", files=replaced)))

    def _remove(self, name: str) -> None:
        self._files.pop(name, None)
        self._list()

    def _list(self) -> None:
        def row(name: str) -> widgets.Box:
            remove = button(self._say("remove"), lambda: self._remove(name))
            return box("cb-made", Part(self._lang, markup.text(name)), remove)

        refill(self._listed, [row(name) for name in sorted(self._files)])
        self.result.draw("")

    def _choices(self) -> ExamChoices:
        topics = [theme for theme, tick in self.topics.items() if tick.value]
        return ExamChoices(
            topics, self.difficulty.value or None, self.guidance.value, self.minutes.value or None
        )

    def _set(self) -> None:
        from casebook.publish.exam.files import exam_files, question_files  # Needs matplotlib.

        self.go.disabled = True
        seed = self.seed.value.strip() or new_seed()
        try:
            own = [(name, loads(content, name)) for name, content in sorted(self._files.items())]
            papers = set_papers(
                self.questions.value,
                seed,
                self.language.value,
                self.versions.value,
                own,
                self._choices(),
                self._tell,
            )
            files = exam_files(papers)
            if self.save_cases.value:
                for paper in papers:
                    files[f"cases-{paper.version}-{paper.lang}.zip"] = _zipped(question_files(paper))
            links = "".join(self._link(name, content) for name, content in files.items())
            told = markup.remarks([say("exam.seed", self._lang, seed=seed)])
            self.result.draw(f'{self._left_out(papers[0])}<p class="cb-downloads">{links}</p>{told}')
        except CaseError as error:
            self.result.draw(markup.fault(error.text(self._lang)))
        finally:
            self.go.disabled = False

    def _left_out(self, paper: Paper) -> str:
        names = sorted(self._files.keys() - {question.file for question in paper.questions})
        return markup.fault(self._say("left_out", files=names)) if names else ""

    def _tell(self, progress: Message) -> None:
        self.result.draw(markup.notice(progress.text(self._lang)))

    def _link(self, name: str, content: bytes) -> str:
        kind, version, _ = name.split("-", 2)
        address = f"data:application/{name[-3:]};base64,{b64encode(content).decode()}"
        words = self._say(f"get.{kind}", version=paragraph(version, self.language.value))
        return f'<a download="{name}" href="{address}">{markup.text(words)}</a>'

    def __repr__(self) -> str:
        return self._say("static")

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        page = markup.part(markup.remarks([repr(self)]), self._lang)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
