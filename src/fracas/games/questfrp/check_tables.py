"""Checks that the tables are still consistent after house rules have changed them."""

from itertools import pairwise
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import Findings
from fracas.common.scalars import read_number
from fracas.gamekit.rulebook.tables import Rulebook, Table
from fracas.games.questfrp.enemies import enemy_profile
from fracas.games.questfrp.tables import (
    ATTACK_CHART,
    BASICS,
    COMBAT,
    ENEMIES,
    PARRY_CHART,
    SCHEDULE,
    SKILLS,
    TREES,
    WEAPONS,
)

# Cells that are used as divisors, or that make no sense below 1.
POSITIVE = [
    (BASICS, "Statistics", "lowest_statistic"),
    (BASICS, "Telekinesis", "telekinesis_metres"),
    (COMBAT, "Round", "round_subphases"),
    (COMBAT, "Dodging", "dodge_divisor"),
    (COMBAT, "Reaction", "intellect_divisor"),
    (COMBAT, "Chain", "chain_divisor"),
    (COMBAT, "Falling", "death_multiplier"),
    (COMBAT, "Range", "long_multiplier"),
]


def check_book(book: Rulebook, findings: Findings) -> None:
    """Report rows that refer to unknown names, or that the rules could not use."""
    for kind, rule, cell in POSITIVE:
        if book[kind][rule][cell] < 1:
            findings.at(kind.name, rule, cell).error(f"{quote(cell)} must be at least 1")
    for skill in book[SKILLS]:
        here = findings.at(SKILLS.name, skill.title)
        book[TREES].look_up(skill.tree, here.at("tree"))
        book[SKILLS].ranks(skill.needs, here.at("needs"))
    for weapon in book[WEAPONS]:
        here = findings.at(WEAPONS.name, weapon.title, "counts_as")
        other = book[WEAPONS].look_up(weapon.counts_as, here) if weapon.counts_as else None
        if other and other.kind != weapon.kind:
            here.error(f"the {other.title} is another kind of weapon, so its skills do not apply")
    fist = book[WEAPONS]["Fist"]
    if fist.kind != "handheld" or fist.thrown or not fist.innate:
        findings.at(WEAPONS.name, "Fist").error("a Fist is handheld and innate, and is not thrown")
    _check_columns(book[ATTACK_CHART], findings)
    _check_columns(book[PARRY_CHART], findings)
    _check_schedule(book, findings)
    # Enemies' profiles can be built only if every name in the tables resolves.
    if not findings.errors():
        for enemy in book[ENEMIES]:
            enemy_profile(enemy, book, findings.at(ENEMIES.name, enemy.title))


def _rows_by_number(table: Table[Any], findings: Findings) -> dict[int, Any]:
    """Return a table's rows by the numbers that name them, reporting any other name."""
    numbered = {}
    for row in table:
        here = findings.at(table.kind.name, row.title)
        try:
            number = read_number(row.title)
        except ValueError as error:
            here.unreadable(f"the name of this row {error}")
            continue
        if number in numbered:
            here.unreadable(f"there are two rows for {number}")
        numbered[number] = row
    return numbered


def _check_columns(chart: Table[Any], findings: Findings) -> None:
    for low, high in pairwise(sorted(_rows_by_number(chart, findings))):
        if high > low + 1:
            findings.at(chart.kind.name).error(f"the {chart.kind.name} has no column {low + 1:+}")


def _check_schedule(book: Rulebook, findings: Findings) -> None:
    length = book[COMBAT]["Round"]["round_subphases"]
    for blows, row in _rows_by_number(book[SCHEDULE], findings).items():
        here, subphases = findings.at(SCHEDULE.name, row.title), row.subphases
        if len(subphases) != blows or blows < 1 or subphases != sorted(set(subphases)):
            here.error(f"{blows} Blows need as many subphases, in rising order")
        elif subphases[-1] > length:
            here.error(f"the schedule for {blows} Blows runs past the Round's {length} subphases")
