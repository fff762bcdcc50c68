"""What a game or a stage is called in a list or a report."""

from ..game.formats import FORMATS
from ..text import Text

STAGES = {"heat": Text("Heats"), "semi": Text("Semi-finals"), "final": Text("Final")}


def game_title(format: str, tournament: str | None, stage: str | None, heat: int | None) -> Text:
    if tournament is None:
        return FORMATS[format].title
    if heat:
        return Text("{name}: heat {n}", name=tournament, n=heat)
    if stage == "semi":
        return Text("{name}: semi-finals", name=tournament)
    return Text("{name}: the final", name=tournament)
