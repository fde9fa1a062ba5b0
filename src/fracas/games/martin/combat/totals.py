"""The sums of an attack: to hit, Defense, parry and damage. Nothing here rolls or changes."""

from mypy_extensions import i64

from fracas.engine.effects.sums import add_to_attack, add_to_defense
from fracas.engine.layout import TOTAL_COVER
from fracas.engine.modifiers import Sum
from fracas.games.martin.combat.numbers import Cover
from fracas.games.martin.combat.paws import dueling, shielded
from fracas.games.martin.combat.profile import BARE, Strike, Weapon
from fracas.games.martin.combat.quick_attacks import haste_penalty, is_quick, useful_speed
from fracas.games.martin.combat.rolls import named
from fracas.games.martin.combat.state import Battle, Blow, Fighter


def cover(fight: Battle, me: Fighter, other: Fighter) -> Cover:
    """Return the cover that `me` is in, as seen from `other`. It affects only shots."""
    quarters = fight.grid.cover(me.x, me.y, other.x, other.y)
    if me.cover > quarters:
        quarters = me.cover
    # A shot at total cover happens only if the GM forces it, and then meets the next best.
    return fight.numbers.covers[quarters - 1 if quarters == TOTAL_COVER else quarters]


def flanked(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether an ally of `me` is also beside `foe`."""
    if foe.side == me.side:
        return False
    for ally in fight.fighters:
        if (
            ally.side == me.side
            and ally is not me
            and not ally.helpless()
            and fight.adjacent(ally, foe)
        ):
            return True
    return False


def skill_with(fight: Battle, me: Fighter, strike: Strike) -> Sum:
    """Add up the part of an attack roll that is the same against anyone."""
    total = fight.sum()
    total.include(strike.to_hit)
    total.include(strike.talent)
    if strike.weapon == me.held and dueling(me):
        total.add("Duelist", me.profile.talents.duelist_to_hit)
    add_to_attack(me, strike.weapon, total)
    if me.prone:
        numbers = fight.numbers
        total.add("prone", numbers.prone_ranged if strike.range else numbers.prone_melee)
    return total


def to_hit(fight: Battle, me: Fighter, foe: Fighter, strike: Strike) -> Sum:
    total = skill_with(fight, me, strike)
    numbers = fight.numbers
    if strike.range:
        beyond = me.squares_to(foe) - strike.range
        if beyond > 0:
            total.add("far shot", numbers.far_shot - beyond // numbers.far_shot_step)
        total.add("own cover", cover(fight, me, foe).attack)
        if me.aim_at == foe.id:
            total.add("aim", me.profile.talents.aim_to_hit)
    if (strike.range == 0 or fight.adjacent(me, foe)) and flanked(fight, me, foe):
        total.add("flanking", numbers.flanking)
    return total


def add_manner(fight: Battle, me: Fighter, blow: Blow, total: Sum) -> Sum:
    """Add to an attack roll the modifiers for how the attack was declared."""
    numbers, talents = fight.numbers, me.profile.talents
    if is_quick(me, blow.strike, blow.time):
        total.add("quick attack", haste_penalty(numbers, blow.time))
        total.add("weapon speed", useful_speed(numbers, blow.strike, blow.time))
        total.add("Flurry", talents.flurry_to_hit)
    if blow.trade:
        total.add("Mighty Blow", talents.mighty_blows[blow.trade - 1].to_hit)
    if blow.dual:
        total.add("Dual Weapon Fighting", talents.dual_to_hit)
    if blow.charging:
        total.add("charge", numbers.charge_to_hit)
    return total


def damage_bonus(fight: Battle, me: Fighter, blow: Blow, aimed: bool) -> Sum:
    numbers, talents = fight.numbers, me.profile.talents
    total = fight.sum()
    total.include(blow.strike.damage)
    if me.paws == 2 and blow.strike.weapon == me.held:
        total.add("Two Handed Fighting", talents.two_handed_damage)
    if is_quick(me, blow.strike, blow.time):
        total.add("Flurry", talents.flurry_damage)
    if blow.trade:
        total.add("Mighty Blow", talents.mighty_blows[blow.trade - 1].damage)
    if blow.dual:
        total.add("off-paw weapon", me.profile.weapons[me.off_paw].off_paw_damage)
        total.add("Dual Weapon Fighting", talents.dual_damage)
    if blow.charging:
        total.add("charge", numbers.charge_damage)
    if aimed:
        total.add("Marksman", talents.aim_damage)
    if me.bloodwrath:
        total.add("Bloodwrath", numbers.bloodwrath_damage)
    return total


def defense(fight: Battle, me: Fighter) -> Sum:
    profile = me.profile
    total = named(fight, "Defense", profile.defense)
    if shielded(me):
        total.add("shield", profile.shield_defense)
    if me.paws == 2:
        total.add("Two Handed Fighting", profile.talents.two_handed_defense)
    if dueling(me):
        total.add("Duelist", profile.talents.duelist_defense)
    if me.surprised:
        total.add("surprised", -profile.grace)
    elif me.grapple:
        total.add("grappling", -profile.grace)
    if me.charged:
        total.add("having charged", fight.numbers.charge_defense)
    add_to_defense(me, total)
    return total


def against(fight: Battle, me: Fighter, attacker: Fighter, strike: Strike, total: Sum) -> Sum:
    """Add the modifiers against this attack to a Defense, or to the dodge that replaces it."""
    if strike.range:
        total.add("cover", cover(fight, me, attacker).defense)
    if attacker.feinted == me.id:
        total.add("feint", fight.numbers.feint_defense)
    return total


def parry_bonus(fight: Battle, me: Fighter) -> Sum | None:
    """Add up a parry with the better weapon in paw. Return None if neither can parry."""
    best = me.weapon()
    if me.off_paw != BARE:
        second = me.profile.weapons[me.off_paw]
        if _parry_value(me, second) > _parry_value(me, best):
            best = second
    if best.parry is None or (me.grapple and not best.small):
        return None
    total = fight.sum()
    total.include(best.parry)
    if me.off_paw != BARE:
        total.add("two weapons", fight.numbers.dual_parry)
    return total


def _parry_value(me: Fighter, weapon: Weapon) -> i64:
    usable = weapon.small or not me.grapple
    return weapon.parry.total if weapon.parry is not None and usable else -(1 << 40)
