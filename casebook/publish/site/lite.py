"""The live notebooks: JupyterLite, with nothing left to fetch from another host."""

import json
import re
from html import escape
from pathlib import Path

from casebook.course.lessons import Lesson, contents
from casebook.language import say
from casebook.publish.install import installed
from casebook.publish.site.addresses import front_page
from casebook.publish.site.runtime import LOADER, build_runtime
from casebook.publish.site.saved import copy_attachments, saved_notebook
from casebook.publish.site.scripts import write_script
from casebook.publish.site.tools import run_module

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "casebook")
# It serves only to give Python the browser's files, which no lesson reads, and it asks outside our path.
_DISABLED = ["@jupyterlite/application-extension:service-worker-manager"]
_RUNTIME = "static/pyodide"
_APPS = ("notebooks", "tree", "edit")
# Where a browser blocks storage, as in another site's frame, JupyterLite goes on to the second.
_STORAGE = ["asyncStorage", "memoryStorageDriver"]
_WORDS = (
    *("starting", "slow", "ready", "back", "kept", "keep_failed"),
    *("failed", "disk", "sandbox", "no_wasm", "download", "broken", "retry", "plain"),
)
_SETTINGS = {
    # A lesson is always opened as published, and its notes are kept apart from it.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyter-notebook/application-extension:top": {"visible": "no"},
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
}


def build_lite(output: Path, work: Path) -> None:
    source = work / "lite"
    extensions = {name: installed(f"labextensions/{name}") for name in _EXTENSIONS}
    packages = build_runtime(work / "pyodide", extensions[_KERNEL] / "static/pypi", work / "npm")
    for lang, lessons in contents().lessons.items():
        for name, lesson in lessons.items():
            _write(source / "files" / lang / f"{name}.ipynb", _for_the_browser(lesson))
            copy_attachments(lesson, source / "files" / lang)
    kernel = {
        "pyodideUrl": f"./{_RUNTIME}/{LOADER}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    page = {
        "appName": "casebook",
        "disabledExtensions": _DISABLED,
        "appUrl": "./tree",
        "enableMemoryStorage": True,
        **{f"{kind}StorageDrivers": _STORAGE for kind in ("contents", "settings", "workspaces")},
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    _write(source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    ours = json.loads(installed("lab/settings/overrides.d/casebook.json").read_bytes())
    _write(source / "overrides.json", ours | _SETTINGS)
    build = {
        "output_dir": str(output),
        "apps": _APPS,
        # It would look for Pyodide's modules under their own names.
        "disable_addons": ["jupyterlite-pyodide-kernel-pyodide"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(path) for path in extensions.values()],
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    run_module("jupyterlite_core", "build", folder=source)
    (output / _RUNTIME).parent.mkdir(exist_ok=True)
    (work / "pyodide").rename(output / _RUNTIME)
    _watch_the_start(output)


def _watch_the_start(output: Path) -> None:
    """Our scripts go ahead of JupyterLite's own, which may never run."""
    cases = {
        f"{lang}/{name}.ipynb": {cell: call.case for cell, call in lesson.calls.items()}
        for lang, lessons in contents().lessons.items()
        for name, lesson in lessons.items()
    }
    write_script("start.js", output, _WORDS, CASES=cases)
    unscripted = "".join(
        f'<p lang="{lang}"><a href="../../{front_page(lang)}">'
        f"{escape(say('site.live.no_script', lang))}</a></p>"
        for lang in contents().languages
    )
    scripts = '<script src="../start.js"></script><script src="../../offline.js" data-live></script>'
    for page in (output / app / "index.html" for app in _APPS):
        html = page.read_text("utf-8").replace("<script", f"{scripts}<script", 1)
        html = html.replace("await import(", "if (!window.casebookStart?.obstacle) await import(", 1)
        html = re.sub("(?<=<noscript>).*(?=</noscript>)", unscripted, html, flags=re.S)
        page.write_text(html, "utf-8")


def _for_the_browser(lesson: Lesson) -> object:
    notebook = saved_notebook(lesson)
    metadata = notebook["metadata"]
    metadata["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    metadata["casebook"]["site"] = True
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["metadata"]["trusted"] = True  # Keeps the saved cases' styles while Python starts.
            for output in cell["outputs"]:  # JupyterLite would join the lines with commas.
                for kind, lines in output.get("data", {}).items():
                    if isinstance(lines, list):
                        output["data"][kind] = "".join(lines)
    return notebook


def _write(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content), "utf-8")
