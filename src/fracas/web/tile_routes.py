"""Serves the tiles of maps' pictures."""

from fastapi import APIRouter, HTTPException, Response

from fracas.render.tiles import ADDRESS, tile_content

router = APIRouter()
HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Encoding": "identity",  # it is compressed already
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@router.get(ADDRESS.format("{name}"))
async def tile(name: str) -> Response:
    """Send a tile. Its address is the only proof needed, since a page can outlast its session."""
    if (content := tile_content(name)) is None:
        raise HTTPException(404, "there is no such tile; load the page again")
    return Response(content, 200, HEADERS, "image/jpeg")
