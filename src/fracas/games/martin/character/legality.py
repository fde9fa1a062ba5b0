"""Checks a hero against the rules: budgets, rank limits, upgrades, and what its paws can hold."""

from fracas.common.english import plural
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Budget
from fracas.gamekit.effects.traits import check_limits
from fracas.games.martin.character.build import FINESSE, FOCUS, UNARMED, Build, Item
from fracas.games.martin.character.derived import traits
from fracas.games.martin.character.weapons import can_step_down, upgrade_total
from fracas.games.martin.tables import BASICS, COMBAT, PRIORITIES, TIERS, UPGRADES

_KEYS = {"Equipment": "weapons"}


def allowance(hero: Build, area: str) -> int:
    """Return the points that a hero may spend in one area."""
    letter = hero.letters.get(area)
    points: int = getattr(hero.book[PRIORITIES][area], letter) if letter else 0
    each_advance: int = hero.book[BASICS]["Advancement"].cells().get(area.lower(), 0)
    return points + hero.well_rounded(area) + hero.character.advances * each_advance


def upgrade_cost(hero: Build, item: Item) -> int:
    """Return the cost of a weapon's upgrades.

    It is never negative: a refund pays only for that weapon.
    """
    return max(0, _net_cost(hero, item))


def _net_cost(hero: Build, item: Item) -> int:
    return sum(hero.book[UPGRADES][name].cost * times for name, times in item.upgrades.items())


def budgets(hero: Build) -> dict[str, Budget]:
    """Return the budget for each area that has points to spend."""
    equipment: dict[str, int] = {}
    for item in hero.items:
        equipment[item.name] = equipment.get(item.name, 0) + upgrade_cost(hero, item)
    bought = {
        "Abilities": hero.abilities,
        "Skills": hero.skills,
        "Expertise": hero.expertise,
        "Talents": hero.talents | {f"{FOCUS} ({name})": tier for name, tier in hero.focus.items()},
        "Equipment": equipment,
    }
    return {
        area: Budget(
            allowance(hero, area), {name: cost for name, cost in items.items() if cost > 0}
        )
        for area, items in bought.items()
    }


def check(hero: Build, findings: Findings) -> None:
    """Report every rule that the hero breaks, and warn of wasted choices."""
    highest = hero.book[BASICS]["Ranks"]["highest_rank"]
    ranked = {"abilities": hero.abilities, "skills": hero.skills, "expertise": hero.expertise}
    for key, ranks in ranked.items():
        for name, rank in ranks.items():
            if not 0 <= rank <= highest:
                aside = (
                    "; a species' bonus is added for you" if key == "abilities" and rank > 0 else ""
                )
                findings.at(key, name).error(
                    f"{name} is bought from 0 to {highest}, not {rank}{aside}"
                )
    for item in hero.items:
        _check_upgrades(hero, item)
    _check_paws(hero, findings)
    check_limits(hero.character.name, traits(hero), findings)
    _warn_of_useless_talents(hero, findings.at("talents"))
    for area, budget in budgets(hero).items():
        key = _KEYS.get(area, area.lower())
        has_errors = findings.has_errors_affecting(key, "species")
        if area in hero.letters and (budget.spent > budget.allowed or not has_errors):
            budget.check(area, "rank" if area == "Talents" else "point", findings.at(key))


def _check_upgrades(hero: Build, item: Item) -> None:
    book = hero.book
    if item.name == UNARMED and item.upgrades:
        item.findings.at("upgrades").error("bare paws cannot be upgraded")
    most = int(book.setting("Boosts Per Weapon"))
    sturdiness = book[COMBAT]["Destroy"]["weapon_hit_points"] + upgrade_total(
        hero, item, "hit_points"
    )
    for name, times in item.upgrades.items():
        upgrade, here = book[UPGRADES][name], item.findings.at("upgrades", name)
        limit = 1 if upgrade.cost < 0 else most
        if times > limit:
            here.error(f"the {item.name} can take {name} {plural(limit, 'time')}, not {times}")
        if upgrade.range and item.ranged() is None:
            here.error(f"{name} is for ranged weapons, and the {item.name} is not one")
        if upgrade.speed < 0 and all(row.speed is None for row in item.rows):
            here.error(f"the {item.name} has no speed to lower")
        if upgrade.die_steps < 0 and not all(can_step_down(row.damage) for row in item.rows):
            here.error(f"the {item.name}'s damage has no lower step")
        if upgrade.hit_points < 0 and sturdiness < 1:
            here.error(f"{name} would leave the {item.name} with no Hit Points")
    if (balance := _net_cost(hero, item)) < 0:
        item.findings.at("upgrades").warning(
            f"a refund of {plural(-balance, 'point')} is unspent; it pays only for the {item.name}"
        )


def _check_paws(hero: Build, findings: Findings) -> None:
    """Report grips, off-paw weapons and shields that two paws cannot manage."""
    for item in hero.items:
        if item.grip is not None and item.grip not in map(str, item.paws()):
            paws = item.rows[0].paws
            item.findings.at("grip").error(f"the {item.name}'s grip is {paws}, not {item.grip}")
    if not hero.items:
        return
    first, second = hero.items[0], hero.off_paw
    both_paws = first.paws() == [2] or first.grip == "2"
    if second is None:
        if hero.shield and both_paws:
            findings.at("shield").warning(
                f"the shield is no help while the {first.name} takes both paws"
            )
    elif second is first or UNARMED in (first.name, second.name):
        second.findings.error(
            "an off-paw weapon needs another weapon, listed first, for the main paw"
        )
    elif both_paws or first.melee() is None:
        second.findings.error(f"the {first.name} leaves no paw for the {second.name}")
    elif 1 not in second.paws() or second.grip == "2" or second.melee() is None:
        second.findings.error(f"the off paw needs a one-pawed melee weapon, not the {second.name}")
    elif hero.shield:
        findings.at("shield").warning(
            f"the shield is no help while the {second.name} is in that paw"
        )


def _warn_of_useless_talents(hero: Build, findings: Findings) -> None:
    if hero.finesse and hero.ability("Grace") < hero.ability("Coordination"):
        findings.at(FINESSE).warning(
            "Finesse lowers attacks here, since Grace is below Coordination"
        )
    if hero.talents.get(FINESSE, 0) >= TIERS and hero.ability("Grace") < hero.ability("Power"):
        findings.at(FINESSE).warning("Finesse lowers damage here, since Grace is below Power")
    carried = {UNARMED, *(item.name for item in hero.items)}
    for weapon in hero.focus.keys() - carried:
        findings.at(f"{FOCUS} ({weapon})").warning(
            f"{FOCUS} is for the {weapon}, which is not carried"
        )
    first = hero.items[0] if hero.items else None
    undecided = first and first.paws() == [1, 2] and first.grip is None
    if first and undecided and "Duelist" in hero.talents and not hero.shield and not hero.off_paw:
        first.findings.warning(
            f"the {first.name} is held in two paws; add `grip: 1` to use Duelist"
        )
