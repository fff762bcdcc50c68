"""Which school of the district the copy becomes."""

from sqlalchemy import Connection, Row, select, update

from ..schema import FIRST_SCHOOL, OWNER_ID, schools, teachers
from .tables import count_of_school


def all_schools(db: Connection) -> list[Row[int, str, str | None]]:
    return list(db.execute(select(schools.c.id, schools.c.name, schools.c.moved_from)))


def first_is_vacant(db: Connection, source: Connection) -> bool:
    """A new district has one school, with no name and nothing in it but the owner."""
    if [tuple(row) for row in all_schools(db)] != [(FIRST_SCHOOL, "", None)]:
        return False
    login = db.scalar(select(teachers.c.login).filter_by(id=OWNER_ID))
    has_namesake = login and source.scalar(select(teachers.c.id).filter_by(login=login))
    return not has_namesake and sum(count_of_school(db, FIRST_SCHOOL).values()) == 1


def take_first(db: Connection, name: str, moved_from: str | None) -> None:
    db.execute(update(schools).filter_by(id=FIRST_SCHOOL).values(name=name, moved_from=moved_from))
