"""Times, in Chromium, how long an action takes to reach every screen, and fresh odds the GM."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

import fracas
from fracas.gamekit.registry import find_game, game_keys

PLAYERS, ENEMIES, ACTIONS = 6, 14, 40
PRESS = 80  # ms for which a finger holds the button down
KEY = "the-benchmark"
# Notes, by the machine's clock, the click and the first frames painted after it.
WATCH = """() => {
    const revision = () => document.querySelector("[data-revision]").dataset.revision;
    const note = (name) => (times[name] = Date.now());
    const painted = (name) => requestAnimationFrame(() => setTimeout(note, 0, name));
    window.arm = () => { window.times = {}; window.seen = {}; window.before = revision(); };
    document.addEventListener("click", () => note("click"), true);
    new MutationObserver(() => {
        if (revision() === before) return;
        if (!seen.shown) painted((seen.shown = "shown"));
        const fresh = document.querySelector(".odds[aria-busy=false]");
        if (!seen.odds && fresh) painted((seen.odds = "odds"));
    }).observe(document.body, {subtree: true, attributes: true, childList: true});
    arm();
}"""
# Such a page is served as usual, but leaves the cores alone until the others have rendered.
HOLD_BACK = """() => {
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(receive) {
            set.call(this, receive && ((message) => setTimeout(receive, 700, message)));
        },
    });
}"""
LOADED = """async () => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((it) => performance.getEntriesByType(it));
    const total = (size) => entries.reduce((sum, entry) => sum + entry[size], 0);
    return [total("decodedBodySize"), total("transferSize")];
}"""


def _prepare(path: Path, key: str) -> list[str]:
    """Start a fight with no autopilot, so that a click is one action. Return the players' keys."""
    game = find_game(key)
    heroes = [
        {"character": game.random_character(Random(at), game.book, {"name": f"Hero {at}"})}
        for at in range(PLAYERS)
    ]
    foes = [{"enemy": list(game.book.tables["enemies"].rows)[1], "count": ENEMIES}]
    with fracas.Campaign(path) as campaign:
        campaign.start(
            {"game": key, "distance": 5, "sides": {"Heroes": heroes, "Foes": foes}}, seed=1
        )
        return [campaign.admit(f"Player {at}", [f"Hero {at}"]).key or "" for at in range(PLAYERS)]


@contextmanager
def serving(folder: Path) -> Iterator[tuple[str, int]]:
    """Run a server on a folder of campaigns, and yield its address and its process id."""
    command = [sys.executable, "-m", "fracas", "serve", "--no-browser", "--port", "0"]
    env = os.environ | {"FRACAS_HOME": str(folder), "FRACAS_GM_KEY": KEY}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://[\d.:]+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()


def open_table(browser: Browser, address: str, key: str, width: int, held_back: bool) -> Page:
    page = browser.new_context(viewport={"width": width, "height": 860}).new_page()
    if held_back:
        page.add_init_script(f"({HOLD_BACK})()")
    if key == KEY:
        # Without loading the home page, so that the table's load is the browser's first.
        page.request.get(f"{address.split('/campaigns')[0]}/enter?key={key}", max_redirects=0)
    else:
        page.add_init_script(f"localStorage.passes = JSON.stringify({{player: '{key}'}})")
    page.goto(address)
    page.wait_for_selector(".roster")
    page.wait_for_selector("#live[data-connected]", state="attached")
    page.evaluate(WATCH)
    return page


def _point_at_the_next_action(gm: Page) -> None:
    gm.locator(".prompt .primary").or_(gm.get_by_role("button", name="Auto", exact=True)).hover()


def _measure(
    browser: Browser, key: str, drawing: int, actions: int
) -> tuple[list[float], list[float], str]:
    """Time the GM's screen and the last `drawing` phones, and weigh the GM's first load."""
    shown, odds = [], []
    with tempfile.TemporaryDirectory() as folder:
        keys = _prepare(Path(folder, f"{key}.fracas"), key)
        with serving(Path(folder)) as (site, _):
            address = f"{site}/campaigns/{key}/table"
            gm = open_table(browser, address, KEY, 1440, held_back=False)
            first_load = "{:.0f} KB, sent as {:.0f}".format(
                *(size / 1000 for size in gm.evaluate(LOADED))
            )
            pages = [gm] + [
                open_table(browser, address, one, 390, held_back=at < PLAYERS - drawing)
                for at, one in enumerate(keys)
            ]
            timed = [gm, *pages[-drawing:]]
            gm.wait_for_selector(".odds[aria-busy=false]")
            gm.wait_for_timeout(2000)  # seven pages have only just loaded
            for _ in range(actions):
                if gm.get_by_role("button", name="Finish the fight").count():
                    break
                for page in pages:
                    page.evaluate("arm()")
                _point_at_the_next_action(gm)
                # The driver keeps still, so as not to take the cores from what it measures.
                gm.mouse.down()
                gm.wait_for_timeout(PRESS)
                gm.mouse.up()
                gm.wait_for_timeout(1000)
                gm.wait_for_function("() => times.odds")
                start = gm.evaluate("times.click")
                odds.append(gm.evaluate("times.odds") - start)
                shown.append(
                    max(page.wait_for_function("() => times.shown").json_value() for page in timed)
                    - start
                )
            for page in pages:
                page.context.close()
    return shown, odds, first_load


def spread(times: list[float]) -> str:
    ninetieth = statistics.quantiles(times, n=10, method="inclusive")[-1]
    return f"{statistics.median(times):>8.0f}{ninetieth:>6.0f}{max(times):>7.0f}"


def report(games: Sequence[str] = (), actions: int = ACTIONS) -> None:
    if (chromium := shutil.which("chromium")) is None:
        sys.exit("This benchmark needs Chromium.")
    print(f"{PLAYERS + ENEMIES} combatants, the GM and {PLAYERS} players; ms from the click")
    print(f"{'':26}{'on every screen':>21}{'fresh odds':>21}")
    print(f"{'':12}phones drawing{'  median  90th  worst' * 2}  actions  first load")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for drawing, key in product((PLAYERS, 1), games or game_keys()):
            shown, odds, first_load = _measure(browser, key, drawing, actions)
            figures = f"{spread(shown)}{spread(odds)}{len(shown):>9}"
            print(f"{key:12}{drawing:>14}{figures}  {first_load}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", dest="games", action="append", default=[], choices=game_keys())
    parser.add_argument("--actions", type=int, default=ACTIONS, help="at least 2")
    report(**vars(parser.parse_args()))
