"""Whether anyone is still able to bring anyone down, and the draw when nobody is."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.sums import effect_resistance
from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat.armor import thinnest_armor, worst_wound
from fracas.games.questfrp.combat.dropped_weapons import fetchable
from fracas.games.questfrp.combat.hands import carries, good_arms
from fracas.games.questfrp.combat.most_harm import (
    has_uses,
    highest,
    lasting_resistance,
    most_added,
    most_by_specials,
    most_each_round,
    most_on_hit,
    usable_specials,
    will_end,
    works_on,
)
from fracas.games.questfrp.combat.numbers import ANYWHERE
from fracas.games.questfrp.combat.profile import Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter

NO_WEAPONS: Final[list[Weapon]] = []


def left_to_tactics(fight: Battle) -> bool:
    """Return whether no person is playing, so that a draw can be called.

    While a person plays, `limit_start` keeps up with the clock.
    """
    return fight.time > fight.limit_start


def _can_wield(me: Fighter, weapon: Weapon) -> bool:
    return carries(me, weapon) and weapon.hands <= good_arms(me)


def _boosts(fight: Battle) -> list[int]:
    """List, for each side, the most damage that the effects of its specials could add to a hit."""
    boosts = [0] * len(fight.sides)
    for me in fight.fighters:
        if me.is_affected() and not me.down:
            specials = usable_specials(me)
            for traits in me.carried_traits:
                specials += [one for one in traits.on_hit if has_uses(me, one)]
            for special in specials:
                for effect in special.effects:
                    gain = -effect.resistance if special.harmful else highest(effect.damage)
                    boosts[me.side] += at_least(0, gain)
    return boosts


def _most_with(fight: Battle, me: Fighter, weapon: Weapon, victim: Fighter, boost: i64) -> i64:
    """Return the most that a weapon could do to `victim` in a Round."""
    each = worst_wound(weapon, victim) + boost
    each += most_added(me, victim, weapon.bit, True) - lasting_resistance(victim)
    each = at_least(0, each) + most_on_hit(me, victim, weapon.bit)
    if weapon.shots == 1:
        return each * (fight.numbers.round_subphases // at_least(1, weapon.reload) + 1)
    return each * len(weapon.blows)


def _most_from(fight: Battle, me: Fighter, victim: Fighter, found: list[Weapon], boost: i64) -> i64:
    """Return the most that `me` could do to `victim` in a Round, if it also had those `found`."""
    most: i64 = 0
    for weapon in me.profile.weapons:
        if _can_wield(me, weapon):
            most = at_least(most, _most_with(fight, me, weapon, victim, boost))
    for weapon in found:
        most = at_least(most, _most_with(fight, me, weapon, victim, boost))
    if me.is_affected():
        most += most_by_specials(fight, me, victim, boost)
        for effect in me.effect_totals().effects:
            if effect.hurts_attacker is not None and works_on(effect, victim):
                each = highest(effect.hurts_attacker) - thinnest_armor(victim, False)
                each = at_least(0, each - lasting_resistance(victim))
                most += each * len(victim.weapon().blows)
    return most


def _regeneration(me: Fighter) -> i64:
    """Return the least that `me` will heal in every Round from now on."""
    least: i64 = 0
    if me.is_affected():
        for effect in me.effect_totals().effects:
            heals = effect.heals
            if heals is not None and not will_end(me, effect):
                least += at_least(0, heals.dice.count + heals.bonus.total)
    return least


def _could_fell(fight: Battle, me: Fighter, most: i64) -> bool:
    """Return whether `most` damage in each Round could ever bring `me` down."""
    if most == 0 or most > _regeneration(me):
        return most > 0
    # It could still fall before it heals. With Blows held over, a Round can bring twice the usual.
    wounds = me.most_health - me.health + 2 * most
    for location in range(i64(ANYWHERE)):
        if fight.numbers.vital & (1 << location) and wounds >= i64(me.profile.limits[location]):
            return True
    return wounds >= me.most_health


def _anyone_could_fall(fight: Battle, boosts: list[int], found: dict[int, list[Weapon]]) -> bool:
    for victim in fight.fighters:
        if victim.down:
            continue
        most: i64 = 0
        if victim.is_affected():
            for effect in victim.effect_totals().effects:
                most += most_each_round(effect, victim)
        for me in fight.fighters:
            if victim.opposes(me):
                most += _most_from(fight, me, victim, found.get(me.id, NO_WEAPONS), boosts[me.side])
                if _could_fell(fight, victim, most):
                    return True
    return False


def _plainly_goes_on(fight: Battle) -> bool:
    """Return whether a weapon in hand can wound a foe who does not heal.

    This settles nearly every case, and quickly.
    """
    for me in fight.fighters:
        weapon = me.weapon()
        if not me.down and _can_wield(me, weapon):
            for foe in fight.fighters:
                if me.opposes(foe) and not _regeneration(foe):
                    added = most_added(me, foe, weapon.bit, False) - effect_resistance(foe)
                    if worst_wound(weapon, foe) + added > 0:
                        return True
    return False


def _is_stalemate(fight: Battle) -> bool:
    if _plainly_goes_on(fight):
        return False
    boosts = _boosts(fight)
    if _anyone_could_fall(fight, boosts, {}):
        return False
    found = {
        int(me.id): [find.uses[0] for find in fetchable(fight, me)]
        for me in fight.fighters
        if not me.down and me.reaction_tactic().scavenges()
    }
    return not _anyone_could_fall(fight, boosts, found)


def check_stalemate(fight: Battle) -> None:
    """Call a draw if nobody can be brought down. While a person plays, only note the fact."""
    fight.stalled = False
    if fight.over or not fight.begun or not _is_stalemate(fight):
        return
    if not left_to_tactics(fight):
        fight.stalled = True
        return
    fight.called_off = True
    fight.settle()
    heals = any(not me.down and _regeneration(me) > 0 for me in fight.fighters)
    fight.tell("healing stalemate" if heals else "stalemate")
