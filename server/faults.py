"""The two refusals that are nobody's mistake."""

from .text import Refusal, Text

NOT_SAVED = Text("That could not be saved, so it did not count. The laptop’s disk may be full.")
FAULT = Text("Something went wrong, and nothing was changed. Try again.")


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__("not_saved", NOT_SAVED)
