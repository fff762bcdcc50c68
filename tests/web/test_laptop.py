"""Who is at the laptop. The addresses are made up, and nothing connects to them."""

import ifaddr
import pytest

from class24.runtime.config import Config
from class24.runtime.laptop import ThisLaptop
from class24.web.site import Options
from tests.support.server import KEY


@pytest.mark.parametrize(
    ("address", "is_here"),
    [
        ("127.0.0.1", True),
        ("::ffff:127.0.0.1", True),
        ("192.0.2.7", True),  # as with an icon that was made with --host
        ("192.0.2.8", False),
        ("192.0.2.8:50123", False),  # as some proxies give it
    ],
)
def test_quit_is_offered_at_the_laptop_by_any_of_its_addresses(app, monkeypatch, tmp_path, address, is_here):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.0.2.7", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    app.extensions["class24"].options = Options(KEY, laptop=ThisLaptop(Config(tmp_path, from_icon=True)))
    asked = app.test_client().get(
        "/api/laptop", headers={"Authorization": f"Bearer {KEY}"}, environ_base={"REMOTE_ADDR": address}
    )
    assert asked.json == {"can_quit": is_here, "offers_icon": False}
