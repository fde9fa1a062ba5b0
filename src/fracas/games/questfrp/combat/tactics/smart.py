"""The `smart` tactic, which suits its weapon to the range, and spends Blows where they pay."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.choice import best_special
from fracas.engine.events import NOBODY
from fracas.engine.fight import FLEE, SURRENDER
from fracas.engine.modifiers import at_least, at_most
from fracas.engine.temperaments import holds_back, victim_of
from fracas.games.questfrp.combat import hands
from fracas.games.questfrp.combat.actions import (
    CARRY_ON,
    Acrobatics,
    Attack,
    Halt,
    Move,
    ReadyShield,
    Wait,
)
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.blows import has_blow, runs_on_blows
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.most_harm import most_by_specials
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait, lame
from fracas.games.questfrp.combat.numbers import (
    LEFT_LEG,
    NEVER,
    RIGHT_LEG,
    SECOND,
    SHIELD_ARM,
)
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, THROWN, Weapon
from fracas.games.questfrp.combat.state import (
    PARRY,
    QUICK_DRAW,
    TAKE_IT,
    Battle,
    Fighter,
    Hit,
    QuestTactic,
)
from fracas.games.questfrp.combat.tactics.approach import (
    shoots,
    time_to_contact,
    top_speed,
    under_fire,
)
from fracas.games.questfrp.combat.tactics.basic import (
    can_attack,
    fetch,
    go_for,
    keep_at_it,
    nearest_foe,
    running_past,
    take_up,
)
from fracas.games.questfrp.combat.tactics.estimates import (
    block_percent,
    break_percent,
    can_harm,
    danger,
    rate,
    weigh,
    worth,
)
from fracas.games.questfrp.combat.tactics.special_estimates import ESTIMATES, time_to_prepare
from fracas.games.questfrp.combat.tactics.weapon_choice import BROKEN_WEAPON, best_find, best_weapon

MOST_OTHERS: Final = 7  # targets that it weighs in a crowd, besides the nearest
OUTMATCHED: Final = 5  # times the harm that fists do, at which the disarmed give up
ACROBATICS: Final = Acrobatics()
READY_SHIELD: Final = ReadyShield()


class Smart(QuestTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.reacting():
            return keep_at_it(fight, me)
        if me.is_affected() and (special := _special(fight, me)) is not None:
            return special
        if _gives_up(fight, me):
            return SURRENDER if lame(me) else FLEE
        near = _foe_to_attack(fight, me)
        if near is None:
            return keep_at_it(fight, me)
        if me.wielded == BARE or not can_harm(me, me.weapon(), near):
            if (find := best_find(fight, me, near)) is not None:
                return fetch(fight, me, find)
        if running_past(me, near) or _caught_up(me, near):
            return Halt()
        if me.profile.acrobatics_dr and not ACROBATICS.refusal(fight, me):
            return ACROBATICS
        weapon = me.weapon()
        if _toe_to_toe(me, near, weapon):
            if has_blow(fight, me):
                return Attack(_best_target(fight, me, near, weapon), weapon)
        elif weapon.range and weapon.kind != THROWN and hands.has_hands_for(me, weapon):
            able = can_attack(fight, me, weapon) and in_range(fight, me, near, weapon)
            if able and can_harm(me, weapon, near):
                return Attack(_best_target(fight, me, near, weapon), weapon)
        weapon = best_weapon(fight, me, near)
        if weapon.hands > hands.good_arms(me):
            return CARRY_ON
        if me.beside(near) and has_blow(fight, me) and hands.can_quick_draw(me, weapon):
            return Attack(_best_target(fight, me, near, weapon), weapon)
        if not hands.holds(me, weapon) or not hands.has_hands_for(me, weapon):
            leisure = hands.draw_time(fight, me, weapon, True) < time_to_contact(fight, me, near)
            # A blade can break, so a bow is not left behind while only shots are to be feared.
            safe = shoots(me) and shoots(near) and not me.beside(near)
            return take_up(me, weapon, leisure or safe)
        guarded = me.profile.shield != "" and weapon.hands < 2 and not self.reckless
        if guarded and not READY_SHIELD.refusal(fight, me):
            return READY_SHIELD
        return _use(fight, me, near, weapon)

    def parry(self, fight: Battle, me: Fighter, hit: Hit, ready: bool, sheathed: bool) -> i64:
        """Parry when the damage that it would stop is worth more than the attack that it costs."""
        if self.reckless:
            return TAKE_IT
        weapon, foe = me.weapon(), hit.attacker
        threat = danger(fight, me, hit)
        if sheathed and hands.best_sheathed(me) is best_weapon(fight, me, foe):
            return QUICK_DRAW
        if not ready:
            return TAKE_IT
        engaged = runs_on_blows(weapon) and not me.reloading() and in_range(fight, me, foe, weapon)
        if self.cautious or not engaged:
            return PARRY if threat else TAKE_IT
        saved = threat * block_percent(fight, me, weapon, hit) // 100
        # Unlike an attack, a parry does not risk the weapon.
        attack = weigh(fight, me, foe, weapon, False)
        saved += break_percent(fight, weapon, attack) * BROKEN_WEAPON // 100
        # And the attack may well be parried in its turn.
        if saved and 2 * saved >= attack.worth:
            return PARRY
        return TAKE_IT

    def reacts(self, fight: Battle, me: Fighter, foe: Fighter) -> bool:
        """React only to stop Dodging arrows that will not come."""
        return me.dodging and not under_fire(fight, me, fastest_gait(fight, me, False))[0]

    def scavenges(self) -> bool:
        return True

    def uses_specials(self) -> bool:
        return True


def _special(fight: Battle, me: Fighter) -> Action | None:
    return best_special(
        fight, me, ESTIMATES, _foe_to_attack(fight, me) if me.tactic.bully else None
    )


def _gives_up(fight: Battle, me: Fighter) -> bool:
    """Return whether to leave the fight.

    That is when a foe can wound `me`, and nothing that it has or could fetch threatens any foe.
    """
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and _threatens(fight, me, foe):
            return False
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and _threatens(fight, foe, me):
            return not _could_rearm(fight, me)
    return False


def _threatens(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether `me` has a weapon or a special that can wound `foe`, and can use it."""
    stuck = not me.can_use(LEFT_LEG) and not me.can_use(RIGHT_LEG)
    for weapon in reversed(me.profile.weapons):  # fists last, since they take longest to judge
        if _can_wound_with(me, weapon, foe) and not _is_futile(fight, me, weapon, foe):
            if not stuck or not shoots(foe) or in_range(fight, me, foe, weapon):
                return True
    return me.is_affected() and most_by_specials(fight, me, foe, 0) > 0


def _is_futile(fight: Battle, me: Fighter, weapon: Weapon, foe: Fighter) -> bool:
    """Return whether these are the fists of one who is disarmed, and far too weak for `foe`."""
    if weapon.index != BARE or weapon.hands == 0 or me.lost == 0:
        return False
    theirs = foe.weapon()
    suffered = rate(fight, theirs, worth(fight, foe, me, theirs, False))
    return suffered > OUTMATCHED * rate(fight, weapon, worth(fight, me, foe, weapon, False))


def _could_rearm(fight: Battle, me: Fighter) -> bool:
    quarry = _foe_to_attack(fight, me)
    return quarry is not None and best_find(fight, me, quarry) is not None


def _caught_up(me: Fighter, foe: Fighter) -> bool:
    """Return whether `foe` is running at `me`'s side, so that both can stop."""
    return me.leg is not None and foe.chasing == me.id and me.chasing != foe.id and me.beside(foe)


def _toe_to_toe(me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Return whether `me` is in melee with its chosen weapon, and need not weigh the others."""
    if weapon.kind != HANDHELD or weapon.innate or weapon.shots or me.drawing():
        return False
    if me.target == NOBODY or not me.beside(foe) or not hands.has_hands_for(me, weapon):
        return False
    wants_shield = me.profile.shield != "" and me.can_use(SHIELD_ARM) and not me.shield_on
    return not (wants_shield and weapon.hands < 2) and can_harm(me, weapon, foe)


def _foe_to_attack(fight: Battle, me: Fighter) -> Fighter | None:
    """Pick the nearest foe that `me` could wound, or else the nearest.

    A bully picks the weakest instead, if it can wound that one.
    """
    near = nearest_foe(fight, me)
    if near is not None and me.tactic.bully:
        victim = fight.fighters[victim_of(fight, me, near)]
        if _can_wound(me, victim):
            return victim
    if near is None or _can_wound(me, near):
        return near
    least: i64 = NEVER
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and (span := distance(me, foe)) < least and _can_wound(me, foe):
            near, least = foe, span
    return near


def _can_wound(me: Fighter, foe: Fighter) -> bool:
    for weapon in me.profile.weapons:
        if _can_wound_with(me, weapon, foe):
            return True
    return False


def _can_wound_with(me: Fighter, weapon: Weapon, foe: Fighter) -> bool:
    usable = hands.within_reach(me, weapon) and weapon.hands <= hands.good_arms(me)
    return usable and can_harm(me, weapon, foe)


def _best_target(fight: Battle, me: Fighter, near: Fighter, weapon: Weapon) -> Fighter:
    if me.tactic.bully:
        return near
    best = near
    most: i64 = -1
    others: i64 = 0
    for foe in fight.fighters:
        if foe is not near and fight.sees_foe(me, foe) and in_range(fight, me, foe, weapon):
            if most < 0:
                most = _appeal(fight, me, near, weapon)
            if (value := _appeal(fight, me, foe, weapon)) > most:
                best, most = foe, value
            others += 1
            if others == MOST_OTHERS:
                break
    return best


def _appeal(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Rate an attack on `foe` by its worth, times the harm that `foe` would no longer do."""
    theirs = foe.weapon()
    threat = rate(fight, theirs, worth(fight, foe, me, theirs, False))
    return worth(fight, me, foe, weapon, foe.dodging) * threat


def _use(fight: Battle, me: Fighter, near: Fighter, weapon: Weapon) -> Action:
    """Attack with the weapon in hand, or else wait or close in until it can be used."""
    gait, span = fastest_gait(fight, me, False), distance(me, near)
    reached = span <= weapon.range
    if weapon.kind != THROWN or gait == NO_GAIT:
        reached = in_range(fight, me, near, weapon)
    # A Blow that can do no harm is better kept for a parry.
    if reached and can_attack(fight, me, weapon) and can_harm(me, weapon, near):
        return Attack(_best_target(fight, me, near, weapon), weapon)
    if reached and weapon.shots and span:
        # It looks again before a charge could catch it with the bow in hand.
        return Wait(at_least(SECOND // 2, span // at_least(1, top_speed(fight, near)) - SECOND))
    if gait == NO_GAIT or (reached and (weapon.range != 0 or near.leg is None)):
        return CARRY_ON
    early = me.drawing() and time_to_contact(fight, me, near) < me.drawn_at - fight.time
    if (early and not me.tactic.reckless) or (holds_back(fight, me) and not shoots(near)):
        return CARRY_ON if me.leg is None else Halt()
    dodging, look_again = under_fire(fight, me, gait)
    if me.is_affected() and (soon := time_to_prepare(fight, me)):
        look_again = at_most(look_again, soon) if look_again else soon
    move = go_for(me, near, fastest_gait(fight, me, dodging), dodging, weapon.range)
    if isinstance(move, Move):
        move.subphases = look_again
        return move
    return Wait(look_again)
