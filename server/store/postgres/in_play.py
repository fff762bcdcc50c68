"""What is open in each live room, as JSON: a list of hands, and a list of puzzles."""

from sqlalchemy import Connection, text
from sqlalchemy.dialects.postgresql import insert

from ..database import Rows
from ..lease_schema import open_hands

_ADD = insert(open_hands)
_SHOW = _ADD.on_conflict_do_update(index_elements=["code"], set_={"data": _ADD.excluded.data})
_AT_SCHOOL = text("""
    SELECT data FROM open_hands JOIN rooms USING (code) WHERE school_id = :school
    UNION
    SELECT data FROM open_hands JOIN fixtures ON room_code = code WHERE tournament_id IN (
        SELECT tournament_id FROM entered_classes JOIN classes ON id = class_id WHERE school_id = :school)""")
# The JSON is compact, so these two can tell an empty list by its text.
_ANYWHERE = text("SELECT data FROM open_hands WHERE data <> '[[],[]]' LIMIT :most")
_PUZZLES = text("SELECT DISTINCT data FROM open_hands WHERE data NOT LIKE '%,[]]'")


def showing(code: str, data: str) -> Rows:
    return Rows(_SHOW, [{"code": code, "data": data}])


def at_school(db: Connection, school: int) -> list[str]:
    """In its own rooms, and in those of the tournaments that it has entered."""
    return list(db.scalars(_AT_SCHOOL, {"school": school}))


def anywhere(db: Connection, most: int) -> list[str]:
    return list(db.scalars(_ANYWHERE, {"most": most}))


def puzzles_anywhere(db: Connection) -> list[str]:
    return list(db.scalars(_PUZZLES))
