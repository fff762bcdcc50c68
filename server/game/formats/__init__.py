"""The formats, by the name that the API and the stored games use."""

from ..game import Game
from .board import MethodsAtBoard, RaceAtBoard
from .climb import Climb
from .contest import Contest
from .methods import MostMethods
from .puzzles import PuzzleRace
from .race import Race
from .tables import Tables

FORMATS: dict[str, type[Game]] = {
    "race": Race,
    "tables": Tables,
    "contest": Contest,
    "methods": MostMethods,
    "puzzles": PuzzleRace,
    "climb": Climb,
}

# Those that can be played with `no_tablets`, as they then are.
AT_THE_BOARD: dict[str, type[Game]] = {"race": RaceAtBoard, "methods": MethodsAtBoard, "contest": Contest}
