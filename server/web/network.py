"""Where tablets can reach this server, read from the machine's own interfaces."""

import io
import re
from ipaddress import ip_address
from typing import Any

import ifaddr
import segno
from flask import Blueprint, Response, request

from .access import cover_too, teacher_only
from .site import Options, site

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
    found = [
        (ip_address(ip.ip).is_link_local, bool(_VIRTUAL.search(adapter.nice_name)), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip_address(ip.ip).is_loopback
    ]
    return [origin_at(address, options.port) for *_, address in sorted(found, key=lambda f: f[:2])]


@blueprint.get("/api/network")
@teacher_only
@cover_too
def network() -> dict[str, Any]:
    return {"origins": origins(site().options)}


@blueprint.get("/api/qr.svg")
@teacher_only
@cover_too
def qr_code() -> Response:
    drawing = io.BytesIO()
    code = segno.make_qr(request.args["text"][:300], error="m")
    code.save(drawing, kind="svg", omitsize=True, light="#fff", border=3)
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
