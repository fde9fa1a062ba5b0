"""Resolves a hero's or an enemy's names to table rows. Unknown names are reported and left out."""

from collections import Counter
from dataclasses import dataclass

from fracas.common.english import listing
from fracas.common.errors import Findings
from fracas.common.names import match, split_brackets
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.cell_types import STATISTICS, at_rank
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.tables import (
    ARMOR,
    BASICS,
    MANIPULATION,
    SHIELDS,
    SKILLS,
    WEAPONS,
    Armor,
    Enemy,
    EnemyWeapon,
    Shield,
    Skill,
    WeaponChoice,
    WeaponRow,
)


@dataclass(frozen=True)
class LearntSkill:
    """A skill that has been learnt, with its rank and, for a Discipline, its weapon."""

    skill: Skill
    weapon: WeaponRow | None
    rank: int
    key: str  # as it was typed

    @property
    def name(self) -> str:
        return f"{self.skill.title} ({self.weapon.title})" if self.weapon else self.skill.title


@dataclass(frozen=True)
class Arm:
    """A weapon that is carried.

    `given` has the ratings that an enemy's stat block states outright.
    """

    name: str
    row: WeaponRow
    given: EnemyWeapon | None = None


@dataclass(frozen=True)
class ArmorPiece:
    """A piece of armor, and the hit locations that it covers."""

    row: Armor
    covers: list[str]


@dataclass(frozen=True)
class Build:
    """A hero or an enemy with every name resolved to the tables."""

    book: Rulebook
    choices: Character | Enemy
    unimproved: dict[str, int]  # the Statistics before any skill improves them
    learnt: list[LearntSkill]
    arms: list[Arm]
    armor: list[ArmorPiece]
    shield: Shield | None

    def statistic(self, name: str) -> int:
        gains = sum(one.rank for one in self.learnt if one.skill.improves == name)
        return self.unimproved[name] + gains

    def gains(self, cell: str, among: list[LearntSkill] | None = None) -> dict[str, int]:
        """Return what each learnt skill adds under this cell, at its rank.

        `among` limits the skills.
        """
        gains: Counter[str] = Counter()
        for one in self.learnt if among is None else among:
            if figure := at_rank(getattr(one.skill, cell), one.rank):
                gains["mastery" if one.weapon else one.skill.title] += figure
        return dict(gains)


def uses(row: WeaponRow) -> list[str]:
    """List the ways in which a weapon can be used: its own kind, and perhaps thrown."""
    return [row.kind, "thrown"] if row.thrown else [row.kind]


def applies(skill: Skill, row: WeaponRow, kind: str) -> bool:
    """Return whether a skill applies to this `kind` of use of a weapon."""
    return (
        row.manipulation if skill.applies_to == MANIPULATION else skill.applies_to in (None, kind)
    )


def resolve_build(choices: Character | Enemy, book: Rulebook, findings: Findings) -> Build:
    """Resolve a character's or a stat block's names to table rows, reporting unknown ones."""
    limits = book[BASICS]["Statistics"]
    usual = limits["average_statistic" if isinstance(choices, Enemy) else "lowest_statistic"]
    statistics = {name: max(1, choices.statistics.get(name, usual)) for name in STATISTICS}
    arms = [
        _read_weapon(choice, book, findings.at("weapons", at))
        for at, choice in enumerate(choices.weapons)
    ]
    shield = (
        book[SHIELDS].look_up(choices.shield, findings.at("shield")) if choices.shield else None
    )
    declared = set(choices.shield_covers or []) - {"shield arm"}
    if declared and not choices.shield:
        findings.at("shield_covers").error("there is no shield to cover these with")
    elif shield and len(declared) > shield.locations:
        findings.at("shield_covers").error(
            f"the {shield.title} covers the shield arm and at most {shield.locations} more"
        )
    return Build(
        book,
        choices,
        statistics,
        _read_skills(choices.skills, book, findings.at("skills")),
        [arm for arm in arms if arm],
        _read_armor(choices.armor, book, findings.at("armor")),
        shield,
    )


def _read_skills(typed: dict[str, int], book: Rulebook, findings: Findings) -> list[LearntSkill]:
    found: dict[str, LearntSkill] = {}
    for key, rank in typed.items():
        here = findings.at(key)
        if (one := read_skill(key, rank, book, here)) is None:
            continue
        if one.name in found:
            here.error(f"{one.name} is listed twice")
        found[one.name] = one
    return [one for one in found.values() if one.rank]


def read_skill(key: str, rank: int, book: Rulebook, findings: Findings) -> LearntSkill | None:
    """Resolve a typed skill, with any weapon in brackets. Report it and return None if invalid."""
    name, choice = (key, "") if book[SKILLS].find(key) else split_brackets(key)
    if (skill := book[SKILLS].look_up(name, findings)) is None:
        return None
    if skill.per_weapon != bool(choice):
        findings.error(
            f"{skill.title} is taken for one weapon, whose name goes in brackets after it"
            if skill.per_weapon
            else f"{skill.title} names no weapon"
        )
        return None
    weapon = book[WEAPONS].look_up(choice, findings) if choice else None
    if choice and weapon is None:
        return None
    if weapon and not any(applies(skill, weapon, kind) for kind in uses(weapon)):
        findings.error(
            f"{skill.title} is not for the {weapon.title}, which is {listing(uses(weapon))}"
        )
        return None
    rank = 1 if skill.ranks == 1 and rank and rank == skill.dom else rank
    most = highest_rank(skill, book)
    if not 0 <= rank <= most:
        findings.error(f"{skill.title} runs from 0 to {most}, not to {rank}")
    if rank and not skill.available:
        findings.error(f"{skill.title} cannot be bought until house rules give it an effect")
    return LearntSkill(skill, weapon, max(0, min(rank, most)), key)


def highest_rank(skill: Skill, book: Rulebook) -> int:
    """Return a skill's highest rank.

    Bow Blows stop at an arrow a second, unless the GM allows more.
    """
    if skill.applies_to == "bow" and skill.blows and book.setting("Faster Bows") == "no":
        return min(skill.ranks, book[BASICS]["Bow Rate"]["bow_seconds"] - 1)
    return skill.ranks


def _read_weapon(choice: WeaponChoice, book: Rulebook, findings: Findings) -> Arm | None:
    """Resolve a weapon: from the table, held by Telekinesis, or an enemy's natural one."""
    given = choice if isinstance(choice, EnemyWeapon) else None
    if given and given.damage and not book[WEAPONS].find(choice.name):
        reach = given.range or 0
        row = WeaponRow(
            kind="spell" if reach else "handheld",
            damage=given.damage,
            thrusting=bool(given.thrusting),
            range=reach,
            hands=0,
            innate=True,
            equip=0,
        )
        return Arm(choice.name, row, given)
    if (known := book[WEAPONS].look_up(choice.name, findings)) is None:
        return None
    if given and given.range is not None and bool(given.range) != bool(known.range):
        findings.at("range").error(
            f"the {known.title} {'needs a' if known.range else 'has no'} range"
        )
        return None
    if not choice.telekinesis:
        return Arm(known.title, known, given)
    if known.kind != "handheld" or known.innate:
        findings.at("telekinesis").error(f"Telekinesis cannot hold the {known.title}")
        return None
    return Arm(f"{known.title} by Telekinesis", _as_telekinetic(known, book), given)


def _as_telekinetic(weapon: WeaponRow, book: Rulebook) -> WeaponRow:
    """Return the row for a weapon held by Telekinesis: a spell that keeps the weapon's damage."""
    rule = book[BASICS]["Telekinesis"]
    cells = {"base_cr": rule["telekinesis_cr"], "range": rule["telekinesis_metres"], "hands": 0}
    row = weapon.model_copy(
        update=cells | {"kind": "spell", "manipulation": True, "thrown": None, "equip": 0}
    )
    origins = {cell: weapon.origin(cell) for cell in ("damage", "thrusting")}
    row.labelled(weapon.title, {}, origins | {"range": rule.origin("telekinesis_metres")}, [])
    return row


def _read_armor(typed: list[str], book: Rulebook, findings: Findings) -> list[ArmorPiece]:
    worn: dict[str, str] = {}
    pieces = []
    for at, item in enumerate(typed):
        here = findings.at(at)
        name, place = (item, "") if book[ARMOR].find(item) else split_brackets(item)
        if (row := book[ARMOR].look_up(name, here)) is None:
            continue
        covers = [one for one in LOCATIONS if one in row.covers]
        if place and not (row.one_of_them and match(place, covers)):
            where = f"the {listing(covers, 'or')}" if row.one_of_them else "only one way"
            here.error(f"the {row.title} is worn {'on ' * row.one_of_them}{where}")
            continue
        if row.one_of_them:
            free = [one for one in row.covers if one not in worn]
            covers = [found] if (found := match(place, covers)) else (free or row.covers)[:1]
        if clash := next((one for one in covers if one in worn), None):
            here.error(f"the {row.title} and the {worn[clash]} both cover the {clash}")
            continue
        worn |= dict.fromkeys(covers, row.title)
        pieces.append(ArmorPiece(row, covers))
    return pieces
