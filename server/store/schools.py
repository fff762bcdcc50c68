"""The schools of a district. Anywhere else there is only the first, and nobody meets it."""

from sqlalchemy import Connection, insert

from .schema import schools


def add_school(db: Connection, name: str, moved_from: str | None = None) -> int:
    """Raises IntegrityError if one has been moved from there."""
    adding = insert(schools).values(name=name, moved_from=moved_from)
    return int(db.execute(adding.returning(schools.c.id)).scalar_one())
