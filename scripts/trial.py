"""Tries an installed Fracas as a user would. Run it with that environment's Python."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

COMMAND = str(Path(sysconfig.get_path("scripts"), "fracas"))
GAMES = {"martin": "ambush", "nezdriodel": "toll-bridge", "questfrp": "courtyard"}


def fracas(*arguments: str) -> str:
    return subprocess.check_output([COMMAND, *arguments], encoding="utf-8")


def forecast(encounter: str, workers: str) -> Any:
    run = ["simulate", encounter, "-n", "60", "--seed", "1", "--workers", workers, "--json"]
    return json.loads(fracas(*run))


def try_commands(folder: Path, engine: str) -> None:
    assert f"({engine})" in fracas("--version")
    for game, encounter in GAMES.items():
        hero, sheet = folder / f"\u9f20 {game}.yaml", folder / f"{game}.pdf"
        fracas("new", game, "--random", "-o", str(hero))
        fracas("check", str(hero), encounter)
        fracas("sheet", str(hero), "-o", str(sheet))
        assert sheet.read_bytes().startswith(b"%PDF")
        alone, shared = forecast(encounter, "1"), forecast(encounter, "2")
        assert shared["workers"] == 2 and alone["sides"] == shared["sides"]


def try_the_web_app() -> None:
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    serve = [COMMAND, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout is not None
            base, key = server.stdout.readline().split()[-1].split("/enter?key=")
            page = browser.open(f"{base}/enter?key={key}").read().decode()
            assets = re.findall(r'(?:href|src)="(/[^"]+\.(?:css|js)[^"]*)"', page)
            assert "QuestFRP demo" in page and assets
            for asset in assets:
                assert browser.open(base + asset).read()
            browser.addheaders = [("Authorization", f"Bearer {key}")]
            demo = f"{base}/api/campaigns/martin-demo"
            start = json.dumps({"command": "start ambush"}).encode()
            json_body = {"Content-Type": "application/json"}
            browser.open(urllib.request.Request(f"{demo}/commands", start, json_body))
            assert json.load(browser.open(f"{demo}/forecast?fights=20"))["fights"] == 20
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".", ignore_cleanup_errors=True) as home:
        os.environ["FRACAS_HOME"] = home
        try_commands(Path(home), sys.argv[1])
        try_the_web_app()
