"""The GM's last word on the order of play, and on the map."""

from fracas.engine.skirmish import Piece, Skirmish
from fracas.kit.game import Command, Game
from fracas.kit.maps import Square, read_terrain, repainted
from fracas.kit.overrides import OVERRIDES, Override, mark
from fracas.kit.problems import IllegalError
from fracas.kit.referee import Referee
from fracas.kit.schema import Name, Number
from fracas.kit.tables import Rulebook
from fracas.kit.values import read_as


class SetInitiative(Override):
    """Moves it in the order, to after any others on that count."""

    verb = "set initiative"
    count: Number

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        if fight.time == 0:
            raise IllegalError("initiative has not been rolled yet")
        fight.move_to_count(me, self.count)
        mark(fight, me, f"initiative set to {self.count}")


class SetTerrain(Command):
    """Changes one square of the map."""

    verb = "set terrain"
    at: Square
    terrain: Name

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        terrain = read_as("this command", read_terrain, self.terrain)
        x, y = self.at
        there = [one for one in fight.pieces if one.x == x and one.y == y and not one.gone]
        if there and (terrain.wall or terrain.drop or not fight.grid.walkable(x, y)):
            raise IllegalError(f"{there[0].name} must be moved off that square first")
        fight.grid = repainted(fight.grid, x, y, terrain)
        mark(fight, None, f"{x},{y} becomes {self.terrain}")


GRID_OVERRIDES: list[type[Command]] = [*OVERRIDES, SetInitiative, SetTerrain]
