"""Derives the fighting profile of a hero or an enemy from its build."""

from dataclasses import replace

from fracas.common.errors import Findings
from fracas.engine.modifiers import Bonus, bonus, nonzero
from fracas.gamekit.rulebook.watching import unwatched
from fracas.games.questfrp.cell_types import STATISTICS, at_rank
from fracas.games.questfrp.character.build import Build
from fracas.games.questfrp.character.ratings import equip_modifier, pickup_weapons, weapons
from fracas.games.questfrp.character.traits import items, traits
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.combat.profile import Profile
from fracas.games.questfrp.rounding import divide_to_nearest, divide_up
from fracas.games.questfrp.tables import BASICS, BODY, COMBAT, Enemy

USUAL_COVER = ["chest", "abdomen", "groin", "weapon arm", "left leg", "right leg"]


def hit_points(build: Build) -> int:
    if isinstance(build.choices, Enemy) and build.choices.hit_points:
        return build.choices.hit_points
    rule = build.book[BASICS]["Hit Points"]
    strength = rule["strength_multiplier"] * build.statistic("Strength")
    return max(1, strength + rule["constitution_multiplier"] * build.statistic("Constitution"))


def usual_assessment(build: Build) -> int:
    """Return the Assessment Statistic that follows from Intellect."""
    rule, intellect = build.book[COMBAT]["Assessment"], build.statistic("Intellect")
    slowness = rule["slow_subphases"] * max(0, rule["slow_intellect"] - intellect)
    return max(0, rule["least_assessment"], rule["assessment_base"] - intellect + slowness)


def assessment_statistic(build: Build) -> int:
    written = build.choices.assessment
    return usual_assessment(build) if written is None else written


def _reaction(build: Build) -> Bonus:
    """Compute the Reaction Modifier.

    Intellect's part is rounded down and then subtracted, so the total is rounded up.
    """
    rule = build.book[COMBAT]["Reaction"]
    wits = build.statistic("Intellect") // rule["intellect_divisor"]
    terms = {"Intellect": -wits, "base": rule["reaction_base"], **build.gains("reaction")}
    return bonus(nonzero(terms))


def absorption(build: Build, thrusting: bool) -> list[int]:
    """List the damage that armor and hide absorb at each hit location."""
    hide = build.choices.hide if isinstance(build.choices, Enemy) else 0
    divisor = build.book[COMBAT]["Chain"]["chain_divisor"]
    worn = {
        place: piece.row.absorption // (divisor if thrusting and piece.row.chain else 1)
        for piece in build.armor
        for place in piece.covers
    }
    return [hide + worn.get(place, 0) for place in LOCATIONS]


def _parry_skill(build: Build, cell: str) -> Bonus | None:
    """Return the best bonus among the skills that allow a special parry, or None if none does.

    A skill allows the parry even if its modifier is 0.
    """
    known = [one for one in build.learnt if getattr(one.skill, cell) is not None]
    options = [bonus({it.skill.title: at_rank(getattr(it.skill, cell), it.rank)}) for it in known]
    return max(options, key=lambda option: option.total, default=None)


def profile(build: Build, findings: Findings) -> Profile:
    """Compute a profile, without the slow part that `with_pickup_weapons` adds."""
    book, choices, shield = build.book, build.choices, build.shield
    total, armed = hit_points(build), weapons(build, findings)
    last_use = {id(arm): int(weapon.index) for arm, weapon in armed}
    adjustments = [piece.row.dr for piece in build.armor] + [shield.dr if shield else 0]
    cover = USUAL_COVER[: shield.locations if shield else 0]
    cover = cover if choices.shield_covers is None else choices.shield_covers
    tumbling, rule = choices.acrobatics, book[COMBAT]["Acrobatics"]
    acrobat = tumbling is not None and tumbling.rank >= rule["acrobatics_rank"]
    pack = items(build, findings)
    return Profile(
        statistics={name: build.statistic(name) for name in STATISTICS},
        dexterity=build.statistic("Dexterity"),
        agility=build.statistic("Agility"),
        hit_points=total,
        limits=[divide_up(total * book[BODY][place].limit_percent, 100) for place in LOCATIONS],
        assessment=bonus({"Assessment": assessment_statistic(build), **build.gains("assessment")}),
        initiative=bonus(build.gains("initiative")),
        reaction=_reaction(build),
        weapons=[weapon for _, weapon in armed],
        listed=[last_use[id(arm)] for arm in build.arms],
        armor=absorption(build, thrusting=False),
        pierced=absorption(build, thrusting=True),
        armor_dr=divide_to_nearest(sum(adjustments), 100),
        missile_dr=bonus(build.gains("missile_dr")),
        dodge_dr=divide_to_nearest(
            build.statistic("Agility"), book[COMBAT]["Dodging"]["dodge_divisor"]
        ),
        shield=shield.title if shield else "",
        shield_absorption=shield.absorption if shield else 0,
        shield_equip=max(1, shield.equip + equip_modifier(build)) if shield else 0,
        shield_locations=shield.locations if shield else 0,
        usual_cover=sum(1 << LOCATIONS.index(place) for place in set(cover) - {"shield arm"}),
        skills=choices.other_skills | ({"Acrobatics": tumbling.skill} if tumbling else {}),
        acrobatics_dr=rule["acrobatics_dr"] if acrobat else 0,
        quick_draw=sum(build.gains("quick_draw").values()),
        side_step=sum(build.gains("side_step").values()),
        parry_thrown=_parry_skill(build, "parry_thrown"),
        parry_missiles=_parry_skill(build, "parry_missiles"),
        traits=traits(build, pack, findings),
        items=pack,
    )


def with_pickup_weapons(build: Build, usual: Profile) -> Profile:
    """Complete a profile with its ratings for picked-up weapons.

    They are slow, and no sheet needs them.
    """
    # Record no stand-ins here. Only a weapon that somebody brings can be picked up, and its
    # stand-ins are recorded for its owner.
    with unwatched():
        return replace(usual, handling=pickup_weapons(build))
