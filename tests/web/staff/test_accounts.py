"""Invitations, passwords, signing in and out, and phones. In this process, so that the clock can be moved."""

from datetime import timedelta

import pytest

from class24.services import accounts, passes
from class24.store.database import utc_now
from tests.support.server import KEY
from tests.support.staff import PASSWORD
from tests.support.stored import everything

NEW_PASSWORD = "three eights as well"


@pytest.fixture
def owner(app):
    browser = app.test_client()
    browser.get(f"/teacher?key={KEY}")
    return browser


@pytest.fixture
def later(monkeypatch):
    def move(**by):
        for module in (accounts, passes):
            monkeypatch.setattr(module, "utc_now", lambda: utc_now() + timedelta(**by))

    return move


def invite(owner, name="Ms Li", **fields):
    made = owner.post("/api/teachers", json={"name": name, **fields})
    assert made.status_code == 201, made.text
    return made.json | {"link": made.json["invitation"].rpartition("/")[2]}


def accept(app, invited, **fields):
    browser = app.test_client()
    return browser, browser.post(f"/api/invitations/{invited['link']}", json={"password": PASSWORD, **fields})


def sign_in(app, name="Ms Li", password=PASSWORD, address="127.0.0.1"):
    browser = app.test_client()
    sent = {"name": name, "password": password}
    return browser, browser.post("/api/sign-in", json=sent, environ_base={"REMOTE_ADDR": address})


def who(browser):
    return browser.get("/api/me").json.get("id")


def who_has(app, key):
    return app.test_client().get("/api/me", headers={"Authorization": f"Bearer {key}"}).json.get("id")


def begin_pairing(laptop):
    return "/api/pairings/" + laptop.post("/api/pairings", json={"room": "123456"}).json["code"]


def paired(app, laptop, path=None):
    path, phone = path or begin_pairing(laptop), app.test_client()
    phone.post(f"{path}/claim")
    laptop.post(f"{path}/confirm")
    assert phone.post(f"{path}/claim").json["room"] == "123456"
    return phone


def test_one_teacher_meets_no_account_until_they_invite_somebody(app, owner):
    def met():
        desk, locked_out = owner.get("/teacher").text, app.test_client().get("/teacher/classes")
        assert locked_out.status_code == 401
        return ["/sign-out" in desk, "/teacher/account" in desk, "pages/sign-in.js" in locked_out.text]

    assert met() == [False] * 3
    invited = invite(owner)
    assert met() == [True] * 3
    owner.delete(f"/api/teachers/{invited['id']}")
    assert met() == [False] * 3


def test_a_cookie_from_the_first_release_is_the_owners_until_they_sign_out(app, owner):
    def with_old_cookie():
        cookie = app.session_interface.get_signing_serializer(app).dumps(
            {"_permanent": True, "teacher": True}
        )
        browser = app.test_client()
        browser.set_cookie("class24_teacher", cookie)
        return browser

    invite(owner)
    assert who(with_old_cookie()) == 1
    with_old_cookie().post("/sign-out")
    assert (who(with_old_cookie()), who(owner)) == (None, 1)


def test_an_invitation_is_used_up_only_by_setting_a_password(app, owner, place):
    invited = invite(owner)
    for _ in range(2):
        preview = app.test_client().get(f"/invitation/{invited['link']}")
        assert (preview.status_code, "Set-Cookie" in preview.headers) == (200, False)
    for weak in ("", "too short", "aaaaaaaaaaaa", " " * 20):
        assert accept(app, invited, password=weak)[1].json["error"] == "bad_password"
    browser, _ = accept(app, invited)
    assert who(browser) == who_has(app, invited["key"]) == invited["id"]

    again, refused = accept(app, invited, password=NEW_PASSWORD)
    assert (refused.status_code, who(again)) == (404, None)
    assert again.get(f"/invitation/{invited['link']}").status_code == 404
    assert browser.get(f"/invitation/{invited['link']}").location == "/teacher"
    stored = everything(place).decode(errors="replace")
    assert "$argon2id$" in stored
    assert not [secret for secret in (PASSWORD, invited["key"], invited["link"]) if secret in stored]


def test_an_invitation_runs_out(app, owner, later):
    invited = invite(owner)
    later(days=14, seconds=1)
    assert accept(app, invited)[1].json["error"] == "no_such_invitation"


def test_a_name_and_a_password_are_the_same_whichever_keyboard_types_them(app, owner):
    invited = invite(owner, "王老师")
    accept(app, invited, name="Wang Fang", password="ｆｏｕｒ ｓｉｘｅｓ ２４")
    assert who(sign_in(app, " wang  FANG", "four sixes 24 ")[0]) == invited["id"]
    wrong = [
        sign_in(app, *sent)[1] for sent in (("Wang Fang", "Four sixes 24"), ("Nobody", PASSWORD), ("", ""))
    ]
    assert {(reply.status_code, reply.json["message"]) for reply in wrong} == {
        (401, "That name and password do not match.")
    }


def test_namesakes_can_both_be_invited_and_the_second_adds_to_their_name(app, owner):
    first, second = invite(owner), invite(owner)
    accept(app, first)
    assert accept(app, second)[1].json["error"] == "name_taken"
    assert who(accept(app, second, name="Ms Li Na")[0]) == second["id"]


def test_guesses_are_limited_and_one_address_cannot_lock_a_teacher_out(app, owner):
    accept(app, invite(owner))
    tries = [sign_in(app, password="wrong", address="127.0.0.2")[1].status_code for _ in range(12)]
    assert tries == [401] * 10 + [429] * 2
    assert sign_in(app, address="127.0.0.2")[1].status_code == 429
    assert sign_in(app, address="127.0.0.3")[1].status_code == 200


def test_hashing_is_done_off_the_loop(app, owner, monkeypatch):
    loop, done_aside, invited = app.extensions["class24"].school.loop, [], invite(owner)
    monkeypatch.setattr(loop, "aside", lambda work, *given: done_aside.append(work.__name__) or work(*given))
    accept(app, invited)
    sign_in(app)
    assert done_aside == ["hash", "verify"]


def test_signing_out_ends_that_browser_a_copy_of_its_cookie_and_its_phones(app, owner):
    laptop, _ = accept(app, invited := invite(owner))
    at_home, copy = sign_in(app)[0], app.test_client()
    copy.set_cookie("class24_teacher", laptop.get_cookie("class24_teacher").value)
    phone, spare = paired(app, laptop), paired(app, laptop)
    spare.post("/sign-out")
    assert [who(each) for each in (laptop, copy, phone, spare)] == [invited["id"]] * 3 + [None]

    waiting, late = begin_pairing(laptop), app.test_client()
    late.post(f"{waiting}/claim")
    laptop.post(f"{waiting}/confirm")
    assert laptop.post("/sign-out").location == laptop.post("/sign-out").location == "/teacher"
    assert late.post(f"{waiting}/claim").status_code == 404
    assert [who(each) for each in (laptop, copy, phone, late, at_home)] == [None] * 4 + [invited["id"]]


def test_the_owners_link_opened_again_keeps_their_phone_tied_to_the_laptop(app, owner):
    phone = paired(app, owner)
    owner.get(f"/teacher?key={KEY}")
    owner.post("/sign-out")
    assert who(phone) is None


def test_a_changed_password_ends_every_other_session(app, owner):
    laptop, _ = accept(app, invited := invite(owner))
    others = sign_in(app)[0], paired(app, laptop)
    assert laptop.patch("/api/me", json={"password": NEW_PASSWORD}).json["error"] == "wrong_password"
    assert laptop.patch("/api/me", json={"name": "Mrs Li"}).status_code == 200
    assert list(map(who, others)) == [invited["id"]] * 2
    laptop.patch("/api/me", json={"password": NEW_PASSWORD, "old_password": PASSWORD})
    assert list(map(who, (laptop, *others))) == [invited["id"], None, None]
    assert [sign_in(app, "Mrs Li", each)[1].status_code for each in (PASSWORD, NEW_PASSWORD)] == [401, 200]


def test_the_owner_can_choose_a_password_and_their_key_stands_in_for_a_forgotten_one(app, owner):
    phone = paired(app, owner)
    owner.patch("/api/me", json={"name": "The Head", "password": PASSWORD})
    elsewhere = sign_in(app, "The Head")[0]
    for browser in (phone, elsewhere):
        assert who(browser) == 1
        assert browser.patch("/api/me", json={"password": NEW_PASSWORD}).json["error"] == "wrong_password"
    assert owner.patch("/api/me", json={"password": NEW_PASSWORD}).status_code == 200
    assert [who(owner), who_has(app, KEY), who(phone), who(elsewhere)] == [1, 1, None, None]


def test_a_new_link_replaces_a_forgotten_password_and_keeps_the_classes(app, owner):
    laptop, _ = accept(app, invited := invite(owner))
    laptop.post("/api/classes", json={"name": "3B"})
    new = owner.post(f"/api/teachers/{invited['id']}/invitation", json={}).json
    assert (who(laptop), who_has(app, invited["key"]), sign_in(app)[1].status_code) == (None, None, 401)
    laptop, _ = accept(app, {"link": new["invitation"].rpartition("/")[2]}, password=NEW_PASSWORD)
    assert [each["name"] for each in laptop.get("/api/classes").json["classes"]] == ["3B"]


def test_a_removed_teacher_is_out_everywhere(app, owner):
    laptop, _ = accept(app, invited := invite(owner))
    phone = paired(app, laptop)
    assert owner.delete(f"/api/teachers/{invited['id']}").status_code == 200
    assert [who(laptop), who(phone), who_has(app, invited["key"]), who(sign_in(app)[0])] == [None] * 4


def test_a_cover_link_needs_no_password_and_works_until_it_runs_out(app, owner, later):
    invited = invite(owner, role="cover", days=2)
    later(days=1, hours=23)
    laptop, another = (accept(app, invited, password="")[0] for _ in range(2))
    phone = paired(app, laptop)
    assert [who(laptop), who(another), who(phone), who_has(app, invited["key"])] == [invited["id"]] * 4
    later(days=2, seconds=1)
    assert [who(laptop), who(another), who(phone), who_has(app, invited["key"])] == [None] * 4
    assert accept(app, invited)[1].status_code == 404


def test_two_teachers_pair_at_once_and_each_phone_is_its_own_teachers(app, owner):
    laptop, _ = accept(app, invited := invite(owner))
    paths = begin_pairing(owner), begin_pairing(laptop)
    assert [who(paired(app, *each)) for each in zip((owner, laptop), paths, strict=True)] == [
        1,
        invited["id"],
    ]


def test_only_admins_manage_teachers_and_nobody_manages_the_owner(app, owner):
    admin, _ = accept(app, invited := invite(owner, "Deputy", role="admin"))
    teacher, _ = accept(app, colleague := invite(admin))
    assert teacher.post("/api/teachers", json={"name": "Friend"}).status_code == 403
    for whom in (1, invited["id"]):
        path = f"/api/teachers/{whom}"
        tries = (
            admin.delete(path),
            admin.post(f"{path}/invitation"),
            admin.patch(path, json={"role": "teacher"}),
        )
        assert [each.status_code for each in tries] == [403] * 3
    for wrong in ({"role": "owner"}, {"name": " "}, {"role": "cover", "days": 0}, {"classes": [99]}):
        assert admin.post("/api/teachers", json={"name": "X", **wrong}).status_code in (400, 404)

    owner.patch(f"/api/teachers/{colleague['id']}", json={"role": "admin"})
    owner.patch(f"/api/teachers/{invited['id']}", json={"role": "teacher"})
    assert admin.get("/api/teachers").status_code == 403
    assert [each["role"] for each in teacher.get("/api/teachers").json["teachers"]] == [
        "owner",
        "teacher",
        "admin",
    ]


@pytest.mark.parametrize(
    ("host", "origins", "begins"),
    [
        ("localhost:2424", ["http://class.test:2424"], "http://class.test:2424/"),
        ("127.0.0.1:2424", [], "http://127.0.0.1:2424/"),
        ("maths.test", ["http://class.test:2424"], "http://maths.test/"),
    ],
)
def test_an_invitation_has_an_address_that_another_computer_can_use(app, monkeypatch, host, origins, begins):
    monkeypatch.setattr("class24.web.network.origins", lambda _: origins)
    headers = {"Authorization": f"Bearer {KEY}", "Host": host}
    made = app.test_client().post("/api/teachers", json={"name": "Ms Li"}, headers=headers)
    assert made.json["invitation"].startswith(f"{begins}invitation/")
