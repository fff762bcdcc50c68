"""What school networks do to connections."""

import json
import socket
import ssl
import struct
import time
from contextlib import closing, suppress

import pytest
import websocket

from tests.support.server import eventually
from tests.web.raw import HANDSHAKE, raw_socket


def test_long_polling_goes_on_when_a_websocket_opens_and_then_passes_nothing(server):
    code, polling = server.open_room(), f"{HANDSHAKE}polling"
    sid = json.loads(server.request("GET", f"{polling}&room={code}").text[1:])["sid"]
    with closing(websocket.create_connection(f"ws://127.0.0.1:{server.port}{HANDSHAKE}websocket&sid={sid}")):
        server.request("POST", f"{polling}&sid={sid}", data="40" + json.dumps(server.join(code, "Ann")))
        eventually(lambda: '"phase":"lobby"' in server.request("GET", f"{polling}&sid={sid}").text)


def test_a_websocket_is_not_compressed(server):
    url, offer = f"ws://127.0.0.1:{server.port}{HANDSHAKE}websocket", "permessage-deflate"
    with closing(websocket.create_connection(url, header={"Sec-WebSocket-Extensions": offer})) as connection:
        assert offer not in str(connection.getheaders())


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def test_broken_connections_print_nothing_in_the_teachers_window(server, classroom):
    room, address = classroom(pupils=1).start(), ("127.0.0.1", server.port)
    before = server.output
    with pytest.raises((ssl.SSLError, ConnectionError)), socket.create_connection(address, 60) as plain:
        ssl.create_default_context().wrap_socket(plain, server_hostname="class.test")
    for part in (b"GET / HTTP/1.1\r\nHo", b"POST /api/language HTTP/1.1\r\nContent-Length: 50\r\n\r\n{"):
        (cut_off := socket.create_connection(address)).sendall(part)
        assert server.request("GET", "/healthz").ok
        reset(cut_off)
    for packet in ("4", "4x", "49"):
        (garbled := raw_socket(room)).send(packet)
        assert server.request("GET", "/healthz").ok
        reset(garbled.sock)
    assert room.pupils[0].answer()["won"]
    assert server.output == before


def test_a_flood_is_not_read_faster_than_it_is_refused(classroom):
    room = classroom(pupils=2).start()
    flooder, frame = raw_socket(room).sock, websocket.ABNF.create_frame(f'42["{"x" * 1000}"]', 1).format()
    flooder.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
    flooder.settimeout(1)
    sent, until = 0, time.monotonic() + 1
    with suppress(TimeoutError):
        while time.monotonic() < until:
            flooder.sendall(frame)
            sent += 1
    assert room.pupils[1].answer()["won"]
    reset(flooder)
    assert sent < 8000  # A thousand are refused a second, and the system holds some.
