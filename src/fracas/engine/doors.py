"""Opening and shutting a door in a fight."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walls import LOCKED, OPEN_DOOR, SHUT, WINDOW


def in_doorway(fight: Skirmish, door: i64) -> Piece | None:
    """Return anyone, up or down, who is where a door would be if it were shut."""
    shut = fight.grid.with_door(door, SHUT)
    for one in fight.pieces:
        if not one.gone and shut.terrain(one.x, one.y).wall:
            return one
    return None


@mypyc_attr(acyclic=True)
class UseDoor(Action):
    """Opening or shutting the door with this index in `Grid.doors`."""

    def __init__(self, door: i64, opens: bool) -> None:
        self.door: i64 = door
        self.opens = opens

    def cost(self, fight: Skirmish, me: Piece) -> i64:
        return fight.door_cost()

    def refusal(self, fight: Skirmish, me: Piece) -> str:
        state = fight.grid.door_state(self.door)
        if self.door not in fight.grid.doors_beside(me.x, me.y) or state == WINDOW:
            return f"{me.name} is not at that door"
        if reason := fight.door_refusal(me):
            return reason
        if not self.opens:
            if state != OPEN_DOOR:
                return "the door is shut already"
            return "" if in_doorway(fight, self.door) is None else "something is in the doorway"
        if state == OPEN_DOOR:
            return "the door is open already"
        if state == SHUT or fight.finds_every_way(me):
            return ""
        return "the door is locked" if state == LOCKED else f"{me.name} is not at that door"

    def perform(self, fight: Skirmish, me: Piece) -> None:
        if self.opens or in_doorway(fight, self.door) is None:
            fight.grid = fight.grid.with_door(self.door, OPEN_DOOR if self.opens else SHUT)
            fight.tell("opens door" if self.opens else "shuts door", me)


def door_candidates(fight: Skirmish, me: Piece) -> list[Action]:
    """List a use of each door that `me` is at, and knows to be a door."""
    found: list[Action] = []
    for door in fight.grid.doors_beside(me.x, me.y):
        state = fight.grid.door_state(door)
        if state == OPEN_DOOR or state == SHUT or state == LOCKED:
            found.append(UseDoor(door, state != OPEN_DOOR))
    return found
