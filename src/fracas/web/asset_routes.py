"""The routes that serve styles, scripts and fonts. They need no key."""

from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Response

from fracas.web import assets, fonts

# Each address holds a fingerprint of the content, so a browser never needs to ask twice.
CACHED = {"Cache-Control": "max-age=31536000, immutable"}
router = APIRouter()


@router.get("/static/{fingerprint}/{name:path}")
async def static_file(name: str) -> Response:
    if (content := assets.files().get(name)) is None:
        raise HTTPException(404)
    return Response(content, 200, CACHED, assets.MEDIA_TYPES[PurePosixPath(name).suffix])


@router.get("/fonts/{name}.{ending}")
def font(name: str, ending: str) -> Response:
    if (face := fonts.FACES.get(name)) is None or ending not in ("otf", "woff"):
        raise HTTPException(404)
    content = fonts.latin_subset(face) if ending == "woff" else face.path.read_bytes()
    return Response(content, 200, CACHED, f"font/{ending}")
