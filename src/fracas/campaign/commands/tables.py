"""The command that changes many rows of a campaign's tables at once."""

from typing import Any

from fracas.campaign.commands.context import CampaignCommand, CommandContext
from fracas.campaign.commands.homebrew import set_rules
from fracas.campaign.library import house_rules
from fracas.common.errors import IllegalError, UnreadableError
from fracas.files.source import open_data_or_sample
from fracas.files.spreadsheets.merging import with_changes


class ChangeTables(CampaignCommand):
    """Changes cells, by table and row, all or none. A cell set to null loses its house rule."""

    verb, during_pause = "change tables", True
    tables: dict[str, Any]

    def apply(self, context: CommandContext) -> None:
        world, changes = context.world, open_data_or_sample({"tables": self.tables}).data["tables"]
        for rows in changes.values():
            if not isinstance(rows, dict) or not all(isinstance(it, dict) for it in rows.values()):
                raise UnreadableError("each table needs rows by name, and each row cells by name")
        before = house_rules.tables_of(world)
        after = with_changes(before, house_rules.next_rulebook(world), changes)
        after = house_rules.tidied(after, world.game.book)
        if after == before:
            raise IllegalError("nothing has been changed")
        set_rules(context, after)
        context.log_override(
            "new house rules" + ", from the next fight on" * bool(world.fight_info)
        )


TABLE_COMMANDS: list[type[CampaignCommand]] = [ChangeTables]
