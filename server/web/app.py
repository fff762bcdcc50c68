"""The routes and the socket, as one application."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from importlib.resources import files

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from .. import limits
from ..services.school import School
from . import (
    access,
    accounts,
    assets,
    bar,
    desk,
    errors,
    help,
    keycards,
    laptop,
    learn,
    monitoring,
    network,
    own_page,
    pages,
    pairing,
    rooms,
    tablet_test,
    teachers,
)
from .site import Options, Site
from .socket_server import add_sockets
from .sockets import Sockets
from .templating import CompilingAside

_PARTS = (
    access,
    accounts,
    assets,
    bar,
    desk,
    errors,
    keycards,
    help,
    laptop,
    learn,
    monitoring,
    network,
    own_page,
    pages,
    pairing,
    rooms,
    tablet_test,
    teachers,
)


def create_app(options: Options, async_mode: str, open_school: Callable[[Sockets], School]) -> Flask:
    app = Flask("class24", static_folder=None, template_folder=str(files("class24.templates")))
    app.jinja_env.loader = CompilingAside(app)
    app.session_interface = access.Sessions()
    app.config.update(
        SECRET_KEY=sha256(f"session:{options.key}".encode()).digest(),  # a new key signs everyone out
        SESSION_COOKIE_NAME="class24_teacher",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        MAX_CONTENT_LENGTH=limits.MESSAGE_BYTES,
    )
    for part in _PARTS:
        app.register_blueprint(part.blueprint)

    sockets = add_sockets(app, options, async_mode)
    app.extensions["class24"] = Site(options, open_school(sockets))
    app.extensions["class24.sockets"] = sockets
    if options.behind_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app)  # type: ignore[method-assign]
    return app
