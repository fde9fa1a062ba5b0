"""What the GM's menus show: the rolls to overrule, stat cards, and the overrides that apply."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from fracas.campaign.commands.history_commands import Roll, recent_rolls
from fracas.campaign.parsing import references
from fracas.campaign.part import CampaignPart
from fracas.campaign.queries import forms
from fracas.gamekit.character.sheet import Card
from fracas.gamekit.effects.definitions import effect_of
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import effect_in_words


@dataclass(frozen=True)
class ListedRoll:
    """A roll that can be overruled, with its line of the log."""

    number: int  # what `overrule` takes as its `roll`
    who: str
    words: str
    line: str  # empty if the log has none with these dice
    is_attack: bool


@dataclass(frozen=True)
class EffectChoices:
    """What the form for an effect offers."""

    bearers: dict[str, str]  # each name that the command takes, with its label; groups come first
    known: dict[str, str]  # each of the table's effects, with what it does
    terms: EffectTerms | None
    usual_unit: str


class OverrideQueries(CampaignPart):
    """What the GM's menus of overrides offer."""

    purpose = "see the overrides and stat cards"

    def rolls(self) -> list[ListedRoll]:
        """List the rolls that can be overruled, the latest first."""
        rolls, used = recent_rolls(self._history), set[tuple[int, int, str]]()
        lines = {roll.number: _line(roll, used) for roll in reversed(rolls)}
        return [
            ListedRoll(
                one.number, one.given.asked.name, one.in_words(), lines[one.number], one.is_attack
            )
            for one in rolls
        ]

    def stat_card(self, name: str) -> Card:
        """Return a combatant's stat card, with its figures as when unhurt."""
        world = self._world
        fight = world.current_fight()[0]
        here = references.combatants(fight)
        me = fight.combatants[here[references.pick("combatant", name, list(here))]]
        return world.game.card([me], world.book, None)

    def effect_choices(self) -> EffectChoices:
        """List who can be given an effect now, and the effects that the table has."""
        world = self._world
        terms, book, fight = world.game.effect_terms, world.book, world.fight
        names = list(references.combatants(fight)) if fight else world.hero_names
        if fight:
            sizes = Counter(fight.sides[one.side] for one in fight.combatants if not one.gone)
            groups = {side: f"All of {side}" for side, size in sizes.items() if size > 1}
        else:
            groups = {references.EVERYONE: "The whole party"} if len(names) > 1 else {}
        known = {
            row.title: effect_in_words(terms, effect_of(terms, book, row.title, row))
            for row in (book[EFFECTS] if terms else ())
            if terms
        }
        bearers = groups | {name: name for name in names}
        return EffectChoices(bearers, known, terms, "rounds" if fight else "hours")

    def available(self, verbs: Iterable[str]) -> list[str]:
        """Return those of these commands that the state of the fight does not rule out."""
        return forms.available(self._history, self._viewer, verbs)


def _line(roll: Roll, used: set[tuple[int, int, str]]) -> str:
    """Return the first line of a roll's step that shows its dice, and add it to those `used`."""
    asked, answer = roll.given.asked, roll.given.answer
    dice = str(asked.question().pool), [] if answer.total_of else list(answer.values)
    for at, line in enumerate(roll.step.lines[0]):
        for part in ("roll", "against"):
            place, working = (roll.step.number, at, part), line.get(part)
            if (
                working
                and place not in used
                and (working["dice"], list(working["faces"])) == dice
                and asked.name in (line.get("who"), line.get("whom"))
            ):
                used.add(place)
                return str(line["text"])
    return ""
