"""The `fracas` command: its list of commands, and what becomes of errors."""

import io
import json
import sys
from typing import Annotated

import typer

import fracas
from fracas.cli import characters, dice, fights, lab, sheets
from fracas.cli.shared import AGAINST_THE_RULES, UNREADABLE, complain, show
from fracas.cli.table import commands as campaigns
from fracas.engine.tally import is_compiled
from fracas.files.sources import open_source
from fracas.kit.game import find_game, game_keys
from fracas.printing.terminal.parts import table

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(characters.new)
app.command()(characters.check)
app.command()(sheets.sheet)
app.command()(characters.rules)
# An expression may start with a minus, or have one as a word of its own.
app.command(context_settings={"ignore_unknown_options": True})(dice.roll)
app.command()(characters.test)
app.command()(characters.rest)
app.command()(fights.fight)
app.command()(fights.simulate)
app.command()(fights.odds)
app.command()(lab.balance)
app.command()(lab.compare)
app.command()(lab.sweep)
app.command()(lab.optimize)
app.command()(campaigns.play)
app.command()(campaigns.serve)
app.add_typer(campaigns.campaign_app, name="campaign")


@app.command()
def samples() -> None:
    """List the built-in samples, whose names work wherever a file does."""
    sources = {
        name: (key, open_source(path))
        for key in game_keys()
        for name, path in find_game(key).samples().items()
    }
    rows = sorted(
        [key, source.kind, name, source.get("name")] for name, (key, source) in sources.items()
    )
    show([table(["Game", "Kind", "Sample", "Name"], rows, words=range(4))])


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version, and whether it is compiled.")
    ] = False,
) -> None:
    """Build legal heroes, play their fights by the rules, and get the odds.

    With no command, it opens the web app.
    """
    if version:
        print(f"fracas {fracas.__version__} ({'compiled' if is_compiled() else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        campaigns.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="fracas")
    except fracas.FracasError as error:
        readable = isinstance(error, fracas.IllegalError)
        complain(error.problems)
        if "--json" in sys.argv:
            print(json.dumps(fracas.Verdict(error.problems, readable).to_dict(), indent=2))
        sys.exit(AGAINST_THE_RULES if readable else UNREADABLE)
