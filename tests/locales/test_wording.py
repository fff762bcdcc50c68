import json
import re
from datetime import datetime

import pytest
from flask import Flask, render_template_string

from class24.course import lesson
from class24.locales import LANGUAGES, listed, translate
from class24.locales.extraction import uses_in
from class24.locales.pages import words_script
from class24.text import Plural, Text
from class24.web import wording


def test_english_has_two_forms_and_chinese_one():
    texts = [Plural("text of at most {n} character", "text of at most {n} characters", n=n) for n in (1, 2)]
    assert list(map(str, texts)) == ["text of at most 1 character", "text of at most 2 characters"]
    assert [translate(text, "zh-Hans") for text in texts] == ["最多 1 个字的文字", "最多 2 个字的文字"]


def test_a_view_carries_plurals_and_lists():
    assert Plural("{n} for {who}", "{n}s for {who}", n=2, who=["Ann", Text("Hearts")]).as_json() == {
        "text": "{n} for {who}",
        "plural": "{n}s for {who}",
        "values": {"n": 2, "who": ["Ann", {"text": "Hearts", "values": {}}]},
    }


@pytest.mark.parametrize(
    ("language", "lists"),
    [
        ("en", ["", "A", "A, B", "A, B, {0}, D"]),
        ("zh-Hans", ["", "A", "A、B", "A、B、{0}、D"]),
        ("de", ["", "A", "A und B", "A, B, {0} und D"]),
        ("tlh", ["", "A", "A, B", "A, B, {0}, D"]),
    ],
)
def test_a_list_is_joined_as_the_language_joins_them(language, lists):
    assert [listed(["A", "B", "{0}", "D"][:n], language) for n in (0, 1, 2, 4)] == lists


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("de", "3. Feb. 2025|3. Februar 2025|1.234,5|42\xa0%|2 pens"),
        ("tlh", "Feb 3, 2025|February 3, 2025|1,234.5|42%|2 pens"),
    ],
)
def test_templates_write_dates_and_numbers_in_any_language(language, shown, monkeypatch):
    app = Flask(__name__)
    app.register_blueprint(wording.blueprint)
    monkeypatch.setitem(LANGUAGES, language, language)
    template = """{{ dated(day, "yMMMd") }}|{{ dated(day, "long") }}|{{ 1234.5 | number -}}
        |{{ 42 | percentage }}|{{ plural("{n} pen", "{n} pens", n=2) }}"""
    with app.test_request_context(headers={"Accept-Language": language}):
        assert render_template_string(template, day=datetime(2025, 2, 3)) == shown


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'Text("out" "er", x=Plural("one", "many", n=1), y="no")'),
        (
            "a.js",
            'html`${a && html`<b>${t(\n"outer", { x: plural("one", \'many\', { n }) })}</b>`}`; split("no")',
        ),
        ("a.html", '{{ t("outer", x=plural("one", "many", n=1), y="no") }}'),
    ],
)
def test_strings_are_found_inside_one_another(name, source, tmp_path):
    (tmp_path / name).write_text(source)
    assert {use.english for use in uses_in(tmp_path / name)} == {"outer", ("one", "many")}


def test_a_tablet_is_sent_only_its_own_strings_and_those_of_views():
    sent = json.loads(re.match(r"window\.WORDS=(.*);window\.GRAMMAR", words_script("zh-Hans", "tablet"))[1])
    assert {"What is your name?", "Hearts", "Make 3 × 8"} <= sent.keys()
    assert not {"Worksheets", "Any level", "There is no such page.", lesson(7).note.english} & sent.keys()
