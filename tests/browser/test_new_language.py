"""The recipe for adding a language, followed in a copy of the package: a folder, and no change of code."""

import os
import re
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, TABLET
from tests.support.server import SERVE, Server
from tests.support.sockets import Client
from tests.support.strings import copy_package

LEFT_OUT = "Use brackets to show that an addition or a subtraction comes before the multiplying."
MISSPELT = "Nothing was given for “{field}”."


def command(package, *arguments):
    environment = os.environ | {"PYTHONPATH": os.fspath(package.parent), "PYTHONUTF8": "1"}
    run = [sys.executable, "-m", "class24.locales", *arguments]
    return subprocess.check_output(run, env=environment, cwd=package.parent, encoding="utf-8")


def pseudo_translate(path):
    """«English», and for a plural «English»0, «English»1 and so on."""
    with path.open("rb") as file:
        part = read_po(file)
    for message in (message for message in part if message.id and message.id != LEFT_OUT):
        if message.pluralizable:
            message.string = [f"«{message.id[1]}»{form}" for form in range(len(message.string))]
        else:
            message.string = {MISSPELT: "«{feild}»"}.get(message.id, f"«{message.id}»")
    if path.name == "language.po":
        next(message for message in part if message.id).string = "Pseudo"
    with path.open("wb") as file:
        write_po(file, part)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    package = copy_package(tmp_path_factory.mktemp("package"))
    command(package, "update", "ar-EG")  # Arabic has six forms of plural.
    for path in (package / "locales/ar_EG").glob("*.po"):
        pseudo_translate(path)
    return package


@pytest.fixture(scope="module")
def speaker(package):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", os.fspath(package.parent))
        server = Server(package.parent, command=SERVE).start()
    yield server
    server.kill()


def test_it_is_in_the_menu_and_on_the_pages(screen, speaker):
    tablet = screen(TABLET, on=speaker).go(f"/join/{speaker.open_room()}")
    tablet.page.get_by_label("Language").select_option(label="Pseudo")
    expect(tablet.page.locator("body")).to_contain_text("«What is your name?»")
    said = tablet.page.evaluate(
        """async () => {
          const icon = document.querySelector("link[rel=icon]").href;
          const { plural, listed } = await import(new URL("js/lib/words.js", icon));
          WORDS["{n} card"] = [..."abcdef"];
          const cards = (n) => plural("{n} card", "{n} cards", { n });
          const pens = (n) => plural("{n} pen", "{n} pens", { n });
          return [[0, 1, 2, 3, 11, 100].map(cards).join(""), pens(1), pens(2), listed(["A", "B", "C"])];
        }"""
    )
    assert said == ["abcdef", "1 pen", "2 pens", "A وB وC"]


def test_a_lesson_is_in_it_with_english_for_what_is_missing(screen, speaker):
    teacher = screen(LAPTOP, on=speaker).sign_in()
    teacher.open_menu().page.get_by_label("Language").select_option(label="Pseudo")
    expect(teacher.page.get_by_role("link", name="«Teach»")).to_be_visible()
    body = teacher.go("/teacher/course/7").page.locator("body")
    expect(body).to_contain_text("«Brackets say “me first”»")
    expect(body).to_contain_text(re.compile(f"(?<!«){LEFT_OUT}"))


def test_a_socket_is_answered_in_it(speaker):
    code = speaker.open_room()
    token = speaker.join(code, "Amara")["token"]
    tablet = Client(speaker.url, code, token, headers={"Accept-Language": "fr, ar-MA;q=0.8"})
    try:
        assert tablet.send("start")["message"] == "«Only the teacher can do that.»"
        assert tablet.send("answer")["message"] == "Nothing was given for “«hand»”."
        assert tablet.send("x" * 41)["message"] == "«For “type”, give «text of at most 40 characters»4.»"
    finally:
        tablet.close()


def test_updating_and_pruning_keep_the_translations(package):
    folder = package / "locales/ar_EG"
    (folder / "old.po").write_text('msgid "No longer said"\nmsgstr "Gone"\n\nmsgid "Course"\nmsgstr ""\n')
    assert re.search(r"ar_EG: 2 dropped", command(package, "prune"))
    assert re.search(r"ar_EG: 2 of \d+ left", command(package, "update", "ar_EG"))
    assert not (folder / "old.po").exists()
