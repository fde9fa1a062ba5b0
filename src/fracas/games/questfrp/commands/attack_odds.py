"""Sets up each attack that one fighter has on another, for working out its odds."""

from fractions import Fraction
from functools import partial

from fracas.engine.events import NOBODY
from fracas.gamekit.types import Trial
from fracas.games.questfrp.character.sheet import attack_name
from fracas.games.questfrp.combat.actions import Attack
from fracas.games.questfrp.combat.attacks import attack, in_range
from fracas.games.questfrp.combat.blows import reschedule
from fracas.games.questfrp.combat.distances import distance, in_metres
from fracas.games.questfrp.combat.hands import good_arms, within_reach
from fracas.games.questfrp.combat.profile import BARE, THROWN, Weapon
from fracas.games.questfrp.combat.state import Battle
from fracas.games.questfrp.referee import force_into_hand


def trials(start: Battle, attacker: int, target: int) -> list[Trial]:
    """List the attacks, from where the attacker stands if in range, or else from short range.

    For a melee weapon, that is the target's own spot.
    """
    me = start.fighters[attacker]
    weapons = [*me.profile.weapons[1:], me.profile.weapons[BARE]]
    usable = [one for one in weapons if within_reach(me, one) and one.hands <= good_arms(me)]
    found = [_trial(start, attacker, target, weapon) for weapon in usable]
    return list({trial.name: trial for trial in found}.values())


def _trial(start: Battle, attacker: int, target: int, weapon: Weapon) -> Trial:
    fight = start.copy()
    assert isinstance(fight, Battle)
    me, foe = fight.fighters[attacker], fight.fighters[target]
    force_into_hand(fight, me, weapon)
    if not fight.begun:
        foe.held = True
        reschedule(fight, foe)
    # Reactions to a fall change nothing for the target, and would multiply the paths.
    for one in fight.fighters:
        one.target = NOBODY
    if not in_range(fight, me, foe, weapon):
        me.x, me.y = foe.x + weapon.range, foe.y
    name = attack_name(weapon) + (f", at {in_metres(distance(me, foe))}" if weapon.range else "")
    repeats = _attacks_a_round(weapon, fight.numbers.round_subphases)
    cost = Attack(foe, weapon).duration(fight, me)
    return Trial(name, fight, partial(_attack, attacker, target, weapon), cost, repeats)


def _attacks_a_round(weapon: Weapon, span: int) -> Fraction:
    """Return the mean attacks in a Round, with a draw after a throw and any reloads."""
    blow = Fraction(span, len(weapon.blows))
    if weapon.kind == THROWN:
        return span / (blow + weapon.equip)
    if weapon.shots:
        return span * weapon.shots / ((weapon.shots - 1) * blow + weapon.reload)
    return span / blow


def _attack(attacker: int, target: int, weapon: Weapon, fight: Battle) -> None:
    attack(fight, fight.fighters[attacker], fight.fighters[target], weapon, False)
