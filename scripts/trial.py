"""Tries an installed Fracas as a user would: `python trial.py compiled|interpreted`.

Run it with that environment's Python. It is copied out of the checkout, so it stands alone.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from importlib.metadata import distributions
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin

COMMAND = str(Path(sysconfig.get_path("scripts"), "fracas"))
GAMES = {"martin": "ambush", "nezdriodel": "toll-bridge", "questfrp": "courtyard"}
MOST_PACKAGES = 45  # with Fracas itself, but not the pip and setuptools that `venv` brings
# How a script or a style sheet names another file that it needs.
IMPORT = re.compile(
    r"""(?:^\s*(?:import|export)\b[^;"'()]*?\bfrom|^\s*import|\bimport\()\s*"""
    r"""["']((?:[./]|https?:)[^"']+)["']""",
    re.MULTILINE,
)
STYLE_LINK = re.compile(r"""(?:url\(\s*["']?|@import\s*["'])([^"')]+)""")


class PageNeeds(HTMLParser):
    """Collects the addresses of the scripts, styles and images that a page loads."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if address := dict(attrs).get("href" if tag == "link" else "src"):
            self.addresses.append(address)


def load_page(browser: urllib.request.OpenerDirector, base: str, path: str) -> dict[str, str]:
    """Return a page and all that it needs, by address, checking that each comes from the app."""
    loaded: dict[str, str] = {}
    waiting = [base + path]
    while waiting:
        if (address := waiting.pop()) in loaded:
            continue
        assert address.startswith(f"{base}/"), f"{path} needs {address}, which is not the app's"
        try:
            with browser.open(address) as reply:
                text = loaded[address] = reply.read().decode(errors="replace")
                kind = reply.headers.get_content_subtype()
        except HTTPError as error:
            error.add_note(f"{path} needs {address}")
            raise
        assert text, f"{address} is empty"
        if kind == "html":
            assert address == base + path, f"{address} gives a page in place of a file"
            needs = PageNeeds(text).addresses
        else:
            pattern = {"javascript": IMPORT, "css": STYLE_LINK}.get(kind)
            needs = pattern.findall(text) if pattern else []
        waiting += [urljoin(address, one) for one in needs if not one.startswith(("data:", "#"))]
    return loaded


def fracas(*arguments: str) -> str:
    """Run the installed command, and return what it prints."""
    return subprocess.check_output([COMMAND, *arguments], encoding="utf-8")


def forecast(encounter: str, workers: str) -> Any:
    run = ["simulate", encounter, "-n", "60", "--seed", "1", "--workers", workers, "--json"]
    return json.loads(fracas(*run))


def check_the_installation() -> None:
    """Check that few packages were installed, and the browser's libraries too, without Node."""
    packages = sorted({one.name for one in distributions()} - {"pip", "setuptools"})
    assert len(packages) <= MOST_PACKAGES, f"{len(packages)} packages: {packages}"
    assert not shutil.which("node") and not shutil.which("npm")
    vendor = Path(sysconfig.get_path("platlib"), "fracas", "web", "static", "vendor")
    assert list(vendor.glob("*.js")) and list(vendor.glob("*LICENSE*"))


def try_commands(folder: Path, game: str) -> None:
    """Make, check and print a hero, and forecast with one worker and with two."""
    hero, sheet = folder / f"\u9f20 {game}.yaml", folder / f"{game}.pdf"
    fracas("new", game, "--random", "-o", str(hero))
    fracas("check", str(hero), GAMES[game])
    fracas("sheet", str(hero), "-o", str(sheet))
    assert sheet.read_bytes().startswith(b"%PDF")
    alone, shared = forecast(GAMES[game], "1"), forecast(GAMES[game], "2")
    assert shared["workers"] == 2 and alone["sides"] == shared["sides"]


def try_the_web_app() -> None:
    """Load the home page and the API's manual whole, then start a fight and forecast it."""
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    serve = [COMMAND, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout is not None
            base, key = server.stdout.readline().split()[-1].split("/enter?key=")
            home = load_page(browser, base, f"/enter?key={key}")
            assert "QuestFRP demo" in home[f"{base}/enter?key={key}"]
            for ending in (".js", ".css"):
                assert any(ending in address for address in home), f"the page has no {ending}"
            load_page(browser, base, "/api/docs")
            browser.addheaders = [("Authorization", f"Bearer {key}")]
            demo = f"{base}/api/campaigns/martin-demo"
            start = json.dumps({"command": "start ambush"}).encode()
            json_body = {"Content-Type": "application/json"}
            browser.open(urllib.request.Request(f"{demo}/commands", start, json_body))
            assert json.load(browser.open(f"{demo}/forecast?fights=20"))["fights"] == 20
        finally:
            server.terminate()


def try_everything(folder: Path, engine: str) -> None:
    """Try each game's commands and the web app, side by side to save time."""
    assert f"({engine})" in fracas("--version")
    with ThreadPoolExecutor() as threads:
        games = [threads.submit(try_commands, folder, game) for game in GAMES]
        try_the_web_app()
        for game in games:
            game.result()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".", ignore_cleanup_errors=True) as home:
        os.environ["FRACAS_HOME"] = home
        check_the_installation()
        try_everything(Path(home), sys.argv[1])
