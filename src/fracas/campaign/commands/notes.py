"""The commands for the party's notes, and for a hero's backstory.

Those for notes only write to the log; `campaign/notes.py` stores and erases. Only the GM's
backstory is applied here; `campaign/backstories.py` stores a player's.
"""

from typing import Annotated

from pydantic import Field

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.campaign.parsing.references import pick
from fracas.common.errors import UnreadableError
from fracas.common.models import Flag, Positive, Text
from fracas.gamekit.commands.fields import HeroRef, Hidden, RestOfLine, Subject

LONGEST_NOTE, LONGEST_BACKSTORY = 20_000, 10_000


def note_line(by: str, text: str) -> str:
    return f"Note by {by}: {text}"


class WriteNote(CampaignCommand):
    """Writes a note, for the GM alone unless it is `shared`. A player's is always shared."""

    verb, for_players = "note", True
    shortcuts = {"announce": {"shared": True}}
    text: Annotated[
        Text, Field(min_length=1, max_length=LONGEST_NOTE), RestOfLine(), Hidden("label")
    ]
    shared: Annotated[Flag, Hidden("player's form")] = False

    def apply(self, context: CommandContext) -> None:
        context.say(note_line(context.by, self.text), "remark" if self.shared else ASIDE)


class EraseNote(CampaignCommand):
    """Erases a note, by its number in the GM's list. The log keeps it."""

    verb = "erase note"
    number: Positive

    def apply(self, context: CommandContext) -> None:
        context.say(f"Note {self.number} is erased.", ASIDE)


class SetBackstory(CampaignCommand):
    """Replaces a hero's backstory, the `notes` that only its player and the GM can read."""

    verb, for_players, during_pause = "backstory", True, True
    who: Subject[HeroRef]
    # Optional, so that it must be given by name: a stray word must not replace the whole story.
    text: Annotated[Text | None, Hidden("label")] = None

    def whole_text(self) -> str:
        if self.text is None:
            raise UnreadableError('give the whole backstory, as in: backstory WHO text "..."')
        return self.text

    def apply(self, context: CommandContext) -> None:
        name, downtime = pick("hero", self.who, context.world.hero_names), context.downtime()
        downtime.change(downtime.hero(name), notes=self.whole_text())
        context.say(f"The backstory of {name} has changed.", ASIDE)


NOTE_COMMANDS: list[type[CampaignCommand]] = [WriteNote, EraseNote, SetBackstory]
