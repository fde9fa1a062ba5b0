"""The estimates by which `smart` weighs a special against its ordinary attacks."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.choice import USUAL_HIT_PERCENT, SpecialEstimates
from fracas.engine.effects.definitions import Save, Special
from fracas.engine.modifiers import at_least
from fracas.games.martin.combat.effect_rules import defense_against, special_to_hit
from fracas.games.martin.combat.health import all_resistance
from fracas.games.martin.combat.numbers import WHOLE
from fracas.games.martin.combat.rolls import hindrance, score
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.tactics.basic import nearest_target
from fracas.games.martin.combat.tactics.estimates import tenths


class MartinEstimates(SpecialEstimates):
    def point_percent(self) -> i64:
        return 10

    def harm_per_round(self, fight: Battle, me: Fighter) -> i64:
        ranged = me.weapon().ranged
        strike = me.melee_strike() if ranged is None else ranged
        mean = 5 * (strike.die.highest() + strike.die.count) + 10 * strike.damage.total
        return at_least(10, mean) * USUAL_HIT_PERCENT // 100

    def round_percent(self, fight: Battle, me: Fighter, special: Special) -> i64:
        return 100 * special.cost // WHOLE

    def rounds_to_contact(self, fight: Battle, me: Fighter) -> i64:
        foe = nearest_target(fight, me)
        if foe is None:
            return 100
        if me.weapon().ranged is not None:
            return 0
        return (me.squares_to(foe) - 2 + me.speed()) // at_least(1, 2 * me.speed())

    def hit_percent(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        if foe.helpless():
            return 100
        bonus = special_to_hit(fight, me, special).total + hindrance(fight, me)
        return 10 * tenths(defense_against(fight, foe, me, special).total - bonus)

    def save_percent(self, fight: Battle, foe: Fighter, save: Save) -> i64:
        if foe.helpless():
            return 0
        return 10 * tenths(
            save.against - score(fight, foe, save.test).total - hindrance(fight, foe)
        )

    def protection(self, fight: Battle, foe: Fighter) -> i64:
        return all_resistance(fight, foe)

    def condition_worth(self, fight: Battle, one: Fighter, condition: str, rounds: i64) -> i64:
        harm = self.harm_per_round(fight, one)
        if condition == "Stunned":
            return i64(0) if one.stunned else -2 * harm * rounds
        if condition == "Bloodwrath":
            return i64(0) if one.bloodwrath else harm
        return i64(0) if (one.prone if condition == "Prone" else one.dazed) else -harm // 2


ESTIMATES: Final = MartinEstimates()
