"""Where the course's notebooks are."""

from pathlib import Path

_HERE = Path(__file__).parent
# A wheel has the notebooks inside the package; a checkout has them at its top.
NOTEBOOKS = _HERE / "notebooks" if (_HERE / "notebooks").is_dir() else _HERE.parents[1] / "notebooks"
FIRST = "00-start.ipynb"
