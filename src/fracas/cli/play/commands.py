"""`fracas play`, `fracas serve` and `fracas campaign`. They import late, to keep `--help` quick."""

import json
from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.campaign import data_dir
from fracas.cli.options import AsJson, Seed
from fracas.cli.output import print_problems, show
from fracas.common.errors import FracasError
from fracas.render.terminal.widgets import table, text

USUAL_PORT = 8372
CampaignFile = Annotated[
    Path | None,
    typer.Option(
        "--campaign",
        metavar="FILE",
        help="By default the game's own in your data folder, or else the one last played.",
    ),
]
Fresh = Annotated[
    bool, typer.Option("--fresh", help="A hero has no wounds, and has spent nothing.")
]
campaign_app = typer.Typer(
    no_args_is_help=True, help="List, fill, rename, export and restore campaigns."
)


def play(
    encounter: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENCOUNTER]",
            help="A file, a sample or one saved in the campaign. Leave it out to carry on.",
        ),
    ] = None,
    campaign: CampaignFile = None,
    new: Annotated[bool, typer.Option("--new", help="Abandon an unfinished fight.")] = False,
    hold: Annotated[bool, typer.Option("--hold", help="Wait for `begin` before any roll.")] = False,
    seed: Seed = None,
    house_rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="These become the campaign's.")
    ] = None,
    party: Annotated[
        str | None, typer.Option(metavar="SIDE", help="The players' side, if that is in doubt.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a fight, and the time after it, at the table. Every command is saved as it is given."""
    from fracas.cli.play.session import run_session

    raise typer.Exit(
        run_session(
            encounter,
            campaign,
            new=new,
            hold=hold,
            seed=seed,
            house_rules=house_rules,
            party=party,
            as_json=as_json,
        )
    )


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
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="The https:// address that your tunnel or proxy gives it."
        ),
    ] = None,
) -> None:
    """Open the web app. It serves a JSON API too, for bots."""
    from fracas.web.server import run

    run(campaign, port, lan=lan, browser=not no_browser, public_url=public_url)


@campaign_app.command("list")
def list_campaigns(as_json: AsJson = False) -> None:
    """List the campaigns in your data folder."""
    from fracas.campaign.read_only import opened_unchanged

    found = []
    for path in data_dir.campaign_files().values():
        try:
            with opened_unchanged(path) as campaign:
                view = campaign.view()
        except FracasError as error:
            print_problems(error.problems)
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
        bool, typer.Option("--replace", help="Update what has the same name.")
    ] = False,
    prefer: Annotated[
        str | None,
        typer.Option(metavar="file|campaign", help="Which house rules to use, where they differ."),
    ] = None,
    fresh: Fresh = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="With --replace, keep nothing that play has given.")
    ] = False,
) -> None:
    """Add characters, encounters or house rules to a campaign."""
    from fracas.campaign.views import terminal
    from fracas.cli.play.session import open_campaign

    with open_campaign(campaign, files[0]) as opened:
        for file in files:
            update = opened.add(file, replace=replace, prefer=prefer, fresh=fresh, exact=exact)
            show(terminal.show_log(update.lines, update.view))


@campaign_app.command("export")
def export_file(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    campaign: CampaignFile = None,
    hero: Annotated[str | None, typer.Option(metavar="NAME", help="Only this character.")] = None,
    fresh: Fresh = False,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is there.")] = False,
) -> None:
    """Write a whole campaign, or one hero as a character file."""
    from fracas.cli.play.export import export
    from fracas.cli.play.session import open_campaign

    with fracas.Campaign(campaign, create=False) if campaign else open_campaign(None) as opened:
        print_problems(export(opened, file, hero, fresh=fresh, force=force))
        source = f"the campaign {opened.view().name} ({opened.path})"
    show([text(f"Wrote {file}, from {source}")])


@campaign_app.command()
def rename(
    name: Annotated[str, typer.Argument(metavar="NAME")], campaign: CampaignFile = None
) -> None:
    """Give a campaign another name. Its file keeps its own."""
    from fracas.cli.play.session import open_campaign

    with fracas.Campaign(campaign, create=False) if campaign else open_campaign(None) as opened:
        old = opened.view().name
        opened.rename(name)
        show([text(f"{old} is now called {opened.view().name}")])


@campaign_app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    campaign: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The one to replace. By default a new one.")
    ] = None,
) -> None:
    """Bring back an exported campaign. What it replaces is backed up first."""
    from fracas.campaign import restore_file

    if campaign is None:
        target, name, warnings = restore_file.restore_beside(file)
        done = f"Restored {name}, as {target}"
    else:
        warnings, done = restore_file.restore_over(file, campaign), f"Restored {campaign}"
    print_problems(warnings)
    show([text(done)])
