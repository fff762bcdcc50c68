"""What every use case works with. The schools of a district are in `district_schools.py`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeVar, TypeVarTuple

from ..levels.keeper import Keeper
from ..rooms.directory import Directory
from ..store.database import Database
from ..store.schema import FIRST_SCHOOL, OWNER_ID
from ..store.teachers import Teacher as Teacher
from ..text import Refusal, Text

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Loop(Protocol):
    """Two ways to do long work without holding the live rooms up."""

    def aside(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """On a thread of the system's, so with no connection, request, logging or lock."""

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """Gives way between items. Never use it inside `writing`."""


OWNER = Teacher(OWNER_ID, "", "owner", FIRST_SCHOOL)


@dataclass(frozen=True)
class School:
    """All that one server holds, which in a district is several schools. Those go by `school_id`."""

    database: Database
    rooms: Directory
    loop: Loop

    @property
    def keeper(self) -> Keeper:
        return Keeper(self.database, self.loop.aside)

    def desk_of(self, teacher: Teacher) -> "Desk":
        return Desk(self.database, self.rooms, self.loop, teacher)


@dataclass(frozen=True)
class Desk(School):
    """The school as one teacher may use it."""

    teacher: Teacher

    @property
    def listed_school(self) -> int | None:
        """The school whose things are listed, or none for all."""
        return None if self.teacher.lists_all else self.teacher.school_id

    def refuse_cover(self) -> None:
        if self.teacher.is_cover:
            raise Refusal("not_allowed", Text("A cover teacher can run games, but cannot do that."))

    def require_admin(self) -> None:
        if not self.teacher.is_admin:
            raise Refusal("not_allowed", Text("Only an admin of the school can do that."))

    def require_owner(self) -> None:
        if not self.teacher.is_owner:
            raise Refusal("not_allowed", Text("Only the owner of this server can do that."))
