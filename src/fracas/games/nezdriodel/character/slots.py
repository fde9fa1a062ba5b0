"""Lists the slots of a build that an audit varies, and makes the builds for each."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from fracas.common.errors import Findings
from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.character.slots import (
    Data,
    Entry,
    Slot,
    Vacancy,
    entries_of,
    grouped,
    pick_slot,
    ranks_slot,
    usual_slots,
    without,
)
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.build import Build, resolve_build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.character.generator import ARCHETYPES, SPARE_EDGES
from fracas.games.nezdriodel.character.legality import (
    NEED_TRAINING,
    too_hefty,
    training_edges_needed,
)
from fracas.games.nezdriodel.character.swap_weapon import rearmed
from fracas.games.nezdriodel.coins import GOLD
from fracas.games.nezdriodel.tables import (
    ARMOR,
    EDGES,
    GEAR,
    MOUNTS,
    SECRETS,
    SHIELDS,
    SKILLS,
    WEAPONS,
    Protection,
    WeaponRow,
)

# The weapon quality that each of these Edges needs.
EDGE_QUALITIES = {"Double Strike": "Light", "Point Blank Shot": "Ranged"}
NIMBLE = 3  # the modifier of a hero that is built around Agility or Smarts
# The first Edges of the archetypes on which each style of weapon is tried.
WIELDERS = {
    "Ranged": ("Point Blank Shot", "Tech Training"),
    "Finesse": ("Double Strike",),
    "": ("Heavy Armor",),
}


def slots(book: Rulebook) -> list[Slot]:
    edges = entries_of(book[EDGES])
    weapons = grouped(_equipment_entries(book[WEAPONS]), lambda one: _style(one.rows[0]))
    goods = [
        *(
            Slot(
                WEAPONS.name,
                entries,
                partial(_main_weapon, book),
                begun=_begun_with(*WIELDERS[style]),
            )
            for style, entries in weapons.items()
        ),
        Slot(ARMOR.name, _equipment_entries(book[ARMOR]), partial(_protection, book, "armor")),
        Slot(SHIELDS.name, _equipment_entries(book[SHIELDS]), partial(_protection, book, "shield")),
        Slot(GEAR.name, entries_of(book[GEAR]), _item),
        pick_slot(book[MOUNTS], "mount"),
    ]
    return [
        *map(_with_unlimited_money, goods),
        *(
            Slot(
                EDGES.name,
                [edge],
                partial(_edge, book, edge),
                edges,
                _begun_with(_label(edge)),
                partial(_suits_edge, book, edge),
            )
            for edge in edges
        ),
        *(
            replace(ranks_slot(book[SKILLS], "skills", entries), begun=_begun_with(*users))
            for users, entries in grouped(entries_of(book[SKILLS]), _skill_users).items()
        ),
        replace(ranks_slot(book[SECRETS], "secrets"), begun=_begun_with("Mystical Blood")),
        *usual_slots(Character, book, ["species", "effects", "specials"]),
    ]


def _equipment_entries(rows: Iterable[WeaponRow | Protection]) -> list[Entry]:
    return [
        Entry(row.title, [row], "It also takes an Edge." * (row.category in NEED_TRAINING))
        for row in rows
    ]


def _begun_with(*edges: str) -> list[Data]:
    """Make a `Slot.begun` with a partial hero for each of these Edges, or else one empty hero."""
    return [{"edges": [edge]} for edge in edges] or [{}]


def _resolved(book: Rulebook, hero: Data) -> Build:
    return resolve_build(Character.model_validate(hero), book, Findings())


def _style(weapon: WeaponRow) -> str:
    return next((quality for quality in WIELDERS if quality in weapon.qualities), "")


def _skill_users(skill: Entry) -> tuple[str, ...]:
    return tuple(one.edges[0] for one in ARCHETYPES if skill.name in one.skills)


def _with_unlimited_money(slot: Slot) -> Slot:
    """Let a slot's heroes afford anything, and report the prices instead."""

    def vacate(random: Random, hero: Data) -> Vacancy:
        vacancy = slot.vacate(random, hero | {"money": LARGEST_NUMBER})
        return replace(vacancy, price=lambda one: one.rows[0].cost / GOLD)

    return replace(slot, vacate=vacate, currency="gold")


def _main_weapon(book: Rulebook, random: Random, hero: Data) -> Vacancy:
    """Try each weapon as the main one.

    Spare Edges are dropped to make room for any training. With a Two Handed weapon, a Cumbersome
    shield is swapped for a lighter one.
    """
    hero = hero | {"edges": [one for one in hero["edges"] if one not in SPARE_EDGES]}
    light = [row.title for row in book[SHIELDS] if "Cumbersome" not in row.qualities]
    cumbersome = _resolved(book, hero).shield_hands()

    def filled(weapon: Entry) -> Data:
        armed = rearmed(hero, weapon.name, book)
        if cumbersome and "Two Handed" in weapon.rows[0].qualities:
            return armed | {"shield": next(iter(light), None)}
        return armed

    return Vacancy(hero, filled)


def _protection(book: Rulebook, key: str, random: Random, hero: Data) -> Vacancy:
    """Try each armor or shield, but nothing Restrictive on a hero who is `NIMBLE`."""
    build = _resolved(book, hero)
    nimble = build.modifier(build.better("Agility", "Smarts")) >= NIMBLE

    def filled(worn: Entry) -> Data | None:
        hinders = nimble and "Restrictive" in worn.rows[0].qualities
        return None if hinders else hero | {key: worn.name}

    return Vacancy(hero, filled, without(hero, key))


def _item(random: Random, hero: Data) -> Vacancy:
    """Try one of each item, in an empty pack."""
    empty = without(hero, "gear")
    return Vacancy(empty, lambda one: empty | {"gear": {one.name: 1}}, empty)


def _label(edge: Entry) -> str:
    return f"{edge.name} (Cooking)" if edge.rows[0].medium else edge.name


def _suits_edge(book: Rulebook, edge: Entry, hero: Data) -> bool:
    """Return whether an Edge works with the hero's main weapon."""
    row, main = edge.rows[0], _resolved(book, hero).arms[:1]
    if quality := EDGE_QUALITIES.get(edge.name):
        return any(arm.has(quality) for arm in main)
    melee = bool(row.melee_to_hit or row.melee_damage)
    ranged = bool(row.ranged_to_hit or row.ranged_damage)
    return melee == ranged or ranged == any(arm.has("Ranged") for arm in main)


def _edge(book: Rulebook, judged: Entry, random: Random, hero: Data) -> Vacancy:
    """Take away an Edge, with all that needs it, and try each other Edge in its place."""
    kept = [one for one in hero["edges"] if one != _label(judged)]
    empty = _downgraded(book, hero | {"edges": kept})

    def filled(edge: Entry) -> Data | None:
        if edge.name == judged.name:
            return hero
        return empty | {"edges": [*kept, _label(edge)]} if _suits_edge(book, edge, empty) else None

    return Vacancy(hero, filled, empty)


def _downgraded(book: Rulebook, hero: Data) -> Data:
    """Replace armor or a main weapon that the hero cannot use with the costliest that it can.

    Also drop its Secrets, if no Edge gives it any.
    """
    build = _resolved(book, hero)

    def usable(row: WeaponRow | Protection) -> bool:
        return training_edges_needed(build, row) is None and not too_hefty(build, "", row)

    if not build.from_edges("secrets"):
        hero = without(hero, "secrets")
    if build.armor and not usable(build.armor):
        armor = max(filter(usable, book[ARMOR]), key=lambda row: row.cost, default=None)
        hero = hero | {"armor": armor and armor.title}
    if build.arms and not usable(old := build.arms[0].row):
        alike = [row for row in book[WEAPONS] if _style(row) == _style(old) and usable(row)]
        dearest = sorted(alike, key=lambda row: -row.cost)[:1]
        hero = hero | {"weapons": [*(row.title for row in dearest), *hero["weapons"][1:]]}
    return hero
