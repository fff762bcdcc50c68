"""A laptop grows into a school: an invitation, signing in and out, sharing, cover, and a removal."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import EITHER_LANGUAGE, LAPTOP, PHONE, PROJECTOR
from tests.support.staff import PASSWORD, invite, owner


def link_shown(admin):
    link = admin.page.get_by_role("textbox", name=admin.words("Link"), exact=True).input_value()
    return link[link.index("/invitation/") :]


def sign_in(teacher, password):
    teacher.field("Your name").fill("ms li")
    teacher.field("Password").fill(password)
    return teacher.press("Sign in")


@pytest.mark.long
@pytest.mark.parametrize("language", EITHER_LANGUAGE)
def test_from_the_first_invitation_to_a_removal(screen, own_server, language):
    owner(own_server).add_class("Amara", name="3B")
    head, teacher = (screen(LAPTOP, language, on=own_server) for _ in range(2))
    head.sign_in().go("/teacher/school/teachers").shows("Invite a teacher").check("staff-alone", axe=False)
    expect(head.page.locator(".desk-menu form")).to_have_count(0)
    head.press("Invite a teacher").field("Their name").fill("Ms Li")
    head.page.get_by_label("3B").check()
    head.check("staff-invite", PHONE).double_tap("Make the link")
    link = link_shown(head)
    head.check("staff-link", PHONE).press("Done")
    expect(head.page.locator(".desk-menu form")).to_have_count(1)
    expect(head.page.locator(".members li")).to_have_count(2)
    warning = head.open_menu().page.locator(".desk-menu .note")
    expect(warning).to_be_visible()
    head.follow("Your name and password").field("Choose a password").fill(PASSWORD)
    head.field("Your name").fill("The owner")
    head.press("Save").shows("Saved")
    expect(warning).to_have_count(0)

    teacher.go(link).field("Choose a password").fill("short")
    teacher.press("Save and sign in").shows("A password needs at least {n} characters.", n=10)
    teacher.check("staff-welcome", PHONE).field("Choose a password").fill(PASSWORD)
    teacher.press("Save and sign in").shows("What shall we play?")
    chosen = teacher.page.locator(".which-class label:has(:checked)")
    expect(chosen).to_have_text("3B")
    teacher.choose_class(None).page.reload()
    expect(chosen).to_have_text(teacher.words("No class list"))
    teacher.follow("Teach").press("New set").field("Name of the set").fill("Eights")
    teacher.field("Your own hands, one a line").fill("3 3 8 8")
    teacher.press("Save").press("Share with the school").shows("Shared with the school")
    head.go("/teacher/course").shows("By {name}", name="Ms Li").check("staff-shared", axe=False)
    expect(teacher.open_menu().page.locator(".own-name")).to_have_text("Ms Li")
    teacher.follow("Your name and password")
    teacher.press("Change the password").check("staff-account", PHONE)

    teacher.open_menu().press("Sign out").shows("Teachers’ sign-in").go("/teacher/classes/1")
    sign_in(teacher, "a wrong one").shows("That name and password do not match.").check(
        "staff-sign-in", PHONE
    )
    sign_in(teacher, PASSWORD).shows("Play with this class").press("Share or hand on")
    teacher.page.get_by_role("dialog").get_by_label("The owner").uncheck()
    teacher.check("staff-class", axe=False).press("Save").follow("Play with this class").press(
        "Open the room"
    )
    teacher.room_code()
    expect(teacher.page.locator(".projector")).to_be_visible()

    invite(own_server, "cover", "Mr Okafor", classes=[1])
    head.go("/teacher/school/teachers").shows("Who teaches each class").check("staff-list", PHONE)
    head.page.locator(".members li", has_text="Ms Li").get_by_text(head.words("Remove"), exact=True).click()
    head.press("Remove").shows("No teacher")
    teacher.shows("Teachers’ sign-in")


def test_a_cover_teacher_is_offered_only_what_they_may_do(screen, server, classroom):
    class_id, pupils = invite(server).add_class("Amara", name="4A")
    cover = screen(PROJECTOR).go(invite(server, "cover", "Mr Okafor", classes=[class_id]).link)
    cover.page.on("response", lambda reply: reply.status == 403 and cover.problems.append(reply.url))

    def every_link_works():
        links = cover.page.locator("a[href^='/']").evaluate_all("all => all.map(link => link.href)")
        statuses = "links => Promise.all(links.map(link => fetch(link).then(reply => reply.status)))"
        assert set(cover.page.evaluate(statuses, sorted(set(links)))) == {200}

    cover.shows("You are covering {classes}", classes="4A").press("Go to the games")
    cover.shows("Or teach the class’s next lesson").shows("Open the room").check("cover-home", PHONE)
    every_link_works()
    for path in ("deck", "table-rules"):
        cover.go(f"/teacher/worksheets/{path}").shows("All 52 cards")
        every_link_works()
    for path, words in (("puzzles", "Untick all"), ("course/1", "Warm-up"), ("course", "Next lesson")):
        cover.go(f"/teacher/{path}").shows(words)
        every_link_works()
    room = classroom(code=cover.go("/teacher").press("Open the room").room_code())
    room.seat("", pupil=pupils["Amara"])
    room.start().teacher.must("end")
    expect(cover.button("Maths diary")).to_be_visible()
    expect(cover.page.get_by_role("link", name=re.compile("Report|Certificates"))).to_have_count(0)
