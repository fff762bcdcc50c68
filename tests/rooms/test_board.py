"""A room at the board: its class list, its next game, and a restart."""

from collections import Counter

from class24.services import class_steps
from class24.store import classes
from tests.support.lessons import add_class, add_pupils

NAMES = [f"Pupil {number}" for number in range(40)]


def at_the_board(lesson, names=NAMES, **settings):
    class_id, pupils = add_class(lesson.database, "3B", names)
    lesson.open(pupils=(), class_id=class_id, no_tablets=True, **settings)
    return class_id, pupils


def players(lesson):
    return {player["name"]: player for player in lesson.wait(0).view()["players"]}


def test_the_class_list_is_in_even_teams_at_once_and_nobody_is_away(lesson):
    class_id, _ = at_the_board(lesson)
    assert Counter(player["team"] for player in players(lesson).values()) == dict.fromkeys((1, 2, 3, 4), 10)
    assert (lesson.wait(99).view()["away"], lesson.view()["obstacle"]) == ([], None)
    lesson.must("teacher", "start")
    add_pupils(lesson.database, class_id, ["Newcomer"])
    lesson.room.read_people()
    assert list(players(lesson)) == [*NAMES, "Newcomer"]


def test_usual_teams_are_kept_and_the_others_even_them_up(lesson):
    class_id, pupils = add_class(lesson.database, "3B", "abcd")
    with lesson.database.writing() as db:
        class_steps.set_teams(db, class_id, {pupils["c"]: "Owls", pupils["d"]: "Owls"})
        assert len(classes.pupils_of(db, class_id)) == 4
    lesson.open(pupils=(), class_id=class_id, no_tablets=True, teams=["Owls", "Wrens"])
    assert {name: each["team"] for name, each in players(lesson).items()} == {"a": 2, "b": 2, "c": 1, "d": 1}


def test_the_next_game_stays_at_the_board_with_the_same_teams_until_it_needs_tablets(lesson):
    at_the_board(lesson, "abcd", teams=2)
    lesson.must("teacher", "move", player=players(lesson)["a"]["id"], team=2).must("teacher", "start")
    before = players(lesson)
    lesson.must("teacher", "new_game", format="methods")
    assert (players(lesson), lesson.view()["settings"]["no_tablets"]) == (before, True)
    lesson.must("teacher", "new_game", format="climb", keep_settings=True)
    assert (players(lesson), lesson.view()["settings"]["no_tablets"]) == ({}, False)
    lesson.seat("a")
    assert lesson.names() == ["a"]


def test_after_a_restart_one_press_undoes_the_award_and_its_star(lesson):
    at_the_board(lesson, "ab")
    winner = players(lesson)["b"]["id"]
    lesson.must("teacher", "start").must("teacher", "award", deal=1, player=winner).must("teacher", "next")
    lesson.reopen(lesson.room.code)
    assert (lesson.wait(0).view()["paused"], lesson.room.state.profiles.of(winner).stars) == (True, 1)
    lesson.must("teacher", "take_back", step=lesson.view()["step"])
    lesson.reopen(lesson.room.code)
    profile = lesson.room.state.profiles.of(winner)
    assert [each["score"] for each in players(lesson).values()] == [0, 0]
    assert (profile.stars, profile.learner.hands) == (0, 0)
