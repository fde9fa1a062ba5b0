"""Each question's form, and what is then asked of the lab."""

from typing import Any, ClassVar

import htpy as h

from fracas.files.encounters import member_name
from fracas.kit.names import fold
from fracas.kit.problems import UnreadableError
from fracas.kit.schema import read_as, read_number
from fracas.lab.danger import DANGERS, read_share
from fracas.lab.intervals import fights_for
from fracas.lab.variations import values_in
from fracas.table import home
from fracas.table.desk import building, rules, staging
from fracas.table.desk.arranging import Data, members
from fracas.table.naming import pick
from fracas.web.experiments import Experiment
from fracas.web.live.events import Filled
from fracas.web.pages.campaign import CampaignPage
from fracas.web.parts.widgets import checkbox, humanised, labelled, percent, select

LINKS, AXES = 5, 3


def _ticks(
    label: str, name: str, options: list[str], chosen: list[str], hint: str = ""
) -> h.Element:
    boxes = [
        checkbox(one, one in chosen, {}, name=f"{name}[]", value=one, data_key=one)
        for one in options
    ]
    return h.fieldset[
        h.legend(".label")[label], h.div(".ticks")[boxes], hint and h.p(".hint")[hint]
    ]


def _number(label: str, name: str, value: object = "", hint: str = "") -> h.Element:
    return labelled(label, h.input(name=name, type="number", min=0, value=str(value)), hint)


def _read_number(filled: Filled, name: str) -> int | None:
    return read_as(humanised(name), read_number, filled[name]) if filled.get(name) else None


class Question:
    """`function` is the lab's, by its name."""

    title: ClassVar[str]
    function: ClassVar[str]
    needs_encounter: ClassVar[bool] = True

    def __init__(self, page: CampaignPage) -> None:
        self.page, self.encounters = page, page.view.encounters
        self.heroes = [one.name for one in page.view.heroes if not one.dead]

    def boxes(self) -> h.Node:
        raise NotImplementedError

    def arguments(self, filled: Filled) -> dict[str, Any]:
        raise NotImplementedError

    def begin(self, filled: Filled, steps: int = 1) -> Experiment:
        arguments = self.arguments(filled) | {"house_rules": self.page.ask(rules.with_enemies)}
        return Experiment(self.function, arguments, steps)

    def encounter(self, name: str, *, ours: bool = False) -> Data:
        """With `ours`, it is the party's, whoever it was written for."""
        ask = self.page.ask
        data = (ask(staging.with_the_party, name) if ours else None) or ask(staging.kept, name)
        return ask(staging.standing_alone, data) | {"game": self.page.rules.key}

    def ticked(self, filled: Filled, *, ours: bool = False) -> list[Data]:
        if not filled.get("encounters"):
            raise UnreadableError("tick at least one encounter")
        return [self.encounter(name, ours=ours) for name in filled["encounters"]]

    def hero(self, name: str) -> Data:
        found = pick("hero", name, self.heroes)
        return self.page.ask(building.exported, found) | {"game": self.page.rules.key}


class Danger(Question):
    title, function = "How dangerous is it?", "simulate"

    def boxes(self) -> h.Node:
        return (
            labelled("Encounter", select(self.encounters, None, {}, name="encounter")),
            labelled("To within", select(["2%", "1%", "0.5%", "0.1%"], "1%", {}, name="precision")),
        )

    def arguments(self, filled: Filled) -> dict[str, Any]:
        return {"encounter": self.encounter(filled["encounter"]), "precision": filled["precision"]}

    def begin(self, filled: Filled, steps: int = 1) -> Experiment:
        return super().begin(filled, fights_for(read_share("the precision", filled["precision"])))


class InARow(Question):
    title, function = "And several in a row?", "chain"

    def boxes(self) -> h.Node:
        options = {"": "—"} | {name: name for name in self.encounters}
        usual = [self.encounters[0]] * 2 + [""] * LINKS
        return (
            [
                labelled(f"Fight {at + 1}", select(options, usual[at], {}, name=f"fight {at}"))
                for at in range(LINKS)
            ],
            _number(
                "Hours of rest between", "rest", hint="Leave it empty for the game's usual rest."
            ),
        )

    def arguments(self, filled: Filled) -> dict[str, Any]:
        names = [name for at in range(LINKS) if (name := filled.get(f"fight {at}"))]
        return {
            "encounters": self.ticked({"encounters": names}),
            "rest": _read_number(filled, "rest"),
        }


class Balancing(Question):
    title, function, needs_encounter = "What should I throw at them?", "balance", False

    def boxes(self) -> h.Node:
        targets = {
            word: f"{word.title()}: they win {percent(aim)}" for word, (_, aim) in DANGERS.items()
        }
        enemies = [one.name for one in self.page.ask(rules.reference) if one.table == rules.ENEMIES]
        grounds = {"": "Open ground"} | {name: name for name in self.encounters}
        return (
            _ticks("The party", "heroes", self.heroes, self.heroes),
            labelled("How hard", select(targets, "hard", {}, name="target")),
            _number("Or their chance, in percent", "chance"),
            labelled("On the ground of", select(grounds, "", {}, name="ground")),
            _number("At most so many foes", "most", hint="By default, four for each hero."),
            _ticks("Enemies allowed", "enemies", enemies, [], "Tick none to allow them all."),
        )

    def arguments(self, filled: Filled) -> dict[str, Any]:
        if not (party := list(map(self.hero, filled.get("heroes", [])))):
            raise UnreadableError("tick at least one hero")
        if filled.get("ground"):
            ground = self.encounter(filled["ground"], ours=True)
            for side in ground["sides"].values():
                side[:] = [
                    one
                    for one in side
                    if "enemy" in one
                    or member_name(one) in filled["heroes"]
                    or member_name(one) not in self.heroes
                ]
            party = [ground]
        target = f"{filled['chance']}%" if filled.get("chance") else filled["target"]
        return {
            "party": party,
            "target": target,
            "enemies": filled.get("enemies", []),
            "most": _read_number(filled, "most"),
        }


class Comparing(Question):
    title, function = "This or that?", "compare"
    fights, example = 5000, ("weapon", "")

    def boxes(self) -> h.Node:
        rows = [
            h.div(".inline")[
                labelled(
                    "Vary" if at == 0 else "And vary",
                    h.input(name=f"what {at}", list="things", value=what, autocomplete="off"),
                ),
                labelled(
                    "Over",
                    h.input(
                        name=f"values {at}",
                        value=values,
                        autocomplete="off",
                        aria_label=f"Values {at + 1}",
                    ),
                ),
            ]
            for at, (what, values) in enumerate([self.example, *[("", "")] * (AXES - 1)])
        ]
        return (
            _ticks("Encounters", "encounters", self.encounters, self.encounters[:1]),
            rows,
            h.datalist("#things")[[h.option(value=one) for one in self.things()]],
            h.p(".hint")[
                "Values are names with commas between, a range such as 2..6, or all. With no name "
                "before it, a thing is the first hero's or the first enemy's. Any figure of the "
                "rules is its table, entry and name, with full stops between."
            ],
            _number("Fights of each", "fights", self.fights),
        )

    def things(self) -> list[str]:
        game = self.page.rules
        keys = [
            key
            for key in game.character_file.model_fields
            if key in game.book.tables or f"{key}s" in game.book.tables
        ]
        own = ["weapon", *(key for key in keys if key != "weapons"), "hero"]
        foes = {
            member_name(one): 0
            for name in self.encounters
            for one in members(self.page.ask(staging.kept, name))
            if "enemy" in one
        }
        figures = [
            ".".join([one.table, one.name, cell][: 2 if one.table == "settings" else 3])
            for one in self.page.ask(rules.reference)
            for cell in one.values
        ]
        named = [f"{hero}.{key}" for hero in self.heroes for key in own] + [
            f"{foe}.count" for foe in foes
        ]
        return [*own, "count", "enemy", "tactic", "distance", *named, *figures]

    def arguments(self, filled: Filled) -> dict[str, Any]:
        vary: dict[str, Any] = {}
        for at in range(AXES):
            what, values = (
                str(filled.get(f"{name} {at}", "")).strip() for name in ("what", "values")
            )
            # Elsewhere these two take files, which no page may name.
            parts = set(map(fold, what.split(".")))
            if "rules" in parts:
                raise UnreadableError("vary one figure of the rules, as in weapons.Spear.damage")
            if what and values:
                vary[what] = list(map(self.hero, values_in(values))) if "hero" in parts else values
        fights = _read_number(filled, "fights") or self.fights
        return {"encounters": self.ticked(filled), "vary": vary, "fights": fights}


class Sweeping(Comparing):
    title, function = "Is anything broken?", "sweep"
    fights, example = 1000, ("weapon", "all")

    def arguments(self, filled: Filled) -> dict[str, Any]:
        return super().arguments(filled) | {"keep": home.sweeps_folder()}


class Optimizing(Question):
    title, function = "What should I buy next?", "optimize"

    def boxes(self) -> h.Node:
        game = self.page.rules
        ways = {"next": "Only spend what is unspent", "all": "Rebuild from the ground up"}
        earned = [key for key in ("advances", "xp") if key in game.character_file.model_fields]
        keys = self.page.ask(building.lockable)
        return (
            labelled("Hero", select(self.heroes, None, {}, name="hero")),
            _ticks("To do well in", "encounters", self.encounters, self.encounters[:1]),
            labelled("How far", select(ways, "next", {}, name="way")),
            [
                _number(
                    f"{humanised(key)} to award first", key, hint="With any, nothing is given up."
                )
                for key in earned
            ],
            _ticks("Keep as they are", "lock", list(map(humanised, keys)), ["Species"]),
        )

    def arguments(self, filled: Filled) -> dict[str, Any]:
        return {
            "character": self.hero(filled.get("hero", "")),
            "against": self.ticked(filled, ours=True),
            "advance": filled.get("way") == "next",
            "lock": filled.get("lock", []),
            **{key: _read_number(filled, key) or 0 for key in ("xp", "advances")},
        }


QUESTIONS = {
    one.function: one for one in (Danger, InARow, Balancing, Comparing, Optimizing, Sweeping)
}
