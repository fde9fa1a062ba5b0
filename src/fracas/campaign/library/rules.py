"""A campaign's house rules and enemies, as the GM's editors need them."""

from collections.abc import Iterable
from typing import Any

from fracas.campaign.library import house_rules
from fracas.campaign.library.house_rules import ENEMIES, next_rulebook
from fracas.campaign.part import CampaignPart
from fracas.common.names import match
from fracas.gamekit.rulebook.tables import PROSE, Rulebook


class RuleLibrary(CampaignPart):
    """Reads the house rules and enemies, for the GM to change or export."""

    purpose = "see the house rules and enemies"

    def rulebook(self) -> Rulebook:
        """Return the rulebook that the next fight will have, with every enemy."""
        return next_rulebook(self._world)

    def house_rules_file(self) -> dict[str, Any]:
        """Return the house rules and the campaign's own enemies, as one file would hold them."""
        return house_rules.document(self._world)

    def own_enemies(self) -> list[str]:
        """Name the enemies that the campaign has added to the game's."""
        printed = self._world.game.book.tables[ENEMIES]
        return [name for name in self._world.library.enemies if not printed.find(name)]

    def cells(self, table: str, name: str) -> dict[str, Any]:
        """Return every cell that can be set in an entry, with defaults for those that it omits."""
        known = next_rulebook(self._world).tables[table]
        row = known.require(name)
        every: dict[str, Any] = row.model_dump(mode="json")
        others = [cell for cell in every if cell not in PROSE and known.kind.new_cells]
        return {cell: every[cell] for cell in [*row.cells(), *others]}

    def suggestions(self, cells: Iterable[str]) -> dict[str, list[str]]:
        """For each of these cells that is named after a table, list that table's entries."""
        tables = next_rulebook(self._world).tables
        found = {cell: match(cell, tables) or match(f"{cell}s", tables) for cell in cells}
        found |= {"attacks": "weapons"} if "weapons" in tables else {}
        return {cell: list(tables[name].rows) for cell, name in found.items() if name}
