"""What one command at the table takes, early and late in a long fight, beside a bare commit."""

import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import fracas

# A sample hero, and an enemy. Both are given the health to last.
CASTS = {
    "martin": ("bladeborn", "Warrior"),
    "nezdriodel": ("brunna", "Bandit"),
    "questfrp": ("baltar", "Footpad"),
}
HEROES, ENEMIES = 4, 16
EARLY, LATE = 50, 5000
SAMPLES = 200


def long_fight(path: Path, game: str) -> fracas.Campaign:
    """Make a campaign with a fight among twenty that will last thousands of commands."""
    hero, enemy = CASTS[game]
    # In QuestFRP, `smart` would flee from foes that it cannot hope to harm.
    tactic = {"tactic": "basic"} if game == "questfrp" else {}
    party = [{"character": hero, "name": f"Hero {number}", **tactic} for number in range(HEROES)]
    foes = {"enemy": {"like": enemy, "hit_points": 100_000}, "count": ENEMIES, **tactic}
    campaign = fracas.Campaign(path)
    campaign.add({"game": game, "house_rules": {"settings": {"Round Limit": 1000}}})
    campaign.start({"game": game, "sides": {"Party": party, "Foes": foes}}, seed=1)
    return campaign


def next_command(campaign: fracas.Campaign) -> str:
    """Return `auto`, or else the healing that keeps all twenty in the fight."""
    view = campaign.view()
    assert view.fight is not None and not view.fight.over
    hurt = [one for one in view.fight.combatants if one.state not in ("unhurt", "hurt")]
    if view.prompt or not hurt:
        return "auto"
    return (
        f'clear "{hurt[0].name}" dead'
        if hurt[0].state == "dead"
        else f'heal "{hurt[0].name}" 999999'
    )


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def time_command(campaign: fracas.Campaign) -> float:
    """Give the next command, and return how many milliseconds it took."""
    return milliseconds(partial(campaign.do, next_command(campaign)))


def measure(folder: Path, game: str) -> tuple[float, float, float, int]:
    """Time two campaigns and a bare commit in turns, so that a busy machine slows all three."""
    with (
        long_fight(folder / f"{game}-early", game) as early,
        long_fight(folder / f"{game}-late", game) as late,
        closing(sqlite3.connect(folder / f"{game}-bare", isolation_level=None)) as bare,
    ):
        bare.execute("CREATE TABLE steps (world)")
        for campaign, commands in ((early, EARLY), (late, LATE)):
            for _ in range(commands):
                campaign.do(next_command(campaign))
        times = [
            (
                time_command(early),
                time_command(late),
                milliseconds(partial(bare.execute, "INSERT INTO steps VALUES (randomblob(2000))")),
            )
            for _ in range(SAMPLES)
        ]
    first, last, commit = (statistics.median(column) for column in zip(*times, strict=True))
    return first, last, commit, late.path.stat().st_size


def report() -> None:
    print(f"A command among {HEROES + ENEMIES} combatants, commit included; median of {SAMPLES}")
    columns = [f"from {EARLY}", f"from {LATE:,}", "ratio", "bare commit", "file"]
    print(" " * 12 + "".join(f"{name:>13}" for name in columns))
    with tempfile.TemporaryDirectory() as folder:
        for game in CASTS:
            early, late, commit, size = measure(Path(folder), game)
            times = f"{early:10.1f} ms{late:10.1f} ms{late / early:13.2f}{commit:10.1f} ms"
            print(f"{game:12}{times}{size / 2**20:10.1f} MB")
