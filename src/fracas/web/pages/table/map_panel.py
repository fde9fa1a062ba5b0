"""The map of the fight, and what clicks and keys on it do."""

import math
from functools import lru_cache, partial

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import LogLine
from fracas.gamekit.referee import Spot, Way
from fracas.web.components.log import latest, plain_lines
from fracas.web.components.map_layers import Scene
from fracas.web.components.map_viewport import ZOOM_BUTTONS, note_list, viewport
from fracas.web.components.maps import Highlights, MapHandlers, map_for, spot_of
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import button, icon_button, toggle
from fracas.web.live.handlers import clicked, picked, pointed, steered
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.door_controls import door_buttons, use_door
from fracas.web.pages.table.state import TableState

FOG_TOOLS = {"Reveal": "lift fog", "Hide": "lower fog"}


@lru_cache(maxsize=64)
def _zoom_button(picture: str, label: str, **action: str) -> Markup:
    return Markup(icon_button(picture, label, action, data_repeats=True))


class MapPanel:
    """Shows the map, with the squares in reach shaded."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state, self.map = host, state, map_for(host.game)
        self.scene = Scene()
        self.lifted: str | None = None  # whom the next click moves, while the party explores
        self.fog_tool: str | None = None
        self.corner: Spot | None = None  # the first of the fog tool's two

    def load(self) -> None:
        """Make the scene, and put down any token or tool that no longer applies."""
        host, fight = self.host, self.host.view.fight
        if not (fight and fight.fog) or self.state.waiting_form or self.state.special:
            self.fog_tool = self.corner = None
        if not (fight and (me := self.state.explorer) and me.name == self.lifted):
            self.lifted = None
        if fight:
            tiles = host.campaign.table_picture.tiles() if fight.picture else []
            self.scene = Scene.of_fight(fight, tiles, gm=host.gm)

    def handlers(self) -> MapHandlers:
        state, revision = self.state, self.host.view.revision
        if state.watching:
            return MapHandlers()
        ground = pointed(self.point, revision) | steered(self.steer, revision)
        if self.fog_tool:
            return MapHandlers(ground)
        doors = {} if state.waiting_form or state.special else picked(self.tap_door, revision)
        return MapHandlers(ground, picked(self.tap_token, revision), doors)

    def highlights(self) -> Highlights:
        state, spot = self.state, self.state.spot
        if self.fog_tool:
            middle = 0.5 if self.scene.rows else 0
            pins = ((self.corner[0] + middle, self.corner[1] + middle),) if self.corner else ()
            return Highlights(spot=spot, pins=pins)
        if aim := state.aimed_special:
            # Its area is shaded in place of the squares in reach.
            return Highlights(aim.target, spot, {it: Way(it, [], "", []) for it in aim.squares})
        chosen, explorer = state.inspected or state.target, state.explorer
        if state.waiting_form:
            return Highlights(chosen, spot)
        ways = state.turn.ways
        routes = self.host.campaign.exploring.ways(explorer.name) if explorer and spot else ways
        me, way = explorer or state.combatant(state.up), routes.get(spot) if spot else None
        route = (spot_of(me), *way.via, way.to) if me and way else ()
        return Highlights(chosen, spot, ways, explorer.name if explorer else None, route)

    def render(self, log: list[LogLine]) -> h.Element:
        fight, scene = self.state.fight, self.scene
        handlers, highlights = self.handlers(), self.highlights()
        ways, aim = highlights.ways, self.state.aimed_special
        drawing = partial(self.map.render, fight, scene, highlights, handlers)
        # With nothing picked, players' maps differ only in these.
        name = "map", self.map.fit(fight, scene), repr(handlers), scene
        heroes = {one.name: one.hero for one in fight.combatants if one.hero}
        own = [
            name
            for name, hero in heroes.items()
            if self.host.gm or hero in (self.host.view.yours or [])
        ]
        risky = any(way.provokes for way in ways.values())
        graded = len({way.cost for way in ways.values()}) > 1
        key = f"Shaded: in reach{', and paler as it costs more' * graded}."
        key += " Hatched: provokes an attack." * risky
        key = f"Shaded: what {self.state.special} would cover." if aim else key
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
                scene,
                self.host.render_shared(name, drawing) if highlights == Highlights() else drawing(),
                data_key=fight.name,
                data_follow=followed,
                tabindex="0" if self.state.watching else None,
            ),
            self.captions(),
            h.p(".hint")[key] if ways else None,
            self.state.waiting_form
            and h.div(".notice.seeking", role="status", data_reveal="seeking")[
                h.div[f"Click where on the map, for “{self.state.waiting_form[0]}”."],
                button("Back to the form", clicked(self.state.resume_form, None), "small"),
            ],
            note_list(scene),
            # On a phone the log is far below, so its end is repeated here.
            h.div(".latest", aria_hidden="true")[
                plain_lines(latest(self.recent_lines(log), own, heroes))
            ],
        ]

    def tools(self) -> h.Node:
        """Render the GM's tools for fog, and the buttons that zoom."""
        if not self.scene.is_bounded:
            return not self.state.watching and (
                _zoom_button("minus", "Show more ground", **clicked(self.map.widen, 2)),
                _zoom_button("plus", "Show less ground", **clicked(self.map.widen, -2)),
            )
        return [
            toggle(name, name == self.fog_tool, clicked(self.pick_fog_tool, name))
            for name in (FOG_TOOLS if self.host.gm and self.scene.fog else ())
        ], ZOOM_BUTTONS

    def captions(self) -> h.Node:
        """Render what the next click will do, or else the doors and notes at the picked square."""
        if self.fog_tool:
            corner = "the opposite corner" if self.corner else "a corner"
            return h.p(".hint", role="status")[
                f"Click {corner} of what to {self.fog_tool.lower()}."
            ]
        if self.lifted:
            return h.p(".hint", role="status")[f"Click where {self.lifted} should go."]
        if (spot := self.state.spot) is None:
            return None
        return door_buttons(self.host, self.scene.doors, spot), [
            h.p(".hint")[text]
            for at, text in self.scene.notes
            if math.dist(at, (spot[0] + 0.5, spot[1] + 0.5)) < 1
        ]

    def recent_lines(self, log: list[LogLine]) -> list[LogLine]:
        """Return the end of the log, with nothing from before this fight."""
        lines, title = log[-100:], ("heading", self.state.fight.name)
        starts = [at for at, one in enumerate(lines) if (one.kind, one.text) == title]
        return lines[max(starts, default=0) :]

    def pick_fog_tool(self, name: str) -> None:
        """Take up a tool for fog, or put it down if it is the one in hand."""
        self.fog_tool = None if name == self.fog_tool else name
        self.corner = self.lifted = self.state.spot = None

    def tap_door(self, revision: str, id: str) -> None:
        if door := next((one for one in self.scene.doors if str(one.id) == id), None):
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
        if self.fog_tool and self.corner:
            corner, self.corner, state.spot = self.corner, None, None
            command = {"do": FOG_TOOLS[self.fog_tool], "at": list(corner), "to": list(spot)}
            self.host.do(revision, command)
        elif self.fog_tool:
            self.corner = spot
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
