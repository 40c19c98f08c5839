"""A real `mlasie serve` on loopback, and a real browser, for the tests of the workbench."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from mlasie.store import StoreWriter

PROGRAM = [sys.executable, "-m", "mlasie"]
PATIENCE = 120  # seconds: a busy machine is slow, and only a fault waits this long
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
STORY = "Halvex Corp. named Ada Renwald president. She succeeds Tom Orlick, who retired."
LIFE = "Ada Renwald was born in Norbury on 3 May 1968. She founded Halvex Corp. in 1999."
SURNAMES = [
    f"{a}{b}{c}" for a in ("Bram", "Keld", "Tor", "Wyn", "Gald") for b in "aeiou" for c in ("wick", "mond", "stow")
]
COLLECTION = {
    "move": STORY,
    "life": LIFE,
    "copy": LIFE,
    "vie": "La société Halvex a été fondée par Ada Renwald en 1999.",
    "<b>markup</b>": 'Lena Brastow was born in Leeds in 1970, <img src=x onerror="document.title=1"> the town said.',
    "births": " ".join(f"Owen {name} was born in {1900 + n}." for n, name in enumerate(SURNAMES)),
}


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path
    pack: Path | None = None
    store: Path | None = None


@contextlib.contextmanager
def serving(folder: Path, *options):
    log = folder / "serve.log"
    command = [*PROGRAM, "serve", "--port", "0", *map(str, options)]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors, cwd=folder) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (found := re.search(r"http://\S+(?= )", log.read_text())):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield Server(found[0], process, log)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It watches a pack that is empty."""
    folder = tmp_path_factory.mktemp("workbench")
    (folder / "pack/lexicons/en").mkdir(parents=True)
    (folder / "pack/pack.yaml").write_text("format: 1\nname: mine\n")
    with serving(folder, "--pack", folder / "pack", "--jobs", 2) as running:
        running.pack = folder / "pack"
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def store_server(tmp_path_factory, auto):
    """Whoever adds to its store takes the addition out again."""
    folder = tmp_path_factory.mktemp("collection")
    with StoreWriter(folder / "store") as writer:
        for id, text in COLLECTION.items():
            writer.add(auto(text, id=id, meta={"date": "2026-03-04", "headline": f"On {id}"}))
    with serving(folder, "--store", folder / "store", "--jobs", 2, "--query-timeout", 3) as running:
        running.store = folder / "store"
        yield running
    assert "Traceback" not in running.log.read_text()


@contextlib.contextmanager
def added(server, document):
    """The writer stays open, as that of a running `mlasie index` does."""
    with StoreWriter(server.store) as writer:
        writer.add(document)
        writer.commit()
        try:
            yield
        finally:
            writer.remove(document.id)
            writer.commit()


def client_of(server):
    return httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False)


@pytest.fixture
def pack_file(server):
    path = server.pack / "lexicons/en/mine.yaml"
    yield path
    path.unlink(missing_ok=True)


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, no other test can start an event loop."""
    wanted = [os.environ["MLASIE_CHROMIUM"]] if "MLASIE_CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    if not (path := next(filter(None, map(shutil.which, wanted)), None)):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("these tests need a browser: install chromium, or set MLASIE_CHROMIUM to its path")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=QUIET) as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    """A script's error, a breach of the page's policy or a request to another host fails the test."""
    faults = []

    def on_console(message):
        if message.type in ("error", "warning") and "status of 4" not in message.text:
            faults.append(message.text)

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", on_console)
        page.on("request", on_request)
        yield page
    assert faults == []
