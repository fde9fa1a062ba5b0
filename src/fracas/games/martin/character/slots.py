"""Lists the slots of a build that an audit varies, and makes the builds for each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from fracas.common.errors import Findings
from fracas.common.names import split_brackets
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
    without,
)
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import FINESSE, FOCUS, UNARMED, Build, resolve_build
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.character.generator import random_character
from fracas.games.martin.character.swap_weapon import rearmed
from fracas.games.martin.character.weapons import SLING, group_of
from fracas.games.martin.tables import (
    ARMOR,
    SHIELDS,
    SKILLS,
    SPECIES,
    TALENTS,
    UPGRADES,
    WEAPONS,
    WeaponRow,
    item_name,
    weapon_rows,
)

Suits = Callable[[Build], bool]


def _is_mainly_ranged(rows: list[WeaponRow]) -> bool:
    """Return whether a weapon is mainly ranged. A melee weapon that can be thrown is not."""
    return all(row.range for row in rows) or any(row.range and not row.thrown for row in rows)


def _anyone(hero: Build) -> bool:
    return True


def _shoots(hero: Build) -> bool:
    return _is_mainly_ranged(hero.items[0].rows)


def _fights_in_melee(hero: Build) -> bool:
    return not _shoots(hero)


def _slings(hero: Build) -> bool:
    return hero.items[0].name == SLING


def _punches(hero: Build) -> bool:
    return hero.items[0].name == UNARMED


def _has_shield(hero: Build) -> bool:
    return hero.shield is not None


def _has_two_weapons(hero: Build) -> bool:
    return hero.off_paw is not None


def _grips_in_both_paws(hero: Build) -> bool:
    first = hero.items[0]
    free = not (hero.shield or hero.off_paw)
    return _fights_in_melee(hero) and free and 2 in first.paws() and first.grip != "1"


def _has_a_paw_free(hero: Build) -> bool:
    return _fights_in_melee(hero) and not (hero.shield or hero.off_paw or _grips_in_both_paws(hero))


def _is_graceful(hero: Build) -> bool:
    group = group_of(hero, hero.items[0].rows[-1])
    return group not in (None, "Power") and hero.ability("Grace") > hero.ability("Coordination")


# The heroes on which each talent is tried. The other talents are tried on anyone.
TALENT_SUITS: dict[str, Suits] = {
    "Brawler": _punches,
    "Defender": _fights_in_melee,
    "Dual Weapon Fighting": _has_two_weapons,
    "Duelist": _has_a_paw_free,
    "Fast Throw": _slings,
    FINESSE: _is_graceful,
    "Flexible Club": _slings,
    "Marksman": _shoots,
    "Mighty Blow": _fights_in_melee,
    "Two Handed Fighting": _grips_in_both_paws,
}


def slots(book: Rulebook) -> list[Slot]:
    names = dict.fromkeys(map(item_name, book[WEAPONS].rows))
    weapons = [Entry(name, weapon_rows(book, name)) for name in names]
    talents = entries_of(book[TALENTS])
    upgrades = entries_of(row for row in book[UPGRADES] if row.cost > 0)
    plain = [row.title for row in book[SPECIES] if not row.f_priority]

    def whom(suits: Suits) -> Callable[[Data], bool]:
        return lambda hero: suits(_resolved(book, hero))

    return [
        *(
            Slot(WEAPONS.name, entries, partial(_main_weapon, book), weapons, suits=whom(suits))
            for suits, entries in grouped(weapons, _wielders).items()
        ),
        Slot(UPGRADES.name, upgrades, _upgrade, currency="points"),
        pick_slot(book[ARMOR], "armor"),
        replace(pick_slot(book[SHIELDS], "shield"), suits=whom(_has_shield)),
        *(
            Slot(
                TALENTS.name,
                entries,
                partial(_bare_pawed_talent if suits is _punches else _talent, book, entries),
                talents,
                suits=whom(_has_shield if suits is _punches else suits),
            )
            for suits, entries in grouped(talents, _suits).items()
        ),
        Slot(SKILLS.name, entries_of(book[SKILLS]), _skill),
        Slot(
            SPECIES.name,
            entries_of(book[SPECIES]),
            partial(_species, book),
            begun=[{"species": name} for name in plain] or [{}],
        ),
        *usual_slots(Character, book, ["gear", "effects", "specials"]),
    ]


def _resolved(book: Rulebook, hero: Data) -> Build:
    return resolve_build(Character.model_validate(hero), book, Findings())


def _wielders(weapon: Entry) -> Suits:
    if _is_mainly_ranged(weapon.rows):
        return _shoots
    return _grips_in_both_paws if weapon.rows[0].paws == "2" else _fights_in_melee


def _suits(talent: Entry) -> Suits:
    return TALENT_SUITS.get(talent.name, _anyone)


def _main_weapon(book: Rulebook, random: Random, hero: Data) -> Vacancy:
    """Try each weapon that is used like the hero's own, so that its talents still apply."""
    build = _resolved(book, hero)
    paws = "" if _shoots(build) else "2" if _grips_in_both_paws(build) else "1"

    def filled(weapon: Entry) -> Data | None:
        if _is_mainly_ranged(weapon.rows) != _shoots(build) or paws not in weapon.rows[0].paws:
            return None
        armed = rearmed(hero, weapon.name, book)
        first, *spares = armed["weapons"]
        first |= {"grip": paws} if paws else {}
        first |= {"upgrades": {}} if weapon.name == UNARMED else {}
        return armed | {"weapons": [first, *spares]}

    return Vacancy(hero, filled)


def _upgrade(random: Random, hero: Data) -> Vacancy:
    """Try each upgrade as the main weapon's only one."""
    first, *spares = hero["weapons"]

    def upgraded(*names: str) -> Data:
        return hero | {"weapons": [first | {"upgrades": list(names)}, *spares]}

    empty = upgraded()
    return Vacancy(empty, lambda one: upgraded(one.name), empty, lambda one: one.rows[0].cost)


def _talent(book: Rulebook, judged: list[Entry], random: Random, hero: Data) -> Vacancy:
    """Move one talent's tiers to each talent in turn, freeing a `judged` one if possible."""
    build, held = _resolved(book, hero), hero["talents"]
    names = [one.name for one in judged]
    freed = random.choice(
        [one for one in held if split_brackets(one)[0] in names] or [*held] or [None]
    )
    first = build.items[0]
    brackets = {FOCUS: f" ({first.name})", FINESSE: f" ({group_of(build, first.rows[-1])})"}

    def label(talent: Entry) -> str | None:
        return talent.name + brackets.get(talent.name, "") if _suits(talent)(build) else None

    return ranks_vacancy(hero, "talents", freed, held.get(freed, 1), label)


def _bare_pawed_talent(book: Rulebook, judged: list[Entry], random: Random, hero: Data) -> Vacancy:
    """Try talents on the hero with its weapons removed, since no random hero fights unarmed."""
    disarmed = rearmed(hero, UNARMED, book) | {"weapons": [{"name": UNARMED}]}
    return _talent(book, judged, random, disarmed)


def _skill(random: Random, hero: Data) -> Vacancy:
    """Move one skill's ranks to each skill in turn."""
    held = hero["skills"]
    freed = random.choice([*held] or [None])
    return ranks_vacancy(hero, "skills", freed, held.get(freed, 1), lambda one: one.name)


def _species(book: Rulebook, random: Random, hero: Data) -> Vacancy:
    """Try each species, and let the generator make its choices and spend any bonus."""
    seed, begun = random.random(), without(hero, "species_choice")
    return Vacancy(
        hero, lambda one: random_character(Random(seed), book, begun | {"species": one.name})
    )
