"""What every question has: a form that remembers how it was filled in, and an experiment."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import htpy as h

from fracas.campaign.drafts.encounter_edits import Data
from fracas.campaign.parsing.references import pick
from fracas.common.errors import UnreadableError
from fracas.common.scalars import read_as, read_number
from fracas.web.components.widgets import checkbox, humanised, labelled, select
from fracas.web.jobs.lab_jobs import LabJob
from fracas.web.live.handlers import Filled, toggled
from fracas.web.pages.campaign_base import CampaignPage

RESTED = "Rested"
OFFERED = " offered"  # after the name of a list of ticks: all that it had, ticked or not


def number_in(filled: Filled, name: str) -> int | None:
    return read_as(humanised(name), read_number, filled[name]) if filled.get(name) else None


class LabForm:
    """`function` is the lab's, by its name."""

    title: ClassVar[str]
    function: ClassVar[str]
    promise: ClassVar[str]  # what the answer will tell
    hurry: ClassVar[str] = "Stopping now gives a rougher answer."
    needs_encounter: ClassVar[bool] = True

    def __init__(self, page: CampaignPage) -> None:
        self.page, self.encounters = page, page.view.encounters
        self.heroes = [one.name for one in page.view.heroes if not one.dead]
        self.rested = False
        self.last = page.site.lab_forms.setdefault((page.seat.id, self.function), {})

    def boxes(self) -> h.Node:
        raise NotImplementedError

    def arguments(self, filled: Filled) -> dict[str, Any]:
        raise NotImplementedError

    def begin(self, filled: Filled, steps: int = 1) -> LabJob:
        self.rested = filled.get("party") == RESTED
        arguments = self.arguments(filled) | {
            "house_rules": self.page.campaign.library.house_rules_file()
        }
        return LabJob(self.function, arguments, steps)

    def remember(self, filled: Filled) -> None:
        for name, value in filled.items():
            if name.endswith(OFFERED):
                ticked = filled.get(name.removesuffix(OFFERED), [])
                self.last[name] = {one: one in ticked for one in value}
            else:
                self.last[name] = value

    def chosen(self, name: str, options: list[str], usual: list[str]) -> list[str]:
        """One that is new since, such as a hero who has joined, is as usual."""
        return [one for one in options if self.last.get(name + OFFERED, {}).get(one, one in usual)]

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
        """The rest of the form can depend on those that are `live`."""

        def tick(option: str, on: bool) -> None:
            self.last.setdefault(name + OFFERED, {})[option] = on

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
        return h.fieldset(data_key=name)[
            h.legend(".label")[label], hint and h.p(".hint")[hint], h.div(".ticks")[boxes]
        ]

    def one_of(
        self, label: str, name: str, options: Iterable[str] | Mapping[str, str], usual: str = ""
    ) -> h.Element:
        return labelled(label, select(options, self.last.get(name, usual), {}, name=name))

    def state_of_the_party(self) -> h.Node:
        return bool(self.heroes) and self.one_of(
            "Heroes come", "party", ["As they are now", RESTED]
        )

    def number(self, label: str, name: str, usual: object = "", hint: str = "") -> h.Element:
        value = str(self.last.get(name, usual))
        return labelled(label, h.input(name=name, type="number", min=0, value=value), hint)

    def encounter(self, name: str, *, ours: bool = False) -> Data:
        """With `ours`, it is the party's, whoever it was written for."""
        encounters = self.page.campaign.encounters
        data = (encounters.with_the_party(name) if ours else None) or encounters.saved(name)
        return encounters.self_contained(data, rested=self.rested) | {"game": self.page.rules.key}

    def ticked(self, filled: Filled, *, ours: bool = False) -> list[Data]:
        if not filled.get("encounters"):
            raise UnreadableError("tick at least one encounter")
        return [self.encounter(name, ours=ours) for name in filled["encounters"]]

    def hero(self, name: str) -> Data:
        found = pick("hero", name, self.heroes)
        return self.page.campaign.lab.hero_file(found, rested=self.rested) | {
            "game": self.page.rules.key
        }
