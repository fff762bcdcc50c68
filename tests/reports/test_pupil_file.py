"""The export of all that is held about one pupil."""

import re

from sqlalchemy import event

from class24.game.events import Event
from class24.levels.keepsakes import ANIMALS, CARD_BACKS, TITLES
from class24.reports.own_play import READ
from class24.services import classes, erasing
from class24.services.pupil_file import file_of
from class24.store import backlog, schema
from class24.text import Text
from tests.support.lessons import add_class, lesson

HAND = [[1, 2, 3, 4]]
NOT_READ = {"keycard_seats"}  # only which of their `seats` were taken with the card
COLUMNS = {
    *("name", "label", "class_id", "team", "animal", "card_back", "support", "joined_at", "left_at"),
    *("id", "rewrites"),  # say nothing of the child
}
# Events with a `player` that only arrange the game: seats, turns, teams and waits. Points are in `scores`.
ARRANGING = {
    *("moved", "made_to_wait", "scored", "took_tablet", "rested", "eased", "floor_given", "captain_named"),
    "seated",
}


def rows_of(held, title):
    [part] = [part for part in held.parts if str(part.title) == title]
    return [[list(map(str, cell)) if isinstance(cell, list) else cell for cell in row] for row in part.rows]


def about_pupils():
    """Every table that leads to a pupil or a player by its foreign keys."""
    found = {"pupils", "players"}
    for table in schema.metadata.sorted_tables:
        if any(key.column.table.name in found for key in table.foreign_keys):
            found.add(table.name)
    return found


def test_no_table_column_or_event_about_a_pupil_is_left_out(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada"])
    with lesson(database, ["Ada"], class_id=class_id):
        pass
    read = set()

    @event.listens_for(database.store.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        read.update(re.findall(r"(?:FROM|JOIN) (\w+)", statement))

    file_of(desk, pupils["Ada"])
    assert about_pupils() - read == NOT_READ, "Add the new table to services/pupil_file.py."
    assert {column.name for column in schema.pupils.c} == COLUMNS
    naming = {kind: sort for kind, sort in Event.types.items() if "player" in sort.__struct_fields__}
    assert {kind for kind, sort in naming.items() if not issubclass(sort, READ)} == ARRANGING


def test_it_has_their_every_answer_and_nothing_of_a_classmate_or_of_a_child_who_took_their_name(
    desk, database
):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Bartholomew"])
    with lesson(database, pupils, class_id=class_id, days_ago=2, hands=HAND * 2) as first:
        first.wait(7).says("Ada", "1+2+3+4")
        first.says("Bartholomew", "(1+3)*(2+4)")
        first.wait(5).says("Ada", "1*2*3*4")
        first.teacher("correct", player=first["Ada"], points=2)
        first.teacher("correct", player=first["Bartholomew"], points=7)
        first.next_hand().teacher("void", deal=first.hand().id).teacher("end")
        first.diary = {"Ada": "I multiplied.", "Bartholomew": "I found four sixes."}
    with lesson(database, pupils, class_id=class_id, days_ago=1, hands=HAND) as second:
        second.says("Ada", "(1+2+3)*4")
        second.free_seat("Ada").diary = {"Ada": "I am really Cy."}
    with database.writing() as db:
        backlog.add_game(db, first.id)

    held = file_of(desk, pupils["Ada"])
    assert [row[2:] for row in rows_of(held, "Every hand in those games")] == [
        [24, ["Not right after 7 s: 1 + 2 + 3 + 4", "Right after 12 s: 1 × 2 × 3 × 4"]],
        [24, ["The teacher voided this hand."]],
    ]
    assert [row[2:] for row in rows_of(held, "Games")] == [["Robins", 2, 1, 2]]
    assert [row[2] for row in rows_of(held, "Maths diary")] == ["I multiplied."]
    assert [row[1:3] for row in rows_of(held, "Level over time")] == [[1, 1]]
    assert not re.search(r"Bartholomew|sixes|Cy|\(1 \+", repr(held))


def test_a_team_that_the_game_named_is_given_in_the_familys_language(desk, database):
    _, pupils = add_class(database, "Robins", ["Ada"])
    classes.change_pupil(desk, pupils["Ada"], {"team": "Hearts"})
    assert [Text("Usual team"), Text("Hearts")] in rows_of(file_of(desk, pupils["Ada"]), "Who they are")


def test_every_keepsake_has_a_name():
    assert TITLES.keys() == {*ANIMALS, *CARD_BACKS}


def test_it_follows_a_pupil_to_another_class_and_outlives_the_erasing_of_the_first(desk, database):
    robins, pupils = add_class(database, "Robins", ["Ada", "Bartholomew"])
    wrens, _ = add_class(database, "Wrens", [])
    with lesson(database, pupils, class_id=robins, days_ago=1, hands=HAND) as play:
        play.says("Ada", "1*2*3*4")
        play.teacher("end")
        play.diary = {"Ada": "I multiplied.", "Bartholomew": "I found four sixes."}
    classes.change_pupil(desk, pupils["Ada"], {"class": wrens})
    held = file_of(desk, pupils["Ada"])
    assert (rows_of(held, "Former classes")[0][0], rows_of(held, "Games")[0][2]) == ("Robins", "Robins")

    erasing.erase_class(desk, robins)
    held = file_of(desk, pupils["Ada"])
    [kept] = rows_of(held, "Games in classes that have been erased")
    assert (kept[2:], "sixes" in repr(held)) == ([4, 1, 1, 0, ["0"], "I multiplied."], False)
