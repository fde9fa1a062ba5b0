"""How long an attack takes, and what hurrying it costs."""

from mypy_extensions import i64

from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE, Numbers, fraction
from fracas.games.martin.combat.paws import dueling
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.state import Blow, Fighter


def basic_time(me: Fighter, strike: Strike) -> i64:
    """Return the time that an unhurried attack takes."""
    if strike.weapon == me.held and dueling(me):
        return me.profile.talents.duelist_time
    return HALF


def is_quick(me: Fighter, strike: Strike, time: i64) -> bool:
    return 0 < time < basic_time(me, strike)


def declared(me: Fighter, strike: Strike, time: i64) -> i64:
    """Return the length that an attack declares for the turn. Unhurried ones count as HALF."""
    if is_quick(me, strike, time):
        return time
    return HALF


def once_a_turn(numbers: Numbers, time: i64) -> bool:
    """Return whether an attack this long must be the turn's only one, as page 22 can be read."""
    return numbers.one_plain_attack and time >= HALF


def haste_penalty(numbers: Numbers, time: i64) -> i64:
    penalty = numbers.quarter_attack
    while time < QUARTER:
        penalty += numbers.each_halving
        time *= 2
    return penalty


def useful_speed(numbers: Numbers, strike: Strike, time: i64) -> i64:
    """Return the weapon speed that counts. It can cancel haste's penalty, but give no bonus."""
    most = -haste_penalty(numbers, time)
    return strike.speed if strike.speed < most or numbers.speed_can_help else most


def can_dual(me: Fighter, strike: Strike) -> bool:
    if me.off_paw == BARE or strike.weapon != me.held or strike.range:
        return False
    return me.grapple == 0 or me.profile.weapons[me.off_paw].small


def dual_refusal(me: Fighter, strike: Strike) -> str:
    if can_dual(me, strike):
        return ""
    if me.off_paw == BARE or strike.weapon == BARE or strike.range:
        return "fighting with two weapons needs a melee weapon in each paw"
    if strike.weapon != me.held:
        return f"fighting with two weapons leads with the {me.weapon().name}"
    return f"the {me.profile.weapons[me.off_paw].name} is too large for a grapple"


def timing_refusal(numbers: Numbers, me: Fighter, blow: Blow) -> str:
    if blow.dual and not me.profile.talents.dual_trained:
        if blow.time != WHOLE:
            return "without Dual Weapon Fighting, using both weapons takes a whole action"
    elif blow.time > HALF:
        return "an attack takes at most a half action"
    if is_quick(me, blow.strike, blow.time):
        if not blow.strike.quick:
            return f"the {blow.strike.name} cannot make quick attacks"
        if blow.time < numbers.shortest_attack:
            return f"the shortest attack takes {fraction(numbers.shortest_attack)} of an action"
    if me.slice != 0 and declared(me, blow.strike, blow.time) != me.slice:
        return f"this turn's attacks were declared at {fraction(me.slice)} of an action each"
    if me.slice != 0 and once_a_turn(numbers, blow.time):
        return "to attack twice in a round, both attacks must be quick"
    return ""
