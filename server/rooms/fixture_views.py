"""What a room says of its tournament."""

from typing import TypedDict

from ..levels.keepsakes import animal_of
from ..store.fixtures import Billing
from ..tournaments.plan import Stage
from .state import RoomState


class TournamentView(TypedDict):
    id: int
    name: str
    stage: Stage
    heat: int | None
    heats: int
    group: str


class EntrantView(TypedDict):
    """`player` is null until they have joined."""

    pupil: int
    player: int | None
    name: str
    class_name: str
    animal: str
    seed: int
    table: int
    heat_points: int


class TournamentPart(TypedDict):
    tournament: TournamentView | None


class EntrantsPart(TypedDict):
    entrants: list[EntrantView]


def tournament_part(billing: Billing | None) -> TournamentPart:
    if billing is None:
        return {"tournament": None}
    view: TournamentView = {
        "id": billing.tournament,
        "name": billing.name,
        "stage": billing.stage,
        "heat": billing.heat,
        "heats": billing.heats,
        "group": billing.group_name,
    }
    return {"tournament": view}


def entrants_part(state: RoomState) -> EntrantsPart:
    if state.billing is None:
        return {"entrants": []}
    player_of = {state.pupil_of.get(player): player for player in state.game.scores.seated()}
    entrants: list[EntrantView] = [
        {
            "pupil": key,
            "player": (player := player_of.get(key)),
            "name": state.names[player] if player else pupil.name,
            "class_name": class_name,
            "animal": state.profiles.of(player).animal if player else animal_of(key, pupil.animal),
            "seed": place.seed,
            "table": place.table,
            "heat_points": place.heat_points,
        }
        for key, (pupil, class_name, place) in state.billing.entrants.items()
    ]
    return {"entrants": entrants}
