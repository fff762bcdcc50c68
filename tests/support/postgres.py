"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from tests.support.server import eventually

_SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=300"]
_QUICK = ["fsync=off", "shared_buffers=32MB"]  # Only its processes are ever killed, never the machine.


@cache
def programs():
    """Debian keeps them off the PATH."""
    if os.name != "posix":
        return None  # `Cluster` works by signals.
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def need_postgres():
    reason = "PostgreSQL, or Class24's [postgresql] extra, is not installed"
    if os.environ.get("CI"):
        assert programs(), reason
    elif not programs():
        pytest.skip(reason)
    else:
        pytest.importorskip("psycopg", reason=reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Cluster:
    def __init__(self, settings=_QUICK):
        self.port, self.process, self._settings, self._numbers = free_port(), None, settings, count(1)
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._has_template = False

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="class24-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        initdb = [programs() / "initdb", "-U", "class24", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run([*initdb, "data"], cwd=self.folder, user=self._user, check=True, capture_output=True)
        return self.start()

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder)

    def start(self):
        settings = [f"--{each}" for each in (*_SETTINGS, *self._settings, f"port={self.port}")]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [programs() / "postgres", "-D", "data", *settings],
                cwd=self.folder,
                user=self._user,
                stderr=log,
            )
        eventually(self._is_ready, 60, (self.folder / "log").read_text)
        return self

    def stop(self, how=signal.SIGINT):
        """SIGINT is its fast shutdown, and SIGQUIT is as good as a crash."""
        self.process.send_signal(how)
        self.process.wait()

    def url(self, name):
        return f"postgresql://class24@127.0.0.1:{self.port}/{name}"

    def empty_database(self, template="template0"):
        name = f"district_{next(self._numbers)}"
        query(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def new_database(self):
        """Migrated already, to save the time."""
        from class24.store.database import open_database

        if not self._has_template:
            query(self.url("postgres"), "CREATE DATABASE migrated")
            open_database(self.url("migrated")).close()
            self._has_template = True
        return self.empty_database("migrated")

    def _is_ready(self):
        ready = [programs() / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port), "-U", "class24"]
        return subprocess.run([*ready, "-d", "postgres"], check=False).returncode == 0


def query(url, sql, parameters=None):
    import psycopg

    with psycopg.connect(url, autocommit=True) as db:
        cursor = db.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else []
