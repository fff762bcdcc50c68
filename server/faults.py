"""The refusals that several layers give."""

from .text import Refusal, Text

NOT_SAVED = Text("That could not be saved, so it did not count. The laptop’s disk may be full.")
FAULT = Text("Something went wrong, and nothing was changed. Try again.")


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__("not_saved", NOT_SAVED)


def no_such_room() -> Refusal:
    return Refusal("no_such_room", Text("There is no room with that code. Look at the big screen."))


def bad_token() -> Refusal:
    return Refusal("bad_token", Text("This tablet is no longer in the room. Join again."))


def restarting() -> Refusal:
    """Nothing was decided, so the sender should connect again and resend."""
    return Refusal("restarting", Text("The room is opening again. Try again in a moment."))


def no_such_command() -> Refusal:
    return Refusal("unknown_command", Text("There is no such command."))
