"""The GM's commands for fog, and bringing it up to date after any command."""

from itertools import product
from typing import Annotated, ClassVar

from pydantic import Field

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.campaign.fog.sight import (
    after_looking,
    fallen_unseen,
    full_fog,
    marked,
    only_spied_on,
    still_thought_locked,
    with_doors_seen,
)
from fracas.campaign.state import IN_SIGHT, REMEMBERED, UNKNOWN_CELL, FightInfo, Fog, World
from fracas.common.english import plural
from fracas.common.errors import IllegalError, UnreadableError
from fracas.engine.events import NOBODY
from fracas.engine.fog import look_around
from fracas.engine.skirmish import Skirmish
from fracas.files.encounter_fog import why_no_fog
from fracas.gamekit.commands.fields import Hidden, Label, Position, Shortcuts, Switch
from fracas.gamekit.grid.maps import LARGEST_MAP, Square
from fracas.gamekit.referee import Spot


def update_fog(context: CommandContext, before: World) -> None:
    """Record what the party has come to see, or has lost sight of, during a command."""
    if not context.has_fight:
        return
    fight, fight_info = context.world.current_fight()
    if fight_info.fog and isinstance(fight, Skirmish):
        if fight_info.exploring:
            fight.set_fog(True)  # with no turns, nobody hunts for one who has gone out of sight
        look_around(fight)
        grid = before.fight.grid if isinstance(before.fight, Skirmish) else fight.grid
        fight_info = _updated(fight_info, spied_on=only_spied_on(fight, fight_info))
        fight_info = _updated(
            fight_info, fog=after_looking(fight, fight_info, grid, context.walked)
        )
    if isinstance(fight, Skirmish):
        fight_info = _updated(fight_info, found_locked=still_thought_locked(fight_info, fight.grid))
    fallen = fallen_unseen(fight, fight_info, before) if fight_info.fog else []
    context.change(fight_info=_updated(fight_info, fell_unseen=fallen))


def _updated(fight_info: FightInfo, **fields: object) -> FightInfo:
    """Return the details with these fields, or else the same object, which is stored already."""
    same = all(getattr(fight_info, name) == value for name, value in fields.items())
    return fight_info if same else fight_info.but(**fields)


class SetFog(CampaignCommand):
    """Turns fog on, so that players know only what the party has seen; or turns it off."""

    verb, resumes_clock = "fog", True
    shortcuts: ClassVar[Shortcuts] = {"fog on": {}}
    on: Switch = True

    def apply(self, context: CommandContext) -> None:
        game, fight = context.world.game, context.fight()
        fight_info = context.world.current_fight()[1]
        if self.on == (fight_info.fog is not None):
            raise IllegalError(f"fog is {'on' if self.on else 'off'} already")
        if not self.on:
            assert fight_info.fog is not None
            lifted = fight_info.fog.but(old_squares=[], old_doors={})
            fight_info = fight_info.but(fog=None, fog_while_off=lifted)
        elif reason := why_no_fog(game, fight, fight_info.picture):
            raise IllegalError(reason)
        else:
            fog = fight_info.fog_while_off or full_fog(fight, fight_info, game)
            explores = isinstance(fight, Skirmish) and not fight.order
            fight_info = fight_info.but(fog=fog, fog_while_off=None, exploring=explores)
        if isinstance(fight, Skirmish):
            sides = {fight.pieces[id].side for id in fight_info.heroes}
            if fight.party == NOBODY or (sides and fight.party not in sides):
                fight.party = fight_info.party_side(fight)
            fight.set_fog(self.on)
        context.change(fight_info=fight_info)
        context.log_override(f"fog is {'on' if self.on else 'off'}")


class ChangeFog(CampaignCommand):
    """A change to the fog over one place, a rectangle from `at` to `to`, or a list of `cells`."""

    at: Position | None = None
    to: Annotated[Position, Label("Opposite corner")] | None = None
    cells: Annotated[list[Square], Hidden(), Field(max_length=LARGEST_MAP**2)] = []

    def mark(self, fog: Fog) -> str:
        raise NotImplementedError

    def _chosen(self, fog: Fog) -> set[Spot]:
        width, height = len(fog.rows[0]), len(fog.rows)
        cells = {(x, y) for x, y in self.cells if 0 <= x < width and 0 <= y < height}
        if corners := [fog.cell_at(*corner) for corner in (self.at, self.to) if corner]:
            spans = zip(zip(*corners, strict=True), (width, height), strict=True)
            across, down = (range(max(0, min(it)), min(size, max(it) + 1)) for it, size in spans)
            cells |= set(product(across, down))
        elif not self.cells:
            raise UnreadableError(f"say where, as in: {self.verb} 2,2 8,6")
        if not cells:
            raise IllegalError("that is off the map")
        return cells

    def apply(self, context: CommandContext) -> None:
        fight, fight_info = context.fight(), context.world.current_fight()[1]
        if (fog := fight_info.fog) is None:
            raise IllegalError('there is no fog; say "fog on" first')
        cells, mark = self._chosen(fog), self.mark(fog)
        if not fog.by_hand:
            cells = {(x, y) for x, y in cells if fog.rows[y][x] != IN_SIGHT}
        if not cells:
            raise IllegalError("the party has all of that in sight")
        fog = marked(fog, cells, mark)
        if isinstance(fight, Skirmish):
            fog = with_doors_seen(fog, fight.grid, set() if mark == UNKNOWN_CELL else cells)
        context.change(fight_info=fight_info.but(fog=fog))
        done = "lowered over" if mark == UNKNOWN_CELL else "lifted from"
        unit = "cell" if fog.by_hand else "square"
        context.say(f"The fog is {done} {plural(len(cells), unit)}.", ASIDE)


class LiftFog(ChangeFog):
    """Shows players a place, or a rectangle between two corners.

    On a map of squares they get the ground, walls and doors, but no creature that is out of sight.
    """

    verb = "lift fog"

    def mark(self, fog: Fog) -> str:
        return IN_SIGHT if fog.by_hand else REMEMBERED


class LowerFog(ChangeFog):
    """Hides a place from players, or a rectangle between two corners. What a hero sees stays."""

    verb = "lower fog"

    def mark(self, fog: Fog) -> str:
        return UNKNOWN_CELL


FOG_COMMANDS: list[type[CampaignCommand]] = [SetFog, LiftFog, LowerFog]
