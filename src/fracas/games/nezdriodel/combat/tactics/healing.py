"""When `smart` looks after itself and its friends instead of attacking."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.choice import effect_worth
from fracas.engine.modifiers import at_least
from fracas.games.nezdriodel.combat.health import revival_refusal
from fracas.games.nezdriodel.combat.movement import Move, way_to
from fracas.games.nezdriodel.combat.numbers import FULL
from fracas.games.nezdriodel.combat.recovery import Revive, SecondWind, UseItem, lasting
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.tactics.special_estimates import NezdriodelEstimates


def _needs(me: Fighter, tenths: i64, spare: bool) -> bool:
    """Return whether `me` wants this much healing now.

    None may be wasted, and all but the cautious wait for danger or for spare time.
    """
    missing = me.most_health - me.health
    return 0 < tenths <= 10 * missing and (spare or me.tactic.cautious or me.badly_hurt())


def second_wind(fight: Battle, me: Fighter) -> Action | None:
    if not me.winds:
        return None
    numbers = fight.numbers
    tenths = 5 * numbers.wind_dice * (numbers.wind_die + 1)
    if _needs(me, tenths, False) or 4 * me.health <= me.most_health:
        return SecondWind()
    return None


def healing(fight: Battle, me: Fighter, spare: bool) -> Action | None:
    """Return a potion for `me` to drink, if one is worth it."""
    if me.health == me.most_health:
        return None
    for index in range(i64(len(me.items))):
        potion = me.profile.items[index].healing
        if me.items[index] and potion is not None and _needs(me, potion.mean(), spare):
            return UseItem(index, me)
    return None


def fortifying(fight: Battle, me: Fighter, estimates: NezdriodelEstimates) -> Action | None:
    """Return a potion whose effect is worth more than the attack that drinking it gives up."""
    for index in range(i64(len(me.items))):
        item = me.profile.items[index]
        effect = item.gives
        if effect is None or item.crumbles is not None or not me.items[index]:
            continue
        contact = estimates.rounds_to_contact(fight, me)
        forgone = estimates.harm_per_round(fight, me) if me.left == FULL and not contact else i64(0)
        if item.switch or item.minutes is not None:
            effect = lasting(effect, 1)
        if effect_worth(fight, me, effect, contact, estimates) > forgone:
            return UseItem(index, me)
    return None


def rescue(fight: Battle, me: Fighter, engaged: bool) -> Action | None:
    """Revive a fallen friend or move towards one, if that is worth it.

    While `engaged`, a friend who wakes with 1 Hit Point is worth a turn only if it can heal itself.
    """
    if me.left < FULL or me.profile.heal_level < 1:
        return None
    reach = i64(1) if engaged else at_least(1, me.speed())
    for friend in fight.fighters:
        if friend.side != me.side or not friend.down or friend.gone:
            continue
        if me.squares_to(friend) > reach or revival_refusal(me, friend):
            continue
        if fight.adjacent(me, friend):
            if not engaged or friend.winds or _has_a_cure(friend):
                return Revive(friend)
        elif not engaged and me.squares_to(friend) <= me.speed():
            if route := way_to(fight, me, friend, 0):
                return Move(route)
    return None


def _has_a_cure(me: Fighter) -> bool:
    for index in range(i64(len(me.items))):
        if me.items[index] and me.profile.items[index].healing is not None:
            return True
    return False
