"""Filling in the draft of a hero: at random, or to suit its starting point."""

from dataclasses import dataclass
from random import Random
from typing import Any

from fracas.campaign.state import Draft
from fracas.common.models import require_valid
from fracas.gamekit.character.builder import UNNAMED
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook


def replaceable(game: Game, data: dict[str, Any]) -> dict[str, Any]:
    """Return the part of a character that picking a starting point replaces."""
    personal = game.personal_choices(data)
    return {key: it for key, it in data.items() if key not in personal}


def has_own_choices(game: Game, draft: Draft) -> bool:
    """Say whether a starting point would replace anything that a person has chosen."""
    return replaceable(game, draft.data) != replaceable(game, draft.suggested or {})


def is_blank(draft: Draft) -> bool:
    """Say whether a draft is just as it was when it was begun, with nothing chosen."""
    return draft.name == UNNAMED and draft.data == draft.suggested


@dataclass(frozen=True)
class DraftFiller:
    """Returns drafts with more filled in. The same `seed` makes the same choices."""

    game: Game
    book: Rulebook
    seed: int | str

    def started_as(self, draft: Draft, name: str) -> Draft:
        """Rebuild a draft from a starting point, keeping who the hero is."""
        kept = {} if is_blank(draft) else self.game.personal_choices(draft.data)
        return self._rebuilt(draft, self.game.starting_point(name).name, kept)

    def afresh(self, draft: Draft) -> Draft:
        """Replace a draft's hero with a random one. What has been written of it stays."""
        return self._rebuilt(
            draft, "", {key: it for key, it in draft.data.items() if key == "notes"}
        )

    def filled_in(self, draft: Draft) -> Draft:
        """Spend what a draft has left, to suit any starting point."""
        return draft.model_copy(update={"data": self._generated(draft.starting_point, draft.data)})

    def edited(self, draft: Draft, data: dict[str, Any]) -> Draft:
        """Give a draft new data.

        If its species changes before a person has chosen anything, rebuild its starting point.
        """
        key, after = self.game.token_art.species_key, draft.model_copy(update={"data": data})
        follows = draft.starting_point in self.game.starting_points and draft.original is None
        if (
            follows
            and data.get(key) != draft.data.get(key)
            and not has_own_choices(self.game, draft)
        ):
            return self.started_as(after, draft.starting_point)
        return after

    def _rebuilt(self, draft: Draft, starting_point: str, kept: dict[str, Any]) -> Draft:
        data = self._generated(starting_point, kept)
        return draft.model_copy(
            update={"data": data, "suggested": data, "starting_point": starting_point}
        )

    def _generated(self, starting_point: str, begun: dict[str, Any]) -> dict[str, Any]:
        game, random = self.game, Random(self.seed)
        begun = {key: it for key, it in begun.items() if (key, it) != ("name", UNNAMED)}
        if point := game.starting_points.get(starting_point):
            data = game.suited_character(random, self.book, begun, point)
        else:
            data = game.random_character(random, self.book, begun)
        return character_data(require_valid(game.character_file, data))
