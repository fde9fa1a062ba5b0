"""Renders the rules reference for the terminal."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from fracas.gamekit.rulebook.figures import STAND_IN_NOTE
from fracas.render.reference import Entry, Reference
from fracas.render.terminal.widgets import table, text
from fracas.render.turn_guide import TITLE, GuideStep, has_stand_ins

MARKS = {
    "derived": ("^", "worked out from other passages of the book"),
    "sibling": ("~", "from the author's other game, and not confirmed for this one"),
    "stand-in": ("*", "a stand-in: our figure, not the author's"),
    "house": ("+", "from your house rules"),
}
WIDEST_TABLE = 10


def show_contents(reference: Reference) -> Iterator[RenderableType]:
    """Render how a turn works, and then the name of every entry, table by table."""
    yield text(f"{reference.title}, by {reference.author}", "bold")
    if reference.turn:
        yield from _turn(reference.turn)
    for name, group in groupby(reference.entries, lambda entry: entry.table):
        entries = list(group)
        yield text(f"\n{name}", "bold cyan")
        if any(entry.outline for entry in entries):
            for entry in entries:
                yield from (text(f"  {line}") for line in (entry.name, *entry.outline))
            continue
        yield Padding(text(", ".join(entry.name for entry in entries)), (0, 0, 0, 2), expand=False)
    yield text(f"\nLook up a table or an entry with: fracas rules {reference.game} TERM", "dim")


def _turn(steps: list[GuideStep]) -> Iterator[RenderableType]:
    yield text(f"\n{TITLE}", "bold cyan")
    for step in steps:
        words = " ".join(filter(None, [step.text, step.ruling and f"Our ruling: {step.ruling}"]))
        line = Text.assemble(text(f"{step.title}. ", "bold"), text(words))
        yield Padding(line, (0, 0, 0, 2), expand=False)
    if has_stand_ins(steps):
        yield text(f"  {STAND_IN_NOTE}", "dim")


def show_reference(reference: Reference) -> Iterator[RenderableType]:
    """Render entries in full: as a table if they are short and alike, or else one by one."""
    for name, group in groupby(reference.entries, lambda entry: entry.table):
        entries = list(group)
        yield text(
            name + (" (ours, not the author's)" if name in ("rulings", "settings") else ""),
            "bold cyan",
        )
        cells = list(dict.fromkeys(cell for entry in entries for cell in entry.values))
        uniform = len(cells) <= WIDEST_TABLE and sum(
            len(entry.values) for entry in entries
        ) * 2 > len(cells) * len(entries)
        wordy = any(len(entry.text) > 60 or entry.outline or entry.in_words for entry in entries)
        if len(entries) > 2 and uniform and not wordy:
            rows = [
                [text(entry.name), *(_value(entry, cell) for cell in cells)] for entry in entries
            ]
            yield table(["", *(cell.replace("_", " ") for cell in cells)], rows)
            yield Text()
        else:
            for entry in entries:
                yield from _entry(entry)
    origins = {origin for entry in reference.entries for origin in entry.origins.values()}
    for origin, (mark, meaning) in MARKS.items():
        if origin in origins:
            yield text(f"{mark} {meaning}", "dim")


def _entry(entry: Entry) -> Iterator[RenderableType]:
    yield Text.assemble(
        text(entry.name, "bold"),
        ("".join(MARKS[one][0] for one in entry.marks()) * entry.in_words, "yellow"),
        text(f"  {'page ' * entry.page.isdigit()}{entry.page}", "dim"),
    )
    values = [
        Text.assemble(text(f"{cell.replace('_', ' ')}: ", "dim"), _value(entry, cell))
        for cell in entry.values
        if not entry.in_words
    ]
    parts = [
        text(entry.text),
        *map(text, entry.outline),
        Text("; ").join(values),
        text(f"Choices: {', '.join(entry.choices)}" if entry.choices else "", "dim"),
        text(f"Why: {entry.reason}" if entry.reason else "", "dim"),
    ]
    for part in filter(None, parts):
        yield Padding(part, (0, 0, 0, 2), expand=False)
    yield Text()


def _value(entry: Entry, cell: str) -> Text:
    if cell not in entry.values:
        return Text()
    mark = MARKS.get(entry.origins[cell], ("", ""))[0]
    return Text.assemble(text(_format_value(entry.values[cell])), (mark, "yellow"))


def _format_value(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(
            _format_value(item)
            if key == "name"
            else f"{key.replace('_', ' ')} {_format_value(item)}"
            for key, item in value.items()
        )
    if isinstance(value, list):
        between = "; " if any(isinstance(one, dict) for one in value) else ", "
        return f"[{between.join(map(_format_value, value))}]"
    return (
        {None: "none", True: "yes", False: "no"}[value]
        if value is None or isinstance(value, bool)
        else str(value)
    )
