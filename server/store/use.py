"""How much the server has been used."""

from sqlalchemy import Connection, exists, select

from .schema import classes, rooms


def holds_anything(db: Connection) -> bool:
    return bool(db.scalar(select(exists(select(classes.c.id)) | exists().where(~rooms.c.demo))))
