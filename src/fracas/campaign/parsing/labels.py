"""Puts a command into plain words, for Undo, Redo and the reply to a command.

A wording has `{field}` for a value, `{field:noun}` for a count of things, `{flag:yes|no}` for a
choice of words, and `{duration}` for all the fields of time. A part in square brackets is dropped
if its field is empty. Without a wording, a command is its verb and the fields that it requires.
Any other field that is set follows in parentheses, so that a new one is never left out.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from fracas.common.english import listing, plural, short_list
from fracas.common.models import Instruction
from fracas.common.names import match
from fracas.gamekit.commands.fields import (
    Bare,
    Coordinates,
    FieldSpec,
    Opposite,
    Role,
    ShowZero,
    fields_of,
)
from fracas.gamekit.game import TEXT_LOADER, Game
from fracas.render.narration import place_in_words

SHARED_WORDINGS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), TEXT_LOADER)
DURATIONS = ("weeks", "days", "hours", "minutes", "rounds", "turns")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_PART = re.compile(r"\[([^]]*)]|([^[]+)")


def label_for(kind: type[Instruction], data: dict[str, Any], game: Game | None = None) -> str:
    """Return a command in words, given its JSON form with names."""
    fields = fields_of(kind)
    own = game.phrases.get("labels", {}) if game else {}
    wording = own.get(kind.verb) or SHARED_WORDINGS.get(kind.verb) or _usual_wording(kind)
    shown = {key: it for key, it in fields.items() if key in data and not it.is_hidden("label")}
    words = {key: _value_in_words(it, data[key], game) for key, it in shown.items()}
    used = {name for name, _ in _PLACEHOLDER.findall(wording)}
    if "duration" in used:
        used.update(DURATIONS)
        times = [plural(data[key], key[:-1]) for key in DURATIONS if data.get(key)]
        words["duration"] = listing(times) if times else ""

    def fill(placeholder: re.Match[str]) -> str:
        name, form = placeholder[1], placeholder[2] or ""
        if "|" in form:
            return form.split("|")[not data.get(name, fields[name].default)]
        return plural(data[name], form) if form else words.get(name, "")

    label = "".join(
        _PLACEHOLDER.sub(fill, optional or fixed)
        for optional, fixed in _PART.findall(wording)
        if all(words.get(name) for name, _ in _PLACEHOLDER.findall(optional))
    )
    details = []
    for key, field in shown.items():
        if key in used or not words[key]:
            continue
        if field.role is Role.SUBJECT:
            label = f"{words[key]}: {label}"
        elif detail := _detail(field, data[key], words[key]):
            details.append(detail)
    return label + f" ({', '.join(details)})" * bool(details)


def _usual_wording(kind: type[Instruction]) -> str:
    named = [
        field.name
        for field in fields_of(kind).values()
        if field.role is Role.TARGET or (field.required and field.role is not Role.SUBJECT)
    ]
    return kind.verb + "".join(f"[ {{{name}}}]" for name in named)


def _value_in_words(field: FieldSpec, value: Any, game: Game | None) -> str:
    """Word a field's value, or return "" if it has none to show."""
    if isinstance(value, dict):
        value = value.get(match("name", value) or "name")
    if value is None or value == []:
        return ""
    if isinstance(value, list):
        if field.has(Coordinates):
            return place_in_words(game, *value)
        return short_list(list(map(str, value)))
    return str(value)


def _detail(field: FieldSpec, value: Any, words: str) -> str:
    """Word a field that its command's wording does not have, or return "" if it is not set."""
    name = field.name.replace("_", " ")
    if value is False:
        opposite = field.get(Opposite)
        return opposite.words if opposite else f"not {name}" * (field.default is True)
    if value is True:
        return name
    if value == 0 and not field.has(ShowZero):
        return ""
    if field.has(Bare):
        return words
    if isinstance(value, int) and name.endswith("s"):
        return plural(value, name[:-1])
    return f"{name}: {words}"
