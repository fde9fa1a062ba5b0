"""The two questions that vary an encounter: a comparison, and a sweep."""

from itertools import groupby
from typing import Any

import htpy as h

from fracas.campaign import data_dir
from fracas.campaign.queries.lab_options import LabVariable
from fracas.common.errors import UnreadableError
from fracas.common.names import fold
from fracas.lab.name_lists import values_in
from fracas.lab.variations import AS_IT_IS
from fracas.web.components.widgets import labelled, suggesting
from fracas.web.live.handlers import Filled, changed
from fracas.web.pages.lab.form_base import OFFERED, LabForm, number_in

LABELS = "What to change", "And with it", "And lastly"
TYPED = "typed"


class Comparing(LabForm):
    title, function = "This or that?", "compare"
    promise = "Plays each choice on the same dice, and says whether it beats the first."
    fights = 5000

    def boxes(self) -> h.Node:
        ticked = self.chosen("encounters", self.encounters, self.encounters[:1])
        encounter = (ticked or self.encounters)[0]
        things = self.page.campaign.lab.variables(encounter)
        axes: list[h.Node] = []
        for at in range(len(LABELS)):
            usual = "" if at else next(iter(things))
            key = self.last.get(f"what {at}", usual)
            key = key if key in (*things, TYPED, "") else usual
            values = self.values(at, encounter, things[key]) if key in things else None
            axes += [
                self.subject(at, things, key),
                key and h.div(".stack", data_key=f"{at} {key}")[values or self.typed(at)],
            ]
            if not key:
                break
        return (
            self.ticks("Encounters", "encounters", self.encounters, self.encounters[:1], live=True),
            axes,
            self.number("Fights of each", "fights", self.fights),
        )

    def subject(self, at: int, things: dict[str, LabVariable], key: str) -> h.Element:
        def option(value: str, words: str) -> h.Element:
            return h.option(value=value, selected=value == key)[words]

        def change(new: str) -> None:
            self.last.pop(f"values {at}", None)
            self.last.update({f"what {at}": new, f"ticked {at}{OFFERED}": {}})

        return labelled(
            LABELS[at],
            h.select(changed(change), name=f"what {at}")[
                option("", "Nothing else" if at else "Only the encounter"),
                [
                    h.optgroup(label=whose)[[option(one.key, one.words) for one in own]]
                    for whose, own in groupby(things.values(), lambda one: one.whose)
                ],
                option(TYPED, "A figure of the rules, or of a hero…"),
            ],
        )

    def values(self, at: int, encounter: str, thing: LabVariable) -> h.Node:
        if thing.usual:
            return self.words(at, thing.usual)
        if not (options := self.page.campaign.lab.values(encounter, thing.key)):
            return h.p(".hint")["There is nothing more to choose from."]
        return self.ticks(
            "To try", f"ticked {at}", [AS_IT_IS, *options], [], "Tick none to try them all."
        )

    def words(self, at: int, usual: str = "") -> h.Element:
        box = h.input(
            name=f"values {at}",
            value=self.last.get(f"values {at}", usual),
            required=True,
            autocomplete="off",
        )
        return labelled("To try", box, "With commas between, or a range such as 2..6.")

    def typed(self, at: int) -> h.Node:
        name = f"figure {at}"
        box = h.input(name=name, value=self.last.get(name, ""), required=True, autocomplete="off")
        hint = "Type part of a rule's name, and pick from the list."
        return suggesting("Which figure", box, self.page.campaign.lab.figures(), hint), self.words(
            at
        )

    def arguments(self, filled: Filled) -> dict[str, Any]:
        encounters, vary = self.ticked(filled), dict[str, Any]()
        for at in range(len(LABELS)):
            what = str(filled.get(f"what {at}", ""))
            if not (what := str(filled.get(f"figure {at}", "")).strip() if what == TYPED else what):
                continue
            # Elsewhere these two take files, which no page may name.
            parts = set(map(fold, what.split(".")))
            if "rules" in parts:
                raise UnreadableError("vary one figure of the rules, as in weapons.Spear.damage")
            if what in vary:
                raise UnreadableError("the same thing is changed twice")
            if f"values {at}" in filled:
                values = values_in(str(filled[f"values {at}"]))
            else:
                every = self.page.campaign.lab.values(filled["encounters"][0], what)
                values = filled.get(f"ticked {at}") or [AS_IT_IS, *every]
            vary[what] = [
                self.hero(one) if "hero" in parts and one != AS_IT_IS else one for one in values
            ]
        fights = number_in(filled, "fights") or self.fights
        return {"encounters": encounters, "vary": vary, "fights": fights}


class Sweeping(Comparing):
    title, function = "Is anything broken?", "sweep"
    promise = "Plays every combination of the choices, and ranks them."
    fights = 1000

    def arguments(self, filled: Filled) -> dict[str, Any]:
        return super().arguments(filled) | {"keep": data_dir.sweeps_folder()}
