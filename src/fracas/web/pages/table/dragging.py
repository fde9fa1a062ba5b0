"""Dragging tokens at the table: whom the viewer may drag where, and what a drop does."""

from typing import Any

from markupsafe import Markup

from fracas.campaign.queries.exploring import FURTHEST_SHOWN
from fracas.campaign.views.models import CombatantView
from fracas.common.errors import IllegalError
from fracas.web.components.map_data import Drop, map_data, packed_ways
from fracas.web.components.maps import spot_of
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import sentence
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState

OUT_OF_REACH = "that is out of reach of one move"


class TokenDragging:
    """Works out where the viewer may drag tokens, and turns a drop into a command.

    A player drags their own heroes. The GM moves whoever is up, and places anyone.
    """

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state = host, state
        self.data = Markup()  # the ways of those whom the viewer moves, for static/map-drag.js
        self.revision = ""  # the one that `data` is for

    def refresh(self) -> bool:
        """Bring `data` up to date with the explorers' cache, and say whether that was needed."""
        host, state = self.host, self.state
        state.explorers.refresh()
        if self.revision == state.explorers.revision or state.watching or not host.view.fight:
            return False
        up = state.combatant(state.turn.actor)
        own = state.own_heroes if not host.gm else [up] if up else []
        movers = [[one.name, self._mover(one)] for one in own]
        self.data = map_data("moves", {"places": host.gm, "movers": movers})
        self.revision = host.view.revision
        return True

    def _mover(self, me: CombatantView) -> dict[str, Any]:
        state, found = self.state, dict[str, Any]()
        if state.fight.exploring:
            ways = state.explorers.ways(me.name)
            explorer = None if ways else state.explorers.options(me.name)
            halted = explorer.halted if explorer else ""
            otherwise = halted or f"no known way within {FURTHEST_SHOWN} squares"
        elif me.name == state.turn.actor:
            ways, otherwise = state.turn.ways, OUT_OF_REACH
            found["speed"] = state.turn.speed
        else:
            ways, otherwise = {}, self._why_not_up(me.name)
        if ways:
            cost_in_words = str if state.fight.exploring else self.host.game.referee.cost_in_words
            found["ways"] = packed_ways(spot_of(me), ways.values(), cost_in_words)
        return found | {"otherwise": f"{sentence(otherwise)}."}

    def _why_not_up(self, name: str) -> str:
        return (
            "the table is waiting for an answer" if self.host.view.prompt else f"{name} is not up"
        )

    def drop(self, revision: str, drop: Drop) -> None:
        """Move or place a dropped token, or raise an error that says why not."""
        state, command = self.state, None
        if drop.how == "place":
            command = {"do": "place", "who": drop.name, "at": list(drop.spot)}
        elif state.fight.exploring:
            command = state.exploring_move(drop.name, drop.spot)
        elif drop.name != state.turn.actor:
            raise IllegalError(self._why_not_up(drop.name))
        elif drop.onto:
            command = {"do": "move", "target": drop.onto}
        elif (command := state.move_to(drop.spot)) is None:
            there = [
                it.name
                for it in state.fight.combatants
                if spot_of(it) == drop.spot and not is_out(it)
            ]
            raise IllegalError(f"{there[0]} is there" if there else OUT_OF_REACH)
        self.host.do(revision, command)
        state.spot = None
