"""Help leads to a section of the guide in every language, and nothing in it is a dead end."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

from class24.locales import catalogue
from class24.web.help.manual import GUIDE, names
from class24.web.help.places import PLACES, place_for
from tests.support.server import KEY
from tests.support.staff import invite, owner
from tests.support.strings import ROOT
from tests.web.routes import routes

LANGUAGES = {"en": "Teacher's guide", "zh-Hans": "教师指南", "zh-Hant": "教師指南"}


def read(server, path="/teacher/help", language="en"):
    headers = {"Authorization": f"Bearer {KEY}", "Accept-Language": language}
    response = server.request("GET", path, headers=headers)
    assert response.status_code == 200, path
    return response.text.partition("<article")[2]


def places_in_scripts():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    by_room = re.search(r"function placeOf.*?\n}", scripts, re.S)[0].replace('=== "lobby"', "")
    return {*re.findall(r'\bplace="([\w-]+)"', scripts), *re.findall(r'"([\w-]+)"', by_room)}


def test_every_teachers_page_has_a_place(app):
    pages = {path for _, _, path in routes(app, lambda _: 1) if re.match("/teacher(?!/help)", path)}
    assert len(pages) > 30
    assert [path for path in pages if not place_for(path)] == []
    assert {place_for(path) for path in pages} == set(PLACES.values())


def test_every_bar_has_the_link():
    sources = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "static/js/pages").glob("*.js")]
    texts = {path.name: path.read_text("utf-8") for path in sources}
    bars = {name: text for name, text in texts.items() if re.search('class="(print|desk)-bar', text)}
    assert {"desk.html", "printed.html", "deck.js"} <= set(bars)
    assert [name for name, text in bars.items() if not re.search("help_(link|place)|HelpLink", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_is_a_section_of_the_guide(server, language):
    guide = read(server, language=language)
    assert f"<h1>{LANGUAGES[language]}</h1>" in unescape(guide)
    assert f'lang="{language}"' in guide
    wanted = {*PLACES.values(), *places_in_scripts()}
    assert {"during-a-game", "when-tablets-cannot-join"} < wanted
    assert wanted - set(re.findall(r'<section class="panel" id="(.*?)"', guide)) == set()
    assert "&lt;a" not in guide
    assert "**" not in guide


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_and_picture_that_can_be_reached_is_there(server, language):
    pages, waiting = {}, [("/teacher/help", "")]
    while waiting:
        path, anchor = waiting.pop()
        assert path.startswith("/teacher/help")
        if path not in pages:
            pages[path] = read(server, path, language)
            for link, target in re.findall(r'href="([^"#]*)#?([^"]*)"', pages[path]):
                waiting.append((link or path, unquote(target)))
            for picture in re.findall(r'src="(.*?)"', pages[path]):
                assert server.teacher("GET", picture).headers["Content-Type"].startswith("image/")
        assert not anchor or f'id="{anchor}"' in pages[path], f"{path}#{anchor}"
    assert {f"/teacher/help/{name}" for name in names() if not name.startswith(GUIDE)} < pages.keys()
    assert "<img" in pages["/teacher/help"]


def test_the_traditional_guide_names_buttons_as_the_traditional_pages_do(server):
    simplified, traditional = (
        re.findall("<strong>(.*?)</strong>", read(server, language=tag)) for tag in ("zh-Hans", "zh-Hant")
    )
    buttons = {}
    for english, (name, *_) in catalogue("zh-Hans").items():
        buttons.setdefault(name, set()).update(catalogue("zh-Hant").get(english, ()))
    pairs = [pair for pair in zip(simplified, traditional, strict=True) if pair[0] in buttons]
    assert ("菜单", "選單") in pairs
    assert [(ours, theirs) for ours, theirs in pairs if theirs not in buttons[ours]] == []
    assert not set("这们网设课麵臟攬龢瞭后") & set(read(server, language="zh-Hant"))


def test_cover_can_read_it_and_only_the_manual_is_served(server):
    cover = invite(server, "cover", classes=[owner(server).add_class("Ann")[0]])
    assert 'href="/teacher/help#a-lesson"' in cover.ask("GET", "/teacher").text
    for path in ("", "/teachers/rules", "/images/lobby-en.jpg"):
        cover.ask("GET", f"/teacher/help{path}")
    for path in ("screenshots", "screenshots.py", "images/none.jpg", "images/..%2Fteachers%2Frules.md"):
        assert cover.request("GET", f"/teacher/help/{path}").status_code == 404


def test_a_tables_blank_corner_is_no_heading(server):
    assert "<thead>\n<tr>\n<td></td>\n<th>Comes from</th>" in read(server, "/teacher/help/teachers/levels")
