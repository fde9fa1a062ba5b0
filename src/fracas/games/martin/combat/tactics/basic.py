"""The `basic` tactic, a baseline: go for the nearest foe and hit it, with nothing optional."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.headings import apart
from fracas.engine.layout import TOTAL_COVER
from fracas.engine.pathfinding import route_into_reach, route_to_melee
from fracas.engine.walks import UNREACHABLE
from fracas.games.martin.combat.holds import together
from fracas.games.martin.combat.mob import JointAttack, beset
from fracas.games.martin.combat.movement import ClimbOut, Move, Rise, paces_for
from fracas.games.martin.combat.numbers import HALF, QUARTER, WHOLE
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import basic_time, once_a_turn
from fracas.games.martin.combat.readying import Draw
from fracas.games.martin.combat.state import Battle, Blow, Fighter, MartinTactic
from fracas.games.martin.combat.strikes import Attack
from fracas.games.martin.combat.turns import EndTurn, refusal


class Basic(MartinTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.prone and not me.in_pit:
            return Rise(False) if me.left == WHOLE else EndTurn()
        if me.held == BARE and me.profile.first != BARE and me.left >= QUARTER and not me.grapple:
            for weapon in range(1, i64(len(me.arms))):
                if me.carries(weapon) and not me.profile.weapons[weapon].natural:
                    return Draw(weapon)
        foe = nearest_target(fight, me)
        if foe is None:
            return EndTurn()
        return go_for(fight, me, foe, usual_strike(fight, me, foe), False)


def go_for(fight: Battle, me: Fighter, foe: Fighter, strike: Strike, dual: bool) -> Action:
    """Make a plain attack on `foe`, or else move to where `me` can."""
    if not in_position(fight, me, foe, strike):
        return approach(fight, me, foe, strike, paces_for(me, me.left))
    if (strike.range == 0 or fight.adjacent(me, foe)) and beset(fight, me, foe):
        return join_in(me, foe)
    time = basic_time(me, strike)
    if time > me.left or 0 < me.slice < HALF:
        return EndTurn()
    if me.slice and once_a_turn(fight.numbers, time):
        return EndTurn()
    return Attack(foe, Blow(strike, time, 0, dual, False))


def usual_strike(fight: Battle, me: Fighter, foe: Fighter) -> Strike:
    weapon = me.weapon()
    if me.grapple:
        return me.melee_strike() if weapon.small else me.profile.unarmed
    shot = weapon.ranged
    if shot is None or barricaded(fight, me, foe):
        return me.melee_strike()
    return shot


def barricaded(fight: Battle, me: Fighter, foe: Fighter) -> bool:
    """Return whether total cover spoils a shot at `foe`, however close `me` comes."""
    if me.cover == TOTAL_COVER and fight.adjacent(me, foe):
        return True
    return foe.cover == TOTAL_COVER or fight.grid.terrain(foe.x, foe.y).cover == TOTAL_COVER


def nearest_target(fight: Battle, me: Fighter) -> Fighter | None:
    """Return the nearest foe in view, or the first listed on a tie.

    Distance is on foot, or in a straight line for a shooter with a clear shot.
    """
    raging, x, y = me.bloodwrath, me.x, me.y
    on_foot = fight.grid.mapped() and not raging
    shooter = on_foot and me.weapon().ranged is not None
    nearest: Fighter | None = None
    least: i64 = UNREACHABLE * 4
    if on_foot and fight.grid.is_large() and not me.grapple:
        least = 2 * fight.nearest_foe_bound(me, shooter) + 1
    for other in fight.fighters:
        if (other.side == me.side and not raging) or other.down or other is me:
            continue
        if not fight.sees(me, other):
            continue
        if me.grapple and not (together(me, other) and fight.adjacent(me, other)):
            continue
        paces = apart(x, y, other.x, other.y)
        if on_foot and 2 * paces < least:
            paces = fight.how_far(me, other, shooter)
        # In Bloodwrath a friend counts too, but a foe who is just as close comes first.
        rank = 2 * paces + i64(other.side == me.side)
        if rank < least:
            nearest, least = other, rank
            if rank == 2 and not me.in_pit:
                break
    return nearest


def in_position(fight: Battle, me: Fighter, foe: Fighter, strike: Strike) -> bool:
    """Return whether `foe` is in reach, or in penalty-free range with a clear shot."""
    if strike.range == 0:
        return fight.adjacent(me, foe)
    return me.squares_to(foe) <= strike.range and fight.clear_shot(me, foe)


def approach(fight: Battle, me: Fighter, foe: Fighter, strike: Strike, paces: i64) -> Action:
    """Return a move of at most `paces` towards where `me` can use this strike on `foe`."""
    if me.in_pit:
        return if_allowed(fight, me, ClimbOut())
    if paces <= 0 or me.prone:
        return EndTurn()
    known = fight.known_pieces(me)
    if strike.range and me.cover == TOTAL_COVER:
        # The map knows nothing of this cover, and any step leaves it.
        route = route_to_melee(fight.grid, known, me, foe, 1)
        route = route or route_to_melee(fight.grid, known, me, foe, paces)
    else:
        route = route_into_reach(fight.grid, known, me, foe, strike.range, paces)
    return Move(route) if route else EndTurn()


def join_in(me: Fighter, foe: Fighter) -> Action:
    """Join the joint attack on `foe` if there is still time, or else end the turn."""
    return JointAttack(foe) if me.left >= HALF and not foe.mobbed else EndTurn()


def if_allowed(fight: Battle, me: Fighter, action: Action) -> Action:
    """Return the action if the rules allow it, or else the end of the turn."""
    return EndTurn() if refusal(fight, me, action) else action
