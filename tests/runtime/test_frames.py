"""The short cuts of `patches/eventlet_frames.py` change nothing that a client can see."""

import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from websocket import ABNF, create_connection

# Engine.IO alone. It echoes, but answers "flood" with more than a socket holds.
ECHO = """
from class24.runtime import connections, engines
engines.patch("eventlet")
import engineio, sys
from class24.runtime.patches import eventlet_frames

eventlet_frames.install()
pings = {"ping_interval": float(sys.argv[1]), "ping_timeout": float(sys.argv[2])}
server = engineio.Server(async_mode="eventlet", async_handlers=False, **pings)

@server.on("message")
def echo(sid, text):
    for reply in [f"{n}:" + "é" * 30_000 for n in range(200)] if text == "flood" else [text]:
        server.send(sid, reply)

listener = connections.listen("127.0.0.1", 0)
print(listener.getsockname()[1], flush=True)
engines.http_server("eventlet", listener, engineio.WSGIApp(server), connections.Connections(10)).serve()
"""


@contextmanager
def echoing(ping_seconds, ping_timeout):
    command = [sys.executable, "-c", ECHO, str(ping_seconds), str(ping_timeout)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            url = f"ws://127.0.0.1:{int(process.stdout.readline())}/engine.io/?EIO=4&transport=websocket"
            small = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)]
            connection = create_connection(url, timeout=15, sockopt=small, skip_utf8_validation=True)
            with closing(connection):
                assert connection.recv().startswith("0")
                yield connection
        finally:
            process.kill()


@pytest.fixture(scope="module")
def client():
    with echoing(ping_seconds=100, ping_timeout=100) as connection:
        yield connection


def message(client):
    while (packet := client.recv()) == "2":
        client.send("3")
    return packet[1:]


def test_frames_are_read_however_they_are_cut_or_run_together(client):
    texts = ["a", "王" * 7, "x" * 125, "y" * 126, "z" * 9001]
    stream = b"".join(ABNF.create_frame(f"4{text}", ABNF.OPCODE_TEXT).format() for text in texts)
    for piece in (len(stream), 7):
        for start in range(0, len(stream), piece):
            client.sock.sendall(stream[start : start + piece])
        assert [message(client) for _ in texts] == texts


def test_a_reader_that_falls_behind_gets_every_message_whole_and_in_order(client):
    client.send("4flood")
    client.send("4last")
    assert [message(client) for _ in range(201)] == [*(f"{n}:" + "é" * 30_000 for n in range(200)), "last"]


# Catches the moment between the end of a long frame and the waking of the writer that waits behind it.
OVERTAKING = """
from class24.runtime import engines
engines.patch("eventlet")
import socket, engineio, eventlet
from engineio.packet import MESSAGE, Packet
from class24.runtime.patches.eventlet_frames import _Session, _WebSocket

ours, theirs = socket.socketpair()
session = _Session(engineio.Server(async_mode="eventlet"), "sid")
session.upgraded, session._websocket = True, (websocket := _WebSocket(ours, {}))
eventlet.spawn(lambda: [websocket.send(p.encode()) for _ in range(2) for p in session.poll()])
session.send(Packet(MESSAGE, "x" * 4_000_000))
session.send(Packet(MESSAGE, "second"))
eventlet.sleep(0.01)

def read():
    got = b""
    while not (b"second" in got and b"third" in got):
        got = got[-50:] + theirs.recv(1 << 20)
    print(got.index(b"second") < got.index(b"third"))

reader = eventlet.spawn(read)
while websocket._sendlock.locked():
    eventlet.sleep(0)
session.send(Packet(MESSAGE, "third"))
reader.wait()
"""


def test_a_new_message_does_not_overtake_one_that_waits_behind_a_long_one():
    assert subprocess.check_output([sys.executable, "-c", OVERTAKING], text=True, timeout=30) == "True\n"


def test_a_socket_outlives_engine_ios_wait_for_something_to_send():
    with echoing(ping_seconds=0.1, ping_timeout=2) as client:
        for _ in range(25):  # 2.5 seconds or more, and it waits for 2.1
            assert client.recv() == "2"
            client.send("3")
        client.send("4still here")
        assert message(client) == "still here"
