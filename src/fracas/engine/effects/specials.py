"""Using a special: who may, whom it catches, and what it does to each."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import ALLIES, FIRE, FOES, NO_SLOT, SELF, Special
from fracas.engine.effects.game_rules import MISSED, NO_ROLL
from fracas.engine.effects.sums import add_to_damage, is_watched, roll_amount, show
from fracas.engine.effects.timing import give_effect
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Amount, Sum, at_least
from fracas.engine.sight import reveal


def specials_of(me: Combatant) -> list[Special]:
    """List `me`'s specials, one of each name, whether or not it can use them now."""
    found: dict[str, Special] = {}
    for traits in me.carried_traits:
        for special in traits.specials:
            found.setdefault(special.name, special)
    return list(found.values())


def uses_left(me: Combatant, special: Special) -> i64:
    """Count the uses that a special with a limit has left."""
    return at_least(0, special.uses - me.specials_used.get(special.counter(), 0))


def rounds_to_recharge(fight: Fight, me: Combatant, special: Special) -> i64:
    """Count the rounds until a special is ready again. It is 0 if it is ready now."""
    if not special.recharge:
        return 0
    length = fight.round_length()
    wait = me.specials_ready_at.get(special.name, 0) - fight.time
    return at_least(0, (wait + length - 1) // length)


def is_spent(fight: Fight, me: Combatant, special: Special) -> bool:
    if special.uses and not uses_left(me, special):
        return True
    return rounds_to_recharge(fight, me, special) != 0


def _missing_gear(me: Combatant, special: Special) -> str:
    """Name the thing that `me` must be holding to use a special, if it is not."""
    missing = ""
    for traits in me.carried_traits:
        for one in traits.specials:
            if one.name == special.name:
                if traits.slot == NO_SLOT or me.uses_gear(traits.slot):
                    return ""
                missing = traits.source
    return missing


def is_at_hand(me: Combatant, special: Special) -> bool:
    """Return whether `me` is holding whatever a special needs."""
    return not _missing_gear(me, special)


def special_refusal(fight: Fight, me: Combatant, special: Special) -> str:
    """Return why `me` cannot use a special on anyone now, or "" if it can."""
    if special.uses and not uses_left(me, special):
        if special.item:
            return f"{me.name} has no {special.item} left"
        return f"{special.name} is used up for now"
    if rounds := rounds_to_recharge(fight, me, special):
        return f"{special.name} is ready again in {rounds} round{'' if rounds == 1 else 's'}"
    if gear := _missing_gear(me, special):
        return f"{me.name} is not holding the {gear}"
    return fight.effect_rules().refusal(fight, me, special)


def can_affect(fight: Fight, special: Special, one: Combatant) -> bool:
    """Return whether a special does anything to one in this state. Healing may reach the fallen."""
    if not one.down:
        return True
    if special.healing is None or special.harmful or one.gone or one.dead:
        return False
    return fight.effect_rules().can_be_healed(one)


@mypyc_attr(acyclic=True, free_list_len=1)
class UseSpecial(Action):
    """Using a special, on `target` or, if that is None, on the place `x`, `y`."""

    def __init__(self, special: Special, target: Combatant | None, x: i64, y: i64) -> None:
        self.special = special
        self.target = target
        self.x: i64 = x
        self.y: i64 = y

    def cost(self, fight: Fight, me: Combatant) -> i64:
        return self.special.cost

    def refusal(self, fight: Fight, me: Combatant) -> str:
        return special_refusal(fight, me, self.special) or self.aim_refusal(fight, me)

    def aim_refusal(self, fight: Fight, me: Combatant) -> str:
        special, target, rules = self.special, self.target, fight.effect_rules()
        if not special.is_aimed():
            return ""
        distance = special.cone or special.range
        if target is None:
            if special.cone and self.x == me.x and self.y == me.y:
                return "a cone must point away from its user"
            reached = rules.reaches(fight, me.x, me.y, self.x, self.y, distance)
            return "" if reached else f"{special.name} does not reach that place"
        if target is me:
            if special.cone or (special.harmful and not special.radius):
                return f"{special.name} needs another target"
            return ""
        if not special.has_area() and not can_affect(fight, special, target):
            return f"{target.name} is down"
        if not rules.in_range(fight, me, target, distance):
            return rules.why_out_of_range(fight, me, target, special)
        return ""

    def caught(self, fight: Fight, me: Combatant) -> list[Combatant]:
        """List everyone whom it would work on, hidden or not."""
        special, target = self.special, self.target
        if not special.has_area():
            one = me if target is None or special.whom == SELF else target
            return [one] if can_affect(fight, special, one) else []
        x, y = self.x, self.y
        if not special.is_aimed():
            x, y = me.x, me.y
        elif target is not None:
            x, y = target.x, target.y
        return [one for one in fight.combatants if _in_area(fight, me, special, x, y, one)]

    def perform(self, fight: Fight, me: Combatant) -> None:
        special, target = self.special, self.target
        _spend(fight, me, special)
        if not fight.effect_rules().pay(fight, me, special):
            return
        caught = self.caught(fight, me)
        for one in caught:
            if special.harmful or one.side != me.side:
                reveal(fight, me)
        named = target if special.is_aimed() and target is not me else None
        _show(me, special)
        fight.tell("uses special", me, named, special.name)
        resolve(fight, me, special, caught)


def aimed_at(special: Special, target: Combatant) -> UseSpecial:
    return UseSpecial(special, target, 0, 0)


def _in_area(fight: Fight, me: Combatant, special: Special, x: i64, y: i64, one: Combatant) -> bool:
    if special.whom == (FOES if one.side == me.side else ALLIES):
        return False
    if not can_affect(fight, special, one):
        return False
    # What spreads out from its user spares that user, but a blast that is thrown does not.
    if one is me and (special.cone or (special.harmful and not special.range)):
        return False
    if special.cone:
        return fight.effect_rules().in_cone(fight, me, x, y, special, one)
    return fight.effect_rules().reaches(fight, x, y, one.x, one.y, special.radius)


def _show(me: Combatant, special: Special) -> None:
    """Record that a special has been seen in use, if `me` is watched."""
    if is_watched(me) and special.name not in me.seen_specials:
        me.seen_specials = [*me.seen_specials, special.name]


def _spend(fight: Fight, me: Combatant, special: Special) -> None:
    if special.uses and uses_left(me, special):
        counter = special.counter()
        me.specials_used = me.specials_used | {counter: me.specials_used.get(counter, 0) + 1}
    if special.recharge:
        ready = int(fight.time + special.recharge * fight.round_length())
        me.specials_ready_at = me.specials_ready_at | {special.name: ready}


def resolve(fight: Fight, me: Combatant, special: Special, caught: list[Combatant]) -> None:
    """Apply a special to each of those caught. Its cost has been paid."""
    dice = _SharedDice()
    for one in caught:
        if can_affect(fight, special, one):
            _apply_to(fight, me, special, one, dice, True, NO_ROLL)


@mypyc_attr(acyclic=True, free_list_len=1)
class _SharedDice:
    """A special's damage and healing, each rolled once for all its targets, when first needed."""

    def __init__(self) -> None:
        self._damage: Sum | None = None
        self._healing: Sum | None = None

    def damage(self, fight: Fight, me: Combatant, amount: Amount) -> Sum:
        if self._damage is None:
            self._damage = roll_amount(fight, me, "damage", amount)
        return self._damage.copy()

    def healing(self, fight: Fight, me: Combatant, amount: Amount) -> Sum:
        if self._healing is None:
            self._healing = roll_amount(fight, me, "healing", amount)
        return self._healing.copy()


def _apply_to(
    fight: Fight,
    me: Combatant,
    special: Special,
    one: Combatant,
    dice: _SharedDice,
    alone: bool,
    struck: i64,
) -> None:
    """Apply a special to one target.

    If `alone` is false, a weapon's hit set it off, and `struck` says how that hit landed.
    """
    rules, save = fight.effect_rules(), special.save
    if special.harmful:
        reveal(fight, one)
    if special.to_hit is not None and alone:
        struck = rules.roll_to_hit(fight, me, one, special)
        if struck == MISSED:
            return
    if special.fire and one.is_immune(FIRE):
        fight.tell("unaffected by", one, None, special.name)
        return
    saved = save is not None and rules.passes(fight, one, save.test, save.against)
    if special.damage is not None and (not saved or (save is not None and save.halves)):
        if struck == NO_ROLL and alone:
            struck = rules.hit_unrolled(fight, me, one, special)
        highest = rules.does_most_damage(one, struck)
        if highest:
            damage = fight.sum()
            damage.add("highest roll", special.damage.dice.highest())
            damage.include(special.damage.bonus)
        else:
            damage = dice.damage(fight, me, special.damage)
        if alone:
            rules.add_own_damage(fight, me, special, damage)
            add_to_damage(fight, me, one, NO_SLOT, damage, highest)
        if saved and damage.total > 0:
            damage.add("saved for half", damage.total // 2 - damage.total)
        rules.wound(fight, me, one, damage, struck)
    if saved:
        return
    healed = one if special.damage is None else me
    if special.healing is not None and rules.can_be_healed(healed):
        rules.heal(fight, healed, dice.healing(fight, me, special.healing))
    if not one.down:
        for effect in special.effects:
            give_effect(fight, one, effect, me)
        for condition in special.conditions:
            if one.is_immune(condition):
                fight.tell("unaffected by", one, None, condition)
            else:
                rules.impose(fight, one, condition, special.rounds)


def after_hit(
    fight: Fight, me: Combatant, victim: Combatant, slot: i64, melee: bool, struck: i64 = NO_ROLL
) -> None:
    """Apply what a weapon's hit sets off: its `on_hit`, and the effects that hurt an attacker.

    Neither is itself a hit, so they never set each other off. `struck` is for `EffectRules.wound`.
    """
    if me.has_specials():
        _on_hit(fight, me, victim, slot, struck)
    if melee and victim.is_affected() and victim.effect_totals().hurts_attackers:
        _hurt_attacker(fight, victim, me)


def _on_hit(fight: Fight, me: Combatant, victim: Combatant, slot: i64, struck: i64) -> None:
    for traits in me.carried_traits:
        if traits.slot != slot or not traits.weapon:
            continue
        for special in traits.on_hit:
            if victim.down or is_spent(fight, me, special):
                continue
            _spend(fight, me, special)
            _show(me, special)
            if special.save is not None or special.damage is not None:
                fight.tell("hit carries", me, victim, special.name)
            _apply_to(fight, me, special, victim, _SharedDice(), False, struck)


def _hurt_attacker(fight: Fight, me: Combatant, attacker: Combatant) -> None:
    for effect in me.effect_totals().effects:
        amount = effect.hurts_attacker
        if amount is None or attacker.down or (effect.fire and attacker.is_immune(FIRE)):
            continue
        show(me, effect.name)
        fight.tell("effect hurts attacker", me, attacker, effect.name)
        damage = roll_amount(fight, me, effect.name, amount)
        fight.effect_rules().wound(fight, me, attacker, damage, NO_ROLL)


def special_candidates(fight: Fight, me: Combatant, only: int | None) -> list[Action]:
    """List `me`'s specials, each on everyone whom it might be meant for.

    With `only`, leave out those aimed at any other foe.
    """
    found: list[Action] = []
    for special in specials_of(me):
        if not special.is_aimed():
            found.append(aimed_at(special, me))
            continue
        for other in fight.combatants:
            if is_meant_for(fight, me, special, other):
                if only is None or other.side == me.side or only == other.id:
                    found.append(aimed_at(special, other))
    return found


def is_meant_for(fight: Fight, me: Combatant, special: Special, other: Combatant) -> bool:
    """Return whether `other` is one at whom `me` might sensibly aim a special."""
    if not fight.sees(me, other) or not can_affect(fight, special, other):
        return False
    if other.side != me.side:
        return is_for_foes(special)
    return not special.harmful and not (other is me and special.cone)


def is_for_foes(special: Special) -> bool:
    """Return whether a special is harmful, or does nothing by the rules and is left to the GM."""
    if special.harmful:
        return True
    return special.healing is None and len(special.effects) + len(special.conditions) == 0
