"""Making an enemy like another, and changing, renaming or deleting one."""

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
from fracas.web.live.handlers import Filled, clicked, submitted
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.encounters import deleting


class EnemyForms:
    """`add` puts the enemy of a name into the encounter."""

    def __init__(self, page: CampaignPage, add: Callable[[str], None]) -> None:
        self.page, self.add = page, add

    def buttons(self, name: str) -> h.Node:
        changing = clicked(self.page.open, f"Change {name}", partial(self.change_form, name))
        making = clicked(self.page.open, f"An enemy like {name}", partial(self.new_form, name))
        return (
            button("Change", changing, "small quiet", aria_label=f"Change {name}"),
            button("Make one like it", making, "small quiet", aria_label=f"Make one like {name}"),
        )

    def taken(self) -> list[str]:
        return list(self.page.campaign.library.rulebook().tables[ENEMIES].rows)

    def boxes(self, name: str) -> tuple[Data, h.Element]:
        cells = self.page.campaign.library.cells(ENEMIES, name)
        return cells, cell_boxes(cells, known=self.page.campaign.library.suggestions(cells))

    def new_form(self, like: str) -> h.Node:
        (cells, boxes), taken = self.boxes(like), self.taken()
        names = (f"New {like}" + f" {number}" * (number > 1) for number in count(1))
        free = next(name for name in names if not match(name, taken))
        return h.form(".stack", submitted(self.make, like, cells))[
            labelled("Its name", h.input(name="name", value=free, required=True)),
            boxes,
            buttons(submit("Save it, and add one")),
        ]

    def make(self, like: str, cells: Data, filled: Filled) -> None:
        name = read_as("its name", read_name, filled.get("name"))
        if taken := match(name, self.taken()):
            raise IllegalError(f"there is an enemy called {taken} already; choose another name")
        block = {"like": like} | changed_cells(cells, filled)
        self.page.campaign.do({"do": "add enemy", "name": name, "block": block})
        self.add(name)

    def change_form(self, name: str) -> h.Node:
        (cells, boxes), own = self.boxes(name), name in self.page.campaign.library.own_enemies()
        return h.form(".stack", submitted(self.change, self.page.view.revision, name, cells))[
            h.p(".hint")[f"Every {name} changes, unless an encounter has its own stat block."],
            own and labelled("Its name", h.input(name="name", value=name, required=True)),
            boxes,
            buttons(
                submit("Save"),
                own and button("Delete", deleting(self.page, "enemy", name), "danger"),
            ),
        ]

    def change(self, revision: str, name: str, cells: Data, filled: Filled) -> None:
        commands: list[Data] = []
        if block := changed_cells(cells, filled):
            commands.append({"do": "add enemy", "name": name, "block": block})
        if (new := read_as("its name", read_name, filled.get("name", name))) != name:
            commands.append({"do": "rename stat block", "enemy": name, "name": new})
        if not commands:
            raise IllegalError("nothing has been changed")
        self.page.do(revision, *commands)
