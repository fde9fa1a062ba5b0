"""A campaign's pictures: bringing one in, taking one out, and showing one to a viewer."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fracas.campaign.part import CampaignPart, opens_own_transactions
from fracas.campaign.state import picture_in
from fracas.campaign.storage.database import DamagedError
from fracas.campaign.storage.store import Store
from fracas.campaign.tokens import kinds_named
from fracas.campaign.views.models import TokenView
from fracas.campaign.views.tokens import token_view
from fracas.common.errors import Findings
from fracas.files.encounter_maps import grid_of
from fracas.files.maps.exporting import encounter_file
from fracas.files.maps.inlining import Inliner, has_squares
from fracas.files.maps.pictures import Picture, kind_of, map_picture, portrait_picture
from fracas.gamekit.grid.map_parts import Place, PlacedPicture, rounded
from fracas.gamekit.grid.maps import Map
from fracas.render import portraits
from fracas.render.tiles import KnownCells, Tile, tiles_of

USUAL_LONG_SIDE = 30  # of a picture whose size the GM has yet to give, in the map's unit


@dataclass(frozen=True)
class UploadedMap:
    """An encounter's `map`, made from a file. A bare picture's size may be only a guess."""

    map: dict[str, Any]
    warnings: list[str]
    size_is_guessed: bool


def _content(store: Store, id: str) -> bytes | None:
    """Read a picture. One that is damaged counts as missing, so that play goes on without it."""
    try:
        with store.reading():
            return store.pictures.get(id)
    except DamagedError:
        return None


class Pictures(CampaignPart):
    """The GM's work with pictures. None of it holds the campaign's lock for long."""

    purpose = "work with pictures"

    @opens_own_transactions
    def import_map(self, content: bytes, name: str = "", size: Place | None = None) -> UploadedMap:
        """Read a picture or a map file, store any picture, and return the data for a `map`.

        `name` is only for messages. Put the data in a draft soon, or the picture may be dropped.
        """
        with self._transaction():
            game = self._world.game
        findings, is_picture = Findings(), kind_of(content) is not None
        key = "image" if is_picture else "file"
        drawn = Map(squares=size or ((1, 1) if is_picture else None)).model_copy(
            update={key: name or "the upload"}
        )
        found = Inliner(game, lambda _: content, map_picture, findings, bool(name)).inlined(drawn)
        findings.raise_errors()
        assert found is not None
        drawn, picture = found
        if guessed := is_picture and size is None:
            assert picture is not None
            drawn = _at_usual_size(picture, with_rows=has_squares(game))
        grid_of(drawn, {}, game, findings)
        findings.raise_errors()
        if picture:
            with self._transaction(writing=True):
                self._history.store.keep_picture(picture.content)
        data = drawn.model_dump(mode="json", exclude_defaults=True)
        return UploadedMap(data, [one.message for one in findings.found], guessed)

    @opens_own_transactions
    def content(self, id: str) -> bytes | None:
        """Return a stored picture, as a PNG."""
        return _content(self._history.store, id)

    @opens_own_transactions
    def tiles(self, placed: PlacedPicture) -> list[Tile]:
        """List the tiles of any stored picture, such as a draft's, with nothing hidden."""
        return tiles_of(placed, partial(self.content, placed.id), None)

    @opens_own_transactions
    def exported(self, encounter: dict[str, Any]) -> tuple[bytes, str]:
        """Return an encounter's file and its ending: YAML, or with a picture a ZIP of both."""
        with self._transaction():
            game = self._world.game
        id = picture_in(encounter)
        return encounter_file(game, encounter, self.content(id) if id else None)

    def enemy_tokens(self) -> dict[str, TokenView]:
        """Return the token of each enemy that the campaign can use, by name."""
        world = replace(self._world, fight_info=None)
        return {
            name: token_view(world, kinds_named(world, name), "", hero=False)
            for name in world.book.tables["enemies"].rows
        }


def _at_usual_size(picture: Picture, *, with_rows: bool) -> Map:
    share = USUAL_LONG_SIDE / max(picture.pixels)
    width, height = (max(0.001, rounded(side * share)) for side in picture.pixels)
    placed = PlacedPicture(id=picture.id, at=(0, 0), size=(width, height), pixels=picture.pixels)
    rows = ["." * max(2, round(width))] * max(2, round(height))
    return Map(rows=rows if with_rows else [], picture=placed)


class TablePicture(CampaignPart):
    """The picture of the fight on the table, as far as the viewer may see it."""

    for_players = True

    @opens_own_transactions
    def tiles(self) -> list[Tile]:
        """List its tiles, coarsest first. Call it outside any transaction, as it can be slow."""
        with self._transaction() as viewer:
            world = self._world
            if not (world.fight_info and (placed := world.fight_info.picture)):
                return []
            fog = None if viewer.gm else world.fight_info.fog
            known = KnownCells(fog.rows, fog.origin, fog.cell) if fog else None
        return tiles_of(placed, partial(_content, self._history.store, placed.id), known)


class Portraits(CampaignPart):
    """The pictures on tokens. The command `token` says whose each is."""

    for_players = True

    @opens_own_transactions
    def keep(self, content: bytes) -> str:
        """Store a portrait cut from a picture, and return its id. Use it soon, or it is dropped."""
        self._viewer.require_not_watching()
        picture = portrait_picture(content)
        with self._transaction(writing=True):
            self._history.store.keep_portrait(picture.content)
        return picture.id

    def publish(self, drafted: str | None = None) -> None:
        """Make every portrait, and a `drafted` one, ready for whoever has been told its id."""
        for id in filter(None, [*self._world.library.portrait_ids, drafted]):
            portraits.publish(id, partial(_content, self._history.store, id))
