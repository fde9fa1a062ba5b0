"""The estimates by which `smart` weighs a special against its ordinary attacks."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.choice import SpecialEstimates, harm_to
from fracas.engine.effects.definitions import Save, Special
from fracas.engine.effects.specials import is_spent
from fracas.engine.modifiers import at_least
from fracas.games.martin.combat.attacks import exposed
from fracas.games.martin.combat.effect_rules import against_special, provokes, special_to_hit
from fracas.games.martin.combat.health import BLOODWRATH, PRONE, STUNNED, all_resistance
from fracas.games.martin.combat.mob import beset, crowded
from fracas.games.martin.combat.numbers import HALF, WHOLE
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.rolls import hindrance, rating
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.tactics.basic import nearest_target
from fracas.games.martin.combat.tactics.estimates import KILL, Estimate, clamp, joint_worth, tenths
from fracas.games.martin.combat.totals import defense

MOST_OTHERS: Final = 2
MOST_ON_HIT_PERCENT: Final = 300
# As parts of a round's attacks: what a charge is worth, and what risking prompt attacks costs.
CHARGE_PERCENT: Final = 80
PROVOKING_PERCENT: Final = 30


def _as_damage(worth: i64, foe: Fighter) -> i64:
    """Convert thousandths of a foe brought down to tenths of a point of damage."""
    return at_least(10, worth * foe.health * 10 // KILL)


def _harm_in_a_round(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    strike = me.weapon().ranged
    if strike is None or (strike.thrown and me.weapon().melee is not None):
        if crowded(fight, me, foe):
            return _as_damage(joint_worth(fight, me, foe), foe)
        strike = me.melee_strike()
    return _as_damage(Estimate(fight, me, foe, strike).best(fight, me, WHOLE, 0), foe)


def _must_charge(me: Fighter, foe: Fighter) -> bool:
    """Return whether `me` can strike in this turn, but only by spending all of it on a charge."""
    if me.left < WHOLE or me.weapon().ranged is not None:
        return False
    return me.speed() < me.squares_to(foe) - 1 <= 2 * me.speed()


class MartinEstimates(SpecialEstimates):
    def point_percent(self) -> i64:
        return 10

    def harm_per_round(self, fight: Battle, me: Fighter) -> i64:
        """Estimate a whole action's attacks on the softest of the nearest few foes."""
        nearest = nearest_target(fight, me)
        if nearest is None:
            return 0
        most, others = _harm_in_a_round(fight, me, nearest), i64(0)
        for foe in fight.fighters:
            near = me.squares_to(foe) <= me.squares_to(nearest)
            if near and foe is not nearest and others < MOST_OTHERS and fight.sees_foe(me, foe):
                others += 1
                most = at_least(most, _harm_in_a_round(fight, me, foe))
        return most

    def round_percent(self, fight: Battle, me: Fighter, special: Special) -> i64:
        percent = 100 * special.cost // WHOLE
        foe = nearest_target(fight, me)
        if foe is not None and fight.adjacent(me, foe) and beset(fight, me, foe):
            # A joint attack takes half an action, and there is only one in a round.
            percent = 100 * i64(not foe.mobbed and me.left >= HALF > me.left - special.cost)
        elif foe is not None and special.cost and _must_charge(me, foe):
            percent = at_least(percent, CHARGE_PERCENT)
        if provokes(me, special) and exposed(fight, me):
            percent += PROVOKING_PERCENT
        return percent

    def has_time(self, me: Fighter, special: Special) -> bool:
        return special.cost <= me.left

    def rounds_to_contact(self, fight: Battle, me: Fighter) -> i64:
        foe = nearest_target(fight, me)
        if foe is None:
            return 100
        if me.weapon().ranged is not None or _must_charge(me, foe):
            return 0
        return (me.squares_to(foe) - 2 + me.speed()) // at_least(1, 2 * me.speed())

    def hit_percent(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        if foe.helpless():
            return 100
        bonus = special_to_hit(fight, me, foe, special).total + hindrance(fight, me)
        guard = against_special(fight, foe, me, special, defense(fight, foe))
        return 10 * tenths(guard.total - bonus)

    def save_percent(self, fight: Battle, foe: Fighter, save: Save) -> i64:
        if foe.helpless():
            return 0
        return 10 * tenths(save.against - rating(fight, foe, save.test) - hindrance(fight, foe))

    def protection(self, fight: Battle, foe: Fighter) -> i64:
        return all_resistance(fight, foe)

    def is_revived_by_healing(self, one: Fighter) -> bool:
        return one.knocked_out == 0

    def condition_worth(self, fight: Battle, one: Fighter, condition: str, rounds: i64) -> i64:
        harm = self.harm_per_round(fight, one)
        if condition == STUNNED:
            return i64(0) if one.stunned else -2 * harm * rounds
        if condition == BLOODWRATH:
            return i64(0) if one.bloodwrath else harm
        return i64(0) if (one.prone if condition == PRONE else one.dazed) else -harm // 2


ESTIMATES: Final = MartinEstimates()


def on_hit_percent(fight: Battle, me: Fighter, foe: Fighter, strike: Strike) -> i64:
    """Estimate the percent that a weapon's `on_hit` adds to a whole action's attacks on `foe`."""
    for traits in me.carried_traits:
        if traits.slot == strike.weapon and len(traits.on_hit):
            estimate = Estimate(fight, me, foe, strike)
            chance, harm = tenths(estimate.guard - estimate.bonus), i64(0)
            for special in traits.on_hit:
                if not is_spent(fight, me, special):
                    # Of two blows, each does its damage, but only the first to hit gives an effect.
                    repeats = special.damage is not None
                    hits = 20 * chance if repeats else 100 - (10 - chance) * (10 - chance)
                    harm += hits * harm_to(fight, me, special, foe, ESTIMATES)
            plain = _as_damage(estimate.best(fight, me, WHOLE, 0), foe)
            return clamp(harm // plain, 0, MOST_ON_HIT_PERCENT)
    return 0
