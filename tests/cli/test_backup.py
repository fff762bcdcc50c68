import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from class24.cli.main import main
from class24.store.database import open_database
from class24.store.sqlite import BACKUPS, FILE_NAME
from tests.support.server import CLASS24, Server


def backup(*arguments):
    return CliRunner().invoke(main, ["backup", *map(str, arguments)], env={"LC_ALL": "C"})


def test_a_backup_taken_while_games_are_played_can_be_served(own_server, classroom, tmp_path):
    room, restored = classroom(pupils=2, on=own_server, seconds=None).start(), tmp_path / "restored"
    room.pupils[0].answer()
    command = [*CLASS24, "backup", restored / "data" / FILE_NAME, "--data", own_server.data]
    with ThreadPoolExecutor() as pool:
        copying, written = pool.submit(subprocess.run, command, check=True, timeout=60), 0
        while not copying.done():
            room.teacher.must("correct", player=room.pupils[1].id, points=1)
            written += 1
        copying.result()
    with Server(restored) as second:
        first, corrected = second.results(room.code)["players"]
        assert first["score"] == 4
        assert 0 < corrected["score"] <= written
        assert classroom(on=second, code=room.code).connect(room.pupils[1].token).view["paused"]


def test_with_no_file_named_each_backup_goes_into_the_data_folder(tmp_path):
    open_database(tmp_path).close()
    said = [backup("--data", tmp_path).output for _ in range(2)]
    assert said == [f"Backup saved: {path}\n" for path in sorted((tmp_path / BACKUPS).iterdir())]


def test_a_backup_overwrites_nothing_and_says_what_stops_it(tmp_path):
    nothing = backup("--data", tmp_path)
    assert (nothing.exit_code, "no saved games" in nothing.output) == (1, True)
    open_database(tmp_path).close()
    (precious := tmp_path / "precious").write_text("mine")
    for target, why in ((precious, "exists already"), (precious / "inside", "The backup failed")):
        result = backup(target, "--data", tmp_path)
        assert (result.exit_code, why in result.output, precious.read_text()) == (1, True, "mine")


# It is killed with the copy written, and not yet given its name.
KILLED_BACKUP = """
import os, pathlib
from class24.cli.main import main
pathlib.Path.replace = lambda *_: os._exit(9)
main()
"""


@pytest.mark.parametrize(
    ("to", "afterwards"),
    [
        ((), lambda data: open_database(data).close()),
        (("stick/monday.sqlite3",), lambda data: backup("--data", data)),
    ],
    ids=["the next start", "the next backup"],
)
def test_what_a_killed_backup_leaves_is_cleared_away(tmp_path, to, afterwards):
    open_database(data := tmp_path / "data").close()
    subprocess.run([sys.executable, "-c", KILLED_BACKUP, "backup", *to, "--data", data], cwd=tmp_path)
    assert len(list(tmp_path.rglob("*.part"))) == 1
    afterwards(data)
    assert list(tmp_path.rglob("*.part")) == []


def test_a_start_leaves_a_backup_that_is_under_way_alone(tmp_path, monkeypatch):
    open_database(tmp_path).close()
    rename = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: open_database(tmp_path).close() or rename(*paths))
    assert backup("--data", tmp_path).exit_code == 0
