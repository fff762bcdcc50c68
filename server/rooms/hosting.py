"""Carrying out one command: the room's own here, and the game's by its rules."""

from dataclasses import replace

from msgspec import to_builtins
from sqlalchemy import Connection

from ..game.commands import Command
from ..game.moment import Json, Moment
from ..game.play import open_game
from ..game.reading import read
from ..store import games, rooms
from ..text import Refusal, Text
from . import commands, door, limits
from .state import RoomState, no_such_command


def read_command(type: str, message: object, by_pupil: bool) -> Command:
    kind = Command.types.get(type)
    if kind is None:
        raise no_such_command()
    if ("pupil" if by_pupil else "teacher") not in kind.senders:
        reason = Text("Only the teacher can do that.") if by_pupil else Text("Only a pupil can do that.")
        raise Refusal("forbidden", reason)
    return read(message, kind)


def carry_out(
    state: RoomState, db: Connection, command: Command, player: int | None, language: str, moment: Moment
) -> Json | Refusal | None:
    if player is not None:
        state.game.scores.find_player(player)
    match command:
        case commands.Rename(renamed, name):
            door.rename(state, db, renamed, name, language, moment)
        case commands.Remove(removed, wrong_pupil):
            door.remove(state, db, removed, wrong_pupil, moment)
        case commands.Approve(seat):
            door.approve(state, db, seat, moment)
        case commands.Decline(seat):
            door.decline(state, db, seat)
        case commands.Leave() if player is not None:
            door.leave(state, db, player, moment)
        case commands.Lock(locked):
            state.record.locked = locked
            rooms.save_room(db, state.record)
        case commands.SetNaming(naming):
            state.record.naming = naming
            rooms.save_room(db, state.record)
        case commands.NewGame():
            _new_game(state, db, command, moment)
        case commands.CloseRoom():
            state.play(state.game.finish(moment), moment)
            state.record.closed = True
            rooms.save_room(db, state.record)
        case commands.AskDiary(is_open):
            if not state.game.finished:
                raise Refusal("not_finished", Text("The diary opens when the game is over."))
            state.stored.diary_open = is_open
            games.open_diary(db, state.stored.id, is_open)
        case commands.WriteDiary(text) if player is not None:
            _write_diary(state, db, player, text)
        case _:
            return state.play(state.game.decide(command, player, moment), moment)
    return None


def _new_game(state: RoomState, db: Connection, command: commands.NewGame, moment: Moment) -> None:
    """The same pupils go on, in the same teams unless the number of teams has changed."""
    old = state.stored
    kept = to_builtins(old.game.settings) if command.keep_settings else {"teams": old.game.settings.teams}
    game = open_game(command.format, kept | command.settings, moment, old.game.next_deal)
    state.play(old.game.finish(moment), moment)
    state.save(db)
    state.stored, state.diary_writers = games.add_game(db, state.record.code, game, old.seq), set()
    if not old.game.started:
        games.drop_game(db, old.id)

    moment = replace(moment, now=0)
    same_teams = len(game.scores.teams) == len(old.game.scores.teams)
    for player in old.game.scores.seated():
        if any(seat.player == player for seat in state.seats.values()):
            state.play(
                game.admit(player, old.game.scores.team_of(player) if same_teams else None, moment), moment
            )
    state.play(game.inherit(old.game), moment)


def _write_diary(state: RoomState, db: Connection, player: int, typed: str) -> None:
    if not state.stored.diary_open:
        raise Refusal("diary_closed", Text("The diary is closed."))
    text = "".join(c for c in typed.replace("\u3000", " ") if c.isprintable() or c in "\n\u200d").strip()
    if not 0 < len(text) <= limits.DIARY_CHARACTERS:
        raise Refusal("bad_diary", Text("Write between 1 and {n} characters.", n=limits.DIARY_CHARACTERS))
    rooms.write_diary(db, state.stored.id, player, text)
    state.diary_writers.add(player)
