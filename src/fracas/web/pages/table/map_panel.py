"""The map of the fight, and what clicks and keys on it do."""

from functools import lru_cache, partial

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import LogLine
from fracas.gamekit.referee import Way
from fracas.web.components.log import latest, plain_lines
from fracas.web.components.maps import Highlights, MapHandlers, map_for, spot_of
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import button, icon_button
from fracas.web.live.handlers import clicked, picked, pointed, steered
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState


@lru_cache(maxsize=64)
def _zoom_button(picture: str, label: str, **action: str) -> Markup:
    return Markup(icon_button(picture, label, action, data_repeats=True))


class MapPanel:
    """Shows the map, with the squares in reach shaded."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state, self.map = host, state, map_for(host.game)

    def render(self, log: list[LogLine]) -> h.Element:
        fight, revision = self.state.fight, self.host.view.revision
        handlers = (
            MapHandlers()
            if self.state.watching
            else MapHandlers(
                pointed(self.point, revision) | steered(self.steer, revision),
                picked(self.tap_token, revision),
            )
        )
        ways = {} if self.state.waiting_form else self.state.turn.ways
        chosen = self.state.inspected or self.state.target
        if aim := self.state.aimed_special:
            # Its area is shaded in place of the squares in reach.
            ways, chosen = {square: Way(square, [], "", []) for square in aim.squares}, aim.target
        highlights = Highlights(chosen, self.state.spot, ways)
        zoom = (
            _zoom_button("minus", "Show more ground", **clicked(self.map.widen, 2)),
            _zoom_button("plus", "Show less ground", **clicked(self.map.widen, -2)),
        )
        drawing = partial(self.map.render, fight, fight.map, fight.legend, highlights, handlers)
        # With nothing picked, players' maps differ only in their frames and handlers' numbers.
        name = "map", self.map.fit(fight, fight.map), repr(handlers)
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
        return h.section(".card.ground", data_key="ground")[
            h.header[
                h.div[h.h1[fight.name], h.p(".hint")[clock if fight.time else ""]],
                None if fight.map or self.state.watching else zoom,
            ],
            h.div(".viewport", data_follow=fight.up, tabindex="0" if self.state.watching else None)[
                self.host.render_shared(name, drawing) if highlights == Highlights() else drawing()
            ],
            h.p(".hint")[key] if ways else None,
            self.state.waiting_form
            and h.div(".notice.seeking", role="status", data_reveal="seeking")[
                h.div[f"Click where on the map, for “{self.state.waiting_form[0]}”."],
                button("Back to the form", clicked(self.state.resume_form, None), "small"),
            ],
            # On a phone the log is far below, so its end is repeated here.
            h.div(".latest", aria_hidden="true")[
                plain_lines(latest(self.recent_lines(log), own, heroes))
            ],
        ]

    def recent_lines(self, log: list[LogLine]) -> list[LogLine]:
        """Return the end of the log, with nothing from before this fight."""
        lines, title = log[-100:], ("heading", self.state.fight.name)
        starts = [at for at, one in enumerate(lines) if (one.kind, one.text) == title]
        return lines[max(starts, default=0) :]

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
            self.state.aim(name)
        elif spot == self.state.spot:
            self.state.click_square(revision, spot)
        else:
            self.state.spot = spot

    def point(self, revision: str, point: list[float]) -> None:
        """Handle a click on the ground, given in the map's own units."""
        self.state.click_square(revision, self.map.spot_at(point))

    def steer(self, revision: str, step: list[int]) -> None:
        """Move the cursor by an arrow key's step, or with Enter click where it is."""
        start = self.state.spot or spot_of(
            self.state.combatant(self.state.inspected or self.state.up)
            or self.state.fight.combatants[0]
        )
        if any(step):
            self.state.spot = self.map.stepped(start, step)
        else:
            self.state.click_square(revision, start)
