"""Describes the fields of a model: the shape of each, how a form labels it, and what it names.

A model declares its `labels` and `alternatives` as class variables. The rest is in its types.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, PlainValidator
from pydantic.fields import FieldInfo

from fracas.common.models import OneOf
from fracas.common.names import match
from fracas.gamekit.rulebook.tables import RefersTo, Rulebook

# `names` is a list of names, and `values` any other plain list. `figures` has a value for each of
# some names. A `group` is a model within a model.
Shape = Literal["flag", "text", "names", "values", "figures", "group", "groups"]


@dataclass(frozen=True)
class Label:
    """How a form shows a cell. In `text` and `hint`, `{unit}` and so on are from `EffectTerms`.

    The reference uses `text` too: `Lasts, in hours` reads as `Lasts: 4 hours`, and `Added to Speed`
    as `Speed: +1`.
    """

    text: str = ""
    hint: str = ""
    # Whether the cell applies, given the form's other values. One that does not is left out.
    when: Callable[[Mapping[str, Any]], object] | None = None
    # The names to offer, beyond the rows that it refers to, given the `EffectTerms` and rulebook.
    names: Callable[[Any, Rulebook], list[str]] | None = None
    first: bool = False  # it comes before the cells that are declared ahead of it
    any_name: bool = False  # a name that is not offered may be typed
    words: Mapping[str, str] = field(default_factory=dict)  # for each of its choices
    # For a cell that is one number or else a number for each name: the words for the first.
    whole: str = ""
    signed: bool = False  # it is a bonus or a penalty, so is written with + or -
    step: str = ""  # if it is a list with a number for each tier or the like, the word for one


Labels = dict[str, Label]  # by the cells' keys


@dataclass(frozen=True)
class Alternatives:
    """Cells of which a row has at most one. `options` has words for each, and for "", or none."""

    text: str
    options: Mapping[str, str]
    when: Callable[[Mapping[str, Any]], object] | None = None


@dataclass(frozen=True)
class Cell:
    """One field of a model."""

    key: str
    shape: Shape = "text"
    label: Label = Label()
    required: bool = False
    default: Any = None
    choices: tuple[str, ...] = ()
    refers_to: tuple[str, ...] = ()
    takes_names: bool = False  # its text, its items or its keys are names
    model: type[BaseModel] | None = None  # of a group, or of each item or figure

    def tables(self, book: Rulebook) -> tuple[str, ...]:
        """Name the tables whose rows it names: those of its `RefersTo`, or else its namesake."""
        if self.refers_to or self.choices or not self.takes_names:
            return tuple(name for name in self.refers_to if name in book.tables)
        tables = book.tables.items()
        return tuple(name for name, it in tables if match(self.key, [name, it.kind.noun]))

    def inner(self, book: Rulebook) -> list["Cell"]:
        """List the cells of its model. A `name` among them names what this cell does."""
        tables = self.tables(book)
        return [
            replace(one, refers_to=one.refers_to or tables) if one.key == "name" else one
            for one in (cells_of(self.model) if self.model else ())
        ]


# For the keys that mean the same in every table.
USUAL_LABELS = {
    "summary": Label("Description"),
    "hit_points": Label("Hit Points"),
    "gear": Label("Items", "Each has a box for how many."),
    "effects": Label("Effects", "These work for whoever has it."),
    "specials": Label("Specials", "Actions that whoever has it can take."),
    "on_hit": Label(
        "On a hit",
        "What each hit does to its target.",
        names=lambda terms, book: terms.conditions,
    ),
    "used_up": Label("Used up, like a potion"),
}


def cells_of(model: type[BaseModel]) -> tuple[Cell, ...]:
    """Describe each field of a model."""
    return _cells_of(model)


def labels_of(model: type[BaseModel]) -> Labels:
    """Collect the labels of a model and of its bases."""
    labels = dict(USUAL_LABELS)
    for base in reversed(model.__mro__):
        labels |= vars(base).get("labels", {})
    return labels


@cache
def _cells_of(model: type[BaseModel]) -> tuple[Cell, ...]:
    labels = labels_of(model)
    return tuple(
        _cell(key, info, labels.get(key, Label())) for key, info in model.model_fields.items()
    )


def alternatives_of(model: type[BaseModel]) -> list[Alternatives]:
    return list(getattr(model, "alternatives", ()))


def _unwrapped(annotation: Any, marks: list[Any]) -> Any:
    """Return a type without `Annotated` or `| None`, and add its metadata to `marks`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        marks += arguments[1:]
        return _unwrapped(arguments[0], marks)
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return _unwrapped(arguments[arguments[0] is NoneType], marks)
    return annotation


def _model(annotation: Any) -> type[BaseModel] | None:
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    return annotation if is_model else None


def _cell(key: str, info: FieldInfo, label: Label) -> Cell:
    marks = list(info.metadata)
    kind = _unwrapped(info.annotation, marks)
    origin, arguments = get_origin(kind), get_args(kind)
    shape: Shape
    if label.whole:
        shape, kind, model = "figures", str, None
    elif any(isinstance(one, PlainValidator) for one in marks):
        shape, kind, model = "text", None, None
    elif origin is dict:
        shape, kind = "figures", _unwrapped(arguments[0], marks)
        model = _model(_unwrapped(arguments[1], []))
    elif origin is list:
        model = _model(kind := _unwrapped(arguments[0], marks))
        shape = "groups" if model else "names" if kind is str else "values"
    else:
        model = _model(kind)
        shape = "group" if model else "flag" if kind is bool else "text"
    readers = [getattr(one, "func", None) for one in marks]
    return Cell(
        key,
        shape,
        label,
        info.is_required(),
        None if info.is_required() else info.get_default(call_default_factory=True),
        next((one.choices for one in readers if isinstance(one, OneOf)), ()),
        next((one.tables for one in marks if isinstance(one, RefersTo)), ()),
        kind is str or (model is not None and "name" in model.model_fields),
        model,
    )
