"""Whether other devices can reach the server, and at which addresses."""

import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import ifaddr

from fracas.kit.problems import FracasError, UnreadableError
from fracas.table import home

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
EVENING = 12 * 60 * 60  # for so many seconds, a restart opens the same addresses again


def own_addresses() -> list[str]:
    """Those of a home network come first."""
    found = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168."))


def listener(address: str, port: int) -> socket.socket:
    try:
        made = socket.create_server((address, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UnreadableError(f"port {port} cannot be used: {cause}; try another --port") from None
    # Without this, a reply in two packets waits some 40 ms for the first to be acknowledged.
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return made


class Network:
    """`serve` is given each socket that is opened while the server runs."""

    def __init__(self, port: int, lan: bool, serve: Callable[[socket.socket], None]) -> None:
        self.port, self.everywhere, self.serve = port, lan, serve
        self.is_open, self.listening = lan, list[str]()
        self.note = home.data_folder() / "network.open"

    def addresses(self) -> list[str]:
        return own_addresses() if self.everywhere else self.listening if self.is_open else []

    def refusal(self, scope: Mapping[str, Any]) -> str:
        """For a connection, by the address that it came in on."""
        near = (scope.get("server") or [""])[0] in LOOPBACK
        return "" if near or self.is_open else "the GM has closed this table to the network"

    def open(self, addresses: list[str] | None = None) -> None:
        wanted = own_addresses() if addresses is None else addresses
        if not wanted:
            raise FracasError("this computer is on no network; connect it to the players' Wi-Fi")
        for address in wanted:
            if address not in self.listening:
                self.serve(listener(address, self.port))
                self.listening.append(address)
        self.is_open = True
        with suppress(OSError):
            self.note.write_text(" ".join(wanted))

    def shut(self) -> None:
        """The guard then turns away whatever comes in on those addresses."""
        self.is_open = False
        self.note.unlink(missing_ok=True)

    def resume(self) -> None:
        """So that phones find the table again after a restart."""
        with suppress(OSError, FracasError):
            if (
                not self.everywhere
                and time.time() - (opened := self.note.stat().st_mtime) < EVENING
            ):
                self.open([one for one in self.note.read_text().split() if one in own_addresses()])
                os.utime(self.note, (opened, opened))
