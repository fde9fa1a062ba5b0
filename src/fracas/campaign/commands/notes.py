"""The commands for notes. They only tell the log; `table/notes.py` stores and erases."""

from typing import Annotated

from pydantic import Field

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.common.models import Flag, Positive, Text

LONGEST_NOTE = 20_000


def note_line(by: str, text: str) -> str:
    return f"Note by {by}: {text}"


class WriteNote(CampaignCommand):
    """For the GM alone, unless it is `shared`. A player's always is."""

    verb, for_players = "note", True
    text: Annotated[Text, Field(min_length=1, max_length=LONGEST_NOTE)]
    shared: Flag = False

    def apply(self, context: CommandContext) -> None:
        context.say(note_line(context.by, self.text), "remark" if self.shared else ASIDE)


class EraseNote(CampaignCommand):
    """By its number in the GM's list. The log keeps it."""

    verb = "erase note"
    number: Positive

    def apply(self, context: CommandContext) -> None:
        context.say(f"Note {self.number} is erased.", ASIDE)


NOTE_ORDERS: list[type[CampaignCommand]] = [WriteNote, EraseNote]
