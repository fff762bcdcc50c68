"""Commands about the room and the people in it, as against the game being played."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from ..game.commands import Command
from ..game.reading import Id
from ..store.rooms import Naming

Token = Annotated[str, Meta(pattern=r"^[\w-]{22,100}\Z")]


class Envelope(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=100)]
    type: Annotated[str, Meta(max_length=40)]
    player: Id | None = field(default=None, name="as")  # on a shared tablet
    game: Id | None = None  # the one that the sender was looking at


class JoinRequest(Struct):
    name: Annotated[str, Meta(max_length=1000)] = ""
    pupil: Id | None = None  # from the class list
    beside: Token | None = None  # the token of a pupil who is already on this tablet
    returning: bool = False  # asks the teacher for a seat that is taken
    instead_of: Token | None = None  # a token that this tablet has lost, and no longer wants back
    token: Token | None = None  # chosen by the tablet, so that asking twice joins once


class KeycardJoin(JoinRequest):
    """Only a service makes one, once it has checked the keycard."""

    keycard_id: int = 0
    held: tuple[str, ...] = ()  # the tokens that the tablet has for this room
    share: bool | None = None  # with whoever is on the tablet; otherwise they leave


class Rename(Command, frozen=True):
    kind = "rename"
    player: Id
    name: str | None = None  # none for a generated name


class Remove(Command, frozen=True):
    kind = "remove"
    player: Id
    wrong_pupil: bool = False  # somebody else had taken this name from the class list


class Restore(Command, frozen=True):
    """Undoes a removal."""

    kind = "restore"
    player: Id


class Approve(Command, frozen=True):
    kind = "approve"
    seat: Id


class Decline(Command, frozen=True):
    kind = "decline"
    seat: Id


class Lock(Command, frozen=True):
    kind = "lock"
    locked: bool = True


class SetNaming(Command, frozen=True):
    kind = "set_naming"
    naming: Naming


class NewGame(Command, frozen=True):
    kind = "new_game"
    format: str
    settings: dict[str, Any] = field(default_factory=dict)
    keep_settings: bool = False  # those of the last game, where none is given


class CloseRoom(Command, frozen=True):
    kind = "close_room"


class AskDiary(Command, frozen=True):
    kind = "ask_diary"
    open: bool = True


class WriteDiary(Command, frozen=True):
    kind = "write_diary"
    senders = ("pupil",)
    text: str


class DraftDiary(Command, frozen=True):
    """What is written so far, kept in case the tablet never hands it in. No text takes it back."""

    kind = "draft_diary"
    senders = ("pupil",)
    text: str


class ChooseAnimal(Command, frozen=True):
    kind = "choose_animal"
    senders = ("pupil",)
    animal: str


class ChooseCardBack(Command, frozen=True):
    kind = "choose_card_back"
    senders = ("pupil",)
    card_back: str


class DealWarmUp(Command, frozen=True):
    kind = "warm_up"
    senders = ("pupil",)


class AnswerWarmUp(Command, frozen=True):
    kind = "answer_warm_up"
    senders = ("pupil",)
    hand: Id
    expression: str


class Leave(Command, frozen=True):
    kind = "leave"
    senders = ("pupil",)
