"""The controls of an entry's form. Each reports every change, so nothing waits to be submitted."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import htpy as h

from fracas.campaign.drafts.entry_form import Field, as_text, cell_of, with_name_added
from fracas.common.english import with_article
from fracas.common.errors import Path, Problem
from fracas.common.names import match
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.web.components.widgets import (
    button,
    buttons,
    checkbox,
    icon_button,
    problem,
    select,
    sentence,
)
from fracas.web.live.handlers import changed, clicked, toggled, typed

FEW_NAMES = 8  # up to so many, each has its box from the start


class FormHost(Protocol):
    """What the controls need of their page."""

    def set_value(self, path: Path, value: object) -> None: ...

    def change_field(self, path: Path, change: Callable[[Field], object]) -> None: ...

    def make_missing(self, table: str, path: Path) -> None: ...

    def problems_at(self, path: Path) -> list[Problem]: ...


def _key(path: Path) -> str:
    return " ".join(map(str, path))


def notes(path: Path, hint: str, problems: list[Problem]) -> tuple[dict[str, str], h.Node]:
    """Return a control's ARIA attributes, and the problems and hint that go below it."""
    id = f"about {_key(path)}".replace(" ", "-")
    wrong = {"aria-invalid": "true"} if any(one.severity == "error" for one in problems) else {}
    below = h.div(".notes", id=id)[map(problem, problems), hint and h.p(".hint")[hint]]
    return {"aria-describedby": id} | wrong, below


def _without(name: str, one: Field) -> Any:
    if isinstance(one.value, dict):
        return {key: it for key, it in one.value.items() if key != name}
    return [it for it in one.value if it != name]


def _is_of_no_use(one: Field) -> bool:
    """Say whether a field only takes rows of a table that has none, and none can be made here."""
    can_be_made = {EFFECTS.name, SPECIALS.name} & set(one.tables)
    return bool(one.tables) and not (one.options or one.value or can_be_made)


class Controls:
    """Renders a form's fields."""

    def __init__(self, host: FormHost) -> None:
        self.host = host

    def grid(self, fields: list[Field]) -> h.Element:
        return h.div(".fields")[[self.field(one) for one in fields if not _is_of_no_use(one)]]

    def field(self, one: Field) -> h.Element:
        aria, below = notes(one.path, one.hint, self.host.problems_at(one.path))
        key, report = _key(one.path), partial(self.host.set_value, one.path)
        if one.cell.shape == "flag" and one.cell.default is not None:
            box = checkbox(one.label, one.value, toggled(report) | aria)
            return h.div(".field.flag", data_key=key)[box, below]
        if one.cell.shape in ("flag", "text", "values"):
            wide = one.cell.key == "summary" or len(str(one.value)) > 24
            return h.div(class_="field" + " wide" * wide, data_key=key)[self.box(one, aria), below]
        body = {"names": self.names, "figures": self.figures}.get(one.cell.shape, self.groups)
        look = "wide" + " shelf" * (one.cell.shape != "names")
        return h.fieldset(class_=look, data_key=key)[
            h.legend(".label")[one.label], body(one), below
        ]

    def box(self, one: Field, aria: dict[str, str]) -> h.Element:
        """Render a box for one value: to type in, to pick from, or both."""
        cell, report = one.cell, partial(self.host.set_value, one.path)
        label, options = h.span(".label")[one.label], one.options
        if cell.key == "summary":
            return h.label[label, h.textarea(typed(report), aria, rows="2")[one.value]]
        if cell.shape == "flag":
            options = {"": "As usual", "yes": "Yes", "no": "No"}
            return h.label[label, select(options, as_text(one.value), changed(report) | aria)]
        if options and not (cell.label.any_name or cell.key == "name"):
            chosen = match(one.value, options) or one.value
            blank = (
                {}
                if cell.choices and isinstance(cell.default, str)
                else {"": "" if cell.required else "None"}
            )
            options = blank | options | ({} if chosen in options else {chosen: chosen})
            words = {name: sentence(text) for name, text in options.items()}
            return h.label[label, select(words, chosen, changed(report) | aria)]
        explained = cell.label.hint.startswith("If empty")  # a 0 in the box would contradict it
        usual = None if explained or cell.default in (None, "") else as_text(cell.default)
        box = h.input(typed(report), aria, value=one.value, placeholder=usual, autocomplete="off")
        if not options:
            return h.label[label, box]
        picker = select({"": ""} | options, None, changed(report), aria_label=f"Pick {one.label}")
        return h.div(".suggesting")[h.label[label, box], picker]

    def add(self, path: Path, name: str) -> None:
        if name.strip():
            self.host.change_field(path, partial(with_name_added, name=name.strip()))

    def adders(self, one: Field) -> h.Node:
        """Render the ways to add a name: from a list, by typing it, or by making the entry."""
        add, label = changed(self.add, one.path), f"Add to {one.label}"
        had = one.value if one.cell.shape != "groups" else []
        left = {name: text for name, text in one.options.items() if not match(name, had)}
        free = one.cell.label.any_name or not (one.options or one.tables)
        return (
            bool(left) and select({"": "Add…"} | left, None, add, aria_label=label),
            free
            and h.input(
                changed(self.add, one.path),
                value="",
                placeholder="Type a name",
                aria_label=f"Type a name for {one.label}",
                data_key=f"typed {len(one.value)}",
            ),
            [
                button(
                    f"New {kind.noun}",
                    clicked(self.host.make_missing, kind.name, one.path),
                    "small quiet",
                    picture="plus",
                    aria_label=f"Make {with_article(kind.noun)} for {one.label}",
                )
                for kind in (EFFECTS, SPECIALS)
                if kind.name in one.tables
            ],
        )

    def remover(self, one: Field, name: str) -> dict[str, str]:
        return clicked(self.host.change_field, one.path, partial(_without, name))

    def names(self, one: Field) -> h.Node:
        chips = [
            button(
                name,
                self.remover(one, name),
                "small chip",
                picture="close",
                aria_label=f"Remove {name}",
                data_key=name,
            )
            for name in one.value
        ]
        return h.div(".buttons.adders")[chips, self.adders(one)]

    def figures(self, one: Field) -> h.Node:
        few = 0 < len(one.options) <= FEW_NAMES and not (
            one.cell.label.any_name or one.cell.label.whole
        )
        few = few and not {EFFECTS.name, SPECIALS.name} & set(one.tables)
        shown = [match(name, one.value) or name for name in one.options] if few else []
        boxes = [
            h.div(".figure", data_key=name)[
                h.label[
                    h.span(".label")[sentence(name)],
                    h.input(
                        typed(self.host.set_value, (*one.path, name)),
                        value=one.value.get(name, ""),
                        autocomplete="off",
                    ),
                ],
                not few and icon_button("close", f"Remove {name}", self.remover(one, name)),
            ]
            for name in dict.fromkeys([*shown, *one.value])
        ]
        return (
            bool(boxes) and h.div(".fields.items")[boxes],
            not few and h.div(".buttons.adders")[self.adders(one)],
        )

    def groups(self, one: Field) -> h.Node:
        if one.cell.shape == "group":
            return self.grid(one.groups[0])
        another = clicked(self.host.change_field, one.path, lambda it: [*it.value, {}])
        return (
            [self.item(one, at, fields) for at, fields in enumerate(one.groups)],
            h.div(".buttons.adders")[
                self.adders(one) if one.options else None,
                button("One of your own", another, "small quiet", picture="plus"),
            ],
        )

    def item(self, one: Field, at: int, fields: list[Field]) -> h.Element:
        """Render one of a list of groups. Any lists that it does not use are folded away."""
        lists = [it for it in fields if it.cell.shape == "names"]
        name, shown = one.value[at].get("name") or "this one", one.value[at]

        def without(now: Field) -> Any:
            return [it for place, it in enumerate(now.value) if (place, it) != (at, shown)]

        remove = clicked(self.host.change_field, one.path, without)
        return h.div(".owned.stack", data_key=f"{at} of {len(one.groups)}")[
            self.grid([it for it in fields if it not in lists]),
            bool(lists)
            and h.details(open=any(map(cell_of, lists)))[
                h.summary[", ".join(it.label for it in lists)], self.grid(lists)
            ],
            buttons(button("Remove", remove, "small quiet", aria_label=f"Remove {name}")),
        ]
