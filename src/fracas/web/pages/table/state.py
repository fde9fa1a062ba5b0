"""What one viewer has picked at the table, which all of its panels share."""

import math
from typing import Any

from fracas.campaign.queries.turn import EMPTY_TURN, Aim
from fracas.campaign.views.models import CombatantView, FightView
from fracas.common.errors import OutOfDateError
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import spot_of
from fracas.web.components.tokens import is_out
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.explorers import ExplorerCache


class TableState:
    """The picked combatant and square, the options of whoever is up, and what picking does."""

    def __init__(self, host: PanelHost) -> None:
        self.host = host
        self.watching = host.view.yours == []  # the viewer plays nobody, so can press nothing
        self.up: str | None = None
        self.turn = EMPTY_TURN
        self.inspected: str | None = None  # whose row of the roster is open
        self.spot: Spot | None = None
        self.targets: dict[str | None, str] = {}  # each actor's latest target
        self.times_aimed = 0  # counts calls of `aim`, each of which scrolls the attacks into view
        # The verb, field and values of a form that waits for a click on the map.
        self.waiting_form: tuple[str, str, dict[str, Any]] | None = None
        self.fallen: set[str] = set()
        self.special: str | None = None  # the one that is being aimed
        self.special_target: str | None = None
        self.aimed_special: Aim | None = None
        self.aim_is_fixed = False  # by a click; until then, the aim follows the mouse
        self.hovered: Spot | None = None
        self.last_seen: FightView | None = None
        self.explorers = ExplorerCache(host)

    def load(self) -> None:
        """Update from the view: clear picks that no longer apply, and fetch the current turn."""
        fight = self.host.view.fight
        if (up := fight.up if fight else None) != self.up:
            self.up, self.inspected, self.spot = up, None, None
        # A combatant is deselected when it falls. The fallen can still be picked afresh.
        fallen = {one.name for one in fight.combatants if is_out(one)} if fight else set()
        if self.inspected in fallen - self.fallen:
            self.inspected = None
        self.fallen, self.waiting_form = fallen, self.waiting_form if fight else None
        self.turn = self.host.campaign.fight.turn(self.target)
        if self.special and self.last_seen != fight:
            self.special = self.spot = None  # it has been used, or the fight has moved on
        self.last_seen, self.aimed_special = fight, None
        if self.special:
            aim, hovered = self.host.campaign.fight.aim, None if self.aim_is_fixed else self.hovered
            self.aimed_special = aim(self.special, self.special_target, self.spot or hovered)

    def pick_special(self, name: str) -> None:
        """Begin to aim a special, or stop if it is the one being aimed."""
        self.special, self.spot = None if name == self.special else name, None
        self.aim_is_fixed, self.hovered = False, None
        aim = self.host.campaign.fight.aim(name, None, None)
        # Keep the current target, if the special can be aimed at it.
        self.special_target = self.target if aim and self.target in aim.targets else None

    @property
    def fight(self) -> FightView:
        if self.host.view.fight is None:
            raise OutOfDateError("the fight has ended since you saw it")
        return self.host.view.fight

    def combatant(self, name: str | None) -> CombatantView | None:
        """Return the combatant of this name, if the viewer can see one."""
        everyone = self.host.view.fight.combatants if self.host.view.fight else []
        return next((one for one in everyone if one.name == name), None)

    @property
    def own_heroes(self) -> list[CombatantView]:
        """The heroes who are standing, and whom the viewer plays."""
        yours = self.host.view.yours
        heroes = (one for one in self.fight.combatants if one.hero and not is_out(one))
        return [one for one in heroes if yours is None or one.hero in yours]

    @property
    def explorer(self) -> CombatantView | None:
        """Whom the viewer moves while the party explores: the one picked, or else the first."""
        if not self.fight.exploring:
            return None
        picked, own = self.combatant(self.inspected), self.own_heroes
        return picked if picked and (self.host.gm or picked in own) else next(iter(own), None)

    @property
    def target(self) -> str | None:
        """The target of whoever is up. A foe remains the target until it falls.

        A player who has picked nobody has the nearest foe, so that the attacks show at once.
        """
        if (me := self.combatant(self.up)) is None:
            return None
        foes = [one for one in self.fight.combatants if not (is_out(one) or one.side == me.side)]
        picked = self.combatant(self.targets.get(self.up))
        if picked and (picked.name == self.inspected or picked in foes):
            return picked.name
        if not foes or me.hero not in (self.host.view.yours or []):
            return None
        return min(foes, key=lambda one: (math.dist(one.at, me.at), one.name)).name

    def wait_for_spot(self, verb: str, field: str, preset: dict[str, Any]) -> None:
        """Close a form until a spot for its `field` has been clicked on the map."""
        self.waiting_form, self.spot = (verb, field, preset), None
        self.host.close_dialog()

    def resume_form(self, spot: Spot | None) -> None:
        """Reopen the form that was waiting for a spot, with that spot if one was picked."""
        if self.waiting_form:
            verb, field, preset = self.waiting_form
            self.host.controls.open_form(
                verb, preset | ({field: "{},{}".format(*spot)} if spot else {})
            )
        self.waiting_form = self.spot = None

    def inspect(self, name: str) -> None:
        """Pick a combatant: open its row, and make it the target."""
        if self.waiting_form and (one := self.combatant(name)):
            return self.resume_form(spot_of(one))
        self.inspected, self.spot, self.special_target = name, None, name
        self.targets[self.up], self.aim_is_fixed = name, True

    def aim(self, name: str) -> None:
        """Pick a combatant, and scroll the attacks on it into view."""
        self.times_aimed += 1
        self.inspect(name)

    def toggle_row(self, name: str) -> None:
        """Open a combatant's row, or close it if it is open."""
        if name == self.inspected:
            self.inspected = None
        else:
            self.inspect(name)

    def click_square(self, revision: str, spot: Spot) -> None:
        """Handle a click on a square. The first shows the way there, and the second moves."""
        there = [one.name for one in self.fight.combatants if spot_of(one) == spot]
        if self.waiting_form:
            self.resume_form(spot)
        elif self.aimed_special:
            self._aim_special_at(revision, spot, self.aimed_special)
        elif spot == self.spot and (move := self.move_to(spot)):
            self.host.do(revision, move)
            self.spot = None
        elif there and spot not in self.turn.ways:
            self.inspect(there[0])
        else:
            self.spot = spot

    def _aim_special_at(self, revision: str, spot: Spot, aim: Aim) -> None:
        """Aim the special at a square, or at whoever is on it. A second click there uses it."""
        there = [one.name for one in self.fight.combatants if spot_of(one) == spot]
        if not aim.at_places and there:
            self.inspect(there[0])
        elif aim.at_places and spot == self.spot:
            self.host.do(revision, aim.offer.command)
        else:
            self.spot = spot

    def exploring_move(self, name: str, spot: Spot) -> dict[str, Any]:
        """Return the command that moves an explorer to a square, by the route shown if any."""
        way = self.explorers.ways(name).get(spot)
        via = {"via": list(map(list, way.via))} if way else {}
        return {"do": "move", "who": name, "to": list(spot), **via}

    def move_to(self, spot: Spot) -> dict[str, Any] | None:
        """Return the command that moves there by the route shown, if the spot is in reach.

        On an open field any spot is, and so is any free square while the party explores.
        """
        if me := self.explorer:
            return self.exploring_move(me.name, spot)
        if way := self.turn.ways.get(spot):
            return {"do": "move", "to": list(way.to), "via": list(map(list, way.via))}
        return (
            {"do": "move", "to": list(spot)}
            if self.turn.actor and self.host.game.scale > 1
            else None
        )
