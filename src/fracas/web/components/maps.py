"""The map of a fight: a grid of squares, or an open field in the game's own unit.

It is SVG, since a canvas library would add half again to a page.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import CombatantView, FightView
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.referee import Spot, Way
from fracas.web.components.map_layers import (
    Box,
    Scenery,
    centre,
    door_layer,
    fog_layer,
    ground_layer,
    note_layer,
    outlines,
    picture_layer,
    wall_layer,
)
from fracas.web.components.token_spacing import ROOM, spread
from fracas.web.components.tokens import SIZE, is_out, side_numbers, token
from fracas.web.live.handlers import Attributes
from fracas.web.live.regions import region

FIELD = 440, 240
LONGEST_BACKDROP = 60 * SIZE  # in the map's own units
# Scripts draw in it. Being a region that never changes, it is never patched.
OVERLAY = region(h.g(".overlay", data_key="overlay"))


@dataclass(frozen=True)
class Highlights:
    """What a map highlights: a combatant, the cursor's spot, and the squares in reach."""

    combatant: str | None = None
    spot: Spot | None = None
    ways: Mapping[Spot, Way] = field(default_factory=dict)
    mover: str | None = None  # who is drawn as being up, while there are no turns
    route: tuple[Spot, ...] = ()  # from whoever would move
    pins: tuple[Place, ...] = ()  # points in the game's unit, such as the first end of a line
    # What a special would cover: squares, or an outline on a field; and whom it would catch.
    area: tuple[Spot, ...] = ()
    outline: tuple[Place, ...] = ()
    caught: tuple[str, ...] = ()


@dataclass(frozen=True)
class MapHandlers:
    """The handlers of a map's ground, tokens and doors. Without them it is only a picture."""

    ground: Attributes = field(default_factory=dict)
    tokens: Attributes = field(default_factory=dict)
    doors: Attributes = field(default_factory=dict)


def spot_of(one: CombatantView) -> Spot:
    """Return a combatant's position, rounded to whole units."""
    return round(one.at[0]), round(one.at[1])


class Framing(NamedTuple):
    """How static/map-camera.js shows a map. The boxes are in the map's own units."""

    frame: Box  # what it opens on
    bounds: Box  # all that it can be panned over
    units: tuple[float, float, float]  # the place at the map's 0,0, and its units to the game's one
    stride: int = 1  # of an arrow key, in the game's unit


def _frame(framing: Framing, handlers: MapHandlers, look: str, *within: h.Node) -> h.Element:
    """Render the SVG element around a map's contents."""
    steerable = {"role": "application", "tabindex": "0"} if handlers.ground else {"role": "img"}
    label = "The map" + ". Arrow keys pick a spot, and Enter takes it" * bool(handlers.ground)
    frame, bounds, units = (" ".join(map(str, numbers)) for numbers in framing[:3])
    return h.svg(
        handlers.ground,
        steerable,
        class_=f"map {look}",
        data_key="map",
        viewBox=frame,
        data_keeps="viewBox",
        data_frame=frame,
        data_bounds=bounds,
        data_units=units,
        data_stride=str(framing.stride),
        aria_label=label,
    )[within, OVERLAY]


def _rings(places: Mapping[str, Spot], names: Iterable[str]) -> h.Node:
    """Render a ring around each of those whom a special would catch."""
    caught = [places[name] for name in names if name in places]
    return [h.circle(".caught", cx=str(x), cy=str(y), r=23) for x, y in caught]


def _tokens(
    fight: FightView | None,
    places: Mapping[str, Spot],
    highlights: Highlights,
    handlers: MapHandlers,
) -> h.Node:
    """Render every combatant's token, at its place in the map's own units."""
    if fight is None:
        return None
    sides = side_numbers(fight)
    placed = tuple((one, sides[one.side], places[one.name]) for one in fight.combatants)
    layer = h.g(handlers.tokens, class_="" if handlers.tokens else "inert", data_key="tokens")
    return region(layer[_stacked(placed, fight.up or highlights.mover, highlights.combatant)])


@lru_cache(maxsize=8)
def _stacked(
    placed: tuple[tuple[CombatantView, int, Spot], ...], up: str | None, chosen: str | None
) -> Markup:
    """Render the tokens in order, with the fallen underneath."""
    return Markup().join(
        token(one, side, at, up=one.name == up, chosen=one.name == chosen)
        for one, side, at in sorted(placed, key=lambda it: (not is_out(it[0]), it[0].name))
    )


def _pins(points: Iterable[Spot]) -> h.Element:
    return h.path(".pins", d="".join(f"M{x} {y}h0" for x, y in points))


class SquareMap:
    """A grid. If the fight has no map, it frames the fighters and moves as they near its edge."""

    LEAST = 15, 13
    BEYOND = 40  # squares past the frame, to pan and zoom out over

    def __init__(self) -> None:
        self.box: Box = 0, 0, 0, 0
        self.bounds = self.box
        self.round = 0

    def spot_at(self, point: list[float]) -> Spot:
        """Convert a point in the map's own units to a square."""
        return math.floor(point[0] / SIZE), math.floor(point[1] / SIZE)

    def stepped(self, spot: Spot, step: list[int]) -> Spot:
        """Return the square that is one step on, within the bounds."""
        west, north, width, height = self.bounds
        x, y = spot[0] + int(step[0]), spot[1] + int(step[1])
        return min(max(x, west), west + width - 1), min(max(y, north), north + height - 1)

    def fit(self, fight: FightView | None, scenery: Scenery) -> Hashable:
        """Frame the fight, and return a value that is equal for maps which are framed alike."""
        if rows := scenery.rows:
            self.box = self.bounds = 0, 0, len(rows[0]), len(rows)
        else:
            # Each round begins with everyone in the middle again.
            if fight and fight.round != self.round:
                self.round, self.box = fight.round, (0, 0, 0, 0)
            self._hold(list(map(spot_of, fight.combatants if fight else [])))
        return self.box

    def _hold(self, spots: list[Spot]) -> None:
        """Move the frame to hold these squares, unless they are well inside it already."""
        west, north, width, height = self.box
        if (
            all(
                west + 1 < x < west + width - 2 and north + 1 < y < north + height - 2
                for x, y in spots
            )
            and width
        ):
            return
        starts, spans = [], []
        for along, least in zip(zip(*spots or [(0, 0)], strict=True), self.LEAST, strict=True):
            spans.append(max(least, max(along) - min(along) + 5))
            starts.append((min(along) + max(along) + 1 - spans[-1]) // 2)
        self.box = starts[0], starts[1], spans[0], spans[1]
        more = self.BEYOND
        self.bounds = starts[0] - more, starts[1] - more, spans[0] + 2 * more, spans[1] + 2 * more

    def render(
        self,
        fight: FightView | None,
        scenery: Scenery,
        highlights: Highlights,
        handlers: MapHandlers,
    ) -> h.Element:
        spots = {one.name: spot_of(one) for one in (fight.combatants if fight else [])}
        self.fit(fight, scenery)
        west, north, width, height = self.bounds
        frame, bounds = (
            (x * SIZE, y * SIZE, w * SIZE, d * SIZE) for x, y, w, d in (self.box, self.bounds)
        )
        ways, places = highlights.ways.values(), {name: centre(it) for name, it in spots.items()}
        costs = list(dict.fromkeys(way.cost for way in ways))
        in_squares = {"transform": f"scale({SIZE})"}
        return _frame(
            Framing(frame, bounds, (-0.5, -0.5, SIZE)),
            handlers,
            "squares" + " pictured" * bool(scenery.backdrop),
            h.rect(".earth", in_squares, x=west, y=north, width=width, height=height),
            h.g(in_squares, data_key="under")[picture_layer(scenery.tiles)],
            ground_layer(self.bounds, scenery.rows, tuple(scenery.legend.items())),
            scenery.fog and h.g(in_squares)[fog_layer(scenery.fog, scenery.sees_through_fog)],
            h.g(".reach", data_key="reach")[
                [
                    h.path(
                        d=outlines((one.to for one in ways if one.cost == cost), 2),
                        style=f"--near:{len(costs) - at};--of:{len(costs)}",
                    )
                    for at, cost in enumerate(costs)
                ],
                h.path(".risky", d=outlines((one.to for one in ways if one.provokes), 2)),
            ],
            h.path(".area", d=outlines(highlights.area, 1)),
            wall_layer(scenery.walls),
            door_layer(scenery, handlers.doors),
            note_layer(scenery, self._point_of),
            h.path(
                ".route",
                d="".join(
                    "{}{} {}".format("L" if at else "M", *centre(it))
                    for at, it in enumerate(highlights.route)
                ),
            ),
            _tokens(fight, places, highlights, handlers),
            h.g(data_key="caught")[_rings(places, highlights.caught)],
            h.path(".cursor", d=outlines([highlights.spot] if highlights.spot else [], 1)),
            _pins(self._point_of(*pin) for pin in highlights.pins),
        )

    def _point_of(self, x: float, y: float) -> Spot:
        return round(x * SIZE), round(y * SIZE)


def _precedence(one: CombatantView) -> tuple[object, ...]:
    """Rank who keeps their spot in a crowd: the standing before the fallen, Rat 9 before 10."""
    return is_out(one), not one.hero, one.side, len(one.name), one.name


class FieldMap:
    """An open field, scaled to hold everyone. A token moved aside is tied to its true spot."""

    BEYOND = 3  # frames on each side of its own, to pan and zoom out over

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self.middle, self.scale, self.step = (0.0, 0.0), 0.0, 1
        self.size = FIELD
        self.rulers: Markup | None = None  # for the present frame, once it has been rendered

    def fit(self, fight: FightView | None, scenery: Scenery) -> Hashable:
        """Frame the fight, and return a value that is equal for maps which are framed alike.

        The frame moves if somebody is near its edge, or if it could zoom in to twice the size.
        """
        spots = [one.at for one in (fight.combatants if fight else [])]
        if scenery.backdrop:
            self._hold_backdrop(scenery.backdrop, spots)
            return self.middle, self.scale, self.size
        xs, ys = zip(*spots or [[0, 0]], strict=True)
        width, height = FIELD
        across, down = max(10, max(xs) - min(xs)), max(5, max(ys) - min(ys))
        scale = min((width - 130) / across, (height - 130) / down)
        corners = self._point_of(min(xs), min(ys)), self._point_of(max(xs), max(ys))
        inside = all(2 * abs(x) < width - 70 and 2 * abs(y) < height - 110 for x, y in corners)
        if not inside or scale > 2 * self.scale or self.size != FIELD:
            self._set_frame(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), scale, FIELD)
        return self.middle, self.scale

    def _hold_backdrop(self, backdrop: tuple[float, ...], spots: list[list[float]]) -> None:
        """Frame all of a picture, and anyone who is off it, with a token about a person wide."""
        west, north, width, height = backdrop
        xs, ys = zip(*spots, (west, north), (west + width, north + height), strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        longest = max(across, down)
        scale = min(max(FIELD[0] / longest, SIZE / 1.5), LONGEST_BACKDROP / longest)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        size = round(across * scale) + ROOM, round(down * scale) + ROOM
        if (middle, scale, size) != (self.middle, self.scale, self.size):
            self._set_frame(middle, scale, size)

    def _set_frame(self, middle: Place, scale: float, size: Spot) -> None:
        self.middle, self.scale, self.size, self.rulers = middle, scale, size, None
        steps = (digit * 10**power for power in range(8) for digit in (1, 2, 5))
        self.step = next(step for step in steps if step * scale >= 70)

    def spot_at(self, point: list[float]) -> Spot:
        """Convert a point in the map's own units to a spot on the field."""
        return round(self.middle[0] + point[0] / self.scale), round(
            self.middle[1] + point[1] / self.scale
        )

    @property
    def stride(self) -> int:
        """How far an arrow key goes. It grows with the scale."""
        return max(1, self.step // 5)

    @property
    def bounds(self) -> Box:
        width, height = ((2 * self.BEYOND + 1) * it for it in FIELD)
        width, height = max(width, 2 * self.size[0]), max(height, 2 * self.size[1])
        return -width // 2, -height // 2, width, height

    def stepped(self, spot: Spot, step: list[int]) -> Spot:
        """Return the spot that is one step on."""
        return spot[0] + int(step[0]) * self.stride, spot[1] + int(step[1]) * self.stride

    def _point_of(self, x: float, y: float) -> Spot:
        return round((x - self.middle[0]) * self.scale), round((y - self.middle[1]) * self.scale)

    def render(
        self,
        fight: FightView | None,
        scenery: Scenery,
        highlights: Highlights,
        handlers: MapHandlers,
    ) -> h.Element:
        everyone = sorted(fight.combatants if fight else [], key=_precedence)
        self.fit(fight, scenery)
        width, height = self.size
        self.rulers = self.rulers or region(h.g(".rulers", data_key="rulers")[self._rulers()])
        cursor = self._point_of(*highlights.spot) if highlights.spot else None
        positions = tuple((one.name, one.side, self._point_of(*one.at)) for one in everyone)
        places = spread(positions, (height - ROOM) // 2 - 10)
        ties = [(spot, places[name]) for name, _, spot in positions if spot != places[name]]
        width = max([width, *(2 * abs(x) + ROOM for x, _ in places.values())])
        height = max([height, *(2 * abs(y) + ROOM for _, y in places.values())])
        in_units = {
            "transform": f"scale({self.scale:g}) translate({-self.middle[0]:g} {-self.middle[1]:g})"
        }
        frame, (west, north, across, down) = (-width // 2, -height // 2, width, height), self.bounds
        outline = " ".join("{},{}".format(*self._point_of(*it)) for it in highlights.outline)
        return _frame(
            Framing(frame, self.bounds, (*self.middle, self.scale), self.stride),
            handlers,
            "open-field" + " pictured" * bool(scenery.backdrop),
            h.rect(".earth", x=west, y=north, width=across, height=down),
            h.g(in_units, data_key="under")[
                picture_layer(scenery.tiles),
                scenery.fog and fog_layer(scenery.fog, scenery.sees_through_fog),
            ],
            self.rulers,
            note_layer(scenery, self._point_of),
            h.polygon(".area", points=outline),
            h.path(".ties", d="".join("M{} {}L{} {}".format(*spot, *at) for spot, at in ties)),
            _tokens(fight, places, highlights, handlers),
            h.g(data_key="caught")[_rings(places, highlights.caught)],
            cursor and h.path(".cursor", d="M{} {}m-9 0h18m-9-9v18".format(*cursor)),
            _pins(self._point_of(*pin) for pin in highlights.pins),
        )

    def _rulers(self) -> list[h.Node]:
        """Render the grid lines and their labels."""
        (west, north, width, height), lines, labels = self.bounds, list[str](), list[h.Node]()
        first, last = self.spot_at([west, north]), self.spot_at([west + width, north + height])
        for at in range(first[0] // self.step * self.step, last[0] + 1, self.step):
            x = self._point_of(at, 0)[0]
            lines.append(f"M{x} {north}v{height}")
            labels.append(h.text(x=x + 4, y=self.size[1] // 2 - 6)[f"{at} {self.unit[0]}"])
        for at in range(first[1] // self.step * self.step, last[1] + 1, self.step):
            lines.append(f"M{west} {self._point_of(0, at)[1]}h{width}")
        return [h.path(".gridline", d="".join(lines)), *labels]


def map_for(game: Game) -> SquareMap | FieldMap:
    """Return a new map of the kind that suits a game."""
    return SquareMap() if game.scale == 1 else FieldMap(game.unit)
