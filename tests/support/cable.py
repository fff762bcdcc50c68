"""The wire between one server and the tests' PostgreSQL, which a test can cut."""

import socket
import time
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

_COMMITS = b"COMMIT\0", b'"game_id":'  # A statement that only adds events commits by itself.


class Cable:
    def __init__(self, url):
        self._to, self._ends = ("127.0.0.1", urlsplit(url).port), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        port = self._listener.getsockname()[1]
        self.url = url.replace(f":{self._to[1]}/", f":{port}/") + "?sslmode=disable"
        self.plugged_in = True
        self.tells_of_hang_ups = True  # PostgreSQL's
        # Called once, in place of passing on the next COMMIT. It is given `deliver` and `cut`.
        self.at_commit = None
        Thread(target=self._accept, daemon=True).start()

    def unplug(self):
        self.plugged_in = False
        for near, _ in list(self._ends):
            _hang_up(near)

    def close(self):
        for end in [self._listener, *(end for pair in self._ends for end in pair)]:
            _hang_up(end)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self.plugged_in:
                    near.close()
                    continue
                self._ends.append(pair := (near, socket.create_connection(self._to)))
                for source, sink in (pair, pair[::-1]):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=self._pass_on, args=(source, sink, source is near), daemon=True).start()

    def _pass_on(self, source, sink, outward):
        with suppress(OSError):
            while data := source.recv(65536):
                if outward and any(sign in data for sign in _COMMITS) and self.at_commit:
                    instead, self.at_commit = self.at_commit, None
                    instead(lambda data=data: sink.sendall(data), lambda: _hang_up(source))
                    time.sleep(0.05)  # for PostgreSQL to read it before the line goes
                else:
                    sink.sendall(data)
        if outward or self.tells_of_hang_ups:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
