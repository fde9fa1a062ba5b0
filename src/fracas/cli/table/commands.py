"""`fracas play`, `fracas serve` and `fracas campaign`."""

import json
import os
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.shared import AGAINST_THE_RULES, DONE, UNREADABLE, AsJson, Seed, complain, show
from fracas.cli.table import screen
from fracas.cli.table.console import Console
from fracas.cli.table.exporting import export
from fracas.files.sources import find_sample, open_source
from fracas.kit.names import match
from fracas.kit.problems import FracasError, IllegalError, Problem, UnreadableError
from fracas.printing.terminal.parts import table, text
from fracas.table import home
from fracas.table.campaign import Campaign
from fracas.table.naming import candidates

USUAL_PORT = 8372
CampaignFile = Annotated[
    Path | None,
    typer.Option(
        "--campaign",
        metavar="FILE",
        help="By default the game's own in your data folder, or else the one last played.",
    ),
]
campaign_app = typer.Typer(no_args_is_help=True, help="List, fill, export and restore campaigns.")


def _opened(file: Path | None, document: str | None = None) -> Campaign:
    """A `document` that is a file or a sample says which game is wanted."""
    if document is not None and (os.path.exists(document) or find_sample(document)):
        game = open_source(document).game()
        return Campaign(
            file or home.usual_file(game.key), game=game.key, name=None if file else game.title
        )
    if (file := file or home.latest_file()) is None or (document and not file.exists()):
        if document is not None:
            open_source(document)  # raises, with what may have been meant
        raise UnreadableError("there is no campaign yet; start one with: fracas play ambush")
    return Campaign(file)


def play(
    encounter: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENCOUNTER]",
            help="A file, a sample or one that the campaign keeps. Leave it out to carry on.",
        ),
    ] = None,
    campaign: CampaignFile = None,
    new: Annotated[bool, typer.Option("--new", help="Abandon an unfinished fight.")] = False,
    hold: Annotated[bool, typer.Option("--hold", help="Wait for `begin` before any roll.")] = False,
    seed: Seed = None,
    house_rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="These become the campaign's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a fight, and the time after it, at the table. Every command is saved as it is given."""
    typed = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    with _opened(campaign, encounter) as opened:
        console = Console(opened, (lambda _: None) if as_json else show, redraw=typed)
        console.show([text(f"Campaign: {opened.path}. Type help for the commands.", "dim")])
        if house_rules is not None:
            open_source(house_rules).expect("house-rules")
            console.told(opened.add(house_rules, replace=True))
        _sit_down(console, encounter, new, hold, seed)
        if typed:
            from fracas.cli.table.typing_in import typed_lines

        problems, status = _run(console, typed_lines(opened) if typed else _piped(console))
        if as_json:
            document = {
                "view": opened.view().to_dict(),
                "log": [
                    line.to_dict()
                    for line in opened.log(
                        after=min((one.kept for one in console.updates), default=10**18)
                    )
                ],
                "problems": [asdict(problem) for problem in problems],
            }
            print(json.dumps(document, indent=2))
    raise typer.Exit(DONE if typed else status)


def _sit_down(
    console: Console, encounter: str | None, new: bool, hold: bool, seed: int | None
) -> None:
    campaign, fight = console.campaign, console.view.fight
    unfinished = fight is not None and not fight.over
    if fight and unfinished and encounter and not new and not _is_called(fight.name, encounter):
        raise IllegalError(
            f"{fight.name} is still under way; leave out the encounter to carry on with it, "
            "add --new to abandon it, or give another --campaign"
        )
    if new and unfinished:
        if console.view.prompt:
            campaign.do("undo")
        if campaign.view().fight:
            campaign.do("abandon")
    if encounter and (new or not unfinished):
        known = [one.name for one in console.view.heroes]
        console.view = campaign.view().model_copy(update={"fight": None})
        update = campaign.start(encounter, seed=seed, held=hold)
        assert update.view.fight is not None
        console.show([text(f"seed {update.view.fight.seed}", "dim")])
        if any(one.hero in known for one in update.view.fight.combatants):
            note = (
                "Heroes are as the campaign has them. To load a changed file: import FILE replace"
            )
            console.show([text(note, "dim")])
        console.told(update)
        return
    if seed is not None and fight and seed != fight.seed:
        console.show([text("The fight keeps its own dice. To change them: new dice seed N", "dim")])
    console.take("log 8")
    console.take("look")


def _is_called(name: str, encounter: str) -> bool:
    if os.path.exists(encounter) or find_sample(encounter):
        return match(str(open_source(encounter).get("name") or "Encounter"), [name]) is not None
    return bool(candidates(encounter, [name]))


def _piped(console: Console) -> Iterable[str]:
    for raw in sys.stdin.buffer:
        line = raw.decode("utf-8-sig", "replace").strip()
        if line and not line.startswith("#"):
            console.show([text(f"> {line}", "dim")])
            yield line
            sys.stdout.flush()


def _run(console: Console, lines: Iterable[str]) -> tuple[list[Problem], int]:
    """A line that fails changes nothing, and the next is still read."""
    problems, status = [], DONE
    for line in filter(str.strip, lines):
        try:
            console.take(line)
        except EOFError:
            break
        except KeyboardInterrupt:
            console.view = console.campaign.view()
        except FracasError as error:
            sys.stdout.flush()
            complain(error.problems)
            problems += error.problems
            status = max(
                status, AGAINST_THE_RULES if isinstance(error, IllegalError) else UNREADABLE
            )
    return problems, status


def serve(
    campaign: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Serve this one, not those in your data folder."),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any that is free.")
    ] = USUAL_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let in other devices on your network.")
    ] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the API's page.")
    ] = False,
) -> None:
    """Serve campaigns as a JSON API, for bots and players' devices."""
    from fracas.web.server import run

    run(campaign, port, lan=lan, browser=not no_browser)


@campaign_app.command("list")
def list_campaigns(as_json: AsJson = False) -> None:
    """List the campaigns in your data folder."""
    found = []
    for path in home.campaign_files().values():
        try:
            with Campaign(path, create=False) as campaign:
                view = campaign.view()
        except FracasError as error:
            complain(error.problems)
        else:
            fight = view.fight.name if view.fight else None
            found.append({"name": view.name, "game": view.game, "fight": fight, "file": str(path)})
    if as_json:
        print(json.dumps({"campaigns": found}, indent=2))
    else:
        rows = [[str(cell or "") for cell in one.values()] for one in found]
        show([table(["Campaign", "Game", "Under way", "File"], rows, words=range(4))])


@campaign_app.command("import")
def import_files(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")],
    campaign: CampaignFile = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Oust what has the same name.")
    ] = False,
) -> None:
    """Add characters, encounters or house rules to a campaign."""
    with _opened(campaign, files[0]) as opened:
        for file in files:
            update = opened.add(file, replace=replace)
            show(screen.show_log(update.lines, update.view))


@campaign_app.command("export")
def export_file(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    campaign: CampaignFile = None,
    hero: Annotated[str | None, typer.Option(metavar="NAME", help="Only this character.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is there.")] = False,
) -> None:
    """Write a whole campaign, or one hero as a character file."""
    with Campaign(campaign, create=False) if campaign else _opened(None) as opened:
        export(opened, file, hero, force=force)
    show([text(f"Wrote {file}")])


@campaign_app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    campaign: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The one to replace. By default a new one.")
    ] = None,
) -> None:
    """Bring back an exported campaign. What it replaces is backed up first."""
    target = campaign or home.new_file(file.stem)
    fresh = not target.exists()
    try:
        with Campaign(target) as opened:
            opened.restore(file)
    except FracasError:
        if fresh:
            target.unlink(missing_ok=True)
        raise
    show([text(f"Restored {target}")])
