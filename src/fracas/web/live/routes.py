"""The routes that an open page uses: its socket, uploads, downloads and terms."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket
from starlette.requests import ClientDisconnect

from fracas.campaign.data_dir import data_folder
from fracas.common.errors import FracasError
from fracas.render.text import printable
from fracas.web.access.sessions import Sessions
from fracas.web.live.open_pages import OpenPages
from fracas.web.live.page_session import PageEvent
from fracas.web.live.socket import serve_socket
from fracas.web.uploads import save_upload

LONGEST_TERM = 200


def live_router(pages: OpenPages, sessions: Sessions) -> APIRouter:
    router = APIRouter()

    @router.websocket("/live/{page_id}")
    async def connect(socket: WebSocket, page_id: str, version: int = 0) -> None:
        await serve_socket(socket, pages, sessions, page_id, version)

    @router.post("/upload/{page_id}")
    async def upload(request: Request, page_id: str, version: int, handler: int) -> Response:
        """Pass an uploaded file to a page's handler. A player's page must be offering an upload.

        The page's secret id is the only proof needed, since a page can outlast its session.
        """
        if not ((page := pages.get(page_id)) and (page.visitor.gm or page.session.offers_upload)):
            return Response(status_code=403)
        with ExitStack() as stack:
            try:
                # The usual temporary folder may be in memory, and too small for a campaign.
                folder = stack.enter_context(TemporaryDirectory(".tmp", ".", data_folder()))
                path = Path(folder, "upload")
                await save_upload(request.stream(), path, campaigns=page.visitor.gm)
                event = PageEvent(version, handler, path)
            except OSError as error:
                failure = FracasError(f"it cannot be saved: {error.strerror}")
                event = PageEvent(version, handler, failure)
            except ClientDisconnect:
                return Response(status_code=400)
            await page.session.submit(event)
            await event.done.wait()
        return Response(status_code=204)

    @router.get("/explain/{page_id}")
    def explain(page_id: str, term: str, within: str = "") -> Response:
        """Say what a term means, for static/explanations.js. The page's secret id is the proof."""
        if (page := pages.get(page_id)) is None:
            return Response(status_code=403)
        try:
            meaning = page.session.explain(term[:LONGEST_TERM], within[:LONGEST_TERM])
        except FracasError:  # its viewer has lost their seat
            return Response(status_code=403)
        words = printable(meaning) or "The rules say no more about this."
        return Response(words, 200, {"Cache-Control": "no-store"}, "text/plain")

    @router.get("/download/{token}")
    async def download(token: str) -> Response:
        """Send a file that a page has offered. Only that page's socket is told the token."""
        if (file := pages.download(token)) is None:
            raise HTTPException(404, "this download has expired; ask for it again")
        headers = {
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.file_name)}",
            "Content-Encoding": "identity",  # compressing a large backup would only delay it
            "Cache-Control": "no-store",
        }
        media_type = "application/pdf" if file.file_name.endswith(".pdf") else None
        return Response(file.content, 200, headers, media_type or "application/octet-stream")

    return router
