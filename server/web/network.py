"""Where tablets can reach this server, read from the machine's own interfaces."""

import io
import re
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import ifaddr
import segno
from flask import Blueprint, Response, request

from ..services.school import School
from .access import cover_too, teacher_only
from .site import Options, school, site

blueprint = Blueprint("network", __name__)

EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|vethernet|tun|tap|wg|vpn|tailscale", re.I
)


def origin_at(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origins(options: Options) -> list[str]:
    """The likeliest first. None means that no tablet can reach us."""
    if options.public_url:
        return [options.public_url]
    if options.host not in EVERY_INTERFACE:
        alone = options.host in ("localhost", "::1") or options.host.startswith("127.")
        return [] if alone else [origin_at(options.host, options.port)]
    # Windows gives a link-local address to each adapter that is not connected, and a laptop has several.
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [origin_at(address, options.port) for _, address in sorted(found, key=lambda f: f[0])]


def follows_the_proxy(options: Options, school: School) -> bool:
    """A district's servers each have an address of their own, and only a request shows the proxy's."""
    return school.database.store.is_shared and options.behind_proxy and not options.public_url


def origins_here() -> list[str]:
    options = site().options
    if follows_the_proxy(options, school()):
        return [request.host_url.rstrip("/")]
    return school().loop.aside(origins, options)  # Windows is slow to list its adapters.


def is_from_this_machine() -> bool:
    address = (request.remote_addr or "").removeprefix("::ffff:").partition("%")[0]
    with suppress(ValueError):  # A proxy may give anything.
        if ip_address(address).is_loopback:
            return True
    adapters = school().loop.aside(ifaddr.get_adapters)
    return any(
        address == (ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for each in adapters for ip in each.ips
    )


@blueprint.get("/api/network")
@teacher_only
@cover_too
def network() -> dict[str, Any]:
    return {"origins": origins_here()}


@blueprint.get("/api/qr.svg")
@teacher_only
@cover_too
def qr_code() -> Response:
    drawing = io.BytesIO()
    code = segno.make_qr(request.args["text"][:300], error="m")
    code.save(drawing, kind="svg", omitsize=True, light="#fff", border=3)
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
