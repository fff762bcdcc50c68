"""Whether homes could reach this server, as far as its own settings say. Nothing is connected to."""

from ipaddress import ip_address
from urllib.parse import urlsplit

# Names that no public DNS resolves.
_INSIDE = ("local", "localhost", "localdomain", "lan", "home", "corp", "internal", "intranet", "home.arpa")


def public_origin(origins: list[str]) -> str | None:
    """One that means something outside the school. A firewall may still be in the way."""
    return next((origin for origin in origins if _is_public(urlsplit(origin).hostname or "")), None)


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        name = host.rstrip(".")
        return "." in name and not name.endswith(tuple(f".{ending}" for ending in _INSIDE))
