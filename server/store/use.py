"""How much the server has been used."""

from datetime import datetime

from sqlalchemy import Connection, exists, select

from .schema import classes, games, pupils, rooms


def holds_anything(db: Connection) -> bool:
    return bool(db.scalar(select(exists(select(classes.c.id)) | exists().where(~rooms.c.demo))))


def games_started(db: Connection, class_id: int) -> list[datetime]:
    """When each was, without rehearsals."""
    query = select(games.c.started_at).join(rooms).where(rooms.c.class_id == class_id, ~rooms.c.demo)
    return list(db.scalars(query.where(games.c.started_at.is_not(None))))


def joined_at(db: Connection, class_id: int) -> dict[int, datetime | None]:
    """By pupil. None for one who has been in no other class."""
    return dict(db.execute(select(pupils.c.id, pupils.c.joined_at).filter_by(class_id=class_id)).all())
