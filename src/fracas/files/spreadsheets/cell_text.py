"""Writes a cell's value as one line of text, and reads it back.

A list or a mapping is written as in a house-rules file, without its outer brackets.
"""

import json
import re
from typing import Annotated, Any, get_args, get_origin

from fracas.common.models import Model
from fracas.common.names import fold, match
from fracas.common.scalars import normalize_typed
from fracas.files.yaml_reader import TreeError, read_tree
from fracas.gamekit.rulebook.house_rules import CLEARED
from fracas.gamekit.rulebook.tables import Row

NONE = "none"
_NEEDS_QUOTES = re.compile(r"""[,;:#\[\]{}"]|^[\s'&*!|>%@`?\u2018-\u201e«»]|^(- |-$|~$|null$|$)""")
_DECIMAL_COMMA = re.compile(r"([+-]?\d+),(\d{1,2})")
_NAME_AND_FIGURE = re.compile(r"(.*\S)[ =]+([+-]?\d\S*|[IVX]+)")


def cell_text(value: object) -> str:
    """Write a JSON value as a spreadsheet's cell holds it."""
    if isinstance(value, str):
        return " ".join(value.split())
    text = _nested_text(value)
    if not isinstance(value, list | dict):
        return text
    # With its brackets, `-3, -4` is not taken for a formula.
    return text if text[1] in "+-=" else text[1:-1] or NONE


def _nested_text(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_nested_text(key)}: {_nested_text(it)}" for key, it in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_nested_text, value)) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = NONE if value is None else str(value)
    return json.dumps(text, ensure_ascii=False) if _NEEDS_QUOTES.search(text) else text


def means_none(text: str) -> bool:
    """Say whether a cell's text is `none`, `n/a` or a dash."""
    return fold(text) in (NONE, "n/a", "")


def read_cell(text: str, model: type[Row], cell: str, current: object) -> Any:
    """Turn text into what a house-rules file would hold for this cell, or raise ValueError.

    Only the shape is decided here. The row's model checks the value.
    """
    if text == CLEARED:
        return text
    field = model.model_fields.get(cell)
    types = _types_in(field.annotation) if field else {type(current)}
    if list in types and dict not in types:
        return [] if means_none(text) else _read_list(text)
    if str not in types and (decimal := _DECIMAL_COMMA.fullmatch(normalize_typed(text))):
        return f"{decimal[1]}.{decimal[2]}"
    if dict in types and not means_none(text):
        return _read_mapping(text)
    return {} if types == {dict} else " ".join(text.split())


def _types_in(annotation: Any) -> set[Any]:
    """Return the types that an annotation allows, with `dict` for any model."""
    origin = get_origin(annotation) or annotation
    if origin is Any:
        return {dict, int}
    if origin is Annotated:
        return _types_in(get_args(annotation)[0])
    if origin in (list, dict) or not get_args(annotation):
        return {dict if isinstance(origin, type) and issubclass(origin, Model) else origin}
    return {one for part in get_args(annotation) for one in _types_in(part)}


def _read_list(text: str) -> list[Any]:
    items: list[Any] = _read_yaml(text, "[]")
    if "{" not in text and items and all(isinstance(one, dict) for one in items):
        return [_read_yaml(text, "{}")]  # one mapping, without its braces
    return items


def _read_mapping(text: str) -> Any:
    """Read `Lore: 2, Notice: 1` or `Lore 2, Notice 1`. Leave anything else for the model."""
    if text.startswith("["):
        return _read_yaml(text, "[]")
    entries: dict[str, Any] = _read_yaml(text, "{}")
    mapping: dict[str, Any] = {}
    for key, value in entries.items():
        if value is None and (found := _NAME_AND_FIGURE.fullmatch(key)):
            key, value = found.groups()
        if value is None:
            items = _read_yaml(text, "[]")
            return items[0] if len(items) == 1 else items
        if match(key, mapping):
            raise ValueError(f"lists {key} twice")
        mapping[key] = value
    return mapping


def _read_yaml(text: str, brackets: str) -> Any:
    """Parse entries that are parted by commas, semicolons or line breaks."""
    text = re.sub(r"""("(?:\\.|[^"\\])*")|[,;\n][,;\s]*""", lambda it: it[1] or ", ", text)
    if text[:1] + text[-1:] != brackets:
        text = f"{brackets[0]}{text}{brackets[1]}"
    try:
        root, problems = read_tree(text)
    except TreeError:
        raise ValueError(
            "cannot be read; put commas between its entries, close every bracket, and put a name "
            "that has punctuation in quotes"
        ) from None
    if problems:
        raise ValueError(f"cannot be read: {problems[0].message.removesuffix(' on line 1')}")
    return root.value
