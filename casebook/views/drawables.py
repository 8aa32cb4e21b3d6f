"""Pictures that show in a notebook and save for slides."""

from abc import ABC, abstractmethod
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from casebook.bridge.notation import write_deal
from casebook.cases.case import Case
from casebook.language import CaseError, Language
from casebook.saving import write_whole
from casebook.views import markup
from casebook.views.grid import Grid, map_out
from casebook.views.layout import lay_out

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Drawable(ABC):
    @abstractmethod
    def figure(self) -> "Figure":
        """Imports matplotlib, which the live view does without."""

    def save(self, path: str | PathLike[str]) -> None:
        """Write a PNG, SVG or PDF file, as its name ends."""
        from casebook.views import figures

        kind = Path(path).suffix.lower().lstrip(".")
        if kind not in figures.FORMATS:
            raise CaseError("view.error.format").at(file=str(path))
        content = figures.render(self.figure(), kind)
        try:
            write_whole({Path(path): content})
        except OSError as error:
            raise CaseError("view.error.save", why=error.strerror).at(file=str(path)) from None


class Diagram(Drawable):
    def __init__(self, case: Case, lang: Language, face_down: bool = False) -> None:
        self._case, self._lang, self._face_down = case, lang, face_down

    def figure(self) -> "Figure":
        from casebook.views import figures

        return figures.diagram(lay_out(self._case, self._lang, face_down=self._face_down))

    def _repr_html_(self) -> str:
        body = markup.diagram(self._case, self._lang, face_down=self._face_down)
        return markup.part(markup.style("diagram") + body, self._lang)

    def __repr__(self) -> str:
        return f"Diagram({write_deal(self._case.history.ending)!r})"


class RulingMap(Drawable):
    def __init__(self, case: Case, lang: Language) -> None:
        self._case, self._lang = case, lang

    @cached_property
    def _grid(self) -> Grid:
        return map_out(self._case, self._lang)

    def figure(self) -> "Figure":
        from casebook.views import figures

        return figures.ruling_map(self._grid, self._lang)

    def _repr_html_(self) -> str:
        try:
            body = markup.ruling_map(self._grid, self._lang)
        except CaseError as error:
            body = markup.fault(error.text(self._lang))
        return markup.part(markup.style("map") + body, self._lang)

    def __repr__(self) -> str:
        try:
            grid = self._grid
        except CaseError as error:
            return error.text(self._lang)
        lines = [grid.title, " / ".join([*grid.down, grid.across])]
        for names, squares in grid.rows:
            for column, square in zip(grid.columns, squares, strict=True):
                lines.append(f"  {' / '.join([*names, column])}: {square.outcome}, {square.laws}")
        return "\n".join(lines)
