"""The GM's home page: a card for each campaign, and making, restoring or deleting one."""

import tempfile
from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign import data_dir, demos, restore_file
from fracas.campaign.campaign import Campaign
from fracas.campaign.commands.fights import WhichPartyError
from fracas.campaign.views.models import View
from fracas.common.english import plural
from fracas.common.errors import FracasError, Problem
from fracas.gamekit.registry import find_game, game_keys
from fracas.web.components.icons import icon, icon_credit
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    health,
    labelled,
    link,
    problem,
    select,
    submit,
    upload,
)
from fracas.web.live.handlers import FormValues, clicked, submitted, uploaded
from fracas.web.pages.base import Page, game_style
from fracas.web.pages.campaign_base import address
from fracas.web.state import ServerState

MOST_HEROES = 6


class HomePage(Page):
    """Lists the server's campaigns, including any that cannot be opened."""

    gm = True

    def __init__(self, server: ServerState) -> None:
        super().__init__(server)
        self.campaigns = server.campaigns
        if not self.campaigns.only:
            demos.create_missing()
        server.live_odds.set_requests(self, [])
        self.views: dict[str, View | FracasError] = {}

    def as_gm(self, id: str) -> Campaign:
        """Return a campaign as the GM sees it."""
        return self.campaigns.campaign(id, self.campaigns.gm_key)

    def refresh(self) -> bool:
        before, self.views = self.views, {}
        for id in self.campaigns.ids():
            try:
                self.views[id] = self.as_gm(id).view()
            except FracasError as error:
                self.views[id] = error
        return list(map(_stamp, before.values())) != list(map(_stamp, self.views.values()))

    def body(self) -> h.Node:
        new_or_open = buttons(
            button(
                "New campaign", clicked(self.open, "New campaign", self.new_form), picture="plus"
            ),
            upload(
                "Open a campaign file",
                uploaded(self.restore),
                f"{data_dir.ENDING},.backup,.deleted",
            ),
        )
        # A campaign with a fight under way comes first, and the demos last.
        ranked = sorted(
            self.views.items(),
            key=lambda pair: (not getattr(pair[1], "fight", None), pair[0].endswith("-demo")),
        )
        return (
            h.div(".heading.welcome")[
                h.div[
                    h.h1["Gather the party"],
                    h.p["Build the heroes, run the fight, and know the odds."],
                ],
                None if self.campaigns.only else new_or_open,
            ],
            h.div(".cards")[[self.campaign_card(id, view) for id, view in ranked]],
            icon_credit(),
        )

    def campaign_card(self, id: str, view: View | FracasError) -> h.Element:
        """Render a campaign's card, or the reason why it cannot be opened."""
        if isinstance(view, FracasError):
            return h.section(".card")[
                h.h2[id + data_dir.ENDING],
                map(problem, view.problems),
                buttons(self.delete_button(id, id)),
            ]
        game = find_game(view.game) if view.game else None
        more = len(view.heroes) - MOST_HEROES
        party = [
            h.li[
                h.span[one.name],
                "Dead" if one.dead else health(one.health, one.most_health),
            ]
            for one in view.heroes[:MOST_HEROES]
        ]
        return h.section(".card.banner", style=game_style(game), data_key=id)[
            h.header[
                icon(game.emblem if game else "swords"),
                h.h2[h.a(href=address(id, "party"))[view.name]],
                h.p[game is not None and (game.tagline if game.title in view.name else game.title)],
            ],
            h.ul(".glance")[party, more > 0 and h.li[f"and {more} more"]]
            if party
            else empty("No heroes yet."),
            self.next_step(id, view),
            buttons(
                link("Party", address(id, "party"), "small quiet"),
                link("Encounters", address(id, "encounters"), "small quiet"),
                buttons(
                    button(
                        "Rename",
                        clicked(
                            self.open, f"Rename {view.name}", partial(self.name_form, id, view.name)
                        ),
                        "small quiet",
                        aria_label=f"Rename {view.name}",
                    ),
                    button("Back up", clicked(self.back_up, id, view.name), "small quiet"),
                    None if self.campaigns.only else self.delete_button(id, view.name),
                ),
            ),
        ]

    def next_step(self, id: str, view: View) -> h.Node:
        """Render the likeliest next step: resume, start or choose a fight, or build a hero."""
        if fight := view.fight:
            state = (
                "over"
                if fight.over
                else "exploring"
                if fight.exploring
                else "about to begin"
                if fight.held
                else f"round {fight.round}"
            )
            note, action = (
                f"{fight.name}, {state}",
                link("Resume the fight", address(id, "table"), "primary", picture="play"),
            )
        elif view.encounters and not view.fights:
            note = view.encounters[0]
            action = button(
                "Start the first fight", clicked(self.start, id, note), "primary", picture="swords"
            )
        elif view.heroes:
            note, action = (
                f"{plural(len(view.fights), 'fight')} so far",
                link("Choose a fight", address(id, "encounters"), "primary"),
            )
        else:
            note, action = "", link("Build a hero", address(id, "party"), "primary")
        return h.div(".way-in")[h.p(".hint")[note], action]

    def delete_button(self, id: str, name: str) -> h.Element:
        warning = (
            "It leaves this list. Its file stays in your data folder, with .deleted after its name."
        )
        delete = clicked(
            self.confirm, f"Delete {name}?", warning, "Delete", partial(self.campaigns.delete, id)
        )
        return button("Delete", delete, "small quiet")

    def start(self, id: str, encounter: str) -> None:
        """Start an encounter with the foes on autopilot, so a newcomer plays only the heroes."""
        campaign = self.as_gm(id)
        try:
            fight = campaign.do({"do": "start", "encounter": encounter, "held": True}).view.fight
        except WhichPartyError:
            return self.go(address(id, "encounters", encounter))
        if foes := [one.name for one in (fight.combatants if fight else []) if not one.hero]:
            campaign.do({"do": "autopilot", "who": foes})
        fight = campaign.do({"do": "advance"}).view.fight
        if fight and fight.sighting:  # in fog, with foes in sight already
            campaign.do({"do": "advance"})
        self.go(address(id, "table"))

    def new_form(self) -> h.Node:
        games = {key: find_game(key).title for key in game_keys()}
        return h.form(".stack", submitted(self.create))[
            labelled(
                "Name", h.input(name="name", required=True, maxlength=200, data_autofocus=True)
            ),
            labelled("Game", select(games, None, {}, name="game")),
            buttons(submit("Create")),
        ]

    def create(self, filled: FormValues) -> None:
        self.go(
            address(
                self.campaigns.create(str(filled.get("name")), str(filled.get("game"))), "party"
            )
        )

    def name_form(self, id: str, name: str) -> h.Node:
        box = h.input(name="name", value=name, required=True, maxlength=200, data_autofocus=True)
        return h.form(".inline", submitted(self.rename, id))[labelled("Name", box), submit("Save")]

    def rename(self, id: str, filled: FormValues) -> None:
        self.as_gm(id).rename(str(filled.get("name")))
        self.close_dialog()

    def back_up(self, id: str, name: str) -> None:
        """Download an export of a campaign."""
        with tempfile.TemporaryDirectory() as folder:
            warnings = self.as_gm(id).export(path := Path(folder, "export"))
            self.download(path.read_bytes(), name, data_dir.ENDING)
        if warnings:
            self.warn("The backup has everything that was not damaged.", warnings)

    def restore(self, file: Path) -> None:
        """Add an uploaded export as a new campaign. It never replaces one."""
        _, name, warnings = restore_file.restore_beside(file)
        self.show_notice(f"{name} has been added.")
        if warnings:
            self.warn(f"{name} is open, with everything that was not damaged.", warnings)

    def warn(self, outcome: str, warnings: list[Problem]) -> None:
        """Show warnings, followed by the outcome."""
        self.show_error(FracasError([*warnings, Problem("warning", outcome)]))


def _stamp(view: View | FracasError) -> str:
    """Return text that changes whenever a campaign's card would."""
    return str(view) if isinstance(view, FracasError) else view.revision
