"""The address that other devices are given."""

import socket
from types import SimpleNamespace

import pytest

from rescapes.server import addresses, run
from rescapes.table.bot_catalogue import BotCatalogue


@pytest.fixture
def machine(monkeypatch):
    """Stands in for the system's list of adapters."""

    def has(adapters, down=()):
        found = {
            name: [
                SimpleNamespace(address=ip, family=socket.AF_INET6 if ":" in ip else socket.AF_INET)
            ]
            for name, ip in {"lo": "127.0.0.1", **adapters}.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in found}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    return has


@pytest.mark.parametrize("home", ["192.168.178.20", "10.0.0.23", "172.20.10.2"])
@pytest.mark.parametrize(
    "other",
    [
        {"virbr0": "192.168.122.1"},
        {"docker0": "172.17.0.1"},
        {"br-5f0c1e2d3a4b": "192.168.16.1"},
        {"bridge100": "192.168.64.1"},
        {"Parallels": "10.211.55.1", "vnic0": "10.37.129.2"},
        {"vEthernet (WSL)": "192.168.32.5"},
        {"Ethernet 2": "192.168.56.1"},  # VirtualBox, as Windows names it.
        {"wg0": "192.168.2.7"},
        {"eth1": "169.254.1.7"},
    ],
    ids=lambda other: next(iter(other)),
)
def test_the_home_network_comes_before_virtual_ones(machine, home, other):
    machine({**other, "wlan0": home})
    assert addresses.find("0.0.0.0", 80, None).shared == f"http://{home}:80"


def test_an_unplugged_adapter_is_no_network(machine):
    machine({"eth0": "192.168.1.20", "docker0": "172.17.0.1"}, down=["eth0", "docker0"])
    assert addresses.find("0.0.0.0", 80, None).lacks_network


def test_an_ipv6_address_is_given_only_where_it_is_served(machine):
    machine({"eth0": "fe80::2%eth0", "wlan0": "fd00::20"})
    assert addresses.find("::", 80, None).shared == "http://[fd00::20]:80"
    assert addresses.find("0.0.0.0", 80, None).shared is None


@pytest.mark.parametrize(("host", "bound"), [("::1", "::1"), ("desk", "127.0.1.1")])
def test_a_name_for_loopback_is_not_offered_to_other_devices(host, bound):
    assert addresses.find(host, 80, None, bound).shared is None


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_everywhere_in_ipv6_serves_the_ipv4_link_too(machine, database, monkeypatch):
    machine({"wlan0": "192.168.1.20"})
    listening, found = [], []
    monkeypatch.setattr("uvicorn.Config.configure_logging", lambda _: None)
    monkeypatch.setattr(
        "uvicorn.Server.run", lambda _, all: listening.extend(s.getsockname()[:2] for s in all)
    )
    run.serve("::", 0, database, None, None, BotCatalogue(), lambda given, *_: found.append(given))
    port = listening[0][1]
    assert listening == [("::", port), ("0.0.0.0", port)]
    assert found[0].shared == f"http://192.168.1.20:{port}"
