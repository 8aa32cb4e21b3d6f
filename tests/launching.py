"""The `casebook` command, serving a course."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager


@contextmanager
def launched(home, *options):
    """The address that it prints, with a new home folder."""
    command = [
        sys.executable,
        "-c",
        "from casebook.cli import app; app()",
        "--no-browser",
        "--port=0",
        *options,
    ]
    env = {name: value for name, value in os.environ.items() if not name.startswith(("JUPYTER", "XDG"))}
    env |= dict.fromkeys(["HOME", "USERPROFILE"], str(home))
    log = home / "log"
    with log.open("w") as out, subprocess.Popen(command, env=env, stdout=out, stderr=out) as server:
        try:
            deadline = time.monotonic() + 90
            while not (found := re.search(r"(http://127\.0\.0\.1:\S+)\s", log.read_text("utf-8"))):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text("utf-8")
                time.sleep(0.1)
            yield found[1]
        finally:
            server.terminate()
