"""What saving the draft of an entry would do: its problems, its command, and the world after it."""

import re
from dataclasses import dataclass, field
from typing import Any

from fracas.campaign.commands.context import GM, CommandContext
from fracas.campaign.commands.homebrew import WARNING, SaveEntry, require_unused
from fracas.campaign.drafts.entry_form import EntryForm, Field, cell_of, every_field
from fracas.campaign.library import house_rules
from fracas.campaign.library.house_rules import ENEMIES, next_rulebook
from fracas.campaign.state import Draft, World
from fracas.common.errors import Finding, Findings, FracasError, Path, Problem
from fracas.common.models import validate
from fracas.common.scalars import read_as, read_name
from fracas.files.house_rules import read_house_rules
from fracas.files.source import open_source
from fracas.gamekit.rulebook.house_rules import CLEARED
from fracas.gamekit.rulebook.tables import Row

NAME: Path = ("name",)
WHOLE: Path = ()


@dataclass
class EntryReview:
    """A draft's fields and problems. If it is sound, the command and world that saving gives."""

    row: Row | None  # the entry as it is now, unless it is new
    printed: bool  # the game itself has it
    fields: list[Field]
    missing: list[Path] = field(default_factory=list)  # the fields that have yet to be filled in
    problems: dict[Path, list[Problem]] = field(default_factory=dict)  # by a field's path
    command: SaveEntry | None = None
    after: World | None = None
    unchanged: bool = False

    def is_sound(self) -> bool:
        problems = (one for found in self.problems.values() for one in found)
        return not self.missing and all(one.severity != "error" for one in problems)

    def report(self, path: Path, message: str, severity: Any = "error") -> None:
        self.problems.setdefault(path, []).append(Problem(severity, message))


def review_entry(world: World, draft: Draft) -> EntryReview:
    """Check a draft, and try it on a copy of the world. It need not have a name for that."""
    book, data = next_rulebook(world), draft.data
    table = book.tables[data["table"]]
    row = table.find(data["entry"]) if data["entry"] else None
    printed = world.game.book.tables[table.kind.name].find(row.title) if row else None
    form = EntryForm(world.game, book, table, row)
    review = EntryReview(row, printed is not None, form.fields(data["values"]))
    name = row.title if row else f"This {table.kind.noun}"
    try:
        if not data["name"].strip():
            review.missing.append(NAME)
        elif (typed := read_as("the name", read_name, data["name"])) != name or not row:
            require_unused(world, table, typed, row and row.title)
            name = typed
    except FracasError as error:
        review.report(NAME, str(error))
    cells = form.cells_in(data["values"])
    blank = missing_fields(review.fields)
    review.missing += blank
    validate(table.kind.row, _with_choices(cells, row), findings := Findings())
    _place(review, [one for one in findings.found if one.path not in blank])
    if blank or findings.errors():
        return review
    if row and draft.original:
        cells = _house_rule(world, form, draft, row, printed)
        written = house_rules.tables_of(world).get(table.kind.name, {}).get(row.title, {})
        review.unchanged = cells == written and name == row.title
    _place(
        review, found := _check_in_book(world, table.kind.name, row.title if row else name, cells)
    )
    if not any(one.severity == "error" for one in found):
        renaming = row.title if row and name != row.title else None
        review.command = SaveEntry(table=table.kind.name, name=name, cells=cells, renaming=renaming)
        _try(review, review.command, world)
    return review


def missing_fields(fields: list[Field]) -> list[Path]:
    """List the required fields that are blank. An optional group needs none until it has one."""
    found: list[Path] = []
    for one in fields:
        filled = cell_of(one)
        if one.cell.required and one.cell.shape != "flag" and not filled:
            found.append(one.path)
        for group in one.groups if filled or one.cell.required else []:
            found += missing_fields(group)
    return found


def _with_choices(cells: dict[str, Any], row: Row | None) -> dict[str, Any]:
    """Add a setting's choices, by which its value is checked."""
    return {"choices": row.source["choices"]} | cells if row and "choices" in row.source else cells


def _house_rule(
    world: World, form: EntryForm, draft: Draft, row: Row, printed: Row | None
) -> dict[str, Any]:
    """Return an entry's house rule as it now is, with the cells that the draft has changed."""
    assert draft.original is not None
    table = form.book.tables[draft.data["table"]]
    empty = table.kind.empty_rule(printed)
    written = house_rules.tables_of(world).get(table.kind.name, {}).get(row.title, dict(empty))
    base = None if table.kind.whole_rows else printed
    if "like" in written:
        like = table.find_typed(str(written["like"]))
        base = printed if like and like.title == row.title else like
    under = form.cells_in(form.values_of(base)) if base else {}
    if base is not printed:
        under.pop("summary", None)
    was, now = (form.cells_in(one["values"]) for one in (draft.original, draft.data))
    confirmed = draft.data["confirmed"]
    for key in dict.fromkeys([*now, *was, *confirmed]):
        value, inherited = now.get(key), under.get(key)
        if value == was.get(key) and key not in confirmed:
            continue
        if value == inherited and key not in confirmed:
            written.pop(key, None)
        elif value is None:
            written[key] = "" if key == "summary" else CLEARED
        elif isinstance(value, dict) and isinstance(inherited, dict):
            written[key] = dict.fromkeys(inherited, "none") | value
        else:
            written[key] = value
    return {} if written == empty else written


def _check_in_book(world: World, table: str, name: str, cells: dict[str, Any]) -> list[Finding]:
    """Find the problems that an entry has among the others, such as a name that means nothing."""
    tables = house_rules.tables_of(world)
    tables[table] = house_rules.in_order(tables.get(table, {}) | {name: cells})
    source = open_source({"game": world.game.key, "house_rules": tables})
    book, here = read_house_rules(source, world.game), ("house_rules", table, name)
    own = [one for one in source.findings.found if one.path[:3] == here]
    found = [Finding(one.severity, one.message, one.path[3:]) for one in own]
    if table == ENEMIES and not any(one.severity == "error" for one in found):
        world.game.enemy(name, book, findings := Findings())
        return findings.found
    return found


def _place(review: EntryReview, findings: list[Finding]) -> None:
    """Put each finding beside the innermost field that it is about, in the form's own words."""
    fields = list(every_field(review.fields))
    labels = {one.cell.key: one.label for one in fields}
    for finding in findings:
        around = [one for one in fields if finding.path[: len(one.path)] == one.path]
        message = finding.message
        if around:
            message = message.removeprefix(f'"{around[-1].cell.key}" ')
        message = re.sub(r'"(\w+)"', lambda key: f'"{labels.get(key[1], key[1])}"', message)
        review.report(around[-1].path if around else WHOLE, message, finding.severity)


def _try(review: EntryReview, command: SaveEntry, world: World) -> None:
    try:
        command.apply(context := CommandContext(world, 0, GM))
    except FracasError as error:
        for problem in error.problems:
            review.report(WHOLE, problem.message)
        return
    review.after = context.world
    for event in context.events:
        if event.thing.startswith(WARNING):
            review.report(WHOLE, "With this, " + event.thing.removeprefix(WARNING), "warning")
