"""A server's life, in a process that its engine has patched."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

from filelock import FileLock, Timeout

from ..services.rooms import open_rehearsal
from ..services.school import OWNER, School
from ..text import Refusal, Text
from ..web import network
from ..web.site import Options
from . import chores
from .config import Config, teacher_key, unusable_folder
from .connections import Connections, listen, make_room_for
from .engines import HttpServer, http_server
from .patches.socket_io import patch_sockets
from .wiring import open_site

log = logging.getLogger(__name__)

_DIED = Text(
    "Class24 has stopped, because it can take no more connections. Everything is saved. Start it again."
)


@dataclass
class Running:
    options: Options
    school: School
    failure: Text | None = None  # why it has stopped serving by itself

    @property
    def url(self) -> str:
        """For a browser on this machine."""
        host = self.options.host
        return network.origin_at("127.0.0.1" if host in network.EVERY_INTERFACE else host, self.options.port)

    def tablet_urls(self) -> list[str]:
        return network.origins(self.options)

    def teacher_page(self, room: str | None = None) -> str:
        query = {"key": self.options.key} | ({"room": room} if room else {})
        return f"{self.url}/teacher?{urlencode(query)}"

    def open_rehearsal(self) -> str:
        return open_rehearsal(self.school.desk_of(OWNER))


@contextmanager
def run(config: Config) -> Iterator[Running]:
    with ExitStack() as undo:
        try:
            undo.enter_context(_alone_in(config.data))
            most = make_room_for(config.max_connections, config.engine)
            listener = undo.enter_context(closing(listen(config.host, config.port)))
            options = Options(
                key=teacher_key(config.data),
                host=config.host,
                port=listener.getsockname()[1],
                public_url=config.public_url and config.public_url.rstrip("/"),
                behind_proxy=config.behind_proxy,
                connections=most,
            )
            app, school = open_site(options, config.data, config.engine)
        except OSError as error:
            raise unusable_folder(config.data, error) from None
        undo.callback(school.database.close)
        undo.callback(school.rooms.close)
        patch_sockets(app, most)
        chores.before_serving(school)
        undo.enter_context(chores.while_serving(school, app))

        running, connections = Running(options, school), Connections(most)
        undo.callback(connections.cut_all)
        undo.enter_context(
            _in_the_background(http_server(config.engine, listener, app, connections), running)
        )
        yield running


@contextmanager
def _alone_in(data: Path) -> Iterator[None]:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(data / "class24.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        reason = Text("Class24 is already running with this data folder. Use that window, or close it first.")
        raise Refusal("already_running", reason) from None
    try:
        yield
    finally:
        lock.release()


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
