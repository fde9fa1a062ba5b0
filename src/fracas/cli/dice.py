"""The `roll` command."""

import re
import sys
from typing import Annotated

import typer

import fracas
from fracas.cli.options import AsJson, Seed
from fracas.cli.output import print_result
from fracas.common.scalars import read_number
from fracas.render.terminal.dice import show_distribution, show_roll


def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPRESSION", help="Such as 2d6+1, 4d6kh3 or d%.")
    ],
    faces: Annotated[
        str | None, typer.Option(metavar="3,4", help="The faces of dice really rolled.")
    ] = None,
    odds: Annotated[bool, typer.Option("--odds", help="Give the exact distribution.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice, or give their exact odds."""
    if option := next((word for word in expression if re.match("--[a-zA-Z]", word)), None):
        raise fracas.UnreadableError(f"roll has no option {option}")
    line = " ".join(expression)
    if odds:
        if faces is not None:
            raise fracas.UnreadableError("--odds rolls nothing, so it takes no --faces")
        distribution = fracas.roll_odds(line)
        print_result(distribution, show_distribution(distribution), as_json)
        return
    typed = None if faces is None else [_face(face) for face in re.findall(r"[^\s,;]+", faces)]
    rolled = fracas.roll(
        line, seed=seed, faces=typed, ask_again=_ask if sys.stdin.isatty() else None
    )
    print_result(rolled, show_roll(rolled), as_json)


def _face(typed: str) -> int:
    try:
        return read_number(typed)
    except ValueError as error:
        raise fracas.UnreadableError(f"a face {error}") from None


def _ask(reason: str) -> int:
    face: int = typer.prompt(reason, type=int, err=True)
    return face
