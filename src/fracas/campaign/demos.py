"""A demo campaign for each game, made from its samples and its `demo` folder, and ready to play."""

from pathlib import Path
from typing import Any

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign
from fracas.files.source import open_source
from fracas.gamekit.game import Game
from fracas.gamekit.grid.maps import Map
from fracas.gamekit.registry import find_game, game_keys
from fracas.render.drawings import drawn

MAP_PIXELS = 1296  # across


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
    """Import any demo, the showcase and the other samples, and the first side as the party."""
    if (folder := game.folder / "demo").joinpath("map.svg").exists():
        campaign.do({"do": "import", "document": _with_its_map(campaign, folder)})
    sources = {name: open_source(path) for name, path in game.samples().items()}
    others = [name for name, one in sources.items() if one.kind == "encounter"]
    for name in dict.fromkeys([game.showcase, *others]):
        campaign.do({"do": "import", "document": name})
    written = campaign.encounters.saved(campaign.view().encounters[0])
    for member in next(iter(written["sides"].values())):
        if "character" in member:
            campaign.do({"do": "import", "document": member["character"]})


def _with_its_map(campaign: Campaign, folder: Path) -> dict[str, Any]:
    """Draw and store a folder's `map.svg`, and return its `encounter.yaml` with that picture."""
    data = open_source(folder / "encounter.yaml").data
    written = Map.model_validate(data["map"])
    size = written.squares or (len(written.rows[0]), len(written.rows))
    found = campaign.pictures.import_map(drawn(folder / "map.svg", MAP_PIXELS), size=size)
    return data | {"map": data["map"] | {"picture": found.map["picture"]}}
