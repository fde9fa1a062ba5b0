"""The estimates by which `smart` weighs a special against the attacks that its time would buy."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.choice import HORIZON, SpecialEstimates
from fracas.engine.effects.definitions import Save, Special
from fracas.engine.modifiers import at_least, at_most
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.blows import next_blow, runs_on_blows
from fracas.games.questfrp.combat.charts import percent_to_save
from fracas.games.questfrp.combat.effect_rules import as_weapon
from fracas.games.questfrp.combat.most_harm import usable_specials
from fracas.games.questfrp.combat.numbers import BLOW, NEVER, UNCONSCIOUS
from fracas.games.questfrp.combat.profile import THROWN
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.tactics.approach import time_to_contact, time_to_first_use
from fracas.games.questfrp.combat.tactics.basic import nearest_foe
from fracas.games.questfrp.combat.tactics.estimates import hit_percent, mean_wound, pace
from fracas.games.questfrp.combat.tactics.extras import mean_protection


def _time_to_attack(fight: Battle, me: Fighter) -> i64:
    """Estimate the subphases until `me` has a foe in range of the weapon in hand."""
    foe, weapon = nearest_foe(fight, me), me.weapon()
    if foe is None:
        return NEVER
    if weapon.kind != THROWN and in_range(fight, me, foe, weapon):
        return 0
    return time_to_contact(fight, me, foe)


def time_to_prepare(fight: Battle, me: Fighter) -> i64:
    """Return how soon to think of a special that helps, on the way to a foe, or else 0.

    That is a Round before they meet: the Blow is back in time, and the effect has hardly run down.
    """
    for special in usable_specials(me):
        if not special.harmful and len(special.effects):
            return at_least(0, _time_to_attack(fight, me) - fight.numbers.round_subphases + 1)
    return 0


class QuestEstimates(SpecialEstimates):
    def point_percent(self) -> i64:
        return 5

    def harm_per_round(self, fight: Battle, me: Fighter) -> i64:
        foe, weapon = nearest_foe(fight, me), me.weapon()
        if foe is None:
            return 0
        each = mean_wound(fight, me, foe, weapon)
        return 10 * each * fight.numbers.round_subphases // at_least(1, pace(fight, weapon))

    def round_percent(self, fight: Battle, me: Fighter, special: Special) -> i64:
        """Count only the time in which `me` could otherwise have attacked."""
        weapon, idle = me.weapon(), _time_to_attack(fight, me)
        if special.cost != BLOW:
            lost = special.cost - time_to_first_use(fight, me, weapon)
            # One who has yet to set off is held up as much as one who is fighting.
            lost -= i64(0) if me.leg is None else idle
            return 100 * at_least(0, lost) // fight.numbers.round_subphases
        if not runs_on_blows(weapon) or next_blow(fight, me) <= fight.time + idle:
            return 0
        return 100 // len(weapon.blows)

    def rounds_to_contact(self, fight: Battle, me: Fighter) -> i64:
        span = fight.numbers.round_subphases
        return at_most(100, (_time_to_attack(fight, me) + span - 1) // span)

    def hit_percent(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        return hit_percent(fight, me, foe, as_weapon(special))

    def save_percent(self, fight: Battle, foe: Fighter, save: Save) -> i64:
        return percent_to_save(foe, save.test, save.against)

    def protection(self, fight: Battle, foe: Fighter) -> i64:
        return mean_protection(foe)

    def is_revived_by_healing(self, one: Fighter) -> bool:
        return not one.unconscious

    def condition_worth(self, fight: Battle, one: Fighter, condition: str, rounds: i64) -> i64:
        harm = self.harm_per_round(fight, one)
        if condition == UNCONSCIOUS:
            return -10 * one.health - HORIZON * harm
        # An Assessment takes about half a Round, with no attacks, DR or parries.
        return -harm if one.aware() else i64(0)


ESTIMATES: Final = QuestEstimates()
