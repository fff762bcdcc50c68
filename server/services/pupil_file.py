"""Gathering all that is held about one pupil. A test fails if a table about pupils is not read here."""

from collections.abc import Iterator
from typing import Any

from msgspec.json import decode
from sqlalchemy import Connection, Row, Table

from ..course.tasks import HandTask
from ..game import events
from ..levels import backlog
from ..reports import kept
from ..reports import pupil_file as parts
from ..reports.own_play import READ, own_play
from ..reports.practice import results_of
from ..reports.pupil_file import GamePlayed, Part, PupilFile, TaskTried
from ..store import classes, held, history, kept_work, practice, rolls
from ..store.class_schema import former_names
from ..store.classes import Pupil
from ..store.homework_schema import chosen_pupils, hand_ins, levelled_hands
from ..store.learning_schema import assignments, practice_work
from ..store.practice import Work
from ..store.rolls import Stay
from ..store.schema import diary, players, scores, seats
from ..text import Text
from .classes import load_pupil
from .school import Desk


def file_of(desk: Desk, pupil_id: int) -> PupilFile:
    with desk.database.reading() as db:
        pupil = load_pupil(desk, db, pupil_id)
    desk.require_admin()
    backlog.catch_up(desk.keeper, pupil.class_id)
    for profile, standing in desk.keeper.standings([pupil.id]).values():
        played = list(_games(desk, pupil))
        with desk.database.reading() as db:
            class_name = classes.find_class(db, pupil.class_id).name
            return PupilFile(
                pupil.shown,
                [
                    parts.who_they_are(pupil, class_name, profile, _more_about(db, pupil)),
                    parts.former_classes(_former_classes(db, pupil)),
                    parts.standing(profile),
                    parts.support(profile),
                    parts.diary(played),
                    parts.levels_over_time(standing.points),
                    parts.games(played),
                    *_practice(desk, db, pupil),
                    parts.tournaments(_in_tournaments(db, pupil)),
                    parts.hands(played),
                    parts.kept_games(
                        pupil.id, *kept.games_of(pupil.id, kept_work.of_pupil(db, pupil.id, "game"), None)
                    ),
                ],
            )
    raise classes.no_such_pupil()


def _more_about(db: Connection, pupil: Pupil) -> Iterator[parts.Row]:
    own = held.own_row(db, pupil.id)
    names = (row.name for table in (former_names, players) for row in held.rows_in(db, table, pupil.id))
    yield Text("Other names that they have had"), sorted(set(names) - {pupil.shown})
    yield Text("Came to this class"), own.joined_at
    yield Text("Left the school"), own.left_at
    yield Text("Seats that they hold in rooms"), len(held.rows_in(db, seats, pupil.id))
    cards, signed_in = held.cards_of(db, pupil.id)
    yield Text("Has a sign-in card"), parts.yes_or_no(cards)
    yield Text("Devices signed in with it, by when each was last used"), signed_in


def _former_classes(db: Connection, pupil: Pupil) -> Iterator[tuple[str, Stay]]:
    for stay in rolls.former_stays(db, pupil.id):
        yield classes.find_class(db, stay.pupil.class_id).name, stay


def _games(desk: Desk, pupil: Pupil) -> Iterator[GamePlayed]:
    with desk.database.reading() as db:
        listed = held.games_of(db, pupil.id)
        scored, written = (_by_seat(db, table, pupil) for table in (scores, diary))
    kinds = [kind for kind, sort in events.Event.types.items() if issubclass(sort, READ)]
    for game, theirs in listed:
        with desk.database.reading() as db:
            rows = history.undecoded_events(db, game.id, kinds)
        play = desk.loop.aside(lambda rows, theirs: own_play(history.decoded(rows), theirs), rows, theirs)
        seated = [(game.id, player) for player in sorted(play.players)]
        final = [scored[seat] for seat in seated if seat in scored]
        lines = [written[seat].text for seat in seated if seat in written]
        if final or lines or play.hands:
            score = sum(row.score for row in final) if final else None
            yield GamePlayed(game, play, score, sum(row.stars for row in final) if final else None, lines)


def _by_seat(db: Connection, table: Table, pupil: Pupil) -> dict[tuple[int, int], Row[Any]]:
    return {(row.game_id, row.player_id): row for row in held.rows_in(db, table, pupil.id)}


def _practice(desk: Desk, db: Connection, pupil: Pupil) -> Iterator[Part]:
    fixed, dealt, chosen, handed_in = (
        held.rows_in(db, table, pupil.id)
        for table in (practice_work, levelled_hands, chosen_pupils, hand_ins)
    )
    named = {row.assignment_id for row in (*fixed, *dealt, *chosen, *handed_in)}
    named.update(row.id for row in held.rows_in(db, assignments, pupil.id))
    listed = reversed(practice.assignments_by_id(db, named))
    found = {each.id: results_of(each, {}, {}) for each in desk.loop.paced(listed)}
    finished = {row.assignment_id: row.at for row in reversed(handed_in)}
    yield parts.practice_set((each, finished.get(key)) for key, each in found.items())

    tried = [
        TaskTried(of.title, of.tasks[row.task].label, _work_in(row), row.worked_at)
        for row in fixed
        if (of := found.get(row.assignment_id))
    ]
    for row in dealt:
        title = of.title if (of := found.get(row.assignment_id)) else Text("Their own practice")
        tried.append(TaskTried(title, decode(row.task, type=HandTask).label, _work_in(row), None))
    for of in kept.practice_of(pupil, kept_work.of_pupil(db, pupil.id, "practice")):
        [theirs] = of.pupils
        done = zip(theirs.labels, theirs.work, strict=True)
        tried += [TaskTried(of.title, *each, of.assignment.set_at) for each in done if each[1] != Work()]
    yield parts.practice(tried)


def _in_tournaments(db: Connection, pupil: Pupil) -> Iterator[tuple[str, str, Text]]:
    for name, stage, seed, points in held.places_in_tournaments(db, pupil.id):
        yield name, stage, Text("Had a place, as seed {seed}. Points in the heats: {n}", seed=seed, n=points)
    for name, stage, change, stood_in in held.rulings_about(db, pupil.id):
        if change:
            yield name, stage, Text("Their score was corrected by {n}", n=change)
        else:
            yield (
                name,
                stage,
                Text("Came in as the next in line") if stood_in else Text("Gave up their place"),
            )


def _work_in(row: Row[Any]) -> Work:
    return Work(**{name: value for name, value in row._asdict().items() if name in Work._fields})
