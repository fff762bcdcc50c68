"""A Windows account of its own, under Wine, whose browser only notes what it is asked to open."""

import os
import re
import subprocess
from urllib.parse import urlsplit

import psutil

from tests.support.server import KEY, Server, eventually


class Windows:
    def __init__(self, folder):
        self._opened = folder / "opened"
        self._opened.touch()
        (folder / "Desktop").mkdir()
        browser = folder / "xdg-open"  # Wine passes an address on to this.
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self._environment = {
            "HOME": str(folder),
            "PATH": f"{folder}:{os.defpath}",
            "LC_ALL": "C.UTF-8",
            "USER": "王 teacher",  # Windows' accounts have spaces and other alphabets in their names.
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # Without the third, `platform.machine()` crashes. The fourth would write to this desktop.
            "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winemenubuilder.exe=",
            "CLASS24_TEACHER_KEY": KEY,
        }
        self.run("winecfg", "-v", "win10")
        self.user = folder / "wine/drive_c/users" / self._environment["USER"]
        self.program = self.user / "AppData/Local/Programs/Class24"
        self.data = self.user / "AppData/Local/class24"
        self.icons = [
            self.user / "Desktop/Class24.lnk",
            self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Class24.lnk",
        ]

    def start(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.Popen(["wine", *command], env=self._environment, **quiet)

    def run(self, *command):
        return self.start(*command).wait(300)

    def click(self):
        """Runs what the icon names, kept to loopback. Gives the process, and the address that it opens."""
        link, before = self.icons[0].read_bytes(), len(self._addresses())
        assert rb"\Class24\python\pythonw.exe" in link
        texts = (link[start:].decode("utf-16-le", "ignore") for start in (0, 1))
        arguments = re.search(r"-I -m [ -~]+?gevent", "\0".join(texts))[0].split()
        process = self.start(
            self.program / "python/pythonw.exe", *arguments, "--host", "127.0.0.1", "--port", "0"
        )
        return process, eventually(lambda: self._addresses()[before:], 120, self.log)[0]

    def _addresses(self):
        return self._opened.read_text().splitlines()

    def log(self):
        return "".join(file.read_text() for file in self.data.glob("class24.log"))


class Installed(Server):
    def __init__(self, windows):
        self._windows, self.process = windows, None

    def start(self):
        self.process, self.page = self._windows.click()
        assert "/teacher?key=" in self.page, self._windows.log()
        self.port = urlsplit(self.page).port
        return self

    def wait_until_quiet(self):
        """Wine 8 can deadlock in ending a process whose thread is busy, as one is just after the start."""
        process = psutil.Process(self.process.pid)
        eventually(lambda: process.cpu_percent(3) < 3, 120)
