"""The `basic` tactic, a baseline: sprint at the nearest foe and hit it, with nothing optional."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.events import NOBODY
from fracas.games.questfrp.combat.actions import (
    CARRY_ON,
    Attack,
    Draw,
    GoTo,
    Halt,
    Move,
    PickUp,
    SlingShield,
)
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.blows import has_blow, runs_on_blows
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.dropped_weapons import Find
from fracas.games.questfrp.combat.hands import carries, good_arms, has_hands_for, holds
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait
from fracas.games.questfrp.combat.numbers import NEVER
from fracas.games.questfrp.combat.profile import BARE, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter, QuestTactic


class Basic(QuestTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.reacting():
            return keep_at_it(fight, me)
        foe = nearest_foe(fight, me)
        return CARRY_ON if foe is None else fight_with(fight, me, foe, usual_weapon(me))


def fight_with(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> Action:
    """Attack `foe` with a weapon, or else draw it or close in."""
    if weapon.hands > good_arms(me):
        return CARRY_ON
    if running_past(me, foe):
        return Halt()
    if not holds(me, weapon) or not has_hands_for(me, weapon):
        return take_up(me, weapon, False)
    near = me.beside(foe) or distance(me, foe) <= weapon.range
    if near and can_attack(fight, me, weapon):
        return Attack(foe, weapon)
    if near and (weapon.range or foe.leg is None):
        return CARRY_ON
    gait = fastest_gait(fight, me, False)
    if gait == NO_GAIT:
        able = can_attack(fight, me, weapon) and in_range(fight, me, foe, weapon)
        return Attack(foe, weapon) if able else CARRY_ON
    return go_for(me, foe, gait, False, weapon.range)


def usual_weapon(me: Fighter) -> Weapon:
    """Return the first listed weapon that `me` still has, and has the arms for."""
    weapons = me.profile.weapons
    for index in me.profile.listed:
        weapon = weapons[index]
        if carries(me, weapon) and weapon.hands <= good_arms(me):
            return weapon
    return weapons[BARE]


def nearest_foe(fight: Battle, me: Fighter) -> Fighter | None:
    """Return the nearest foe in view, or the first listed on a tie."""
    nearest: Fighter | None = None
    least: i64 = NEVER
    for other in fight.fighters:
        if fight.sees_foe(me, other) and (span := distance(me, other)) < least:
            nearest, least = other, span
            if span == 0:
                break
    return nearest


def running_past(me: Fighter, foe: Fighter) -> bool:
    """Return whether `me` is running elsewhere, though `foe` stands in reach.

    That happens when the foe that it ran at has since fallen.
    """
    return me.leg is not None and foe.leg is None and me.chasing != foe.id and me.beside(foe)


def can_attack(fight: Battle, me: Fighter, weapon: Weapon) -> bool:
    """Return whether the weapon in hand is ready to attack, range aside."""
    if me.drawing() or me.reloading():
        return False
    return has_blow(fight, me) or not runs_on_blows(weapon)


def take_up(me: Fighter, weapon: Weapon, stow: bool) -> Action:
    """Draw a weapon, or first sling the shield if that is in the way."""
    return Draw(weapon, stow) if has_hands_for(me, weapon) else SlingShield()


def fetch(fight: Battle, me: Fighter, find: Find) -> Action:
    """Pick a weapon up, or else go to where it lies."""
    if find.in_reach(me):
        if me.leg is not None:
            return Halt()
        return PickUp(find, False) if has_hands_for(me, find.uses[0]) else SlingShield()
    move, leg = GoTo(find, fastest_gait(fight, me, False)), me.leg
    return CARRY_ON if leg is not None and leg.to_x == move.x and leg.to_y == move.y else move


def go_for(me: Fighter, foe: Fighter, gait: i64, dodging: bool, short: i64) -> Action:
    """Move towards `foe`, or carry on if `me` is doing just that already."""
    if me.chasing == foe.id and me.gait == gait and me.dodging == dodging and me.short == short:
        return CARRY_ON
    return Move(foe, gait, dodging, short)


def keep_at_it(fight: Battle, me: Fighter) -> Action:
    """Attack the same foe or carry on, which is all that can be done during a reaction."""
    if me.target != NOBODY:
        blow = Attack(fight.fighters[me.target], me.weapon())
        if fight.sees_foe(me, blow.target) and not blow.refusal(fight, me):
            return blow
    return CARRY_ON
