"""What effects add to a weapon's hits, as `smart` judges it."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.choice import HORIZON
from fracas.engine.effects.definitions import FIRE, Effect, Special
from fracas.engine.effects.sums import effect_resistance, mean_added_damage
from fracas.engine.modifiers import at_least, at_most
from fracas.games.questfrp.combat.armor import armor_at
from fracas.games.questfrp.combat.charts import percent_to_save
from fracas.games.questfrp.combat.most_harm import has_uses, most_added, most_of, works_on
from fracas.games.questfrp.combat.numbers import ANYWHERE, UNCONSCIOUS
from fracas.games.questfrp.combat.profile import Weapon
from fracas.games.questfrp.combat.state import Fighter
from fracas.games.questfrp.combat.tactic_cache import NO_EXTRAS, Extras

# In hundredths of a wound.
LOST_POINT: Final = 50  # of CR or DR, for a Round
LOST_ASSESSMENT: Final = 500


def extras_of(victim: Fighter, me: Fighter, weapon: Weapon) -> Extras:
    if not me.is_affected() and not victim.is_affected():
        return NO_EXTRAS
    resistance = effect_resistance(victim)
    extras = Extras(
        mean_added_damage(me, victim, weapon.bit) - 10 * resistance,
        most_added(me, victim, weapon.bit, False) - resistance,
    )
    for traits in me.carried_traits:
        if traits.slot == weapon.bit:
            for special in traits.on_hit:
                if has_uses(me, special) and not (special.fire and victim.is_immune(FIRE)):
                    _add_special(extras, special, victim)
    return NO_EXTRAS if extras.equals(NO_EXTRAS) else extras


def mean_protection(me: Fighter) -> i64:
    """Return what armor and effects take off damage that may land anywhere, on average."""
    total: i64 = 0
    for location in range(i64(ANYWHERE)):
        total += armor_at(me, location, False)
    return total // ANYWHERE + effect_resistance(me)


def _add_special(extras: Extras, special: Special, victim: Fighter) -> None:
    """Add what a special does when a hit sets it off."""
    harm: i64 = 0
    hindrance: i64 = 0
    if special.damage is not None:
        harm += at_least(0, 10 * special.damage.mean() - 100 * mean_protection(victim))
    for effect in special.effects:
        rounds = _rounds_gained(effect, victim)
        hindrance -= rounds * LOST_POINT * (effect.attack + effect.defense + effect.resistance)
        if effect.hurts is not None and works_on(effect, victim):
            harm += rounds * at_least(0, 10 * effect.hurts.mean() - 100 * effect_resistance(victim))
    for condition in special.conditions:
        if not victim.is_immune(condition):
            if condition == UNCONSCIOUS:
                harm += 100 * victim.most_health
            else:
                hindrance += LOST_ASSESSMENT
    save = special.save
    fails = i64(100) if save is None else 100 - percent_to_save(victim, save.test, save.against)
    if most_of(special, victim, 0):
        extras.harm += at_least(1, harm * fails // 100)
    extras.hindrance += at_least(0, hindrance * fails // 100)


def _rounds_gained(effect: Effect, victim: Fighter) -> i64:
    """Estimate the Rounds of an effect that a hit adds. One already there is only renewed."""
    if victim.is_immune(effect.name):
        return 0
    span = effect.rounds + effect.turns
    if victim.effect_totals().has(effect.name):
        return 1
    return at_most(HORIZON, span) if span else i64(HORIZON)


def added_dr(me: Fighter, weapon: Weapon) -> i64:
    """Return the DR that a weapon's own effects give while it is in hand."""
    total: i64 = 0
    if me.is_affected():
        for traits in me.carried_traits:
            if traits.slot == weapon.bit:
                for effect in traits.effects:
                    total += effect.defense
    return total
