"""The table page, which lays out the roster, the map, the actions and the log."""

import htpy as h

from fracas.web.components.body_diagram import body_diagram
from fracas.web.components.hero_card import hero_card
from fracas.web.components.timeline import timeline
from fracas.web.components.widgets import buttons, card, link, toggle
from fracas.web.live.handlers import clicked
from fracas.web.live.regions import region
from fracas.web.pages.campaign_base import GamePage
from fracas.web.pages.chat_panel import summary
from fracas.web.pages.command_controls import Command
from fracas.web.pages.roll_requests import roll_buttons
from fracas.web.pages.table.actions import ActionsPanel
from fracas.web.pages.table.command_box import CommandBox
from fracas.web.pages.table.fresh_handout import FreshHandout
from fracas.web.pages.table.last_action import LastActionPanel
from fracas.web.pages.table.live_odds import LiveOddsPanel
from fracas.web.pages.table.map_panel import MapPanel
from fracas.web.pages.table.roster import RosterPanel
from fracas.web.pages.table.state import TableState
from fracas.web.pages.turn_guide import turn_guide_button, turn_guide_offer


class TablePage(GamePage):
    """Shows the fight under way, or the party if there is none."""

    shows_log = True

    def set_up(self) -> None:
        self.state = state = TableState(self)
        self.map, self.roster = MapPanel(self, state, self.server.pings), RosterPanel(self, state)
        self.box = CommandBox(self, self.server)
        self.actions = ActionsPanel(self, state, self.roster.switches, self.box.hint)
        self.odds = LiveOddsPanel(self, self.server.live_odds)
        self.last_action = LastActionPanel(self)
        self.handout = FreshHandout(self.chat, self.log)
        self.shows_chat = False

    def is_reading_chat(self) -> bool:
        # On a phone the chat can be open but out of sight, so the viewer must also have just acted.
        return self.shows_chat and self.needs_load

    def show_chat(self, on: bool) -> None:
        self.shows_chat, self.shows_log = on, not on

    def load(self) -> None:
        fighting = self.view.fight is not None
        self.look = f"table {'watching' * self.state.watching}" if fighting else ""
        self.controls.pick_spot = self.state.wait_for_spot if fighting else None
        self.state.load()
        self.last_action.load()
        self.map.load(self.log.lines)
        self.odds.load(self.view.revision)

    def refresh(self) -> bool:
        return super().refresh() | self.map.refresh() | self.odds.refresh()

    def do(self, revision: str, command: Command, *more: Command) -> None:
        super().do(revision, command, *more)
        self.state.explorers.drop_options()
        self.box.clear_answer()
        self.box.offers = []

    def close(self) -> None:
        self.odds.close()

    def bar(self) -> h.Node:
        crowded = self.gm or self.alert is not None
        guide = not self.state.watching and turn_guide_button(
            self, "small quiet", only_icon=crowded
        )
        return super().bar(), guide

    def body(self) -> h.Node:
        handout = self.state.watching and self.handout.render()
        if self.view.fight is None:
            return h.div(".floating")[self.prompt()], handout, self.between_fights()
        return (
            region(self.roster.render()),
            h.div(".middle")[region(self.map.render()), self.diagrams(), self.odds.render()],
            h.div(".right")[
                handout or self.last_action.render(),
                h.div(".asking")[self.prompt()],
                None if self.state.watching else region(self.actions.render()),
                self.encounter_notes(),
                self.log_or_chat(),
            ],
        )

    def log_or_chat(self) -> h.Element:
        """Render the log with the command box, or else the chat with its own box."""
        latest = None if self.shows_chat else next(reversed(self.chat.messages), None)
        header = h.header[
            toggle("Log", not self.shows_chat, clicked(self.show_chat, False)),
            toggle("Chat", self.shows_chat, clicked(self.show_chat, True)),
            h.p(".last-said", aria_live="polite")[latest and summary(latest)],
        ]
        if self.shows_chat:
            return h.section(".card.log", aria_label="Chat", data_key="log")[
                header, self.chat.render()
            ]
        return self.log.render(None if self.state.watching else self.box.render(), header=header)

    def encounter_notes(self) -> h.Node:
        """Render the notes, which only the GM's view has. They are open until the fight begins."""
        fight = self.state.fight
        if not fight.encounter_notes:
            return None
        return h.details(".card.briefing", open=fight.held, data_key=f"notes {fight.held}")[
            h.summary["Encounter notes"], h.p(".note", tabindex="0")[fight.encounter_notes]
        ]

    def diagrams(self) -> h.Node:
        """Render the timeline and a body diagram, in a game whose clock is finer than turns."""
        if not self.state.fight.ticks:
            return None
        heroes = [
            one.name
            for one in self.state.fight.combatants
            if one.hero in (self.view.yours or [one.hero or ""])
        ]
        asked = self.view.prompt and self.view.prompt.who
        # A player who is waiting sees their own hero, and not whoever is up.
        waiting = self.view.yours and self.state.up not in heroes
        usual = heroes if waiting else [self.state.up, *heroes]
        bodies = (
            (name, self.campaign.fight.body(name))
            for name in (asked, self.state.inspected, *usual)
            if name
        )
        shown = next(
            (
                card(name, body_diagram(self.game, *parts), look="figure")
                for name, parts in bodies
                if parts
            ),
            None,
        )
        return self.render_shared(
            ("lanes", self.log.lines[0].number if self.log.lines else 0), self.timeline_card
        ), shown

    def timeline_card(self) -> h.Node:
        """Render the timeline's card."""
        lanes = self.campaign.fight.timeline(self.log.lines)
        # Only the first few lanes fit without scrolling, so the fallen go last.
        lanes = dict(sorted(lanes.items(), key=lambda lane: lane[0] in self.state.fallen))
        drawing = timeline(lanes, self.state.fight.time, self.state.up)
        return card(f"Timeline, in {self.game.ticks}", drawing, look="lanes")

    def between_fights(self) -> h.Node:
        """Render the page for when no fight is under way."""
        last = self.view.fights[-1] if self.view.fights else None
        outcome = (
            f"{last.name}: {last.winner or 'nobody'} won." if last else "No fight is under way."
        )
        ways = buttons(
            link("Choose a fight", self.address("encounters"), "primary", picture="swords")
            if self.gm
            else None,
            link("Rest, shop and advance", self.address("party")),
            link("Recap", self.address("recap")),
        )
        return (
            h.div(".heading")[
                h.div[h.h1["All is quiet"], h.p[outcome]], None if self.state.watching else ways
            ],
            turn_guide_offer(self),
            not self.state.watching and roll_buttons(self, ""),
            h.div(".with-log")[
                h.div(".cards")[
                    [
                        hero_card(
                            one, None if self.state.watching else self.address("hero", one.name)
                        )
                        for one in self.view.heroes
                    ]
                ],
                self.log_or_chat(),
            ],
        )
