"""Giving seats, and taking them away."""

from dataclasses import replace

from .. import limits
from ..game.events import Left
from ..game.moment import Events
from ..names import name_key
from ..store import games, profiles, rooms
from ..store.rooms import Seat
from ..text import Refusal, Text
from . import fixtures
from .state import Loss, LostSeat, RoomState
from .turn import Turn


def name_taken(name: str) -> Refusal:
    reason = Text("{name} is already here. Add a letter of your other name.", name=name)
    return Refusal("name_taken", reason)


def is_full(state: RoomState, tablet: int) -> bool:
    return sum(seat.tablet == tablet for seat in state.seats.values()) >= limits.PUPILS_A_TABLET


def take_seat(turn: Turn, seat: Seat) -> None:
    state = turn.state
    state.seats[seat.token_hash] = seat
    state.write(rooms.add_seat, seat)
    state.keep_losses(lambda lost: (lost.seat.player, lost.seat.tablet) != (seat.player, seat.tablet))
    if not seat.waiting:
        admit(turn, seat.player)


def drop_seats(state: RoomState, seats: list[Seat], reason: Loss) -> None:
    for seat in seats:
        del state.seats[seat.token_hash]
        state.write(rooms.drop_seat, seat.id)
        state.lost.append(LostSeat(seat, state.names[seat.player], state.pupil_of[seat.player], reason))


def admit(turn: Turn, player: int) -> None:
    """Into the game, and into their usual team if it has that."""
    state = turn.state
    if player in state.game.scores.seated():
        return
    state.profiles.need(turn.keeper, player)
    pupil = state.class_list.get(state.pupil_of[player] or 0)
    usual = name_key(pupil.team or "") if pupil else None
    team = next((t.id for t in state.game.scores.teams.values() if name_key(str(t.name)) == usual), None)
    team = state.kept_teams.get(player) or team
    turn.play(state.game.admit(player, team, replace(turn.moment, tablets=state.tablets())))
    turn.play(fixtures.take_table(state, player))


def approve(turn: Turn, seat_id: int) -> None:
    state = turn.state
    seat = _waiting_seat(state, seat_id)
    drop_seats(state, [other for other in state.seats_of(seat.player) if other != seat], "taken")
    state.seats[seat.token_hash] = replace(seat, waiting=False)
    state.write(rooms.approve_seat, seat.id)
    admit(turn, seat.player)


def decline(state: RoomState, seat_id: int) -> None:
    _drop_request(state, _waiting_seat(state, seat_id), "declined")


def leave(turn: Turn, seat: Seat) -> None:
    """Only this tablet's seat goes. The score stays, so that a slip of the finger costs nothing."""
    if seat.waiting:
        _drop_request(turn.state, seat, "left")
        return
    drop_seats(turn.state, [seat], "left")
    if seat.player in turn.state.game.scores.seated():
        turn.play(turn.state.game.dismiss(seat.player, removed=False))


def remove(turn: Turn, player: int, wrong_pupil: bool) -> None:
    """Finished games stay a pupil's, whoever has just been found under their name."""
    state, game = turn.state, turn.state.game
    if player in game.scores.players or not state.is_known(player):
        game.scores.find_named(player)
    drop_seats(state, state.seats_of(player), "freed" if wrong_pupil else "removed")
    if player not in game.scores.players:
        return
    not_theirs = wrong_pupil and not game.finished
    if not_theirs and not state.billing:  # A tournament has no guests.
        with turn.database.reading() as db:
            has_other_games = games.played_before(db, player, state.stored.id)
        if not has_other_games:  # A guest, whom the teacher can later count as whoever it really was.
            link(state, player, None)
            not_theirs = False
    turn.play(game.dismiss(player, removed=True, wrong_pupil=not_theirs))


def restore(turn: Turn, player: int) -> None:
    state = turn.state
    if player not in state.names or player not in state.game.scores.players:
        raise Refusal("no_such_player", Text("That pupil is not in this game."))
    if player in state.game.scores.seated():
        return
    if state.named(state.names[player]) not in (None, player):
        raise Refusal("name_taken", Text("{name} has already joined again.", name=state.names[player]))
    removals = [lost for lost in state.lost if lost.seat.player == player and lost.can_be_undone]
    for seat, _, pupil, _ in removals:
        if pupil != state.pupil_of[player] and pupil in state.class_list:
            link(state, player, pupil)
        if not (seat.waiting or seat.token_hash in state.seats or is_full(state, seat.tablet)):
            take_seat(turn, seat)
    admit(turn, player)


def show_out_erased(state: RoomState) -> Events:
    """A game must not keep a place for somebody with no name."""
    for player in list(state.game.scores.players.values()):
        if player.id not in state.names and not player.removed:
            yield Left(player.id, removed=True)


def follow_line_up(turn: Turn) -> None:
    """Until a tournament's game starts, its list can change under those who have joined."""
    state = turn.state
    if state.billing is None or state.game.started or state.game.finished:
        return
    for player in state.here():
        if state.pupil_of.get(player) not in state.class_list:
            drop_seats(state, state.seats_of(player), "taken")
            if player in state.game.scores.players:
                turn.play(state.game.dismiss(player, removed=True))
    for player in state.game.scores.seated():
        turn.play(fixtures.take_table(state, player))


def link(state: RoomState, player: int, pupil: int | None) -> None:
    state.write(profiles.rewrite, [pupil or state.pupil_of[player] or 0])
    state.pupil_of[player] = pupil
    state.profiles.doubt_all()
    state.write(rooms.change_player, player, {"pupil_id": pupil})


def _drop_request(state: RoomState, seat: Seat, reason: Loss) -> None:
    """A name that was never let in is not kept."""
    drop_seats(state, [seat], reason)
    if not (seat.player in state.game.scores.players or state.seats_of(seat.player)):
        state.write(rooms.drop_player_without_scores, seat.player)
        del state.names[seat.player], state.pupil_of[seat.player]


def _waiting_seat(state: RoomState, seat_id: int) -> Seat:
    for seat in state.seats.values():
        if seat.id == seat_id and seat.waiting:
            return seat
    raise Refusal("no_such_request", Text("That pupil is no longer waiting."))
