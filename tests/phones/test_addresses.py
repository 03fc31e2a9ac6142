import socket

import pytest

from game.core.errors import BadInputError
from game.phones.addresses import Address, Endpoint, listen, parse_endpoint, ranked


def test_the_rooms_network_comes_before_containers_vpns_and_the_internet():
    best_first = [
        Address("10.0.0.7", "wlan0"),
        Address("192.168.1.5", "eth0"),
        Address("169.254.3.3", "eth1"),
        Address("10.8.0.2", "tun0"),
        Address("172.17.0.1", "docker0"),
        Address("127.0.0.1", "lo"),
        Address("8.8.4.4", "eth2"),
    ]
    assert ranked(reversed(best_first)) == best_first


def test_an_endpoint_is_one_address_and_a_port():
    assert parse_endpoint("localhost:0") == Endpoint("127.0.0.1", 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("0.0.0.0:80", "exactly one"), (":80", "IPv4"), ("8137", "IPv4"), ("127.0.0.1:70000", "port from 0")],
)
def test_a_bad_endpoint_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_endpoint(text)


def test_a_busy_port_is_refused_if_it_was_asked_for_and_passed_over_if_it_was_only_preferred():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(BadInputError, match=f"cannot listen for phones on 127.0.0.1:{port}"):
            listen(Endpoint("127.0.0.1", port))
        with listen(Endpoint("127.0.0.1", 0), port) as other:
            assert other.getsockname()[1] != port
