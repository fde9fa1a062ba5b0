"""Boxes for editing the cells of an entry in a game's tables, and reading them back."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import htpy as h

from fracas.common.names import match
from fracas.gamekit.character.builder import format_value
from fracas.web.components.widgets import checkbox, humanised, labelled, select, suggesting
from fracas.web.live.handlers import FormValues

BLANK: dict[str, Any] = {}


def _is_rows(value: object) -> bool:
    """Say whether a value is a list of mappings, such as an enemy's attacks."""
    return isinstance(value, list) and bool(value) and all(isinstance(one, dict) for one in value)


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(format_value, value))
    return "" if value is None else format_value(value)


def _read(text: str, like: object) -> Any:
    """Split typed text into the shape of the value that it is `like`. The table validates it."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if isinstance(like, dict):
        pairs = (part.replace(":", " ").rsplit(maxsplit=1) or [""] for part in parts)
        return {pair[0]: pair[1] if pair[1:] else 1 for pair in pairs}
    return parts if isinstance(like, list) else text.strip() or "none"


def _box(
    label: str,
    name: str,
    value: object,
    choices: Sequence[str] = (),
    known: Sequence[str] = (),
    *,
    empty: bool = False,
) -> h.Element:
    """Render the control for one value. An `empty` one shows the value only as a hint."""
    if choices and empty:
        options = {"": f"Ours: {_as_text(value)}"} | {one: one for one in choices}
        return labelled(label, select(options, "", {}, name=name))
    if choices or isinstance(value, bool):
        return labelled(label, select(choices or ("yes", "no"), _as_text(value), {}, name=name))
    several = isinstance(value, list | dict)
    example = "Name 1, Name 2" if isinstance(value, dict) else None
    text, example = ("", f"Ours: {_as_text(value)}") if empty else (_as_text(value), example)
    box = h.input(name=name, value=text, placeholder=example, autocomplete="off")
    return h.div(class_="wide" if several and (known or len(_as_text(value)) > 14) else None)[
        labelled(label, box, bool(known) and f"Any of: {', '.join(known)}.")
        if several
        else suggesting(label, box, known)
    ]


def _is_itemised(value: object, known: Sequence[str]) -> bool:
    """Say whether a list or mapping can be shown with a box for each name."""
    if isinstance(value, dict):
        return bool(value or known) and all(type(one) is int for one in value.values())
    if not (isinstance(value, list) and all(isinstance(one, str) for one in value)):
        return False
    return bool(known) and len(set(value)) == len(value)


def _items(cell: str, value: dict[str, int] | list[str], known: Sequence[str]) -> h.Element:
    """Render a box for each name that a cell has and, folded away, each that it could have."""
    figures = isinstance(value, dict)

    def boxes(names: Iterable[str]) -> h.Element:
        return h.div(".fields.items" if figures else ".ticks")[
            [
                labelled(
                    name, h.input(name=f"cell {cell}: {name}", type="number", value=value.get(name))
                )
                if isinstance(value, dict)
                else checkbox(name, name in value, {}, name=f"cell {cell}: {name}")
                for name in names
            ]
        ]

    example = "Name 1, Name 2" if figures else "Name, Name"
    others = h.input(name=f"cell {cell} others", placeholder=example, autocomplete="off")
    return h.fieldset(".wide.shelf")[
        h.legend(".label")[humanised(cell)],
        boxes(value),
        h.details[
            h.summary[f"Add to {humanised(cell).lower()}"],
            boxes(name for name in known if not match(name, map(str, value))),
            labelled("Any others", others),
        ],
    ]


def _read_items(cell: str, like: dict[str, int] | list[str], filled: FormValues) -> Any:
    """Read back the boxes of `_items`. Return None if nothing has changed."""
    given = {
        name.removeprefix(f"cell {cell}: "): text
        for name, text in filled.items()
        if name.startswith(f"cell {cell}: ") and text != ""
    }
    others = _read(str(filled[f"cell {cell} others"]), like)
    if isinstance(like, dict):
        was = {str(name): str(figure) for name, figure in like.items()}
        return None if given | others == was else dict.fromkeys(was, "none") | given | others
    return None if [*given, *others] == like else [*given, *others]


def cell_boxes(
    cells: dict[str, Any],
    choices: Sequence[str] = (),
    known: Mapping[str, list[str]] = BLANK,
    stand_ins: Collection[str] = (),
) -> h.Element:
    """Render a box for each cell. `known` has names to suggest.

    The book's value for one of the `stand_ins` may be the same as ours. So a plain one is shown
    empty, and whatever is typed there counts; any other has a box to tick.
    """
    boxes: list[h.Node] = []
    for cell, value in cells.items():
        if _is_itemised(value, known.get(cell, [])):
            boxes.append(_items(cell, value, known.get(cell, [])))
            continue
        if not _is_rows(value):
            names, empty = known.get(cell, []), cell in stand_ins and _is_plain(value)
            boxes.append(_box(humanised(cell), f"cell {cell}", value, choices, names, empty=empty))
            continue
        rows = [
            h.div(".fields.narrow")[
                [
                    _box(
                        humanised(key),
                        f"cell {cell} {at} {key}",
                        row.get(key),
                        (),
                        known.get(cell, []) * (key == "name"),
                    )
                    for key in value[0]
                ]
            ]
            for at, row in enumerate([*value, BLANK])
        ]
        hint = h.p(".hint")["Fill in the last to add one. Clear a name to take it away."]
        boxes.append(h.fieldset(".wide.stack")[h.legend(".label")[humanised(cell)], rows, hint])
    ticks = [
        checkbox(
            humanised(cell),
            False,
            {},
            name=f"real {cell}",
            aria_label=f"{humanised(cell)} is right",
        )
        for cell in stand_ins
        if cell in cells and not _is_plain(cells[cell])
    ]
    legend = h.legend(".label")["Tick any of our figures that are the same in your book"]
    return h.div(".fields")[boxes, ticks and h.fieldset(".wide")[legend, h.div(".ticks")[ticks]]]


def _is_plain(value: object) -> bool:
    return type(value) in (int, str)


def changed_cells(
    cells: dict[str, Any], filled: FormValues, stand_ins: Collection[str] = ()
) -> dict[str, Any]:
    """Read the cells that have been changed, and those `stand_ins` that have been given."""
    changes = {
        cell: "none" if it is None else it
        for cell, it in cells.items()
        if filled.get(f"real {cell}")
    }
    for cell, value in cells.items():
        if f"cell {cell} others" in filled:
            if (items := _read_items(cell, value, filled)) is not None:
                changes[cell] = items
            continue
        if not _is_rows(value):
            shown = "" if cell in stand_ins and _is_plain(value) else _as_text(value)
            if (text := str(filled.get(f"cell {cell}", "")).strip()) != shown:
                changes[cell] = _read(text, value)
            continue
        was = [{key: _as_text(row.get(key)) for key in value[0]} for row in [*value, BLANK]]
        now = [
            {key: str(filled.get(f"cell {cell} {at} {key}", "")).strip() for key in row}
            for at, row in enumerate(was)
        ]
        if now != was:
            changes[cell] = [
                {key: _read(text, value[0][key]) for key, text in row.items() if text}
                for row in now
                if next(iter(row.values()))
            ]
    return changes
