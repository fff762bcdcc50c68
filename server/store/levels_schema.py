"""The tables of pupils' levels. They hold no name, and go with their pupil, player or game."""

from typing import Any

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Index, Integer, LargeBinary, String, Table, Text

from .schema import metadata, numbered, part_of, required


def _may_be_part_of(name: str, parent: str, index: bool = True) -> Column[Any]:
    return Column(name, ForeignKey(parent, ondelete="CASCADE"), index=index)


# A game's line is its player's, and so counts for whichever pupil that player is. Practice names the pupil.
ledger = numbered(
    "ledger",
    _may_be_part_of("game_id", "games.id"),
    _may_be_part_of("player_id", "players.id"),
    _may_be_part_of("pupil_id", "pupils.id", index=False),
    required("hand", String(60)),
    required("data", Text),
    required("at", DateTime),
    required("amends", Boolean),  # an earlier line about the same hand
    required("recalled", Boolean),  # from the backlog
)
_PRACTICE = ledger.c.pupil_id.is_not(None)  # so that an answer in a game need not touch this index
Index("ix_ledger_pupil_id", ledger.c.pupil_id, sqlite_where=_PRACTICE, postgresql_where=_PRACTICE)

# A pupil's lines, folded. It is derived, and holds only while its `rewrites` is the pupil's.
standings = Table(
    "standings",
    metadata,
    part_of("pupil_id", "pupils.id", primary_key=True),
    required("rewrites", Integer),
    required("edition", Integer),
    required("through", Integer),  # the last line that it counts
    required("data", LargeBinary),
)

# The games and the practice that the ledger does not have yet.
backlog = numbered(
    "backlog", _may_be_part_of("game_id", "games.id"), _may_be_part_of("assignment_id", "assignments.id")
)
