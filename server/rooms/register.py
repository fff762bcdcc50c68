"""At the board nobody joins, so the class list itself is put in the game, for the teacher to tap."""

from collections.abc import Mapping

from .. import limits
from ..game.formats.board import RaceAtBoard
from ..store import rooms, schema
from ..store.rooms import ClassPupil
from . import seating
from .state import RoomState
from .turn import Turn


def call(turn: Turn, teams_before: Mapping[int, int | None]) -> None:
    """Those with a team of their own come first, so that the others even the teams up."""
    state, game = turn.state, turn.state.game
    if not isinstance(game, RaceAtBoard) or game.finished:
        return
    playing = {state.pupil_of.get(player) for player in game.scores.players}
    missing = [pupil for pupil in state.class_list.values() if pupil.id not in playing]
    room_left = max(limits.PUPILS_A_ROOM - len(game.scores.players), 0)
    players = {_player_for(turn, pupil): pupil for pupil in missing[:room_left]}
    state.kept_teams |= {player: teams_before[player] for player in players if player in teams_before}
    for player in sorted(players, key=lambda p: not (teams_before.get(p) or players[p].team)):
        seating.admit(turn, player)


def _player_for(turn: Turn, pupil: ClassPupil) -> int:
    state = turn.state
    if player := _latest_player(state, pupil.id):
        return player
    player = turn.database.reserve_id(schema.players)
    state.names[player], state.pupil_of[player] = pupil.name, pupil.id
    state.write(rooms.add_player, state.record.code, pupil.name, pupil.id, player)
    return player


def _latest_player(state: RoomState, pupil: int) -> int | None:
    return max((player for player, theirs in state.pupil_of.items() if theirs == pupil), default=None)
