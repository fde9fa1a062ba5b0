"""The commands for notes. They only write to the log; `campaign/notes.py` stores and erases."""

from typing import Annotated

from pydantic import Field

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.common.models import Flag, Positive, Text
from fracas.gamekit.commands.fields import Hidden, RestOfLine

LONGEST_NOTE = 20_000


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


NOTE_COMMANDS: list[type[CampaignCommand]] = [WriteNote, EraseNote]
