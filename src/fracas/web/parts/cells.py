"""The cells of an entry in a game's tables, as boxes to type in, and back."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from fracas.kit.builder import in_words
from fracas.web.live.events import Filled
from fracas.web.parts.widgets import humanised, labelled, select

BLANK: dict[str, Any] = {}


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, dict) for one in value)


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(in_words, value))
    return "" if value is None else in_words(value)


def _read(text: str, like: object) -> Any:
    """The table's own reader makes sense of the words, or says why not."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if isinstance(like, dict):
        pairs = (part.replace(":", " ").rsplit(maxsplit=1) or [""] for part in parts)
        return {pair[0]: pair[1] if pair[1:] else 1 for pair in pairs}
    return parts if isinstance(like, list) else text.strip() or "none"


def _box(label: str, name: str, value: object, choices: Sequence[str] = ()) -> h.Element:
    if choices or isinstance(value, bool):
        return labelled(label, select(choices or ("yes", "no"), _as_text(value), {}, name=name))
    hint = "Name 1, Name 2" if isinstance(value, dict) else None
    box = labelled(
        label, h.input(name=name, value=_as_text(value), placeholder=hint, autocomplete="off")
    )
    return (
        h.div(".wide")[box] if isinstance(value, list | dict) and len(_as_text(value)) > 14 else box
    )


def cell_boxes(cells: dict[str, Any], choices: Sequence[str] = ()) -> h.Element:
    """A cell that is a list of entries gets a blank one to add with."""
    boxes: list[h.Node] = []
    for cell, value in cells.items():
        if not _is_rows(value):
            boxes.append(_box(humanised(cell), f"cell {cell}", value, choices))
            continue
        rows = [
            h.div(".fields.narrow")[
                [_box(humanised(key), f"cell {cell} {at} {key}", row.get(key)) for key in value[0]]
            ]
            for at, row in enumerate([*value, BLANK])
        ]
        hint = h.p(".hint")["Fill in the last to add one. Clear a name to take it away."]
        boxes.append(h.fieldset(".wide.stack")[h.legend(".label")[humanised(cell)], rows, hint])
    return h.div(".fields")[boxes]


def changed_cells(cells: dict[str, Any], filled: Filled) -> dict[str, Any]:
    changes = {}
    for cell, value in cells.items():
        if not _is_rows(value):
            if (text := str(filled.get(f"cell {cell}", "")).strip()) != _as_text(value):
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
