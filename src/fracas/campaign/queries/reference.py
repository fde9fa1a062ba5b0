"""The rules reference, under a campaign's house rules."""

from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.library.secrets import next_rulebook_as_seen, players_rulebook
from fracas.campaign.part import CampaignPart
from fracas.campaign.views.models import LogLine
from fracas.common.names import fold
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.render.reference import Entry, entry_for, look_up
from fracas.render.terms import explain
from fracas.render.turn_guide import GuideStep, turn_steps


class ReferenceQueries(CampaignPart):
    """Looks up the rules. Players are shown no enemies, nor what only enemies have."""

    for_players = True

    def entries(self) -> list[Entry]:
        """List every entry, as the next fight will have it. Only the GM gets the enemies."""
        return look_up(self._world.game, self._book(at_table=False), None, False).entries

    def meaning(self, term: str, within: str, at_table: bool) -> str:
        """Explain a term, or return "". At the table, a fight's own rules are the ones quoted."""
        return explain(self._world.game, self._book(at_table=at_table), term, within)

    def turn(self, at_table: bool) -> list[GuideStep]:
        """Say how a turn works. At the table, a fight's own rules are the ones quoted."""
        return turn_steps(self._world.game, self._book(at_table=at_table))

    def _book(self, *, at_table: bool) -> Rulebook:
        """Return the rules that the viewer may know: those in force, or the next fight's."""
        if at_table:
            return self._world.book if self._viewer.gm else players_rulebook(self._world)
        return next_rulebook_as_seen(self._world, self._viewer)

    def for_line(self, line: LogLine) -> list[Entry]:
        """Return the rules that explain a line of the log, and the terms of its sums."""
        game, book = self._world.game, self._book(at_table=True)
        terms = [term.name for it in (line.roll, line.against) if it for term in it.modifiers]
        explained = {fold(key): names for key, names in game.explained.items()}
        names = [
            *explained.get(fold(line.kind), []),
            *(name for term in terms for name in explained.get(fold(term), [term])),
            *filter(None, [line.thing]),
        ]
        # Where a manoeuvre and an item share a name, the manoeuvre is meant.
        tables = sorted(book.tables.keys() - {ENEMIES}, key=lambda name: (name != "combat", name))
        found: dict[str, Entry] = {}
        for name in names:
            rows = ((table, book.tables[table].find(name)) for table in tables)
            if first := next(
                (entry_for(game, book, table, row, []) for table, row in rows if row), None
            ):
                found.setdefault(first.name, first)
        return list(found.values())

    def reaction_summary(self, reaction: str) -> str:
        """Return the text of the rule behind a reaction, or nothing if it has none."""
        names, tables = (
            self._world.game.explained.get(reaction, []),
            self._world.book.tables.values(),
        )
        return next(
            (row.text() for name in names for table in tables if (row := table.find(name))), ""
        )
