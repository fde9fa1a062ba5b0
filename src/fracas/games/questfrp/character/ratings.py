"""Computes a fighter's ratings with each weapon: CR, DR, PR, Blows, and equip and reload times."""

from dataclasses import dataclass

from fracas.common.errors import Findings
from fracas.common.names import fold
from fracas.engine.answers import Pool
from fracas.engine.modifiers import Bonus, bonus, nonzero
from fracas.games.questfrp.character.build import Arm, Build, LearntSkill, applies, uses
from fracas.games.questfrp.combat.numbers import METRE, SECOND
from fracas.games.questfrp.combat.profile import BARE, KINDS, Weapon
from fracas.games.questfrp.rounding import divide_to_nearest, divide_up
from fracas.games.questfrp.tables import BASICS, COMBAT, SCHEDULE, WEAPONS, WeaponRow


@dataclass(frozen=True)
class Ratings:
    """What a fighter's skills give it with one use of one weapon."""

    cr: Bonus
    dr: Bonus
    pr: Bonus
    damage: dict[str, int]
    extra_blows: int


def _trained_as(build: Build, row: WeaponRow) -> WeaponRow:
    """Return the weapon whose Disciplines apply: this one's own, or else what it counts as."""
    if not row.counts_as or any(one.weapon is row for one in build.learnt):
        return row
    return build.book[WEAPONS].find_typed(row.counts_as) or row


def _applicable_skills(build: Build, row: WeaponRow, kind: str) -> list[LearntSkill]:
    trained = _trained_as(build, row)
    return [
        one
        for one in build.learnt
        if applies(one.skill, row, kind) and (one.weapon is None or one.weapon is trained)
    ]


def training(build: Build, arm: Arm, kind: str) -> str:
    """Return the training with a weapon: `primary`, `similar` or `unskilled`.

    Spells and natural weapons need no training.
    """
    row, given = arm.row, arm.given
    if kind == "spell" or row.hands == 0 or (given and given.cr is not None):
        return "primary"
    if any(one.weapon is _trained_as(build, row) for one in build.learnt):
        return "primary"
    return "similar" if _trained_in_group(build, row) else "unskilled"


def _trained_in_group(build: Build, row: WeaponRow) -> list[WeaponRow]:
    """List the trained weapons that are in the same group as this one."""
    weapons = [one.weapon for one in build.learnt if one.weapon and one.weapon.group]
    return [one for one in weapons if row.group and fold(one.group or "") == fold(row.group)]


def ratings(build: Build, arm: Arm, kind: str) -> Ratings:
    """Compute the ratings for one `kind` of use of a weapon."""
    rule, skills = build.book[BASICS]["Disciplines"], _applicable_skills(build, arm.row, kind)
    terms = {cell: build.gains(cell, skills) for cell in ("cr", "dr", "pr")}
    match training(build, arm, kind):
        case "unskilled":
            for cell, figures in terms.items():
                figures["unskilled"] = rule[f"unskilled_{cell}"]
        case "similar":
            terms["cr"]["similar weapon"] = rule["similar_cr"]
            if build.book.setting("Similar Weapons") == "relative":
                terms["cr"]["primary weapon"] = max(
                    sum(
                        build.gains(
                            "cr", [it for it in _applicable_skills(build, one, kind) if it.weapon]
                        ).values()
                    )
                    for one in _trained_in_group(build, arm.row)
                )
    terms["cr"]["base CR"] = arm.row.base_cr
    blows = sum(build.gains("blows", skills).values())
    if given := arm.given:
        outright = {cell: getattr(given, cell) for cell in terms}
        terms |= {cell: {"skill": it} for cell, it in outright.items() if it is not None}
        blows = given.blows - 1 if given.blows else blows
    cr, dr, pr = (bonus(nonzero(figures)) for figures in terms.values())
    return Ratings(cr, dr, pr, build.gains("damage", skills), max(0, blows))


def equip_modifier(build: Build) -> int:
    rule = build.book[COMBAT]["Equip Time"]
    above = build.statistic("Dexterity") - rule["plain_dexterity"]
    return -int(above / rule["dexterity_step"])


def bow_subphases(build: Build, dom: int) -> int:
    """Return the time between a bow's shots, at this Degree of Mastery."""
    seconds = build.book[BASICS]["Bow Rate"]["bow_seconds"]
    if dom < seconds:
        return (seconds - dom) * SECOND
    return max(1, divide_to_nearest(SECOND, 2 ** min(dom - seconds + 1, SECOND)))


def mechanical_subphases(row: WeaponRow, dom: int) -> int:
    """Return a mechanical weapon's reload time, at this Degree of Mastery."""
    return max(row.improvement, row.reload - dom * row.improvement) * SECOND


def all_arms(build: Build) -> list[Arm]:
    """List the weapons, first the one used empty-handed: a natural weapon, or else a fist."""
    fist = build.book[WEAPONS]["Fist"]
    bare = next(
        (arm for arm in build.arms if arm.row.innate and uses(arm.row) == ["handheld"]),
        Arm(fist.title, fist),
    )
    return [bare, *(arm for arm in build.arms if arm is not bare)]


def weapons(build: Build, findings: Findings) -> list[tuple[Arm, Weapon]]:
    """Compute each use of each weapon, in the order of `Profile.weapons`."""
    found: list[tuple[Arm, Weapon]] = []
    for number, arm in enumerate(all_arms(build)):
        first, kinds = len(found), uses(arm.row)
        for at, kind in enumerate(kinds):
            places = (first + at, first + len(kinds) - 1 - at, 1 << number)
            found.append((arm, _weapon(build, arm, kind, places, findings)))
    return found


def pickup_weapons(build: Build) -> dict[str, list[Weapon]]:
    """Compute the uses of every handheld weapon, in case one is picked up. A beast has none."""
    if all_arms(build)[BARE].row.hands == 0:
        return {}
    own = {arm.name: arm for arm in reversed(build.arms)}
    rows = [row for row in build.book[WEAPONS] if row.kind == "handheld" and not row.innate]
    return {
        row.title: [
            _weapon(build, own.get(row.title) or Arm(row.title, row), kind, (0, 0, 0), Findings())
            for kind in uses(row)
        ]
        for row in rows
    }


def _weapon(
    build: Build, arm: Arm, kind: str, places: tuple[int, int, int], findings: Findings
) -> Weapon:
    """Compute one use of a weapon. `places` is its index, its other use's index, and its bit."""
    row, given, mine = arm.row, arm.given, ratings(build, arm, kind)
    # Anything but a handheld weapon defends no better than a bare hand.
    fist = build.book[WEAPONS]["Fist"]
    guard = ratings(build, arm if row.kind == "handheld" else Arm(fist.title, fist), "handheld")
    shots = row.shots if kind in ("bow", "mechanical") else 0
    blows = 1 if shots == 1 else 1 + mine.extra_blows
    equip = max(0, row.equip + equip_modifier(build)) if row.equip else 0
    if kind in ("handheld", "thrown"):
        equip = min(equip, divide_up(build.book[COMBAT]["Round"]["round_subphases"], blows))
    reload = 0
    if shots:
        dom = mine.extra_blows
        reload = bow_subphases(build, dom) if kind == "bow" else mechanical_subphases(row, dom)
    dice = (given and given.damage) or (kind == "thrown" and row.thrown) or row.damage
    metres = 0 if kind == "handheld" else (given and given.range) or row.range
    return Weapon(
        arm.name,
        *places,
        kind=KINDS.index(kind),
        innate=row.innate or kind == "spell",
        hands=row.hands,
        cr=mine.cr,
        dr=guard.dr,
        pr=guard.pr,
        dice=Pool(dice.count, dice.sides),
        damage=bonus(nonzero({"weapon": dice.bonus, **mine.damage})),
        thrusting=given.thrusting if given and given.thrusting is not None else row.thrusting,
        range=metres * METRE,
        blows=_schedule(build, arm, blows, findings),
        equip=equip,
        shots=shots,
        reload=reload,
    )


def _schedule(build: Build, arm: Arm, blows: int, findings: Findings) -> list[int]:
    """Return the subphases on which this many Blows fall."""
    if (row := build.book[SCHEDULE].find(str(blows))) is None:
        findings.at("weapons").error(
            f"the {arm.name} has {blows} Blows, and the Blow schedule has no row for so many"
        )
        row = build.book[SCHEDULE]["1"]
    return row.subphases
