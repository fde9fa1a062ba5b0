"""One attack from start to finish: CR against DR, the chart, the parry and the damage."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Choice, yes_or_no
from fracas.engine.effects.specials import after_hit
from fracas.engine.effects.sums import add_to_attack, add_to_damage, add_to_defense
from fracas.engine.events import HIT, NOBODY
from fracas.engine.modifiers import Bonus, Sum
from fracas.engine.sight import reveal
from fracas.games.questfrp.combat.blows import can_pull, has_blow, spend_blow
from fracas.games.questfrp.combat.charts import (
    D100,
    add_gm_modifier,
    column_of,
    random_location,
    saves_by_agility,
    sum_of,
)
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.dropped_weapons import mark_broken
from fracas.games.questfrp.combat.hands import best_sheathed, has_hands_for, let_go, quick_draw
from fracas.games.questfrp.combat.numbers import BLOCK, BREAK, LOCATIONS, MISS
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, SPELL, THROWN, Weapon
from fracas.games.questfrp.combat.stalemate import check_stalemate
from fracas.games.questfrp.combat.state import PARRY, QUICK_DRAW, TAKE_IT, Battle, Fighter, Hit
from fracas.games.questfrp.combat.wounds import wound

BY_MISSILE: Final = 16  # more than any location
PARRY_OR_NOT: Final = yes_or_no("parry")
DRAW_OR_NOT: Final = Choice("parry", ["no", "quick draw"])
EITHER_PARRY: Final = Choice("parry", ["no", "yes", "quick draw"])


def farthest(fight: Battle, weapon: Weapon) -> i64:
    return weapon.range * fight.numbers.long_multiplier


def in_range(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    return me.beside(foe) or (weapon.range != 0 and distance(me, foe) <= farthest(fight, weapon))


def combat_rating(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, total: Sum) -> Sum:
    numbers = fight.numbers
    total.include(weapon.cr)
    add_to_attack(me, weapon.bit, total)
    if weapon.kind == HANDHELD:
        if me.flanking == foe.id:
            total.add("Side step", me.profile.side_step)
        return total
    span = distance(me, foe)
    if span > weapon.range * numbers.medium_multiplier:
        total.add("long range", numbers.long_cr)
    elif span > weapon.range:
        total.add("medium range", numbers.medium_cr)
    if me.elevation > foe.elevation and span:
        total.add("height", numbers.height_cr)
    return total


def defense_rating(me: Fighter, missile: bool, dodging: bool, total: Sum) -> Sum:
    profile = me.profile
    if not missile:
        total.include(profile.weapons[BARE].dr if me.drawing() else me.weapon().dr)
    else:
        total.include(profile.missile_dr)
        if dodging:
            total.add("Dodging", profile.dodge_dr)
    if me.acrobatic:
        total.add("Acrobatics", profile.acrobatics_dr)
    total.add("armor", profile.armor_dr)
    add_to_defense(me, total)
    if not me.aware() and total.total > 0:
        total.add("unaware", -total.total)
    return total


def can_side_step(me: Fighter, shooter: Fighter, weapon: Weapon) -> bool:
    return weapon.kind != HANDHELD and distance(me, shooter) > weapon.range


def _manner(weapon: Weapon) -> str:
    if weapon.kind == HANDHELD:
        return "strikes"
    return "throws" if weapon.kind == THROWN else "casts" if weapon.kind == SPELL else "shoots"


def attack(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, quick: bool) -> None:
    location = roll_attack(fight, me, foe, weapon, quick, me.hidden)
    if location == MISS:
        return
    missile = weapon.kind != HANDHELD
    damage = fight.roll(me, "damage", weapon.dice, sum_of(fight, weapon.damage))
    add_to_damage(fight, me, foe, weapon.bit, damage, False)
    wound(fight, foe, me, location, damage, weapon.thrusting, missile)
    if me.is_affected() or foe.is_affected():
        used = me.specials_used
        after_hit(fight, me, foe, weapon.bit, not missile, struck_at(location, missile))
        if me.specials_used is not used:
            check_stalemate(fight)


def struck_at(location: i64, missile: bool) -> i64:
    """Encode a hit's location, and whether it was a missile, as `EffectRules`' `struck`."""
    return location + BY_MISSILE * i64(missile)


def roll_attack(
    fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, quick: bool, unseen: bool
) -> i64:
    """Roll an attack as far as its damage. Return where it lands, or MISS if it does not."""
    missile = weapon.kind != HANDHELD
    reveal(fight, me)
    reveal(fight, foe)
    cr = add_gm_modifier(me, combat_rating(fight, me, foe, weapon, fight.sum()))
    if quick:
        cr.add("Quick Draw", me.profile.quick_draw)
    if not missile and me.flanking == foe.id:
        me.flanking = NOBODY
    dr = defense_rating(foe, missile, foe.dodging, fight.sum())
    if unseen and dr.total > 0:
        dr.add("unaware", -dr.total)
    fight.alarm = True
    rating, lead = cr.total, cr.total - dr.total
    fight.tell(_manner(weapon), me, foe, weapon.name, lead, cr, dr)
    if (
        foe.dodging
        and not unseen
        and can_side_step(foe, me, weapon)
        and saves_by_agility(fight, foe)
    ):
        fight.tell("side-steps", foe, me)
        return MISS
    column = column_of(fight.numbers.attack_chart, lead)
    roll = fight.roll_in_bands(me, "attack", D100, column.tops)
    result = column.read(roll.total)
    lands = result != BREAK and result != MISS
    if fight.succeeds(me, lands) != lands:
        result = MISS if lands else random_location(fight, me)
    if result == BREAK and not missile and not weapon.innate:
        _break_weapon(fight, me, roll)
    elif result == BREAK or result == MISS:
        fight.tell("miss", me, foe, weapon.name, 0, roll)
    else:
        fight.tell(HIT, me, foe, LOCATIONS[result], 0, roll)
        if unseen or not _parried(fight, foe, Hit(me, weapon, rating, result)):
            return result
    return MISS


def _break_weapon(fight: Battle, me: Fighter, roll: Sum) -> None:
    fight.tell("breaks", me, None, me.weapon().name, 0, roll)
    mark_broken(fight, me, me.weapon().bit)
    let_go(fight, me, False)
    me.called = True
    check_stalemate(fight)


def missile_parry(me: Fighter, missile: Weapon) -> Bonus | None:
    """Return the better of `me`'s skills that can parry this missile, if it has any."""
    anything, thrown = me.profile.parry_missiles, me.profile.parry_thrown
    if missile.kind != THROWN or thrown is None:
        return anything
    return anything if anything is not None and anything.total > thrown.total else thrown


def _can_parry_with(me: Fighter, weapon: Weapon, hit: Hit) -> bool:
    if hit.weapon.kind == HANDHELD:
        return has_hands_for(me, weapon)
    handheld = weapon.kind == HANDHELD or me.profile.weapons[weapon.twin].kind == HANDHELD
    return handheld and not weapon.innate and missile_parry(me, hit.weapon) is not None


def parry_rating(me: Fighter, weapon: Weapon, hit: Hit, total: Sum) -> Sum:
    total.include(weapon.pr)
    skill = None if hit.weapon.kind == HANDHELD else missile_parry(me, hit.weapon)
    if skill is not None:
        total.include(skill)
    return total


def _declare_parry(fight: Battle, me: Fighter, hit: Hit, sheathed: Weapon | None) -> i64:
    ready = _can_parry_with(me, me.weapon(), hit)
    quick = sheathed is not None and _can_parry_with(me, sheathed, hit)
    if not ready and not quick:
        return TAKE_IT
    advice = me.reaction_tactic().parry(fight, me, hit, ready, quick)
    if ready:
        return fight.choose(me, EITHER_PARRY if quick else PARRY_OR_NOT, advice)
    if fight.confirm(me, DRAW_OR_NOT, advice == QUICK_DRAW):
        return QUICK_DRAW
    return TAKE_IT


def _parried(fight: Battle, me: Fighter, hit: Hit) -> bool:
    if not me.aware() or me.drawing() or not (has_blow(fight, me) or can_pull(fight, me)):
        return False
    sheathed = best_sheathed(me)
    answer = _declare_parry(fight, me, hit, sheathed)
    if answer == TAKE_IT:
        return False
    spend_blow(fight, me)
    pr = fight.sum()
    if answer != PARRY and sheathed is not None:
        quick_draw(fight, me, sheathed)
        me.called = True
        pr.add("Quick Draw", me.profile.quick_draw)
    add_gm_modifier(me, parry_rating(me, me.weapon(), hit, pr))
    fight.tell("parries", me, hit.attacker, me.weapon().name, pr.total - hit.cr, pr)
    column = column_of(fight.numbers.parry_chart, pr.total - hit.cr)
    roll = fight.roll_in_bands(me, "parry", D100, column.tops)
    result = column.read(roll.total)
    if fight.succeeds(me, result == BLOCK) != (result == BLOCK):
        result = MISS if result == BLOCK else BLOCK
    fight.tell("blocks" if result == BLOCK else "parry failed", me, None, "", 0, roll)
    if result == BREAK and not me.weapon().innate:
        _break_weapon(fight, me, roll)
    return result == BLOCK
