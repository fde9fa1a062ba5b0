"""A campaign for each game that is ready to play, made from its samples."""

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign, consult
from fracas.campaign.drafts import encounters
from fracas.files.locate import open_source
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game, game_keys


def provide() -> None:
    """Once for each game, so that one that has been deleted stays so."""
    folder = data_dir.data_folder()
    marker = folder / "demos.made"
    made = marker.read_text("utf-8").split() if marker.exists() else []
    for key in [one for one in game_keys() if one not in made]:
        if not (path := folder / f"{key}-demo{data_dir.ENDING}").exists():
            game, draft = find_game(key), path.with_suffix(".tmp")
            draft.unlink(missing_ok=True)
            with Campaign(draft, game=key, name=f"{game.title} demo") as campaign:
                _stock(campaign, game)
            draft.replace(path)
        made.append(key)
        marker.write_text(" ".join(made), "utf-8")


def _stock(campaign: Campaign, game: Game) -> None:
    """The party is the first side of the game's showcase, and its encounter comes first."""
    sources = {name: open_source(path) for name, path in game.samples().items()}
    others = [name for name, one in sources.items() if one.kind == "encounter"]
    for name in dict.fromkeys([game.showcase, *others]):
        campaign.do({"do": "import", "document": name})
    written = consult(campaign, encounters.kept, campaign.view().encounters[0])
    for member in next(iter(written["sides"].values())):
        if "character" in member:
            campaign.do({"do": "import", "document": member["character"]})
