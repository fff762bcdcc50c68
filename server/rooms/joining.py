"""Who may take which seat, and under what name."""

import secrets

from .. import limits
from ..faults import bad_token
from ..game.moment import Json
from ..game.rating.learner import Learner
from ..levels.profile import Profile
from ..names import name_key, tidy_name
from ..rude import is_rude
from ..store import classes, games, keycards, rooms, schema
from ..text import Refusal, Text
from . import fixtures, keycard_joining, seating
from .commands import JoinRequest, KeycardJoin
from .nicknames import nickname
from .state import RoomState, token_hash
from .turn import Turn


def join(turn: Turn, request: JoinRequest) -> Json:
    state, token = turn.state, request.token or secrets.token_urlsafe(18)
    seat = state.seats.get(token_hash(token))
    if seat is None and isinstance(request, KeycardJoin):
        here = keycard_joining.tablets_seats(state, request)
        if reply := keycard_joining.reply_without_a_seat(state, request, here):
            return reply
        seat = _seat_for_keycard(turn, request, token, keycard_joining.partners_of(state, request, here))
    if seat is None:
        fixtures.require_own_tablet(state, request.beside)
        tablet = _tablet(state, request.beside)
        player, waiting = _player(turn, request)
        seat_id = turn.database.reserve_id(schema.seats)
        seat = rooms.Seat(seat_id, player, token_hash(token), tablet or seat_id, waiting)
        seating.take_seat(turn, seat)
        if given_up := request.instead_of and token_hash(request.instead_of):
            state.keep_losses(lambda lost: lost.seat.token_hash != given_up)
    return {"id": seat.player, "token": token, "name": state.names[seat.player], "waiting": seat.waiting}


def rename(turn: Turn, player: int, typed: str | None) -> None:
    state = turn.state
    if not state.seats_of(player):
        state.game.scores.find_named(player)
    name = _generated(turn) if typed is None else tidy_name(typed)
    if state.named(name) not in (None, player):
        raise seating.name_taken(name)
    listed = None if state.is_known(player) else _listed_as(state, name)
    if listed:  # A waiting child who is given a name from the class list is that pupil.
        if _holder(state, listed.id) is not None:
            raise seating.name_taken(name)
        name = listed.name
        seating.link(state, player, listed.id)
    state.names[player] = name
    state.write(rooms.change_player, player, {"name": name})


def _seat_for_keycard(turn: Turn, request: KeycardJoin, token: str, partners: list[rooms.Seat]) -> rooms.Seat:
    """A locked room takes back whoever was in its game. For anybody else it asks the teacher."""
    state, tablet = turn.state, None
    if request.share and partners:
        beside = next(each for each in request.held if token_hash(each) in state.seats)
        fixtures.require_own_tablet(state, beside)
        tablet = _tablet(state, beside)
    name, pupil = _name(turn, request)
    fixtures.require_entrant(turn, pupil)
    player = _holder(state, pupil or 0)
    if player is None and (guest := state.named(name)):  # The teacher says whether that was this child.
        player, waiting = guest, True
    else:
        player = player or _new_player(turn, name, pupil, even_if_locked=True)
        waiting = state.record.locked and not state.is_known(player)
    seat_id = turn.database.reserve_id(schema.seats)
    seat = rooms.Seat(seat_id, player, token_hash(token), tablet or seat_id, waiting)
    keycard_joining.make_way(turn, request, seat, partners)
    seating.take_seat(turn, seat)
    return seat


def _player(turn: Turn, request: JoinRequest) -> tuple[int, bool]:
    """Who is joining, and whether they must wait for the teacher."""
    state = turn.state
    with turn.database.reading() as db:
        guarded = keycards.required_of(db, state.class_list)
    if request.pupil in guarded:
        raise keycard_joining.keycard_needed()
    must_ask = bool(guarded) and request.pupil is None  # A guest, too, would see the class's names.
    name, pupil = _name(turn, request, typed=must_ask)
    fixtures.require_entrant(turn, pupil)
    player = state.named(name) or state.named(name, _left_the_game(state))
    if player is None:
        held = must_ask or (not pupil and (state.record.naming == "approved" or is_rude(name)))
        return _new_player(turn, name, pupil), held

    theirs = state.seats_of(player)
    is_free = not (theirs or state.record.locked or must_ask)
    if is_free and (state.pupil_of[player] == pupil if pupil else not _has_played(turn, player)):
        return player, False
    if state.is_known(player):
        may_ask = request.returning
    else:  # A new name that waits is free again once its tablet has gone, or its pupil says so.
        may_ask = request.returning or all(turn.has_gone(seat.tablet) for seat in theirs)
    if not (may_ask or must_ask):
        raise seating.name_taken(name)
    # Only the latest request for a seat stands, so they cannot pile up.
    seating.drop_seats(state, [seat for seat in theirs if seat.waiting], "taken")
    return player, True


def _has_played(turn: Turn, player: int) -> bool:
    """Then taking the name would take a score or a diary with it."""
    played = turn.state.game.scores.players.get(player)
    if played and (played.answers or played.score):
        return True
    with turn.database.reading() as db:
        return games.played_before(db, player, turn.state.stored.id)


def _listed_as(state: RoomState, name: str) -> rooms.ClassPupil | None:
    return next((p for p in state.class_list.values() if name_key(p.name) == name_key(name)), None)


def _holder(state: RoomState, pupil: int) -> int | None:
    known = state.here() | _left_the_game(state)
    return max((player for player in known if state.pupil_of.get(player) == pupil), default=None)


def _left_the_game(state: RoomState) -> set[int]:
    """Those who gave up their tablet, and may come back to their score."""
    if state.billing:  # Coming back as a new player would be a second go at the same hands.
        return {p.id for p in state.game.scores.players.values() if not (p.seated or p.wrong_pupil)}
    if state.game.finished:
        return set()
    return {p.id for p in state.game.scores.players.values() if not (p.seated or p.removed)}


def _tablet(state: RoomState, beside: str | None) -> int | None:
    if beside is None:
        return None
    neighbour = state.seats.get(token_hash(beside))
    if neighbour is None:
        raise bad_token()
    if seating.is_full(state, neighbour.tablet):
        raise Refusal("tablet_full", Text("At most {n} pupils can share a tablet.", n=limits.PUPILS_A_TABLET))
    return neighbour.tablet


def _name(turn: Turn, request: JoinRequest, typed: bool = False) -> tuple[str, int | None]:
    """The name asked for, and the pupil of the class whose it is."""
    state = turn.state
    if request.pupil is not None:
        if (listed := state.class_list.get(request.pupil)) is None:
            raise classes.no_such_pupil()
    elif state.record.naming == "generated" and not (request.returning or typed):
        return _generated(turn), None
    else:
        name = tidy_name(request.name)
        # A pupil who types their own name is still that pupil of the class.
        listed = _listed_as(state, name)
        is_here = state.named(name, state.here() | _left_the_game(state)) or (
            listed and _holder(state, listed.id)
        )
        if request.returning and not (is_here or typed):
            raise Refusal("no_such_player", Text("Nobody here has that name."))
        if listed is None:
            return name, None
    holder = _holder(state, listed.id)
    return state.names[holder] if holder else listed.name, listed.id


def _generated(turn: Turn) -> str:
    return nickname(turn.moment.random, turn.language, set(turn.state.names.values()).__contains__)


def _new_player(turn: Turn, name: str, pupil: int | None, even_if_locked: bool = False) -> int:
    state = turn.state
    if state.record.locked and not even_if_locked:
        raise Refusal("locked", Text("The teacher has locked this room."))
    taking_room = len(state.game.scores.seated()) + sum(seat.waiting for seat in state.seats.values())
    # The second bound stops joining and leaving from filling the memory.
    if taking_room >= limits.PUPILS_A_ROOM or len(state.names) >= 10 * limits.PUPILS_A_ROOM:
        raise Refusal("room_full", Text("This room is full."))
    player = turn.database.reserve_id(schema.players)
    state.names[player], state.pupil_of[player] = name, pupil
    state.write(rooms.add_player, state.record.code, name, pupil, player)
    if pupil is None:
        state.profiles.put(player, Profile(player, Learner()))
    return player
