"""The order of play, the map, and the actions with the log."""

from typing import Any

import htpy as h

from fracas.campaign.views.models import CombatantView, FightView, LogLine
from fracas.gamekit.referee import Spot
from fracas.web.components.body_diagram import body_diagram
from fracas.web.components.hero_card import hero_card
from fracas.web.components.log import latest, plain_lines
from fracas.web.components.maps import Hooks, Marked, map_for, spot_of
from fracas.web.components.timeline import timeline
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import button, buttons, card, icon_button, link
from fracas.web.live.handlers import clicked, picked, pointed, steered
from fracas.web.pages.campaign_base import CampaignPage, Command
from fracas.web.pages.table.actions import Actions
from fracas.web.pages.table.command_box import CommandBox
from fracas.web.pages.table.live_odds import LiveOdds
from fracas.web.pages.table.roster import Roster


class TablePage(CampaignPage):
    shows_log = True

    def begin(self) -> None:
        self.map, self.odds = map_for(self.rules), LiveOdds(self)
        self.actions, self.roster, self.box = Actions(self), Roster(self), CommandBox(self)
        self.watching = self.view.yours == []
        self.inspected: str | None = None
        self.spot: Spot | None = None
        self.targets: dict[str | None, str] = {}  # each actor's last
        self.up: str | None = None
        self.picks = 0
        self.seeking: tuple[str, str, dict[str, Any]] | None = None
        self.fallen: set[str] = set()

    def load(self) -> None:
        fight = self.view.fight
        self.look = f"table {'watching' * self.watching}" if fight else ""
        if (up := fight.up if fight else None) != self.up:
            self.up, self.inspected, self.spot = up, None, None
        # One who is picked and then falls is let go. The fallen can still be picked afresh.
        fallen = {one.name for one in fight.combatants if is_out(one)} if fight else set()
        if self.inspected in fallen - self.fallen:
            self.inspected = None
        self.fallen, self.seeking = fallen, self.seeking if fight else None
        self.turn = self.campaign.fight.turn(self.target)
        self.odds.load()

    def refresh(self) -> bool:
        return super().refresh() | self.odds.refresh()

    def do(self, revision: str, command: Command, *more: Command) -> None:
        super().do(revision, command, *more)
        self.box.put_away()
        self.box.offers = []

    def close(self) -> None:
        self.odds.close()

    @property
    def fight(self) -> FightView:
        assert self.view.fight is not None
        return self.view.fight

    def combatant(self, name: str | None) -> CombatantView | None:
        everyone = self.view.fight.combatants if self.view.fight else []
        return next((one for one in everyone if one.name == name), None)

    @property
    def target(self) -> str | None:
        """A foe stays in an actor's sights from turn to turn, until it falls."""
        one = self.combatant(self.targets.get(self.up))
        me = self.combatant(self.up)
        if one is None or me is None:
            return None
        return (
            one.name
            if one.name == self.inspected or not (is_out(one) or one.side == me.side)
            else None
        )

    def has_map(self) -> bool:
        return self.view.fight is not None

    def seek_spot(self, verb: str, field: str, preset: dict[str, Any]) -> None:
        self.seeking, self.spot = (verb, field, preset), None
        self.shut()

    def found(self, spot: Spot | None) -> None:
        """Brings back the form that was put aside."""
        if self.seeking:
            verb, field, preset = self.seeking
            self.open_form(verb, preset | ({field: "{},{}".format(*spot)} if spot else {}))
        self.seeking = self.spot = None

    def inspect(self, name: str) -> None:
        if self.seeking and (one := self.combatant(name)):
            return self.found(spot_of(one))
        self.inspected, self.spot = name, None
        self.targets[self.up] = name

    def aim(self, name: str) -> None:
        """Unlike a name opened in the order of play, this brings the attacks on screen."""
        self.picks += 1
        self.inspect(name)

    def tap_token(self, revision: str, name: str) -> None:
        """A fallen foe is ground to move onto, if it is in reach. Any other is picked."""
        one, me = self.combatant(name), self.combatant(self.turn.actor)
        fallen_foe = one and me and is_out(one) and one.side != me.side and not self.seeking
        if not (one and fallen_foe and self.actions.move_to(spot := spot_of(one))):
            self.aim(name)
        elif spot == self.spot:
            self.take(revision, spot)
        else:
            self.spot = spot

    def fold_or_inspect(self, name: str) -> None:
        if name == self.inspected:
            self.inspected = None
        else:
            self.inspect(name)

    def point(self, revision: str, point: list[float]) -> None:
        self.take(revision, self.map.spot_at(point))

    def steer(self, revision: str, step: list[int]) -> None:
        start = self.spot or spot_of(
            self.combatant(self.inspected or self.up) or self.fight.combatants[0]
        )
        if any(step):
            self.spot = self.map.stepped(start, step)
        else:
            self.take(revision, start)

    def take(self, revision: str, spot: Spot) -> None:
        """The first click on a square shows the way there, and the second goes."""
        there = [one.name for one in self.fight.combatants if spot_of(one) == spot]
        if self.seeking:
            self.found(spot)
        elif spot == self.spot and (move := self.actions.move_to(spot)):
            self.do(revision, move)
            self.spot = None
        elif there and spot not in self.turn.ways:
            self.inspect(there[0])
        else:
            self.spot = spot

    def body(self) -> h.Node:
        if self.view.fight is None:
            return h.div(".floating")[self.prompt()], self.lull()
        return (
            self.roster.draw(),
            h.div(".middle")[self.ground(), self.diagrams(), self.odds.draw()],
            h.div(".right")[
                h.div(".asking")[self.prompt()],
                None if self.watching else self.actions.draw(),
                self.story(None if self.watching else self.box.draw()),
            ],
        )

    def ground(self) -> h.Element:
        fight, revision = self.fight, self.view.revision
        hooks = (
            Hooks()
            if self.watching
            else Hooks(
                pointed(self.point, revision) | steered(self.steer, revision),
                picked(self.tap_token, revision),
            )
        )
        ways = {} if self.seeking else self.turn.ways
        marked = Marked(self.inspected or self.target, self.spot, ways)
        zoom = (
            icon_button("minus", "Show more ground", clicked(self.map.widen, 2), data_repeats=True),
            icon_button("plus", "Show less ground", clicked(self.map.widen, -2), data_repeats=True),
        )
        heroes = {one.name: one.hero for one in fight.combatants if one.hero}
        own = [name for name, hero in heroes.items() if self.gm or hero in (self.view.yours or [])]
        risky = any(way.provokes for way in ways.values())
        graded = len({way.cost for way in ways.values()}) > 1
        key = f"Shaded: in reach{', and paler as it costs more' * graded}."
        key += " Hatched: provokes an attack." * risky
        clock = f"Round {fight.round}" + f", subphase {fight.time}" * bool(fight.ticks)
        return h.section(".card.ground", data_key="ground")[
            h.header[
                h.div[h.h1[fight.name], h.p(".hint")[clock if fight.time else ""]],
                None if fight.map or self.watching else zoom,
            ],
            h.div(".viewport", data_follow=fight.up, tabindex="0" if self.watching else None)[
                self.map.draw(fight, fight.map, fight.legend, marked, hooks)
            ],
            h.p(".hint")[key] if ways else None,
            self.seeking
            and h.div(".notice.seeking", role="status", data_reveal="seeking")[
                h.div[f"Click where on the map, for “{self.seeking[0]}”."],
                button("Back to the form", clicked(self.found, None), "small"),
            ],
            # On a phone the log is far below, so its end is repeated here.
            h.div(".latest", aria_hidden="true")[plain_lines(latest(self.lately(), own, heroes))],
        ]

    def lately(self) -> list[LogLine]:
        """The end of the log, with nothing from before this fight."""
        lines, title = self.log[-100:], ("heading", self.fight.name)
        starts = [at for at, one in enumerate(lines) if (one.kind, one.text) == title]
        return lines[max(starts, default=0) :]

    def diagrams(self) -> h.Node:
        if not self.fight.ticks:
            return None
        heroes = [
            one.name
            for one in self.fight.combatants
            if one.hero in (self.view.yours or [one.hero or ""])
        ]
        bodies = (
            (name, self.campaign.fight.body(name))
            for name in (self.inspected, self.up, *heroes)
            if name
        )
        shown = next(
            (card(name, body_diagram(*parts), look="figure") for name, parts in bodies if parts),
            None,
        )
        return self.shared(("lanes", self.log[0].number if self.log else 0), self.lanes), shown

    def lanes(self) -> h.Node:
        lanes = self.campaign.fight.timeline(self.log)
        # Only the first few lanes fit without scrolling, so the fallen go last.
        lanes = dict(sorted(lanes.items(), key=lambda lane: lane[0] in self.fallen))
        return card("Timeline", timeline(lanes, self.fight.time, self.up), look="lanes")

    def lull(self) -> h.Node:
        last = self.view.fights[-1] if self.view.fights else None
        outcome = (
            f"{last.name}: {last.winner or 'nobody'} won." if last else "No fight is under way."
        )
        ways = buttons(
            link("Choose a fight", self.address("encounters"), "primary", picture="swords")
            if self.gm
            else None,
            link("Rest, shop and advance", self.address("party")),
        )
        return (
            h.div(".heading")[
                h.div[h.h1["All is quiet"], h.p[outcome]], None if self.watching else ways
            ],
            h.div(".with-log")[
                h.div(".cards")[
                    [
                        hero_card(one, None if self.watching else self.address("hero", one.name))
                        for one in self.view.heroes
                    ]
                ],
                self.story(None if self.watching else self.box.draw()),
            ],
        )
