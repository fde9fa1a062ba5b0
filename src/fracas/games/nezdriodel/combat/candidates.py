"""Lists the actions that a fighter might take now, whether or not the rules allow them."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.doors import door_candidates
from fracas.engine.effects.specials import special_candidates
from fracas.engine.headings import DIRECTIONS, STAY, apart, east, south, straight_first
from fracas.games.nezdriodel.combat.attacks import has_disadvantage
from fracas.games.nezdriodel.combat.hands import can_grip_in_two, usual_grip
from fracas.games.nezdriodel.combat.movement import CloseOn, Move, Stand, way_to
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.readying import Draw, Reload, ShiftShield, Stow
from fracas.games.nezdriodel.combat.recovery import Revive, SecondWind, UseItem, is_potion
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import (
    Attack,
    Defend,
    StepBackAndAttack,
    in_reach,
    open_steps,
    step_into_reach,
)
from fracas.games.nezdriodel.combat.swinging import Swing, swinging_weapon
from fracas.games.nezdriodel.combat.turns import EndTurn


def candidates(fight: Battle, me: Fighter, only: int | None) -> list[Action]:
    """List `me`'s actions. With `only`, leave out those aimed at any other foe."""
    found: list[Action] = []
    for other in fight.fighters:
        wanted = only is None or only == other.id or other.side == me.side
        if not wanted or not fight.sees(me, other):
            continue
        if me.opposes(other):
            found += _against(fight, me, other)
        elif other.down and other.profile.hero and not other.gone:
            found.append(Revive(other))
        elif not other.down and other is not me and fight.adjacent(me, other):
            found += _potions_for(me, other)
    found += special_candidates(fight, me, only)
    found += door_candidates(fight, me)
    found += [Move([towards]) for towards in DIRECTIONS]
    found += _with_gear(me)
    found += [Defend(), Stand(), SecondWind(), EndTurn()]
    return found


def _against(fight: Battle, me: Fighter, foe: Fighter) -> list[Action]:
    found: list[Action] = []
    for weapon in me.profile.weapons:
        if not me.holds(weapon):
            continue
        step, grip = step_into_reach(fight, me, foe, weapon), usual_grip(me, weapon)
        found.append(Attack(foe, weapon, step, grip))
        if not grip and can_grip_in_two(me, weapon):
            found.append(Attack(foe, weapon, step, True))
        if (back := _step_back(fight, me, foe, weapon)) != STAY:
            found.append(StepBackAndAttack(foe, weapon, back, grip))
    if route := way_to(fight, me, foe, 0):
        found.append(CloseOn(route, foe))
    return found


def _step_back(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Return a step that takes the Disadvantage off a shot from too close, or else STAY."""
    if not weapon.range or not has_disadvantage(fight, me, foe, True, me.squares_to(foe)):
        return STAY
    steps = open_steps(fight, me)
    for place in range(1, i64(9)):
        step = straight_first(place)
        x, y = me.x + east(step), me.y + south(step)
        clear = steps >> step & 1 != 0 and in_reach(fight, x, y, foe, weapon.range)
        if clear and not has_disadvantage(fight, me, foe, True, apart(x, y, foe.x, foe.y)):
            return step
    return STAY


def _potions_for(me: Fighter, friend: Fighter) -> list[Action]:
    return [UseItem(at, friend) for at, item in enumerate(me.profile.items) if is_potion(item)]


def _with_gear(me: Fighter) -> list[Action]:
    """List what `me` could do with its own weapons, shield and items, other than attack."""
    found: list[Action] = []
    can_swing = False
    for index, weapon in enumerate(me.profile.weapons):
        if weapon.bit:
            found += [Draw(index), Stow(index)]
            if weapon.reload:
                found.append(Reload(index))
            can_swing = can_swing or weapon.tangle
    if me.profile.shield:
        found.append(ShiftShield())
    if can_swing and (whip := swinging_weapon(me)) is not None:
        found.append(Swing(whip, me.x, me.y))
    found += [UseItem(index, me) for index in range(len(me.profile.items))]
    return found
