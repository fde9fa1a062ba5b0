"""Runs the application until it is stopped."""

import asyncio
import gc
import signal
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

import uvicorn

from fracas.campaign import data_dir
from fracas.common.errors import UnreadableError
from fracas.web import assets
from fracas.web.access.network import Network, listen_on
from fracas.web.access.public_address import read_public_url
from fracas.web.app import DOCS, create_app
from fracas.web.campaigns import CampaignRegistry
from fracas.web.live.socket import MAX_MESSAGE_BYTES
from fracas.web.state import ServerState

SHORTEST_PUBLIC_KEY = 16


class Server(uvicorn.Server):
    """A uvicorn server that can start listening on more sockets while it runs."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.loop = asyncio.get_running_loop()
        await super().startup(sockets)
        # A full collection stalls a click, so make them rare, and exempt what is loaded now.
        gc.freeze()
        gc.set_threshold(700, 5, 2000)

    def add_listener(self, listening: socket.socket) -> None:
        """Accept connections on one more socket. This may be called from any thread."""

        def protocol() -> asyncio.Protocol:
            made: asyncio.Protocol = self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )
            return made

        asyncio.run_coroutine_threadsafe(
            self.loop.create_server(protocol, sock=listening), self.loop
        )


def run(
    campaign: Path | None, port: int, *, lan: bool, browser: bool, public_url: str | None = None
) -> None:
    """Serve one campaign, or all in the data folder, until Ctrl-C or SIGTERM."""
    assets.check_libraries()
    public = None if public_url is None else read_public_url(public_url)
    key = data_dir.gm_key()
    if public and len(key) < SHORTEST_PUBLIC_KEY:
        raise UnreadableError(
            f"with --public-url, the GM's key needs at least {SHORTEST_PUBLIC_KEY} characters; "
            "unset FRACAS_GM_KEY or delete gm.key, and Fracas makes a strong one"
        )
    first = listen_on("0.0.0.0" if lan else "127.0.0.1", port)
    with first, closing(CampaignRegistry(campaign, key)) as campaigns:
        port = first.getsockname()[1]
        network = Network(port, lan, lambda opened: server.add_listener(opened), public)
        app = create_app(ServerState(campaigns, network), closing=lambda: server.should_exit)
        config = uvicorn.Config(
            app,
            log_level="warning",
            # Named, so that the server is the same whichever optional libraries are installed.
            loop="asyncio",
            http="h11",
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            access_log=False,  # it would hold any key that was sent in an address
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        server: Server = Server(config)
        page = f"http://127.0.0.1:{port}/enter?key={quote(key)}"
        print(f"Fracas is at {page}")
        if public:
            print(f"From anywhere: {public.url}, once your proxy leads to http://127.0.0.1:{port}")
        for address in network.addresses():
            print(f"On your network, unencrypted: http://{address}:{port}")
        print(f"For programs: http://127.0.0.1:{port}{DOCS}")
        print(
            f"The GM's key: {key}\nLeave this running while you play. Ctrl-C stops it.", flush=True
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        # SIGTERM then shuts down as cleanly as Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([first])
