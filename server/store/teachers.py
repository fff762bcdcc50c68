"""The school's teachers, and the one rule of what is whose."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, insert, select, true, update

from .schema import OWNER_ID, classes, teachers
from .teacher_schema import class_teachers, ended_sessions

Role = Literal["owner", "admin", "teacher", "cover"]


class Teacher(NamedTuple):
    id: int
    name: str  # empty for an owner who has chosen none
    role: Role
    school_id: int  # where their lists come from, and what they make goes. The owner chooses.
    lists_all: bool = False  # of every school, for an owner who has named none

    @property
    def is_owner(self) -> bool:
        return self.role == "owner"

    @property
    def is_admin(self) -> bool:
        return self.role in ("owner", "admin")

    @property
    def is_cover(self) -> bool:
        return self.role == "cover"


class Account(NamedTuple):
    id: int
    name: str
    role: Role
    password_hash: str | None
    link_expires_at: datetime | None
    expires_at: datetime | None
    stamp: str
    revision: int
    school_id: int

    @property
    def teacher(self) -> Teacher:
        return Teacher(self.id, self.name, self.role, self.school_id)

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


_ACCOUNTS = select(*teachers.c[Account._fields])


# What is whose


def in_bounds(teacher: Teacher, table: Table) -> ColumnElement[bool]:
    """The boundary, for a table with `school_id`. Only the owner crosses it."""
    return true() if teacher.is_owner else table.c.school_id == teacher.school_id


def in_view(teacher: Teacher, table: Table) -> ColumnElement[bool]:
    """What a list is kept to, so that even the owner has one school's things at a time."""
    return true() if teacher.lists_all else table.c.school_id == teacher.school_id


def class_within_reach(teacher: Teacher) -> ColumnElement[bool]:
    return in_bounds(teacher, classes) if teacher.is_admin else classes.c.id.in_(_taught_by(teacher.id))


def within_reach(teacher: Teacher, table: Table) -> ColumnElement[bool]:
    """For a table with `class_id` and `teacher_id`.

    A row with a class is for whoever teaches that class now, and one with none is for whoever made it.
    """
    if teacher.is_admin:
        return in_bounds(teacher, table)
    own = table.c.class_id.is_(None) & (table.c.teacher_id == teacher.id)
    return own | table.c.class_id.in_(_taught_by(teacher.id))


def reaches(db: Connection, teacher: Teacher, table: Table, **key: object) -> bool:
    """Whether that row is `within_reach`."""
    return bool(
        db.scalar(select(select(table).filter_by(**key).where(within_reach(teacher, table)).exists()))
    )


def has_class(db: Connection, teacher: Teacher, class_id: int) -> bool:
    return bool(db.scalar(select(classes.c.id).filter_by(id=class_id).where(class_within_reach(teacher))))


def classes_of(db: Connection, teacher_id: int) -> set[int]:
    """Those that they teach, which for an admin are fewer than those that they see."""
    return set(db.scalars(_taught_by(teacher_id)))


def teachers_by_class(
    db: Connection, class_ids: Iterable[int], with_cover: bool = False
) -> dict[int, list[Teacher]]:
    """A class that has none gives an empty list."""
    query = select(class_teachers.c.class_id, *teachers.c["id", "name", "role", "school_id"]).join(teachers)
    query = query.where(class_teachers.c.class_id.in_(list(class_ids)))
    found = defaultdict(list)
    for class_id, *teacher in db.execute(query.order_by(teachers.c.id)):
        if with_cover or not Teacher(*teacher).is_cover:
            found[class_id].append(Teacher(*teacher))
    return found


def add_to_class(db: Connection, class_id: int, teacher_ids: Collection[int]) -> None:
    if teacher_ids:
        db.execute(insert(class_teachers), [{"class_id": class_id, "teacher_id": t} for t in teacher_ids])


def take_from_class(db: Connection, class_id: int, teacher_ids: Collection[int]) -> None:
    rows = delete(class_teachers).filter_by(class_id=class_id)
    db.execute(rows.where(class_teachers.c.teacher_id.in_(teacher_ids)))
    for teacher_id in teacher_ids:
        change_account(db, teacher_id)


def _taught_by(teacher_id: int) -> Select[Any]:
    return select(class_teachers.c.class_id).filter_by(teacher_id=teacher_id)


# Accounts


def all_accounts(db: Connection) -> list[Account]:
    return [Account._make(row) for row in db.execute(_ACCOUNTS.order_by(teachers.c.id))]


def revisions(db: Connection, teacher_ids: Collection[int], now: datetime) -> dict[int, int]:
    """Of those whose accounts have not expired."""
    lasting = teachers.c.expires_at.is_(None) | (teachers.c.expires_at > now)
    query = select(teachers.c.id, teachers.c.revision).where(teachers.c.id.in_(teacher_ids), lasting)
    return dict(db.execute(query).all())


def accounts_in(db: Connection, school_id: int | None) -> list[Account]:
    """With the owner, who can teach in any school. `None` is for every school."""
    here = true() if school_id is None else (teachers.c.school_id == school_id) | (teachers.c.id == OWNER_ID)
    return [Account._make(row) for row in db.execute(_ACCOUNTS.where(here).order_by(teachers.c.id))]


def accounts_called(db: Connection, login: str) -> list[Account]:
    """Each school may have one."""
    return [Account._make(row) for row in db.execute(_ACCOUNTS.filter_by(login=login))]


def find_account(db: Connection, **key: str | int) -> Account | None:
    """By `id`, `key_hash` or `link_hash`."""
    row = db.execute(_ACCOUNTS.filter_by(**key)).first()
    return Account._make(row) if row else None


def has_accounts(db: Connection) -> bool:
    """Whether there is more here than one teacher and their key."""
    more = (teachers.c.id != OWNER_ID) | teachers.c.password_hash.is_not(None)
    return bool(db.scalar(select(select(teachers).where(more).exists())))


def add_account(db: Connection, **values: object) -> int:
    return int(db.execute(insert(teachers).values(values).returning(teachers.c.id)).scalar_one())


def change_account(db: Connection, teacher_id: int, if_stamp: str | None = None, **values: object) -> bool:
    """Raises IntegrityError if their school has that `login`. Their open sockets are checked again."""
    query = update(teachers).filter_by(id=teacher_id, **({} if if_stamp is None else {"stamp": if_stamp}))
    return db.execute(query.values(revision=teachers.c.revision + 1, **values)).rowcount > 0


def drop_account(db: Connection, teacher_id: int) -> None:
    db.execute(delete(teachers).filter_by(id=teacher_id))


def end_session(db: Connection, teacher_id: int, session: str) -> None:
    change_account(db, teacher_id)  # It locks their row, so that signing out twice at once inserts once.
    if not has_ended(db, teacher_id, [session]):
        db.execute(insert(ended_sessions).values(teacher_id=teacher_id, session=session))


def has_ended(db: Connection, teacher_id: int, sessions: Collection[str]) -> bool:
    ended = select(ended_sessions).filter_by(teacher_id=teacher_id)
    return bool(db.scalar(select(ended.where(ended_sessions.c.session.in_(sessions)).exists())))
