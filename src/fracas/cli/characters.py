"""Commands for characters and rules: `new`, `check`, `rules`, `test` and `rest`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType

import fracas
from fracas.cli.options import (
    AGAINST_THE_RULES,
    DONE,
    UNREADABLE,
    AsJson,
    CharacterFile,
    Force,
    GameName,
    HouseRules,
    Seed,
)
from fracas.cli.output import print_result, show
from fracas.common.english import plural
from fracas.files.writing import write_file, yaml_as_json
from fracas.render.terminal.fights import show_outcome
from fracas.render.terminal.reference import show_contents, show_reference
from fracas.render.terminal.widgets import problem_line, text

Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")
]
Wounds = Annotated[str, typer.Option(help='Health lost: a number, or such as "head 3, chest 5".')]


def new(
    game: GameName,
    random: Annotated[
        bool, typer.Option("--random", help="A sensible, legal hero instead.")
    ] = False,
    starting_point: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="A legal hero of this kind, such as archer."),
    ] = None,
    output: Output = None,
    force: Force = False,
    seed: Seed = None,
    house_rules: HouseRules = None,
) -> None:
    """Write a commented character file to fill in."""
    character = fracas.new(
        game, random=random, starting_point=starting_point, seed=seed, house_rules=house_rules
    )
    if output is None:
        print(character, end="")
        return
    content = yaml_as_json(character) if output.suffix.lower() == ".json" else character
    write_file(output, content, replacing=lambda _: force)
    if random or starting_point:
        show([text(f"Wrote {output}. {character.splitlines()[0].lstrip('# ')}")])
    else:
        show([text(f"Wrote {output}. Fill it in, and run: fracas check {output}")])


def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files, or samples' names.")
    ],
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """List every problem in characters, encounters or house rules."""
    verdict = fracas.check(*files, house_rules=house_rules)
    print_result(verdict, _show_verdict(verdict), as_json)
    raise typer.Exit(
        DONE if verdict.legal else AGAINST_THE_RULES if verdict.readable else UNREADABLE
    )


def _show_verdict(verdict: fracas.Verdict) -> Iterator[RenderableType]:
    yield from map(problem_line, verdict.problems)
    errors = sum(problem.severity == "error" for problem in verdict.problems)
    warnings = len(verdict.problems) - errors
    if verdict.legal:
        yield text(f"Legal, with {plural(warnings, 'warning')}." if warnings else "Legal.", "green")
    else:
        yield text(f"Not legal: {plural(errors, 'error')}, {plural(warnings, 'warning')}.", "red")


def rules(
    game: GameName,
    term: Annotated[
        list[str] | None, typer.Argument(metavar="[TERM]", help="A rule, an item or a table.")
    ] = None,
    rulings: Annotated[
        bool, typer.Option("--rulings", help="List every ruling and stand-in.")
    ] = False,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Look up a rule or an item."""
    found = fracas.rules(
        game, " ".join(term) if term else None, rulings=rulings, house_rules=house_rules
    )
    print_result(found, show_reference(found) if term or rulings else show_contents(found), as_json)


def test(
    character: CharacterFile,
    skill: Annotated[str, typer.Argument(metavar="SKILL", help="A skill or an ability.")],
    difficulty: Annotated[
        str | None, typer.Option(help="A name such as Heroic, or a number.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(help="A character or an enemy who opposes it.")
    ] = None,
    their_skill: Annotated[
        str | None, typer.Option(help="What they oppose it with, if not the same.")
    ] = None,
    wounds: Wounds = "0",
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Roll a skill test, at a difficulty or opposed."""
    outcome = fracas.skill_test(
        character,
        skill,
        difficulty=difficulty,
        against=against,
        their_skill=their_skill,
        wounds=wounds,
        seed=seed,
        house_rules=house_rules,
    )
    print_result(outcome, show_outcome(outcome), as_json)


def rest(
    character: CharacterFile,
    wounds: Wounds = "0",
    hours: Annotated[int, typer.Option(help="How long the rest lasts.")] = 8,
    healer: Annotated[str | None, typer.Option(help="A character who tends the wounds.")] = None,
    seed: Seed = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Work out what a wounded hero gets back from a rest."""
    outcome = fracas.rest(
        character, wounds=wounds, hours=hours, healer=healer, seed=seed, house_rules=house_rules
    )
    print_result(outcome, show_outcome(outcome), as_json)
