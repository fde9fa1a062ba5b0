"""Times an action among 300 combatants on a large map with walls, against one on open ground."""

import time
from itertools import product
from random import Random
from typing import Any

from fracas.files.loading import load_encounter
from fracas.lab.run.fight_counts import count_batch

SIZE, ROOM, EACH_SIDE, FIGHTS = 180, 12, 150, 5
ENEMIES = {"martin": ("Warrior", "Ferret Archer"), "nezdriodel": ("Bandit", "Powder Rat")}
# Each side's fighters and shooters gather round these squares, with three rooms between the sides.
CAMPS = {"West": [(66, 90), (54, 90)], "East": [(114, 90), (126, 90)]}

Square = tuple[int, int]


def doorways(size: int, room: int) -> dict[tuple[Square, Square], int]:
    """Map each wall of a lattice of rooms, as its corner and direction, to its doorway's offset."""
    random, corners = Random(1), product(range(0, size, room), repeat=2)
    margin = max(1, room // 6)
    return {
        ((x, y), way): random.randrange(margin, room - 1 - margin)
        for (x, y), way in product(corners, [(1, 0), (0, 1)])
        if (y if way == (1, 0) else x)
    }


def _open_ground() -> dict[str, Any]:
    return {"rows": ["." * SIZE] * SIZE}


def _square_walls() -> dict[str, Any]:
    rows = [["."] * SIZE for _ in range(SIZE)]
    for ((x, y), (dx, dy)), gap in doorways(SIZE, ROOM).items():
        for step in set(range(ROOM)) - {gap, gap + 1}:
            rows[y + dy * step][x + dx * step] = "#"
    return {"rows": ["".join(row) for row in rows]}


def rooms_with_doors(size: int, room: int) -> dict[str, Any]:
    """Return a map of rooms whose walls are lines, each with a shut door two squares wide."""
    walls, doors = [], []
    for ((x, y), (dx, dy)), gap in doorways(size, room).items():
        start, hinge, latch, end = ([x + dx * it, y + dy * it] for it in (0, gap, gap + 2, room))
        walls += [[start, hinge], [latch, end]]
        doors.append({"from": hinge, "to": latch, "state": "shut"})
    return {"rows": ["." * size] * size, "walls": walls, "doors": doors}


def encounters(game: str) -> dict[str, dict[str, Any]]:
    """Return the same two sides on each kind of map. A fifth of each side shoots."""
    counts = zip(ENEMIES[game], (EACH_SIDE * 4 // 5, EACH_SIDE // 5), strict=True)
    members = [{"enemy": enemy, "count": count} for enemy, count in counts]
    sides = {
        side: [one | {"at": list(at)} for one, at in zip(members, places, strict=True)]
        for side, places in CAMPS.items()
    }
    crowd, lines = {"game": game, "sides": sides}, rooms_with_doors(SIZE, ROOM)
    return {
        "open": crowd | {"map": _open_ground()},
        "squares": crowd | {"map": _square_walls()},
        "lines, doors": crowd | {"map": lines},
        "open, fog": crowd | {"map": _open_ground(), "fog": True},
        "doors, fog": crowd | {"map": lines, "fog": True},
    }


def _microseconds(data: dict[str, Any], tactic: str) -> float:
    """Return the processor time for an action, in fights that start with empty caches."""
    encounter = load_encounter(data)
    for one in encounter.start.combatants:
        one.tactic = encounter.game.tactic(tactic)
    began = time.process_time()
    actions = count_batch(encounter.start, 1, 1, FIGHTS).actions
    return (time.process_time() - began) / actions * 1e6


def report() -> None:
    print(f"µs for an action among {2 * EACH_SIDE} on {SIZE} by {SIZE} squares; times open ground")
    print(f"{'':18}" + "".join(f"{kind:>15}" for kind in encounters("martin")))
    for game, tactic in product(ENEMIES, ("basic", "smart")):
        times = [_microseconds(data, tactic) for data in encounters(game).values()]
        cells = "".join(f"{it:9.1f};{it / times[0]:5.1f}" for it in times)
        print(f"{f'{game}, {tactic}':18}{cells}", flush=True)
