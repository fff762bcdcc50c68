"""Every route in the app's own table, and every command, as each kind of outsider.

Those are another teacher, another school's admin, a cover teacher and a pupil.
"""

import json
import re
from itertools import count
from types import SimpleNamespace

import pytest
from socketio.exceptions import ConnectionError as NotConnected

from class24.game.commands import Command
from class24.runtime.wiring import open_site
from class24.web.access import is_for_cover
from class24.web.site import Options
from tests.support.server import KEY, Server, eventually
from tests.support.sockets import Classroom, Client
from tests.support.staff import add_school, invite, owner
from tests.web.staff.belongings import (
    FOR_ADMINS,
    FOR_COVER,
    FOR_OWNER,
    NAME_CLASSES,
    end_year,
    furnish,
    mentions,
    route_table,
)
from tests.web.test_access import PUBLIC

SECRET = "Hushed"
HELP = "See tests/web/staff/belongings.py."
UNSTEADY = ("follow_up_game", "list_tournaments")  # One deals, and anybody may enter a class in the other.
NOT_FOR_COVER = re.compile(rf'{SECRET} diary|"(rating|support|badges)":|"level": ?[\d{{]')


@pytest.fixture(scope="module")
def school(tmp_path_factory, engine):
    """Behind a proxy, so that a pupil's wrong keys can each come from another address."""
    app, opened = open_site(Options(KEY), tmp_path_factory.mktemp("routes"), "threading")
    opened.database.close()
    with Server(tmp_path_factory.mktemp("staff"), "--behind-proxy", engine=engine) as server:
        teacher, other = invite(server), invite(server)
        end_year(owner(server), teacher.add_class(f"{SECRET} Leaver", name=f"Past {SECRET[::-1]}")[0])
        backup = "none.sqlite3" if server.database else owner(server).ask("POST", "/api/backups")["name"]
        theirs, others = furnish(teacher, SECRET, backup), furnish(other, "Other", backup)
        yield SimpleNamespace(
            server=server,
            routes=[route for route in route_table(app) if route.endpoint not in PUBLIC],
            opted_in={name for name, view in app.view_functions.items() if is_for_cover(view)},
            teacher=teacher,
            theirs=theirs,
            other=other,
            others=others,
        )
    assert "Traceback" not in server.output, server.output


def call(who, route, path, **more):
    if route.method == "GET":
        return who.request("GET", path, params=more, allow_redirects=False)
    return who.request(route.method, path, route.body | more, allow_redirects=False)


def error_of(response):
    return response.json().get("error") if "json" in response.headers["Content-Type"] else None


@pytest.fixture
def unchanged(school):
    """All that the API tells the teacher is the same after the test."""

    def everything():
        asked = {"class": school.theirs["classes"][0]}
        return {
            (route.path(school.theirs, which), which): call(
                school.teacher, route, route.path(school.theirs, which), **({} if which else asked)
            ).text
            for route in school.routes
            for which in (0, 1)
            if route.method == "GET"
            and route.rule.startswith("/api/")
            and not route.endpoint.endswith(UNSTEADY)
        }

    before = everything()
    assert (
        f"{SECRET} diary"
        in school.teacher.ask("GET", f"/teacher/reports/pupils/{school.theirs['pupils'][0]}").text
    )
    yield
    assert everything() == before


def assert_absent(school, who, route):
    """With real ids, it is answered exactly as with ids that nothing has."""
    nothing = call(who, route, route.path({kind: [987654] for kind in school.theirs}))
    for path in {route.path(school.theirs, which) for which in (0, 1)}:
        response = call(who, route, path)
        assert response.status_code != 400, f"{route} needs a body in BODIES: {response.text} {HELP}"
        assert (response.status_code, response.text) == (nothing.status_code, nothing.text), (
            f"{route} reaches another teacher's things. Load them with load_class, load_game or the like."
        )
        assert response.status_code in (403, 404), f"{route} does not load what its path names."


def assert_nothing_shown(route, response, sent):
    assert SECRET not in response.text, f"{route} shows another teacher's things, given {sent}."
    assert SECRET[::-1] not in response.text or route.endpoint.startswith(NAME_CLASSES), (
        f"{route} names another teacher's class, given {sent}. Use load_classes. {HELP}"
    )


def test_the_ids_are_real(school):
    """Or the tests below could not fail."""
    for route in school.routes:
        if route.method == "GET" and route.kinds:
            response = call(school.teacher, route, route.path(school.theirs))
            assert response.status_code != 404, f"{route} finds nothing for its own teacher. {HELP}"


def test_another_teacher_finds_nothing_by_any_route(school, unchanged):
    in_queries, in_bodies = mentions(school.theirs)
    for route in school.routes:
        if route.kinds:
            assert_absent(school, school.other, route)

    # Their own things in the path, and the first teacher's in the query or the body. Reading comes last.
    refused = set()
    for route in sorted(school.routes, key=lambda route: route.method == "GET"):
        if route.kinds and route.method == "DELETE":
            continue
        tries = in_bodies if route.method != "GET" else [] if route.kinds else in_queries
        for sent in ({}, *tries):
            # Of their two games, only the second can be given to a class.
            which = int(route.endpoint == "desk.games.give_to_class")
            path = route.path(school.others | {"teachers": [school.teacher.id]}, which)
            if route.endpoint == "teachers.set_class_teachers":
                sent = sent | {"teachers": [school.other.id]}
            response = call(school.other, route, path, **sent)
            assert_nothing_shown(route, response, sent)
            if not sent and route.method != "GET":
                assert error_of(response) != "bad_request", f"{route} needs a body in BODIES. {HELP}"
            if not sent and response.status_code == 403:
                refused.add(route.endpoint)
                break
    deleting = {route.endpoint for route in school.routes if route.kinds and route.method == "DELETE"}
    assert refused == FOR_ADMINS - deleting, f"A route for admins must be listed in FOR_ADMINS. {HELP}"


@pytest.mark.long
def test_another_schools_admin_finds_nothing_by_any_route(school, unchanged):
    head, teacher, theirs = owner(school.server), school.teacher, school.theirs
    for kind in ("hand-sets", "puzzles"):
        head.ask("PATCH", f"/api/{kind}/{theirs[kind][0]}", {"shared": True})
    admin = add_school(school.server)
    own = furnish(admin, "Far", theirs["backups"][0])
    own["teachers"] = [invite(school.server, school=admin.school).id]
    whole_school = ("/api/teachers", "/api/leavers", "/api/classes", "/api/past-classes")
    before = [head.ask("GET", path, params={"school": 1}) for path in whole_school]
    for route in school.routes:
        if route.kinds:
            assert_absent(school, admin, route)

    in_queries, in_bodies = mentions(theirs)
    in_bodies += [{"teachers": [teacher.id]}, {"classes": [{"name": "Theirs", "teachers": [teacher.id]}]}]
    telling = (SECRET, SECRET[::-1], teacher.name, *(f'"{c}"' for c in theirs["rooms"] + theirs["practice"]))
    for route in sorted(school.routes, key=lambda route: route.method == "GET"):
        if route.kinds and route.method == "DELETE":
            continue
        path = route.path(own, int(route.endpoint == "desk.games.give_to_class"))
        tries = in_bodies if route.method != "GET" else [] if route.kinds else in_queries
        for sent in ({}, *tries):
            text = call(admin, route, path, **sent).text
            assert not [word for word in telling if word in text], (
                f"{route} shows another school, given {sent}."
            )
        assert call(admin, route, path, school=1).status_code == 404, f"{route} must call desk()."
    assert [each["id"] for each in admin.ask("GET", "/api/puzzles")["sets"]].count("school") == 0
    assert [head.ask("GET", path, params={"school": 1}) for path in whole_school] == before
    for code in theirs["rooms"]:
        with pytest.raises(NotConnected):
            Client(school.server.url, code, admin.key)
    for kind in ("hand-sets", "puzzles"):
        head.ask("PATCH", f"/api/{kind}/{theirs[kind][0]}", {"shared": False})


def test_an_admin_is_refused_what_is_the_owners(school):
    admin, routes = invite(school.server, "admin"), [r for r in school.routes if r.endpoint in FOR_OWNER]
    assert {route.endpoint for route in routes} == FOR_OWNER
    for route in routes:
        assert call(admin, route, route.path(school.theirs)).status_code == 403, route


def test_a_cover_teacher_runs_games_for_the_named_classes_and_no_more(school, unchanged):
    assert school.opted_in == FOR_COVER, f"A route with @cover_too must be listed in FOR_COVER. {HELP}"
    cover = invite(school.server, "cover", classes=school.theirs["classes"])
    elsewhere = invite(school.server, "cover", classes=school.others["classes"])
    for route in school.routes:
        path = route.path(school.theirs)
        if route.endpoint not in FOR_COVER:
            assert call(cover, route, path).status_code == 403, f"{route} must call desk() first of all."
            continue
        assert route.method != "DELETE" or route.endpoint == "rooms.close_room", f"{route} erases."
        if route.kinds:
            assert_absent(school, elsewhere, route)
        for sent in ({}, {"class": school.theirs["classes"][0]}):
            assert_nothing_shown(route, call(elsewhere, route, path, **sent), sent)
            if route.method == "GET":
                response = call(cover, route, path, **sent)
                assert response.status_code != 403, f"{route} is refused by its service."
                assert not NOT_FOR_COVER.search(response.text), f"{route} shows a level or a diary."


def test_a_pupil_with_a_seat_or_a_card_gets_nothing_by_any_route(school):
    token, addresses = school.server.join(school.others["rooms"][1], "Curious")["token"], count()
    card = school.teacher.ask("GET", f"/api/classes/{school.theirs['classes'][0]}/cards")["pupils"][0]
    cookies = school.server.request("POST", "/api/own", {"code": card["code"]}).cookies
    assert school.server.request("GET", "/api/own", cookies=cookies).ok
    for route in school.routes:
        number = next(addresses)
        headers = {
            "Authorization": f"Bearer {token}",
            "X-Forwarded-For": f"127.1.{number // 250}.{number % 250}",
        }
        for shown in ({"headers": headers}, {"cookies": cookies}):
            response = school.server.request(route.method, route.path(school.theirs), route.body, **shown)
            assert response.status_code == 401, f"{route} must call desk(), or be in test_access.PUBLIC."


def test_every_command_as_another_teacher_a_cover_teacher_and_a_pupil(school):
    server, teacher = school.server, invite(school.server)
    things = furnish(teacher, SECRET)
    (class_id,), (code, loose), (ann,) = things["classes"], things["rooms"], things["pupils"]
    report = f"/teacher/reports/games/{things['games'][0]}"
    before = teacher.ask("GET", report).text
    cover, elsewhere = invite(server, "cover", classes=[class_id]), invite(server, "cover")
    for outsider, room in ((school.other, code), (school.other, loose), (elsewhere, code), (cover, loose)):
        with pytest.raises(NotConnected):
            Client(server.url, room, outsider.key)

    finished = Client(server.url, code, cover.key)
    assert finished.view["diary"] == {"open": True, "written": 1}
    room = Classroom(cover, cover.open_room("climb", class_id), cover.key)
    pupil = room.seat("", pupil=ann)
    room.start()
    fields = {"player": pupil.id, "deal": pupil.view["deal"]["id"], "format": "race", "points": 1}
    commands = sorted(Command.types.items(), key=lambda item: item[0] == "close_room")
    for name, kind in commands:
        if "pupil" not in kind.senders:
            assert pupil.send(name, **fields)["error"] == "forbidden", name
    own = json.dumps(eventually(lambda: pupil.me))
    for name, kind in commands:
        refused = room.teacher.send(name, **fields).get("error") == "forbidden"
        assert refused == ("teacher" not in kind.senders), name
    room.close()
    finished.close()

    assert not NOT_FOR_COVER.search(json.dumps([*finished.views, *room.teacher.views]))
    assert NOT_FOR_COVER.search(own)  # It can find a level.
    assert teacher.ask("GET", report).text == before
