"""The manual's examples run, its links lead somewhere, and it leaves out no part of the interface."""

import doctest
import re
import shlex
import subprocess

import click
import pytest

from class24.cli.main import main
from class24.game.commands import Command
from class24.game.settings import Settings
from class24.runtime.wiring import open_site
from class24.web.site import Options
from tests.support.server import CLASS24
from tests.support.strings import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*/*.md")]}
REFERENCE = PAGES[ROOT / "docs/programmers/reference.md"]
CONSOLE = re.search(r"```console\n(.*?)```", REFERENCE, re.S)[1]
EXAMPLES = re.findall(r"^\$ class24 (.*)\n((?:(?!\$ ).*\n)*)", CONSOLE, re.M)


def pages_with(words):
    return pytest.mark.parametrize(
        "page", sorted(p for p in PAGES if words in PAGES[p]), ids=lambda p: p.relative_to(ROOT).as_posix()
    )


@pages_with(">>> ")
def test_python_examples_give_what_they_show(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_the_references_commands_print_what_is_shown(command, shown, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONUTF8", "1")
    done = subprocess.run([*CLASS24, *shlex.split(command)], capture_output=True, encoding="utf-8")
    assert (done.stdout + done.stderr).strip() == shown.strip()


@pages_with("](")
def test_links_lead_to_a_file_and_a_heading(page):
    for path, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / (path or page.name)).resolve()
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", PAGES[target], re.M)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_every_command_and_setting_is_documented():
    assert [
        name for name in (*Command.types, *Settings.__struct_fields__) if f"`{name}`" not in REFERENCE
    ] == []


def test_every_flag_is_documented():
    context = click.Context(main)
    commands = [main.get_command(context, name) for name in main.list_commands(context)]
    flags = {flag for command in commands for param in command.params for flag in param.opts if "--" in flag}
    assert "--port" in flags
    assert flags - set(re.findall(r"--[\w-]+", REFERENCE)) == set()


def test_the_reference_has_every_route_and_no_other(tmp_path):
    app, _ = open_site(Options(key="key"), tmp_path, "threading")
    served = {re.sub(r"<any\((\w+).*?>", r"\1", rule.rule) for rule in app.url_map.iter_rules()}
    served = {re.sub("<.*?>", "*", rule) for rule in served if not re.search("^/static/|/images/", rule)}
    written = re.findall(r"`(?:[A-Z]+ )?(/[\w./-]*)[^`]*`", REFERENCE)
    assert {re.sub("[A-Z]+", "*", route) for route in written} == served


def test_routes_stand_only_in_the_reference():
    assert [
        page for page, text in PAGES.items() if re.search(r"`(\w+ )?/api/", text) and text != REFERENCE
    ] == []


def test_the_code_names_only_pages_that_exist():
    sources = [*ROOT.glob("server/**/*.py"), *ROOT.glob("tests/**/*.py"), *ROOT.glob("static/js/**/*.js")]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert [name for name in named if ROOT / name not in PAGES] == []
