"""Carrying out one command: the room's own here, and the game's by its rules."""

from dataclasses import replace
from functools import partial

from ..faults import no_such_command
from ..game.commands import Command, Start
from ..game.game import Game, moved_on
from ..game.moment import Json, Moment
from ..game.play import Happened, carried_over, open_game
from ..game.reading import read
from ..store import classes, games, schema
from ..store.rooms import Seat
from ..text import Refusal, Text
from . import belongings, commands, diary, fixtures, joining, register, seating
from .turn import Turn


def not_seated() -> Refusal:
    return Refusal("not_seated", Text("That pupil is not on this tablet."))


def read_command(type: str, message: object, by_pupil: bool) -> Command:
    kind = Command.types.get(type)
    if kind is None:
        raise no_such_command()
    if ("pupil" if by_pupil else "teacher") not in kind.senders:
        reason = Text("Only the teacher can do that.") if by_pupil else Text("Only a pupil can do that.")
        raise Refusal("forbidden", reason)
    return read(message, kind)


def carry_out(turn: Turn, command: Command, seat: Seat | None, game: int | None) -> Json | Refusal | None:
    """The teacher has no `seat`. `game` is the one that the sender was looking at, if they said."""
    state = turn.state
    if isinstance(command, commands.WriteDiary) and seat:
        diary.hand_in(turn, seat.player, command.text, game)
        return None
    if game not in (None, state.stored.id):
        raise moved_on()
    fixtures.require_allowed(turn, command)
    if isinstance(command, Start):
        fixtures.withhold_heats(turn)
    match command:
        case commands.DraftDiary(text) if seat:
            diary.keep_draft(state, seat, text)
        case commands.Leave() if seat:
            seating.leave(turn, seat)
        case commands.ChooseAnimal(animal) if seat:
            belongings.choose_animal(turn, seat.player, animal)
        case commands.ChooseCardBack(card_back) if seat:
            belongings.choose_card_back(turn, seat.player, card_back)
        case commands.DealWarmUp() if seat:
            belongings.deal_warm_up(turn, seat.player)
        case commands.AnswerWarmUp(hand, expression) if seat:
            return belongings.answer_warm_up(turn, seat.player, hand, expression)
        case _ if seat:
            player = state.game.scores.find_player(seat.player).id
            return turn.play(state.game.decide(command, player, turn.moment))
        case commands.Rename(player, name):
            joining.rename(turn, player, name)
        case commands.Remove(player, wrong_pupil):
            seating.remove(turn, player, wrong_pupil)
        case commands.Restore(player):
            seating.restore(turn, player)
        case commands.Approve(seat_id):
            seating.approve(turn, seat_id)
        case commands.Decline(seat_id):
            seating.decline(state, seat_id)
        case commands.Lock(locked):
            state.change_record(locked=locked)
        case commands.SetNaming(naming):
            state.change_record(naming=naming)
        case commands.NewGame():
            _new_game(turn, command)
        case commands.CloseRoom():
            turn.play(state.game.finish(turn.moment))
            state.change_record(closed=True)
        case commands.AskDiary(is_open):
            if not state.game.finished:
                raise Refusal("not_finished", Text("The diary opens when the game is over."))
            state.stored.diary_open = is_open
            state.write(games.open_diary, state.stored.id, is_open)
        case _:
            return turn.play(state.game.decide(command, None, turn.moment))
    return None


def _new_game(turn: Turn, command: commands.NewGame) -> None:
    """The same pupils go on, in the same teams unless the number of teams has changed."""
    state, old, moment = turn.state, turn.state.stored, replace(turn.moment, now=0)
    was = old.game.settings
    stays_at_board = was.no_tablets and not state.seats
    settings = {"teams": was.teams, "age": was.age, "no_tablets": stays_at_board, **command.settings}
    if command.keep_settings:
        settings = carried_over(was, command.settings)
    game = turn.aside(partial(open_game, command.format, settings, moment, old.game.next_deal))
    turn.play(old.game.finish(turn.moment))
    state.write_events()

    state.stored = games.StoredGame(turn.database.reserve_id(schema.games), game, old.seq)
    state.write(games.add_game_row, state.record.code, game.opened, state.stored.id)
    state.unsaved.append(Happened(0, game.opened))
    if not old.game.started:
        state.write(games.drop_game, old.id)
    state.diary_writers, state.diary_drafts = set(), {}
    state.lost.clear()
    state.warm_ups.clear()
    state.profiles.begin_game()
    if state.record.class_id and command.settings.get("age") and not (state.record.demo or turn.by_cover):
        state.write(classes.set_class_age, state.record.class_id, game.settings.age)

    same_teams = len(game.scores.teams) == len(old.game.scores.teams)
    if not same_teams:
        state.kept_teams.clear()
    for player in filter(moment.tablets.__contains__, old.game.scores.seated()):
        team = old.game.scores.team_of(player) if same_teams else None
        if _missed_it_all(old.game, player, moment):
            state.kept_teams[player] = team
        else:
            state.play(game.admit(player, team, moment), moment)
    teams_before = {p.id: p.team for p in old.game.scores.players.values()} if same_teams else {}
    register.call(replace(turn, moment=moment), teams_before)
    state.play(game.inherit(old.game), moment)


def _missed_it_all(game: Game, player: int, moment: Moment) -> bool:
    """They keep their seat, and are in the next game as soon as their tablet comes back."""
    gone = player not in moment.present and player not in moment.expected
    on_tablets = not game.settings.no_tablets and any(hand.players for hand in game.hands.values())
    return gone and on_tablets and not game.hands_dealt_to(player)
