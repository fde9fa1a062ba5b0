"""The commands that write a game's tables as spreadsheets, and read them back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType

import fracas
from fracas.cli.options import AsJson, Force, GameName, HouseRules
from fracas.cli.output import print_problems, print_result
from fracas.common.english import plural
from fracas.render.terminal import widgets
from fracas.render.terminal.widgets import text

tables_app = typer.Typer(help="Write a game's tables as a spreadsheet, or read them back.")
TableName = Annotated[str | None, typer.Option(metavar="NAME", help="Only this table.")]


@tables_app.command("export")
def export_tables(
    game: GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")
    ],
    table: TableName = None,
    house_rules: HouseRules = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write one table as CSV, or all as an XLSX workbook."""
    done = fracas.export_tables(game, output, table=table, house_rules=house_rules, force=force)
    print_result(done, [text(f"Wrote {plural(len(done.tables), 'table')} to {output}.")], as_json)


@tables_app.command("import")
def import_tables(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or XLSX file.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="HOUSE_RULES", help="Write or add to this house-rules file."
        ),
    ] = None,
    table: TableName = None,
    house_rules: HouseRules = None,
    confirm: Annotated[
        bool, typer.Option("--confirm", help="Values that equal our stand-ins are your book's too.")
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Read a spreadsheet's changes as house rules. Without -o, only show them."""
    done = fracas.import_tables(
        game, file, output, table=table, house_rules=house_rules, confirm=confirm, force=force
    )
    print_problems(fracas.Problem("warning", warning, str(file)) for warning in done.warnings)
    print_result(done, _show_import(done), as_json)


def _show_import(done: fracas.TablesImport) -> Iterator[RenderableType]:
    rows = [
        [it.table, it.row, it.cell, it.old or "", "confirmed" if it.old == it.new else it.new]
        for it in done.changes
    ]
    if rows:
        yield widgets.table(["Table", "Row", "Cell", "Was", "Now"], rows, words=range(5))
    saved = f"The house rules are in {done.file}." if done.file else "Add -o FILE to save them."
    summary = f"{plural(len(rows), 'change')}." if rows else "No changes."
    yield text(f"{summary} {saved}" if rows or done.file else summary)
    if done.unconfirmed:
        yield text(
            f"Still marked as ours: {plural(done.unconfirmed, 'stand-in')}. If your book has the "
            "same, add --confirm."
        )
