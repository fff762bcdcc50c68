"""Opening, listing and joining rooms."""

from .school import Desk


def open_rehearsal(desk: Desk) -> str:
    return desk.rooms.open_room("race", {}, demo=True)
