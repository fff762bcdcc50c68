"""Going back to a backup must not bring back a password, key, link or card that has since been stopped."""

import secrets
import sqlite3

from ..schema import OWNER_ID

_SIGN_IN = "role, name, login, password_hash, key_hash, link_hash, link_expires_at, expires_at, stamp"
_SAME = "id = ? AND CASE role WHEN 'owner' THEN password_hash IS NOT NULL ELSE name = ? OR key_hash = ? END"
_CARDS = "SELECT pupil_id, name, code, secret FROM keycards JOIN pupils ON pupils.id = pupil_id"


def keep_ways_in(present: sqlite3.Connection, past: sqlite3.Connection) -> None:
    """Changes `past`. It may be another laptop's, so an id alone does not make two people the same."""
    if _has_cards(present) and _has_cards(past):
        past.execute("PRAGMA foreign_keys = ON")
        with past:
            _keep_sign_ins(present, past)
            _keep_cards(present, past)


def _has_cards(db: sqlite3.Connection) -> bool:
    """Teachers came in the same version."""
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = 'keycards'").fetchone() is not None


def _keep_sign_ins(present: sqlite3.Connection, past: sqlite3.Connection) -> None:
    """A teacher who has since been removed is listed again, with a link that has run out."""
    ((last_id,),) = present.execute("SELECT seq FROM sqlite_sequence WHERE name = 'teachers'")
    before = past.execute("SELECT id, name, key_hash FROM teachers").fetchall()
    past.execute(
        "UPDATE teachers SET login = NULL, password_hash = NULL, key_hash = NULL, link_hash = NULL,"
        " link_expires_at = datetime('now'), stamp = ? WHERE id != ? AND id <= ?",
        (secrets.token_urlsafe(12), OWNER_ID, last_id),
    )
    for teacher, *known_by in before:
        for now in present.execute(f"SELECT {_SIGN_IN} FROM teachers WHERE {_SAME}", (teacher, *known_by)):
            gaps = ", ".join("?" * len(now))
            past.execute(
                f"UPDATE OR IGNORE teachers SET ({_SIGN_IN}) = ({gaps}) WHERE id = ?", (*now, teacher)
            )
    past.executemany(
        "INSERT OR IGNORE INTO ended_sessions (teacher_id, session) SELECT id, ? FROM teachers WHERE id = ?",
        present.execute("SELECT session, teacher_id FROM ended_sessions"),
    )


def _keep_cards(present: sqlite3.Connection, past: sqlite3.Connection) -> None:
    listed = set(past.execute("SELECT id, name FROM pupils"))
    held = [card for card in present.execute(f"{_CARDS} ORDER BY keycards.id") if card[:2] in listed]
    holders, codes = {card[0] for card in held}, {card[2] for card in held}
    stopped = [
        (code,) for pupil, _, code, _ in past.execute(_CARDS) if pupil in holders and code not in codes
    ]
    past.executemany("DELETE FROM keycards WHERE code = ?", stopped)
    past.executemany(
        "INSERT OR IGNORE INTO keycards (pupil_id, code, secret) VALUES (?, ?, ?)",
        [(pupil, code, secret) for pupil, _, code, secret in held],
    )
