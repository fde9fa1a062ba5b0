"""Whom a fighter may attack, and with what. Each check returns why not, or "" if it passes."""

from mypy_extensions import i64

from fracas.games.martin.combat.holds import together
from fracas.games.martin.combat.paws import wields
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.state import Battle, Fighter


def paces_to_closest(fight: Battle, me: Fighter) -> i64:
    """Count the paces to the closest creature that is up and in view, friend or foe."""
    least: i64 = 1 << 40
    for other in fight.fighters:
        if other is me or other.down or not fight.sees(me, other):
            continue
        if me.squares_to(other) < least:
            least = me.squares_to(other)
    return least


def target_refusal(fight: Battle, me: Fighter, target: Fighter) -> str:
    if target.health == 0:
        return f"{target.name} is down"
    if me.grapple and not together(me, target):
        return f"{me.name} is in a grapple, and {target.name} is not in it"
    if me.bloodwrath and me.squares_to(target) > paces_to_closest(fight, me):
        return "in Bloodwrath only the closest beast can be attacked"
    return ""


def melee_refusal(fight: Battle, me: Fighter, target: Fighter) -> str:
    if not fight.adjacent(me, target):
        return f"{target.name} is not adjacent"
    return target_refusal(fight, me, target)


def shot_refusal(fight: Battle, me: Fighter, target: Fighter) -> str:
    if not fight.grid.open_line(me.x, me.y, target.x, target.y):
        return f"a wall hides {target.name}"
    if not fight.clear_shot(me, target):
        return "total cover blocks the shot"
    if me.grapple:
        return "nobody can shoot in a grapple"
    return target_refusal(fight, me, target)


def strike_refusal(fight: Battle, me: Fighter, target: Fighter, strike: Strike) -> str:
    weapon = me.profile.weapons[strike.weapon]
    if not wields(me, strike.weapon):
        if me.carries(strike.weapon):
            return f"the {weapon.name} must be drawn first"
        return f"{me.name} no longer has the {weapon.name}"
    if me.grapple and not weapon.small:
        return f"the {weapon.name} is too large for a grapple"
    return shot_refusal(fight, me, target) if strike.range else melee_refusal(fight, me, target)


def mighty_tiers(fight: Battle, me: Fighter, strike: Strike) -> i64:
    """Return the highest tier of Mighty Blow that can go into this strike."""
    if strike.range and not fight.numbers.mighty_shots:
        return 0
    return len(me.profile.talents.mighty_blows)


def trade_refusal(fight: Battle, me: Fighter, strike: Strike, trade: i64) -> str:
    return "Mighty Blow is for melee attacks" if trade > mighty_tiers(fight, me, strike) else ""


def footing_refusal(me: Fighter) -> str:
    """Return why `me` cannot walk, or "" if it can."""
    if me.grapple:
        return f"{me.name} is in a grapple"
    if me.in_pit:
        return f"{me.name} must climb out first"
    if me.prone:
        return f"{me.name} must get up first"
    return ""
