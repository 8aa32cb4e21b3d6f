"""Copy each `jupyter.po` to the JupyterLab extension, which cannot read the catalogues themselves."""

import json
from pathlib import Path

from casebook.language import LANGUAGES, catalogue

FILE = Path(__file__).parents[1] / "jupyter/extension/static/catalogue.js"

if __name__ == "__main__":
    words = {
        lang: {key.split(".")[1]: text for key, text in catalogue(lang).items() if key.startswith("jupyter.")}
        for lang in LANGUAGES
    }
    script = "// Written by scripts/catalogue.py from each jupyter.po.\nglobalThis.CASEBOOK_WORDS = {};\n"
    FILE.write_text(script.format(json.dumps(words, ensure_ascii=False, indent=2)), "utf-8", newline="\n")
