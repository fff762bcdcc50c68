"""The tables of keycards. Users say "a pupil's card", but in code a card is a playing card."""

from sqlalchemy import Column, DateTime, ForeignKey, String, Table

from .schema import metadata, numbered, part_of, required

# Not hashed, since it is printed again. After a merge a pupil has both, and the older is the one printed.
keycards = numbered(
    "keycards",
    part_of("pupil_id", "pupils.id"),
    Column("code", String(8), nullable=False, unique=True),  # typed
    Column("secret", String(22), nullable=False, unique=True),  # scanned
)

# A browser that is signed in with a keycard.
visits = numbered(
    "visits",
    part_of("keycard_id", "keycards.id"),
    Column("token_hash", String(64), nullable=False, unique=True),
    required("touched_at", DateTime),
    Column("room_code", ForeignKey("rooms.code", ondelete="CASCADE"), index=True),
    Column("seat_hash", String(64)),  # once it has taken a seat in that room, it ends with the seat
)

# The seats that were taken with a keycard. By the token, which outlives a removal that is undone.
keycard_seats = numbered(
    "keycard_seats",
    part_of("keycard_id", "keycards.id"),
    part_of("room_code", "rooms.code"),
    required("token_hash", String(64)),
)

# The classes that require keycards.
keycard_classes = Table("keycard_classes", metadata, part_of("class_id", "classes.id", primary_key=True))
