"""Which of this computer's addresses phones are likely to reach, and listening on one of them."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from game.core.errors import BadInputError

USUAL_PORT = 8137
"""Tried first, so that the address stays the same from one evening to the next."""
_NOT_THE_ROOM = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni", "vbox", "vmnet", "virtual", "vmware"),
    *("tun", "tap", "wg", "ppp", "zt", "vpn", "tailscale", "wireguard", "zerotier", "hyper-v", "wsl"),
)
"""Parts of the names that containers, virtual machines and VPNs give their adapters."""
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless")
_HOME_NETWORKS = [*map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"))]
"""The likeliest first."""


class Address(NamedTuple):
    host: str
    adapter: str


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def parse_endpoint(text: str) -> Endpoint:
    """From `HOST:PORT`, in which the host is one IPv4 address or `localhost`."""
    host, _, port = text.rpartition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise BadInputError(
            f"expected an IPv4 address and a port, like 192.168.1.5:8137, not {text!r}"
        ) from None
    if address.is_unspecified or address.is_multicast:
        raise BadInputError(f"{host} is not one address of this computer: Firelight listens on exactly one")
    if not (port.isascii() and port.isdecimal() and len(port) <= 5 and int(port) < 2**16):
        raise BadInputError(f"expected a port from 0 to 65535, not {port!r}")
    return Endpoint(str(address), int(port))


def own_addresses() -> list[Address]:
    """The likeliest first."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return ranked(
        Address(ip.ip, each.nice_name) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """An address on the internet comes after even the loopback one, so it is used only if it is chosen."""

    def unlikelihood(address: Address) -> tuple[bool | int, ...]:
        ip, name = IPv4Address(address.host), address.adapter.lower()
        network = next((rank for rank, each in enumerate(_HOME_NETWORKS) if ip in each), len(_HOME_NETWORKS))
        virtual = any(part in name for part in _NOT_THE_ROOM)
        return (
            ip.is_global,
            ip.is_loopback,
            virtual,
            ip.is_link_local,
            not name.startswith(_WIRELESS),
            network,
        )

    return sorted(addresses, key=unlikelihood)


def listen(endpoint: Endpoint, preferred_port: int | None = None) -> socket.socket:
    """Port 0 takes `preferred_port` if that is free, and otherwise any."""
    if preferred_port and not endpoint.port:
        with suppress(OSError):
            return socket.create_server((endpoint.host, preferred_port))
    try:
        return socket.create_server(endpoint)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise BadInputError(f"cannot listen for phones on {endpoint}: {cause}") from error
