"""What the servers of a district settle among themselves, through their database."""

import secrets

from ..rooms.state import token_hash
from ..store import owner_key, timers
from ..store.database import Database
from ..store.owner_key import OwnerKey
from ..text import Refusal, Text
from .school import School

_OTHER_KEY = Text(
    "This is not the district’s key. Set CLASS24_TEACHER_KEY as on the other servers, or leave it unset if "
    "they do. To change the key, run class24 key --new, and then restart every server."
)
_NO_KEY = Text(
    "CLASS24_TEACHER_KEY is not set here. The district’s key is the one that its servers are given in that "
    "variable, and the database cannot show it."
)


def agreed_key(database: Database, given: str | None) -> str:
    """With another key, a server would sign out every teacher that it met."""
    with database.writing(None) as db:
        kept = owner_key.agree(db, _to_keep(given))
    key = given or kept.made
    if not key:
        raise Refusal("other_key", _NO_KEY)
    if token_hash(key) != kept.key_hash:
        raise Refusal("other_key", _OTHER_KEY)
    return key


def change_key(database: Database, given: str | None) -> None:
    with database.writing(None) as db:
        owner_key.change(db, _to_keep(given))


def _to_keep(given: str | None) -> OwnerKey:
    key = given or secrets.token_urlsafe(18)
    return OwnerKey(token_hash(key), None if given else key)


def takes_turn(school: School, job: str, seconds: float) -> bool:
    """True for one server in that time. Unlike a lock, a turn ends even if its server is frozen."""
    if not school.database.store.is_shared:
        return True
    with school.database.writing(None) as db:
        return bool(timers.start(db, {job: seconds}))


def sweep_timers(school: School) -> None:
    if school.database.store.is_shared:
        with school.database.writing(None) as db:
            timers.sweep(db)
