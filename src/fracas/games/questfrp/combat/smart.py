"""Plays as a good player would: the right weapon for the range, and Blows where they pay."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.events import NOBODY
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
from fracas.games.questfrp.combat.basic import (
    can_attack,
    go_for,
    keep_at_it,
    nearest_foe,
    running_past,
    take_up,
)
from fracas.games.questfrp.combat.blows import has_blow, runs_on_blows
from fracas.games.questfrp.combat.estimates import (
    WHOLE,
    block_percent,
    break_percent,
    can_harm,
    danger,
    pace,
    rate,
    worth,
)
from fracas.games.questfrp.combat.field import distance, speed_at
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait, speed
from fracas.games.questfrp.combat.numbers import NEVER, SECOND, SHIELD_ARM
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, THROWN, Weapon
from fracas.games.questfrp.combat.state import (
    PARRY,
    QUICK_DRAW,
    TAKE_IT,
    Action,
    Battle,
    Fighter,
    Hit,
    Style,
)

# How far ahead it looks, in subphases, when it weighs a weapon against the time to get it going.
HORIZON: Final = 200
FAR_HORIZON: Final = 1500
MOST_OTHERS: Final = 7  # targets that it weighs in a crowd, besides the nearest
AIMING: Final = 20  # how long before a shot it starts to Dodge
BROKEN_WEAPON: Final = WHOLE
HARMFUL: Final = 1 << 50  # ranks any weapon that can wound above all that cannot
ACROBATICS: Final = Acrobatics()
READY_SHIELD: Final = ReadyShield()


class Smart(Style):
    def action(self, fight: Battle, me: Fighter) -> Action:
        near = _quarry(fight, me)
        if me.reacting() or near is None:
            return keep_at_it(fight, me)
        if running_past(me, near):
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
        weapon = _best_weapon(fight, me, near)
        if weapon.hands > hands.good_arms(me):
            return CARRY_ON
        if me.beside(near) and has_blow(fight, me) and hands.can_quick_draw(me, weapon):
            return Attack(_best_target(fight, me, near, weapon), weapon)
        if not hands.holds(me, weapon) or not hands.has_hands_for(me, weapon):
            leisure = hands.draw_time(fight, me, weapon, True) < _time_to_contact(fight, me, near)
            # A blade can break, so a bow is not left behind while only shots are to be feared.
            safe = _shoots(me) and _shoots(near) and not me.beside(near)
            return take_up(me, weapon, leisure or safe)
        guarded = me.profile.shield != "" and weapon.hands < 2 and not self.reckless
        if guarded and not READY_SHIELD.refusal(fight, me):
            return READY_SHIELD
        return _use(fight, me, near, weapon)

    def parry(self, fight: Battle, me: Fighter, hit: Hit, ready: bool, sheathed: bool) -> i64:
        """When what it would stop is worth more than the attack that it costs."""
        if self.reckless:
            return TAKE_IT
        weapon, foe = me.weapon(), hit.attacker
        threat = danger(fight, me, hit)
        if sheathed and hands.best_sheathed(me) is _best_weapon(fight, me, foe):
            return QUICK_DRAW
        if not ready:
            return TAKE_IT
        engaged = runs_on_blows(weapon) and not me.reloading() and in_range(fight, me, foe, weapon)
        if self.cautious or not engaged:
            return PARRY if threat else TAKE_IT
        saved = threat * block_percent(fight, me, weapon, hit) // 100
        # Unlike an attack, a parry does not risk the weapon.
        saved += break_percent(fight, me, foe, weapon) * BROKEN_WEAPON // 100
        # And the attack may well be parried in its turn.
        if saved and 2 * saved >= worth(fight, me, foe, weapon, False):
            return PARRY
        return TAKE_IT

    def reacts(self, fight: Battle, me: Fighter, foe: Fighter) -> bool:
        """To stop Dodging arrows that will not come."""
        return me.dodging and not _under_fire(fight, me, fastest_gait(fight, me, False))[0]


def _toe_to_toe(me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Whether it is at blows with the weapon that it chose, and need not weigh the others again."""
    if weapon.kind != HANDHELD or weapon.innate or weapon.shots or me.drawing():
        return False
    if me.target == NOBODY or not me.beside(foe) or not hands.has_hands_for(me, weapon):
        return False
    wants_shield = me.profile.shield != "" and me.can_use(SHIELD_ARM) and not me.shield_on
    return not (wants_shield and weapon.hands < 2) and can_harm(me, weapon, foe)


def _quarry(fight: Battle, me: Fighter) -> Fighter | None:
    """The nearest foe that it could wound, or else just the nearest."""
    near = nearest_foe(fight, me)
    if near is not None and me.tactic.bully:
        victim = fight.fighters[victim_of(fight, me, near)]
        if _has_answer_to(me, victim):
            return victim
    if near is None or _has_answer_to(me, near):
        return near
    least: i64 = NEVER
    for foe in fight.fighters:
        if me.opposes(foe) and (span := distance(me, foe)) < least and _has_answer_to(me, foe):
            near, least = foe, span
    return near


def _has_answer_to(me: Fighter, foe: Fighter) -> bool:
    for weapon in me.profile.weapons:
        if hands.within_reach(me, weapon) and weapon.hands <= hands.good_arms(me):
            if can_harm(me, weapon, foe):
                return True
    return False


def _best_target(fight: Battle, me: Fighter, near: Fighter, weapon: Weapon) -> Fighter:
    if me.tactic.bully:
        return near
    best = near
    most: i64 = -1
    others: i64 = 0
    for foe in fight.fighters:
        if foe is not near and me.opposes(foe) and in_range(fight, me, foe, weapon):
            if most < 0:
                most = _appeal(fight, me, near, weapon)
            if (value := _appeal(fight, me, foe, weapon)) > most:
                best, most = foe, value
            others += 1
            if others == MOST_OTHERS:
                break
    return best


def _appeal(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """A foe who holds nothing that could hurt `me` can wait."""
    value = worth(fight, me, foe, weapon, foe.dodging)
    return value if can_harm(foe, foe.weapon(), me) else value // 8


def _top_speed(fight: Battle, me: Fighter) -> i64:
    gait = fastest_gait(fight, me, False)
    return i64(0) if gait == NO_GAIT else speed(me, fight.numbers.gaits[gait])


def _their_speed(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """How fast `foe` comes, or can be expected to."""
    if foe.chasing != NOBODY:
        return speed_at(foe, fight.time) if foe.short < distance(me, foe) else i64(0)
    return i64(0) if foe.eager or _shoots(foe) else _top_speed(fight, foe)


def _shoots(foe: Fighter) -> bool:
    return foe.weapon().range != 0 and foe.weapon().kind != THROWN


def _time_to_contact(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """If `me` runs to meet it."""
    if me.beside(foe):
        return 0
    closing = _top_speed(fight, me) + _their_speed(fight, me, foe)
    return distance(me, foe) // closing if closing else i64(NEVER)


def _time_to_first_use(fight: Battle, me: Fighter, weapon: Weapon) -> i64:
    if not hands.holds(me, weapon):
        empty = weapon.shots != 0 and hands.shots_left(me, weapon) <= 0
        time = hands.draw_time(fight, me, weapon, False)
        return time + weapon.reload if empty else time
    if me.drawing():
        return me.drawn_at - fight.time
    return me.loaded_at - fight.time if me.reloading() else i64(0)


def _best_weapon(fight: Battle, me: Fighter, foe: Fighter) -> Weapon:
    horizon = _horizon(fight, me, foe)
    blade, melee = _best_of(fight, me, foe, False, horizon)
    if len(me.profile.weapons) == 2 and not me.profile.weapons[1].range:
        return blade
    held = me.weapon()
    dart = held if held.kind == THROWN else me.profile.weapons[held.twin]
    # A spear that it would drop anyway is better thrown.
    if dart.kind == THROWN and not hands.holds(me, blade) and hands.has_hands_for(me, dart):
        if (not me.beside(foe) or has_blow(fight, me)) and can_harm(me, dart, foe):
            return dart
    bow, missile = _best_of(fight, me, foe, True, horizon)
    if missile <= 0 or (missile < HARMFUL and melee >= HARMFUL):
        return blade
    if hands.holds(me, bow):
        # Against blades, many of its Blows would go on parries, which cost a reload nothing.
        # The longer the fight, the more that tells.
        shots = missile % HARMFUL
        missile += (3 + horizon // HORIZON) * shots if _faces_blades(fight, me) else shots // 2
    if missile > melee:
        return bow
    # While a foe has ground to cover, a shot costs nothing, so long as the blade is out in time.
    coming = _their_speed(fight, me, foe)
    spare = distance(me, foe) // coming - _time_to_first_use(fight, me, bow) if coming else i64(0)
    needed = i64(0) if hands.holds(me, bow) else blade.equip + 2 * SECOND
    return bow if spare > needed and bow.kind != THROWN else blade


def _faces_blades(fight: Battle, me: Fighter) -> bool:
    for foe in fight.fighters:
        if me.opposes(foe) and not _shoots(foe):
            return True
    return False


def _horizon(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """As long as its first weapon would take to bring `foe` down. Against mail, that is long.

    If this went by the weapon in hand, two weapons could each look better from the other.
    """
    listed = me.profile.listed
    first = me.profile.weapons[listed[0] if listed else BARE]
    needed = 100 * WHOLE // rate(fight, first, worth(fight, me, foe, first, False))
    return at_least(HORIZON, at_most(FAR_HORIZON, needed))


def _best_of(
    fight: Battle, me: Fighter, foe: Fighter, ranged: bool, horizon: i64
) -> tuple[Weapon, i64]:
    """The weapon of that sort that should do most before the horizon, and how much."""
    best = me.profile.weapons[BARE]
    most: i64 = -1
    contact = i64(0) if ranged else _time_to_contact(fight, me, foe)
    for weapon in me.profile.weapons:
        if (weapon.range != 0) != ranged or weapon.hands > hands.good_arms(me):
            continue
        if not hands.within_reach(me, weapon):
            continue
        idle = at_least(contact, _time_to_first_use(fight, me, weapon))
        each = worth(fight, me, foe, weapon, False)
        value = rate(fight, weapon, each) * at_least(1, horizon - idle)
        if weapon.kind == THROWN and not weapon.innate:
            value = each * 100
        if not ranged:
            value = value * at_least(1, at_most(1000, 10 + weapon.dr.total)) // 10
            # It may break before its work is done.
            risk = break_percent(fight, me, foe, weapon) * BROKEN_WEAPON * 2 // 100
            if risk:
                value = value * (1000 * each // (each + risk)) // 1000
        if hands.holds(me, weapon):
            value += value // 4
        if can_harm(me, weapon, foe):
            value += HARMFUL
        if value > most:
            best, most = weapon, value
    return best, most


def _use(fight: Battle, me: Fighter, near: Fighter, weapon: Weapon) -> Action:
    gait, span = fastest_gait(fight, me, False), distance(me, near)
    reached = span <= weapon.range
    if weapon.kind != THROWN or gait == NO_GAIT:
        reached = in_range(fight, me, near, weapon)
    # A Blow that can do no harm is better kept for a parry.
    if reached and can_attack(fight, me, weapon) and can_harm(me, weapon, near):
        return Attack(_best_target(fight, me, near, weapon), weapon)
    if reached and weapon.shots and span:
        # It looks again before a charge could catch it with the bow in hand.
        return Wait(at_least(SECOND // 2, span // at_least(1, _top_speed(fight, near)) - SECOND))
    if gait == NO_GAIT or (reached and (weapon.range != 0 or near.leg is None)):
        return CARRY_ON
    early = me.drawing() and _time_to_contact(fight, me, near) < me.drawn_at - fight.time
    if (early and not me.tactic.reckless) or (holds_back(fight, me) and not _shoots(near)):
        return CARRY_ON if me.leg is None else Halt()
    dodging, look_again = _under_fire(fight, me, gait)
    move = go_for(me, near, fastest_gait(fight, me, dodging), dodging, weapon.range)
    if isinstance(move, Move):
        move.subphases = look_again
        return move
    return Wait(look_again)


def _under_fire(fight: Battle, me: Fighter, sprint: i64) -> tuple[bool, i64]:
    """Whether to Dodge for now, and when to think again.

    It Dodges while shots are being aimed, if that saves more than the longer run will cost.
    """
    weave, gaits = fastest_gait(fight, me, True), fight.numbers.gaits
    if weave == NO_GAIT or me.tactic.reckless:
        return False, 0
    delay = AIMING - AIMING * gaits[sprint].divisor // gaits[weave].divisor
    gain: i64 = 0
    soonest: i64 = NEVER
    for foe in fight.fighters:
        weapon = foe.weapon()
        if not me.opposes(foe) or not _shoots(foe):
            continue
        if (foe.target == me.id or foe.target == NOBODY) and in_range(fight, foe, me, weapon):
            exposed = worth(fight, foe, me, weapon, False)
            gain -= exposed * delay * 100 // at_least(1, pace(fight, weapon))
            wait = _time_to_first_use(fight, foe, weapon)
            if wait <= AIMING:
                gain += exposed - worth(fight, foe, me, weapon, True)
            soonest = wait if wait < soonest else soonest
    if soonest == NEVER:
        return False, 0
    return gain > 0, at_least(SECOND // 2, soonest + 1 if soonest <= AIMING else soonest - AIMING)
