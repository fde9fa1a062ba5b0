"""Builds a hero's sheet, from the same profile that it fights with."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from fracas.common.errors import Findings
from fracas.common.scalars import numeral
from fracas.gamekit.character.sheet import (
    Attack,
    Cell,
    Section,
    Sheet,
    figure_cells,
    named_entries,
    with_state_section,
)
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Recruit
from fracas.games.questfrp.character import legality
from fracas.games.questfrp.character.build import Arm, Build, highest_rank
from fracas.games.questfrp.character.file_model import Character, State
from fracas.games.questfrp.character.page_layout import layout
from fracas.games.questfrp.character.ratings import equip_modifier, training, weapons
from fracas.games.questfrp.character.standing_figures import (
    attack_figures,
    effects_in_attack,
    other_figures,
    standing,
)
from fracas.games.questfrp.combat.actions import covered
from fracas.games.questfrp.combat.distances import in_metres
from fracas.games.questfrp.combat.movement import speed
from fracas.games.questfrp.combat.numbers import LOCATIONS, METRE, SECOND, SHIELD_ARM
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, KINDS, THROWN, Profile, Weapon
from fracas.games.questfrp.combat.state import Battle
from fracas.games.questfrp.effect_terms import TERMS
from fracas.games.questfrp.referee import REFEREE
from fracas.games.questfrp.tables import BASICS, BODY, COMBAT, GAITS, GEAR, SCHEDULE

ATTACK_COLUMNS = ["Attack", "CR", "DR", "PR", "Damage", "Blows", "Short range", "Equip", ""]
SIGNED = ["Equip Time Modifier", "Dodging DR", "Armor DR"]


def sheet(build: Build, character: Character, profile: Profile, game: str) -> Sheet:
    """Build a hero's sheet, with any wounds and effects shown at the top."""
    derived, lines = _derived(build, profile), list(_attack_lines(build, profile))
    skills = standing(profile).skills
    scores = [Cell(str(score)) for score in profile.statistics.values()]
    gear = [[Cell(name), Cell(str(count))] for name, count in character.gear.items()]
    gear += [[Cell("Money"), Cell(f"{character.money:,}")]] * bool(character.money)
    rolls = [[Cell(name), Cell(str(figure))] for name, figure in skills.items()]
    body = ["Location", "Limit", "Armor", "Against a thrust", "Shield", "Wearing"]
    sections = [
        Section("Statistics", list(profile.statistics), [scores], "scores"),
        Section(
            "Combat", ["", ""], [[Cell(name), Cell(str(n), mark)] for name, n, mark in derived]
        ),
        Section("Attacks", ATTACK_COLUMNS, [row for _, row in lines]),
        Section("Body", body, _body(build, profile)),
        movement(build.book, profile),
        Section(
            "Skills", ["Skill", "DoM", "Learning Rate", "XP", "Next rank"], _skills(build), lines=8
        ),
        Section("Skill rolls", ["Skill", "d100 at or under"], rolls, lines=2),
        Section("Gear", ["Item", "Count"], gear, lines=4),
        *traits_sections(TERMS, profile.traits),
        *_summaries(build, profile),
    ]
    state = character.state
    result = Sheet(
        name=character.name,
        game=game,
        summary=character.race,
        stats=profile.statistics
        | {name: value for name, value, _ in derived}
        | {one.name: one.rank for one in build.learnt}
        | skills,
        budgets=legality.budgets(build, character),
        attacks=[attack for attack, _ in lines],
        sections=sections,
        stand_ins=[name for name, _, mark in derived if mark]
        + [attack.name for attack, row in lines if any(cell.stand_in for cell in row)],
        notes=character.notes,
        layout=layout(
            profile, state.wounds, sections, figure_cells(derived, *SIGNED, *other_figures(profile))
        ),
        particulars=["Race", "XP"],
    )
    return with_state_section(result, _state(state, profile))


def _summaries(build: Build, profile: Profile) -> list[Section]:
    """Make the Items section, from the summaries that house rules give the hero's things."""
    rows = [*(arm.row for arm in build.arms), *(piece.row for piece in build.armor), build.shield]
    rows_in_pack = [build.book[GEAR][name] for name in profile.items]
    said = {
        row.title: row.text()
        for row in [*rows, *rows_in_pack]
        if row and row.summary and row.origin("summary") == "house"
    }
    return [replace(named_entries(said), title="Items")] * bool(said)


def _state(state: State, profile: Profile) -> dict[str, str]:
    left = max(0, profile.hit_points - sum(state.wounds.values()))
    health = f"{left} of {profile.hit_points}" * bool(state.wounds)
    return {
        "Hit Points": "Dead" if state.dead else health,
        "Wounds": ", ".join(f"{place} {amount}" for place, amount in state.wounds.items()),
        "Broken": ", ".join(state.broken),
    }


def _derived(build: Build, profile: Profile) -> list[tuple[str, int, bool]]:
    """List the derived values, each as its name, its number and whether it is a stand-in."""
    basics, combat = build.book[BASICS], build.book[COMBAT]
    assessment_stands_in = build.choices.assessment is None and combat["Assessment"].stands_in(
        "assessment_base"
    )
    counted = standing(profile)
    return [
        ("Hit Points", profile.hit_points, basics["Hit Points"].stands_in("strength_multiplier")),
        ("Assessment", counted.assessment.total, assessment_stands_in),
        ("Reaction Modifier", counted.reaction.total, False),
        (
            "Equip Time Modifier",
            equip_modifier(build),
            combat["Equip Time"].stands_in("dexterity_step"),
        ),
        ("Dodging DR", profile.dodge_dr, False),
        ("Armor DR", profile.armor_dr, any(piece.row.stands_in("dr") for piece in build.armor)),
        *((name, figure, False) for name, figure in other_figures(profile).items()),
    ]


def attack_name(weapon: Weapon) -> str:
    return weapon.name + " (thrown)" * (weapon.kind == THROWN and weapon.twin != weapon.index)


def _pace(weapon: Weapon) -> str:
    """Describe how often a weapon attacks: its Blows, or its reload time."""
    blows = f"{len(weapon.blows)} ({', '.join(map(str, weapon.blows))})"
    reload = f"{weapon.reload / SECOND:g} s"
    if weapon.shots > 1:
        return f"{blows}; {reload} after {weapon.shots}"
    return f"1 in {reload}" if weapon.shots else blows


def _attack_lines(build: Build, profile: Profile) -> Iterator[tuple[Attack, list[Cell]]]:
    armed, seen = weapons(build, Findings()), []
    for arm, weapon in [*armed[1:], armed[BARE]]:
        cr, dr, damage = attack_figures(profile, weapon)
        details: dict[str, Any] = {
            "dr": dr,
            "pr": weapon.pr.total,
            "blows": len(weapon.blows),
            "range": weapon.range // METRE or None,
            "reload": weapon.reload or None,
            "equip": weapon.equip,
            "thrusting": weapon.thrusting,
        }
        attack = Attack(attack_name(weapon), cr, damage, details)
        if attack not in seen:
            seen.append(attack)
            thrown = weapon.kind == THROWN and arm.row.thrown
            stand_in = {
                "damage": arm.row.stands_in("thrown" if thrown else "damage"),
                "pace": _pace_stands_in(build, arm, weapon),
                "range": arm.row.stands_in("range"),
                "equip": arm.row.stands_in("equip"),
            }
            cells = attack_cells(profile, weapon, [name for name, mark in stand_in.items() if mark])
            yield attack, [*cells, Cell(_remarks(build, profile, arm, weapon))]


def attack_cells(profile: Profile, weapon: Weapon, stand_in: Collection[str] = ()) -> list[Cell]:
    """Make an attack's row, without the remarks. `stand_in` names the values that are stand-ins."""
    melee, (cr, dr, damage) = weapon.kind == HANDHELD, attack_figures(profile, weapon)
    return [
        Cell(attack_name(weapon)),
        Cell(f"{cr:+}"),
        Cell(f"{dr:+}" if melee else "-"),
        Cell(f"{weapon.pr.total:+}" if melee else "-"),
        Cell(damage, "damage" in stand_in),
        Cell(_pace(weapon), "pace" in stand_in),
        Cell("-") if melee else Cell(in_metres(weapon.range), "range" in stand_in),
        Cell(str(weapon.equip), "equip" in stand_in),
    ]


def _pace_stands_in(build: Build, arm: Arm, weapon: Weapon) -> bool:
    scheduled = build.book[SCHEDULE][str(len(weapon.blows))].stands_in("subphases")
    return arm.row.stands_in("reload") or (weapon.shots != 1 and scheduled)


def _remarks(build: Build, profile: Profile, arm: Arm, weapon: Weapon) -> str:
    skill = training(build, arm, KINDS[weapon.kind])
    remarks = ["thrusting"] * weapon.thrusting + [skill] * (skill != "primary")
    return ", ".join(remarks + effects_in_attack(profile, weapon))


def shield_cell(profile: Profile, place: str) -> Cell:
    shielded = profile.shield and place in covered(profile.usual_cover | 1 << SHIELD_ARM)
    return Cell(f"+{profile.shield_absorption}" if shielded else "")


def _body(build: Build, profile: Profile) -> list[list[Cell]]:
    worn = {place: piece.row for piece in build.armor for place in piece.covers}
    rows = []
    for at, place in enumerate(LOCATIONS):
        stand_in = place in worn and worn[place].stands_in("absorption")
        rows.append(
            [
                Cell(place.capitalize()),
                Cell(str(profile.limits[at]), build.book[BODY][place].stands_in("limit_percent")),
                Cell(str(profile.armor[at]), stand_in),
                Cell(str(profile.pierced[at]), stand_in),
                shield_cell(profile, place),
                Cell(worn[place].title if place in worn else ""),
            ]
        )
    return rows


def movement(book: Rulebook, profile: Profile) -> Section:
    """Make the section that gives the speed of each gait."""
    fight: Battle = REFEREE.gathering([Recruit("", standing(profile))], book)
    gaits = fight.numbers.gaits[::-1]
    cells = [
        Cell(
            in_metres(speed(fight.fighters[0], gait) * SECOND) + "/s",
            book[GAITS][gait.name].stands_in("divisor"),
        )
        for gait in gaits
    ]
    return Section("Movement", [gait.name for gait in gaits], [cells])


def _skills(build: Build) -> list[list[Cell]]:
    stand_in = build.book[BASICS]["Experience"].stands_in("par_rate_points")
    rows = []
    for one in build.learnt:
        skill, more = one.skill, one.rank < highest_rank(one.skill, build.book)
        rows.append(
            [
                Cell(one.name),
                Cell(numeral(skill.dom or one.rank)),
                Cell(str(legality.learning_rate(build, skill)), skill.stands_in("learning_rate")),
                Cell(f"{legality.paid(build, one):,}", stand_in),
                Cell(f"{legality.price(build, skill, one.rank + 1):,}", stand_in)
                if more
                else Cell("-"),
            ]
        )
    return rows
