"""Multiple Opponents: three or more around a hero make one attack, on their lowest count."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.answers import Pool
from fracas.engine.effects.specials import after_hit
from fracas.engine.effects.sums import add_to_attack, add_to_damage, add_to_defense
from fracas.engine.effects.timing import expire
from fracas.engine.events import HIT, NOBODY
from fracas.engine.modifiers import Sum
from fracas.engine.sight import reveal
from fracas.engine.skirmish import DONE, TO_COME, WAITING
from fracas.games.martin.combat.attacks import FROM_THE_GROUND, stray_hit, survives_opening
from fracas.games.martin.combat.health import hurt
from fracas.games.martin.combat.numbers import FREE, HALF, WHOLE
from fracas.games.martin.combat.paws import shielded
from fracas.games.martin.combat.rolls import d10, hindrance, reaction
from fracas.games.martin.combat.state import Battle, Fighter, Targeted
from fracas.games.martin.combat.targets import melee_refusal

JOINT_ATTACK: Final = "joint attack"


def surrounds(fight: Battle, one: Fighter, side: i64, target: Fighter) -> bool:
    """Return whether `one` helps to surround `target`.

    A hidden one does not, since that would give it away.
    """
    if one.side != side or one.helpless() or one.grapple or not fight.adjacent(one, target):
        return False
    return fight.sees(target, one)


def has_time(one: Fighter, target: Fighter) -> bool:
    """Return whether `one` has a half action left this round for the attack on `target`."""
    if one.turn == TO_COME:
        return not one.surprised and WHOLE - one.owed >= HALF
    if one.turn == WAITING:
        return one.mobbing == target.id
    return one.turn != DONE and one.left >= HALF


def applies_to(fight: Battle, me: Fighter, target: Fighter) -> bool:
    """Return whether the Multiple Opponents rule covers `me`'s attacks on `target`."""
    numbers = fight.numbers
    applies = numbers.mob_heroes if target.profile.hero else numbers.mob_enemies
    return applies and me.side != target.side


def beset(fight: Battle, me: Fighter, target: Fighter) -> bool:
    """Return whether so many of `me`'s side surround `target` that none may attack it singly."""
    if not applies_to(fight, me, target) or me.grapple:
        return False
    all_count = target.mobbed or fight.numbers.spent_foes_surround
    count: i64 = 0
    for one in fight.fighters:
        if surrounds(fight, one, me.side, target) and (all_count or has_time(one, target)):
            count += 1
    return count >= fight.numbers.least_attackers


def crowded(fight: Battle, me: Fighter, target: Fighter) -> bool:
    """Return whether `me`, beside `target`, would be in a joint attack in the rounds to come."""
    if not applies_to(fight, me, target):
        return False
    count: i64 = 1
    for one in fight.fighters:
        if one is not me and surrounds(fight, one, me.side, target):
            count += 1
    return count >= fight.numbers.least_attackers


def single_attack_refusal(fight: Battle, me: Fighter, target: Fighter) -> str:
    if not beset(fight, me, target):
        return ""
    if target.mobbed:
        return f"those around {target.name} have made their one attack this round"
    return f"{target.name} is surrounded, so those around make one joint attack"


def charge_refusal(fight: Battle, me: Fighter, target: Fighter) -> str:
    """Return why this rule forbids a charge, which ends in a single attack; or ""."""
    if reason := single_attack_refusal(fight, me, target):
        return reason
    if fight.numbers.spent_foes_surround and crowded(fight, me, target):
        return f"{target.name} would be surrounded, so those around make one joint attack"
    return ""


def still_gathering(fight: Battle, me: Fighter, target: Fighter) -> bool:
    """Return whether a member of the joint attack has yet to reach its turn."""
    if target.down:
        return False
    for one in fight.fighters:
        if (
            one is not me
            and one.turn != WAITING
            and has_time(one, target)
            and surrounds(fight, one, me.side, target)
        ):
            return True
    return False


@mypyc_attr(acyclic=True)
class JointAttack(Targeted):
    """Joining a joint attack. Each member waits for the rest, and the last makes it."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE  # until it is made, when it takes every member's turn

    def refusal(self, fight: Battle, me: Fighter) -> str:
        target = self.target
        if reason := melee_refusal(fight, me, target):
            return reason
        if not beset(fight, me, target):
            return f"too few surround {target.name} for a joint attack"
        if target.mobbed:
            return single_attack_refusal(fight, me, target)
        return "" if me.left >= HALF else "joining in takes a half action"

    def perform(self, fight: Battle, me: Fighter) -> None:
        target = self.target
        if me.prone and not survives_opening(fight, me, FROM_THE_GROUND):
            return
        reveal(fight, me)
        if still_gathering(fight, me, target):
            me.turn = WAITING
            me.mobbing = target.id
            fight.tell("closes in", me, target)
        else:
            _joint_attack(fight, me, target)


def _joint_attack(fight: Battle, me: Fighter, target: Fighter) -> None:
    leader, strongest = me, joint_strength(fight, me)
    count: i64 = 0
    raging = False
    affected: list[Fighter] | None = None
    for one in fight.fighters:
        if one is me or (has_time(one, target) and surrounds(fight, one, me.side, target)):
            count += 1
            one.turn = DONE
            one.left = 0
            one.mobbing = NOBODY
            reveal(fight, one)
            raging = raging or one.bloodwrath
            if one is not me and one.is_affected():
                affected = [one] if affected is None else [*affected, one]
            if one is not me and (strength := joint_strength(fight, one)) > strongest:
                leader, strongest = one, strength
    target.mobbed = True
    fight.actions += 1
    fight.tell(JOINT_ATTACK if count > 1 else "joint attack alone", leader, target, "", count)
    victim = target if target.helpless() else _roll_to_hit(fight, leader, target)
    if victim is not None:
        _wound(fight, leader, victim, count, raging)
    if affected is not None:
        for one in affected:  # their turns have ended here, and not in `conclude`
            expire(fight, one)


def _wound(fight: Battle, leader: Fighter, victim: Fighter, count: i64, raging: bool) -> None:
    reveal(fight, victim)
    weapon = leader.melee_strike().weapon
    dice, damage = Pool(count, fight.numbers.joint_die), fight.sum()
    if victim.helpless():
        damage.add("highest roll", dice.highest())
    else:
        fight.roll(leader, "damage", dice, damage)
    if raging:
        damage.add("Bloodwrath", fight.numbers.bloodwrath_damage)
    add_to_damage(fight, leader, victim, weapon, damage, victim.helpless())
    hurt(fight, victim, leader, damage)
    after_hit(fight, leader, victim, weapon, True)


def _roll_to_hit(fight: Battle, leader: Fighter, target: Fighter) -> Fighter | None:
    roll = d10(fight, leader, JOINT_ATTACK, _joint_bonus(fight, leader))
    leader.aid = 0
    if (victim := stray_hit(fight, leader, target, JOINT_ATTACK, roll.natural)) is not None:
        return victim
    guard = d10(fight, target, "Reaction", joint_defense(fight, target))
    hit = fight.succeeds(leader, roll.total > guard.total)
    fight.tell(HIT if hit else "miss", leader, target, JOINT_ATTACK, 0, roll, guard)
    return target if hit else None


def _joint_bonus(fight: Battle, one: Fighter) -> Sum:
    total = fight.sum()
    strike = one.melee_strike()
    total.include(strike.to_hit)
    add_to_attack(one, strike.weapon, total)
    total.add("flanking", fight.numbers.flanking)
    if one.prone:
        total.add("prone", fight.numbers.prone_melee)
    total.add("aid", one.aid)
    return total


def joint_strength(fight: Battle, one: Fighter) -> i64:
    return _joint_bonus(fight, one).total + hindrance(fight, one)


def joint_defense(fight: Battle, me: Fighter) -> Sum:
    total = reaction(fight, me)
    if shielded(me):
        total.add("shield", me.profile.shield_reaction)
    add_to_defense(me, total)
    return total
