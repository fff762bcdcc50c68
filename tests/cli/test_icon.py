"""Starting and stopping with no terminal."""

import locale
import plistlib
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
import requests

from class24.cli.terminal import words
from class24.runtime import shortcuts
from class24.runtime.config import Config
from class24.text import Refusal, Text
from tests.support.icon import Desktop
from tests.support.server import KEY

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the icon is tried as Linux starts it")


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as opened:
        yield opened


def test_the_icon_finds_a_free_port_and_a_second_click_opens_the_running_one(desktop):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        first, page = desktop.click("--port", str(taken))
    assert taken < urlsplit(page).port < taken + 10
    second, again = desktop.click()
    assert (again, second.wait(30)) == (page, 0)

    teacher, origin = requests.Session(), page.partition("/teacher")[0]
    assert 'href="/teacher/quit"' in teacher.get(page).text
    assert requests.post(f"{origin}/api/laptop/quit").status_code == 401
    assert teacher.post(f"{origin}/api/laptop/quit").ok
    assert first.wait(30) == 0
    log = (desktop.data / "class24.log").read_text()
    assert "Everything is saved" in log
    assert KEY not in log


def test_with_all_its_ports_taken_it_starts_on_any_other(desktop):
    """Windows can set aside a hundred in a row."""
    with ExitStack() as held:
        first = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        for port in range(first + 1, first + 10):
            with suppress(OSError):  # It is taken already.
                held.enter_context(socket.create_server(("127.0.0.1", port)))
        _, page = desktop.click("--port", str(first))
    assert "/teacher?key=" in page


@pytest.mark.parametrize(("name", "said"), [("en-DE", "Help"), ("zh-Hans-HK", "帮助")])
def test_a_locale_that_python_has_no_name_for_is_still_spoken_to(monkeypatch, name, said):
    for variable in ("LC_ALL", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    for function in ("setlocale", "_setlocale"):
        monkeypatch.setattr(locale, function, lambda _: name)
    assert words(Text("Help")) == said


def test_after_a_kill_the_icon_starts_it_afresh_and_stop_ends_it(desktop):
    killed, _ = desktop.click()
    killed.kill()
    killed.wait()
    assert desktop.run("stop", "--data", desktop.data).stdout == "Class24 is not running.\n"
    running, page = desktop.click()
    assert requests.get(page).ok
    assert "Everything is saved" in desktop.run("stop", "--data", desktop.data).stdout
    assert running.wait(30) == 0


def test_a_failure_to_start_is_shown_in_words_and_logged(desktop):
    desktop.data.mkdir()
    (desktop.data / "class24.sqlite3").write_text(
        "A letter to the parents, saved under the wrong name. " * 20
    )
    desktop.environment["LC_ALL"] = "zh_CN.UTF-8"
    process, page = desktop.click()
    shown = requests.get(page).text
    assert process.wait(30) == 1
    reason = (desktop.data / "class24.log").read_text().split(maxsplit=2)[2].strip()
    assert "class24.sqlite3" in reason
    assert reason in shown
    assert "没有在运行" in shown


def test_a_folder_that_cannot_hold_even_the_log_is_named(desktop):
    (desktop.home / "<b>").touch()
    _, page = desktop.click("--data", desktop.home / "<b>" / "data")
    assert "&lt;b&gt;/data: a file is where a folder should be" in requests.get(page).text


def test_the_linux_icon_starts_this_copy_with_its_data(desktop):
    (desktop.home / "Desktop").mkdir()
    data = desktop.home / "Year 3’s games"
    assert desktop.run("shortcut", "--data", data, "--host", "127.0.0.1", "--port", "0").returncode == 0
    entry = desktop.home / ".local/share/applications/class24.desktop"
    assert (desktop.home / "Desktop/class24.desktop").read_text() == entry.read_text()
    fields = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    _, page = desktop.click(command=shlex.split(fields["Exec"]))
    assert requests.get(page).ok
    assert (data / "class24.sqlite3").exists()


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="desktop-file-utils is not installed")
def test_a_folder_with_odd_characters_makes_a_valid_entry(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry = shortcuts.make(Config(tmp_path / '100% "fun" $5'))
    assert r'100%% \\"fun\\" \\$5"' in entry.read_text()
    subprocess.run(["desktop-file-validate", entry], check=True)


def test_macos_gets_an_application_and_windows_is_sent_to_the_installer(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    contents = shortcuts.make(Config(tmp_path / "my data"), "darwin") / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    script = shlex.split((contents / "MacOS" / about["CFBundleExecutable"]).read_text())
    assert script[2:8] == [sys.executable, "-m", "class24", "open", "--data", str(tmp_path / "my data")]
    icons = (contents / "Resources" / about["CFBundleIconFile"]).read_bytes()
    assert int.from_bytes(icons[4:8]) == len(icons)
    with pytest.raises(Refusal, match="installer"):
        shortcuts.make(Config(tmp_path), "win32")
