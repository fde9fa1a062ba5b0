"""Lists the slots of a build that an audit varies, and makes the builds for each."""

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
    ranks_vacancy,
    usual_slots,
)
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.character.build import Build, applies, resolve_build, uses
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.character.generator import LEATHERS, with_prerequisites
from fracas.games.questfrp.character.legality import price
from fracas.games.questfrp.character.swap_weapon import rearmed
from fracas.games.questfrp.tables import (
    ARMOR,
    MANIPULATION,
    SHIELDS,
    SKILLS,
    WEAPONS,
    Armor,
    WeaponRow,
)

_MAGE = {"statistics": {"Magic Talent": 15}, "skills": {"Mage CR": 5}}
# How to start a hero for each way of fighting that random heroes seldom or never choose.
BEGUN: dict[str | None, list[Data]] = {
    "bow": [{"weapons": [{"name": "Long Bow"}]}, {"weapons": [{"name": "Short Bow"}]}],
    "mechanical": [{"weapons": [{"name": "Light Crossbow"}]}],
    "spell": [_MAGE | {"weapons": [{"name": "Stone Bolt"}]}],
    MANIPULATION: [_MAGE | {"weapons": [{"name": "Longsword", "telekinesis": True}]}],
}


def slots(book: Rulebook) -> list[Slot]:
    armor, skills = entries_of(book[ARMOR]), entries_of(book[SKILLS])

    def for_use(slot: Slot, use: str | None) -> Slot:
        return replace(
            slot,
            begun=BEGUN.get(use, [{}]),
            suits=lambda hero: _weapon_for(_resolved(book, hero), use),
        )

    weapons = grouped(entries_of(book[WEAPONS]), lambda one: one.rows[0].kind)
    # A skill with prerequisites needs heroes of its own, who have them.
    trees = grouped(
        skills, lambda one: (one.rows[0].applies_to, (one.rows[0].needs and one.name) or "")
    )
    return [
        *(
            for_use(Slot(WEAPONS.name, entries, partial(_main_weapon, book)), kind)
            for kind, entries in weapons.items()
        ),
        *(
            Slot(
                ARMOR.name,
                entries,
                partial(_piece, book, entries[0].rows[0]),
                [one for one in armor if covers & set(one.rows[0].covers)],
                [{"armor": LEATHERS}],
            )
            for covers, entries in grouped(armor, lambda one: frozenset(one.rows[0].covers)).items()
        ),
        for_use(pick_slot(book[SHIELDS], "shield"), "handheld"),
        *(
            for_use(
                Slot(SKILLS.name, entries, partial(_rank, book, entries[0]), skills, currency="XP"),
                use,
            )
            for (use, _), entries in trees.items()
        ),
        *usual_slots(Character, book, ["gear", "races", "effects", "specials"]),
    ]


def _resolved(book: Rulebook, hero: Data) -> Build:
    return resolve_build(Character.model_validate(hero), book, Findings())


def _weapon_for(hero: Build, use: str | None) -> WeaponRow | None:
    """Return the hero's main weapon if it has this use. One to throw may be a spare."""
    rows = [arm.row for arm in (hero.arms if use == "thrown" else hero.arms[:1])]
    fitting = (row for row in rows if use in (None, *uses(row), *[MANIPULATION] * row.manipulation))
    return next(fitting, None)


def _main_weapon(book: Rulebook, random: Random, hero: Data) -> Vacancy:
    return Vacancy(hero, lambda weapon: rearmed(hero, weapon.name, book))


def _piece(book: Rulebook, judged: Armor, random: Random, hero: Data) -> Vacancy:
    """Try each piece of armor in place of all those that it would overlap."""

    def clear_of(piece: Armor) -> list[str]:
        return [one for one in hero["armor"] if not {*book[ARMOR][one].covers} & {*piece.covers}]

    return Vacancy(
        hero,
        lambda one: hero | {"armor": [*clear_of(one.rows[0]), one.name]},
        hero | {"armor": clear_of(judged)},
    )


def _rank(book: Rulebook, judged: Entry, random: Random, hero: Data) -> Vacancy:
    """Try one more rank of each skill, at any price, on a hero with `judged`'s prerequisites."""
    build, skill = _resolved(book, hero), judged.rows[0]
    weapons = [_weapon_for(build, skill.applies_to) or build.arms[0].row, build.arms[0].row]
    blade = next((arm.row for arm in build.arms if arm.row.kind == "handheld"), weapons[0]).title

    def label(entry: Entry) -> str | None:
        row = entry.rows[0]
        for weapon in weapons:
            if any(applies(row, weapon, use) for use in uses(weapon)):
                return f"{entry.name} ({weapon.title})" if row.per_weapon else entry.name
        return None

    name = label(judged) or judged.name
    rank = min(hero["skills"].get(name, 0) + 1, skill.ranks)
    skills = with_prerequisites(book, hero["skills"] | {name: rank}, blade)
    ready = hero | {"skills": skills, "xp": LARGEST_NUMBER}
    vacancy = ranks_vacancy(ready, "skills", name, 1, label)

    def next_price(entry: Entry) -> int:
        held = rank - 1 if entry.name == judged.name else skills.get(label(entry) or "", 0)
        return price(build, entry.rows[0], held + 1)

    return replace(vacancy, price=next_price)
