"""The yardstick: no game and no database. It acknowledges each answer and sends its room a 600-byte view.

It gets the same engine, listening socket and plain frames as Class24, so only the work differs.
"""

import json

from class24.runtime import config, connections, engines

VIEW = {"seq": 0, "phase": "playing", "deal": {"id": 1, "cards": [{"value": n} for n in (1, 2, 3, 4)]}}
VIEW["filler"] = "x" * (600 - len(json.dumps(VIEW | {"filler": ""}, separators=(",", ":"))))


def main() -> None:
    engines.patch("eventlet")
    from flask import Flask, request
    from flask_socketio import SocketIO, emit, join_room

    from class24.runtime.patches.socket_io import without_compression

    def connect(_auth: object) -> None:
        join_room(request.args["room"])
        emit("view", VIEW)

    def command(_message: object) -> dict[str, object]:
        emit("view", VIEW, to=request.args["room"])
        return {"ok": True, "verdict": "correct"}

    app = Flask("bare")
    socketio = SocketIO(app, async_mode="eventlet", ping_interval=10, ping_timeout=10)
    socketio.on_event("connect", connect)
    socketio.on_event("command", command)
    most = connections.make_room_for(config.MOST_CONNECTIONS, "eventlet")
    listener = connections.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    engines.http_server("eventlet", listener, without_compression(app), connections.Connections(most)).serve()


if __name__ == "__main__":
    main()
