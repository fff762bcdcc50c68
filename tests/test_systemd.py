"""The unit that the manual prints."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from class24.cli.serve import serve
from tests.support.strings import ROOT

UNIT = re.search(r"```systemd\n(.*?)```", (ROOT / "docs/technicians/server.md").read_text("utf-8"), re.S)[1]
INSTALLED = "/opt/class24/bin/class24"


def complaints(unit, folder):
    """The command must exist, so it alone is changed, to the one that is installed here."""
    if not shutil.which("systemd-analyze"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("systemd-analyze is needed")
    assert INSTALLED in unit
    path = folder / "class24.service"
    path.write_text(unit.replace(INSTALLED, str(Path(sys.executable).with_name("class24"))))
    done = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True)
    return done.stdout + done.stderr + (f"exit {done.returncode}" if done.returncode else "")


def test_systemd_has_not_even_a_warning(tmp_path):
    assert complaints(UNIT, tmp_path) == ""
    assert "Restrat" in complaints(UNIT.replace("Restart=", "Restrat="), tmp_path)


def test_its_command_is_one_that_class24_takes_with_files_enough():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(UNIT.replace("\\\n", " "))
    service = unit["Service"]
    program, command, *arguments = shlex.split(service["ExecStart"])
    options = serve.make_context(command, arguments).params
    assert (program, command) == (INSTALLED, "serve")
    assert options["data"] == Path("/var/lib", service["StateDirectory"])
    assert int(service["LimitNOFILE"]) > options["max_connections"] + 1000
