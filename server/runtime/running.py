"""A server's life, in a process that its engine has patched."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from threading import Thread

from ..services import district
from ..services.rooms import open_rehearsal
from ..services.school import OWNER, School
from ..store.database import Database, open_database
from ..store.sqlite import Sqlite
from ..store.sqlite.going_back import go_back
from ..text import Text
from ..web import network
from ..web.site import Options
from . import chores, logs, one_copy
from .config import Config, given_key, teacher_key, teacher_page, unusable_folder
from .connections import Connections, listen, make_room_for
from .engines import HttpServer, http_server
from .laptop import ThisLaptop
from .loop import GreenLoop
from .patches import heartbeat
from .patches.socket_io import patch_sockets
from .wiring import site_on

log = logging.getLogger(__name__)

_DIED = Text(
    "Class24 has stopped, because it can take no more connections. Everything is saved. Start it again."
)


@dataclass
class Running:
    options: Options
    school: School
    laptop: ThisLaptop | None
    failure: Text | None = None  # why it has stopped serving by itself

    @property
    def url(self) -> str:
        """For a browser on this machine."""
        host = self.options.host
        return network.origin_at("127.0.0.1" if host in network.EVERY_INTERFACE else host, self.options.port)

    @property
    def saved_in(self) -> str:
        return self.school.database.store.place

    def tablet_urls(self) -> list[str] | None:
        """None if only the proxy knows."""
        return None if network.follows_the_proxy(self.options, self.school) else network.origins(self.options)

    def teacher_page(self, room: str | None = None) -> str:
        return teacher_page(self.url, self.options.key, room)

    def should_stop(self) -> bool:
        laptop = self.laptop
        is_asked = laptop and (laptop.has_quit or one_copy.is_asked_to_stop(laptop.config.data))
        return bool(self.failure or is_asked)

    def open_rehearsal(self) -> str:
        return open_rehearsal(self.school.desk_of(OWNER))


@contextmanager
def run(config: Config) -> Iterator[Running]:
    """A district's server has no laptop, and never touches the data folder."""
    if config.database or config.behind_proxy or config.from_icon:  # Their logs are kept.
        logs.keep_private()
    laptop, loop = None if config.database else ThisLaptop(config), GreenLoop(config.engine)
    with ExitStack() as undo:
        try:
            if laptop:
                undo.enter_context(one_copy.alone_in(config.data))
            most = make_room_for(config.max_connections, config.engine)
            listener = undo.enter_context(closing(listen(config.host, config.port)))
            database = undo.enter_context(closing(_open(config, loop)))
            options = Options(
                key=teacher_key(config.data) if laptop else district.agreed_key(database, given_key()),
                host=config.host,
                port=listener.getsockname()[1],
                public_url=config.public_url and config.public_url.rstrip("/"),
                behind_proxy=config.behind_proxy,
                connections=most,
                laptop=laptop,
            )
            app, school = site_on(options, database, loop, config.engine)
        except OSError as error:
            raise unusable_folder(config.data, error) from None
        undo.callback(school.rooms.close)
        patch_sockets(app, most)
        if config.behind_proxy or config.database:
            undo.enter_context(heartbeat.beating(app, loop))
        chores.before_serving(school)
        undo.enter_context(chores.while_serving(school, app))

        running, connections = Running(options, school, laptop), Connections(most)
        undo.callback(connections.cut_all)
        undo.enter_context(
            _in_the_background(http_server(config.engine, listener, app, connections), running)
        )
        if laptop:
            one_copy.announce(config.data, running.url)
        yield running


def _open(config: Config, loop: GreenLoop) -> Database:
    if config.database:
        return open_database(config.database, loop.aside)
    went_back = go_back(config.data)
    store = Sqlite(config.data, loop.aside)
    store.shelf.went_back = went_back
    return Database(store)


@contextmanager
def _in_the_background(server: HttpServer, running: Running) -> Iterator[None]:
    wanted = True

    def serve() -> None:
        try:
            if wanted:
                server.serve()
        except Exception:
            log.exception("Serving failed")
        finally:
            if wanted:
                running.failure = _DIED

    Thread(target=serve, daemon=True).start()
    try:
        yield
    finally:
        wanted = False
        server.stop()
