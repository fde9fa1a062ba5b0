"""Hit Points, health levels, Resistance and stun damage."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.effects.sums import effect_resistance, take_off_resistance
from fracas.engine.events import HARM, NOBODY
from fracas.engine.modifiers import Sum, at_least
from fracas.engine.skirmish import DONE, TO_COME
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.places import find_room
from fracas.games.martin.combat.rolls import test
from fracas.games.martin.combat.state import Battle, Fighter

# The conditions that a special can give, and that an effect can make its bearer immune to.
PRONE: Final = "Prone"
STUNNED: Final = "Stunned"
DAZED: Final = "Dazed"
BLOODWRATH: Final = "Bloodwrath"


def shrugs_off(fight: Battle, me: Fighter, condition: str) -> bool:
    """Return whether `me` is immune to a condition that it would now suffer, and log it if so."""
    immune = me.is_immune(condition)
    if immune:
        fight.tell("unaffected by", me, None, condition)
    return immune


def knock_down(fight: Battle, me: Fighter) -> None:
    if not shrugs_off(fight, me, PRONE):
        me.prone = True
        fight.tell("prone", me)


def resistance(fight: Battle, me: Fighter) -> i64:
    if me.bloodwrath:
        return me.profile.resistance + fight.numbers.bloodwrath_resistance
    return me.profile.resistance


def all_resistance(fight: Battle, me: Fighter) -> i64:
    """Return all that `hurt` takes off, for tactics to allow for."""
    return resistance(fight, me) + effect_resistance(me)


def hurt(fight: Battle, victim: Fighter, source: Fighter | None, damage: Sum) -> i64:
    """Deal damage less Resistance, and return what got through."""
    damage.add("Resistance", -resistance(fight, victim))
    take_off_resistance(victim, damage)
    return suffer(fight, victim, source, damage)


def suffer(fight: Battle, victim: Fighter, source: Fighter | None, damage: Sum) -> i64:
    """Deal damage just as it is, and return how much that was."""
    amount = at_least(0, damage.total)
    victim.lose_health(amount, source)
    fight.tell(HARM, victim, source, "", amount, damage)
    update(fight, victim)
    return amount


def hurt_by_dice(
    fight: Battle, victim: Fighter, source: Fighter, cause: str, count: i64, sides: i64
) -> None:
    hurt(fight, victim, source, fight.roll(source, cause, Pool(count, sides), fight.sum()))


def heal(fight: Battle, me: Fighter, amount: i64) -> None:
    fight.tell("heals", me, None, "", me.regain_health(amount))
    update(fight, me)


def update(fight: Battle, me: Fighter) -> None:
    """Update `me`'s health level, and whether it is down, after any change to it."""
    down = me.health == 0 or me.knocked_out != 0 or me.dead or me.gone
    if down and not me.down:
        _fall(fight, me)
    elif me.down and not down:
        find_room(fight, me)
        me.down = False
        fight.tell("wakes", me)
        fight.settle()
    penalty: i64 = 0
    for level in me.profile.levels:
        penalty = level.penalty
        if me.health > level.floor:
            break
    if penalty != me.penalty:
        me.penalty = penalty
        if not down:
            fight.tell("health level", me, None, "", penalty)


def _fall(fight: Battle, me: Fighter) -> None:
    me.down = True
    me.prone = True
    if me.turn != TO_COME:
        me.turn = DONE
    me.charging = NOBODY
    release(fight, me)
    if not me.gone:
        me.fell = True
    if me.health == 0 and not me.dead:
        fight.tell("falls" if me.profile.hero else "defeated", me)
    fight.settle()


def stun_damage(fight: Battle, victim: Fighter, amount: i64) -> None:
    """Roll the Stamina test that follows stun damage. `amount` is what got past Resistance."""
    if amount == 0 or victim.down:
        return
    numbers = fight.numbers
    roll = test(fight, victim, "Stamina")
    shortfall = amount - roll.total
    resisted = fight.succeeds(victim, shortfall <= 0)
    fight.tell("stun resisted" if resisted else "stun failed", victim, None, "", amount, roll)
    if resisted:
        return
    felled = victim.dazed or shortfall >= numbers.knockout_margin
    if felled and not shrugs_off(fight, victim, STUNNED):
        spell = fight.roll(victim, "unconsciousness", Pool(1, numbers.knockout_die), fight.sum())
        victim.knocked_out = (spell.total + 1) * numbers.knockout_minutes
        fight.tell("knocked out", victim, None, "", victim.knocked_out, spell)
        update(fight, victim)
    elif not victim.dazed and not shrugs_off(fight, victim, DAZED):
        victim.dazed = True
        fight.tell("dazed", victim, None, "", numbers.stun_penalty)
