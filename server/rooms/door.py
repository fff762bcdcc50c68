"""Coming and going: who may take which seat, and under what name."""

import secrets
from dataclasses import replace

from sqlalchemy import Connection

from ..game.moment import Json, Moment
from ..game.reading import name_key, tidy_name
from ..store import rooms
from ..store.rooms import Seat
from ..text import Refusal, Text
from . import limits
from .commands import JoinRequest
from .nicknames import nickname
from .state import RoomState, bad_token, token_hash


def name_taken(name: str) -> Refusal:
    reason = Text("{name} is already here. Add a letter of your other name.", name=name)
    return Refusal("name_taken", reason)


def sign_on_door(state: RoomState) -> Json:
    """What a tablet may know before it has joined."""
    claimed = {state.pupil_of.get(seat.player) for seat in state.seats.values()}
    pupils = [{"id": p.id, "name": p.name, "taken": p.id in claimed} for p in state.class_list.values()]
    return {"naming": state.record.naming, "locked": state.record.locked, "pupils": pupils}


def join(state: RoomState, db: Connection, request: JoinRequest, language: str, moment: Moment) -> Json:
    token = request.token or secrets.token_urlsafe(18)
    seat = state.seats.get(token_hash(token))
    if seat is None:
        tablet = _tablet(state, request.beside)
        name, pupil = _name(state, request, language, moment)
        player = state.named(name)
        if player is None:
            player, waiting = (
                _new_player(state, db, name, pupil),
                state.record.naming == "approved" and not pupil,
            )
        elif (
            pupil
            and state.pupil_of[player] == pupil
            and not (state.record.locked or _seats_of(state, player))
        ):
            waiting = False  # They left their tablet during the game, so the name is free again.
        elif request.returning and player in state.game.scores.seated():
            waiting = True
            # Only the latest request for a seat stands, so they cannot pile up.
            _drop_seats(state, db, [s for s in state.seats.values() if s.player == player and s.waiting])
        else:
            raise name_taken(name)
        seat = rooms.add_seat(db, player, token_hash(token), tablet, waiting)
        state.seats[seat.token_hash] = seat
        if not (waiting or player in state.game.scores.seated()):
            _admit(state, player, moment)
    return {"id": seat.player, "token": token, "name": state.names[seat.player], "waiting": seat.waiting}


def approve(state: RoomState, db: Connection, seat_id: int, moment: Moment) -> None:
    seat = _waiting_seat(state, seat_id)
    _drop_seats(state, db, [s for s in state.seats.values() if s.player == seat.player and s is not seat])
    seat.waiting = False
    rooms.approve_seat(db, seat.id)
    if seat.player not in state.game.scores.seated():
        _admit(state, seat.player, moment)


def decline(state: RoomState, db: Connection, seat_id: int) -> None:
    seat = _waiting_seat(state, seat_id)
    _drop_seats(state, db, [seat])
    if seat.player not in state.game.scores.players:
        rooms.drop_player(db, seat.player)
        del state.names[seat.player], state.pupil_of[seat.player]


def remove(state: RoomState, db: Connection, player: int, wrong_pupil: bool, moment: Moment) -> None:
    state.game.scores.find_player(player)
    _drop_seats(state, db, _seats_of(state, player))
    state.play(state.game.dismiss(player, removed=True), moment)
    if wrong_pupil:
        state.pupil_of[player] = None
        rooms.save_player(db, player, state.names[player], None)


def leave(state: RoomState, db: Connection, player: int, moment: Moment) -> None:
    """During a game the pupil is only away, so that a slip of the finger costs no score."""
    _drop_seats(state, db, _seats_of(state, player))
    if state.game.finished or not state.game.started:
        state.play(state.game.dismiss(player, removed=False), moment)


def rename(
    state: RoomState, db: Connection, player: int, typed: str | None, language: str, moment: Moment
) -> None:
    state.game.scores.find_player(player)
    name = _generated(state, language, moment) if typed is None else tidy_name(typed)
    if state.named(name) not in (None, player):
        raise name_taken(name)
    state.names[player] = name
    rooms.save_player(db, player, name, state.pupil_of[player])


def _tablet(state: RoomState, beside: str | None) -> int | None:
    if beside is None:
        return None
    neighbour = state.seats.get(token_hash(beside))
    if neighbour is None:
        raise bad_token()
    if sum(seat.tablet == neighbour.tablet for seat in state.seats.values()) >= limits.PUPILS_A_TABLET:
        raise Refusal("tablet_full", Text("At most {n} pupils can share a tablet.", n=limits.PUPILS_A_TABLET))
    return neighbour.tablet


def _name(state: RoomState, request: JoinRequest, language: str, moment: Moment) -> tuple[str, int | None]:
    if request.pupil is not None:
        if request.pupil not in state.class_list:
            raise Refusal("no_such_pupil", Text("That name is not on the class list."))
        holder = next((p for p in state.here() if state.pupil_of.get(p) == request.pupil), None)
        return state.names[holder] if holder else state.class_list[request.pupil].name, request.pupil
    if state.record.naming == "generated" and not request.returning:
        return _generated(state, language, moment), None
    name = tidy_name(request.name)
    if request.returning and state.named(name) is None:
        raise Refusal("no_such_player", Text("Nobody here has that name."))
    # A pupil who types their own name is still that pupil of the class.
    listed = (pupil for pupil in state.class_list.values() if name_key(pupil.name) == name_key(name))
    return next(((pupil.name, pupil.id) for pupil in listed), (name, None))


def _generated(state: RoomState, language: str, moment: Moment) -> str:
    return nickname(moment.random, language, set(state.names.values()).__contains__)


def _new_player(state: RoomState, db: Connection, name: str, pupil: int | None) -> int:
    if state.record.locked:
        raise Refusal("locked", Text("The teacher has locked this room."))
    # The second bound stops joining and leaving from filling the memory.
    if len(state.here()) >= limits.PUPILS_A_ROOM or len(state.names) >= 10 * limits.PUPILS_A_ROOM:
        raise Refusal("room_full", Text("This room is full."))
    player = rooms.add_player(db, state.record.code, name, pupil)
    state.names[player], state.pupil_of[player] = name, pupil
    return player


def _admit(state: RoomState, player: int, moment: Moment) -> None:
    pupil = state.class_list.get(state.pupil_of[player] or 0)
    usual = name_key(pupil.team or "") if pupil else None
    team = next((t.id for t in state.game.scores.teams.values() if name_key(str(t.name)) == usual), None)
    state.play(state.game.admit(player, team, replace(moment, tablets=state.tablets())), moment)


def _waiting_seat(state: RoomState, seat_id: int) -> Seat:
    for seat in state.seats.values():
        if seat.id == seat_id and seat.waiting:
            return seat
    raise Refusal("no_such_request", Text("That pupil is no longer waiting."))


def _seats_of(state: RoomState, player: int) -> list[Seat]:
    return [seat for seat in state.seats.values() if seat.player == player]


def _drop_seats(state: RoomState, db: Connection, seats: list[Seat]) -> None:
    for seat in seats:
        rooms.drop_seat(db, seat.id)
        del state.seats[seat.token_hash]
