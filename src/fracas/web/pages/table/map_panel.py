"""The map of the fight, and what clicks and keys on it do."""

import math
from functools import partial
from threading import Lock

import htpy as h
from cachetools import LRUCache, cached

from fracas.campaign.views.models import FightView, LogLine
from fracas.gamekit.referee import Spot
from fracas.web.components.map_data import (
    Drop,
    dropped,
    hovered,
    measures,
    ping_list,
    pinged,
    token_list,
)
from fracas.web.components.map_layers import MapDoor, Scenery
from fracas.web.components.map_viewport import TOOL_BUTTONS, ZOOM_BUTTONS, note_list, viewport
from fracas.web.components.maps import Highlights, MapHandlers, map_for, spot_of
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import button
from fracas.web.live.handlers import clicked, picked, pointed, steered
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.animations import Animations
from fracas.web.pages.table.door_controls import door_buttons, use_door
from fracas.web.pages.table.dragging import TokenDragging
from fracas.web.pages.table.fog_tools import FogTools
from fracas.web.pages.table.state import TableState
from fracas.web.pings import Ping, Pings


@cached(
    LRUCache(maxsize=8),
    key=lambda host, _: (host.campaign.path, host.view.revision, host.gm),
    lock=Lock(),
)
def _scenery_of(host: PanelHost, fight: FightView) -> Scenery:
    """Make the scenery, which is the same for all players."""
    tiles = host.campaign.table_picture.tiles() if fight.picture else []
    return Scenery.of_fight(fight, tiles, gm=host.gm)


class MapPanel:
    """Shows the map, with the squares in reach shaded."""

    def __init__(self, host: PanelHost, state: TableState, pings: Pings) -> None:
        self.host, self.state, self.map = host, state, map_for(host.game)
        self.scenery = Scenery()
        self.fog, self.dragging = FogTools(host, state), TokenDragging(host, state)
        self.animations = Animations(host)
        self.lifted: str | None = None  # whom the next click moves, while the party explores
        self.pings, self.pings_shown = pings, list[Ping]()
        # The last ping from before this page was opened.
        self.old_ping = max((one.number for one in pings.after(host.campaign.path, 0)), default=0)

    def load(self, log: list[LogLine]) -> None:
        """Build the map's scenery, and deselect any token or tool that no longer applies."""
        host, fight = self.host, self.host.view.fight
        if not (fight and fight.fog) or self.state.waiting_form or self.state.special:
            self.fog.tool = self.fog.corner = None
        if self.fog.tool or not (fight and (me := self.state.explorer) and me.name == self.lifted):
            self.lifted = None
        if fight:
            self.scenery = _scenery_of(host, fight)
        self.animations.load(log)

    def refresh(self) -> bool:
        """Fetch the latest pings and ways, and say whether any is new."""
        before, self.pings_shown = (
            self.pings_shown,
            self.pings.after(self.host.campaign.path, self.old_ping),
        )
        return self.dragging.refresh() or before != self.pings_shown

    def handlers(self) -> MapHandlers:
        host, state, revision = self.host, self.state, self.host.view.revision
        if state.watching:
            return MapHandlers()
        fog, squares = self.scenery.fog, bool(self.scenery.rows)
        brush = self.fog.brush(revision, fog, squares=squares) if fog else {}
        ground = (brush or pointed(self.point, revision)) | steered(self.steer, revision)
        if self.fog.tool:
            return MapHandlers(ground)
        ground |= pinged(partial(self.pings.add, host.campaign.path, host.view.viewer))
        tokens = picked(self.tap_token, revision)
        if (
            (aim := state.aimed_special)
            and aim.at_places
            and not (state.aim_is_fixed or state.spot)
        ):
            ground |= hovered(partial(setattr, state, "hovered"))
        if state.waiting_form or state.special:
            return MapHandlers(ground, tokens)
        ground |= dropped(partial(self.drop, revision))
        return MapHandlers(ground, tokens, picked(self.tap_door, revision, self.scenery.doors))

    def highlights(self) -> Highlights:
        state, spot = self.state, self.state.spot
        if self.fog.tool:
            middle, corner = 0.5 if self.scenery.rows else 0, self.fog.corner
            pins = ((corner[0] + middle, corner[1] + middle),) if corner else ()
            return Highlights(spot=spot, pins=pins)
        if aim := state.aimed_special:
            caught = tuple(one.name for one in aim.offer.catches)
            area, outline = tuple(aim.squares), tuple(aim.outline)
            return Highlights(aim.target, spot, area=area, outline=outline, caught=caught)
        chosen, explorer = state.inspected or state.target, state.explorer
        if state.waiting_form:
            return Highlights(chosen, spot)
        ways = state.turn.ways
        routes = state.explorers.ways(explorer.name) if explorer and spot else ways
        me, way = explorer or state.combatant(state.up), routes.get(spot) if spot else None
        route = (spot_of(me), *way.via, way.to) if me and way else ()
        return Highlights(chosen, spot, ways, explorer.name if explorer else None, route)

    def render(self) -> h.Element:
        fight, scenery = self.state.fight, self.scenery
        handlers, highlights = self.handlers(), self.highlights()
        ways, aim = highlights.ways, self.state.aimed_special
        drawing = partial(self.map.render, fight, scenery, highlights, handlers)
        # With nothing picked, players' maps differ only in these.
        name = "map", self.map.fit(fight, scenery), repr(handlers), scenery
        heroes = {one.name: one.hero for one in fight.combatants if one.hero}
        risky = any(way.provokes for way in ways.values())
        graded = len({way.cost for way in ways.values()}) > 1
        key = f"Shaded: in reach{', and paler as it costs more' * graded}."
        key += " Hatched: provokes an attack." * risky
        if aim and (aim.squares or aim.outline):
            key = f"Shaded: what {self.state.special} would cover. Ringed: who it would catch."
        clock = f"Round {fight.round}" + f", {self.host.game.tick} {fight.time}" * bool(fight.ticks)
        clock = "Exploring" if fight.exploring else clock if fight.time else ""
        followed = fight.up or next(
            iter([one.name for one in self.state.own_heroes] or heroes), None
        )
        look = "card ground" + " exploring" * fight.exploring
        return h.section(class_=look, data_key="ground")[
            h.header[
                h.div[
                    h.h1[fight.name],
                    h.p(".hint")[clock],
                ],
                self.tools(),
            ],
            viewport(
                self.host.render_shared(name, drawing) if highlights == Highlights() else drawing(),
                data_key=fight.name,
                data_follow=followed,
                tabindex="0" if self.state.watching else None,
            ),
            self.captions(),
            h.p(".hint")[key] if ways or highlights.area or highlights.outline else None,
            self.host.render_shared("token list", partial(token_list, self.host.game, fight)),
            ping_list(self.host.game, self.pings_shown),
            measures(self.host.game),
            self.dragging.data,
            self.animations.motions,
            self.state.waiting_form
            and h.div(".notice.seeking", role="status", data_reveal="seeking")[
                h.div[f"Pick a place on the map for “{self.state.waiting_form[0]}”."],
                button("Back to the form", clicked(self.state.resume_form, None), "small"),
            ],
            note_list(scenery),
        ]

    def tools(self) -> h.Node:
        """Render the GM's tools for fog, the ruler and the ping, and the buttons that zoom."""
        return (
            bool(self.host.gm and self.scenery.fog) and self.fog.toggles(),
            not (self.state.watching or self.fog.tool) and TOOL_BUTTONS,
            ZOOM_BUTTONS,
        )

    def captions(self) -> h.Node:
        """Render what the next click will do, or else the doors and notes at the picked square."""
        if self.fog.tool:
            return self.fog.caption()
        if self.lifted:
            return h.p(".hint", role="status")[f"Pick where {self.lifted} should go."]
        if (spot := self.state.spot) is None:
            return None
        return door_buttons(self.host, self.scenery.doors, spot), [
            h.p(".hint")[text]
            for at, text in self.scenery.notes
            if math.dist(at, (spot[0] + 0.5, spot[1] + 0.5)) < 1
        ]

    def drop(self, revision: str, drop: Drop) -> None:
        self.dragging.drop(revision, drop)
        self.lifted = None

    def tap_door(self, revision: str, doors: tuple[MapDoor, ...], id: str) -> None:
        """Use a door, going by the state that the viewer saw it in.

        If two people open it at once, the second click must not shut it.
        """
        if door := next((one for one in doors if str(one.id) == id), None):
            use_door(self.host, revision, door)

    def tap_token(self, revision: str, name: str) -> None:
        """Pick a token; but a fallen foe in reach counts as a square to move onto."""
        one, me = self.state.combatant(name), self.state.combatant(self.state.turn.actor)
        fallen_foe = (
            one
            and me
            and is_out(one)
            and one.side != me.side
            and not (self.state.waiting_form or self.state.special)
        )
        if not (one and fallen_foe and self.state.move_to(spot := spot_of(one))):
            self.lifted = None if name == self.lifted or self.state.waiting_form else name
            self.state.aim(name)
        elif spot == self.state.spot:
            self.state.click_square(revision, spot)
        else:
            self.state.spot = spot

    def point(self, revision: str, point: list[float]) -> None:
        """Handle a click on the ground, given in the map's own units."""
        self.click(revision, self.map.spot_at(point))

    def click(self, revision: str, spot: Spot) -> None:
        """Use the fog tool on a spot, or move the lifted token there, or else pick it."""
        state = self.state
        if self.fog.tool:
            self.fog.click(revision, spot)
        elif state.waiting_form or not state.fight.exploring:
            state.click_square(revision, spot)
        elif there := [
            it for it in state.fight.combatants if spot_of(it) == spot and not is_out(it)
        ]:
            self.tap_token(revision, there[0].name)
        elif self.lifted and (move := state.move_to(spot)):
            self.host.do(revision, move)
            self.lifted = state.spot = None
        else:
            state.click_square(revision, spot)

    def steer(self, revision: str, step: list[int]) -> None:
        """Move the cursor by an arrow key's step, or with Enter click where it is."""
        start = self.state.spot or spot_of(
            self.state.combatant(self.state.inspected or self.state.up)
            or self.state.explorer
            or self.state.fight.combatants[0]
        )
        if any(step):
            self.state.spot = self.map.stepped(start, step)
        else:
            self.click(revision, start)
