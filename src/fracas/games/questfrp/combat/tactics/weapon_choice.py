"""How `smart` picks a weapon: by what each should do before the fight is over."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.sums import effect_resistance
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import at_least, at_most
from fracas.games.questfrp.combat import hands
from fracas.games.questfrp.combat.armor import worst_wound
from fracas.games.questfrp.combat.blows import has_blow
from fracas.games.questfrp.combat.distances import distance
from fracas.games.questfrp.combat.dropped_weapons import Find, fetchable
from fracas.games.questfrp.combat.most_harm import most_added
from fracas.games.questfrp.combat.numbers import SECOND
from fracas.games.questfrp.combat.profile import BARE, THROWN, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.tactics.approach import (
    shoots,
    their_speed,
    time_to_contact,
    time_to_first_use,
    top_speed,
)
from fracas.games.questfrp.combat.tactics.estimates import (
    WHOLE,
    break_percent,
    can_harm,
    rate,
    weigh,
    worth,
    worth_if_found,
)
from fracas.games.questfrp.combat.tactics.extras import added_dr

# How far ahead it looks, in subphases, when it weighs a weapon against the time to get it going.
HORIZON: Final = 200
FAR_HORIZON: Final = 1500
BROKEN_WEAPON: Final = WHOLE
HARMFUL: Final = 1 << 50  # ranks any weapon that can wound above all that cannot


def best_weapon(fight: Battle, me: Fighter, foe: Fighter) -> Weapon:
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
    # Its best blade is not for throwing away.
    if missile <= 0 or bow.twin == blade.index or (missile < HARMFUL and melee >= HARMFUL):
        return blade
    shots = missile % HARMFUL
    if _beset(fight, me):
        # The DR and the parries that a bow lacks soon cost more than its arrows are worth.
        guard = at_least(0, blade.dr.total - bow.dr.total + blade.pr.total - bow.pr.total)
        missile -= shots - shots // at_most(16, 1 + guard * guard // 4)
    elif hands.holds(me, bow):
        # While friends keep the blades off it, it is not struck back, and has nothing to break.
        missile += 2 * shots if _faces_blades(fight, me) else shots // 2
    if missile > melee:
        return bow
    # While a foe has ground to cover, a shot costs nothing, so long as the blade is out in time.
    coming = their_speed(fight, me, foe)
    spare = distance(me, foe) // coming - time_to_first_use(fight, me, bow) if coming else i64(0)
    needed = i64(0) if hands.holds(me, bow) else blade.equip + 2 * SECOND
    return bow if spare > needed and bow.kind != THROWN else blade


def _faces_blades(fight: Battle, me: Fighter) -> bool:
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and not shoots(foe):
            return True
    return False


def _beset(fight: Battle, me: Fighter) -> bool:
    """Return whether a foe whose blade can hurt `me` is here, or is bound for someone who is."""
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and not shoots(foe):
            bound = foe.target != NOBODY and me.beside(fight.fighters[foe.target])
            if (bound or me.beside(foe)) and can_harm(foe, foe.weapon(), me):
                return True
    return False


def _horizon(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """Return how far ahead to look: as long as the first weapon would take to bring `foe` down.

    Against mail, that is long. If this went by the weapon in hand, two weapons could each look
    better from the other.
    """
    listed = me.profile.listed
    first = me.profile.weapons[listed[0] if listed else BARE]
    needed = 100 * WHOLE // rate(fight, first, worth(fight, me, foe, first, False))
    return at_least(HORIZON, at_most(FAR_HORIZON, needed))


def _best_of(
    fight: Battle, me: Fighter, foe: Fighter, ranged: bool, horizon: i64
) -> tuple[Weapon, i64]:
    """Return the melee or ranged weapon that should do most before the horizon, and how much."""
    best = me.profile.weapons[BARE]
    most: i64 = -1
    contact = i64(0) if ranged else time_to_contact(fight, me, foe)
    for weapon in me.profile.weapons:
        if (weapon.range != 0) != ranged or weapon.hands > hands.good_arms(me):
            continue
        if not hands.within_reach(me, weapon):
            continue
        idle = at_least(contact, time_to_first_use(fight, me, weapon))
        attack = weigh(fight, me, foe, weapon, False)
        each = attack.worth
        value = rate(fight, weapon, each) * at_least(1, horizon - idle)
        if weapon.kind == THROWN and not weapon.innate:
            value = each * 100
        if not ranged:
            guard = weapon.dr.total + added_dr(me, weapon)
            value = value * at_least(1, at_most(1000, 10 + guard)) // 10
            # It may break before its work is done.
            risk = break_percent(fight, weapon, attack) * BROKEN_WEAPON * 2 // 100
            if risk:
                value = value * (1000 * each // (each + risk)) // 1000
        if hands.holds(me, weapon):
            value += value // 4
        if attack.harmful:
            value += HARMFUL
        if value > most:
            best, most = weapon, value
    return best, most


def best_find(fight: Battle, me: Fighter, foe: Fighter) -> Find | None:
    """Return a weapon worth picking up, if `me` has nothing better than fists to use on `foe`."""
    if me.profile.weapons[BARE].hands == 0:
        return None
    own = best_weapon(fight, me, foe)
    harmful = can_harm(me, own, foe)
    if harmful and own.index != BARE:
        return None
    best: Find | None = None
    # By a wide margin, or else it would soon drop the find for its fists again.
    most = 4 * rate(fight, own, worth(fight, me, foe, own, False)) if harmful else i64(-1)
    rates: dict[int, int] = {}  # a battlefield has many of each weapon
    for find in fetchable(fight, me):
        weapon = find.uses[0]
        if find.owner is me and hands.within_reach(me, weapon):
            continue
        if id(weapon) not in rates:
            rates[id(weapon)] = _rate_if_found(fight, me, foe, weapon)
        value: i64 = rates[id(weapon)]
        if not value:
            continue
        way = i64(0) if find.in_reach(me) else find.distance(me) // top_speed(fight, me)
        value = value * FAR_HORIZON // (FAR_HORIZON + way)
        if value > most:
            best, most = find, value
    return best


def _rate_if_found(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Rate a weapon that `me` might pick up. It is 0 only if it can wound no foe in view."""
    for other in fight.fighters:
        added = most_added(me, other, weapon.bit, False) - effect_resistance(other)
        if fight.sees_foe(me, other) and worst_wound(weapon, other) + added > 0:
            return rate(fight, weapon, worth_if_found(fight, me, foe, weapon))
    return 0
