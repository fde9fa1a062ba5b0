"""The estimates by which `smart` weighs a special or a Secret against its weapons."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.effects.choice import SpecialEstimates
from fracas.engine.effects.definitions import NO_SLOT, Save, Special
from fracas.engine.effects.specials import uses_left
from fracas.engine.effects.sums import effect_resistance
from fracas.engine.modifiers import at_least, at_most
from fracas.games.nezdriodel.combat.attacks import has_advantage, has_disadvantage, total_to_hit
from fracas.games.nezdriodel.combat.conditions import (
    DEFENDING,
    IMPALED,
    PRONE,
    STUNNED,
    TANGLED,
    has,
)
from fracas.games.nezdriodel.combat.effect_rules import is_ranged
from fracas.games.nezdriodel.combat.hands import defense
from fracas.games.nezdriodel.combat.numbers import FREE, FULL, HALF
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.rolls import skill_bonus
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.tactics.basic import nearest_foe
from fracas.games.nezdriodel.combat.tactics.estimates import (
    SURE,
    chance,
    hit_chance,
    mean_damage,
    worth,
)

NEVER: Final = 100  # rounds


def _weapon_in_use(me: Fighter) -> Weapon:
    """Return the first weapon in hand, or else the one that `me` usually fights with."""
    for weapon in me.profile.weapons:
        if me.ready & weapon.bit:
            return weapon
    return me.profile.weapons[me.profile.first]


@mypyc_attr(acyclic=True, free_list_len=1)
class NezdriodelEstimates(SpecialEstimates):
    """The estimates for one decision by `chooser`, whose nearest foe is `nearest`."""

    def __init__(self, chooser: Fighter, nearest: Fighter | None) -> None:
        self.chooser = chooser
        self.nearest = nearest
        # Its ordinary blow's damage and worth, which are worked out when they are first needed.
        self.blow: i64 = 0
        self.usual: i64 = 0

    def nearest_to(self, fight: Battle, one: Fighter) -> Fighter | None:
        return self.nearest if one is self.chooser else nearest_foe(fight, one, False)

    def must_move_to_attack(self, fight: Battle, one: Fighter) -> bool:
        if _weapon_in_use(one).range:
            return False
        sees_any = False
        for foe in fight.fighters:
            if foe.side != one.side and fight.sees_foe(one, foe):
                if fight.adjacent(one, foe):
                    return False
                sees_any = True
        return sees_any

    def point_percent(self) -> i64:
        return 5

    def harm_per_round(self, fight: Battle, me: Fighter) -> i64:
        weapon, foe = _weapon_in_use(me), self.nearest_to(fight, me)
        if foe is None:
            return 0
        squares = at_most(weapon.range, me.squares_to(foe))
        harm = at_least(10, mean_damage(fight, me, foe, weapon, squares))
        harm = harm * hit_chance(fight, me, foe, weapon, weapon.range) // SURE
        if weapon.reload:
            return harm // 2
        return 2 * harm if weapon.light and me.profile.double_strike else harm

    def round_percent(self, fight: Battle, me: Fighter, special: Special) -> i64:
        """Return the percent of a round's attacks that a special gives up.

        It is 0 if the special is free or there is no time to attack, 50 for a Half-Action that can
        be used again, and otherwise 100.
        """
        if special.cost == FREE or me.left < FULL:
            return 0
        again = not special.recharge and (not special.uses or uses_left(me, special) > 1)
        return 50 if special.cost == HALF and again else 100

    def has_time(self, me: Fighter, special: Special) -> bool:
        return special.cost <= me.left

    def rounds_to_contact(self, fight: Battle, me: Fighter) -> i64:
        foe, weapon = self.nearest_to(fight, me), _weapon_in_use(me)
        if foe is None:
            return NEVER
        gap = me.squares_to(foe) - at_least(1, weapon.range) - 1  # an attack includes a step
        stride = at_least(1, FULL * me.speed())
        return (gap + stride - 1) // stride if gap > 0 else i64(0)

    def delay_percent(self) -> i64:
        return 60

    def priority_percent(self, fight: Battle, me: Fighter, foe: Fighter) -> i64:
        """Favour the foes that do most harm and are nearest to falling, as attacks do."""
        if not self.blow:
            self.weigh_usual_blow(fight, me)
        return 100 * worth(foe, self.blow, SURE) // self.usual if self.usual else i64(100)

    def weigh_usual_blow(self, fight: Battle, me: Fighter) -> None:
        weapon = _weapon_in_use(me)
        reach, self.blow = at_least(1, weapon.range) + 1, at_least(10, weapon.damage[0].mean())
        for other in fight.fighters:
            if (
                other.side != me.side
                and me.squares_to(other) <= reach
                and fight.sees_foe(me, other)
            ):
                self.usual = at_least(self.usual, worth(other, self.blow, SURE))
        if not self.usual and self.nearest is not None:
            self.usual = worth(self.nearest, self.blow, SURE)

    def hit_percent(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        assert special.to_hit is not None
        edge = total_to_hit(fight, me, special.to_hit, NO_SLOT) - defense(foe)
        helped = has_advantage(fight, foe, is_ranged(special))
        return 100 * chance(edge, helped, has_disadvantage(fight, me, foe, False, 0)) // SURE

    def save_percent(self, fight: Battle, foe: Fighter, save: Save) -> i64:
        edge = skill_bonus(fight, foe, save.test).total - save.against
        return 100 * chance(edge, False, False) // SURE

    def protection(self, fight: Battle, foe: Fighter) -> i64:
        return effect_resistance(foe)

    def condition_worth(self, fight: Battle, one: Fighter, condition: str, rounds: i64) -> i64:
        if has(one, condition):
            return 0
        if condition == DEFENDING:
            return 1  # worth only time that no attack can use
        if condition == TANGLED and not self.must_move_to_attack(fight, one):
            return 0
        harm, rounds = self.harm_per_round(fight, one), at_most(3, rounds)
        if condition == TANGLED:
            return -harm * rounds
        if condition == STUNNED:
            return harm * rounds * fight.numbers.stun_penalty // 10
        return -harm if condition == PRONE or condition == IMPALED else -harm // 2
