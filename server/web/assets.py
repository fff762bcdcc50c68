"""Scripts, styles and catalogues: compressed once, and cached for ever under their fingerprint."""

import gzip
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, request

from ..locales import LANGUAGES
from ..locales.extraction import STATIC
from ..locales.pages import PAGES, sources_of_words, words_script
from . import wording

blueprint = Blueprint("assets", __name__)
blueprint.register_blueprint(wording.blueprint)

# Windows' registry can give scripts a type that browsers refuse, so the types are named here.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_JSDOC = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(STATIC.rglob("*"))
    return {p.relative_to(STATIC).as_posix(): p.read_bytes() for p in paths if p.suffix in _TYPES}


@cache
def _words() -> dict[str, tuple[str, str | None]]:
    """`words/TAG/PAGE.js` has the strings of one page, and `words/TAG.js` those of them all."""
    pages = [path.stem for path in PAGES.glob("*.js")]
    return {f"words/{tag}.js": (tag, None) for tag in LANGUAGES} | {
        f"words/{tag}/{page}.js": (tag, page) for tag in LANGUAGES for page in pages
    }


def _without_jsdoc(script: bytes) -> bytes:
    """It is a tenth of a tablet's first load. Every line keeps its number, for a browser's errors."""
    return _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


@cache
def _content(name: str) -> bytes:
    if name in _words():
        return words_script(*_words()[name]).encode()
    return _without_jsdoc(_files()[name]) if name.startswith("js/") else _files()[name]


@cache
def _fingerprint() -> str:
    return sha256(b"".join([*_files().values(), *map(Path.read_bytes, sources_of_words())])).hexdigest()[:10]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_content(name))


def prepare() -> None:
    """Does the reading that the first page in each language would wait for. Safe on any thread."""
    _fingerprint()
    for tag in LANGUAGES:
        _content(f"words/{tag}.js")


@blueprint.app_template_global()
def asset(name: str) -> str:
    return f"/static/{_fingerprint()}/{name}"


@blueprint.app_template_global()
@cache
def inline_script() -> str:
    """The only one, on one line, since a browser changes Windows' line ends before it hashes them."""
    return " ".join(_without_jsdoc((STATIC / "js/lib/load-again.js").read_bytes()).decode().split())


def inline_script_hash() -> str:
    return f"sha256-{b64encode(sha256(inline_script().encode()).digest()).decode()}"


@blueprint.get("/static/<fingerprint>/<path:name>")
def serve(fingerprint: str, name: str) -> Response:
    if name not in _files() and name not in _words():
        abort(404)
    response = Response(
        _content(name), mimetype=_TYPES[Path(name).suffix], headers={"Vary": "Accept-Encoding"}
    )
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = _compressed(name), "gzip"
    if fingerprint == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
