"""The one place where the parts are wired together."""

from pathlib import Path

from flask import Flask

from ..rooms.directory import open_directory
from ..services.school import School
from ..store.database import Database, open_database
from ..web.app import create_app
from ..web.site import Options
from .loop import GreenLoop


def open_site(options: Options, place: Path | str, engine: str) -> tuple[Flask, School]:
    loop = GreenLoop(engine)
    return site_on(options, open_database(place, loop.aside), loop, engine)


def site_on(options: Options, database: Database, loop: GreenLoop, engine: str) -> tuple[Flask, School]:
    app = create_app(
        options, engine, lambda sockets: School(database, open_directory(database, sockets, loop.aside), loop)
    )
    return app, app.extensions["class24"].school
