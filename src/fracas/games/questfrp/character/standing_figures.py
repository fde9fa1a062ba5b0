"""The figures of a sheet or a stat card, with the effects that do not run out counted in."""

from dataclasses import replace

from fracas.common.scalars import Dice
from fracas.engine.effects.active import EffectTotals
from fracas.engine.modifiers import bonus
from fracas.gamekit.effects.sheets import standing_totals
from fracas.games.questfrp.combat.charts import D20, D100
from fracas.games.questfrp.combat.profile import BARE, SHIELD_SLOT, Profile, Weapon


def totals_with(profile: Profile, weapon: Weapon | None = None) -> EffectTotals:
    """Add up the effects that do not run out, with `weapon` in hand: by default, the first."""
    weapon = weapon or profile.weapons[profile.listed[0] if profile.listed else BARE]
    slots = [one.bit for one in profile.weapons if one.hands == 0 or one.bit == weapon.bit]
    return standing_totals(profile.traits, slots + [SHIELD_SLOT] * (weapon.hands < 2))


def standing(profile: Profile) -> Profile:
    """Return a profile whose delays, speed and skills count its effects, and that has no traits.

    Its `agility` is for speed alone; `statistics` keeps the score.
    """
    totals = totals_with(profile)
    point = D100.sides // D20.sides
    return replace(
        profile,
        assessment=bonus({"Assessment": profile.assessment.total - totals.initiative}),
        reaction=bonus({"Reaction": profile.reaction.total - totals.initiative}),
        agility=max(0, profile.agility + totals.speed),
        skills={
            it: figure + point * added_to_test(totals, it) for it, figure in profile.skills.items()
        },
        traits=[],
    )


def added_to_test(totals: EffectTotals, test: str) -> int:
    return sum(effect.tests + effect.skills.get(test, 0) for effect in totals.effects)


def other_figures(profile: Profile) -> dict[str, int]:
    """Return the figures that only effects give, leaving out those that are 0."""
    totals = totals_with(profile)
    every = added_to_test(totals, "")
    saves = {f"{name} Saves": added_to_test(totals, name) for name in profile.statistics}
    figures = {"Resistance": totals.resistance, "Saves": every}
    return {name: it for name, it in figures.items() if it} | {
        name: it for name, it in saves.items() if it != every
    }


def attack_figures(profile: Profile, weapon: Weapon) -> tuple[int, int, str]:
    """Return a weapon's CR, DR and damage."""
    totals = totals_with(profile, weapon)
    effects = totals.in_attack_with(weapon.bit)
    added = [effect.damage for effect in effects if effect.damage]
    flat = weapon.damage.total + sum(one.bonus.total for one in added)
    pools = [weapon.dice, *(one.dice for one in added if one.dice.count)]
    dice = [
        Dice(pool.count, pool.sides, flat * (at == len(pools))) for at, pool in enumerate(pools, 1)
    ]
    cr = weapon.cr.total + sum(effect.attack for effect in effects)
    return cr, weapon.dr.total + totals.defense, "+".join(map(str, dice))


def effects_in_attack(profile: Profile, weapon: Weapon) -> list[str]:
    """Name the effects that `attack_figures` counts, and what a hit sets off."""
    totals = totals_with(profile, weapon)
    names = [one.name for one in totals.in_attack_with(weapon.bit) if one.attack or one.damage]
    names += [one.name for one in totals.effects if one.defense]
    riders = (it for one in profile.traits if one.slot == weapon.bit for it in one.on_hit)
    return [*dict.fromkeys(names), *(f"{one.name} on a hit" for one in riders)]
