"""How a special, and so a Secret, is paid for, hits, hurts and is resisted in this game."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import FIRE, NO_SLOT, Special
from fracas.engine.effects.game_rules import MISSED
from fracas.engine.effects.grid_rules import GridEffectRules
from fracas.engine.modifiers import Sum, at_least
from fracas.games.nezdriodel.combat.advantage_log import tell_why
from fracas.games.nezdriodel.combat.attacks import (
    attack_roll,
    has_advantage,
    has_disadvantage,
    hits,
    wound,
)
from fracas.games.nezdriodel.combat.conditions import (
    CONDITIONS,
    FUMBLING,
    PRONE,
    clear,
    has,
    impose,
)
from fracas.games.nezdriodel.combat.health import heal, suffer
from fracas.games.nezdriodel.combat.rolls import BLUNDER, TRIUMPH, d20_for, passes
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import in_reach, reach_refusal


def is_ranged(special: Special) -> bool:
    return special.range > 1 or special.has_area()


class NezdriodelEffectRules(GridEffectRules):
    def in_range(self, fight: Battle, me: Fighter, other: Fighter, distance: i64) -> bool:
        return in_reach(fight, me.x, me.y, other, distance)

    def why_out_of_range(self, fight: Battle, me: Fighter, other: Fighter, special: Special) -> str:
        return reach_refusal(fight, me.x, me.y, other, special.cone or special.range)

    def refusal(self, fight: Battle, me: Fighter, special: Special) -> str:
        return f"{special.name} costs {special.price} Luck" if special.price > me.luck else ""

    def pay(self, fight: Battle, me: Fighter, special: Special) -> bool:
        me.luck = at_least(0, me.luck - special.price)
        return True

    def roll_to_hit(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        """Roll an attack, with no Disadvantage for being close. Return the d20, or MISSED."""
        assert special.to_hit is not None
        helped = has_advantage(fight, foe, is_ranged(special))
        hindered = has_disadvantage(fight, me, foe, False, 0)
        if fight.log is not None:
            tell_why(fight, me, foe, helped, hindered)
        roll = attack_roll(fight, me, d20_for(helped, hindered), special.to_hit, NO_SLOT)
        hit = hits(fight, me, foe, special.name, roll)
        if roll.natural == BLUNDER:
            impose(fight, me, FUMBLING, 0)
        if not hit:
            return MISSED
        # One that deals damage knocks its victim down in `wound`.
        if roll.natural == TRIUMPH and special.damage is None:
            if not (special.fire and foe.is_immune(FIRE)):
                impose(fight, foe, PRONE, 0)
        return roll.natural

    def does_most_damage(self, foe: Fighter, struck: i64) -> bool:
        return struck == TRIUMPH

    def add_own_damage(self, fight: Battle, me: Fighter, special: Special, damage: Sum) -> None:
        meal = me.working_meal()
        if meal is not None and special in me.profile.secrets:
            damage.add(meal.name, meal.secret_damage)

    def passes(self, fight: Battle, me: Fighter, test: str, against: i64) -> bool:
        return passes(fight, me, test, against)

    def wound(self, fight: Battle, me: Fighter, foe: Fighter, damage: Sum, struck: i64) -> None:
        wound(fight, me, foe, damage, struck == TRIUMPH)

    def hurt_directly(self, fight: Battle, me: Fighter, damage: Sum) -> None:
        suffer(fight, me, None, damage)

    def heal(self, fight: Battle, me: Fighter, amount: Sum) -> None:
        heal(fight, me, amount)

    def impose(self, fight: Battle, me: Fighter, condition: str, rounds: i64) -> None:
        impose(fight, me, condition, rounds)

    def clear(self, me: Fighter, name: str) -> bool:
        had = name in CONDITIONS and has(me, name)
        if had:
            clear(me, name)
        return had


EFFECT_RULES: Final = NezdriodelEffectRules()
