"""A TCP relay in front of a test's own server, which can lose data and cut connections."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.server_port, self.port = server_port, self.server_address[1]
        self.sockets = []
        self.losing = None  # "events" on their way to the server, or "updates" from it
        self.has_lost = threading.Event()
        self.is_down = False

    def finish_request(self, browser, _):
        if self.is_down:
            return
        with socket.create_connection(("127.0.0.1", self.server_port)) as server:
            self.sockets += [browser, server]
            back = threading.Thread(target=self._copy, args=[server, browser, "updates"])
            back.start()
            self._copy(browser, server, "events")
            back.join()

    def _copy(self, source, target, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.losing == direction:
                    self.has_lost.set()
                else:
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def go_down(self):
        """Cut every connection, and refuse new ones until `come_back`."""
        self.is_down = True
        while self.sockets:
            with suppress(OSError):
                self.sockets.pop().shutdown(socket.SHUT_RDWR)

    def come_back(self):
        self.losing, self.is_down = None, False


@contextmanager
def relay_to(server_port):
    with Relay(server_port) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield relay
        finally:
            relay.go_down()
            relay.shutdown()
