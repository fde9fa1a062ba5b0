"""A plain HTTP and WebSocket client, for tests that need what is sent but no browser."""

import json
import re
import socket
import time

import httpx
from websockets.sync.client import connect

from tests.web.servers import GM_KEY

PATIENCE = 60  # seconds


class Client:
    """Does by hand what a browser does: keeps cookies, gets pages, and opens their sockets."""

    def __init__(self, stack, port, key):
        self.stack, self.port, self.passes = stack, port, {"player": key or ""}
        options = {"trust_env": False, "verify": False, "timeout": PATIENCE}
        self.http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", **options)
        )
        if key == GM_KEY:
            self.http.get("/enter", params={"key": key})
        elif key:
            self.http.post(self.session_url(), json=self.passes)

    def session_url(self):
        return re.search(r"/session/\w+", self.http.get("/play/none/table").text)[0]

    def open(self, path):
        """Get a page, and return its id."""
        self.html = self.http.get(path).text
        return re.search('data-page="(.*?)"', self.html)[1]

    def connect(self, page, host=None, receive_buffer=None, **options):
        raw = self.stack.enter_context(socket.socket())
        if receive_buffer:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        raw.connect(("127.0.0.1", self.port))
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        # The host goes only into the Host header, since the socket is connected already.
        url = f"ws://{host or '127.0.0.1'}:{self.port}/live/{page}"
        options |= {"additional_headers": {"Cookie": cookies}, "proxy": None, "close_timeout": 1}
        return self.stack.enter_context(connect(url, sock=raw, **options))

    def is_open(self, page):
        """Say whether the server still has one of the GM's pages, without connecting to it."""
        return self.http.post(f"/upload/{page}?version=0&handler=0").status_code == 204


def updates_until(live, is_last):
    updates, deadline = [], time.monotonic() + PATIENCE
    while not (updates and is_last(updates[-1])):
        updates.append(json.loads(live.recv(deadline - time.monotonic())))
    return updates


def showing(text):
    return lambda update: text in (update["html"] or "")


def click(html, label, number=1, version=1):
    handler = re.search(rf'data-click="(\d+)"(?:(?!<button).)*?{label}<', html)[1]
    return json.dumps({"number": number, "version": version, "handler": int(handler)})


def submission(update, values, number):
    """Return the event that submits the form in an update's dialog."""
    handler = int(re.search(r'<dialog.*?data-submit="(\d+)"', update["html"], re.S)[1])
    event = {"number": number, "version": update["version"], "handler": handler, "value": values}
    return json.dumps(event)
