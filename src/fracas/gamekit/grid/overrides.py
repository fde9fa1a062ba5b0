"""The GM's overrides for games on a grid: the order of play, and the map."""

from typing import Annotated

from fracas.common.english import square_in_words
from fracas.common.errors import IllegalError
from fracas.common.models import Name, Number
from fracas.common.scalars import read_as
from fracas.engine.fog import look_around
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.commands.fields import FormOptions, Position, ShowZero
from fracas.gamekit.commands.overrides import OVERRIDES, Override, mark
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.doors import SetDoor
from fracas.gamekit.grid.maps import USUAL_TERRAINS, read_terrain, repainted
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.tables import Rulebook


class SetInitiative(Override):
    """Moves a combatant in the order of play, after any others with that initiative."""

    verb = "set initiative"
    count: Annotated[Number, ShowZero()]

    def change(self, fight: Skirmish, me: Piece, referee: Referee) -> None:
        if not fight.order:
            raise IllegalError("initiative has not been rolled yet")
        fight.move_to_count(me, self.count)
        mark(fight, me, f"initiative set to {self.count}")


class SetTerrain(Command):
    """Changes one square of the map."""

    verb, unannounced = "set terrain", True
    at: Position
    terrain: Annotated[Name, FormOptions(lambda game: USUAL_TERRAINS)]

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        terrain = read_as("this command", read_terrain, self.terrain)
        x, y = self.at
        there = [one for one in fight.pieces if one.x == x and one.y == y and not one.gone]
        if there and (
            terrain.wall or terrain.drop or terrain.door or not fight.grid.walkable(x, y)
        ):
            raise IllegalError(f"{there[0].name} must be moved off that square first")
        fight.grid = repainted(fight.grid, x, y, terrain)
        look_around(fight)
        mark(fight, None, f"{square_in_words(x, y)} becomes {self.terrain}")


GRID_OVERRIDES: list[type[Command]] = [*OVERRIDES, SetInitiative, SetTerrain, SetDoor]
