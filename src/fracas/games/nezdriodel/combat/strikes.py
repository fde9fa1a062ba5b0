"""The Full Actions that every fighter has: attacking, with its step, and Defending."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.headings import STAY, apart, east, south
from fracas.engine.pathfinding import occupant, taken_around
from fracas.engine.sight import run_into
from fracas.games.nezdriodel.combat.attacks import attack
from fracas.games.nezdriodel.combat.conditions import DEFENDING, held_by
from fracas.games.nezdriodel.combat.hands import can_grip_in_two
from fracas.games.nezdriodel.combat.movement import way_to
from fracas.games.nezdriodel.combat.numbers import FREE, FULL, SQUARE
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def in_reach(fight: Battle, x: i64, y: i64, foe: Fighter, reach: i64) -> bool:
    """Return whether `foe` can be attacked from `x`, `y`. `reach` is in squares, or 0 for melee."""
    if reach == 0:
        return fight.grid.adjacent(x, y, foe.x, foe.y)
    return apart(x, y, foe.x, foe.y) <= reach and fight.grid.clear_shot(x, y, foe.x, foe.y)


def reach_refusal(fight: Battle, x: i64, y: i64, foe: Fighter, reach: i64) -> str:
    if in_reach(fight, x, y, foe, reach):
        return ""
    if apart(x, y, foe.x, foe.y) > (reach or 1):
        return f"{foe.name} is not within {SQUARE * (reach or 1)} feet"
    if reach == 0:
        return f"a wall or a corner keeps {foe.name} out of reach"
    return f"there is no clear shot at {foe.name}"


def one_step_reaches(
    fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, route: list[int]
) -> bool:
    """Return whether a route is a single step that brings `foe` into reach."""
    if len(route) != 1:
        return False
    return in_reach(fight, me.x + east(route[0]), me.y + south(route[0]), foe, weapon.range)


def step_into_reach(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Return the one step that brings `foe` into reach, or STAY if none is needed or would do."""
    if in_reach(fight, me.x, me.y, foe, weapon.range):
        return STAY
    route = way_to(fight, me, foe, weapon.range)
    return route[0] if one_step_reaches(fight, me, foe, weapon, route) else STAY


def open_steps(fight: Battle, me: Fighter) -> i64:
    """Return a bit for each heading along which `me` can step, as far as it knows."""
    return fight.grid.exits(me.x, me.y) & ~taken_around(fight.known_pieces(me), me.x, me.y)


@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Action):
    """An attack, after an optional step.

    With Double Strike, a Light weapon's attack leaves a second one to make at no cost.
    """

    def __init__(self, target: Fighter, weapon: Weapon, step: i64, two_hands: bool) -> None:
        self.target = target
        self.weapon = weapon
        self.step: i64 = step  # a heading, or STAY
        self.two_hands = two_hands

    def cost(self, fight: Battle, me: Fighter) -> i64:
        if me.second_strike and self.weapon.light:
            return FREE
        return FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon, foe = self.weapon, self.target
        if foe.down:
            return f"{foe.name} is down"
        if not me.intact(weapon):
            return f"the {weapon.name} has backfired, and needs repair"
        if not me.holds(weapon):
            return f"the {weapon.name} is not in hand"
        if not me.loaded(weapon):
            return f"the {weapon.name} must be reloaded"
        if me.second_strike and not weapon.light:
            return "a Double Strike needs a Light weapon for both attacks"
        if self.two_hands and not can_grip_in_two(me, weapon):
            return "that takes a Versatile weapon, and a hand to spare"
        if self.step != STAY and (me.second_strike or held_by(me)):
            return (
                f"{me.name} is {held_by(me) or 'in the middle of a Double Strike'}, and cannot step"
            )
        return reach_refusal(
            fight, me.x + east(self.step), me.y + south(self.step), foe, weapon.range
        )

    def perform(self, fight: Battle, me: Fighter) -> None:
        if self.step != STAY:
            x, y = me.x + east(self.step), me.y + south(self.step)
            if (hidden := occupant(fight.pieces, x, y)) is not None:
                run_into(fight, me, hidden)
                me.left += self.cost(fight, me)  # no attack has been made, so it chooses afresh
                return
            me.x, me.y = x, y
            fight.tell("steps", me)
        me.second_strike = me.profile.double_strike and self.weapon.light and not me.second_strike
        attack(fight, me, self.target, self.weapon, self.two_hands)


@mypyc_attr(acyclic=True)
class StepBackAndAttack(Attack):
    """A shot whose step is taken to avoid the Disadvantage of being too close."""


class Defend(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return f"an effect keeps {me.name} from Defending" if me.is_immune(DEFENDING) else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.defending = True
        fight.tell("defends", me)
