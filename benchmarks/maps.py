"""Times large maps: fights among walls, and a table in Chromium with a picture, walls and fog."""

import argparse
import base64
import json
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import fracas
from benchmarks import crowded_maps
from benchmarks.web import ENEMIES, KEY, LOADED, PLAYERS, PRESS, open_table, serving, spread
from fracas.gamekit.registry import find_game

GAME, SIZE, ROOM, PIXELS, MOVES = "martin", 60, 5, 6000, 30


def _picture() -> bytes:
    """Return a JPEG with blotches of colour and a fine grain, as a painted map has."""
    random, size = Random(1), (PIXELS, PIXELS)
    blotches, grain = (
        Image.frombytes(mode, (side, side), random.randbytes(len(mode) * side**2)).resize(size)
        for mode, side in (("RGB", SIZE * 2), ("L", PIXELS // 3))
    )
    Image.blend(blotches, grain.convert("RGB"), 0.2).save(written := BytesIO(), "JPEG", quality=85)
    return written.getvalue()


def write_map(path: Path) -> int:
    """Write a Universal VTT file whose northern doors are open. Return its number of walls."""

    def points(line: list[list[int]]) -> list[dict[str, int]]:
        return [{"x": x, "y": y} for x, y in line]

    rooms = crowded_maps.rooms_with_doors(SIZE, ROOM)
    data = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": SIZE, "y": SIZE}},
        "line_of_sight": list(map(points, rooms["walls"])),
        "portals": [
            {"bounds": points([door["from"], door["to"]]), "closed": door["to"][1] > PLAYERS * ROOM}
            for door in rooms["doors"]
        ],
        "image": base64.b64encode(_picture()).decode(),
    }
    path.write_text(json.dumps(data))
    return len(rooms["walls"])


def prepare(folder: Path, map_file: Path) -> list[str]:
    """Start exploring, each hero in a western room and the foes far off. Return players' keys."""
    game = find_game(GAME)
    heroes = [
        {
            "character": game.random_character(Random(at), game.book, {"name": f"Hero {at}"}),
            "at": [2, 2 + at * ROOM],
        }
        for at in range(PLAYERS)
    ]
    foes = [{"enemy": "Warrior", "count": ENEMIES, "at": [SIZE - 3, SIZE - 3]}]
    sides: dict[str, Any] = {"Heroes": heroes, "Foes": foes}
    encounter = {"game": GAME, "fog": True, "map": {"file": map_file.name}, "sides": sides}
    (file := map_file.with_name("halls.yaml")).write_text(json.dumps(encounter))
    with fracas.Campaign(folder / "empty.fracas") as campaign:
        campaign.do(f"choose game {GAME}")
    with fracas.Campaign(folder / "halls.fracas") as campaign:
        campaign.start(file, seed=1)
        return [campaign.admit(f"Player {at}", [f"Hero {at}"]).key or "" for at in range(PLAYERS)]


def moves(count: int) -> Iterator[str]:
    """Yield moves that each take a hero into a room that it has not been in."""
    for number in range(count):
        rooms, hero = divmod(number, PLAYERS)
        yield f'move "Hero {hero}" {2 + (rooms + 1) * ROOM},{2 + hero * ROOM}'


def _resident(pid: int) -> float:
    """Return the MB that a process and all its descendants have in memory now, on Linux.

    A page that several processes share is divided among them, so that it is not counted twice.
    """
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        lists = (it.read_text() for it in Path(f"/proc/{pid}/task").glob("*/children"))
        return int(own) / 1024 + sum(_resident(int(it)) for it in " ".join(lists).split())
    return 0


@contextmanager
def _watching_memory(pid: int) -> Iterator[list[float]]:
    """Yield a list that gains a figure of `_resident` five times a second."""
    samples, done = [_resident(pid)], threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            samples.append(_resident(pid))

    (thread := threading.Thread(target=watch)).start()
    try:
        yield samples
    finally:
        done.set()
        thread.join()


def _import_seconds(browser: Browser, site: str, map_file: Path) -> float:
    """Time an upload, until the editor has a tile of the picture to show."""
    with browser.new_context() as context:
        page = context.new_page()
        page.request.get(f"{site}/enter?key={KEY}", max_redirects=0)
        page.goto(f"{site}/campaigns/empty/encounters")
        page.wait_for_selector("#live[data-connected]", state="attached")
        began = time.perf_counter()
        page.get_by_label("Import one").set_input_files(map_file)
        page.wait_for_selector(".picture image[href]", state="attached", timeout=120_000)
        return time.perf_counter() - began


def _time_a_move(gm: Page, pages: list[Page], move: str) -> float:
    gm.get_by_label("A command in words").fill(move)
    gm.get_by_role("button", name="Run", exact=True).hover()
    for page in pages:
        page.evaluate("arm()")
    gm.mouse.down()
    gm.wait_for_timeout(PRESS)
    gm.mouse.up()
    gm.wait_for_timeout(1000)
    last = max(page.wait_for_function("() => times.shown").json_value() for page in pages)
    return float(last - gm.evaluate("times.click"))


def report_table(count: int = MOVES, drawing: int = PLAYERS) -> None:
    """Time the GM's screen and the last `drawing` phones. The others draw a moment later."""
    if (chromium := shutil.which("chromium")) is None:
        sys.exit("This benchmark needs Chromium.")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        walls = write_map(map_file := Path(name, "halls.dd2vtt"))
        keys = prepare(Path(name), map_file)
        print(
            f"{SIZE} by {SIZE} squares, {walls} walls, a picture of {PIXELS:,} pixels a side in a "
            f"file of {map_file.stat().st_size / 1e6:.0f} MB, {PLAYERS + ENEMIES} tokens, "
            f"the GM and {PLAYERS} players"
        )
        browser = playwright.chromium.launch(executable_path=chromium)
        with serving(Path(name)) as (site, pid):
            with _watching_memory(pid) as memory:
                seconds = _import_seconds(browser, site, map_file)
                print(f"Import (aim 5 s): {seconds:.1f} s", flush=True)
                address = f"{site}/campaigns/halls/table"
                pages = [open_table(browser, address, KEY, 1440, held_back=False)]
                pages += [
                    open_table(browser, address, key, 390, held_back=at < PLAYERS - drawing)
                    for at, key in enumerate(keys)
                ]
                pages[0].wait_for_timeout(3000)  # for the tiles, and the first forecast
            files = pages[-1].evaluate(LOADED)[1] / 1e6
            page = pages[-1].evaluate("document.documentElement.outerHTML.length") / 1e6
            # The page is sent again over its socket, which the browser's own figures leave out.
            print(f"A phone's first view (aim 2 MB): {files + page:.2f} MB", flush=True)
            shown = []
            for move in moves(count):
                shown.append(_time_a_move(pages[0], [pages[0], *pages[-drawing:]], move))
                memory.append(_resident(pid))  # between moves, since reading it stalls the server
        print(
            f"A move, {drawing} phones drawing (aim 200 ms), median, 90th, worst: {spread(shown)}"
        )
        peak = f"{max(memory):.0f} MB" if max(memory) else "measured only on Linux"
        print(f"Peak memory of the server with all its child processes (aim 500 MB): {peak}")


def report() -> None:
    crowded_maps.report()
    report_table()
    report_table(drawing=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Times only the table in Chromium.")
    parser.add_argument("--moves", type=int, default=MOVES, choices=range(2, 67), metavar="2..66")
    parser.add_argument("--drawing", type=int, default=PLAYERS, choices=range(1, PLAYERS + 1))
    report_table(parser.parse_args().moves, parser.parse_args().drawing)
