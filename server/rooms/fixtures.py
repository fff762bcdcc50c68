"""What differs in a room of a tournament: only its entrants play, each once, and it has one game."""

from functools import partial

from ..game.commands import AddTime, Command, Correct, UndoCorrection
from ..game.formats.tables import ArrangeTables, MoveToTable, Tables
from ..game.formats.tables_state import Seated
from ..game.moment import Events
from ..store import fixtures, tournaments
from ..text import Refusal, Text
from . import commands
from .state import RoomState
from .turn import Turn

_NEVER = commands.NewGame, commands.SetNaming, ArrangeTables, MoveToTable


def require_allowed(turn: Turn, command: Command) -> None:
    billing = turn.state.billing
    if billing is None:
        return
    if isinstance(command, _NEVER) or (billing.heat and isinstance(command, AddTime)):
        raise Refusal("not_in_tournament", Text("That cannot be done in a tournament’s room."))
    if billing.closed and isinstance(command, Correct | UndoCorrection):  # It now takes a ruling.
        raise heat_closed()
    if isinstance(command, commands.Restore) and command.player in turn.state.pupil_of:
        require_entrant(turn, turn.state.pupil_of[command.player])


def withhold_heats(turn: Turn) -> None:
    """From an ordinary game, whose reveals would show the answers to pupils who have those hands to come."""
    state = turn.state
    if state.billing is None:
        with turn.database.reading() as db:
            secret = tournaments.secret_hands(db, state.record.school_id)
        if secret:  # Under unusual rules, finding whether other hands fit means solving hundreds.
            turn.aside(partial(state.game.withhold, secret, turn.moment))


def require_own_tablet(state: RoomState, beside: str | None) -> None:
    """A partner would see the answers to hands that they have to come, and both would have half the time."""
    if state.billing and beside:
        reason = Text("In a tournament each pupil needs a tablet of their own. Ask your teacher.")
        raise Refusal("own_tablet", reason)


def require_entrant(turn: Turn, pupil: int | None) -> None:
    state, billing = turn.state, turn.state.billing
    if billing is None:
        return
    if pupil is None or pupil not in state.class_list:
        raise Refusal("not_entered", Text("Only the pupils on the list can play here. Tap your name."))
    if billing.closed and not state.game.started:
        raise heat_closed()
    with turn.database.reading() as db:
        if fixtures.sat_elsewhere(db, billing, [pupil]):
            name = state.class_list[pupil].name
            raise Refusal("already_sat", Text("{name} has already had this heat.", name=name))


def heat_closed() -> Refusal:
    return Refusal("heat_closed", Text("That heat has closed."))


def take_table(state: RoomState, player: int) -> Events:
    """The one that their seed gives them."""
    entrant = state.billing and state.billing.entrants.get(state.pupil_of.get(player) or 0)
    if entrant and isinstance(state.game, Tables) and state.game.table_of.get(player) != entrant.place.table:
        yield Seated(player, entrant.place.table)
