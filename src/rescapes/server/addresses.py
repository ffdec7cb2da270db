"""Where this machine's browser, and other devices, reach the server."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from rescapes.server.errors import CannotStart

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_USUAL_PORTS = {"http": 80, "https": 443}

# The adapters of containers, virtual machines and VPNs, on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|virbr|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel|veth|vboxnet|vmnet|vnic"
    r"|bridge\d{3}|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vmware|vpn|tailscale|zerotier|wireguard",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    name: str
    address: str


class Addresses(NamedTuple):
    own: str
    shared: str | None  # For other devices.
    needs_proxy: bool  # Whether `shared` leads here only through one.
    lacks_network: bool  # Whether other devices were asked for, and none can come.


def find(host: str, port: int, public_url: str | None, bound: str | None = None) -> Addresses:
    """`bound` is the address that the system took `host` to mean."""
    bound = bound or host
    host = bound if bound in _EVERYWHERE else host
    own = _url(_EVERYWHERE.get(host, host), port)
    direct = None if ipaddress.ip_address(bound).is_loopback else _shared(host, port)
    if not public_url:
        return Addresses(own, direct, False, direct is None and host in _EVERYWHERE)
    parts = urlsplit(url := public(public_url))
    is_direct = (
        direct
        and not parts.path
        and (parts.scheme, parts.port or _USUAL_PORTS["http"]) == ("http", port)
    )
    return Addresses(own, url, not is_direct, False)


def _url(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def _shared(host: str, port: int) -> str | None:
    address = home_network(_interfaces(host == "::")) if host in _EVERYWHERE else host
    return address and _url(address, port)


def _interfaces(with_ipv6: bool) -> list[Interface]:
    """Those that are connected. Asking the system for them sends nothing."""
    families = [socket.AF_INET, socket.AF_INET6] if with_ipv6 else [socket.AF_INET]
    down = {name for name, status in psutil.net_if_stats().items() if not status.isup}
    return [
        Interface(name, each.address)
        for name, found in psutil.net_if_addrs().items()
        for each in found
        if each.family in families and name not in down
    ]


def home_network(interfaces: list[Interface]) -> str | None:
    """The address that a phone in the same room is likeliest to reach."""
    usable = [
        each
        for each in interfaces
        if not ((ip := ipaddress.ip_address(each.address)).is_loopback or ip.is_link_local)
    ]
    return min(usable, key=_doubts).address if usable else None


def _doubts(interface: Interface) -> tuple[bool, ...]:
    """The gravest first."""
    name, address = interface
    return (
        bool(_VIRTUAL.search(name)),
        ":" in address,
        # A network's first address is its router's: ours, if this machine made the network up.
        address.endswith(".1"),
        # Home routers hand out 192.168, then 10.
        not address.startswith("192.168."),
        not address.startswith("10."),
    )


def public(url: str) -> str:
    """The URL as a browser writes it, with no last slash."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        name = (parts.hostname or "").encode("idna").decode()  # It may have accents.
        folder = parts.path.rstrip("/")
        is_plain = re.fullmatch(r"(/[\w~-]+)*", folder, re.ASCII) and parts.username is None
        is_known = parts.scheme in _USUAL_PORTS and parts.port != 0
        if is_known and is_plain and re.fullmatch(r"[\w.:-]+", name):
            usual = _USUAL_PORTS[parts.scheme]
            return _url(name, parts.port or usual, parts.scheme).removesuffix(f":{usual}") + folder
    raise CannotStart("--public-url must look like https://games.example.org, or end in a folder")
