"""What is bold in the pages for teachers and technicians is on a screen, in those very words."""

import re

import pytest

from class24.locales import catalogue
from class24.locales.catalogues import forms
from class24.locales.extraction import strings_in_use
from tests.support.strings import ROOT

DOCS = ROOT / "docs"
PAGES = sorted([*DOCS.glob("teachers/*.md"), *DOCS.glob("technicians/*.md")])


def any_count(words):
    return re.sub(r"\{n\}|\d+", "N", re.sub(r"[:：] ?\{n\}$", "", words))


@pytest.fixture(scope="module")
def on_screens():
    english = [form for message in strings_in_use() if message.id for form in forms(message.id)]
    chinese = [form for words in english for form in catalogue("zh-Hans").get(words, ())]
    return {"": {*map(any_count, english)}, "zh": {*map(any_count, chinese)}}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(DOCS).as_posix())
def test_buttons_are_named_as_the_screens_name_them(page, on_screens):
    bold = re.findall(r"\*\*(.*?)\*\*", page.read_text("utf-8"), re.S)
    assert [words for words in bold if any_count(words) not in on_screens[page.stem.partition(".")[2]]] == []


def test_the_chinese_guide_has_every_section_of_the_english():
    english, chinese = ((DOCS / "teachers" / name).read_text("utf-8") for name in ("guide.md", "guide.zh.md"))
    anchors = [title.lower().replace(" ", "-") for title in re.findall("^## (.*)", english, re.M)]
    assert re.findall('<a id="(.*?)">', chinese) == anchors
