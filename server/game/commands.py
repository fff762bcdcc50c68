"""What teachers and pupils ask of any game. A format adds its own commands in its module."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from .kinds import register
from .reading import Id


class Command(Struct, frozen=True):
    """Defining a subclass makes it available on the socket, under its `kind`."""

    types: ClassVar[dict[str, type["Command"]]] = {}
    kind: ClassVar[str]
    senders: ClassVar[tuple[str, ...]] = ("teacher",)

    def __init_subclass__(cls) -> None:
        register(Command.types, cls)


class Start(Command, frozen=True):
    kind = "start"


class Pause(Command, frozen=True):
    kind = "pause"


class Resume(Command, frozen=True):
    kind = "resume"


class End(Command, frozen=True):
    kind = "end"


class Next(Command, frozen=True):
    kind = "next"
    # The step that the teacher was looking at, so that a press as the clock runs out skips nothing.
    step: str | None = None


class AddTime(Command, frozen=True):
    kind = "add_time"
    seconds: Annotated[float, Meta(gt=0, le=600)] = 15


class Void(Command, frozen=True):
    kind = "void"
    deal: Id


class Correct(Command, frozen=True):
    kind = "correct"
    points: Annotated[int, Meta(ge=-1000, le=1000)]
    player: Id | None = None
    team: Id | None = None


class UndoCorrection(Command, frozen=True):
    kind = "undo_correction"


class Move(Command, frozen=True):
    kind = "move"
    player: Id
    team: Id


class ArrangeTeams(Command, frozen=True):
    kind = "arrange_teams"
    by: Literal["random", "results"] = "random"


class Answer(Command, frozen=True):
    kind = "answer"
    senders = ("pupil", "teacher")
    deal: Id
    expression: str
    player: Id | None = None  # at the board, these two say whose it was
    team: Id | None = None


class NoSolution(Command, frozen=True):
    kind = "no_solution"
    senders = ("pupil", "teacher")
    deal: Id
    player: Id | None = None
    team: Id | None = None


class AskForHint(Command, frozen=True):
    kind = "hint"
    senders = ("pupil",)
    deal: Id


class SendHint(Command, frozen=True):
    kind = "send_hint"
    player: Id
