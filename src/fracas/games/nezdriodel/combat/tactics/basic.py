"""The `basic` tactic, a baseline: go for the nearest foe and hit it, with nothing optional."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.headings import STAY, apart
from fracas.engine.walks import UNREACHABLE
from fracas.games.nezdriodel.combat.hands import free_hands, usual_grip
from fracas.games.nezdriodel.combat.movement import Move, Stand, way_to
from fracas.games.nezdriodel.combat.numbers import FULL
from fracas.games.nezdriodel.combat.profile import UNARMED
from fracas.games.nezdriodel.combat.readying import Draw, Reload
from fracas.games.nezdriodel.combat.state import Battle, Fighter, NezdriodelTactic
from fracas.games.nezdriodel.combat.strikes import Attack, in_reach, one_step_reaches
from fracas.games.nezdriodel.combat.turns import EndTurn


class Basic(NezdriodelTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.left == 0:
            return EndTurn()
        if me.prone:
            return Stand()
        return fight_with(fight, me, usual_weapon(me))


def fight_with(fight: Battle, me: Fighter, index: i64) -> Action:
    """Attack the nearest foe with a weapon, or else draw it, reload it or close in."""
    weapon = me.profile.weapons[index]
    if not me.holds(weapon):
        return Draw(index)
    if not me.loaded(weapon) and weapon.reload <= me.left:
        return Reload(index)
    foe = nearest_foe(fight, me, weapon.range != 0)
    if foe is None:
        return EndTurn()
    can_attack = me.left == FULL and me.loaded(weapon)
    if in_reach(fight, me.x, me.y, foe, weapon.range):
        return Attack(foe, weapon, STAY, usual_grip(me, weapon)) if can_attack else EndTurn()
    route = way_to(fight, me, foe, weapon.range)
    if can_attack and one_step_reaches(fight, me, foe, weapon, route):
        return Attack(foe, weapon, route[0], usual_grip(me, weapon))
    return Move(route) if route else EndTurn()


def usual_weapon(me: Fighter) -> i64:
    """Return the first listed weapon that works, and that `me` holds or has hands for."""
    if me.profile.first != UNARMED:
        for index in range(1, i64(len(me.profile.weapons))):
            weapon = me.profile.weapons[index]
            if me.intact(weapon) and (me.holds(weapon) or weapon.hands <= free_hands(me)):
                return index
    return UNARMED


def nearest_foe(fight: Battle, me: Fighter, shooter: bool) -> Fighter | None:
    """Return the nearest foe in view, or the first listed on a tie."""
    nearest, squares = _nearest_within(fight, me, UNREACHABLE, False, shooter)
    if nearest is None or not fight.grid.mapped() or fight.adjacent(me, nearest):
        return nearest
    # Only if something is in its way can another be nearer.
    if (walk := fight.how_far(me, nearest, shooter)) > squares:
        nearest, squares = _nearest_within(fight, me, walk, True, shooter)
    return nearest


def _nearest_within(
    fight: Battle, me: Fighter, most: i64, on_foot: bool, shooter: bool
) -> tuple[Fighter | None, i64]:
    """Return the nearest foe in view within `most` squares, and how far off it is."""
    nearest: Fighter | None = None
    least, side, x, y = most + 1, me.side, me.x, me.y
    for other in fight.fighters:
        if other.side == side or other.down:
            continue
        squares = apart(x, y, other.x, other.y)
        if squares >= least or other.is_unseen_by(side):
            continue
        if on_foot:
            squares = fight.how_far(me, other, shooter)
        if squares < least:
            nearest, least = other, squares
            if squares == 1:
                break
    return nearest, least
