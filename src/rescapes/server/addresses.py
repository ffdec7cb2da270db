"""Where this machine's browser, and other devices, reach the server."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from rescapes.server.errors import CannotStart

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own(host: str, port: int) -> str:
    return _url(_EVERYWHERE.get(host, host), port)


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
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.path in ("", "/") and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}"
    raise CannotStart("--public-url must look like https://games.example.org, with no path")
