"""What the map's scripts are sent beside its drawing, and what they send back."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple

import htpy as h
from markupsafe import Markup
from pydantic import Field, TypeAdapter, ValidationError

from fracas.campaign.views.models import CombatantView, FightView
from fracas.common.english import listing
from fracas.common.errors import UnreadableError
from fracas.engine.headings import heading
from fracas.gamekit.effects.wording import unit_for
from fracas.gamekit.game import Game
from fracas.gamekit.grid.referee import GridReferee
from fracas.gamekit.referee import Spot, Way
from fracas.render.narration import place_in_words
from fracas.web.live.handlers import NONSENSE, Attributes, reported
from fracas.web.live.regions import region
from fracas.web.pings import Ping

FIRST_CODE = ord("0")
Coordinate = Annotated[float, Field(ge=-(10**9), le=10**9)]


class Drop(NamedTuple):
    """A token that has been dragged to a place, as a move by the rules or as an override."""

    name: str
    how: Literal["move", "place"]
    place: tuple[Coordinate, Coordinate]
    onto: str | None  # on a field, the token that it was dropped on

    @property
    def spot(self) -> Spot:
        return round(self.place[0]), round(self.place[1])


_DROP, _PLACE = TypeAdapter(Drop), TypeAdapter[tuple[float, float]](tuple[Coordinate, Coordinate])


def _read(kind: TypeAdapter[Any], value: object) -> Any:
    try:
        return kind.validate_python(value)
    except ValidationError:
        raise UnreadableError(NONSENSE) from None


def _spot(value: object) -> Spot:
    x, y = _read(_PLACE, value)
    return round(x), round(y)


def dropped(action: Callable[[Drop], object]) -> Attributes:
    """Let a map's tokens be dragged. Unless `moves` data says otherwise, any can be placed."""
    return reported("drop", lambda value: action(_read(_DROP, value)))


def pinged(action: Callable[[Spot], object]) -> Attributes:
    """Call `action` with the spot that is pinged on a map."""
    return reported("ping", lambda value: action(_spot(value)))


def hovered(action: Callable[[Spot | None], object]) -> Attributes:
    """Call `action` with the spot under the mouse, and with None when it leaves the map."""
    return reported("hover", lambda value: action(_spot(value) if value else None))


def map_data(key: str, value: object) -> Markup:
    """Render JSON for `mapData` in static/map-overlay.js. It is sent only when it changes."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return region(h.div(".map-data", hidden=True, data_key=key)[text])


@lru_cache(maxsize=8)
def measures(game: Game) -> Markup:
    """Render a game's units of distance and time, each in the singular and the plural."""
    square = game.referee.square_size if isinstance(game.referee, GridReferee) else 1
    units = [unit_for(1, game.unit), game.unit]
    return map_data(
        "measures", {"square": square, "units": units, "ticks": [game.tick, f"{game.tick}s"]}
    )


def packed_ways(
    start: Spot, ways: Iterable[Way], cost_in_words: Callable[[str], str]
) -> dict[str, Any]:
    """Pack routes into two characters a square, as `Ways` in static/map-drag.js.

    Routes share their beginnings, so one heading for each square spells out all of them.
    """
    steps: dict[Spot, int] = {}
    ends: dict[Spot, int] = {}
    outcomes: dict[tuple[str, tuple[str, ...]], int] = {}
    for way in ways:
        ends[way.to] = outcomes.setdefault((way.cost, tuple(way.provokes)), len(outcomes))
        for square, before in pairwise(reversed([start, *way.via, way.to])):
            if square in steps:
                break
            steps[square] = heading(square[0] - before[0], square[1] - before[1])
    xs, ys = zip(start, *steps, strict=True)
    across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def rows(codes: Mapping[Spot, int]) -> list[str]:
        marks = {square: chr(FIRST_CODE + code) for square, code in codes.items()}
        return ["".join(marks.get((x, y), " ") for x in across).rstrip() for y in down]

    return {
        "corner": [across[0], down[0]],
        "steps": rows(steps),
        "ends": rows(ends),
        "outcomes": [
            [
                f"Cost: {cost_in_words(cost)}." + (f" Provokes {listing(foes)}." if foes else ""),
                list(foes),
            ]
            for cost, foes in outcomes
        ],
    }


def token_list(game: Game, fight: FightView) -> Markup:
    """Render the tokens as a list, for a screen reader."""
    items = [_listed(game, one, one.name == fight.up) for one in fight.combatants]
    return region(
        h.ul(".token-list.unseen", aria_label="Tokens on the map", data_later=True)[items]
    )


@lru_cache(maxsize=2048)
def _listed(game: Game, one: CombatantView, up: bool) -> Markup:
    states = [one.state, *["hidden"] * one.hidden, *one.conditions, *["up now"] * up]
    words = f"{one.name}, of {one.side}, at {place_in_words(game, *one.at)}: {', '.join(states)}."
    return region(h.li(data_key=one.name)[words])


def ping_list(game: Game, pings: Iterable[Ping]) -> h.Element:
    """Render pings, for static/map-animation.js to mark and a screen reader to announce."""
    return h.div(".pings.unseen", aria_live="polite")[
        [
            h.p(data_key=str(number), data_by=by, data_at=f"{x},{y}")[
                f"{by} points at {place_in_words(game, x, y)}."
            ]
            for number, by, (x, y) in pings
        ]
    ]
