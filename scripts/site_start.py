"""Measure a built site: `uv run scripts/site_start.py DIR`. Needs `chromium` on the PATH."""

import shutil
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

import typer
from playwright.sync_api import sync_playwright

VISITS = {
    "Chapter 7, first switch": ("en/07-agreement.html", ".live .cb-change"),
    "First live case": ("live/notebooks/index.html?path=en/00-start.ipynb", ".cb-live .cb-outcome"),
}


def main(site: Path, runs: int = 3, slowed: int = 1):
    sent = []

    class Counting(SimpleHTTPRequestHandler):
        def send_header(self, keyword, value):
            if keyword == "Content-Length":
                sent.append(int(value))
            super().send_header(keyword, value)

        def log_message(self, *args):
            pass

    print(f"Size: {sum(path.stat().st_size for path in site.rglob('*') if path.is_file()) / 1e6:.0f} MB")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (address, sign) in VISITS.items():
            if not (site / address.partition("?")[0]).exists():
                continue
            seconds = []
            for _ in range(runs):
                with browser.new_context(viewport={"width": 390, "height": 844}) as context:
                    page = context.new_page()
                    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
                    sent.clear()
                    start = time.perf_counter()
                    page.goto(f"http://127.0.0.1:{server.server_port}/{address}")
                    if not address.startswith("live/"):
                        page.locator(".switch input").first.click()
                    page.wait_for_selector(sign, timeout=180_000)
                    seconds.append(time.perf_counter() - start)
            spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
            print(f"{name}: {median(seconds):.1f} s ({spread}), {sum(sent) / 1e6:.2f} MB fetched")


if __name__ == "__main__":
    main.__doc__ = __doc__
    typer.run(main)
