"""One run of `fracas play`: finding the campaign, starting or resuming a fight, reading lines."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign
from fracas.campaign.commands.fights import WhichPartyError
from fracas.campaign.views.models import Update
from fracas.cli.options import AGAINST_THE_RULES, DONE, UNREADABLE
from fracas.cli.output import print_problems, show
from fracas.cli.play.console import Console
from fracas.common.english import listing
from fracas.common.errors import FracasError, IllegalError, Problem, UnreadableError
from fracas.files.locate import find_sample
from fracas.files.source import open_source
from fracas.render.terminal.widgets import text
from fracas.render.text import printable


def open_campaign(file: Path | None, document: str | None = None) -> Campaign:
    """Open the campaign in `file`, or the usual one for `document`'s game, or else the latest."""
    if document is not None and (os.path.exists(document) or find_sample(document)):
        game = open_source(document).game()
        return Campaign(
            file or data_dir.usual_file(game.key), game=game.key, name=None if file else game.title
        )
    if (file := file or data_dir.latest_file()) is None or (document and not file.exists()):
        if document is not None:
            open_source(document)  # raises, with what may have been meant
        raise UnreadableError("there is no campaign yet; start one with: fracas play ambush")
    return Campaign(file)


def run_session(
    encounter: str | None,
    campaign: Path | None,
    *,
    new: bool,
    hold: bool,
    seed: int | None,
    house_rules: str | None,
    party: str | None,
    as_json: bool,
) -> int:
    """Play until the input ends, and return the exit status."""
    interactive = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    with open_campaign(campaign, encounter) as opened:
        console = Console(opened, (lambda _: None) if as_json else show, redraw=interactive)
        console.show([text(f"Campaign: {opened.path}. Type help for the commands.", "dim")])
        if house_rules is not None:
            open_source(house_rules).expect("house-rules")
            console.show_update(opened.add(house_rules, replace=True))
        _start_or_resume(
            console, encounter, new, partial(_start, hold, seed, party, interactive), seed
        )
        if interactive:
            from fracas.cli.play.prompt import typed_lines

        problems, status = _run(console, typed_lines(opened) if interactive else _piped(console))
        if as_json:
            document = {
                "view": opened.view().to_dict(),
                "log": [line.to_dict() for line in opened.log(after=console.unchanged_lines)],
                "problems": [asdict(problem) for problem in problems],
            }
            print(json.dumps(document, indent=2))
    return DONE if interactive else status


def _start_or_resume(
    console: Console,
    encounter: str | None,
    new: bool,
    start: Callable[[Campaign, str], Update],
    seed: int | None,
) -> None:
    """Start the encounter if one is given and is not already under way; or else show the fight."""
    campaign, fight = console.campaign, console.view.fight
    unfinished = fight is not None and not fight.over
    if fight and unfinished and encounter and not new and not campaign.is_under_way(encounter):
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
        update = start(campaign, encounter)
        assert update.view.fight is not None
        console.show([text(f"seed {update.view.fight.seed}", "dim")])
        if any(one.hero in known for one in update.view.fight.combatants):
            note = (
                "Heroes are as the campaign has them. To load a changed file: import FILE replace"
            )
            console.show([text(note, "dim")])
        console.show_update(update)
        return
    if seed is not None and fight and seed != fight.seed:
        console.show([text("The fight keeps its own dice. To change them: new dice seed N", "dim")])
    console.run_line("log 8")
    console.run_line("look")


def _start(
    hold: bool,
    seed: int | None,
    party: str | None,
    interactive: bool,
    campaign: Campaign,
    encounter: str,
) -> Update:
    """Start the encounter. If `interactive`, ask for the party's side when that is in doubt."""
    try:
        return campaign.start(encounter, seed=seed, held=hold, party=party)
    except WhichPartyError as error:
        if not interactive:
            raise
        from prompt_toolkit import prompt

        party = prompt(printable(f"Which side is the party: {listing(error.sides, 'or')}? "))
    return campaign.start(encounter, seed=seed, held=hold, party=party)


def _piped(console: Console) -> Iterable[str]:
    """Yield and echo the lines of standard input, skipping blank ones and comments."""
    for raw in sys.stdin.buffer:
        line = raw.decode("utf-8-sig", "replace").strip()
        if line and not line.startswith("#"):
            console.show([text(f"> {line}", "dim")])
            yield line
            sys.stdout.flush()


def _run(console: Console, lines: Iterable[str]) -> tuple[list[Problem], int]:
    """Run every line, even after one fails, and return the problems and the exit status."""
    problems, status = [], DONE
    for line in filter(str.strip, lines):
        try:
            console.run_line(line)
        except EOFError:
            break
        except KeyboardInterrupt:
            console.view = console.campaign.view()
        except FracasError as error:
            sys.stdout.flush()
            print_problems(error.problems)
            problems += error.problems
            status = max(
                status, AGAINST_THE_RULES if isinstance(error, IllegalError) else UNREADABLE
            )
    return problems, status
