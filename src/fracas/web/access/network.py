"""Whether other devices can reach the server, and at which addresses."""

import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import ifaddr

from fracas.campaign import data_dir
from fracas.common.errors import FracasError, UnreadableError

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


def _can_bind(address: str) -> bool:
    """Windows lists the address of a disconnected adapter, but nothing can listen on it."""
    with socket.socket() as probe, suppress(OSError):
        probe.bind((address, 0))
        return True
    return False


def is_local(scope: Mapping[str, Any]) -> bool:
    """Whether a connection came in on the address that only this machine can reach."""
    return _reached(scope) in LOOPBACK


def _reached(scope: Mapping[str, Any]) -> str:
    return str((scope.get("server") or [""])[0])


class Network:
    """`serve` is given each socket that is opened while the server runs."""

    def __init__(self, port: int, lan: bool, serve: Callable[[socket.socket], None]) -> None:
        self.port, self.everywhere, self.serve = port, lan, serve
        self.listening: set[str] = set()  # a socket is kept once it has been opened
        self.opened: list[str] = []  # those that the GM last opened, unless closed since
        self.failed: list[str] = []  # those that could not be opened then
        self.note = data_dir.data_folder() / "network.open"

    @property
    def is_open(self) -> bool:
        return self.everywhere or bool(self.opened)

    def addresses(self) -> list[str]:
        """Those at which another device can reach the server now."""
        if self.everywhere:
            return list(filter(_can_bind, own_addresses()))
        return [one for one in own_addresses() if one in self.opened] if self.opened else []

    def unopened(self) -> list[str]:
        """Those that are new since the GM opened the table. Only the GM can trust a new network."""
        if self.everywhere or not self.opened:
            return []
        return [one for one in own_addresses() if one not in self.opened + self.failed]

    def refusal(self, scope: Mapping[str, Any]) -> str:
        """For a connection, by the address that it came in on."""
        allowed = self.everywhere or is_local(scope) or _reached(scope) in self.opened
        return "" if allowed else "the GM has closed this table to the network"

    def open(self, addresses: list[str] | None = None) -> None:
        """Opens every address that it can. It fails only if there is none."""
        wanted = own_addresses() if addresses is None else addresses
        error = FracasError("this computer is on no network; connect it to the players' Wi-Fi")
        for address in wanted:
            if address not in self.listening:
                try:
                    self.serve(listener(address, self.port))
                    self.listening.add(address)
                except UnreadableError as failure:
                    error = failure if _can_bind(address) else error
        if not (opened := [one for one in wanted if one in self.listening]):
            raise error
        self.opened, self.failed = opened, [one for one in wanted if one not in opened]
        with suppress(OSError):
            self.note.write_text(" ".join(opened))

    def shut(self) -> None:
        """The guard then turns away whatever comes in on those addresses."""
        self.opened = []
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
