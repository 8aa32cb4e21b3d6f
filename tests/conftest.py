"""The subsets, and a real browser and a real JupyterLab, on loopback, for the browser tests."""

import gc
import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 90  # seconds; a kernel starts slowly on a busy machine
QUICK = {
    *("case_files", "laws", "library", "normal_play", "procedure", "records", "statements"),
    *("count", "fair_play", "rule_book", "rulings", "words"),
}

# Containers often set this, and each kernel and server would then compile all of Jupyter anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The searches keep most of what they make, so the usual hunt for garbage only slows the tests.
gc.set_threshold(100_000)


def pytest_itemcollected(item):
    if item.path.stem.removeprefix("test_") in QUICK:
        item.add_marker("quick")
    if item.path.stem.startswith("test_browser_"):
        item.add_marker("browser")


@pytest.fixture
def no_head_start(monkeypatch):
    """With no screen to wait for, a view need not pause before it draws its marks."""
    monkeypatch.setattr("casebook.views.widget._HEAD_START", 0)


@pytest.fixture(scope="module")
def browser():
    """Chromium: from CASEBOOK_CHROMIUM, the PATH, or `playwright install chromium`.

    Playwright holds the event loop while it runs, so it lasts for one module only.
    """
    with sync_playwright() as playwright:
        names = ["chromium", "chromium-browser", playwright.chromium.executable_path]
        if setting := os.environ.get("CASEBOOK_CHROMIUM"):
            names = [setting]
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            why = (
                "no Chromium: run `uv run playwright install chromium`, or set CASEBOOK_CHROMIUM to its path"
            )
            (pytest.fail if os.environ.get("CASEBOOK_REQUIRE_BROWSER") == "1" else pytest.skip)(why)
        expect.set_options(timeout=PATIENCE * 1000 / 3)
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield (chromium := playwright.chromium.launch(executable_path=path, args=[rules]))
        chromium.close()


@pytest.fixture
def page(browser):
    """A laptop's window."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()


class Lab:
    """A running JupyterLab, which serves `folder`."""

    def __init__(self, folder, url, token):
        self.folder, self.url, self.token = folder, url, token

    def open(self, page, notebook):
        """Open a notebook in `folder`, and wait for its kernel."""
        page.goto(f"{self.url}lab/workspaces/{secrets.token_hex(4)}/tree/{notebook}?token={self.token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )

    def run(self, page, *cells):
        """Run code in a new notebook."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        self.open(page, name)
        self.command(page, "notebook:run-all-cells")

    def command(self, page, name, **args):
        page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, args]
        )


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("jupyter"), tmp_path_factory.mktemp("notebooks")
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    token = secrets.token_hex()
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        f"--ServerApp.root_dir={folder}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    settings = home / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    env = os.environ | {place: str(home / place) for place in places} | {"JUPYTER_TOKEN": token}
    log = home / "server.log"
    with log.open("w") as out, subprocess.Popen(command, env=env, stdout=out, stderr=out) as server:
        try:
            yield Lab(folder, _address(server, Path(env["JUPYTER_RUNTIME_DIR"]), log), token)
        finally:
            server.terminate()


def _address(server, runtime, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        if "is running at" in log.read_text():
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]
        time.sleep(0.1)
    pytest.fail(f"JupyterLab did not start:\n{log.read_text()}")
