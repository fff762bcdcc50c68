"""Scripts, styles and catalogues: compressed once, and cached for ever under their fingerprint."""

import gzip
import json
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, request

from ..locales import LANGUAGES, catalogue

blueprint = Blueprint("assets", __name__)

# Windows' registry can give scripts a type that browsers refuse, so the types are named here.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _assets() -> dict[str, bytes]:
    root = Path(str(files("class24.static")))
    found = {
        p.relative_to(root).as_posix(): p.read_bytes() for p in sorted(root.rglob("*")) if p.suffix in _TYPES
    }
    for language in LANGUAGES:
        found[f"words/{language}.js"] = (
            f"window.WORDS={json.dumps(catalogue(language), ensure_ascii=False)}".encode()
        )
    return found


@cache
def _fingerprint() -> str:
    return sha256(b"".join(_assets().values())).hexdigest()[:10]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_assets()[name])


@blueprint.app_template_global()
def asset(name: str) -> str:
    return f"/static/{_fingerprint()}/{name}"


@blueprint.get("/static/<fingerprint>/<path:name>")
def serve(fingerprint: str, name: str) -> Response:
    if name not in _assets():
        abort(404)
    response = Response(
        _assets()[name], mimetype=_TYPES[Path(name).suffix], headers={"Vary": "Accept-Encoding"}
    )
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = _compressed(name), "gzip"
    if fingerprint == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
