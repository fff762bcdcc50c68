"""Practice results say what a pupil did, and sheets say what a pupil needs."""

import re

from class24 import solve
from tests.support.learning import (
    answer,
    assign,
    game_with_take_home,
    hints,
    marks,
    new_class,
    ok,
    pupils,
    refusal,
    results,
    save_hands,
    tasks,
)


def methods(task):
    return solve([card["value"] for card in task["cards"]])


def test_calling_no_solution_on_every_hand_earns_nothing_and_a_careful_pupil_earns_all(server):
    code = assign(server, "lesson:15", new_class(server, "Guesser", "Careful", "One slip"))
    guesser, careful, slipped = (tasks(server, code, pupil) for pupil in pupils(server, code))
    for task in [*guesser, slipped[1], slipped[1]]:
        ok(answer(server, task, no_solution=True))
    assert sorted(marks(server, code)[0]) == ["guessed"] * 6 + ["trying"] * 6
    for task in [*careful, *slipped]:
        ok(
            answer(server, task, str(methods(task)[0]))
            if methods(task)
            else answer(server, task, no_solution=True)
        )
    assert [pupil["solved"] for pupil in results(server, code)] == [0, 12, 11]

    # Solving the hands that were called wrongly earns those, and does not make the guesses good.
    for task in filter(methods, guesser):
        ok(answer(server, task, str(methods(task)[0])))
    assert sorted(marks(server, code)[0]) == ["alone"] * 6 + ["guessed"] * 6


def test_a_right_call_is_not_credited_with_an_earlier_wrong_sum(server):
    code = assign(server, save_hands(server, "1 1", unsolvable="call"), new_class(server, "Amara"))
    (task,) = tasks(server, code, *pupils(server, code))
    ok(answer(server, task, "1+1"))
    ok(answer(server, task, no_solution=True))
    assert results(server, code)[0]["work"] == [
        {"hints": 0, "wrong": 1, "solved": True, "expression": None, "mark": "alone"}
    ]


def test_a_class_s_ticket_with_no_pupil_gets_no_hint_and_no_verdict(server):
    code = assign(server, "lesson:15", new_class(server, "Amara"))
    nameless = {"ticket": tasks(server, code, *pupils(server, code))[0]["ticket"] | {"pupil": None}}
    asked = (
        hints(server, nameless, 3),
        answer(server, nameless, "1+1+1+2"),
        answer(server, nameless, no_solution=True),
    )
    assert list(map(refusal, asked)) == ["no_such_pupil"] * 3
    assert marks(server, code) == [["untried"] * 12]


def test_practice_for_an_empty_class_asks_for_names_once_it_has_some(server):
    class_id = new_class(server)
    code = assign(server, "lesson:1", class_id)
    task = tasks(server, code)[0]
    assert ok(hints(server, task, 1))["hints"]
    ok(server.teacher("POST", f"/api/classes/{class_id}/pupils", {"pupils": [{"name": "Amara"}]}))
    assert "tap your name" in hints(server, task, 2).json()["message"]
    assert tasks(server, code) is None


def test_the_steps_are_those_of_the_pupil_s_own_sum(server):
    (task,) = tasks(server, assign(server, save_hands(server, "11 3 2 6")))
    working = ok(answer(server, task, "((11-3))/(2/6)"))["working"]
    assert working["text"] == "(11 − 3) ÷ (2 ÷ 6)"
    assert working["steps"][:2] == ["11 − 3 = 8", "2 ÷ 6 = 1/3"]
    assert ok(answer(server, task, "11+3+2+6"))["working"] is None


def test_a_sheet_and_its_key_say_what_court_cards_are_worth(server, classroom):
    game = game_with_take_home(classroom, server, hands=[[13, 4, 4]], faces="ten")
    for path, said in (
        (f"take-home/{game}", ["J, Q and K count as 10."] * 2),
        ("sheet?source=lesson:17&parts=key", ["J, Q and K count as 10."] * 2),
        ("sheet?source=lesson:12&parts=sheet", ["J counts as 11, Q as 12 and K as 13."]),
        ("sheet?source=lesson:5", []),
    ):
        page = server.teacher("GET", f"/teacher/worksheets/{path}").text
        assert re.findall('class="court-cards">(.*?)<', page) == said, path


def test_a_worksheet_says_when_there_are_fewer_hands_than_were_asked_for(server):
    def sheet(source, pages):
        return server.teacher("GET", f"/teacher/worksheets/sheet?source={source}&pages={pages}&deal=7").text

    short = sheet("like-lesson:2", 5)
    printed = short.count('class="paper-hand"')
    assert 0 < printed < 60
    assert f"You asked for 60 hands, but there are only {printed} " in short
    assert "You asked for" not in sheet("level:easy", 5) + sheet("lesson:1", 1)
