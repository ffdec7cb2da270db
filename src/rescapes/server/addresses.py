"""Where this machine's browser, and other devices, reach the server."""

import ipaddress
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from rescapes.server.errors import CannotStart

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_USUAL_PORTS = {"http": 80, "https": 443}


class Addresses(NamedTuple):
    own: str
    shared: str | None  # For other devices.
    needs_proxy: bool  # Whether `shared` leads here only through one.
    lacks_network: bool  # Whether other devices were asked for, and none can come.


def find(host: str, port: int, public_url: str | None) -> Addresses:
    own, direct = _url(_EVERYWHERE.get(host, host), port), shared(host, port)
    if not public_url:
        return Addresses(own, direct, False, direct is None and host in _EVERYWHERE)
    parts = urlsplit(url := public(public_url))
    is_direct = direct and (parts.scheme, parts.port or _USUAL_PORTS["http"]) == ("http", port)
    return Addresses(own, url, not is_direct, False)


def _url(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def shared(host: str, port: int) -> str | None:
    """None if only this machine can connect."""
    if host in _EVERYWHERE:
        found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        home = home_network([address for address in found if isinstance(address, str)])
        return home and _url(home, port)
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_loopback:
            return None
    return None if host == "localhost" else _url(host, port)


def home_network(addresses: list[str]) -> str | None:
    """Home routers hand out 192.168, then 10; containers' bridges mostly use 172."""
    usable = [
        address
        for address in map(ipaddress.IPv4Address, addresses)
        if not (address.is_loopback or address.is_link_local)
    ]
    ranked = sorted(map(str, usable), key=lambda a: (a[:8] != "192.168.", a[:3] != "10."))
    return next(iter(ranked), None)


def public(url: str) -> str:
    """The URL as a browser writes it in `Origin`."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        name = (parts.hostname or "").encode("idna").decode()  # It may have accents.
        is_plain = parts.path in ("", "/") and parts.username is None and parts.port != 0
        if parts.scheme in _USUAL_PORTS and is_plain and re.fullmatch(r"[\w.:-]+", name):
            port = parts.port or _USUAL_PORTS[parts.scheme]
            return _url(name, port, parts.scheme).removesuffix(f":{_USUAL_PORTS[parts.scheme]}")
    raise CannotStart("--public-url must look like https://games.example.org, with no path")
