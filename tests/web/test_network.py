"""The address in the QR code. The adapters are made up, and nothing connects to them."""

import ifaddr
import pytest

from class24.web.network import origins
from class24.web.site import Options

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ([LOOPBACK], []),
        ([LOOPBACK, ("wlan0", "192.0.2.7")], ["192.0.2.7"]),
        ([LOOPBACK, ("wlan0", ("2001:db8::1", 0, 0))], []),
        (
            [("eth0", "169.254.3.3"), ("docker0", "198.51.100.1"), LOOPBACK, ("Wi-Fi", "192.0.2.7")],
            ["192.0.2.7", "198.51.100.1"],
        ),
        ([("Bluetooth Device", "169.254.3.3"), ("Intel Wi-Fi 6", "169.254.9.9"), LOOPBACK], []),
        ([("VirtualBox Host-Only", "203.0.113.1"), ("en0", "192.0.2.7")], ["192.0.2.7", "203.0.113.1"]),
    ],
)
def test_the_likeliest_address_comes_first_and_localhost_never(monkeypatch, adapters, expected):
    made_up = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    assert origins(Options("key")) == [f"http://{address}:2424" for address in expected]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"public_url": "https://maths.test"}, ["https://maths.test"]),
        ({"host": "192.0.2.7", "port": 80}, ["http://192.0.2.7:80"]),
        ({"host": "2001:db8::1"}, ["http://[2001:db8::1]:2424"]),
        ({"host": "localhost"}, []),
        ({"host": "127.0.0.1"}, []),
    ],
)
def test_a_chosen_address_is_the_only_one(options, expected):
    assert origins(Options("key", **options)) == expected


def test_the_qr_code_is_drawn_for_its_text(server):
    first, second = (server.teacher("GET", f"/api/qr.svg?text={text}") for text in ("one", "two"))
    assert first.headers["Content-Type"].startswith("image/svg+xml")
    assert first.text != second.text
    assert server.teacher("GET", "/api/qr.svg", params={"text": "😀" * 400}).ok
    assert server.teacher("GET", "/api/qr.svg").json()["error"] == "bad_request"
