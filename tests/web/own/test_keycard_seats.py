"""Taking a seat with a card, on the real server and its sockets."""

import pytest
import requests

from tests.support.server import eventually
from tests.support.staff import invite, owner
from tests.support.tournaments import Cup


class Lesson:
    def __init__(self, server, classroom):
        self.server, self.desk = server, owner(server)
        self.class_id, self.ids = self.desk.add_class("Ann", "Bo", "Cy")
        self.path = f"/api/classes/{self.class_id}/cards"
        self.cards = {card["name"]: card["code"] for card in self.desk.ask("POST", self.path)["pupils"]}
        self.room = classroom(code=self.desk.open_room("race", self.class_id))
        self.teacher = self.room.teacher

    def browser(self, name):
        browser = requests.Session()
        assert browser.post(f"{self.server.url}/api/own", json={"code": self.cards[name]}).ok
        return browser

    def sit(self, browser, **fields):
        return browser.post(
            f"{self.server.url}/api/own/seats", json={"room": self.room.code, **fields}
        ).json()

    def tablet(self, seat):
        client = self.room.connect(seat["token"], seat["id"])
        eventually(lambda: client.me)
        return client

    def is_signed_in(self, browser):
        return browser.get(f"{self.server.url}/api/own/room").ok


@pytest.fixture
def lesson(server, classroom):
    return Lesson(server, classroom)


def names_on(tablet):
    return sorted(player["name"] for player in tablet.me["players"])


def test_a_card_takes_its_seat_and_score_to_another_tablet_even_when_the_room_is_locked(lesson):
    first, second = lesson.browser("Ann"), lesson.browser("Ann")
    old = lesson.tablet(seat := lesson.sit(first))
    lesson.room.start()
    old.sees(phase="playing")
    assert old.answer()["verdict"] == "correct"
    assert lesson.sit(first, held=[seat["token"]]) == seat | {"token": None}
    lesson.teacher.must("lock")

    again = lesson.sit(second)
    assert (again["id"], again["waiting"]) == (seat["id"], False)
    assert lesson.tablet(again).me["players"][0]["score"] > 0
    assert eventually(lambda: old.gone) == {"why": "seat_lost"}
    assert (lesson.is_signed_in(first), lesson.is_signed_in(second)) == (False, True)

    late = lesson.tablet(lesson.sit(lesson.browser("Bo")))
    (request,) = lesson.teacher.sees(lambda view: view["waiting"])["waiting"]
    lesson.teacher.must("approve", seat=request["seat"])
    eventually(lambda: names_on(late) == ["Bo"])

    lesson.desk.ask("DELETE", f"/api/rooms/{lesson.room.code}")
    assert not lesson.is_signed_in(second)


def test_on_a_tablet_that_is_in_use_a_pupil_sits_beside_the_other_or_in_their_place(lesson):
    ann, bo = lesson.browser("Ann"), lesson.browser("Bo")
    tablet = lesson.tablet(lesson.sit(ann))
    assert lesson.sit(bo, held=[tablet.token]) == {"partners": ["Ann"]}
    lesson.sit(bo, held=[tablet.token], share=True)
    eventually(lambda: names_on(tablet) == ["Ann", "Bo"])
    assert not any(map(lesson.is_signed_in, (ann, bo)))  # Neither may open the other's page.

    cy = lesson.browser("Cy")
    assert names_on(alone := lesson.tablet(lesson.sit(cy, held=[tablet.token], share=False))) == ["Cy"]
    assert eventually(lambda: tablet.gone)
    cy.delete(f"{lesson.server.url}/api/own", json={"seat": True})
    assert eventually(lambda: alone.gone) == {"why": "seat_lost"}


def test_a_replaced_card_loses_its_seat_but_a_seat_that_the_teacher_gave_stays(lesson):
    lesson.desk.ask("PATCH", lesson.path, {"required": True})
    finder = lesson.tablet(lesson.sit(requests, code=lesson.cards["Ann"]))
    lesson.teacher.must("set_naming", naming="generated")
    forgot, guest = (lesson.tablet(lesson.server.join(lesson.room.code, name)) for name in ("bo", "Zed"))
    waiting = lesson.teacher.sees(lambda view: len(view["waiting"]) == 2)["waiting"]
    assert forgot.views == guest.views == []
    lesson.teacher.must("approve", seat=waiting[0]["seat"])
    eventually(lambda: names_on(forgot) == ["Bo"])
    assert lesson.desk.ask("GET", f"/api/classes/{lesson.class_id}")["guests"] == []

    new = {name: lesson.desk.ask("POST", f"/api/pupils/{lesson.ids[name]}/card") for name in ("Ann", "Bo")}
    assert eventually(lambda: finder.gone) == {"why": "seat_lost"}
    forgot.must("choose_animal", animal="fox")
    assert lesson.server.join(lesson.room.code, "Ann")["waiting"] is True  # although the seat is free
    ann = lesson.sit(requests, code=new["Ann"]["code"])
    assert (ann["id"], ann["waiting"]) == (finder.id, False)
    assert not any(code in lesson.server.output for code in lesson.cards.values())


def test_neither_another_teacher_nor_cover_reaches_a_classes_cards_or_homework(lesson, server):
    other, cover = invite(server), invite(server, "cover", classes=[lesson.class_id], days=1)
    for method, path in (
        ("GET", lesson.path),
        ("POST", f"/api/pupils/{lesson.ids['Ann']}/card"),
        ("GET", f"/api/classes/{lesson.class_id}/homework"),
    ):
        assert (other.refused(method, path)[0], cover.refused(method, path)[0]) == (404, 403)
    assert lesson.is_signed_in(lesson.browser("Ann"))


def test_a_tournaments_room_of_two_classes_hides_the_names_of_the_one_that_requires_cards(lesson, server):
    other, theirs = lesson.desk.add_class("Di", "Ed")
    with Cup(lesson.desk, [lesson.class_id, other], settings={"hands": [[1, 2, 3, 4]]}) as cup:
        for class_id, pupils in ((lesson.class_id, lesson.ids), (other, theirs)):
            heat = cup.room(class_id, pupils.values()).start()
            heat.teacher.must("end")
            for pupil in heat.pupils:
                heat.teacher.must("correct", player=pupil.id, points=1 + pupil.pupil - lesson.ids["Ann"])
        cup.ask("POST", "/close")
        lesson.desk.ask("PATCH", lesson.path, {"required": True})
        cy = lesson.browser("Cy")
        assert cy.get(f"{server.url}/api/own/room").json()["room"]["code"] == lesson.room.code  # not the heat
        code = cup.code(stage="final")
        about = server.request("GET", f"/api/rooms/{code}")
        assert sorted(pupil["name"] for pupil in about.json()["pupils"]) == ["Di", "Ed"]
        assert "Cy" not in about.text
        assert server.join(code, "", pupil=theirs["Di"])["waiting"] is False
        assert cy.get(f"{server.url}/api/own/room").json()["room"]["code"] == code
        assert lesson.sit(cy, room=code)["waiting"] is False
