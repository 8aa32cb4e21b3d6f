"""The plain pages, built once for all the workers of a run, and a server for them."""

import os
import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Event, Thread

import pytest

from casebook.publish.site.pages import write_pages

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "application/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ico": "image/x-icon",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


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


class _LikeNginx(SimpleHTTPRequestHandler):
    """It knows only the types that nginx 1.18 does, and so none for .mjs, .wasm, .whl or .ipynb."""

    def guess_type(self, path):
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def send_head(self):
        host = self.server
        if host.silent and self.path.startswith(host.silent):
            host.stopped.wait()
            return None
        if (
            host.password
            and self.headers["Authorization"] != f"Basic {b64encode(host.password.encode()).decode()}"
        ):
            return self._say(401, {"WWW-Authenticate": 'Basic realm="club"'})
        for start, answer in host.answers.items():
            if self.path.startswith(start):
                return self._say(*answer)
        # A date in whole seconds cannot tell a test's editions apart.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def _say(self, status, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return BytesIO(f"The host says {status}".encode())

    def copyfile(self, source, outputfile):
        if self.path == self.server.cut_short:
            outputfile.write(source.read(20))
            self.server.stopped.wait()
        else:
            super().copyfile(source, outputfile)

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback, until a test tells it to do otherwise."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_LikeNginx, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.answers = {}  # A status and its headers, for the paths that start so.
        self.password = None
        self.silent = None  # The paths that start so connect, and get nothing.
        self.cut_short = None  # This path gets its first bytes, and no more.
        self.stopped = Event()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.stopped.set()
        self.server_close()

    def __exit__(self, *error):
        self.stop()


@contextmanager
def served(folder):
    with Host(folder) as host:
        yield host.address
