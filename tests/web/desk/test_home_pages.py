"""Pages for parents, named sheets, and practice for one pupil, on a real server."""

import re
from html import unescape

import pytest

from class24 import check, solve
from class24.game.rating.scale import LEVELS
from class24.reports.follow_up import TOPICS
from tests.reports.term import term

NAMES = ("Ada", "Ben", "<b>Cy</b>")


@pytest.fixture
def robins(desk):
    class_id, pupils = desk.add_class(*NAMES)
    desk.ask("PATCH", f"/api/pupils/{pupils['Ada']}", {"support": {"start_level": 1, "plain_numerals": True}})
    desk.ask("PATCH", f"/api/pupils/{pupils['Ben']}", {"support": {"start_level": 8}})
    return class_id, pupils


def papers(response):
    return re.findall(r'<section class="paper .*?</section>', response.text, re.S)


def hands_on(sheet):
    """Each hand's values and target."""
    ranks = {"A": 1, "J": 11, "Q": 12, "K": 13}
    return [
        ([ranks.get(rank) or int(rank) for rank in re.findall(r"<b>(\w+)</b>", cards)], int(target))
        for cards, target in re.findall(r'class="paper-cards"(.*?)</span> = (\d+)</p>', sheet, re.S)
    ]


def test_each_named_sheet_suits_its_pupil_and_has_a_right_key(desk, robins):
    ada, ben, cy, key = papers(desk.ask("GET", f"/teacher/worksheets/classes/{robins[0]}"))
    assert [{len(cards) for cards, _ in hands_on(sheet)} for sheet in (ada, ben)] == [{2}, {4}]
    assert ("paper-card plain" in ada, "paper-card plain" in ben, "&lt;b&gt;Cy" in cy) == (True, False, True)
    assert not any(str(level.name) in ada + ben + cy + key for level in LEVELS)
    answers = re.findall(r"</small> (.*?) = \d+</p>", key)
    hands = [hand for sheet in (ada, ben, cy) for hand in hands_on(sheet)]
    assert len(hands) == 36
    for (cards, target), answer in zip(hands, answers, strict=True):
        assert check(cards, unescape(answer), target=target).verdict == "correct"


def test_named_sheets_are_the_same_after_levels_move_and_pupils_come_and_go(desk, robins):
    class_id, pupils = robins
    first = desk.ask("GET", f"/teacher/worksheets/classes/{class_id}?parts=sheet")
    term(desk.database, class_id, lambda _: {"Ada": 10}, 1)
    desk.ask("DELETE", f"/api/pupils/{pupils['Ben']}")
    desk.ask("POST", f"/api/classes/{class_id}/pupils", {"pupils": [{"name": "Dev"}]})
    again = papers(desk.ask("GET", first.request.path_url))
    assert (again[:2], len(again)) == (papers(first)[::2], 3)
    [fresh] = papers(desk.ask("GET", f"/teacher/worksheets/pupils/{pupils['Ada']}?parts=sheet"))
    assert min(len(cards) for cards, _ in hands_on(fresh)) > 2


@pytest.mark.parametrize("query", ["deal=0", "deal=1&hands=a1", "deal=1&hands=1A", "parts=all"])
def test_a_spoilt_address_is_refused(desk, robins, query):
    response = desk.server.teacher("GET", f"/teacher/worksheets/classes/{robins[0]}?{query}")
    assert response.status_code == 400


def test_a_page_for_parents_is_about_their_child_alone(desk, robins):
    class_id, pupils = robins
    game = term(desk.database, class_id, lambda _: {"Ada": 60, "Ben": 15}, 2)
    ada, ben, cy = papers(desk.ask("GET", f"/teacher/reports/classes/{class_id}/parents"))
    assert papers(desk.ask("GET", f"/teacher/reports/pupils/{pupils['Ada']}/parents")) == [ada]
    solved = desk.ask("GET", f"/api/pupils/{pupils['Ada']}")["stars"]
    assert ("What Ada can do now" in ada, f"has solved {solved} hands" in ada) == (True, True)
    assert ("Ben" in ada, "Ada" in ben, "Turn over four cards" in ben) == (False, False, True)
    assert ("It all lies ahead for &lt;b&gt;Cy" in cy, "can do now" in cy, "solved" in cy) == (
        True,
        False,
        False,
    )

    names = "|".join(str(level.name) for level in LEVELS)
    assert not re.search(names, desk.ask("GET", f"/teacher/reports/games/{game.id}").text)
    own = desk.ask("GET", f"/teacher/reports/pupils/{pupils['Ada']}").text
    assert re.search("<h2>(.*?)</h2>", own)[1] == "Level over time"


def test_a_class_with_no_pupils_has_nothing_to_print(desk):
    class_id, _ = desk.add_class()
    for path in (f"/teacher/reports/classes/{class_id}/parents", f"/teacher/worksheets/classes/{class_id}"):
        assert "no pupils yet" in desk.ask("GET", path).text


def test_practice_for_one_pupil_is_nobody_elses(desk, robins):
    class_id, pupils = robins
    code = desk.ask("POST", "/api/assignments", {"source": "topic:4x6", "pupil": pupils["Ben"]})["code"]
    path = f"/api/practice/assignments/{code}"
    assert [pupil["name"] for pupil in desk.server.request("GET", path).json()["pupils"]] == ["Ben"]
    assert desk.server.request("GET", f"{path}?pupil={pupils['Ada']}").json()["error"] == "no_such_pupil"
    for task in desk.server.request("GET", f"{path}?pupil={pupils['Ben']}").json()["tasks"]:
        method = solve([card["value"] for card in task["cards"]])[0]
        assert method.strategy == "4x6"
        desk.server.request(
            "POST", "/api/practice/answer", json={"ticket": task["ticket"], "expression": str(method)}
        )
    [listed] = desk.ask("GET", f"/api/assignments?class={class_id}")["assignments"]
    assert (listed["pupil"]["name"], listed["pupils"], listed["finished"]) == ("Ben", 1, 1)
    shown = {
        name: code in desk.ask("GET", f"/teacher/reports/pupils/{pupils[name]}").text for name in NAMES[:2]
    }
    assert shown == {"Ada": False, "Ben": True}

    desk.ask("POST", f"/api/pupils/{pupils['Ben']}/merge", {"into": pupils["Ada"]})
    assert desk.ask("GET", f"/api/assignments/{code}")["pupil"]["name"] == "Ada"
    desk.ask("DELETE", f"/api/pupils/{pupils['Ada']}")
    assert desk.refused("GET", f"/api/assignments/{code}") == "no_such_assignment"


def test_every_topic_has_hands_for_a_pupil_at_either_end(desk, robins):
    for source in ("own-level", *(f"topic:{topic}" for topic in TOPICS)):
        for name in NAMES[:2]:
            code = desk.ask("POST", "/api/assignments", {"source": source, "pupil": robins[1][name]})["code"]
            assert desk.ask("GET", f"/api/assignments/{code}")["tasks"] == 8, source


def test_practice_for_one_pupil_needs_a_pupil_of_that_class(desk, robins):
    ada, other_class = robins[1]["Ada"], desk.add_class("Eve")[0]
    for body, error in (
        ({"source": "own-level", "class": robins[0]}, "no_pupil"),
        ({"source": "topic:juggling", "pupil": ada}, "no_such_topic"),
        ({"source": "lesson:5", "pupil": 999_999}, "no_such_pupil"),
        ({"source": "lesson:5", "pupil": ada, "class": other_class}, "no_such_pupil"),
    ):
        assert desk.refused("POST", "/api/assignments", body) == error


def test_the_address_that_is_printed_on_every_sheet_does_not_show_who_is_at_which_level(desk):
    class_id, _ = desk.add_class(*(f"Pupil {n}" for n in range(30)))
    address = desk.ask("GET", f"/teacher/worksheets/classes/{class_id}?parts=key").request.path_url
    letters = re.search(r"hands=\d+([a-z]+)", address)[1]
    assert len(letters) == 30
    assert len(set(letters)) > 3  # though all are at one level
