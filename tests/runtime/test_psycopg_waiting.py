"""Nothing that psycopg waits for holds the loop, on either engine."""

import subprocess
import sys

import pytest

from tests.support.postgres import free_port

# Each wait can end only if another task runs meanwhile. A loop that is held runs into a timeout.
PROGRAM = """
import _socket, os, resource, sys, time
from _thread import allocate_lock

engine, url, port = sys.argv[1:]
asked, answered, look_up = [], allocate_lock(), _socket.getaddrinfo
answered.acquire()

def slow_look_up(host, *rest, **named):
    if host in ("slow.test", b"slow.test"):
        asked.append(host)
        assert answered.acquire(timeout=10), "a name held the loop"
        host = "127.0.0.1"
    return look_up(host, *rest, **named)

_socket.getaddrinfo = slow_look_up
resource.setrlimit(resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
while os.dup(0) < 1100:
    pass

from class24.runtime import engines
engines.patch(engine, for_postgresql=True)

import socket, threading
import psycopg
from class24.store.postgres.connecting import Address

def meanwhile(work):
    threading.Timer(0.1, work).start()

def answer():
    while not asked:
        time.sleep(0.01)
    answered.release()

meanwhile(answer)
link, holder = Address(url.replace("127.0.0.1", "slow.test")).connect(), Address(url).connect()
link.autocommit = True
assert link.fileno() > 1024

lock = "SELECT pg_advisory_xact_lock(%s)"
holder.execute(lock, [1])
meanwhile(holder.commit)
link.execute(lock, [1])

holder.execute(lock, [1])
meanwhile(holder.commit)
link.cursor().executemany(lock, [[1], [2]])

assert link.execute("SELECT length(%s)", ["x" * 8_000_000]).fetchone() == (8_000_000,)

link.execute("LISTEN rooms")
meanwhile(lambda: holder.execute("NOTIFY rooms; COMMIT"))
assert len(list(link.notifies(timeout=10, stop_after=1))) == 1

with socket.create_server(("127.0.0.1", int(port))) as silent:
    meanwhile(lambda: silent.accept()[0].close())
    try:
        Address(f"postgresql://127.0.0.1:{port}/a?sslmode=disable&gssencmode=disable").connect()
    except psycopg.OperationalError as error:
        print(type(error).__name__)
"""


@pytest.mark.parametrize("chosen", ["eventlet", "gevent"])
def test_names_connections_queries_and_notices_are_waited_for_on_the_loop(postgres, chosen):
    if chosen == "gevent":
        pytest.importorskip("gevent")
    arguments = chosen, postgres.url("postgres"), str(free_port())
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments],
        capture_output=True,
        text=True,
        timeout=90,
        stdin=subprocess.DEVNULL,
        check=False,
    )
    assert (run.stdout.strip(), run.returncode) == ("OperationalError", 0), run.stderr
