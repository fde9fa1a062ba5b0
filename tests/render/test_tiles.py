"""A picture's tiles hold only what the viewer knows."""

import asyncio
import random
from dataclasses import replace

import httpx
import pytest
from fastapi import FastAPI

import fracas.render.tiles
from fracas.files.maps.pictures import Picture, map_picture
from fracas.gamekit.grid.map_parts import PlacedPicture
from fracas.render.tiles import KnownCells, tile_content, tiles_of
from fracas.web import tile_routes
from tests.files.maps.made import noise, opened, saved


def tiles(picture, known, at=(0, 0), size=(9, 7)):
    placed = PlacedPicture(id=picture.id, at=at, size=size, pixels=picture.pixels)
    return tiles_of(placed, lambda: picture.content, known)


def content(tile):
    return tile_content(tile.address.removeprefix("/tiles/").removesuffix(".jpg"))


@pytest.mark.parametrize(
    "pixels, at, size, stored",
    [
        ((1100, 530), (0, 0), (9, 7), False),
        ((777, 601), (-0.37, 0.21), (9.9, 7.3), False),
        ((5003, 90), (0, 0), (9, 7), True),
    ],
)
def test_pictures_that_differ_only_under_fog_give_the_same_tiles(pixels, at, size, stored):
    chance = random.Random(pixels[0])
    rows = ["".join(chance.choices(" o.", k=9)) for _ in range(7)]
    one, two = noise(*pixels, seed=1), noise(*pixels, seed=2)

    def edge(axis, place):
        """The first pixel whose middle is past a place."""
        return min(max(0, round((place - at[axis]) / size[axis] * pixels[axis])), pixels[axis])

    for y, row in enumerate(rows):
        for x in (x for x, mark in enumerate(row) if mark != " "):
            cell = edge(0, x), edge(1, y), edge(0, x + 1), edge(1, y + 1)
            two.paste(one.crop(cell), cell)
    first, second = (
        map_picture(saved(it)) if stored else Picture(saved(it, compress_level=0), pixels)
        for it in (one, two)
    )

    def sent(picture, known):
        return [(replace(it, address=""), content(it)) for it in tiles(picture, known, at, size)]

    assert sent(first, None) != sent(second, None)
    seen = sent(first, KnownCells(rows))
    assert len(seen) > 2 and seen == sent(second, KnownCells(rows))


def test_a_tile_can_be_fetched_after_other_pictures_have_filled_the_cache():
    (tile,) = tiles(Picture(saved(noise(seed=7)), (80, 60)), None)
    fracas.render.tiles._levels.clear()
    assert opened(content(tile)).size == (80, 60)


def test_what_is_known_is_shown_in_its_place_and_a_tile_changes_only_with_its_own_cells():
    picture = Picture(saved(noise(1, 1).point(lambda _: 200).resize((1024, 512))), (1024, 512))
    whole, left = tiles(picture, KnownCells(["o   ", "    "]), size=(4, 2))
    assert (whole.level, whole.size, whole.pixels) == (1, (4, 2), (512, 256))
    assert (left.level, left.at, left.size) == (0, (0, 0), (2, 2))
    image = opened(content(left))
    assert [image.getpixel(at)[0] for at in ((0, 0), (255, 255), (256, 0))] == [200, 200, 0]
    later = tiles(picture, KnownCells(["o   ", "   o"]), size=(4, 2))
    assert later[0] != whole and later[1] == left and later[2].at == (2, 0)
    assert tiles(picture, KnownCells([])) == []


def test_a_tile_is_served_for_good_but_only_once_it_has_been_listed():
    (app := FastAPI()).include_router(tile_routes.router)
    (tile,) = tiles(Picture(saved(noise()), (80, 60)), None)

    async def get(address):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            return await client.get(f"http://localhost{address}")

    response = asyncio.run(get(tile.address))
    assert opened(response.content).size == (80, 60)
    assert "immutable" in response.headers["cache-control"]
    assert asyncio.run(get(f"/tiles/{'0' * 32}.jpg")).status_code == 404
