"""The one place where the parts are wired together."""

from pathlib import Path

from flask import Flask

from ..rooms.directory import Directory
from ..services.school import School
from ..store.database import open_database
from ..web.app import create_app
from ..web.site import Options
from .loop import GreenLoop


def open_site(options: Options, place: Path | str, engine: str) -> tuple[Flask, School]:
    loop = GreenLoop(engine)
    database = open_database(place, loop.aside)
    app = create_app(
        options, engine, lambda sockets: School(database, Directory(database, sockets, loop.aside), loop)
    )
    return app, app.extensions["class24"].school
