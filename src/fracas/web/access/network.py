"""Opens the server to other devices on the network, and closes it again."""

import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import ifaddr
from starlette.requests import HTTPConnection

from fracas.campaign import data_dir
from fracas.common.errors import FracasError, UnreadableError
from fracas.web.access.public_address import PublicAddress

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
REOPEN_SECONDS = 12 * 60 * 60  # within this time, a restart opens the same addresses again


def own_addresses() -> list[str]:
    """List this machine's IPv4 network addresses, with those of a home network first."""
    found = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168."))


def listen_on(address: str, port: int) -> socket.socket:
    """Open a listening socket, or raise an error that says why the port cannot be used."""
    try:
        made = socket.create_server((address, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UnreadableError(f"port {port} cannot be used: {cause}; try another --port") from None
    # Without this, a reply in two packets waits some 40 ms for the first to be acknowledged.
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return made


def _can_bind(address: str) -> bool:
    """Say whether an address can be listened on. Windows lists disconnected adapters' too."""
    with socket.socket() as probe, suppress(OSError):
        probe.bind((address, 0))
        return True
    return False


def on_loopback(scope: Mapping[str, Any]) -> bool:
    """Say whether a connection came in on loopback. A proxy's do, so this must grant nothing."""
    return server_address(scope) in LOOPBACK


def source_of(connection: HTTPConnection) -> str:
    """Name where a request says that it comes from: its peer, and whoever a proxy passed on.

    A proxy may let a visitor forge the latter. So this only shares out a limit that holds for all
    sources together, and never raises one.
    """
    forwarded = ",".join(connection.headers.getlist("x-forwarded-for")).rpartition(",")[2]
    return f"{connection.client.host if connection.client else ''} {forwarded.strip()[:50]}"


def server_address(scope: Mapping[str, Any]) -> str:
    """Return the address of this machine that a connection came in on."""
    return str((scope.get("server") or [""])[0])


class Network:
    """Tracks which addresses are open to phones. `serve` is called with each new socket."""

    def __init__(
        self,
        port: int,
        lan: bool,
        serve: Callable[[socket.socket], None],
        public: PublicAddress | None = None,
    ) -> None:
        self.port, self.everywhere, self.serve, self.public = port, lan, serve, public
        self.listening: set[str] = set()  # a socket is kept once it has been opened
        self.opened: list[str] = []  # the addresses that are open to phones now
        self.failed: list[str] = []  # those that the last `open` could not listen on
        self.reopen_file = data_dir.data_folder() / "network.open"

    @property
    def is_open(self) -> bool:
        return self.everywhere or bool(self.opened)

    def addresses(self) -> list[str]:
        """List the addresses at which another device can reach the server now."""
        if self.everywhere:
            return list(filter(_can_bind, own_addresses()))
        return [one for one in own_addresses() if one in self.opened] if self.opened else []

    def unopened(self) -> list[str]:
        """List addresses that are new since `open`. They stay closed until the GM opens them."""
        if self.everywhere or not self.opened:
            return []
        return [one for one in own_addresses() if one not in self.opened + self.failed]

    def refusal(self, scope: Mapping[str, Any]) -> str:
        """Return why a connection's address is closed, or an empty string if it is open."""
        allowed = self.everywhere or on_loopback(scope) or server_address(scope) in self.opened
        return "" if allowed else "the GM has closed this table to the network"

    def open(self, addresses: list[str] | None = None) -> None:
        """Listen on the given addresses, or on all. Raise an error only if none can be opened."""
        wanted = own_addresses() if addresses is None else addresses
        error = FracasError("this computer is on no network; connect it to the players' Wi-Fi")
        for address in wanted:
            if address not in self.listening:
                try:
                    self.serve(listen_on(address, self.port))
                    self.listening.add(address)
                except UnreadableError as failure:
                    error = failure if _can_bind(address) else error
        if not (opened := [one for one in wanted if one in self.listening]):
            raise error
        self.opened, self.failed = opened, [one for one in wanted if one not in opened]
        with suppress(OSError):
            self.reopen_file.write_text(" ".join(opened))

    def close(self) -> None:
        """Close to phones. The sockets stay open, and `RequestFilter` refuses their requests."""
        self.opened = []
        self.reopen_file.unlink(missing_ok=True)

    def resume(self) -> None:
        """Reopen the addresses that were open before a restart, so that phones find the table."""
        with suppress(OSError, FracasError):
            if (
                not self.everywhere
                and time.time() - (opened := self.reopen_file.stat().st_mtime) < REOPEN_SECONDS
            ):
                self.open(
                    [one for one in self.reopen_file.read_text().split() if one in own_addresses()]
                )
                os.utime(self.reopen_file, (opened, opened))
