"""The levels and keepsakes of a room's players, kept in step with the ledger as the game is played."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ..game.events import Event
from ..game.outcomes import Key
from ..game.rating.learner import Learner, Support
from ..levels import backlog
from ..levels.entries import Entry, changed_entries, decode, encode, entries_of
from ..levels.keeper import Keeper
from ..levels.profile import OwnView, Profile
from ..store import games, ledger
from ..store.database import Write, utc_now

if TYPE_CHECKING:
    from .state import RoomState

_STEADY_AFTER = 8  # hands, before which a rating leaps about


class Profiles(Mapping[int, Learner]):
    """By player. A pupil who has been two players of the room has one profile."""

    def __init__(self, state: "RoomState") -> None:
        self._state = state
        self._known: dict[int, Profile] = {}  # by `_owner`
        self._views: dict[int, OwnView] = {}
        self._shown: dict[int, tuple[Support, float]] = {}  # the rating behind each of those
        self._entries: dict[Key, Entry] = {}  # of the game in hand
        self._unsaved: list[ledger.NewLine] = []
        self._must_read_room = True
        self._doubted: set[int] = set()  # players whose profile is to be read again, once all is saved
        self.class_bests: dict[str, int] = {}

    def __getitem__(self, player: int) -> Learner:
        return self._known[self._owner(player)].learner

    def __iter__(self) -> Iterator[int]:
        return (player for player in self._state.names if self._owner(player) in self._known)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def of(self, player: int) -> Profile:
        return self._known.get(self._owner(player)) or Profile(player, Learner())

    def own_view(self, player: int) -> OwnView:
        if (owner := self._owner(player)) not in self._views:
            self._views[owner] = self.of(player).own_view(self._rating_to_show(player))
        return self._views[owner]

    def _rating_to_show(self, player: int) -> float:
        """No child watches their level fall in the middle of a game, unless the teacher has changed it."""
        game, learner, owner = self._state.game, self.of(player).learner, self._owner(player)
        rating = learner.working_rating(game.settings.age)
        support, shown = self._shown.get(owner) or self._shown_at_first(player)
        if game.started and support and _levels_in(support) == _levels_in(learner.support):
            rating = max(shown, rating) if learner.hands >= _STEADY_AFTER else shown
        self._shown[owner] = learner.support, rating
        return rating

    def _shown_at_first(self, player: int) -> tuple[Support | None, float]:
        """After a restart. Only a record that began in this game can have leapt far from what was shown."""
        game, learner = self._state.game, self.of(player).learner
        hands = game.hands_of(player) if player in game.scores.players else ()
        entries = (self._entries.get((hand.id, player)) for hand in hands)
        if learner.hands > sum(entry.outcome.weight for entry in entries if entry and entry.outcome):
            return None, 0
        return learner.support, Learner(support=learner.support).working_rating(game.settings.age)

    def ratings(self) -> dict[int, float]:
        age = self._state.game.settings.age
        return {player: self[player].rating_for(age) for player in self if self.of(player).is_placed}

    def put(self, player: int, profile: Profile) -> None:
        owner = self._owner(player)
        self._known[owner] = profile
        self._views.pop(owner, None)

    # Reading

    def need(self, keeper: Keeper, player: int) -> None:
        if self._owner(player) not in self._known:
            self._read(keeper, [player])

    def doubt_all(self) -> None:
        self._must_read_room = True

    def doubt_pupils(self) -> None:
        """Unlike guests, they may have practised or played elsewhere meanwhile."""
        if not self._state.record.demo:
            self._doubted.update(p for p in self._state.game.scores.seated() if self._state.pupil_of.get(p))

    @property
    def in_doubt(self) -> bool:
        return self._must_read_room or bool(self._doubted)

    def refresh(self, keeper: Keeper) -> None:
        """Only when nothing is unsaved."""
        state, record = self._state, self._state.record
        if self._must_read_room:
            backlog.catch_up(keeper, record.class_id, record.code)
            with keeper.database.reading() as db:
                stored = ledger.latest_in_game(db, state.stored.id)
                self.class_bests = games.class_bests(db, record.class_id, record.code)
            self._entries = {key: decode(data) for key, data in stored.items()}
            if record.demo:
                self._entries = entries_of(state.game)
            self._known, self._must_read_room = {}, False
            self._doubted = {*state.game.scores.players, *state.tablets()}
        self._read(keeper, self._doubted & state.names.keys())
        self._doubted = set()
        state.revise()

    def _read(self, keeper: Keeper, players: Iterable[int]) -> None:
        owners = set(map(self._owner, players))
        self._known |= keeper.pupils([owner for owner in owners if owner > 0])
        guests = keeper.guests([-owner for owner in owners if owner < 0])
        self._known |= {-player: profile for player, profile in guests.items()}
        self._views.clear()
        if self._state.record.demo:  # It has no lines, so it keeps what its latest game says.
            for (_, player), entry in self._entries.items():
                if self._owner(player) in owners:
                    self._add(player, None, entry)

    # Playing

    def begin_game(self) -> None:
        self._entries = {}
        self._views.clear()
        self.doubt_pupils()

    def note(self, applied: Sequence[Event]) -> None:
        state, game = self._state, self._state.game
        for key, entry in changed_entries(game, applied, self._entries).items():
            if key[1] not in state.names:  # They have been erased.
                continue
            amends = key in self._entries
            self._add(key[1], self._entries.get(key), entry)
            self._entries[key] = entry
            if not state.record.demo:
                self._unsaved.append(ledger.game_line(state.stored.id, key, encode(entry), utc_now(), amends))
        if game.finished and game.class_total > self.class_bests.get(game.best_key, 0):
            self.class_bests[game.best_key] = game.class_total

    def take_writes(self) -> list[Write]:
        lines, self._unsaved = self._unsaved, []
        return [ledger.adding(lines)] if lines else []

    def _add(self, player: int, old: Entry | None, new: Entry) -> None:
        """A level cannot be wound back, so one whose past has changed is folded again from the store."""
        profile = self.of(player)
        learner = new.taught(profile.learner) if old is None else profile.learner
        if old and (old.outcome, old.best) != (new.outcome, new.best):
            self._doubted.add(player)
        stars = profile.stars + new.stars - (old.stars if old else 0)
        self.put(player, profile._replace(learner=learner, stars=stars))

    def _owner(self, player: int) -> int:
        """A pupil's id, or a guest's own with a minus sign."""
        return self._state.pupil_of.get(player) or -player


def _levels_in(support: Support) -> tuple[int | None, int | None]:
    return support.start_level, support.highest_level
