"""What an attack is worth, as `smart` judges it: in millionths of a foe put out of the fight."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.modifiers import Sum, at_least, at_most
from fracas.games.questfrp.combat.attacks import (
    can_side_step,
    combat_rating,
    defense_rating,
    parry_rating,
)
from fracas.games.questfrp.combat.charts import D20, PLAIN_SAVE, column_of, percent_to_save
from fracas.games.questfrp.combat.numbers import ANYWHERE, BLOCK, BREAK, MISS, WEAPON_ARM
from fracas.games.questfrp.combat.profile import HANDHELD, NO_INDEX, THROWN, Weapon
from fracas.games.questfrp.combat.state import UNHURT, Battle, Fighter, Hit
from fracas.games.questfrp.combat.tactic_cache import ExpectedDamage
from fracas.games.questfrp.combat.tactics.expected_damage import expected_damage, work_out_damage

WHOLE: Final = 1_000_000


def can_harm(me: Fighter, weapon: Weapon, victim: Fighter) -> bool:
    return expected_damage(victim, me, weapon).harmful


def danger(fight: Battle, victim: Fighter, hit: Hit) -> i64:
    """Estimate the worth of a hit that has landed."""
    if hit.weapon.index == NO_INDEX:
        return _share(
            fight, victim, work_out_damage(victim, hit.attacker, hit.weapon), hit.location
        )
    return _share(fight, victim, expected_damage(victim, hit.attacker, hit.weapon), hit.location)


def _share(fight: Battle, victim: Fighter, expected: ExpectedDamage, location: i64) -> i64:
    wound: i64 = expected.means[location]
    if wound == 0:
        return 0
    margin = victim.health
    if (location == WEAPON_ARM or fight.numbers.vital & 1 << location) and victim.can_use(location):
        left = i64(victim.profile.limits[location]) - i64(victim.wounds[location])
        margin = at_most(margin, 2 * left)  # wounds are spread about, so few of them add up here
    return at_most(WHOLE, wound * (WHOLE // 100) // at_least(1, margin))


def _lead(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, dodging: bool) -> i64:
    rating = combat_rating(fight, me, foe, weapon, Sum(None))
    cr, rating.total = rating.total, 0  # one sum serves for both
    return cr - defense_rating(foe, weapon.kind != HANDHELD, dodging, rating).total


def weigh(
    fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, dodging: bool
) -> ExpectedDamage:
    """Return a weapon's `expected_damage`, with its column and its worth as things stand."""
    expected, lead = expected_damage(foe, me, weapon), _lead(fight, me, foe, weapon, dodging)
    # A list of wounds is replaced, never changed, so the same list means the same wounds.
    if expected.column != lead or expected.wounds is not foe.wounds:
        expected.worth = _fresh_worth(fight, foe, expected, lead)
        expected.column, expected.wounds = lead, foe.wounds
    return expected


def worth(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, dodging: bool) -> i64:
    """Estimate the worth of one attack."""
    expected = weigh(fight, me, foe, weapon, dodging)
    if dodging and can_side_step(foe, me, weapon):
        if foe.is_affected():
            return expected.worth * (100 - percent_to_save(foe, "Agility", PLAIN_SAVE)) // 100
        return expected.worth * at_least(0, D20.sides - foe.profile.agility) // D20.sides
    return expected.worth


def _fresh_worth(fight: Battle, foe: Fighter, expected: ExpectedDamage, lead: i64) -> i64:
    """Work out an attack's worth. Against an unhurt foe it is cached, as every fight starts so."""
    if foe.wounds is not UNHURT:
        return _over_the_chart(fight, foe, expected, lead)
    known = expected.unhurt.get(lead)
    if known is None:
        known = expected.unhurt[lead] = int(_over_the_chart(fight, foe, expected, lead))
    return known


def worth_if_found(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate the worth of one attack with a weapon that `me` has yet to pick up."""
    lead = _lead(fight, me, foe, weapon, False)
    return _over_the_chart(fight, foe, work_out_damage(foe, me, weapon), lead)


def _over_the_chart(fight: Battle, foe: Fighter, expected: ExpectedDamage, lead: i64) -> i64:
    column = column_of(fight.numbers.attack_chart, lead)
    total: i64 = 0
    for location in range(i64(ANYWHERE)):
        if percent := column.percent(location):
            total += percent * _share(fight, foe, expected, location)
    return total // 100


def mean_wound(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate the wound from one attack, misses allowed for, in hundredths."""
    column = column_of(fight.numbers.attack_chart, _lead(fight, me, foe, weapon, False))
    means = expected_damage(foe, me, weapon).means
    total: i64 = 0
    for location in range(i64(ANYWHERE)):
        total += column.percent(location) * i64(means[location])
    return total // 100


def hit_percent(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    column = column_of(fight.numbers.attack_chart, _lead(fight, me, foe, weapon, foe.dodging))
    return 100 - column.percent(MISS) - column.percent(BREAK)


def pace(fight: Battle, weapon: Weapon) -> i64:
    """Return the subphases from one attack to the next, in hundredths."""
    blow = 100 * fight.numbers.round_subphases // len(weapon.blows)
    if weapon.kind == THROWN:
        return blow + 100 * weapon.equip
    if weapon.shots == 0:
        return blow
    return (100 * weapon.reload + (weapon.shots - 1) * blow) // weapon.shots


def rate(fight: Battle, weapon: Weapon, each: i64) -> i64:
    """Return the worth, over a hundred subphases, of attacks worth `each`. It is never 0."""
    return 1 + each * 10_000 // at_least(1, pace(fight, weapon))


def block_percent(fight: Battle, me: Fighter, weapon: Weapon, hit: Hit) -> i64:
    pr = parry_rating(me, weapon, hit, Sum(None)).total
    return column_of(fight.numbers.parry_chart, pr - hit.cr).percent(BLOCK)


def break_percent(fight: Battle, weapon: Weapon, expected: ExpectedDamage) -> i64:
    """Return the chance that a weapon breaks, in an attack that has just been weighed."""
    if weapon.innate or weapon.kind != HANDHELD:
        return 0
    return column_of(fight.numbers.attack_chart, expected.column).percent(BREAK)
