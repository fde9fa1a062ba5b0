"""The dialogs that make an enemy like another, and change, rename or delete one."""

from collections.abc import Callable
from functools import partial
from itertools import count

import htpy as h

from fracas.campaign.drafts.encounter_edits import Data
from fracas.campaign.library.house_rules import ENEMIES
from fracas.common.errors import IllegalError
from fracas.common.names import match
from fracas.common.scalars import read_as, read_name
from fracas.web.components.rule_editor import cell_boxes, changed_cells
from fracas.web.components.widgets import button, buttons, labelled, submit
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.encounter_dialogs import delete_action
from fracas.web.pages.panel_host import PanelHost


class EnemyForms:
    """Edits the campaign's enemies. `add` puts a new one, by name, into the encounter."""

    def __init__(self, host: PanelHost, add: Callable[[str], None]) -> None:
        self.host, self.add = host, add

    def buttons(self, name: str) -> h.Node:
        open_change = clicked(self.host.open, f"Change {name}", partial(self.change_form, name))
        open_new = clicked(self.host.open, f"An enemy like {name}", partial(self.new_form, name))
        return (
            button("Change", open_change, "small quiet", aria_label=f"Change {name}"),
            button("Make one like it", open_new, "small quiet", aria_label=f"Make one like {name}"),
        )

    def enemy_names(self) -> list[str]:
        """List the names of all enemies, the game's and the campaign's."""
        return list(self.host.campaign.library.rulebook().tables[ENEMIES].rows)

    def boxes(self, name: str) -> tuple[Data, h.Element]:
        """Return an enemy's cells, and the boxes that edit them."""
        cells = self.host.campaign.library.cells(ENEMIES, name)
        return cells, cell_boxes(cells, known=self.host.campaign.library.suggestions(cells))

    def new_form(self, like: str) -> h.Node:
        (cells, boxes), taken = self.boxes(like), self.enemy_names()
        names = (f"New {like}" + f" {number}" * (number > 1) for number in count(1))
        free = next(name for name in names if not match(name, taken))
        return h.form(".stack", submitted(self.create, like, cells))[
            labelled("Its name", h.input(name="name", value=free, required=True)),
            boxes,
            buttons(submit("Save it, and add one")),
        ]

    def create(self, like: str, cells: Data, filled: FormValues) -> None:
        """Save a new enemy, and add one to the encounter."""
        name = read_as("its name", read_name, filled.get("name"))
        if taken := match(name, self.enemy_names()):
            raise IllegalError(f"there is an enemy called {taken} already; choose another name")
        block = {"like": like} | changed_cells(cells, filled)
        self.host.campaign.do({"do": "add enemy", "name": name, "block": block})
        self.add(name)

    def change_form(self, name: str) -> h.Node:
        (cells, boxes), own = self.boxes(name), name in self.host.campaign.library.own_enemies()
        return h.form(".stack", submitted(self.change, self.host.view.revision, name, cells))[
            h.p(".hint")[f"Every {name} changes, unless an encounter has its own stat block."],
            own and labelled("Its name", h.input(name="name", value=name, required=True)),
            boxes,
            buttons(
                submit("Save"),
                own and button("Delete", delete_action(self.host, "enemy", name), "danger"),
            ),
        ]

    def change(self, revision: str, name: str, cells: Data, filled: FormValues) -> None:
        """Save the changes to an enemy's stat block and name."""
        commands: list[Data] = []
        if block := changed_cells(cells, filled):
            commands.append({"do": "add enemy", "name": name, "block": block})
        if (new := read_as("its name", read_name, filled.get("name", name))) != name:
            commands.append({"do": "rename stat block", "enemy": name, "name": new})
        if not commands:
            raise IllegalError("nothing has been changed")
        self.host.do(revision, *commands)
