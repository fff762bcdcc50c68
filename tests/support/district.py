"""A district on loopback: real servers on one PostgreSQL database, behind the docs' own nginx block."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.support.nginx import Nginx, block_in, need_nginx
from tests.support.postgres import Cluster, need_postgres
from tests.support.server import Server

DOCS = Path(__file__).parents[2] / "docs/technicians/district.md"
_SERVER_LINES = re.compile(r"(?: *server 10\.0\.0\.\d+:2424(.*;\n))+")


def block_for(ports):
    block, found = _SERVER_LINES.subn(
        lambda lines: "".join(f"server 127.0.0.1:{port}{lines[1]}" for port in ports), block_in(DOCS)
    )
    assert found == 1
    return block


class District:
    """It has a Server's `url` and helpers, which go through nginx. Each of `servers` can be reached directly.

    With no `database` it starts a PostgreSQL of its own, `cluster`. `how` goes to each Server.
    """

    request, teacher, results = Server.request, Server.teacher, Server.results
    open_room, join = Server.open_room, Server.join

    def __init__(self, folder, servers=3, database=None, options=(), **how):
        need_postgres()
        need_nginx()
        self.folder, self.database, self.servers, self.cluster = folder, database, [], None
        self._at_first, self._options, self._how = servers, options, how
        self.nginx = Nginx(folder / "nginx")

    def __enter__(self):
        with ExitStack() as undo:
            if not self.database:
                self.cluster = undo.enter_context(Cluster())
                self.database = self.cluster.empty_database()
            undo.callback(self._kill_all)
            with ThreadPoolExecutor() as together:
                list(together.map(Server.start, [self._new_server() for _ in range(self._at_first)]))
            undo.enter_context(self.nginx.running(self._block()))
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_):
        self._undo.close()

    @property
    def port(self):
        return self.nginx.port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """Of each server, since it last started."""
        return "".join(server.output for server in self.servers)

    def add_server(self):
        server = self._new_server().start()
        self.nginx.reload(self._block())
        return server

    def mend(self):
        """As it was at first, with nginx holding nothing against any server."""
        while len(self.servers) > self._at_first:
            self.servers.pop().kill()
        if self.cluster and self.cluster.process.poll() is not None:
            self.cluster.start()
        for server in self.servers:
            if server.process.poll() is None:
                wake(server)
            else:
                server.start()
        self.nginx.reload(self._block())

    def server_for(self, code):
        """Where nginx sends this room's sockets now: only that server knows a session opened through it."""
        path = f"/socket.io/?EIO=4&transport=polling&room={code}"
        session = re.search(r'"sid":"(.*?)"', self.request("GET", path).text)[1]
        answering = [each for each in self.servers if each.process.poll() is None and not is_frozen(each)]
        return next(each for each in answering if each.request("POST", f"{path}&sid={session}", data="1").ok)

    def _new_server(self):
        (folder := self.folder / f"server-{len(self.servers) + 1}").mkdir(exist_ok=True)
        server = Server(folder, "--behind-proxy", *self._options, database=self.database, **self._how)
        self.servers.append(server)
        return server

    def _block(self):
        return block_for(server.port for server in self.servers)

    def _kill_all(self):
        for server in self.servers:
            if server.process:
                server.kill()


def freeze(server):
    """The system goes on accepting its connections."""
    server.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, server.process.pid, os.WSTOPPED | os.WNOWAIT)


def wake(server):
    server.process.send_signal(signal.SIGCONT)


def is_frozen(server):
    return bool(os.waitid(os.P_PID, server.process.pid, os.WSTOPPED | os.WNOWAIT | os.WNOHANG))


def sockets_at(server):
    """How many connections it is serving."""
    held = psutil.Process(server.process.pid).net_connections()
    return sum(each.laddr.port == server.port and each.status != "LISTEN" for each in held)
