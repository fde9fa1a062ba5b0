"""A campaign's house rules and enemies, as the GM's editors need them."""

from dataclasses import dataclass
from typing import Any

from fracas.campaign.library import house_rules
from fracas.campaign.library.dependents import holders
from fracas.campaign.library.descriptions import in_a_line
from fracas.campaign.library.house_rules import next_rulebook
from fracas.campaign.part import CampaignPart
from fracas.common.names import fold, match
from fracas.gamekit.rulebook.tables import PROSE, Rulebook


@dataclass(frozen=True)
class HomebrewEntry:
    """An entry that is the campaign's `own`, or else one of the game's that it has changed."""

    table: str
    name: str
    own: bool
    line: str
    like: str  # the entry that it follows, in the cells that it does not set
    holders: list[str]  # whoever has it or names it


class RuleLibrary(CampaignPart):
    """Reads the house rules and enemies, for the GM to change or export."""

    purpose = "see the house rules and enemies"

    def rulebook(self) -> Rulebook:
        """Return the rulebook that the next fight will have, with every enemy."""
        return next_rulebook(self._world)

    def house_rules_file(self) -> dict[str, Any]:
        """Return the house rules and the campaign's own enemies, as one file would hold them."""
        return house_rules.document(self._world)

    def homebrew(self) -> list[HomebrewEntry]:
        """List all that the campaign has added or changed, table by table."""
        game, book = self._world.game, next_rulebook(self._world)
        written, held = house_rules.tables_of(self._world), holders(self._world)
        return [
            HomebrewEntry(
                table=key,
                name=row.title,
                own=(own := not game.book.tables[key].find(name)),
                line=in_a_line(game, book, table, row, None if own else list(cells)),
                like="" if match(like := str(cells.get("like", "")), [name]) else like,
                holders=[who for who, named in held.items() if (key, fold(name)) in named],
            )
            for key, table in book.tables.items()
            for name, cells in written.get(key, {}).items()
            if (row := table.find(name))
        ]

    def cells(self, table: str, name: str) -> dict[str, Any]:
        """Return every cell of an entry, with defaults for those that it omits."""
        every = next_rulebook(self._world).tables[table].require(name).model_dump(mode="json")
        return {cell: value for cell, value in every.items() if cell not in PROSE}
