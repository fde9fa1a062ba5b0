"""The lab's forms for a forecast, a chain, a balance and an optimization, and the list of all."""

from typing import Any

import htpy as h

from fracas.campaign.library.house_rules import ENEMIES
from fracas.common.errors import UnreadableError
from fracas.files.encounter_party import hero_of_member
from fracas.lab.difficulty import DIFFICULTY_WORDS, read_share
from fracas.lab.optimize import USUAL_EFFORT
from fracas.lab.statistics import fights_for
from fracas.web.components.widgets import humanised, percent
from fracas.web.jobs.lab_jobs import LabJob
from fracas.web.live.handlers import FormValues
from fracas.web.pages.lab.audit_form import AuditForm
from fracas.web.pages.lab.form_base import LabForm, number_in
from fracas.web.pages.lab.sensitivity_form import SensitivityForm
from fracas.web.pages.lab.variant_forms import CompareForm, SweepForm

LONGEST_CHAIN = 5
EFFORTS = {str(USUAL_EFFORT // 50): "A quick look", str(USUAL_EFFORT): "A thorough search"}


class SimulateForm(LabForm):
    """Forecasts one encounter, to a chosen precision."""

    title, function = "How dangerous is it?", "simulate"
    description = "Gives each side's chance, who is likely to fall, and how long it will take."

    def boxes(self) -> h.Node:
        return (
            self.one_of("Encounter", "encounter", self.encounters),
            self.one_of(
                "Accurate to within", "precision", ["10%", "5%", "2%", "1%", "0.5%", "0.1%"], "1%"
            ),
        )

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        return {"encounter": self.encounter(filled["encounter"]), "precision": filled["precision"]}

    def start(self, filled: FormValues, steps: int = 1) -> LabJob:
        return super().start(filled, fights_for(read_share("the precision", filled["precision"])))


class ChainForm(LabForm):
    """Forecasts several encounters in a row."""

    title, function = "Several fights in a row?", "chain"
    description = "Plays the fights one after another, with wounds carried over."

    def boxes(self) -> h.Node:
        options = {"": "—"} | {name: name for name in self.encounters}
        usual = (self.encounters * 2)[:2] + [""] * LONGEST_CHAIN
        return (
            [
                self.one_of(f"Fight {at + 1}", f"fight {at}", options, usual[at])
                for at in range(LONGEST_CHAIN)
            ],
            self.number(
                "Hours of rest between", "rest", hint="Leave it empty for the game's usual rest."
            ),
        )

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        names = [name for at in range(LONGEST_CHAIN) if (name := filled.get(f"fight {at}"))]
        return {
            "encounters": self.ticked({"encounters": names}),
            "rest": number_in(filled, "rest"),
        }


class BalanceForm(LabForm):
    """Searches for enemies that give the party a chosen chance."""

    title, function, needs_encounter = "What should I throw at them?", "balance", False
    description = "Finds three line-ups of enemies that give the party the chance that you ask for."
    hint_when_slow = (
        "Stopping now gives the best line-ups so far, measured more roughly. "
        "It is quicker with fewer kinds of enemy, or fewer foes."
    )

    def boxes(self) -> h.Node:
        targets = {
            word: f"{word.title()}: they win {percent(aim)}"
            for word, (_, aim) in DIFFICULTY_WORDS.items()
        }
        enemies = [one.name for one in self.campaign.reference.entries() if one.table == ENEMIES]
        grounds = {"": "Open ground"} | {name: name for name in self.encounters}
        return (
            self.ticks("The party", "heroes", self.heroes, self.heroes),
            self.one_of("How hard", "target", targets, "hard"),
            h.div(".fields")[
                self.number("Or a chance, in percent", "chance"),
                self.number("Most foes allowed", "most"),
            ],
            self.how_they_play(),
            self.one_of("Use the map from", "ground", grounds),
            self.ticks("Enemies allowed", "enemies", enemies, [], "Tick none to allow them all."),
        )

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        if not (party := list(map(self.hero, filled.get("heroes", [])))):
            raise UnreadableError("tick at least one hero")
        if filled.get("ground"):
            ground = self.encounter(filled["ground"], ours=True)
            for side in ground["sides"].values():
                side[:] = [
                    one
                    for one in side
                    if hero_of_member(one, self.heroes) in (None, *filled["heroes"])
                ]
            party = [ground]
        target = f"{filled['chance']}%" if filled.get("chance") else filled["target"]
        return {
            "party": party,
            "target": target,
            "play": filled.get("play"),
            "enemies": filled.get("enemies", []),
            "most": number_in(filled, "most"),
        }


class OptimizeForm(LabForm):
    """Searches for a hero's best build against chosen encounters."""

    title, function = "What should I buy next?", "optimize"
    description = "Finds the legal build that wins these fights most often."

    def boxes(self) -> h.Node:
        game = self.game
        ways = {"next": "Only spend what is unspent", "all": "Rebuild from the ground up"}
        earned = [key for key in ("advances", "xp") if key in game.character_file.model_fields]
        keys = self.campaign.lab.lockable()
        return (
            self.one_of("Hero", "hero", self.heroes),
            self.ticks(
                "Encounters to do well in", "encounters", self.encounters, self.encounters[:1]
            ),
            self.one_of("How much to change", "way", ways, "next"),
            self.one_of("How thorough", "effort", EFFORTS, str(USUAL_EFFORT)),
            [
                self.number(
                    f"{humanised(key)} to award first",
                    key,
                    hint="Only for this answer. If you award any, past choices are kept.",
                )
                for key in earned
            ],
            self.ticks("Keep as they are", "lock", list(map(humanised, keys)), ["Species"]),
        )

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        return {
            "character": self.hero(filled.get("hero", "")),
            "against": self.ticked(filled, ours=True),
            "advance": filled.get("way") == "next",
            "effort": number_in(filled, "effort") or USUAL_EFFORT,
            "lock": filled.get("lock", []),
            **{key: number_in(filled, key) or 0 for key in ("xp", "advances")},
        }


FORMS = {
    one.function: one
    for one in (
        SimulateForm,
        SensitivityForm,
        ChainForm,
        BalanceForm,
        CompareForm,
        OptimizeForm,
        SweepForm,
        AuditForm,
    )
}
