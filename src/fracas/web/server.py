"""Runs the application until it is stopped."""

import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import ifaddr
import uvicorn

from fracas.kit.problems import UnreadableError
from fracas.table import home
from fracas.web.app import DOCS, create_app
from fracas.web.shelf import Shelf


def _lan_addresses() -> list[str]:
    found = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    return [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]


def run(campaign: Path | None, port: int, *, lan: bool, browser: bool) -> None:
    key = home.gm_key()
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UnreadableError(f"port {port} cannot be used: {cause}; try another --port") from None
    # Without this, a reply in two packets waits some 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, closing(Shelf(campaign, key)) as shelf:
        app = create_app(shelf, lan=lan, closing=lambda: server.should_exit)
        # An access log would hold any key that was sent in an address.
        config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False)
        server: uvicorn.Server = uvicorn.Server(config)
        port = listener.getsockname()[1]
        print(f"Fracas is at http://127.0.0.1:{port}{DOCS}")
        for address in _lan_addresses() if lan else []:
            print(f"On your network, unencrypted: http://{address}:{port}{DOCS}")
        print(f"Campaigns: {', '.join(shelf.ids()) or 'none yet'}")
        print(f"The GM's key: {key}\nCtrl-C stops it.", flush=True)
        if browser:
            page = f"http://127.0.0.1:{port}{DOCS}"
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])
