"""The maths diary, which pupils write once a game is over."""

from .. import limits
from ..store import games, rooms
from ..text import Refusal, Text
from .state import Draft, RoomState
from .turn import Turn


def hand_in(turn: Turn, player: int, typed: str, game: int | None) -> None:
    """What names its game is taken late too: the teacher may have moved on in mid-sentence."""
    state = turn.state
    if game is None or game == state.stored.id:
        is_open = state.stored.diary_open if game is None else state.game.finished
        may_write = is_open and player in state.game.scores.players
    else:
        with turn.database.reading() as db:
            may_write = games.was_in(db, player, game)
    if not may_write:
        raise _closed()
    state.write(rooms.write_diary, game or state.stored.id, player, _cleaned(typed))
    if game in (None, state.stored.id):
        state.diary_writers.add(player)
        state.diary_drafts.pop(player, None)


def keep_draft(state: RoomState, seat: rooms.Seat, typed: str) -> None:
    """It is stored as the pupil's entry, but they are still asked for one."""
    player = seat.player
    if player in state.diary_writers or player not in state.game.scores.players:
        raise _closed()
    if not typed.strip():
        state.write(rooms.drop_diary, state.stored.id, player)
        state.diary_drafts.pop(player, None)
    elif state.stored.diary_open:
        draft = state.diary_drafts[player] = Draft(_cleaned(typed), seat.tablet)
        state.write(rooms.write_diary, state.stored.id, player, draft.text)
    else:
        raise _closed()


def _cleaned(typed: str) -> str:
    text = "".join(c for c in typed.replace("\u3000", " ") if c.isprintable() or c in "\n\u200d").strip()
    if not 0 < len(text) <= limits.DIARY_CHARACTERS:
        raise Refusal("bad_diary", Text("Write between 1 and {n} characters.", n=limits.DIARY_CHARACTERS))
    return text


def _closed() -> Refusal:
    return Refusal("diary_closed", Text("The diary is closed."))
