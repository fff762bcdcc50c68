"""Reading profiles from the store, at a cost that stays the same as the ledger grows.

A pupil's standing is stored as far as some line, so only the lines after it are folded. Call none of this
inside a transaction: it gives way to other rooms, and may save.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy.exc import IntegrityError

from ..faults import NotSaved
from ..game.rating.learner import Support
from ..store import ledger, levels_schema, profiles
from ..store.database import Database
from ..store.ledger import Line
from ..store.profiles import StoredProfile, StoredStanding
from .profile import Profile
from .standing import EDITION, Standing, can_follow, fold, to_store

_STORED_AFTER = 40  # lines beyond the stored standing
_LINES_AT_ONCE = 400


class _Unfolded(NamedTuple):
    pupil: StoredProfile
    before: bytes | None
    lines: list[Line]


class _Folded(NamedTuple):
    standing: StoredStanding
    after: int  # the line that it went on from
    lines: int


class Keeper(NamedTuple):
    database: Database
    aside: Callable[[Callable[[], Any]], Any]

    def pupils(self, ids: Collection[int]) -> dict[int, Profile]:
        return {key: profile for key, (profile, _) in self.standings(ids).items()}

    def standings(
        self, ids: Collection[int], stored_after: int = _STORED_AFTER
    ) -> dict[int, tuple[Profile, Standing]]:
        """In the order of the class list, without any who has been erased."""
        if not ids:
            return {}
        with self.database.reading() as db:
            stored = profiles.of_pupils(db, ids, EDITION)
        found, to_save = {}, list[_Folded]()
        for batch in self._unfolded(stored):
            folded = partial(_fold_each, batch)
            made: list[Standing] = self.aside(folded) if any(each.lines for each in batch) else folded()
            for (pupil, before, lines), standing in zip(batch, made, strict=True):
                found[pupil.id] = _profile(pupil, standing), standing
                if len(lines) >= stored_after:
                    through, data = max(line.id for line in lines), to_store(standing)
                    kept = StoredStanding(pupil.id, pupil.rewrites, EDITION, through, data)
                    to_save.append(_Folded(kept, pupil.through if before else 0, len(lines)))
        # On a full disk it is only slower. Another server may have saved the same.
        with suppress(NotSaved, IntegrityError):
            if whole := self._with_no_line_missed(to_save):
                self.database.save([partial(profiles.save_standings, made=whole)])
        return found

    def standings_at(self, ids: Collection[int], when: datetime) -> dict[int, tuple[Profile, Standing]]:
        """As they were then. None is stored, so each is folded from its first line."""
        with self.database.reading() as db:
            stored = profiles.of_pupils(db, ids, EDITION)
        found = {}
        for pupil in stored:
            with self.database.reading() as db:
                lines = [line for line in ledger.lines_of_pupil(db, pupil.id, 0) if line.at <= when]
            standing: Standing = self.aside(partial(fold, None, pupil.support, lines))
            found[pupil.id] = _profile(pupil, standing), standing
        return found

    def guests(self, players: Collection[int]) -> dict[int, Profile]:
        if not players:
            return {}
        with self.database.reading() as db:
            stored, lines = profiles.of_guests(db, players), ledger.lines_of_players(db, players)

        def folded() -> dict[int, Profile]:
            return {guest.id: _profile(guest, fold(None, Support(), lines[guest.id])) for guest in stored}

        found: dict[int, Profile] = self.aside(folded) if lines else folded()
        return found

    def _with_no_line_missed(self, folded: list[_Folded]) -> list[StoredStanding]:
        """With several writers a line can be committed after a later one, and `through` would hide it."""
        if not (folded and self.database.store.is_shared):
            return [each.standing for each in folded]
        if not self.database.outwait_writers(levels_schema.ledger):
            return []
        with self.database.reading() as db:
            return [
                standing
                for standing, after, lines in folded
                if ledger.count_of_pupil(db, standing.pupil, after, standing.through) == lines
            ]

    def _unfolded(self, stored: list[StoredProfile]) -> Iterator[list[_Unfolded]]:
        """A few pupils at a time, since each hop to a thread costs more than a game's lines do."""
        waiting = deque(stored)
        while waiting:
            batch, count = list[_Unfolded](), 0
            with self.database.reading() as db:
                while waiting and count < _LINES_AT_ONCE:
                    pupil = waiting.popleft()
                    before, lines = pupil.standing, ledger.lines_of_pupil(db, pupil.id, pupil.through)
                    if before and not can_follow(lines):
                        before, lines = None, ledger.lines_of_pupil(db, pupil.id, 0)
                    batch.append(_Unfolded(pupil, before, lines))
                    count += len(lines)
            yield batch


def _fold_each(batch: list[_Unfolded]) -> list[Standing]:
    return [fold(before, pupil.support, lines) for pupil, before, lines in batch]


def _profile(stored: StoredProfile, standing: Standing) -> Profile:
    return Profile(stored.id, standing.learner, standing.stars, stored.animal, stored.card_back, stored.age)
