"""A year's campaign: how it grows, its backup, and how long a player can hold up the GM."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import httpx

import fracas
from fracas.gamekit.registry import find_game, game_keys

FIGHTS, HEROES, NOTES = 100, 12, 1000
IN_A_FIGHT, FOES = 6, 6
SAMPLES, GAP_SECONDS = 40, 0.05  # of the GM's commands, beside each kind of request
KEY = "the-benchmark"


def _encounter(key: str, number: int) -> dict[str, object]:
    enemy = next(iter(find_game(key).book.tables["enemies"].rows))
    heroes = [{"character": f"Hero {(number + at) % HEROES}"} for at in range(IN_A_FIGHT)]
    sides = {"Heroes": heroes, "Foes": [{"enemy": enemy, "count": FOES}]}
    return {"name": f"Fight {number}", "distance": 5, "sides": sides}


def play_a_year(path: Path, key: str) -> tuple[str, list[int]]:
    """Give a player's key, and the file's size after each quarter. Every encounter is saved."""
    game, random, sizes = find_game(key), Random(1), []
    with fracas.Campaign(path, game=key) as campaign:
        for at in range(HEROES):
            campaign.add(game.random_character(random, game.book, {"name": f"Hero {at}"}))
        for number in range(1, FIGHTS + 1):
            campaign.add(_encounter(key, number))
            campaign.start(f"Fight {number}", seed=number)
            campaign.do("autopilot everyone")
            campaign.do("finish")
            for hero in campaign.view().heroes:
                if hero.health < hero.most_health:
                    campaign.do({"do": "set wounds", "who": hero.name, "wounds": 0})
            campaign.do("rest")
            campaign.do("award 5 money")
            for _ in range(NOTES // FIGHTS):
                campaign.do(f"announce {random.randbytes(250).hex()}")
            if number % (FIGHTS // 4) == 0:
                sizes.append(path.stat().st_size)
        campaign.start(_encounter(key, 0), seed=1)
        campaign.do("share odds")
        while (view := campaign.view()).fight and not (view.fight.up or "").startswith("Hero"):
            campaign.do("auto")
        return campaign.admit("Player", [one.name for one in view.heroes]).key or "", sizes


@contextmanager
def _serving(path: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "fracas", "serve", "--no-browser", "--port", "0"]
    env = os.environ | {"FRACAS_HOME": str(path.parent), "FRACAS_GM_KEY": KEY}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            port = re.findall(r"127.0.0.1:(\d+)", server.stdout.readline())[0]
            yield f"http://127.0.0.1:{port}/api/campaigns/{path.stem}"
        finally:
            server.terminate()


def _client(key: str) -> httpx.Client:
    return httpx.Client(headers={"Authorization": f"Bearer {key}"}, trust_env=False, timeout=600)


def _requests(player: httpx.Client, url: str) -> dict[str, Callable[[], object]]:
    def whole_stream() -> None:
        with player.stream("GET", f"{url}/events?cursor=1-stale") as reply:
            next(chunk for chunk in reply.iter_raw() if chunk.endswith(b"}\n\n"))

    def get(path: str) -> Callable[[], object]:
        return lambda: player.get(url + path).raise_for_status()

    def command(words: str) -> Callable[[], object]:
        def send() -> None:
            revision = player.get(url).json()["revision"]
            player.post(f"{url}/commands", json={"command": words, "revision": revision})

        return send

    return {
        "nothing": lambda: time.sleep(0.1),
        "the whole log": get("/log"),
        "a stream from the start": whole_stream,
        "the view, with all notes": get(""),
        "offers, with chances": get("/offers"),
        "a forecast": get("/forecast"),
        "a sheet": get("/characters/Hero 1/sheet"),
        "a note": command("note Ours"),
        "80 words of nonsense": command("improvise" + " hero with the" * 26),
    }


def _gm_beside(gm: httpx.Client, url: str, request: Callable[[], object]) -> list[float]:
    """Time the GM's commands, in ms, while a player makes this request over and over."""
    stop, times, finished = threading.Event(), list[float](), list[object]()

    def repeat() -> None:
        while not stop.is_set():
            finished.append(request())

    (thread := threading.Thread(target=repeat)).start()
    while thread.is_alive() and (len(times) < SAMPLES or not finished):
        time.sleep(GAP_SECONDS)
        began = time.perf_counter()
        gm.post(f"{url}/commands", json={"command": "modify foes +1"}).raise_for_status()
        times.append((time.perf_counter() - began) * 1000)
    assert thread.is_alive(), "the player's request failed"
    stop.set()
    thread.join()
    return times


def measure(path: Path, key: str) -> None:
    players_key, sizes = play_a_year(path, key)
    quarters = [(size - last) / 2**20 for last, size in zip([0, *sizes], sizes, strict=False)]
    print(f"{key}: {sizes[-1] / 2**20:.1f} MB; by quarters", *(f"{it:.1f}" for it in quarters))
    with _serving(path) as url, _client(KEY) as gm, _client(players_key) as player:
        log = gm.get(f"{url}/log").json()
        began = time.perf_counter()
        export = gm.get(f"{url}/export").raise_for_status().content
        exported = time.perf_counter()
        gm.post(f"{url}/restore", content=export).raise_for_status()
        took = f"export {exported - began:.1f} s, restore {time.perf_counter() - exported:.1f} s"
        assert gm.get(f"{url}/log").json() == log
        print(f"  {len(log):,} lines of log; over HTTP, {took}")
        for name, request in _requests(player, url).items():
            times = _gm_beside(gm, url, request)
            figures = f"{statistics.median(times):6.0f} / {max(times):4.0f}"
            print(f"  The GM's command, median / worst ms, beside {name:26}{figures}", flush=True)


def report() -> None:
    print(f"A year: {FIGHTS} fights, {HEROES} heroes, {NOTES:,} notes of 500 characters")
    for key in game_keys():
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder, "year.fracas"), key)
