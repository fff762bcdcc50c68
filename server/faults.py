"""The refusals that several layers give."""

from .text import Refusal, Text

NOT_SAVED = Text("That could not be saved, so it did not count. The laptop’s disk may be full.")
DATABASE_AWAY = Text("The database is not answering, so that did not count. Try again in a moment.")
NOT_READ = Text("The database is not answering. Wait a moment; nothing saved so far is lost.")
MAYBE_SAVED = Text(
    "The database stopped answering, so that may or may not have been saved. Look again in a moment."
)
FAULT = Text("Something went wrong, and nothing was changed. Try again.")


class NotSaved(Refusal):
    def __init__(self, reason: Text = NOT_SAVED, code: str = "not_saved") -> None:
        super().__init__(code, reason)


class MaybeSaved(NotSaved):
    """The commit was sent, and no answer came. Only the store can tell, once it is back."""

    def __init__(self) -> None:
        super().__init__(MAYBE_SAVED, "maybe_saved")


def no_such_room() -> Refusal:
    return Refusal("no_such_room", Text("There is no room with that code. Look at the big screen."))


def bad_token() -> Refusal:
    return Refusal("bad_token", Text("This tablet is no longer in the room. Join again."))


def restarting() -> Refusal:
    """Nothing was decided, so the sender should connect again and resend."""
    return Refusal("restarting", Text("The room is opening again. Try again in a moment."))


def no_such_command() -> Refusal:
    return Refusal("unknown_command", Text("There is no such command."))
