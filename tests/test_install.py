"""The package runs outside the checkout, with all its pages, lessons, migrations, catalogues and manual."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.server import SERVE, Server
from tests.support.strings import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
FOLDERS = {"server": "", **{name: name for name in ("static", "templates", "migrations", "docs")}}


@pytest.fixture
def source(tmp_path):
    """A copy, because building leaves files behind."""
    copy = tmp_path / "source"
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


def as_wheel(source):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", source.parent, source], check=True)
    return next(source.parent.glob("class24-*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = ["git", "-C", source, "-c", "user.name=Class24", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Class24"]):
        subprocess.run([*git, *command], check=True)
    return f"git+{source.as_uri()}"


def files_in(folder):
    return {p.relative_to(folder) for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts}


@pytest.mark.parametrize("pack", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.long)])
def test_it_installs_whole_and_serves(pack, source, tmp_path, monkeypatch):
    wanted = {within / path for folder, within in FOLDERS.items() for path in files_in(source / folder)}
    installed = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", installed, pack(source)], check=True)
    shutil.rmtree(source, ignore_errors=True)
    assert files_in(installed / "class24") == wanted

    monkeypatch.setenv("PYTHONPATH", os.fspath(installed))
    where = [sys.executable, "-c", "import class24.static as s; print(s.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(installed))
    with Server(tmp_path, command=SERVE) as server:
        page = server.request("GET", f"/join/{server.open_room()}", headers={"Accept-Language": "zh-TW"}).text
        assert 'lang="zh-Hant"' in page
        assets = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        assert len(assets) > 3
        assert {server.request("GET", path).status_code for path in assets} == {200}

        guide = server.teacher("GET", "/teacher/help").text
        within = set(re.findall(r'(?:src|href)="(/teacher/help/[^"#]+)', guide))
        assert {"/teacher/help/teachers/rules", "/teacher/help/images/lobby-en.jpg"} < within
        assert {server.teacher("GET", path).status_code for path in within} == {200}
