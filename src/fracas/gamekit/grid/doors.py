"""The commands that open and shut doors, and the GM's that sets a door's state."""

import zlib
from typing import Annotated, ClassVar

from fracas.common.english import square_in_words
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import one_of
from fracas.engine.doors import UseDoor, in_doorway
from fracas.engine.fog import look_around
from fracas.engine.grid import Grid
from fracas.engine.headings import COMPASS, STAY, heading
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walls import DOOR_STATES, FINE, MIDDLE, OPEN_DOOR, SECRET, WINDOW, Door, centre
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.fields import AlwaysAsked, Hidden, Position, Shortcuts
from fracas.gamekit.commands.overrides import mark
from fracas.gamekit.game import Command, Game
from fracas.gamekit.referee import Spot
from fracas.gamekit.rulebook.tables import Rulebook

DoorState = Annotated[str, one_of("state", *DOOR_STATES)]
DoorNumber = Annotated[int | None, Hidden()]  # its `door_id`, as a map gives it


def door_id(door: Door) -> int:
    """Return a number that depends only on where a door is, so says nothing of any other."""
    return zlib.crc32(f"{door.x} {door.y} {door.to_x} {door.to_y} {door.fills}".encode())


def _offset(grid: Grid, door: int, x: int, y: int) -> tuple[int, int]:
    """Return the way from a square's centre to the middle of a door, in thousandths."""
    one = grid.doors[door]
    return (one.x + one.to_x) // 2 - centre(x), (one.y + one.to_y) // 2 - centre(y)


def nearest_door(grid: Grid, doors: list[int], at: Spot) -> int | None:
    """Return whichever of these doors is at a square. Raise `IllegalError` if two are as near."""
    gaps = {door: sum(it * it for it in _offset(grid, door, *at)) for door in doors}
    best = [door for door, gap in gaps.items() if gap == min(gaps.values())]
    if len(best) > 1:
        raise IllegalError(
            f"there are two doors at {square_in_words(*at)}; give the square beyond one"
        )
    return best[0] if best else None


def door_direction(grid: Grid, me: Piece, door: int) -> str:
    """Say which way a door is from `me`, as in `north`, or return "" if it is on its square."""
    dx, dy = (it if abs(it) >= MIDDLE else 0 for it in _offset(grid, door, me.x, me.y))
    return "" if (towards := heading(dx, dy)) == STAY else COMPASS[towards]


class DoorAction(Act):
    """An action on a door that the actor is at. `at` picks one of several, by a square at it."""

    rule = UseDoor
    opens: ClassVar[bool]
    at: Position | None = None
    door: DoorNumber = None

    def action(self, fight: Skirmish, me: Piece) -> UseDoor:
        grid = fight.grid
        # A secret door is a wall to all but the party of a forecast.
        unknown = [WINDOW] if fight.finds_every_way(me) else [WINDOW, SECRET]
        doors = [it for it in grid.doors_beside(me.x, me.y) if grid.door_state(it) not in unknown]
        if self.door is not None:
            doors = [it for it in doors if door_id(grid.doors[it]) == self.door][:1]
        elif self.at is not None:
            there = [it for it in doors if max(map(abs, _offset(grid, it, *self.at))) <= 2 * FINE]
            doors = [it for it in [nearest_door(grid, there, self.at)] if it is not None]
        if not doors:
            raise IllegalError(
                f"{me.name} is not at {'that' if self.at or self.door else 'a'} door"
            )
        fitting = [it for it in doors if (grid.door_state(it) != OPEN_DOOR) == self.opens] or doors
        if len(fitting) > 1:
            raise IllegalError(f"{me.name} is at several doors; give the square beyond one")
        return UseDoor(fitting[0], self.opens)


class OpenDoor(DoorAction):
    """Opens a door. If there are several, give the square beyond the one that you mean."""

    verb, opens = "open door", True


class ShutDoor(DoorAction):
    """Shuts a door. If there are several, give the square beyond the one that you mean."""

    verb, opens = "shut door", False
    shortcuts: ClassVar[Shortcuts] = {"close door": {}}


def door_command(grid: Grid, action: UseDoor) -> DoorAction:
    return (OpenDoor if action.opens else ShutDoor)(door=door_id(grid.doors[action.door]))


def door_label(grid: Grid, me: Piece, action: UseDoor) -> str:
    direction = door_direction(grid, me, action.door)
    return f"{'Open' if action.opens else 'Shut'} the door" + f" to the {direction}" * bool(
        direction
    )


class SetDoor(Command):
    """Makes the door at a square open, shut, locked or secret, or a window."""

    verb, unannounced = "set door", True
    at: Annotated[Position, AlwaysAsked()] | None = None
    state: DoorState
    door: DoorNumber = None

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        grid, door = fight.grid, self._index(fight.grid)
        if self.state != OPEN_DOOR and (one := in_doorway(fight, door)):
            raise IllegalError(f"{one.name} must be moved out of the doorway first")
        fight.grid = grid.with_door(door, self.state)
        look_around(fight)
        state = "a window" if self.state == WINDOW else self.state
        at = self.at or [it // FINE for it in (grid.doors[door].x, grid.doors[door].y)]
        mark(fight, None, f"the door at {square_in_words(*at)} is now {state}")

    def _index(self, grid: Grid) -> int:
        if self.door is not None:
            if self.door not in (ids := [door_id(one) for one in grid.doors]):
                raise IllegalError("there is no such door")
            return ids.index(self.door)
        if self.at is None:
            raise UnreadableError("say where the door is, as in: set door 3,1 open")
        near = [
            door
            for door in range(len(grid.doors))
            if door in grid.doors_beside(*self.at)
            or max(map(abs, _offset(grid, door, *self.at))) <= FINE
        ]
        if (found := nearest_door(grid, near, self.at)) is None:
            raise IllegalError(f"there is no door at {square_in_words(*self.at)}")
        return found


DOOR_ACTIONS: list[type[Act]] = [OpenDoor, ShutDoor]
