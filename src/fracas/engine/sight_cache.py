"""A cache of which combatants are in sight of which. Only what has changed is looked at again."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.combatant import Combatant
from fracas.engine.grid import Grid

_UNTRACED: Final = 0
_BLOCKED: Final = 1
_CLEAR: Final = 2
_NOT_YET: Final = -1  # the side of one who has not been looked at


@mypyc_attr(acyclic=True)
class Sighting:
    """One combatant as it was when last looked at, with who sees it and whom it sees."""

    def __init__(self, id: i64, sides: i64) -> None:
        self.id: i64 = id
        self.x: i64 = -1
        self.y: i64 = -1
        self.side: i64 = _NOT_YET
        self.down = True
        self.hidden = False
        self.watchers = [0] * int(sides)  # by side: its standing foes who have it in sight
        self.seen_by: i64 = 0  # a bit for each side that has any of those
        self.foes_seen: i64 = 0  # that are standing and not hidden
        # As `look_around` last left it.
        self.unseen_by: i64 = 0
        self.sought_by: i64 = 0
        self.last_seen_x: i64 = 0
        self.last_seen_y: i64 = 0
        self.unaware = False

    def count(self, foe: "Sighting", change: i64) -> None:
        """Count a foe that has come into its sight or, with a `change` of -1, has left it."""
        if self.down:
            return
        watchers = i64(foe.watchers[self.side]) + change
        foe.watchers[self.side] = watchers
        foe.seen_by = foe.seen_by & ~(i64(1) << self.side) | i64(watchers > 0) << self.side
        if not foe.down and not foe.hidden:
            self.foes_seen += change


class SightCache:
    """Who is in sight of whom on one map, whatever the states of its doors."""

    def __init__(self, grid: Grid, combatants: i64, sides: i64) -> None:
        self.grid = grid
        self.sides: i64 = sides
        self.all = [Sighting(id, sides) for id in range(combatants)]
        self.pairs = bytearray(int(combatants * combatants))
        self.standing = bytearray(int(grid.width() * grid.height()))  # how many, on each square
        self.searchers = [0] * int(sides)  # by side, an id at which to start looking for one
        # The party for which another `look_around` would find nothing new, unless someone's
        # knowledge has been changed by other means. None once anything has moved.
        self.settled_for: int | None = None

    def fits(self, grid: Grid, combatants: i64, sides: i64) -> bool:
        same = combatants == len(self.all) and sides == self.sides
        return same and grid.as_drawn() is self.grid.as_drawn()

    def update(self, grid: Grid, pieces: list[Any]) -> None:
        if grid is not self.grid:
            changed, self.grid, self.settled_for = grid.changed_from(self.grid), grid, None
            if len(changed) > 2:
                self._look_across(0, 0, grid.width(), grid.height())
            else:
                for west, north, far_east, far_south in changed:
                    self._look_across(west, north, far_east, far_south)
        for it in self.all:
            one: Combatant = pieces[it.id]
            moved = one.x != it.x or one.y != it.y
            if moved or one.down != it.down or one.hidden != it.hidden or one.side != it.side:
                self.settled_for = None
                self._count(it, -1)
                it.x, it.y, it.side = one.x, one.y, one.side
                it.down, it.hidden = one.down, one.hidden
                if moved:
                    for other in self.all:
                        self.pairs[self._pair(it, other)] = _UNTRACED
                self._count(it, 1)

    def in_sight(self, one: Sighting, other: Sighting) -> bool:
        pair = self._pair(one, other)
        known: i64 = self.pairs[pair]
        if known == _UNTRACED:
            if one.id > other.id:
                one, other = other, one
            known = _CLEAR if self.grid.in_sight(one.x, one.y, other.x, other.y) else _BLOCKED
            self.pairs[pair] = known
        return known == _CLEAR

    def anyone_stands_at(self, x: i64, y: i64) -> bool:
        return i64(self.standing[y * self.grid.width() + x]) > 0

    def _pair(self, one: Sighting, other: Sighting) -> i64:
        if one.id < other.id:
            return one.id * len(self.all) + other.id
        return other.id * len(self.all) + one.id

    def _count(self, one: Sighting, change: i64) -> None:
        """Add `one` to all the counts or, with a `change` of -1, take it out of them."""
        if not one.down and self.grid.within(one.x, one.y):
            square = one.y * self.grid.width() + one.x
            self.standing[square] = i64(self.standing[square]) + change
        for other in self.all:
            self._count_pair(one, other, change)

    def _count_pair(self, one: Sighting, other: Sighting, change: i64) -> None:
        if one.side == other.side or one.side == _NOT_YET or other.side == _NOT_YET:
            return
        if not (one.down and other.down) and self.in_sight(one, other):
            one.count(other, change)
            other.count(one, change)

    def _look_across(self, west: i64, north: i64, far_east: i64, far_south: i64) -> None:
        """Recompute sight for each pair of combatants whose line may cross a rectangle."""
        for one in self.all:
            for id in range(one.id):
                other = self.all[id]
                if (one.x < west and other.x < west) or (one.x > far_east and other.x > far_east):
                    continue
                if (one.y < north and other.y < north) or (
                    one.y > far_south and other.y > far_south
                ):
                    continue
                self._count_pair(one, other, -1)
                self.pairs[self._pair(one, other)] = _UNTRACED
                self._count_pair(one, other, 1)
