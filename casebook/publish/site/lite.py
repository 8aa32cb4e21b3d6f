"""The live notebooks: JupyterLite, with nothing left to fetch from another host."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_path

from casebook.course.lessons import NOTEBOOKS
from casebook.language import LANGUAGES, CaseError, Language, say
from casebook.publish.site.runtime import build_runtime
from casebook.publish.site.tools import run_module

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "casebook")
# It serves only to give Python the browser's files, which no lesson reads, and it asks outside our path.
_DISABLED = ["@jupyterlite/application-extension:service-worker-manager"]
_SETTINGS = {
    # A saved copy would hide every later edition of the lesson from that browser.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyter-notebook/application-extension:top": {"visible": "no"},
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
}


def build_lite(output: Path, work: Path) -> None:
    source = work / "lite"
    extensions = {name: _installed(f"labextensions/{name}") for name in _EXTENSIONS}
    packages = build_runtime(source / "static/pyodide", extensions[_KERNEL] / "static/pypi", work / "npm")
    for lang in LANGUAGES:
        for path in (NOTEBOOKS / lang).glob("*.ipynb"):
            _write(source / "files" / lang / path.name, _for_the_browser(path, lang))
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": packages}}
    page = {
        "appName": "casebook",
        "disabledExtensions": _DISABLED,
        "appUrl": "./tree",
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    _write(source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    ours = json.loads(_installed("lab/settings/overrides.d/casebook.json").read_bytes())
    _write(source / "overrides.json", ours | _SETTINGS)
    build = {
        "output_dir": str(output),
        "apps": ["notebooks", "tree", "edit"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(path) for path in extensions.values()],
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    run_module("jupyterlite_core", "build", folder=source)


def _installed(name: str) -> Path:
    for folder in jupyter_path():
        if Path(folder, name).exists():
            return Path(folder, name)
    raise CaseError("site.error.no_extra")


def _for_the_browser(path: Path, lang: Language) -> object:
    notebook = json.loads(path.read_bytes())
    metadata = notebook["metadata"]
    metadata["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    metadata["casebook"]["site"] = {
        key: say(f"site.live.{key}", lang) for key in ("starting", "ready", "failed", "back")
    }
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["metadata"]["trusted"] = True  # Keeps the saved cases' styles while Python starts.
            for output in cell["outputs"]:  # JupyterLite would join the lines with commas.
                output["data"] = {kind: "".join(lines) for kind, lines in output.get("data", {}).items()}
    return notebook


def _write(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content), "utf-8")
