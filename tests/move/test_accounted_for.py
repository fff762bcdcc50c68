"""A new table, column or field of an event fails here, until somebody has said what a move does with it."""

from contextlib import closing

import msgspec
import pytest
from sqlalchemy import Boolean, Date, DateTime, Float, UniqueConstraint, inspect

from class24.reports import kept
from class24.services import new_year
from class24.store.codec import Event
from class24.store.database import open_database
from class24.store.move.renumbering import EVENT_IDS, INSIDE, Renumbering
from class24.store.move.tables import LEFT_BEHIND, moved_tables
from class24.tournaments.marks import Mark
from class24.tournaments.plan import Plan

# These hold no id of a row. One that does belongs in `INSIDE`, or in `EVENT_IDS`.
PLAIN_COLUMNS = """
assignments: code name tasks
classes: age name
closed_heats: age_group heat
diary: text
entered_classes: age_group
entrants: heat_points seed table_number
events: seq type version
fixtures: age_group heat seq stage
former_names: name
games: best_key class_total format lesson
hand_sets: name settings
kept_work: kind
keycard_seats: token_hash
keycards: code secret
leaver_rule: days
ledger: data
lesson_marks: lesson
levelled_hands: expression hints task wrong
own_puzzles: puzzle solution
players: animal card_back name
practice_work: expression hints task wrong
pupils: animal card_back label name rewrites support team
receipts: command_id number reply
rooms: code naming
rulings: age_group hand heat kind points stage
school_years: plan preview
scores: answers hands score stars team
seats: token_hash
stays: label team
teachers: key_hash link_hash login name password_hash revision role stamp
team_orders: name
team_scores: name score team
tournaments: name semi_finalists
"""
PLAIN_FIELDS = """
Event: again best cards cut_short deal ends entered expression first_deal format hands index level members
Event: method missed mistake points puzzle round seconds settings signs sits_out slot slots stars
Event: strategy table target team teams tile tiles title until verdict
Feat: strategy
ProvedPuzzle: puzzle solution
Puzzle: given kind max_operators target
Settings: age buzz_seconds call_seconds collect deck entry faces fit_hands floor_seconds
Settings: grace_seconds hand_size hands lesson levels max_hands minutes puzzles reveal_seconds
Settings: seconds shared_seconds signs target teams think_seconds unsolvable wrong_pause_seconds
Slot: cards stage team
Tile: cards id points
"""


def listed(text):
    lines = (line.split() for line in text.strip().splitlines())
    return {f"{first.rstrip(':')}.{name}" for first, *names in lines for name in names}


def columns():
    return {
        str(column)
        for table in moved_tables()
        for column in table.c
        if not (column.foreign_keys or column.name == "id")
        and not isinstance(column.type, Boolean | Date | DateTime | Float)
    }


def fields():
    found, waiting = set(), [msgspec.inspect.type_info(each) for each in Event.types.values()]
    for each in waiting:
        if isinstance(each, msgspec.inspect.StructType):
            is_event = issubclass(each.cls, Event)
            for field in each.fields:
                if not isinstance(field.type, msgspec.inspect.BoolType):
                    found.add(f"{'Event' if is_event else each.cls.__name__}.{field.name}")
                    waiting.append(field.type)
        waiting += [*getattr(each, "types", ()), *getattr(each, "item_types", ())]
        waiting += [getattr(each, part) for part in ("item_type", "value_type") if hasattr(each, part)]
    return found


def test_every_column_is_renumbered_or_known_to_hold_no_id():
    assert columns() == listed(PLAIN_COLUMNS) | INSIDE.keys()


def test_every_table_is_moved_or_left_behind(tmp_path):
    with closing(open_database(tmp_path)) as database, database.reading() as db:
        made = set(inspect(db).get_table_names())
    assert made == {"alembic_version", *LEFT_BEHIND, *(table.name for table in moved_tables())}


def test_every_field_of_an_event_is_renumbered_or_known_to_hold_no_id():
    assert fields() == listed(PLAIN_FIELDS) | {f"Event.{name}" for name in EVENT_IDS} | {"Feat.player"}


def test_other_stored_shapes_are_those_that_renumbering_knows():
    shapes = kept._Game, kept._Practice, new_year.Outcome, Mark, Plan
    assert [" ".join(each.__struct_fields__) for each in shapes] == [
        "id format lesson started_at finished_at no_tablets tally hands score diary",
        "source name set_at tasks work labels",
        "classes carried new left archived",
        "player points wrong tenths corrected",
        "groups lot renumbered",
    ]


def test_whatever_is_unique_in_a_district_is_replaced_when_it_is_taken():
    copying = pytest.importorskip("class24.store.move.copying", exc_type=ImportError)
    unique = set()
    for table in moved_tables():
        keys = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
        for key in (table.primary_key, *keys, *(each for each in table.indexes if each.unique)):
            if not any(column.foreign_keys or column.name == "id" for column in key.columns):
                unique.update(map(str, key.columns))
    assert unique == {*map(str, copying.UNIQUE), "levelled_hands.follows"}  # which is made of ids


@pytest.mark.parametrize(
    ("column", "old", "new"),
    [
        ("ledger.hand", "7", "7"),
        ("ledger.hand", "1/2/3", "101/202/3"),
        ("ledger.hand", "levelled/4", "levelled/504"),
        ("ledger.hand", "g1/2/3", "g301/402/3"),
        ("levelled_hands.follows", "1/2/3", "101/202/503"),
        ("levelled_hands.follows", "0/2/0", "0/202/0"),
        ("assignments.source", "set:1", "set:601"),
        ("assignments.source", "game:1", "game:301"),
        ("assignments.source", "lesson:1", "lesson:1"),
        ("fixtures.slot", "heat:1:2", "heat:701:2"),
        ("fixtures.slot", "semi:1:None", "semi:1:None"),
        ("kept_work.data", '{"id":1,"score":2}', '{"id":301,"score":2}'),
        ("kept_work.data", '{"source":"set:1"}', '{"source":"set:601"}'),
        ("school_years.outcome", '{"classes":[1,2],"new":3}', '{"classes":[701,702],"new":3}'),
        ("events.data", '{"player":null,"team":1}', '{"player":null,"team":1}'),
        ("events.data", '{"player":1,"tablet":2}', '{"player":401,"tablet":802}'),
        ("events.data", '{"feats":[{"player":1}]}', '{"feats":[{"player":401}]}'),
        ("events.data", '{"play', '{"play'),
        ("receipts.sender", 0, 0),
    ],
)
def test_ids_inside_values(column, old, new):
    tables = "assignments", "pupils", "games", "players", "levelled_hands", "hand_sets", "classes", "seats"
    assert INSIDE[column](Renumbering({name: 100 * n for n, name in enumerate(tables, 1)}, {}), old) == new
