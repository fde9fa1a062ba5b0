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
from fracas.web.access.network import Network, listener
from fracas.web.app import DOCS, create_app
from fracas.web.campaigns import CampaignRegistry
from fracas.web.state import ServerState


class Server(uvicorn.Server):
    """It can be given more sockets while it runs, from any thread."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.loop = asyncio.get_running_loop()
        await super().startup(sockets)
        # A full collection stalls a click, so they are made rare, and spared the libraries.
        gc.freeze()
        gc.set_threshold(700, 5, 2000)

    def serve_too(self, more: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            made: asyncio.Protocol = self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )
            return made

        asyncio.run_coroutine_threadsafe(self.loop.create_server(protocol, sock=more), self.loop)


def run(campaign: Path | None, port: int, *, lan: bool, browser: bool) -> None:
    key = data_dir.gm_key()
    first = listener("0.0.0.0" if lan else "127.0.0.1", port)
    with first, closing(CampaignRegistry(campaign, key)) as campaigns:
        port = first.getsockname()[1]
        network = Network(port, lan, lambda more: server.serve_too(more))
        app = create_app(ServerState(campaigns, network), closing=lambda: server.should_exit)
        # An access log would hold any key that was sent in an address.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        server: Server = Server(config)
        page = f"http://127.0.0.1:{port}/enter?key={quote(key)}"
        print(f"Fracas is at {page}")
        for address in network.addresses():
            print(f"On your network, unencrypted: http://{address}:{port}")
        print(f"For programs: http://127.0.0.1:{port}{DOCS}")
        print(
            f"The GM's key: {key}\nLeave this running while you play. Ctrl-C stops it.", flush=True
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        # Being told to stop is then as tidy as Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([first])
