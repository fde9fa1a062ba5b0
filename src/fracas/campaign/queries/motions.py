"""The motions to animate for what has just happened: moves, blows, shots and harm.

They are made from the viewer's own views and log, and the map as the viewer knows it, so they tell
nothing more than those do.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from fracas.campaign.part import CampaignPart
from fracas.campaign.state import IN_SIGHT
from fracas.campaign.step import Step
from fracas.campaign.views.models import FightView, LogLine
from fracas.campaign.views.visibility import fight_as_seen
from fracas.engine.events import HARM, HIT, MISS
from fracas.engine.headings import east, south
from fracas.engine.pathfinding import route_to_square
from fracas.engine.skirmish import Skirmish
from fracas.gamekit.commands.overrides import Place

MOST_MOTIONS = 16  # the latest, of a long run by the autopilots
MOST_STEPS = 40  # that are searched for the routes which people chose
SHORTEST_SHOT = 2  # in the game's unit, or squares
Position = tuple[float, ...]


@dataclass(frozen=True)
class Motion:
    """One thing to animate. A move's `path` begins where it starts."""

    kind: Literal["move", "blow", "shot", "harm"]
    who: str
    whom: str | None = None
    path: list[Position] = field(default_factory=list)


def _in_order(before: FightView, after: FightView, lines: list[LogLine], gm: bool) -> list[Motion]:
    """List the motions of those who are in view now. A move has only its two ends."""
    ends = {one.name: tuple(one.at) for one in after.combatants}
    # One who has only just come into view is shown nowhere else.
    at = {one.name: tuple(one.at) for one in before.combatants if one.name in ends}
    motions: list[Motion] = []

    def move(name: str, to: Position) -> None:
        if at.get(name, to) != to:
            motions.append(Motion("move", name, path=[at[name], to]))
            at[name] = to

    for line in lines:
        if line.who is None or line.who not in ends or line.override:
            continue
        if not after.ticks and line.at and (gm or _is_in_sight(after, tuple(line.at))):
            move(line.who, tuple(line.at))
        elif after.ticks:
            move(line.who, ends[line.who])
        if line.kind == HARM:
            motions.append(Motion("harm", line.who))
        elif line.kind in (HIT, MISS) and line.whom and line.whom in ends:
            span = math.dist(*(at.get(name, ends[name]) for name in (line.who, line.whom)))
            motions.append(Motion("shot" if span >= SHORTEST_SHOT else "blow", line.who, line.whom))
    for name, end in ends.items():
        move(name, end)
    return motions


def _is_in_sight(fight: FightView, square: Position) -> bool:
    return fight.fog is None or fight.fog.rows[int(square[1])][int(square[0])] == IN_SIGHT


class MotionQueries(CampaignPart):
    """What the map should animate, as far as the viewer may know."""

    for_players = True

    def step_number(self) -> int:
        """Return the number of the current step, which only an undo lowers. Never show it."""
        return self._history.store.head

    def between(
        self, before: FightView, after: FightView, lines: list[LogLine], since: int
    ) -> list[Motion]:
        """List the motions between two of the viewer's views. `before` is of the step `since`."""
        if self._world.fight is None or self._world.current_fight()[1].first_step > since:
            return []
        motions = _in_order(before, after, lines, self._viewer.gm)[-MOST_MOTIONS:]
        if not any(motion.path for motion in motions):
            return motions
        steps = list(islice(self._steps_back_to(since), MOST_STEPS))
        everyone = self._world.current_fight()[0].combatants
        placed = {
            everyone[step.command["who"]].name
            for step in steps
            if step.command["do"] == Place.verb and step.number > since
        }
        motions = [motion for motion in motions if not (motion.path and motion.who in placed)]
        seen = fight_as_seen(self._world, self._viewer).copy()
        if not isinstance(seen, Skirmish):
            return motions
        heroes = {one.name for one in after.combatants if one.hero}
        chosen = [(everyone[id].name, route) for id, route in filter(None, map(self._route, steps))]
        found = []
        for motion in motions:
            if motion.path:
                known = self._viewer.gm or motion.who in heroes
                routes = [
                    it for name, it in chosen if name == motion.who and (known or not after.fog)
                ]
                path = _path(seen, motion.path[0], motion.path[1], routes)
                if not (path and (known or all(_is_in_sight(after, it) for it in path[1:]))):
                    continue
                motion = Motion("move", motion.who, path=path)
            found.append(motion)
        return found

    def _steps_back_to(self, number: int) -> Iterator[Step]:
        """Yield the steps from the head back to this one, which may have been paused."""
        step = self._history.head
        while step.number >= number and step.base >= 0:
            yield step
            step = self._history.store.step(step.base)

    def _route(self, step: Step) -> tuple[int, list[Position]] | None:
        """Return who walked in a step, and every square of the route, if its command spells it."""
        command = step.command
        if command.get("via") is None and "route" not in command:
            return None
        if (fight := self._history.store.world(step.base).fight) is None:
            return None
        me = fight.combatants[command.get("who", fight.acting)]
        if "route" in command:
            return me.id, _squares((me.x, me.y), command["route"])
        return me.id, [(me.x, me.y), *map(tuple, command["via"]), tuple(command["to"])]


def _squares(start: Position, headings: list[int]) -> list[Position]:
    squares = [start]
    for towards in headings:
        squares.append((squares[-1][0] + int(east(towards)), squares[-1][1] + int(south(towards))))
    return squares


def _path(
    seen: Skirmish, start: Position, end: Position, routes: list[list[Position]]
) -> list[Position]:
    """Return the part of a chosen route between two squares, or else a shortest way, or none."""
    for route in routes:
        if start in route and end in (rest := route[route.index(start) :]):
            return rest[: rest.index(end) + 1]
    walker = seen.pieces[0]
    walker.x, walker.y = int(start[0]), int(start[1])
    headings = route_to_square(seen.grid, [], walker, int(end[0]), int(end[1]))
    return _squares(start, headings) if headings else []
