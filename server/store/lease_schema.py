"""How a district's servers share its rooms. These tables hold nothing lasting, and on SQLite nothing."""

from sqlalchemy import Boolean, Column, DateTime, Integer, String, Table, Text

from .schema import metadata, numbered, part_of, required

_TIME = DateTime(timezone=True)  # always by the database's clock

servers = Table("servers", metadata, Column("name", String(40), primary_key=True), required("until", _TIME))

# A live room. It has no foreign key, since its owner must still hear when the room has been erased.
leases = Table(
    "leases",
    metadata,
    Column("code", String(6), primary_key=True),
    Column("server", String(40), index=True),
    Column("tenure", String(32), unique=True),  # new each time that the room is read from the store
    Column("left_at", _TIME),  # when it was given up, which empties those two
    Column("wanted_at", _TIME),  # by a server at which one of its sockets is waiting
    required("changes", Integer),  # made at a desk
    required("heard", Integer),  # of those, by the room
)

# Apart from its lease, so that a room's commit locks nothing that other servers write.
open_hands = Table(
    "open_hands", metadata, part_of("code", "leases.code", primary_key=True), required("data", Text)
)

# A request on its way to the server that has its room, and then the reply on its way back.
errands = numbered(
    "errands",
    required("server", String(40)),
    required("code", String(6)),
    required("sent_at", _TIME),
    required("taken", Boolean),
    required("request", Text),
    Column("reply", Text),
)
