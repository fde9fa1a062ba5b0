"""Starting effects, what they do each round, and ending them."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.effects.active import ActiveEffect
from fracas.engine.effects.definitions import FIRE, MOST_EFFECTS, NO_SLOT, Effect, Traits
from fracas.engine.effects.sums import roll_amount, show, take_off_resistance
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Amount, at_least

MINUTES_AN_HOUR: Final = 60


def starting_now(fight: Fight, me: Combatant, effect: Effect, skips_turn: bool) -> ActiveEffect:
    """Work out when an effect that begins now will end.

    With `skips_turn`, a turn of `me`'s that is under way is not one of the effect's `turns`. In a
    game with no turns, each is a round.
    """
    active = ActiveEffect(effect)
    active.minutes = effect.minutes
    length = fight.round_length()
    if effect.turns and fight.has_turns():
        spent = fight.time == 0 or me.has_had_turn() or (skips_turn and fight.acting == me.id)
        active.until = fight.time + i64(spent) + effect.turns
        active.by_turns = True
    elif effect.rounds or effect.turns:
        # Where the clock counts rounds, it stands at 0 until the first begins.
        now = at_least(1, fight.time) if length == 1 else fight.time
        active.until = now + (effect.rounds + effect.turns) * length
    return active


def find_effect(me: Combatant, name: str) -> ActiveEffect | None:
    """Return the effect with this name that is on `me`, not counting those of its gear."""
    for one in me.active_effects:
        if one.effect.name == name:
            return one
    return None


def has_room_for(me: Combatant, name: str) -> bool:
    return len(me.active_effects) < MOST_EFFECTS or find_effect(me, name) is not None


def add_effect(me: Combatant, new: ActiveEffect) -> ActiveEffect:
    """Put an effect on `me`, and return it with the time that it now has.

    A second copy replaces the first, and has the longer of their times.
    """
    old = find_effect(me, new.effect.name)
    if old is not None and not new.outlasts(old):
        new.until, new.by_turns, new.minutes = old.until, old.by_turns, old.minutes
        new.innate = old.innate
    me.set_effects([*[one for one in me.active_effects if one is not old], new])
    return new


def cure(fight: Fight, me: Combatant, effect: Effect) -> None:
    """End the effects and conditions on `me` to which this one makes it immune."""
    for name in effect.immune:
        if find_effect(me, name) is not None:
            end_effect(fight, me, name)
        elif not me.down and fight.effect_rules().clear(me, name):
            fight.tell("condition ends", me, None, name)


def give_effect(fight: Fight, me: Combatant, effect: Effect, source: Combatant) -> None:
    """Put an effect on `me` by the rules, for all to see."""
    if me.is_immune(effect.name) or not has_room_for(me, effect.name):
        fight.tell("unaffected by", me, None, effect.name)
        return
    active = starting_now(fight, me, effect, True)
    active.source = source.id
    add_effect(me, active)
    show(me, effect.name)
    if fight.log is not None:
        _tell_start(fight, me, active)
    cure(fight, me, effect)


def _tell_start(fight: Fight, me: Combatant, active: ActiveEffect) -> None:
    name, minutes = active.effect.name, active.minutes
    if active.until:
        kind = "effect for turns" if active.by_turns else "effect for rounds"
        under_way = active.by_turns and fight.acting == me.id and not me.has_had_turn()
        fight.tell(kind, me, None, name, time_left(fight, me, active) - i64(under_way))
    elif minutes % MINUTES_AN_HOUR:
        fight.tell("effect for minutes", me, None, name, minutes)
    elif minutes:
        fight.tell("effect for hours", me, None, name, minutes // MINUTES_AN_HOUR)
    else:
        fight.tell("effect begins", me, None, name)


def time_left(fight: Fight, me: Combatant, active: ActiveEffect) -> i64:
    """Count the turns or the rounds that a timed effect has left, with any that is under way."""
    if active.by_turns:
        return active.until - fight.time - i64(fight.time == 0 or me.has_had_turn())
    length = fight.round_length()
    now = at_least(1, fight.time) if length == 1 else fight.time
    return (active.until - now + length - 1) // length


def remove_effect(me: Combatant, name: str) -> None:
    """Take an effect off `me`, without logging it."""
    me.drop_effect(name)
    if len(me.seen_effects) and name in me.seen_effects:
        me.seen_effects = [seen for seen in me.seen_effects if seen != name]


def end_effect(fight: Fight, me: Combatant, name: str) -> None:
    if fight.log is not None and not me.gone:
        fight.tell("seen effect ends" if name in me.seen_effects else "effect ends", me, None, name)
    remove_effect(me, name)


def equip(fight: Fight, me: Combatant, traits: list[Traits]) -> None:
    """Give a combatant, as it enters a fight, all that it and its gear carry."""
    if not traits:
        return
    me.set_traits(me.carried_traits + traits)
    for one in traits:
        if one.slot == NO_SLOT:
            for effect in one.effects:
                active = starting_now(fight, me, effect, False)
                active.innate = True
                add_effect(me, active)


def expire(fight: Fight, me: Combatant) -> None:
    """End each of `me`'s effects whose time is up. A game calls this as `me`'s turn ends."""
    if me.is_affected() and fight.time >= me.effect_totals().first_end:
        _expire(fight, me, me.has_had_turn())


def expire_by_rounds(fight: Fight, me: Combatant) -> None:
    """End `me`'s effects as a round begins, when its turn may still be marked as over."""
    if me.is_affected() and fight.time >= me.effect_totals().first_end:
        _expire(fight, me, False)


def _expire(fight: Fight, me: Combatant, had_turn: bool) -> None:
    for one in me.active_effects:
        if one.until and fight.time + i64(one.by_turns and had_turn) >= one.until:
            end_effect(fight, me, one.effect.name)


def apply_round_effects(fight: Fight, me: Combatant) -> None:
    """Have `me`'s effects hurt and heal it, as they do at the end of each round."""
    if not me.is_affected() or not me.effect_totals().acts_each_round:
        return
    effects = me.effect_totals().effects
    for effect in effects:
        if effect.hurts is not None and not me.down and not (effect.fire and me.is_immune(FIRE)):
            _hurt(fight, me, effect, effect.hurts)
    for effect in effects:
        if effect.heals is not None and not me.down and me.health < me.most_health:
            show(me, effect.name)
            fight.tell("effect heals", me, None, effect.name)
            fight.effect_rules().heal(fight, me, roll_amount(fight, me, effect.name, effect.heals))


def _hurt(fight: Fight, me: Combatant, effect: Effect, amount: Amount) -> None:
    """Deal an effect's damage. Armor is no help against what is already on its bearer."""
    show(me, effect.name)
    fight.tell("effect hurts", me, None, effect.name)
    damage = roll_amount(fight, me, effect.name, amount)
    take_off_resistance(me, damage)
    active, before = find_effect(me, effect.name), me.taken
    fight.effect_rules().hurt_directly(fight, me, damage)
    if active is not None and active.source >= 0:
        fight.combatants[active.source].dealt += me.taken - before
