"""Pupils' cards: what they open, and when they stop."""

import re
from datetime import timedelta

from sqlalchemy import update

from class24.store import keycards, schema
from class24.store.database import utc_now
from class24.store.keycards_schema import keycards as keycards_table
from class24.web.site import Site
from tests.support.strings import ROOT


def secret_of(card):
    return card["path"].removeprefix("/me#k=")


def test_a_code_has_no_look_alikes_and_spells_no_word_and_the_keys_have_all_its_characters():
    assert not set("01OILSZBGQDUVAEY") & set(keycards.ALPHABET)
    for code in (keycards.new_code() for _ in range(500)):
        assert re.fullmatch(f"[{keycards.ALPHABET}]{{8}}", code)
        assert not re.search("[A-Z]{3}", f"{code[:4]} {code[4:]}")
    assert f'"{keycards.ALPHABET}"' in (ROOT / "static/js/tablet/keycard-keys.js").read_text("utf-8")


def test_printing_again_changes_no_code_and_gives_a_new_pupil_one(school):
    class_id, cards = school.add_class("Ann", "<b>Bo")
    school.teacher.ask("POST", f"/api/classes/{class_id}/pupils", {"pupils": [{"name": "Cy"}]})
    one = school.teacher.ask("GET", f"/teacher/pupils/{cards['Ann']['id']}/card")
    assert school.teacher.ask("GET", f"/api/classes/{class_id}/cards")["pupils"][2]["code"] is None
    page = school.teacher.ask("GET", f"/teacher/classes/{class_id}/cards?origin=http://elsewhere.test")
    listed = school.teacher.ask("GET", f"/api/classes/{class_id}/cards")["pupils"]
    assert listed[:2] == list(cards.values())
    printed = [f"{each['code'][:4]} {each['code'][4:]}" for each in listed]
    assert [code in page for code in printed] == [True] * 3
    assert [code in one for code in printed] == [True, False, False]
    assert "<b>Bo" not in page
    assert "elsewhere" not in page


def test_a_card_opens_its_pupils_page_however_it_is_typed_and_shows_no_rating(school):
    _, cards = school.add_class("Ann", "Bo")
    code, browser = cards["Ann"]["code"], school.browser()
    assert browser.refused("GET", "/api/own") == "not_signed_in"
    wide = "".join(chr(ord(c) + 0xFEE0) for c in code)
    for shown in (
        {"code": f" {code[:4].lower()}-{code[4:]}"},
        {"code": wide},
        {"secret": secret_of(cards["Ann"])},
    ):
        cookie = browser.request("POST", "/api/own", shown).headers["Set-Cookie"]
        assert browser.ask("GET", "/api/own")["name"] == "Ann"
        assert "HttpOnly" in cookie
        assert code not in cookie
        assert secret_of(cards["Ann"]) not in cookie
    page = browser.request("GET", "/api/own")
    assert set(page.json["own"]["level"]) == {"number", "name", "stars"}
    assert "rating" not in page.text
    assert browser.refused("GET", "/api/classes") == "not_signed_in"
    for shown in ({}, {"code": "?"}, {"secret": code}):
        assert browser.refused("POST", "/api/own", shown) == "no_such_card"


def test_a_pupil_chooses_an_animal_but_no_card_back_that_they_have_not_earned(school):
    browser = school.browser(school.add_class("Ann")[1]["Ann"])
    browser.ask("PATCH", "/api/own", {"animal": "whale"})
    assert browser.refused("PATCH", "/api/own", {"card_back": "dragon"}) == "not_earned"
    own = browser.ask("GET", "/api/own")["own"]
    assert (own["animal"], own["chose_animal"], own["card_back"]) == ("whale", True, "classic")


def test_guessing_stops_one_tablet_and_then_typing_at_one_address_but_never_scanning(school, monkeypatch):
    monkeypatch.setattr("class24.web.guesses.time.monotonic", lambda: 0)
    site = school.app.extensions["class24"]
    monkeypatch.setattr(site, "cards", Site(site.options, site.school).cards)
    _, cards = school.add_class("Ann", "Bo", "Cy")
    browser = school.browser()

    def guess(tablet):
        return browser.refused("POST", "/api/own", {"code": "22222221", "tablet": tablet})

    assert [guess("one") for _ in range(400)] == ["no_such_card"] * 10 + ["too_many_tries"] * 390
    browser.ask("POST", "/api/own", {"code": cards["Ann"]["code"], "tablet": "another"})
    assert [guess(str(n)) for n in range(291)] == ["no_such_card"] * 290 + ["too_many_tries"]
    assert browser.refused("POST", "/api/own", {"code": cards["Bo"]["code"]}) == "too_many_tries"
    browser.ask("POST", "/api/own", {"code": cards["Ann"]["code"]})
    browser.ask("POST", "/api/own", {"secret": secret_of(cards["Bo"])})
    school.browser(cards["Cy"])


def test_a_replaced_card_stops_where_it_is_signed_in_and_the_record_stays(school):
    _, cards = school.add_class("Ann", "Bo")
    old, ann, bo = cards["Ann"], school.browser(cards["Ann"]), school.browser(cards["Bo"])
    ann.solve(ann.next_hand(old["id"])["task"])
    ticket = ann.next_hand(old["id"])["task"]["ticket"]
    new = school.teacher.ask("POST", f"/api/pupils/{old['id']}/card")
    assert ann.refused("GET", "/api/own") == "not_signed_in"
    assert ann.refused("POST", "/api/practice/hints", {"ticket": ticket}) == "card_needed"
    for shown in ({"code": old["code"]}, {"secret": secret_of(old)}):
        assert ann.refused("POST", "/api/own", shown) == "no_such_card"
    assert school.browser(new).ask("GET", "/api/own")["own"]["stars"] == 1
    assert bo.ask("GET", "/api/own")["name"] == "Bo"


def test_a_visit_ends_when_idle_or_signed_out_or_followed_by_another(school, later):
    _, cards = school.add_class("Ann", "Bo")
    idle, busy = school.browser(cards["Ann"]), school.browser(cards["Ann"])
    later("services.visits", minutes=14)
    idle.ask("GET", "/api/own/room")
    busy.ask("POST", "/api/own/stay")
    later("services.visits", minutes=16)
    assert idle.refused("POST", "/api/own/stay") == "not_signed_in"
    for ending in (("POST", "/api/own", {"code": cards["Bo"]["code"]}), ("DELETE", "/api/own")):
        idle.client.set_cookie("class24_pupil", busy.client.get_cookie("class24_pupil").value)
        idle.ask("GET", "/api/own")
        busy.ask(*ending)
        assert idle.refused("GET", "/api/own") == "not_signed_in"


def test_a_card_follows_a_merge_and_a_move_and_stops_for_a_leaver_and_goes_with_an_erasure(school):
    (first, cards), (second, _) = school.add_class("Ann", "Anne", "Bo"), school.add_class("Cy")
    ann, bo, anne = cards["Ann"]["id"], cards["Bo"]["id"], school.browser(cards["Anne"])
    school.teacher.ask("POST", f"/api/pupils/{cards['Anne']['id']}/merge", {"into": ann})
    assert [b.ask("GET", "/api/own")["id"] for b in (anne, school.browser(cards["Ann"]))] == [ann, ann]

    school.assign("lesson:3", first)
    theirs = school.assign("lesson:4", second)
    school.change(update(schema.pupils).filter_by(id=ann).values(class_id=second))
    assert [work["code"] for work in anne.ask("GET", "/api/own")["work"]] == [theirs]

    leaver = school.browser(cards["Bo"])
    school.change(update(schema.pupils).filter_by(id=bo).values(left_at=utc_now()))
    assert leaver.refused("GET", "/api/own") == "not_signed_in"
    assert leaver.refused("POST", "/api/own", {"code": cards["Bo"]["code"]}) == "no_such_card"

    assert len(school.rows(keycards_table, pupil_id=ann)) == 2
    school.teacher.ask("DELETE", f"/api/pupils/{ann}")
    assert school.rows(keycards_table, pupil_id=ann) == []
    assert anne.refused("GET", "/api/own") == "not_signed_in"


def test_a_class_that_requires_cards_shows_no_name_and_takes_no_work_without_one(school):
    class_id, cards = school.add_class("Annika", "Bodhi")
    ann, stranger, bo = cards["Annika"]["id"], school.browser(), school.browser(cards["Bodhi"])
    room = school.teacher.ask("POST", "/api/rooms", {"class": class_id})["code"]
    fixed, levelled = school.assign("lesson:4", class_id), school.assign("at-level:3", class_id)
    alone = school.assign("own-level", class_id, pupil=ann)
    paths = [
        f"/api/rooms/{room}",
        *(f"/api/practice/assignments/{code}" for code in (fixed, levelled, alone)),
    ]
    assert all("Annika" in stranger.request("GET", path).text for path in paths)
    tasks = [
        stranger.ask("GET", f"{paths[1]}?pupil={ann}")["tasks"][0],
        stranger.next_hand(ann, levelled)["task"],
    ]

    for _ in range(2):
        school.teacher.ask("PATCH", f"/api/classes/{class_id}/cards", {"required": True})
    for browser in (stranger, bo):
        for path in paths:
            reply = browser.ask("GET", path)
            assert (reply["pupils"], reply["cards_required"], reply.get("tasks")) == ([], True, None)
        assert browser.refused("GET", f"{paths[1]}?pupil={ann}") == "card_needed"
        assert (
            browser.refused("POST", "/api/practice/levelled", {"pupil": ann, "code": levelled})
            == "card_needed"
        )
        assert browser.refused("POST", f"/api/rooms/{room}/players", {"pupil": ann}) == "card_needed"
        for task in tasks:
            for path in ("answer", "hints"):
                assert (
                    browser.refused("POST", f"/api/practice/{path}", {"ticket": task["ticket"]})
                    == "card_needed"
                )
    annika = school.browser(cards["Annika"])
    assert "Bodhi" not in annika.request("GET", f"{paths[1]}?pupil={ann}").text
    for task in tasks:
        annika.solve(task)

    school.teacher.ask("PATCH", f"/api/classes/{class_id}/cards", {"required": False})
    assert stranger.ask("POST", f"/api/rooms/{room}/players", {"pupil": ann})["waiting"] is False


def test_the_page_offers_the_room_that_the_class_is_using_and_a_seat_lasts_one_lesson(school):
    class_id, cards = school.add_class("Ann", "Bo")
    ann = school.browser(cards["Ann"])
    school.teacher.ask("POST", "/api/rooms", {"class": class_id, "demo": True})
    others = school.teacher.ask("POST", "/api/rooms", {"class": school.add_class("Cy")[0]})["code"]
    assert ann.ask("GET", "/api/own/room")["room"] is None
    for room in (others, "000000"):
        assert ann.refused("POST", "/api/own/seats", {"room": room}) == "other_class"
    code = [school.teacher.ask("POST", "/api/rooms", {"class": class_id})["code"] for _ in range(2)][1]
    assert ann.ask("GET", "/api/own/room")["room"] == {"code": code, "locked": False}
    ann.ask("POST", "/api/own/seats", {"room": code})
    ann.ask("POST", f"/api/rooms/{code}/players", {"pupil": cards["Bo"]["id"]})

    school.change(
        update(schema.rooms).filter_by(class_id=class_id).values(used_at=utc_now() - timedelta(days=1))
    )
    assert ann.ask("GET", "/api/own/room")["room"] is None
    school.teacher.ask("GET", f"/rooms/{code}/projector")
    assert [pupil["taken"] for pupil in ann.ask("GET", f"/api/rooms/{code}")["pupils"]] == [False, True]
    assert ann.refused("GET", "/api/own") == "not_signed_in"
