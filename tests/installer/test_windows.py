"""The installer's whole life, under Wine."""

import os
import re
import shutil
import subprocess

import pytest
import requests

from tests.installer.wine import Installed, Windows
from tests.support.crowd import join_together
from tests.support.server import eventually
from tests.support.strings import ROOT


@pytest.fixture
def setup(tmp_path):
    if missing := [tool for tool in ("wine", "makensis", "micromamba") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"THE INSTALLER WAS NOT TRIED: no {missing[0]}"
        )
    subprocess.run([ROOT / "installer/build", tmp_path], check=True)
    return tmp_path / "Class24-Setup.exe"


def go_back_to_a_backup(server):
    """Windows renames and deletes no file that is open, and has no table of time zones."""
    for _ in range(4):
        name = server.teacher("POST", "/api/backups").json()["name"]
        assert server.teacher("GET", f"/api/backups/{name}").content.startswith(b"SQLite")
    assert server.teacher("POST", f"/api/backups/{name}/go-back").ok
    server.restart()
    kept = server.teacher("GET", "/api/backups").json()
    assert (kept["went_back_to"]["name"], kept["failure"]) == (name, None)
    assert [each["kind"] for each in kept["backups"]].count("by-hand") == 3


@pytest.mark.long
def test_the_windows_installer_under_wine_from_installing_to_removing(setup, tmp_path, classroom):
    windows = Windows(tmp_path)
    assert windows.run(setup, "/S") == 0
    assert all(icon.exists() for icon in windows.icons)

    with Installed(windows) as server:
        second, page = windows.click()
        assert (page, second.wait(60)) == (server.page, 0)
        room = classroom(pupils=2, on=server, seconds=600, grace_seconds=600).start()
        assert room.pupils[0].answer()["won"]
        hand, scores = room.pupils[1].view["deal"], room.results()

        server.restart()
        assert room.results() == scores
        again = classroom(on=server, code=room.code)
        pupil = again.connect(room.pupils[1].token)
        assert pupil.view["paused"]
        again.teacher.must("resume")
        assert pupil.sees(paused=False)["deal"] == hand
        assert pupil.answer()["verdict"] == "correct"
        scores = room.results()
        for path in ("/teacher/course", f"/api/rooms/{room.code}/results.xlsx", "/teacher/help"):
            assert server.teacher("GET", path).ok, path
        assert "教師" in server.teacher("GET", "/teacher/help", cookies={"class24_language": "zh-Hant"}).text

        go_back_to_a_backup(server)
        assert room.results() == scores

        assert len(join_together(server, server.open_room(), 300)) == 300

        (dropped := windows.program / "python/Lib/site-packages/of_an_older_version.py").touch()
        assert windows.run(setup, "/S") == 0
        assert (server.process.wait(10), dropped.exists()) == (0, False)
        server.start()
        assert room.results() == scores

        server.wait_until_quiet()
        assert server.teacher("POST", "/api/laptop/quit").ok
        assert server.process.wait(30) == 0
        assert not re.search("Traceback|Warning", windows.log())

        database = windows.data / "class24.sqlite3"
        whole = database.read_bytes()
        database.write_text("Not a database. " * 100)
        failed, page = windows.click()
        assert "class24.sqlite3" in requests.get(page).text
        assert failed.wait(30) == 1
        database.write_bytes(whole)

        server.start()
        server.wait_until_quiet()
        assert windows.run(windows.program / "Uninstall.exe", "/S") == 0
        eventually(lambda: not windows.program.exists(), 120)  # It works from a copy, and returns at once.
        assert server.process.wait(10) == 0
    assert not any(icon.exists() for icon in windows.icons)
    assert windows.run(setup, "/S") == 0
    with server:
        assert room.results() == scores
