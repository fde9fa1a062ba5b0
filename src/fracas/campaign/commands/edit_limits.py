"""Limits how often players change what is large, since the history keeps every version."""

from fracas.campaign.commands.context import GM, CommandContext
from fracas.common.errors import UnreadableError

MOST_EDITS = {"portrait": 100, "backstory": 1000}  # of each hero


def count_edit(context: CommandContext, seat: str, what: str) -> None:
    """Count a player's change to a hero, or raise if it is past the limit. The GM has none."""
    if context.by == GM:
        return
    journal, key = context.world.journal, f"{what} of {seat}"
    if (count := journal.edits.get(key, 0) + 1) > MOST_EDITS[what]:
        raise UnreadableError(
            f"that is past the limit of {MOST_EDITS[what]:,} changes to a hero's {what}; "
            "the GM can still change it"
        )
    context.change(journal=journal.but(edits=journal.edits | {key: count}))
