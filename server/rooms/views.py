"""What a room adds to its game's views, and what a tablet is told of its own pupils."""

from collections.abc import Iterable, Set
from typing import Any, TypedDict, cast

from msgspec import to_builtins

from ..game import views
from ..game.formats.board import RaceAtBoard
from ..game.shapes import PupilView, RulesView
from ..levels.profile import OwnView
from ..maths.cards import CardView, card_view
from ..rude import is_rude
from ..store.rooms import Naming, Seat
from .rehearsal import RaisedHand, raised_hand
from .state import Loss, RoomState


class RoomsPart(TypedDict):
    seq: int
    now: float
    game: int
    demo: bool


class HandsUp(TypedDict, total=False):
    hands_up: bool  # the game is at the board, so a tablet has nothing to do


class Animals(TypedDict):
    animals: dict[str, str]  # by player


AboutRoom = TypedDict("AboutRoom", {"code": str, "locked": bool, "naming": Naming, "class": int | None})


class Waiting(TypedDict):
    seat: int
    player: int
    name: str
    number: int
    returning: bool
    still_online: bool
    flagged: bool


class Removed(TypedDict):
    id: int


class DiaryCount(TypedDict):
    open: bool
    written: int


class TeachersRoomPart(TypedDict):
    room: AboutRoom
    settings: dict[str, Any]
    away: list[int]
    waiting: list[Waiting]
    removed: list[Removed]
    diary: DiaryCount
    class_best: int | None  # in a game like this one
    trouble: bool
    interrupted: bool  # It is paused, and the teacher did not ask for that.
    hand_up: RaisedHand | None


class SeatRequest(TypedDict):
    id: int
    name: str
    number: int
    returning: bool


class Lost(TypedDict):
    seat: int
    id: int
    name: str
    reason: Loss


class WarmUpView(TypedDict):
    id: int
    cards: list[CardView]
    rules: RulesView
    solved: bool


class PupilsRoomPart(TypedDict):
    own: OwnView
    warm_up: WarmUpView | None
    diary_draft: str


class Me(TypedDict):
    players: list[PupilView]
    waiting: list[str]
    requests: list[SeatRequest]
    lost: list[Lost]
    diary: list[int] | None


def teachers_part(state: RoomState, present: Set[int], trouble: bool) -> TeachersRoomPart:
    game, record, seated = state.game, state.record, state.game.scores.seated()
    settings = to_builtins(game.settings)
    # Typed hands and puzzles are coming cards, and the projector is public.
    settings |= {"hands": len(settings["hands"]), "puzzles": len(settings["puzzles"])}
    removed = dict.fromkeys(lost.seat.player for lost in state.lost if lost.can_be_undone)
    return {
        "room": {
            "code": record.code,
            "locked": record.locked,
            "naming": record.naming,
            "class": record.class_id,
        },
        "settings": settings,
        "away": [player for player in seated if player not in present and not game.settings.no_tablets],
        "waiting": [_waiting(state, seat, present) for seat in state.seats.values() if seat.waiting],
        "removed": [{"id": player} for player in removed if state.named(state.names.get(player, "")) is None],
        "diary": {"open": state.stored.diary_open, "written": len(state.diary_writers)},
        "class_best": state.profiles.class_bests.get(game.best_key),
        "trouble": trouble,
        "interrupted": game.paused and game.interrupted,
        "hand_up": raised_hand(game, state.names) if record.demo else None,
    }


def me(state: RoomState, tablet: int, seats: list[Seat]) -> Me:
    playing = [seat.player for seat in seats if is_playing(state, seat)]
    waiting = [seat for seat in seats if seat.waiting]
    return {
        "players": [_pupil(state, player, tablet) for player in playing],
        "waiting": [state.names[seat.player] for seat in waiting],
        "requests": [
            {
                "id": seat.player,
                "name": state.names[seat.player],
                "number": _number(seat),
                "returning": state.is_known(seat.player),
            }
            for seat in waiting
        ],
        "lost": [
            {"seat": lost.seat.id, "id": lost.seat.player, "name": lost.name, "reason": lost.reason}
            for lost in state.lost
            if lost.seat.tablet == tablet
        ],
        "diary": [p for p in playing if p not in state.diary_writers] if state.stored.diary_open else None,
    }


def tablets_view(state: RoomState, channel: int | None) -> dict[str, Any]:
    """With the animals of only those whom it names, or every joining would change every tablet's view."""
    view: dict[str, Any] = views.shared(state.game, channel, state.names)
    if isinstance(state.game, RaceAtBoard):
        view |= HandsUp(hands_up=True)
    named = [view["reveal"] and view["reveal"]["winner"], *view.get("leaders", ())]
    return {**view, **animals(state, [view["floor"], *(each["id"] for each in named if each)])}


def animals(state: RoomState, players: Iterable[int | None]) -> Animals:
    return {"animals": {str(player): state.profiles.of(player).animal for player in players if player}}


def is_playing(state: RoomState, seat: Seat) -> bool:
    return not seat.waiting and seat.player in state.game.scores.players


def _pupil(state: RoomState, player: int, tablet: int) -> PupilView:
    draft = state.diary_drafts.get(player)
    part: PupilsRoomPart = {
        "own": state.profiles.own_view(player),
        "warm_up": _warm_up(state, player),
        # The tablet that wrote it has its own copy, which may be newer.
        "diary_draft": draft.text if draft and draft.tablet != tablet else "",
    }
    return cast(PupilView, {**views.private(state.game, player, state.names), **part})


def _warm_up(state: RoomState, player: int) -> WarmUpView | None:
    hand, game = state.warm_ups.get(player), state.game
    if hand is None or game.started or game.finished:
        return None
    rules: RulesView = {
        "target": hand.rules.target,
        "signs": hand.rules.signs,
        "entry": game.settings.entry,
        "fill_results": game.settings.fill_results,
    }
    cards = [card_view(card, hand.rules.faces) for card in hand.cards]
    return {"id": hand.id, "cards": cards, "rules": rules, "solved": hand.solved}


def _waiting(state: RoomState, seat: Seat, present: Set[int]) -> Waiting:
    name, returning = state.names[seat.player], state.is_known(seat.player)
    return {
        "seat": seat.id,
        "player": seat.player,
        "name": name,
        "number": _number(seat),
        "returning": returning,
        "still_online": seat.player in present,
        "flagged": not returning and is_rude(name),
    }


def _number(seat: Seat) -> int:
    """Stands for a waiting name on the projector, which must not show it."""
    return 10 + seat.id % 90
