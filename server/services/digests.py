"""A class's games, counted by pupil, through digests that are made as they are needed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from sqlalchemy.exc import IntegrityError

from ..faults import NotSaved
from ..reports.digest import EDITION, decode, digest_of, encode
from ..reports.record import KINDS
from ..reports.tally import Played
from ..store import digests, history
from ..store.digests import StoredDigest
from ..store.history import PastGame, StoredEvent
from .school import School

_AT_ONCE = 45  # games in one read or write, so that no room waits long for either


def class_history(school: School, class_id: int, since: datetime | None = None) -> list[Played]:
    """The oldest first."""
    with school.database.reading() as db:
        games = history.past_games(db, class_id, since)[::-1]
    batches = (games[start : start + _AT_ONCE] for start in range(0, len(games), _AT_ONCE))
    return [played for batch in batches for played in _counted(school, batch)]


def catch_up(school: School) -> None:
    """Makes the digests that are missing, so that no teacher has to wait for them."""
    with school.database.reading() as db:
        behind = digests.classes_behind(db, EDITION)
    for class_id in behind:
        class_history(school, class_id)


def _counted(school: School, games: Sequence[PastGame]) -> list[Played]:
    with school.database.reading() as db:
        stored = digests.current(db, [game.id for game in games], EDITION)
        pupil_of = history.pupil_of_players(db, {game.code for game in games})
    counted = school.loop.aside(_from_digests, games, stored, pupil_of)
    if missing := [game for game in games if game.id not in counted]:
        made = []
        for game in missing:
            with school.database.reading() as db:
                rows = history.undecoded_events(db, game.id, KINDS)
            counted[game.id], digest = school.loop.aside(_from_events, game, rows, pupil_of)
            made.append(digest)
        with suppress(NotSaved, IntegrityError):  # A full disk is only slower, or another server was first.
            school.database.save([partial(digests.save, made=made)])
    return [counted[game.id] for game in games]


def _from_digests(
    games: Sequence[PastGame], stored: Mapping[int, bytes], pupil_of: Mapping[int, int]
) -> dict[int, Played]:
    found = ((game, decode(stored[game.id])) for game in games if game.id in stored)
    return {game.id: digest.by_pupil(game, pupil_of) for game, digest in found if digest.fits(pupil_of)}


def _from_events(
    game: PastGame, rows: Sequence[StoredEvent], pupil_of: Mapping[int, int]
) -> tuple[Played, StoredDigest]:
    digest = digest_of(game, history.decoded(rows), pupil_of)
    return digest.by_pupil(game, pupil_of), StoredDigest(game.id, game.seq, EDITION, encode(digest))
