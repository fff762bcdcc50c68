"""Playing a Climb over real sockets, where each hand has a target and signs of its own."""

from contextlib import contextmanager

from class24 import solve
from tests.support.sockets import Socket, values_of


def climbers_answer(view):
    rules = view["rules"]
    return str(solve(values_of(view["deal"]), target=rules["target"], signs=rules["signs"])[0])


def climb(tablet, solves):
    """Gives the view of the hand that comes after them."""
    view = tablet.sees(lambda view: view["deal"], phase="playing")
    for _ in range(solves):
        last = view["deal"]["id"]
        reply = tablet.must("answer", deal=last, expression=climbers_answer(view))
        assert reply["verdict"] == "correct", reply
        view = tablet.sees(
            lambda view, last=last: view["deal"] and view["deal"]["id"] > last, phase="playing"
        )
    return view


@contextmanager
def asking_for_needs(room, token):
    """Connects as the phone remote does. Gives the lists that it is sent, as they come."""
    socket, told = Socket(), []
    socket.on("needs", lambda message: told.append(message["needs"]))
    auth = {"token": token, "needs": True}
    socket.connect(f"{room.server.url}?room={room.code}", {}, auth, ["websocket"], wait_timeout=20)
    try:
        yield told
    finally:
        socket.eio.ws.abort()
