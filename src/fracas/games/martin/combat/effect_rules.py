"""How a special hits, hurts and is resisted in this game."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import NO_SLOT, Special
from fracas.engine.effects.game_rules import MISSED, NO_ROLL
from fracas.engine.effects.grid_rules import GridEffectRules
from fracas.engine.effects.sums import add_to_attack
from fracas.engine.events import HIT
from fracas.engine.modifiers import Sum, at_least
from fracas.games.martin.combat.attacks import parried
from fracas.games.martin.combat.health import hurt, suffer, update
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.rolls import d10, passes
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.totals import cover, defense

# Those that a special can give.
SPECIAL_CONDITIONS: Final = ["Prone", "Stunned", "Dazed", "Bloodwrath"]


def special_to_hit(fight: Battle, me: Fighter, special: Special) -> Sum:
    total = fight.sum()
    if special.to_hit is not None:
        total.include(special.to_hit)
    add_to_attack(me, NO_SLOT, total)
    return total


def defense_against(fight: Battle, me: Fighter, attacker: Fighter, special: Special) -> Sum:
    total = defense(fight, me)
    if special.range or special.has_area():
        total.add("cover", cover(fight, me, attacker).defense)
    return total


class MartinEffectRules(GridEffectRules):
    def in_range(self, fight: Battle, me: Fighter, other: Fighter, distance: i64) -> bool:
        if distance == 0:
            return fight.adjacent(me, other)
        return me.squares_to(other) <= distance and fight.clear_shot(me, other)

    def roll_to_hit(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        """Roll against Defense, as any attack does. One by touch can be parried."""
        if foe.helpless():
            fight.tell(HIT, me, foe, special.name)
            return 0
        roll = d10(fight, me, "attack", special_to_hit(fight, me, special))
        guard = defense_against(fight, foe, me, special)
        hit = fight.succeeds(me, roll.total >= guard.total)
        fight.tell(HIT if hit else "miss", me, foe, special.name, 0, roll, guard)
        by_touch = special.range == 0 and not special.has_area()
        if not hit or (by_touch and parried(fight, foe, me, roll.total)):
            return MISSED
        return roll.natural

    def does_most_damage(self, foe: Fighter, struck: i64) -> bool:
        return struck != NO_ROLL and foe.helpless()

    def passes(self, fight: Battle, me: Fighter, test: str, against: i64) -> bool:
        return not me.helpless() and passes(fight, me, test, against)

    def wound(self, fight: Battle, me: Fighter, foe: Fighter, damage: Sum, struck: i64) -> None:
        hurt(fight, foe, me, damage)

    def hurt_directly(self, fight: Battle, me: Fighter, damage: Sum) -> None:
        suffer(fight, me, None, damage)

    def can_be_healed(self, me: Fighter) -> bool:
        return not me.down or (me.profile.hero and not me.dead)

    def heal(self, fight: Battle, me: Fighter, amount: Sum) -> None:
        fight.tell("healed", me, None, "", me.regain_health(at_least(0, amount.total)), amount)
        update(fight, me)

    def impose(self, fight: Battle, me: Fighter, condition: str, rounds: i64) -> None:
        if condition == "Stunned":
            if me.stunned >= 0:
                me.stunned = at_least(me.stunned, rounds)
            release(fight, me)
            fight.tell("timed condition", me, None, condition, rounds)
            return
        if condition == "Prone":
            me.prone = True
        elif condition == "Dazed":
            me.dazed = True
        else:
            me.bloodwrath = True
        fight.tell("condition", me, None, condition)


EFFECT_RULES: Final = MartinEffectRules()
