"""The diagram and the map, drawn by matplotlib. Lengths are in inches, down from the top left."""

from io import BytesIO
from textwrap import fill
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from casebook.language import Language, say
from casebook.views.grid import Grid
from casebook.views.layout import PLACES, RED, HandBox, Layout

# No dates, so that the same figure is the same file.
FORMATS: dict[str, dict[str, None]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}
_INK, _SOFT, _RED, _BAIZE = "#1c2321", "#515b57", "#c62828", "#1f6048"
_PALE, _AMBER = "#eef5f1", "#fdf0cf"
_ROW, _TABLE = 1.85, 1.6


def render(figure: Figure, kind: str) -> bytes:
    content = BytesIO()
    with rc_context({"svg.hashsalt": "casebook", "pdf.fonttype": 42}):
        figure.savefig(content, format=kind, dpi=200, metadata=FORMATS[kind], facecolor="white")
    return content.getvalue()


def diagram(layout: Layout) -> Figure:
    longest = max((len(cards) for hand in layout.hands.values() for _, cards in hand.suits), default=0)
    column = max(2.0, 0.6 + 0.135 * longest)
    figure, axes = _canvas(3 * column + 0.4, 3 * _ROW + 0.3)
    middle_x, middle_y = 0.2 + column + _TABLE / 2, 0.1 + 1.5 * _ROW
    _panel(axes, middle_x - _TABLE / 2, middle_y - _TABLE / 2, _TABLE, _TABLE, _BAIZE)
    for seat, hand in layout.hands.items():
        row, across = PLACES[seat]
        _hand(axes, hand, 0.25 + across * column, 0.3 + row * _ROW, column - 0.3)
        x, y = middle_x + (across - 1) * 0.46, middle_y + (row - 1) * 0.52
        if hand.played:
            _panel(axes, x - 0.29, y - 0.18, 0.58, 0.36, "white")
            card, colour = hand.played.worded(), _RED if hand.played.suit in RED else _INK
            _write(axes, x, y, card, 14 if len(card) < 4 else 11, color=colour, ha="center", weight="bold")
        else:
            _write(axes, x, y, hand.letter, 15, color="white", ha="center")
    for (row, across), (first, *rest) in layout.corners.items():
        x, y = 0.25 + across * column, 0.2 + row * _ROW + (0.7 if row else 0)
        _write(axes, x, y, fill(first, 17), 12, va="top", weight="bold", color=_SOFT)
        heading_lines = 2 if len(first) > 17 else 1
        _write(axes, x, y + 0.24 * heading_lines, "\n".join(rest), 12, va="top", color=_SOFT)
    return figure


def _hand(axes: Axes, hand: HandBox, x: float, y: float, width: float) -> None:
    _write(axes, x, y, hand.name, 13, weight="bold")
    _write(axes, x, y + 0.19, hand.role, 9, color=_SOFT)
    for row, (suit, cards) in enumerate(hand.suits):
        _write(axes, x, y + 0.45 + 0.3 * row, suit.symbol, 18, color=_RED if suit in RED else _INK)
        _write(axes, x + 0.3, y + 0.45 + 0.3 * row, cards, 17)
    if not hand.suits:
        _panel(axes, x, y + 0.35, min(width, 0.85), 1.1, _PALE, hatch="xxx", edgecolor=_BAIZE)


def ruling_map(grid: Grid, lang: Language) -> Figure:
    side, wide, high, top = 1.9, 2.6, 0.9, 2.0
    left = 0.2 + side * len(grid.down)
    width, bottom = left + wide * len(grid.columns) + 0.2, top + high * len(grid.rows)
    figure, axes = _canvas(width, bottom + 0.9)
    centred = {"ha": "center", "weight": "bold"}
    _write(axes, 0.2, 0.4, fill(grid.title, int(width * 7)), 15, weight="bold")
    _write(axes, (left + width) / 2, 1.25, fill(grid.across, 24 * len(grid.columns)), 11, **centred)
    for index, label in enumerate(grid.down):
        _write(axes, 0.2 + side * (index + 0.5), top - 0.1, fill(label, 17), 11, va="bottom", **centred)
    for index, name in enumerate(grid.columns):
        _write(axes, left + wide * (index + 0.5), top - 0.2, name, 12, ha="center")
    for row, (names, squares) in enumerate(grid.rows):
        y = top + row * high
        for index, name in enumerate(names):
            _write(axes, 0.2 + side * (index + 0.5), y + high / 2, fill(name, 17), 12, ha="center")
        for index, square in enumerate(squares):
            x = left + index * wide
            colour, edge = _AMBER if square.differs else _PALE, _BAIZE if square.as_told else "none"
            _panel(axes, x + 0.04, y + 0.04, wide - 0.08, high - 0.08, colour, edgecolor=edge, linewidth=2)
            outcome = f"★ {square.outcome}" if square.differs else square.outcome
            _write(axes, x + wide / 2, y + 0.25, outcome, 14 if len(outcome) < 18 else 11, **centred)
            told = f"\n{say('view.map.as_told', lang)}" if square.as_told else ""
            _write(axes, x + wide / 2, y + 0.6, fill(square.laws, 32) + told, 10, ha="center", color=_SOFT)
    _write(axes, 0.2, bottom + 0.15, fill(grid.note, int(width * 12)), 10, va="top", color=_SOFT)
    return figure


def _canvas(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    return figure, axes


def _write(axes: Axes, x: float, y: float, words: str, size: int, **look: Any) -> None:
    look = {"color": _INK, "va": "center"} | look
    # This font comes with matplotlib, and has the suits and Greek.
    axes.text(x, y, words, size=size, family="DejaVu Sans", parse_math=False, usetex=False, **look)


def _panel(axes: Axes, x: float, y: float, width: float, height: float, colour: str, **look: Any) -> None:
    look = {"facecolor": colour, "edgecolor": "none"} | look
    axes.add_patch(FancyBboxPatch((x, y), width, height, boxstyle="round,pad=0,rounding_size=0.07", **look))
