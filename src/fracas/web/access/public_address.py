"""The HTTPS address that a tunnel or a reverse proxy gives the server."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from fracas.common.english import quote
from fracas.common.errors import UnreadableError

HTTPS_PORT = 443
FORWARDING_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto")
_NAME = re.compile(r"((?!-)[a-z0-9-]{1,63}(?<!-)\.)*[a-z][a-z0-9-]{0,62}(?<!-)")


@dataclass(frozen=True)
class PublicAddress:
    """A host and a port, with the host spelt as a browser sends it."""

    name: str
    port: int = HTTPS_PORT

    @property
    def host(self) -> str:
        return self.name if self.port == HTTPS_PORT else f"{self.name}:{self.port}"

    @property
    def url(self) -> str:
        return f"https://{self.host}"

    def is_host(self, host: str) -> bool:
        """Say whether a Host header names this address. Some proxies leave out the port."""
        return host in (self.name, f"{self.name}:{self.port}")

    def was_used(self, headers: Headers) -> bool:
        """Say whether a request shows any sign of having come through the proxy.

        Anyone can forge these signs, so being public must never allow more than being local.
        """
        return (
            self.is_host(headers.get("host", "").lower())
            or headers.get("origin", "").lower() == self.url
            or any(name in headers for name in FORWARDING_HEADERS)
        )


def read_public_url(typed: str) -> PublicAddress:
    """Read the value of `--public-url`, or raise an error that says what is wrong with it."""

    def refusal(reason: str) -> UnreadableError:
        return UnreadableError(
            f"--public-url {quote(typed)} {reason}; write it like https://table.example.org"
        )

    if typed.strip().lower().startswith("http://"):
        raise refusal("is not encrypted, so anyone on the way could read the keys")
    if not typed.strip().lower().startswith("https://"):
        raise refusal("does not begin with https://")
    try:
        parts = urlsplit(typed.strip())
        name, port = _as_browsers_spell(parts.hostname or ""), parts.port
    except ValueError:
        raise refusal("has a mistake in its host's name or its port") from None
    if port == 0 or parts.username is not None:
        raise refusal("has a mistake in its host's name or its port")
    if parts.path not in ("", "/") or parts.query or parts.fragment:
        raise refusal("has more after the host's name, and Fracas needs a whole name to itself")
    return PublicAddress(name, port or HTTPS_PORT)


def _as_browsers_spell(name: str) -> str:
    """Return a host's name or IP address in ASCII. Raise `ValueError` if it is neither."""
    if _NAME.fullmatch(spelt := name.encode("idna").decode()):
        return spelt
    address = ipaddress.ip_address(name)
    return f"[{address}]" if address.version == 6 else str(address)
