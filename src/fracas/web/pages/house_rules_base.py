"""What the Rules and Homebrew pages share: changing an entry, and files of house rules."""

from functools import partial
from pathlib import Path
from typing import Any

import htpy as h

from fracas.campaign.commands.homebrew import ClashError
from fracas.campaign.drafts.entries import Origin
from fracas.common.names import fold
from fracas.files.source import open_source
from fracas.files.writing import as_yaml
from fracas.web.components.widgets import button, buttons, upload
from fracas.web.live.handlers import Attributes, clicked, uploaded
from fracas.web.pages.campaign_base import GamePage


class HouseRulesPage(GamePage):
    """The base of a page on which the GM changes, imports and exports house rules."""

    def edit(self, table: str, name: str, origin: Origin) -> None:
        """Go to the form of an entry."""
        if not self.leaving:
            self.go(
                self.address("entry", self.campaign.entry_drafts.from_entry(table, name, origin))
            )

    def drop_action(self, table: str, name: str) -> Attributes:
        """Make a button ask, and then delete an entry, or give it the game's own figures again."""
        command = {"do": "drop house rule", "table": table, "name": name}

        def drop(revision: str, notice: str) -> None:
            self.do(revision, command)
            self.show_notice(notice)

        if self.game.book.tables[table].find(name):
            words = f"Restore {name}?", "It will have the game's own figures again.", "Restore it"
            return clicked(
                self.confirm, *words, partial(drop, self.view.revision, f"{name} is restored.")
            )
        words = f"Delete {name}?", "Undo can bring it back.", "Delete it"
        return clicked(
            self.confirm, *words, partial(drop, self.view.revision, f"{name} is deleted.")
        )

    def file_buttons(self) -> h.Node:
        return (
            upload("Import house rules", uploaded(self.import_file)),
            (self.view.house_rules or bool(self.view.enemies))
            and button("Export house rules", clicked(self.export), picture="download"),
        )

    def import_file(self, file: Path) -> None:
        """Import house rules, asking whose should win if they clash with the campaign's."""
        document = open_source(file).expect("house-rules").data
        try:
            self.campaign.add(file)
        except ClashError as clash:
            self.ask_about_clashes(clash.named, document)
        else:
            self.show_notice("The file's house rules have been added to the campaign.")

    def ask_about_clashes(self, clashes: list[str], document: dict[str, Any]) -> None:
        def prefer_action(whose: str) -> Attributes:
            return self.controls.give("import", document=document, prefer=whose)

        self.open(
            "Which house rules do you want?",
            lambda: h.div(".stack")[
                h.p["The file and the campaign differ on these. Its other rules are added anyway."],
                h.ul[[h.li[one] for one in clashes]],
                buttons(
                    button("Keep the campaign's", prefer_action("campaign"), "primary"),
                    button("Use the file's", prefer_action("file")),
                ),
            ],
        )

    def export(self) -> None:
        document = {
            key: it
            for key, it in self.campaign.library.house_rules_file().items()
            if fold(key) not in ("game", "format")
        }
        self.download(as_yaml(self.game.key, document), "house rules", ".yaml")
