"""A cache of which combatants are in sight of which. Only those who have moved are looked at."""

from typing import Any

from fracas.engine.combatant import Combatant
from fracas.engine.grid import Grid


class SightCache:
    def __init__(self) -> None:
        self.grid: Grid | None = None
        self.places: list[tuple[int, int]] = []
        self.in_view: list[list[int]] = []

    def update(self, grid: Grid, pieces: list[Any]) -> list[list[int]]:
        """List, for each combatant, the ids of the others in its sight, whatever their state."""
        if grid is not self.grid:
            self.grid, self.places, self.in_view = grid, [], []
        for piece in pieces:
            one: Combatant = piece
            place = int(one.x), int(one.y)
            if one.id == len(self.places):
                self.places.append(place)
                self.in_view.append([])
            elif place == self.places[one.id]:
                continue
            self._move(grid, int(one.id), place)
        return self.in_view

    def _move(self, grid: Grid, id: int, place: tuple[int, int]) -> None:
        self.places[id] = place
        for other in self.in_view[id]:
            self.in_view[other].remove(id)
        self.in_view[id] = seen = []
        for other in range(len(self.places)):
            x, y = self.places[other]
            if other != id and grid.in_sight(place[0], place[1], x, y):
                seen.append(other)
                self.in_view[other].append(id)
