"""A demo campaign for each game, made from its samples and ready to play."""

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign
from fracas.files.source import open_source
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game, game_keys


def create_missing() -> None:
    """Make each game's demo in the data folder, once only, so that a deleted one stays deleted."""
    folder = data_dir.data_folder()
    marker = folder / "demos.made"
    done = marker.read_text("utf-8").split() if marker.exists() else []
    for key in [one for one in game_keys() if one not in done]:
        if not (path := folder / f"{key}-demo{data_dir.ENDING}").exists():
            game, draft = find_game(key), path.with_suffix(".tmp")
            draft.unlink(missing_ok=True)
            with Campaign(draft, game=key, name=f"{game.title} demo") as campaign:
                _import_samples(campaign, game)
            draft.replace(path)
        done.append(key)
        marker.write_text(" ".join(done), "utf-8")


def _import_samples(campaign: Campaign, game: Game) -> None:
    """Import the game's sample encounters, the showcase first, and its first side as the party."""
    sources = {name: open_source(path) for name, path in game.samples().items()}
    others = [name for name, one in sources.items() if one.kind == "encounter"]
    for name in dict.fromkeys([game.showcase, *others]):
        campaign.do({"do": "import", "document": name})
    written = campaign.encounters.saved(campaign.view().encounters[0])
    for member in next(iter(written["sides"].values())):
        if "character" in member:
            campaign.do({"do": "import", "document": member["character"]})
