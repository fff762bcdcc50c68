"""What teachers and pupils ask of any game. A format adds its own commands in its module."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from .reading import Id, snake_case


class Command(Struct, frozen=True):
    """Defining a subclass makes it available on the socket, under its name in snake case."""

    types: ClassVar[dict[str, type["Command"]]] = {}
    senders: ClassVar[tuple[str, ...]] = ("teacher",)

    def __init_subclass__(cls) -> None:
        Command.types[snake_case(cls.__name__)] = cls


class Start(Command, frozen=True):
    pass


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class End(Command, frozen=True):
    pass


class Next(Command, frozen=True):
    # The step that the teacher was looking at, so that a press as the clock runs out skips nothing.
    step: str | None = None


class AddTime(Command, frozen=True):
    seconds: Annotated[float, Meta(gt=0, le=600)] = 15


class Void(Command, frozen=True):
    deal: Id


class Correct(Command, frozen=True):
    points: Annotated[int, Meta(ge=-1000, le=1000)]
    player: Id | None = None
    team: Id | None = None


class UndoCorrection(Command, frozen=True):
    pass


class Move(Command, frozen=True):
    player: Id
    team: Id


class ArrangeTeams(Command, frozen=True):
    by: Literal["random", "results"] = "random"


class Answer(Command, frozen=True):
    senders = ("pupil", "teacher")
    deal: Id
    expression: str


class NoSolution(Command, frozen=True):
    senders = ("pupil", "teacher")
    deal: Id
