"""Serves the tiles of maps' pictures, the portraits on tokens, and the pictures of hand-outs."""

from fastapi import APIRouter, HTTPException, Response

from fracas.render import portraits
from fracas.render.tiles import ADDRESS, tile_content
from fracas.web import handout_pictures

router = APIRouter()
HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Encoding": "identity",  # it is compressed already
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@router.get(ADDRESS.format("{name}"))
def tile(name: str) -> Response:
    """Send a tile. Its address is the only proof needed, since a page can outlast its session."""
    if (content := tile_content(name)) is None:
        raise HTTPException(404, "there is no such tile; load the page again")
    return Response(content, 200, HEADERS, "image/jpeg")


@router.get(portraits.ADDRESS.format("{id}"))
async def portrait(id: str) -> Response:
    """Send a portrait. As with a tile, its address is the only proof needed."""
    if (content := portraits.portrait_content(id)) is None:
        raise HTTPException(404, "there is no such portrait; load the page again")
    return Response(content, 200, HEADERS, "image/jpeg")


@router.get(handout_pictures.ADDRESS.format("{token}"))
def handout(token: str) -> Response:
    """Send a hand-out's picture, if the viewer whose address this is may still have it."""
    if (content := handout_pictures.content(token)) is None:
        raise HTTPException(404, "there is no such picture; load the page again")
    return Response(content, 200, HEADERS, "image/jpeg")
