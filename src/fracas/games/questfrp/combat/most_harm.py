"""The most that effects and specials could do to a foe, for judging whether it can be hurt."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import FIRE, NO_SLOT, Effect, Special
from fracas.engine.effects.specials import is_at_hand, uses_left
from fracas.engine.effects.timing import find_effect
from fracas.engine.modifiers import Amount, at_least
from fracas.games.questfrp.combat.armor import thinnest_armor
from fracas.games.questfrp.combat.charts import percent_to_save
from fracas.games.questfrp.combat.numbers import UNCONSCIOUS
from fracas.games.questfrp.combat.state import Battle, Fighter

FELLING: Final = 1 << 32  # more than anyone can take


def highest(amount: Amount | None) -> i64:
    return i64(0) if amount is None else amount.dice.highest() + amount.bonus.total


def works_on(effect: Effect, victim: Fighter) -> bool:
    """Return whether an effect's damage is of a kind that `victim` can take."""
    return not (effect.fire and victim.is_immune(FIRE))


def will_end(me: Fighter, effect: Effect) -> bool:
    active = find_effect(me, effect.name)
    return active is not None and active.until != 0


def has_uses(me: Fighter, special: Special) -> bool:
    return not special.uses or uses_left(me, special) != 0


def most_added(me: Fighter, victim: Fighter, slot: i64, in_time: bool) -> i64:
    """Return the most that `me`'s effects add to a hit, now or once those that hinder it end."""
    most: i64 = 0
    if me.is_affected():
        totals = me.effect_totals()
        if totals.adds_damage or totals.has_gear:
            for effect in totals.in_attack_with(slot):
                added = highest(effect.damage)
                if works_on(effect, victim) and not (
                    in_time and added < 0 and will_end(me, effect)
                ):
                    most += added
    return most


def lasting_resistance(me: Fighter) -> i64:
    """Return the least resistance that `me`'s effects will give, as those that help it end."""
    least: i64 = 0
    if me.is_affected():
        for effect in me.effect_totals().effects:
            if effect.resistance < 0 or (effect.resistance and not will_end(me, effect)):
                least += effect.resistance
    return least


def most_each_round(effect: Effect, victim: Fighter) -> i64:
    if effect.hurts is None or victim.is_immune(effect.name) or not works_on(effect, victim):
        return 0
    return at_least(0, highest(effect.hurts) - lasting_resistance(victim))


def most_of(special: Special, victim: Fighter, added: i64) -> i64:
    """Return the most that one use of a special could do to `victim` within a Round."""
    if not special.harmful or (special.fire and victim.is_immune(FIRE)):
        return 0
    save = special.save
    saves = save is not None and percent_to_save(victim, save.test, save.against) == 100
    most: i64 = 0
    if special.damage is not None and (not saves or (save is not None and save.halves)):
        rolled = (highest(special.damage) + added) // (1 + i64(saves))
        most = at_least(0, rolled - thinnest_armor(victim, False) - lasting_resistance(victim))
    if saves:
        return most
    if UNCONSCIOUS in special.conditions and not victim.is_immune(UNCONSCIOUS):
        return FELLING
    for effect in special.effects:
        most += most_each_round(effect, victim)
    return most


def most_on_hit(me: Fighter, victim: Fighter, slot: i64) -> i64:
    """Return the most that is set off by one hit with the weapon in `slot`."""
    most: i64 = 0
    for traits in me.carried_traits:
        if traits.slot == slot:
            for special in traits.on_hit:
                if has_uses(me, special):
                    most += most_of(special, victim, 0)
    return most


def usable_specials(me: Fighter) -> list[Special]:
    """List the specials that `me`'s tactic could use, now or when they have recharged."""
    found: list[Special] = []
    if me.reaction_tactic().uses_specials():
        for traits in me.carried_traits:
            for special in traits.specials:
                if has_uses(me, special) and is_at_hand(me, special):
                    found.append(special)
    return found


def most_by_specials(fight: Battle, me: Fighter, victim: Fighter, boost: i64) -> i64:
    """Return a bound on what `me`'s specials could do to `victim` in a Round."""
    most: i64 = 0
    for special in usable_specials(me):
        each = most_of(special, victim, most_added(me, victim, NO_SLOT, True) + boost)
        most += (
            each if special.recharge or each == FELLING else each * fight.numbers.round_subphases
        )
    return most
