"""The plain pages, built once for all the workers of a run, and a server for them."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from casebook.publish.site.pages import write_pages


def needs_npm():
    if not shutil.which("npm"):
        why = "no npm, which the site's build needs: install Node.js"
        (pytest.fail if os.environ.get("CASEBOOK_REQUIRE_BROWSER") == "1" else pytest.skip)(why)


def plain_pages(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    # SQLite has the standard library's only file lock that works on every system.
    with closing(sqlite3.connect(shared / "pages.lock", timeout=900)) as lock:
        lock.execute("begin exclusive")
        if not (shared / "pages").exists():
            write_pages(draft := tmp_path_factory.mktemp("draft"))
            draft.rename(shared / "pages")
    return shared / "pages"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
