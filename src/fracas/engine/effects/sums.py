"""Adds a combatant's effects to a game's sums. With a log, each is a term under its own name."""

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import FIRE
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Amount, Sum


def add_to_attack(me: Combatant, slot: i64, total: Sum) -> None:
    """Add `me`'s effects to an attack with the weapon in `slot`, or with NO_SLOT."""
    if me.is_affected():
        _add_to_attack(me, slot, total)


def _add_to_attack(me: Combatant, slot: i64, total: Sum) -> None:
    totals = me.effect_totals()
    if total.working is None and not totals.has_gear:
        total.total += totals.attack
        return
    for effect in totals.in_attack_with(slot):
        total.add(effect.name, effect.attack)


def add_to_defense(me: Combatant, total: Sum) -> None:
    if me.is_affected():
        _add_to_defense(me, total)


def _add_to_defense(me: Combatant, total: Sum) -> None:
    totals = me.effect_totals()
    if total.working is None:
        total.total += totals.defense
        return
    for effect in totals.effects:
        total.add(effect.name, effect.defense)


def add_to_initiative(me: Combatant, total: Sum) -> None:
    if me.is_affected():
        for effect in me.effect_totals().effects:
            total.add(effect.name, effect.initiative)


def add_to_test(me: Combatant, test: str, total: Sum) -> None:
    """Add `me`'s effects to a test of the skill or ability with this name."""
    if me.is_affected():
        for effect in me.effect_totals().effects:
            total.add(effect.name, effect.tests + effect.skills.get(test, 0))


def take_off_resistance(me: Combatant, damage: Sum) -> None:
    """Take the resistance of `me`'s effects off damage that it suffers."""
    if me.is_affected():
        _take_off_resistance(me, damage)


def _take_off_resistance(me: Combatant, damage: Sum) -> None:
    totals = me.effect_totals()
    if damage.working is None:
        damage.total -= totals.resistance
        return
    for effect in totals.effects:
        damage.take_off(effect.name, effect.resistance)


def effect_resistance(me: Combatant) -> i64:
    return me.effect_totals().resistance if me.is_affected() else i64(0)


def effect_speed(me: Combatant) -> i64:
    """Return what `me`'s effects add to its speed, in the unit that the game's sheets use."""
    return me.effect_totals().speed if me.is_affected() else i64(0)


def add_to_damage(
    fight: Fight, me: Combatant, victim: Combatant, slot: i64, damage: Sum, highest: bool
) -> None:
    """Add `me`'s effects to the damage of an attack. Their dice are rolled, unless `highest`."""
    if me.is_affected():
        _add_to_damage(fight, me, victim, slot, damage, highest)


def _add_to_damage(
    fight: Fight, me: Combatant, victim: Combatant, slot: i64, damage: Sum, highest: bool
) -> None:
    totals = me.effect_totals()
    if not totals.adds_damage and not totals.has_gear:
        return
    for effect in totals.in_attack_with(slot):
        extra = effect.damage
        if extra is None or (effect.fire and victim.is_immune(FIRE)):
            continue
        if highest or not extra.dice.count:
            damage.add(effect.name, extra.dice.highest() + extra.bonus.total)
            continue
        roll = roll_amount(fight, me, effect.name, extra)
        show(me, effect.name)
        fight.tell("effect adds damage", me, None, effect.name, roll.total, roll)
        damage.add(effect.name, roll.total)


def mean_added_damage(me: Combatant, victim: Combatant, slot: i64) -> i64:
    """Return the mean of what `add_to_damage` adds, in tenths, for tactics."""
    tenths: i64 = 0
    if me.is_affected():
        totals = me.effect_totals()
        if totals.adds_damage or totals.has_gear:
            for effect in totals.in_attack_with(slot):
                if effect.damage is not None and not (effect.fire and victim.is_immune(FIRE)):
                    tenths += effect.damage.mean()
    return tenths


def roll_amount(fight: Fight, me: Combatant, purpose: str, amount: Amount) -> Sum:
    """Have `me` roll an amount. One with no dice asks for no roll."""
    total = fight.sum()
    total.include(amount.bonus)
    return fight.roll(me, purpose, amount.dice, total) if amount.dice.count else total


def is_watched(me: Combatant) -> bool:
    """Return whether `me`'s foes can see what it does."""
    return not me.hidden and not me.unseen_by


def show(me: Combatant, name: str) -> None:
    """Record that one of `me`'s effects has been seen at work, if `me` is watched."""
    if is_watched(me) and name not in me.seen_effects:
        me.seen_effects = [*me.seen_effects, name]
