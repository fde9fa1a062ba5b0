"""The base of the lab's forms, which remember how they were filled in and start a job."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import htpy as h

from fracas.campaign.campaign import Campaign
from fracas.campaign.drafts.encounter_edits import Data
from fracas.campaign.parsing.references import pick
from fracas.campaign.views.models import View
from fracas.common.errors import UnreadableError
from fracas.common.scalars import read_as, read_number
from fracas.gamekit.game import Game
from fracas.lab.play import PLAYS
from fracas.web.components.widgets import checkbox, humanised, labelled, select
from fracas.web.jobs.lab_jobs import LabJob
from fracas.web.live.handlers import FormValues, toggled

RESTED = "Rested"
OFFERED = " offered"  # ends the name of the hidden field that lists all of a set of checkboxes
FEW_BOXES = 6  # a longer list is set in smaller type


def number_in(filled: FormValues, name: str) -> int | None:
    """Read a form's whole number, or None if its box is empty."""
    return read_as(humanised(name), read_number, filled[name]) if filled.get(name) else None


class LabForm:
    """A form for one of the lab's functions. A subclass supplies `boxes` and `arguments`."""

    title: ClassVar[str]
    function: ClassVar[str]  # the name of the lab's function
    description: ClassVar[str]  # what the answer will tell
    hint_when_slow: ClassVar[str] = "Stopping now gives a rougher answer."
    needs_encounter: ClassVar[bool] = True
    needs_party: ClassVar[bool] = True  # if it needs no encounter

    def __init__(self, campaign: Campaign, view: View, game: Game, last: FormValues) -> None:
        self.campaign, self.game, self.encounters = campaign, game, view.encounters
        self.heroes = [one.name for one in view.heroes if not one.dead]
        self.play, self.rested = view.play, False
        self.last_values = last  # how it was last filled in, which outlasts the page

    def boxes(self) -> h.Node:
        """Render the form's fields."""
        raise NotImplementedError

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        """Convert a submitted form to the arguments of the lab's function."""
        raise NotImplementedError

    def start(self, filled: FormValues, steps: int = 1) -> LabJob:
        """Start the job for a submitted form. Its progress is counted in so many `steps`."""
        self.rested = filled.get("party") == RESTED
        arguments = self.arguments(filled) | {
            "house_rules": self.campaign.library.house_rules_file()
        }
        return LabJob(self.function, arguments, steps)

    def remember(self, filled: FormValues) -> None:
        """Keep a submitted form's values, for the next time that it is rendered."""
        for name, value in filled.items():
            if name.endswith(OFFERED):
                ticked = filled.get(name.removesuffix(OFFERED), [])
                self.last_values[name] = {one: one in ticked for one in value}
            else:
                self.last_values[name] = value

    def chosen(self, name: str, options: list[str], usual: list[str]) -> list[str]:
        """Return the ticked options. One that is new, such as a hero, is ticked if `usual`."""
        return [
            one
            for one in options
            if self.last_values.get(name + OFFERED, {}).get(one, one in usual)
        ]

    def ticks(
        self,
        label: str,
        name: str,
        options: list[str],
        usual: list[str],
        hint: str = "",
        *,
        live: bool = False,
    ) -> h.Element:
        """Render a list of checkboxes. If `live`, each tick is sent at once, for other fields."""

        def tick(option: str, on: bool) -> None:
            self.last_values.setdefault(name + OFFERED, {})[option] = on

        chosen = self.chosen(name, options, usual)
        boxes = [
            h.div(data_key=one)[
                h.input(type="hidden", name=f"{name}{OFFERED}[]", value=one),
                checkbox(
                    one,
                    one in chosen,
                    toggled(tick, one) if live else {},
                    name=f"{name}[]",
                    value=one,
                ),
            ]
            for one in options
        ]
        ticks = h.div(".ticks.many" if len(boxes) > FEW_BOXES else ".ticks")[boxes]
        return h.fieldset(data_key=name)[
            h.legend(".label")[label], hint and h.p(".hint")[hint], ticks
        ]

    def one_of(
        self, label: str, name: str, options: Iterable[str] | Mapping[str, str], usual: str = ""
    ) -> h.Element:
        """Render a drop-down list."""
        return labelled(label, select(options, self.last_values.get(name, usual), {}, name=name))

    def state_of_the_party(self) -> h.Node:
        """Render the choice between the heroes as they are now, and rested."""
        return bool(self.heroes) and self.one_of(
            "Heroes start", "party", ["As they are now", RESTED]
        )

    def how_they_play(self) -> h.Node:
        """Render the choice of play, which starts at the campaign's."""
        ways = {play: how.capitalize() for play, how in PLAYS.items()}
        return self.play is not None and labelled(
            "The party plays", select(ways, self.play, {}, name="play")
        )

    def number(self, label: str, name: str, usual: object = "", hint: str = "") -> h.Element:
        """Render a box for a number."""
        value = str(self.last_values.get(name, usual))
        return labelled(label, h.input(name=name, type="number", min=0, value=value), hint)

    def encounter(self, name: str, *, ours: bool = False) -> Data:
        """Return a saved encounter for the lab. With `ours`, the party replaces its heroes."""
        encounters = self.campaign.encounters
        data = (encounters.with_the_party(name) if ours else None) or encounters.saved(name)
        return encounters.self_contained(data, rested=self.rested) | {"game": self.game.key}

    def ticked(self, filled: FormValues, *, ours: bool = False) -> list[Data]:
        """Return each ticked encounter, as `encounter` does. There must be at least one."""
        if not filled.get("encounters"):
            raise UnreadableError("tick at least one encounter")
        return [self.encounter(name, ours=ours) for name in filled["encounters"]]

    def hero(self, name: str) -> Data:
        """Return a living hero as a character file for the lab."""
        found = pick("hero", name, self.heroes)
        return self.campaign.lab.hero_file(found, rested=self.rested) | {"game": self.game.key}
