"""Chooses the special that a tactic uses, by its worth in tenths of a point of damage."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import FIRE, NO_SLOT, Effect, Save, Special, Traits
from fracas.engine.effects.specials import (
    UseSpecial,
    aimed_at,
    is_for_foes,
    is_meant_for,
    is_spent,
)
from fracas.engine.effects.sums import mean_added_damage
from fracas.engine.fight import Fight
from fracas.engine.modifiers import at_least, at_most

HORIZON: Final = 3  # rounds: a fight seldom gives an effect longer than this to pay
USUAL_HIT_PERCENT: Final = 60
RULED_OUT: Final = -(1 << 40)


# Each `Any` is the game's own fight or fighter, as in `Action`.
@mypyc_attr(acyclic=True)
class SpecialEstimates:
    """A game's estimates, by which `best_special` weighs a special against an ordinary attack."""

    def point_percent(self) -> i64:
        """Return by how many points of percent a bonus of 1 changes the chance to hit."""
        raise NotImplementedError

    def harm_per_round(self, fight: Any, me: Any) -> i64:
        """Estimate the damage that `me`'s ordinary attacks do in a round, misses allowed for."""
        raise NotImplementedError

    def round_percent(self, fight: Any, me: Any, special: Special) -> i64:
        """Return the percent of a round's ordinary attacks that using a special now gives up."""
        raise NotImplementedError

    def has_time(self, me: Any, special: Special) -> bool:
        """Return False if `me`'s turn plainly has no time left for a special."""
        return True

    def rounds_to_contact(self, fight: Any, me: Any) -> i64:
        """Estimate the rounds until `me` can make an ordinary attack: 0 if it can in this one."""
        raise NotImplementedError

    def delay_percent(self) -> i64:
        """Return the percent of a round's attacks that is lost by arriving a round later."""
        return 33

    def priority_percent(self, fight: Any, me: Any, foe: Any) -> i64:
        """Return the worth of damage to `foe`, as a percent of the same to the usual target."""
        return 100

    def hit_percent(self, fight: Any, me: Any, foe: Any, special: Special) -> i64:
        raise NotImplementedError

    def save_percent(self, fight: Any, foe: Any, save: Save) -> i64:
        raise NotImplementedError

    def protection(self, fight: Any, foe: Any) -> i64:
        """Return the whole points that armor and effects take off a special's damage."""
        raise NotImplementedError

    def is_revived_by_healing(self, one: Any) -> bool:
        """Return whether healing would bring `one`, who is down, back into the fight."""
        return True

    def condition_worth(self, fight: Any, one: Any, condition: str, rounds: i64) -> i64:
        """Estimate what a condition gains `one`. It is below 0 for one that hinders."""
        raise NotImplementedError


def best_special(
    fight: Fight, me: Combatant, estimates: SpecialEstimates, victim: Combatant | None = None
) -> UseSpecial | None:
    """Return the legal use of a special that most beats an ordinary attack, if any does.

    With a `victim`, none is aimed at any other foe.
    """
    if not me.has_specials():
        return None
    best: UseSpecial | None = None
    most: i64 = 0
    side = me.side
    # These two are worked out when they are first needed.
    contact: i64 = -1
    harm: i64 = -1
    for traits in me.carried_traits:
        for special in traits.specials:
            if not estimates.has_time(me, special) or not is_ready(fight, me, traits, special):
                continue
            aimed, for_foes = special.is_aimed(), is_for_foes(special)
            for_friends = not special.harmful
            for other in fight.combatants:
                suits = for_friends if other.side == side else for_foes and not other.down
                if not (suits if aimed else other is me):
                    continue
                if aimed and not _may_aim_at(fight, me, special, other, victim):
                    continue
                if contact < 0 and len(special.effects):
                    contact = estimates.rounds_to_contact(fight, me)
                gain = _worth(fight, me, special, other, contact, estimates)
                if gain <= most:
                    continue
                if share := estimates.round_percent(fight, me, special):
                    if contact < 0:
                        contact = estimates.rounds_to_contact(fight, me)
                    if harm < 0:
                        harm = estimates.harm_per_round(fight, me)
                    forgone = harm * share // 100
                    # Before contact, it only puts off the first attack.
                    gain -= forgone * estimates.delay_percent() // 100 if contact else forgone
                if gain > most and not fight.refusal(action := aimed_at(special, other)):
                    best, most = action, gain
    return best


def is_ready(fight: Fight, me: Combatant, traits: Traits, special: Special) -> bool:
    """Return whether `me` could use one of these traits' specials, given the time and a target."""
    if is_spent(fight, me, special) or (traits.slot != NO_SLOT and not me.uses_gear(traits.slot)):
        return False
    return not fight.effect_rules().refusal(fight, me, special)


def harm_to(
    fight: Fight, me: Combatant, special: Special, foe: Combatant, estimates: SpecialEstimates
) -> i64:
    """Estimate what a special would cost one foe, in range or not."""
    return _worth_on(fight, me, special, foe, 0, estimates)


def _may_aim_at(
    fight: Fight, me: Combatant, special: Special, other: Combatant, victim: Combatant | None
) -> bool:
    if victim is not None and other is not victim and other.side != me.side:
        return False
    if not is_meant_for(fight, me, special, other):
        return False
    distance = special.cone or special.range
    return other is me or fight.effect_rules().in_range(fight, me, other, distance)


def _worth(
    fight: Fight,
    me: Combatant,
    special: Special,
    target: Combatant,
    contact: i64,
    estimates: SpecialEstimates,
) -> i64:
    """Add up what a use gains `me`'s side."""
    if not special.has_area():
        return _worth_on(fight, me, special, target, contact, estimates)
    total: i64 = 0
    for one in aimed_at(special, target).caught(fight, me):
        if fight.sees(me, one):
            total += _worth_on(fight, me, special, one, contact, estimates)
    return total


def _worth_on(
    fight: Fight,
    me: Combatant,
    special: Special,
    one: Combatant,
    contact: i64,
    estimates: SpecialEstimates,
) -> i64:
    """Estimate what `me`'s side gains from one target. Only the reckless harm a friend."""
    if special.fire and one.is_immune(FIRE):
        return 0
    if one.side != me.side:
        return -_gain_to(fight, me, special, one, contact, estimates)
    if special.harmful and not me.tactic.reckless:
        return RULED_OUT
    return _gain_to(fight, me, special, one, contact, estimates)


def _gain_to(
    fight: Fight,
    me: Combatant,
    special: Special,
    one: Combatant,
    contact: i64,
    estimates: SpecialEstimates,
) -> i64:
    """Estimate what a special gains one target. It is below 0 for one that it harms."""
    gain: i64 = 0
    if_saved: i64 = 0
    if special.damage is not None:
        mean = special.damage.mean() + mean_added_damage(me, one, NO_SLOT)
        gain -= _damage_worth(fight, one, mean, estimates)
        if special.save is not None and special.save.halves:
            if_saved -= _damage_worth(fight, one, mean // 2, estimates)
        if one.side != me.side:
            priority = estimates.priority_percent(fight, me, one)
            gain, if_saved = gain * priority // 100, if_saved * priority // 100
        if special.healing is not None:
            gain -= at_most(10 * (me.most_health - me.health), special.healing.mean())
    elif special.healing is not None and not me.tactic.reckless:
        gain += _healing_worth(fight, one, special.healing.mean(), estimates)
        if not (one.down or special.uses or special.price or special.recharge):
            gain //= 4  # turn after turn of it seldom keeps up with the foe's blows
    for effect in special.effects:
        gain += effect_worth(fight, one, effect, contact, estimates)
    for condition in special.conditions:
        if not one.is_immune(condition):
            gain += estimates.condition_worth(fight, one, condition, special.rounds)
    if gain == 0 and if_saved == 0:
        return 0
    if special.save is not None:
        saves = estimates.save_percent(fight, one, special.save)
        gain = (gain * (100 - saves) + if_saved * saves) // 100
    if special.to_hit is not None:
        gain = gain * estimates.hit_percent(fight, me, one, special) // 100
    return gain


def _damage_worth(fight: Fight, victim: Combatant, mean: i64, estimates: SpecialEstimates) -> i64:
    # The higher rolls get through armor that stops the mean.
    through = at_least(mean // 10, mean - 10 * estimates.protection(fight, victim))
    if through < 10 * victim.health:
        return through
    return 10 * victim.health + estimates.harm_per_round(fight, victim)


def _healing_worth(fight: Fight, healed: Combatant, mean: i64, estimates: SpecialEstimates) -> i64:
    regained = at_most(10 * (healed.most_health - healed.health), mean)
    if healed.down:
        if not estimates.is_revived_by_healing(healed):
            return 0
        return regained + 2 * estimates.harm_per_round(fight, healed)
    if healed.badly_hurt():
        return regained * 3 // 2
    return regained // 2 if regained == mean else i64(0)


def effect_worth(
    fight: Fight, one: Combatant, effect: Effect, contact: i64, estimates: SpecialEstimates
) -> i64:
    """Estimate what an effect gains `one`, if the fighting starts in `contact` rounds."""
    if one.is_immune(effect.name) or one.effect_totals().has(effect.name):
        return 0
    span = effect.rounds + effect.turns
    rounds = at_most(HORIZON, span) if span else i64(HORIZON)
    # One that would run down before the fighting starts is better kept for later.
    fighting = i64(0) if span and contact > 1 and span < contact + HORIZON else rounds
    worth = fighting * _worth_in_combat(fight, one, effect, estimates)
    if effect.hurts is not None and not (effect.fire and one.is_immune(FIRE)):
        worth -= at_most(10 * one.health, rounds * effect.hurts.mean())
    if effect.heals is not None:
        worth += at_most(10 * (one.most_health - one.health), rounds * effect.heals.mean())
    for active in one.active_effects:
        if active.effect.name in effect.immune and active.effect.hurts is not None:
            worth += rounds * active.effect.hurts.mean()
        if active.effect.name in effect.immune:
            worth -= rounds * _worth_in_combat(fight, one, active.effect, estimates)
    return worth


def _worth_in_combat(
    fight: Fight, one: Combatant, effect: Effect, estimates: SpecialEstimates
) -> i64:
    """Estimate what an effect gains `one` in a round of trading blows."""
    dealt, point = estimates.harm_per_round(fight, one), estimates.point_percent()
    worth = dealt * _change_in_hits(effect.attack * point) // USUAL_HIT_PERCENT
    if effect.damage is not None:
        worth += at_least(-dealt, effect.damage.mean() * USUAL_HIT_PERCENT // 100)
    if effect.defense or effect.resistance or effect.hurts_attacker is not None:
        suffered = _share_of_harm(fight, one, estimates)
        worth -= suffered * _change_in_hits(-effect.defense * point) // USUAL_HIT_PERCENT
        worth += at_most(suffered, effect.resistance * USUAL_HIT_PERCENT // 10)
        if effect.hurts_attacker is not None:
            worth += effect.hurts_attacker.mean() * USUAL_HIT_PERCENT // 100
    return worth


def _change_in_hits(percent: i64) -> i64:
    return at_least(-USUAL_HIT_PERCENT, at_most(100 - USUAL_HIT_PERCENT, percent))


def _share_of_harm(fight: Fight, me: Combatant, estimates: SpecialEstimates) -> i64:
    """Estimate the damage that `me` suffers in a round, if its foes spread their blows evenly."""
    harm: i64 = 0
    friends: i64 = 0
    for other in fight.combatants:
        if not other.down and not other.hidden and not other.unseen_by:
            if other.side == me.side:
                friends += 1
            else:
                harm += estimates.harm_per_round(fight, other)
    return harm // at_least(1, friends)
