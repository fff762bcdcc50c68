"""Homework: whom it is for, when it is due, and hands at each pupil's level."""

import re
import time
from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import update

from class24.services import levelled
from class24.store.homework_schema import chosen_pupils, hand_ins, homework, levelled_hands
from class24.store.levels_schema import ledger
from class24.web.reach import public_origin


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()


def progress(school, class_id, *fields):
    latest = school.teacher.ask("GET", f"/api/classes/{class_id}/homework")["homework"][0]
    return {pupil["name"]: tuple(pupil[field] for field in fields) for pupil in latest["results"]}


def test_hands_at_a_level_follow_the_pupil_over_two_devices_and_each_counts_once(school, monkeypatch):
    class_id, cards = school.add_class("Ann", "Bo")
    ann, code = cards["Ann"]["id"], school.assign("at-level:4", class_id, due=in_days(3))
    tablet, phone, dealt_at, deal = school.browser(cards["Ann"]), school.browser(), [], levelled.next_at_level
    monkeypatch.setattr(
        levelled, "next_at_level", lambda p, *more: dealt_at.append(p.rating) or deal(p, *more)
    )
    for done in range(4):
        assert progress(school, class_id, "done", "finished") == {"Ann": (done, False), "Bo": (0, False)}
        task = tablet.next_hand(ann, code)["task"]
        assert phone.next_hand(ann, code)["task"] == task
        tablet.solve(task)
        phone.solve(task)
    assert dealt_at == sorted(set(dealt_at))
    assert len(dealt_at) == len(school.rows(ledger, pupil_id=ann)) == 4
    end = phone.next_hand(ann, code)
    assert (end["task"], end["marks"], end["own"]["stars"]) == (None, ["alone"] * 4, 4)
    assert progress(school, class_id, "finished", "late")["Ann"] == (True, False)
    (listed,) = tablet.ask("GET", "/api/own")["work"]
    assert (listed["title"], listed["finished"], listed["due"]) == ("4 hands at your level", True, in_days(3))
    label = school.teacher.ask("GET", f"/api/assignments/{code}")["results"][0]["labels"][3]
    assert label in school.teacher.ask("GET", f"/teacher/reports/pupils/{ann}")
    assert "4 hands at your level" in school.teacher.ask("GET", f"/teacher/reports/classes/{class_id}")


def test_young_pupils_answer_at_home_as_they_do_in_class(school):
    class_id, cards = school.add_class("Ann")
    ann, code, tablet = cards["Ann"]["id"], school.assign("at-level:4", class_id), school.browser()
    for age, expected in {7: ("steps", True), 8: ("steps", False), 9: ("either", False)}.items():
        school.teacher.ask("PATCH", f"/api/classes/{class_id}", {"age": age})
        rules = tablet.next_hand(ann, code)["task"]["rules"]
        assert (rules["entry"], rules["fill_results"]) == expected


def test_fixed_homework_prints_as_it_was_set_though_its_set_has_changed(school):
    def printed(query):
        page = school.teacher.ask("GET", f"/teacher/worksheets/sheet?{query}")
        return re.findall(r'<section class="paper.*?</section>', page, re.DOTALL)

    class_id, _ = school.add_class("Ann")
    hands = school.teacher.ask("POST", "/api/hand-sets", {"name": "Ours", "text": "3 3 8 8\n1 2 3 4"})["id"]
    code, before = school.assign(f"set:{hands}", class_id, due=in_days(3)), printed(f"source=set:{hands}")
    school.teacher.ask("PUT", f"/api/hand-sets/{hands}", {"name": "Ours", "text": "6 6 6 6"})
    assert printed(f"practice={code}") == before != printed(f"source=set:{hands}")
    dealt = school.assign("at-level:4", class_id, due=in_days(3))
    listed = school.teacher.ask("GET", f"/api/classes/{class_id}/homework")["homework"]
    assert {each["code"]: each["at_level"] for each in listed} == {code: False, dealt: True}
    assert school.teacher.request("GET", f"/teacher/worksheets/sheet?practice={dealt}").status_code == 404


def test_a_past_years_homework_lists_its_pupils_and_keeps_its_date(school):
    class_id, _ = school.add_class("Quentin Past")
    code = school.assign("lesson:1", class_id, due=in_days(3))
    year = {"classes": [{"name": f"After {class_id}", "pupils": [{"name": "Newcomer", "pupil": None}]}]}
    asked = {"classes": [{"name": f"After {class_id}", "pupils": [{"name": "Newcomer"}]}]}
    year["version"] = school.teacher.ask("POST", "/api/school-year/preview", asked)["version"]
    school.teacher.ask("POST", "/api/school-year", year | {"ending": [class_id]})
    assert progress(school, class_id, "done") == {"Quentin Past": (0,)}
    assert (
        school.teacher.refused("PATCH", f"/api/assignments/{code}", {"due": in_days(9)}) == "class_archived"
    )


def test_a_device_that_is_dealt_to_at_the_same_moment_as_another_gets_the_same_hand(school, monkeypatch):
    class_id, cards = school.add_class("Ann")
    ann, code, first = cards["Ann"]["id"], school.assign("at-level:4", class_id), []
    deal = levelled.next_at_level

    def overtaken(*arguments):
        monkeypatch.setattr(levelled, "next_at_level", deal)
        first.append(school.browser().next_hand(ann, code)["task"])
        return deal(*arguments)

    monkeypatch.setattr(levelled, "next_at_level", overtaken)
    assert [school.browser().next_hand(ann, code)["task"]] == first
    assert len(school.rows(levelled_hands, pupil_id=ann)) == 1


def test_own_practice_needs_the_card_and_a_hand_that_is_shown_lowers_the_level(school):
    class_id, cards = school.add_class("Ann", "Bo")
    ann, browser = cards["Ann"]["id"], school.browser(cards["Ann"])
    for other in (school.browser(), school.browser(cards["Bo"])):
        assert other.refused("POST", "/api/practice/levelled", {"pupil": ann}) == "card_needed"
    before = school.teacher.ask("GET", f"/api/pupils/{ann}")["rating"]
    for _ in range(4):
        ticket = browser.next_hand(ann)["task"]["ticket"]
        browser.ask("POST", "/api/practice/hints", {"ticket": ticket, "hints": 2})
        assert browser.next_hand(ann)["effort"]["hints"] == 2
        browser.ask("POST", "/api/practice/hints", {"ticket": ticket, "hints": 3})
    after = school.teacher.ask("GET", f"/api/pupils/{ann}")
    assert (after["rating"] < before, after["stars"]) == (True, 0)
    assert len(school.rows(levelled_hands, pupil_id=ann)) == 2
    assert school.teacher.ask("GET", f"/api/assignments?class={class_id}")["assignments"] == []
    borrowed = ticket | {"code": school.assign("at-level:2", class_id)}
    assert school.browser().refused("POST", "/api/practice/hints", {"ticket": borrowed}) == "no_such_source"


@pytest.fixture
def in_auckland(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "NZDT-13")
        time.tzset()
        yield
    time.tzset()


def test_work_is_late_after_the_schools_own_midnight_and_is_still_taken(school, monkeypatch, in_auckland):
    class_id, cards = school.add_class("Ann", "Bo", "Cy")
    code = school.assign("lesson:4", class_id, due="2099-03-09")
    for name, utc in (("Ann", datetime(2099, 3, 9, 10, 59)), ("Bo", datetime(2099, 3, 9, 11, 1))):
        monkeypatch.setattr("class24.services.practice.utc_now", lambda utc=utc: utc)
        browser = school.browser()
        tasks = browser.ask("GET", f"/api/practice/assignments/{code}?pupil={cards[name]['id']}")["tasks"]
        for task in tasks:
            browser.ask("POST", "/api/practice/hints", {"ticket": task["ticket"], "hints": 3})
        monkeypatch.setattr("class24.services.practice.utc_now", lambda: datetime(2099, 4, 1))
        browser.solve(tasks[0])  # Going back to it does not move when they finished.
    assert progress(school, class_id, "finished", "late") == {
        "Ann": (True, False),
        "Bo": (True, True),
        "Cy": (False, False),
    }
    school.teacher.ask("PATCH", f"/api/assignments/{code}", {"due": "2099-03-10"})
    assert progress(school, class_id, "late")["Bo"] == (False,)


def test_a_pupils_page_lists_the_most_pressing_first_and_drops_what_is_old_or_closed(school):
    class_id, cards = school.add_class("Ann")
    plain, soon, overdue, old, closed = [
        school.assign("lesson:4", class_id, due=due) for due in (None, *[in_days(1)] * 4)
    ]
    ids = {
        row.code: row.id for row in school.rows(homework.metadata.tables["assignments"], class_id=class_id)
    }
    for code, days in ((overdue, 13), (old, 16)):
        school.change(
            update(homework).filter_by(assignment_id=ids[code]).values(due_on=date.today() - timedelta(days))
        )
    school.teacher.ask("PATCH", f"/api/assignments/{closed}", {"closed": True})
    assert [work["code"] for work in school.browser(cards["Ann"]).ask("GET", "/api/own")["work"]] == [
        overdue,
        soon,
        plain,
    ]


def test_homework_for_chosen_pupils_follows_a_merge_and_is_for_nobody_once_they_are_erased(school):
    class_id, cards = school.add_class("Ann", "Anne", "Bo")
    ann, anne, bo = (card["id"] for card in cards.values())
    code, browser = (
        school.assign("at-level:3", class_id, pupils=[ann, anne, ann], due=in_days(1)),
        school.browser(),
    )
    path = f"/api/practice/assignments/{code}"
    assert [pupil["name"] for pupil in browser.ask("GET", path)["pupils"]] == ["Ann", "Anne"]
    assert browser.refused("POST", "/api/practice/levelled", {"pupil": bo, "code": code}) == "no_such_pupil"
    assert school.browser(cards["Bo"]).ask("GET", "/api/own")["work"] == []
    for pupil in (ann, anne):
        browser.solve(browser.next_hand(pupil, code)["task"])
    school.teacher.ask("POST", f"/api/pupils/{anne}/merge", {"into": ann})
    assert progress(school, class_id, "done") == {"Ann": (2,)}
    browser.solve(browser.next_hand(ann, code)["task"])
    assert progress(school, class_id, "finished") == {"Ann": (True,)}
    assert school.teacher.ask("GET", f"/api/pupils/{ann}")["stars"] == 3

    assert all(school.rows(table, pupil_id=ann) for table in (chosen_pupils, hand_ins, levelled_hands))
    school.teacher.ask("DELETE", f"/api/pupils/{ann}")
    assert not any(school.rows(table, pupil_id=ann) for table in (chosen_pupils, hand_ins, levelled_hands))
    assert progress(school, class_id, "done") == {}
    assert browser.ask("GET", path)["pupils"] == []


def test_homework_that_cannot_be_set_says_why(school):
    (class_id, _), (_, others) = school.add_class("Ann"), school.add_class("Cy")
    for change, error in (
        ({"due": in_days(-2)}, "bad_date"),
        ({"due": "2099-02-30"}, "bad_request"),
        ({"pupils": []}, "no_pupil"),
        ({"pupils": [others["Cy"]["id"]]}, "no_such_pupil"),
        ({"source": "at-level:0"}, "bad_source"),
        ({"source": "at-level:31"}, "bad_source"),
        ({"class": None}, "no_class"),
    ):
        body = {"source": "at-level:10", "class": class_id} | change
        assert school.teacher.refused("POST", "/api/assignments", body) == error
    assert school.teacher.ask("GET", f"/api/assignments?class={class_id}")["assignments"] == []


@pytest.mark.parametrize(
    ("origin", "is_public"),
    [
        ("https://maths.school.example", True),
        ("http://192.168.1.20:2424", False),
        ("http://100.64.0.9:2424", False),
        ("http://[fd00::1]:2424", False),
        ("http://laptop:2424", False),
        ("https://Maths.School.LOCAL.", False),
        ("https://maths.internal", False),
    ],
)
def test_only_a_public_address_is_said_to_be_one(origin, is_public):
    assert public_origin([origin]) == (origin if is_public else None)
