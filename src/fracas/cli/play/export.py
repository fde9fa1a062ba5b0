"""Writing a campaign, or one of its heroes, to a file."""

import json
from pathlib import Path

from fracas.campaign.campaign import Campaign
from fracas.common.errors import Problem, UnreadableError
from fracas.files.writing import as_yaml, write_file


def export(
    campaign: Campaign, file: Path, hero: str | None, *, fresh: bool = False, force: bool
) -> list[Problem]:
    """Write a hero, or without one the whole campaign, to a file. Return any warnings."""
    if file.exists() and not force:
        message = (
            "this exists already; choose another name, or use `fracas campaign export --force`"
        )
        raise UnreadableError([Problem("error", message, str(file))])
    if hero is None:
        return campaign.export(file, force=force)
    data = campaign.character(hero, fresh=fresh)
    as_json = file.suffix.lower() == ".json"
    text = json.dumps(data, indent=2) + "\n" if as_json else as_yaml(data["game"], data)
    write_file(file, text, lambda _: True)
    return []
