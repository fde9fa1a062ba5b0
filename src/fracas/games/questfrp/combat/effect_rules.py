"""How a special reaches, hits, hurts and is resisted in this game."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.effects.definitions import NO_SLOT, Special
from fracas.engine.effects.game_rules import MISSED, NO_ROLL, EffectRules
from fracas.engine.effects.grid_rules import within_cone
from fracas.engine.events import HIT, NOBODY
from fracas.engine.modifiers import Sum, at_least, at_most, bonus
from fracas.games.questfrp.combat.attacks import BY_MISSILE, roll_attack, struck_at
from fracas.games.questfrp.combat.blows import has_blow, spend_blow
from fracas.games.questfrp.combat.charts import (
    passes,
    penalty_against,
    random_location,
    roll_location,
)
from fracas.games.questfrp.combat.delays import assess, delay_left, hold_up
from fracas.games.questfrp.combat.distances import distance, in_metres, length
from fracas.games.questfrp.combat.movement import surprise
from fracas.games.questfrp.combat.numbers import (
    ANYWHERE,
    BLOW,
    FIELD_METRES,
    LOCATIONS,
    METRE,
    MISS,
    NEVER,
    SURPRISED,
)
from fracas.games.questfrp.combat.profile import HANDHELD, NO_INDEX, SPELL, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import all_wounds, mend, suffer, update, wound

NO_BONUS: Final = bonus({})


def reach(special: Special) -> i64:
    """Return the greatest distance at which a special can catch anyone. It is 0 for touch."""
    return special.range + special.cone + special.radius


def as_weapon(special: Special) -> Weapon:
    """Return a special as the attack and parry charts see it. All its reach is short range."""
    damage = special.damage
    return Weapon(
        name=special.name,
        index=NO_INDEX,
        twin=NO_INDEX,
        bit=NO_SLOT,
        kind=SPELL if reach(special) else HANDHELD,
        innate=True,
        hands=0,
        cr=NO_BONUS if special.to_hit is None else special.to_hit,
        dr=NO_BONUS,
        pr=NO_BONUS,
        dice=Pool(0, 1) if damage is None else damage.dice,
        damage=NO_BONUS if damage is None else damage.bonus,
        thrusting=False,
        range=NEVER if reach(special) else i64(0),
        blows=[],
        equip=0,
        shots=0,
        reload=0,
    )


def pay(fight: Battle, me: Fighter, cost: i64) -> None:
    """Spend a Blow, or some subphases in which `me` can take no new decision."""
    if cost == BLOW:
        if has_blow(fight, me):
            spend_blow(fight, me)
    elif cost:
        hold_up(fight, me, delay_left(fight, me) + cost)
        me.target = NOBODY


class QuestEffectRules(EffectRules):
    def position(self, typed: i64) -> i64:
        """Convert metres. A place far off the field is brought nearer, but still out of reach."""
        return at_least(-2 * FIELD_METRES, at_most(2 * FIELD_METRES, typed)) * METRE

    def reaches(self, fight: Battle, x: i64, y: i64, to_x: i64, to_y: i64, distance: i64) -> bool:
        return length(to_x - x, to_y - y) <= distance

    def in_range(self, fight: Battle, me: Fighter, other: Fighter, distance: i64) -> bool:
        return self.reaches(fight, me.x, me.y, other.x, other.y, distance)

    def why_out_of_range(self, fight: Battle, me: Fighter, other: Fighter, special: Special) -> str:
        most = special.cone or special.range
        limit = f"reaches {in_metres(most)}" if most else "is by touch"
        return f"{other.name} is {in_metres(distance(me, other))} away, and {special.name} {limit}"

    def in_cone(
        self, fight: Battle, me: Fighter, x: i64, y: i64, special: Special, other: Fighter
    ) -> bool:
        """Return whether `other` is in the cone.

        One aimed at its user's own spot catches only foes there if it is harmful, and only friends
        if not.
        """
        if x == me.x and y == me.y:
            return me.beside(other) and special.harmful == (other.side != me.side)
        if not 0 < distance(me, other) <= special.cone:
            return False
        return within_cone(other.x - me.x, other.y - me.y, x - me.x, y - me.y)

    def refusal(self, fight: Battle, me: Fighter, special: Special) -> str:
        if fight.begun and special.cost == BLOW and not has_blow(fight, me):
            return f"{me.name}'s next Blow is at {me.due}"
        return ""

    def pay(self, fight: Battle, me: Fighter, special: Special) -> bool:
        pay(fight, me, special.cost)
        me._began_unseen = me.hidden
        fight.alarm = fight.alarm or special.harmful
        return True

    def roll_to_hit(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        unseen = me.hidden or me._began_unseen
        location = roll_attack(fight, me, foe, as_weapon(special), False, unseen)
        return i64(MISSED) if location == MISS else struck_at(location, reach(special) != 0)

    def hit_unrolled(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        roll = roll_location(fight, me)
        fight.tell(HIT, me, foe, LOCATIONS[roll.total - 1], 0, roll)
        return struck_at(roll.total - 1, reach(special) != 0)

    def passes(self, fight: Battle, me: Fighter, test: str, against: i64) -> bool:
        return passes(fight, me, test, penalty_against(me, test, against))

    def wound(self, fight: Battle, me: Fighter, foe: Fighter, damage: Sum, struck: i64) -> None:
        if struck == NO_ROLL:
            struck = random_location(fight, me)
        wound(fight, foe, me, struck % BY_MISSILE, damage, False, struck >= BY_MISSILE)

    def hurt_directly(self, fight: Battle, me: Fighter, damage: Sum) -> None:
        suffer(fight, me, None, ANYWHERE, damage)

    def can_be_healed(self, me: Fighter) -> bool:
        return not me.dead and not me.gone

    def heal(self, fight: Battle, me: Fighter, amount: Sum) -> None:
        mended = at_most(all_wounds(me), at_least(0, amount.total))
        fight.tell("mends", me, None, "", mended, amount)
        mend(fight, me, mended)

    def impose(self, fight: Battle, me: Fighter, condition: str, rounds: i64) -> None:
        fight.tell("condition", me, None, condition)
        if condition == SURPRISED:
            surprise(fight, me)
            assess(fight, me)
        else:
            me.unconscious = True
            update(fight, me)


EFFECT_RULES: Final = QuestEffectRules()
