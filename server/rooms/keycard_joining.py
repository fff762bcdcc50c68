"""Taking a seat with a keycard. It proves the name, so nobody need ask the teacher to change tablets."""

from ..game.moment import Json
from ..store import keycards
from ..store.rooms import Seat
from ..text import Refusal, Text
from . import seating
from .commands import KeycardJoin
from .state import RoomState, token_hash
from .turn import Turn


def keycard_needed() -> Refusal:
    return Refusal("card_needed", Text("Use your sign-in card."))


def tablets_seats(state: RoomState, request: KeycardJoin) -> list[Seat]:
    """Those of the tablet that is asking, by the tokens that it holds."""
    held = (state.seats.get(token_hash(token)) for token in request.held)
    first = next(filter(None, held), None)
    return [seat for seat in state.seats.values() if first and seat.tablet == first.tablet]


def reply_without_a_seat(state: RoomState, request: KeycardJoin, here: list[Seat]) -> Json | None:
    """They are on this tablet already, or others are and they have yet to say whether they share it."""
    for seat in here:
        if state.pupil_of[seat.player] == request.pupil and not seat.waiting:
            return {"id": seat.player, "token": None, "name": state.names[seat.player], "waiting": False}
    partners = [state.names[seat.player] for seat in partners_of(state, request, here)]
    return {"partners": partners} if partners and request.share is None else None


def partners_of(state: RoomState, request: KeycardJoin, here: list[Seat]) -> list[Seat]:
    return [seat for seat in here if state.pupil_of[seat.player] != request.pupil]


def make_way(turn: Turn, request: KeycardJoin, seat: Seat, partners: list[Seat]) -> None:
    """For the seat that is about to be taken."""
    state = turn.state
    others = [other for other in state.seats_of(seat.player) if other.waiting or not seat.waiting]
    seating.drop_seats(state, others, "taken")
    for partner in [] if request.share else partners:
        if state.current(partner):
            seating.leave(turn, partner)
    state.write(keycards.note_seat, request.keycard_id, state.record.code, seat.token_hash)
