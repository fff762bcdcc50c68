"""A WebSocket with no Socket.IO client in the way, for sending what no client would."""

import json
from contextlib import suppress

import websocket

HANDSHAKE = "/socket.io/?EIO=4&transport="


def raw_socket(room):
    url = f"ws://127.0.0.1:{room.server.port}{HANDSHAKE}websocket&room={room.code}"
    connection = websocket.create_connection(url, timeout=20)
    connection.send("40" + json.dumps({"token": room.pupils[0].token}))
    hear(connection, "40")
    return connection


def hear(connection, start):
    """The next message that begins so, or none if the server hangs up."""
    with suppress(ConnectionError, websocket.WebSocketConnectionClosedException):
        while text := connection.recv():
            if text.startswith(start):
                return json.loads(text.removeprefix(start))
    return None
