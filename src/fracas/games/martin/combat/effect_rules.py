"""How a special hits, hurts and is resisted in this game."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import NO_SLOT, Special
from fracas.engine.effects.game_rules import MISSED, NO_ROLL
from fracas.engine.effects.grid_rules import GridEffectRules
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.effects.sums import add_to_attack
from fracas.engine.events import HIT
from fracas.engine.modifiers import Sum, at_least
from fracas.games.martin.combat.attacks import FROM_THE_GROUND, SHOOTS, parried, survives_opening
from fracas.games.martin.combat.dodge import declare_dodge, finish_dodge
from fracas.games.martin.combat.health import (
    BLOODWRATH,
    DAZED,
    PRONE,
    STUNNED,
    hurt,
    suffer,
    update,
)
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.rolls import d10, passes
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.targets import target_refusal
from fracas.games.martin.combat.totals import cover, defense, flanked

SPECIAL_CONDITIONS: Final = [PRONE, STUNNED, DAZED, BLOODWRATH]


def by_touch(special: Special) -> bool:
    return special.range == 0 and not special.has_area()


def is_shot(special: Special) -> bool:
    """Return whether a special is a ranged attack. One that spreads from its user is not."""
    return special.harmful and special.range != 0


def provokes(me: Fighter, special: Special) -> bool:
    return is_shot(special) or (me.prone and special.harmful and by_touch(special))


def special_target_refusal(fight: Battle, me: Fighter, action: UseSpecial) -> str:
    """Return why a grapple or Bloodwrath keeps `me` from aiming a special as it has, or ""."""
    if action.target is None:
        aimless = me.bloodwrath and action.special.harmful and action.special.is_aimed()
        return "in Bloodwrath only the closest beast can be attacked" if aimless else ""
    target = fight.fighters[action.target.id]
    if target is me or not action.special.harmful or target.down:
        return ""
    return target_refusal(fight, me, target)


def special_to_hit(fight: Battle, me: Fighter, foe: Fighter, special: Special) -> Sum:
    numbers, total = fight.numbers, fight.sum()
    if special.to_hit is not None:
        total.include(special.to_hit)
    add_to_attack(me, NO_SLOT, total)
    if me.prone and not special.has_area():
        total.add("prone", numbers.prone_ranged if special.range else numbers.prone_melee)
    if not by_touch(special):
        total.add("own cover", cover(fight, me, foe).attack)
    if fight.adjacent(me, foe) and flanked(fight, me, foe):
        total.add("flanking", numbers.flanking)
    total.add("aid", me.aid)
    return total


def against_special(
    fight: Battle, me: Fighter, attacker: Fighter, special: Special, total: Sum
) -> Sum:
    """Add the modifiers against a special to a Defense, or to the dodge that replaces it."""
    if not by_touch(special):
        total.add("cover", cover(fight, me, attacker).defense)
    if attacker.feinted == me.id:
        total.add("feint", fight.numbers.feint_defense)
    return total


class MartinEffectRules(GridEffectRules):
    def in_range(self, fight: Battle, me: Fighter, other: Fighter, distance: i64) -> bool:
        if distance == 0:
            return fight.adjacent(me, other)
        return me.squares_to(other) <= distance and fight.clear_shot(me, other)

    def refusal(self, fight: Battle, me: Fighter, special: Special) -> str:
        return "nobody can shoot in a grapple" if me.grapple and is_shot(special) else ""

    def pay(self, fight: Battle, me: Fighter, special: Special) -> bool:
        if not provokes(me, special):
            return True
        return survives_opening(fight, me, SHOOTS if special.range else FROM_THE_GROUND)

    def roll_to_hit(self, fight: Battle, me: Fighter, foe: Fighter, special: Special) -> i64:
        """Roll against Defense. A touch can be parried, and a shot at one target dodged.

        A hit returns the Resistance of the cover that the target was in.
        """
        shelter = i64(0) if by_touch(special) else cover(fight, foe, me).resistance
        roll = special_to_hit(fight, me, foe, special)
        me.aid = 0
        if foe.helpless():
            fight.tell(HIT, me, foe, special.name)
            return shelter
        single_shot = special.range != 0 and not special.has_area()
        dodge = declare_dodge(fight, foe, me) if single_shot else None
        d10(fight, me, "attack", roll)
        guard = defense(fight, foe) if dodge is None else dodge
        against_special(fight, foe, me, special, guard)
        hit = fight.succeeds(me, roll.total >= guard.total)
        fight.tell(HIT if hit else "miss", me, foe, special.name, 0, roll, guard)
        if dodge is not None:
            finish_dodge(fight, foe, me, hit)
        if not hit or (by_touch(special) and parried(fight, foe, me, roll.total)):
            return MISSED
        return shelter

    def does_most_damage(self, foe: Fighter, struck: i64) -> bool:
        return foe.helpless()

    def passes(self, fight: Battle, me: Fighter, test: str, against: i64) -> bool:
        return not me.helpless() and passes(fight, me, test, against)

    def wound(self, fight: Battle, me: Fighter, foe: Fighter, damage: Sum, struck: i64) -> None:
        if struck != NO_ROLL:
            if me.bloodwrath:
                damage.add("Bloodwrath", fight.numbers.bloodwrath_damage)
            damage.add("cover", -struck)
        hurt(fight, foe, me, damage)

    def hurt_directly(self, fight: Battle, me: Fighter, damage: Sum) -> None:
        suffer(fight, me, None, damage)

    def can_be_healed(self, me: Fighter) -> bool:
        """Return whether healing works on `me`. At 0 Hit Points, it does only on a hero."""
        return not me.dead and not me.gone and (me.health > 0 or me.profile.hero)

    def heal(self, fight: Battle, me: Fighter, amount: Sum) -> None:
        fight.tell("healed", me, None, "", me.regain_health(at_least(0, amount.total)), amount)
        update(fight, me)

    def impose(self, fight: Battle, me: Fighter, condition: str, rounds: i64) -> None:
        if condition == STUNNED:
            if me.stunned >= 0:
                me.stunned = at_least(me.stunned, rounds)
            release(fight, me)
            fight.tell("timed condition", me, None, condition, rounds)
            return
        if condition == PRONE:
            me.prone = True
        elif condition == DAZED:
            me.dazed = True
        else:
            me.bloodwrath = True
        fight.tell("condition", me, None, condition)

    def clear(self, me: Fighter, name: str) -> bool:
        if name == STUNNED and me.stunned:
            me.stunned = 0
        elif name == PRONE and me.prone:
            me.prone = False
        elif name == DAZED and me.dazed:
            me.dazed = False
        elif name == BLOODWRATH and me.bloodwrath:
            me.bloodwrath = False
        else:
            return False
        return True


EFFECT_RULES: Final = MartinEffectRules()
