"""A district's schools: what its owner does, and what two schools may each have of their own."""

import io
import zipfile
from datetime import timedelta
from types import SimpleNamespace

import pytest
import requests

from class24.runtime.wiring import open_site
from class24.services import leavers
from class24.store import tournaments
from class24.store.database import utc_now
from class24.web.site import Options
from tests.support.server import KEY, Server
from tests.support.sockets import Classroom
from tests.support.staff import PASSWORD, add_school, invite, owner
from tests.support.tournaments import Cup
from tests.web.staff.belongings import end_year


@pytest.fixture(scope="module")
def district(tmp_path_factory, engine):
    with Server(tmp_path_factory.mktemp("district"), engine=engine) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def two(district):
    return SimpleNamespace(head=owner(district), hill=add_school(district), vale=add_school(district))


def ids(staff, kind, **params):
    return [each["id"] for each in staff.ask("GET", f"/api/{kind}", params=params)[kind]]


def test_what_the_owner_makes_lands_in_the_school_that_is_named(two):
    head, hill, vale = two.head, two.hill, two.vale
    ours, theirs = (
        head.ask("POST", "/api/classes", {"name": "3B", "school": each.school, "pupils": [{"name": "Ann"}]})
        for each in (hill, vale)
    )
    assert (ids(hill, "classes"), ids(head, "classes", school=vale.school)) == ([ours["id"]], [theirs["id"]])
    assert {ours["id"], theirs["id"]} <= set(ids(head, "classes"))
    assert hill.refused("POST", "/api/classes", {"name": "4C", "school": vale.school}) == (
        404,
        "no_such_school",
    )
    assert head.refused("POST", "/api/classes", {"name": "4C", "school": 987654}) == (404, "no_such_school")

    teacher = invite(head.server, classes=[ours["id"]])
    assert (ids(hill, "teachers"), ids(vale, "teachers")) == ([1, hill.id, teacher.id], [1, vale.id])
    mixed = {"name": "Both", "classes": [ours["id"], theirs["id"]]}
    assert head.refused("POST", "/api/teachers", mixed) == (409, "other_school")
    handing_on = f"/api/classes/{theirs['id']}/teachers"
    assert head.refused("PUT", handing_on, {"teachers": [teacher.id]}) == (404, "no_such_teacher")
    moving = f"/api/pupils/{ours['pupils'][0]['id']}"
    assert head.refused("PATCH", moving, {"class": theirs["id"]}) == (409, "other_school")

    made = {
        "rooms": ("code", {}),
        "assignments": ("code", {"source": "lesson:1"}),
        "hand-sets": ("id", {"name": "Eights", "text": "3 3 8 8"}),
    }
    for kind, (key, fields) in made.items():
        thing = head.ask("POST", f"/api/{kind}", fields | {"school": hill.school})[key]
        assert vale.request("DELETE", f"/api/{kind}/{thing}").status_code == 404
        hill.ask("DELETE", f"/api/{kind}/{thing}")
    puzzle = {"kind": "operators", "given": "4 4 4 4", "target": 16}
    for each in (hill, vale):
        kept = head.ask("POST", "/api/puzzles", puzzle | {"school": each.school})["id"]
    assert hill.refused("DELETE", f"/api/puzzles/{kept}") == (404, "no_such_puzzle")
    assert hill.refused("GET", "/api/backups") == (403, "not_allowed")


def test_the_owners_browser_stays_in_a_school_until_it_is_removed(two, district):
    head, browser = two.head, requests.Session()
    school = head.ask("POST", "/api/schools", {"name": "Short-lived"})["id"]
    path = f"/api/schools/{school}"
    assert head.refused("POST", "/api/schools", {"name": " short-LIVED"}) == (409, "name_taken")
    browser.get(f"{district.url}/teacher?key={KEY}")
    assert "Short-lived" in browser.get(f"{district.url}/teacher/school?school={school}").text
    class_id = browser.post(
        f"{district.url}/api/classes", json={"name": "3B", "pupils": [{"name": "Al"}]}
    ).json()["id"]
    head.ask("PATCH", path, {"name": "Brief"})
    (line,) = (each for each in head.ask("GET", "/api/schools")["schools"] if each["id"] == school)
    assert line == {
        "id": school,
        "name": "Brief",
        "admins": [],
        "teachers": 0,
        "classes": 1,
        "pupils": 1,
        "games": 0,
    }

    code = browser.post(f"{district.url}/api/rooms", json={}).json()["code"]
    for holding in (f"/api/classes/{class_id}", f"/api/rooms/{code}"):
        assert head.refused("DELETE", path) == (409, "not_empty")
        head.ask("DELETE", holding)
    head.ask("DELETE", path)
    assert head.refused("DELETE", path) == (404, "no_such_school")
    assert head.refused("DELETE", "/api/schools/1") == (403, "not_allowed")
    assert browser.get(f"{district.url}/teacher/classes").ok


def test_a_page_of_another_schools_takes_the_owner_there(two, district):
    class_id, pupils = two.vale.add_class("Vera")
    room = Classroom(district, two.vale.open_room("race", class_id))
    room.seat("", pupil=pupils["Vera"])
    game = room.start().teacher.sees(phase="playing")["game"]
    room.close()
    practice = two.vale.ask("POST", "/api/assignments", {"source": "lesson:1"})["code"]
    two.head.ask("PATCH", f"/api/schools/{two.vale.school}", {"name": "Far Vale"})
    browser, pages = requests.Session(), f"{district.url}/teacher"
    browser.get(f"{pages}?key={KEY}")
    for path in (
        f"classes/{class_id}",
        f"reports/pupils/{pupils['Vera']}",
        f"reports/games/{game}",
        f"course/practice/{practice}",
    ):
        assert "Far Vale" not in browser.get(f"{pages}?school={two.hill.school}").text
        assert "Far Vale" in browser.get(f"{pages}/{path}").text
        assert "Far Vale" in browser.get(pages).text


def test_each_school_may_have_a_ms_lee(two, district):
    def joining(admin, password):
        lee = invite(district, name="Ms Lee", school=admin.school)
        return lee.id, district.request(
            "POST", lee.link.replace("/invitation", "/api/invitations"), {"password": password}
        )

    def signing_in(password):
        reply = district.request("POST", "/api/sign-in", {"name": "ms lee", "password": password})
        return district.request("GET", "/api/me", cookies=reply.cookies).json().get("id")

    (first, _), (second, _) = joining(two.hill, PASSWORD), joining(two.vale, "three eights make it")
    assert [signing_in(PASSWORD), signing_in("three eights make it")] == [first, second]
    assert joining(two.vale, "two twelves make it")[1].status_code == 409
    assert joining(add_school(district), PASSWORD)[1].ok
    assert signing_in(PASSWORD) is None  # It would be either's.


@pytest.fixture
def services(district):
    _, opened = open_site(Options(KEY), district.database or district.data, "threading")
    yield opened
    opened.database.close()


def test_a_new_year_and_the_rule_for_leavers_are_one_schools(two, services):
    hill, vale = two.hill, two.vale
    (ours, _), (theirs, _) = hill.add_class("Ann"), vale.add_class("Bo")
    lists = {"classes": [{"name": "4C", "pupils": [{"name": "Ann", "pupil": None}]}]}
    found = vale.ask("POST", "/api/school-year/preview", lists)
    assert ([p["shown"] for p in found["pupils"]], [t["id"] for t in found["teachers"]]) == (
        ["Bo"],
        [1, vale.id],
    )
    year = lists | {"version": found["version"]}
    assert vale.refused("POST", "/api/school-year", year | {"ending": [ours]}) == (404, "no_such_class")
    end_year(hill, ours)
    started = two.head.ask("POST", "/api/school-year", year | {"ending": [theirs], "school": vale.school})
    assert ids(vale, "classes") == started["classes"]

    hill.ask("PATCH", "/api/leavers", {"erase_after_days": 1})
    vale.ask("PATCH", "/api/leavers", {"erase_after_days": 30})
    leavers.erase_due(services, utc_now() + timedelta(2))
    assert [len(ids(each, "leavers")) for each in (hill, vale)] == [0, 1]


def test_a_tournament_shows_a_pupil_to_other_schools_only_from_the_semi_finals(district, services):
    head, hill, vale = owner(district), add_school(district, "Hill"), add_school(district, "Vale")
    outside = add_school(district)
    ours, here = hill.add_class("Hana", "Hugo", "Hilda", "Hector", name="3B")
    theirs, there = vale.add_class("Vera", "Vince", "Violet", "Vaughn", "Vikram", name="3B")
    teacher, pupil = invite(district, classes=[ours]), here | there
    both = {"name": "Cup", "classes": [ours, theirs]}
    assert hill.refused("POST", "/api/tournaments", both) == (404, "no_such_class")

    def named(staff, paths=("", "/results.csv", "/results.xlsx", "/display", "/hands")):
        """Whom they can find in all that the tournament gives them."""
        page = f"/teacher/tournaments/{cup.id}"
        pages = (
            ("/api/rooms", "/api/games", page, f"{page}/display", f"{page}/certificates") if paths[1:] else ()
        )
        text = ""
        for path in (*(cup.path + each for each in paths), *pages):
            reply = staff.request("GET", path)
            assert reply.ok, path
            book = zipfile.ZipFile(io.BytesIO(reply.content)) if path.endswith("xlsx") else None
            text += "".join(book.read(part).decode() for part in book.namelist()) if book else reply.text
        return {name for name in pupil if name in text}

    def figures(staff):
        found = staff.ask("GET", cup.path)
        league = [(each["name"], each["average"], each["place"]) for each in found["classes"]]
        return [(each["id"], each["points"], each["place"]) for each in found["pupils"]], league

    hands = [[1, 2, 3, 4], [6, 6, 6, 6], [1, 3, 5, 8], [3, 3, 8, 8]]  # worth 1, 1, 2 and 3
    worth = lambda *points: lambda deal: deal["points"] in points  # noqa: E731
    with Cup(head, [ours, theirs], settings={"hands": hands}, semi_finalists=2, school=hill.school) as cup:
        cup.play_heat(ours, {pupil["Hana"]: 4, pupil["Hugo"]: worth(1), pupil["Hilda"]: 0})
        with services.database.reading() as db:
            assert [len(tournaments.secret_hands(db, each.school)) for each in (vale, outside)] == [4, 0]
        solves = {"Vera": worth(2, 3), "Vince": worth(1, 2), "Violet": worth(3), "Vaughn": 0}
        cup.play_heat(theirs, {pupil[name]: each for name, each in solves.items()})
        assert outside.refused("GET", cup.path) == (404, "no_such_tournament")
        assert vale.refused("POST", f"{cup.path}/close") == (403, "not_allowed")
        late = outside.add_class("Olga")[0]
        assert hill.refused("PUT", f"{cup.path}/classes/{late}", {}) == (404, "no_such_class")
        cup.ask("PUT", f"/classes/{late}")
        outside.ask("DELETE", f"{cup.path}/classes/{late}")

        cup.staff = hill  # the host's admin, who runs it
        cup.ask("POST", "/rulings", kind="correct", pupil=pupil["Vaughn"], points=1)
        assert [named(each) for each in (hill, teacher, vale, head)] == [{*here}, {*here}, {*there}, {*pupil}]
        assert named(head, ["/display"]) == set()
        assert figures(hill) == figures(vale) == figures(head)
        assert figures(hill)[1] == [("3B · Vale", 3.25, 1), ("3B · Hill", 3, 2)]
        assert [each["name"] for each in cup.ask()["pupils"]][:3] == ["Hana", "Pupil 2", "Pupil 3"]

        cup.ask("POST", "/close")
        assert (named(hill), named(vale)) == ({*here, "Vera"}, {*there, "Hana"})
        final = cup.room(stage="final", pupils=[pupil["Hana"]])
        cup.ask("POST", "/rulings", kind="replace", pupil=pupil["Vera"])
        view = final.teacher.sees(lambda view: view["entrants"][1]["name"] == "Vince")
        assert [each["class_name"] for each in view["entrants"]] == ["3B · Hill", "3B · Vale"]
        final.seat("", pupil=pupil["Vince"])
        final.start().teacher.must("end")
        assert (named(teacher), named(head, ["/display"])) == ({*here, "Vince"}, {"Hana", "Vince"})
        report = f"/teacher/reports/games/{view['game']}"
        assert [each.request("GET", report).status_code for each in (hill, vale)] == [200, 404]
