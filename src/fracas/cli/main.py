"""The entry point of the `fracas` command: it registers the commands, and reports errors."""

import io
import json
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

import fracas
from fracas.cli.options import AGAINST_THE_RULES, UNREADABLE
from fracas.cli.output import print_problems
from fracas.engine.simulate import is_compiled

# Each command's module. Only the one for the command given is imported.
COMMANDS = {
    **dict.fromkeys(["new", "check"], "characters"),
    "sheet": "sheets",
    "rules": "characters",
    "roll": "dice",
    **dict.fromkeys(["test", "rest"], "characters"),
    **dict.fromkeys(["fight", "simulate", "odds"], "fights"),
    "sensitivity": "sensitivity",
    **dict.fromkeys(["balance", "compare", "sweep", "optimize"], "lab"),
    "audit": "audit",
    **dict.fromkeys(["play", "serve", "campaign"], "play.commands"),
    **dict.fromkeys(["samples", "schemas"], "files"),
    "tables": "tables",
}


def application(given: str) -> typer.Typer:
    """Build the Typer app: with just the `given` command if it is known, or else with all."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(start)
    for name in [given] if given in COMMANDS else COMMANDS:
        module = import_module(f"fracas.cli.{COMMANDS[name]}")
        if name in ("campaign", "tables"):
            app.add_typer(getattr(module, f"{name}_app"), name=name)
        else:
            # A dice expression may start with a minus, or have one as a word of its own.
            settings = {"ignore_unknown_options": name == "roll"}
            app.command(context_settings=settings)(getattr(module, name))
    return app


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
        from fracas.cli.play.commands import serve

        serve()


def main() -> None:
    """Run the command line, and turn errors into messages and exit codes."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its code page, which lacks most scripts.
            piped = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if piped else None, errors="replace")
    try:
        _run(*sys.argv[1:])
    except fracas.FracasError as error:
        readable = isinstance(error, fracas.IllegalError)
        print_problems(error.problems)
        _as_json(error.problems, readable)
        sys.exit(AGAINST_THE_RULES if readable else UNREADABLE)
    except SystemExit as ending:
        # Typer has already printed any usage error, and exits while handling it.
        if usage := getattr(ending.__context__, "format_message", None):
            _as_json([fracas.Problem("error", usage())], readable=False)
        raise


def _run(given: str = "", *words: str) -> None:
    if given == "roll" and words and not any(word.startswith("-") for word in words):
        # Skip Typer, whose setup would take a third of a plain roll's time.
        from fracas.cli.dice import roll

        roll(list(words))
    else:
        application(given)(prog_name="fracas")


def _as_json(problems: list[fracas.Problem], readable: bool) -> None:
    if "--json" in sys.argv:
        print(json.dumps(fracas.Verdict(problems, readable).to_dict(), indent=2))
