"""The rolls that the GM can overrule just now, each with its line of the log."""

from dataclasses import dataclass

from fracas.campaign.commands.undo_and_answers import Roll, recent_rolls
from fracas.campaign.history import History
from fracas.campaign.views.visibility import Viewer


@dataclass(frozen=True)
class ListedRoll:
    number: int  # what `overrule` takes as its `roll`
    who: str
    words: str
    line: str  # empty if the log has none with these dice
    is_attack: bool


def listed(history: History, viewer: Viewer) -> list[ListedRoll]:
    """The latest comes first."""
    viewer.require_gm("overrule a roll")
    rolls, told = recent_rolls(history), set[tuple[int, int, str]]()
    lines = {roll.number: _line(roll, told) for roll in reversed(rolls)}
    return [
        ListedRoll(
            one.number, one.given.asked.name, one.in_words(), lines[one.number], one.is_attack
        )
        for one in rolls
    ]


def _line(roll: Roll, told: set[tuple[int, int, str]]) -> str:
    """The first line of its step that shows these dice, and that is not yet among those `told`."""
    asked = roll.given.asked
    dice = str(asked.question().pool), list(roll.given.answer.values)
    for at, line in enumerate(roll.step.lines[0]):
        for part in ("roll", "against"):
            place, working = (roll.step.number, at, part), line.get(part)
            if (
                working
                and place not in told
                and (working["dice"], list(working["faces"])) == dice
                and asked.name in (line.get("who"), line.get("whom"))
            ):
                told.add(place)
                return str(line["text"])
    return ""
