"""A room that its teacher has left for 12 hours."""

from datetime import timedelta

import pytest
from socketio.exceptions import ConnectionError as NotConnected

from class24.store.database import utc_now
from tests.support.sockets import Client
from tests.support.stored import query


def leave_for(server, hours):
    server.kill()
    query(server.place, "UPDATE rooms SET used_at = :then", then=str(utc_now() - timedelta(hours=hours)))
    server.start()


def as_a_stranger(server, code):
    replies = (
        server.request("GET", f"/api/rooms/{code}"),
        server.request("GET", f"/join/{code}"),
        server.request("POST", f"/api/rooms/{code}/players", {"name": "Stranger"}),
    )
    return [(reply.status_code, reply.text) for reply in replies]


def test_it_sleeps_as_a_wrong_code_stays_listed_and_wakes_with_its_seats(own_server, classroom):
    room = classroom(pupils=2, on=own_server, seconds=600).start()
    assert room.pupils[0].answer()["won"]
    leave_for(own_server, 11)
    assert own_server.request("GET", f"/api/rooms/{room.code}").status_code == 200

    leave_for(own_server, 24 * 365)
    assert as_a_stranger(own_server, room.code) == as_a_stranger(own_server, "000000")
    with pytest.raises(NotConnected):
        Client(own_server.url, room.code, room.pupils[0].token)
    (listed,) = own_server.teacher("GET", "/api/rooms").json()["rooms"]
    assert (listed["code"], listed["asleep"], listed["pupils"]) == (room.code, True, 2)
    assert room.results()["players"][0]["score"] == 4

    assert own_server.teacher("GET", f"/rooms/{room.code}/projector").status_code == 200
    assert room.connect(room.pupils[0].token).sees(paused=True, solvers=1)


def test_a_teacher_who_comes_in_starts_the_hours_again(own_server, classroom):
    code = own_server.open_room()
    leave_for(own_server, 11)
    classroom(on=own_server, code=code).teacher.sees(phase="lobby")
    leave_for(own_server, 11)
    assert own_server.request("GET", f"/api/rooms/{code}").status_code == 200


def test_a_look_at_a_room_neither_loads_nor_pauses_it(own_server, classroom):
    room = classroom(pupils=1, on=own_server, seconds=600).start()
    own_server.restart()
    for path in ("/api/rooms/{}", "/join/{}", "/rooms/{}/projector", "/api/rooms/{}/results"):
        assert own_server.teacher("GET", path.format(room.code)).status_code == 200
    assert query(own_server.place, "SELECT count(*) FROM events WHERE type = 'paused'") == [(0,)]
