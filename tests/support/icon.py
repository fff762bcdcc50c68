"""The server as its icon starts it, with a browser that only notes what it is asked to open."""

import os
import subprocess

from tests.support.server import CLASS24, KEY, eventually


class Desktop:
    def __init__(self, folder):
        self.home, self.data, self._opened, self._started = folder, folder / "data", folder / "opened", []
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self._opened.touch()
        own = {"HOME": str(folder), "BROWSER": str(browser), "CLASS24_TEACHER_KEY": KEY, "LC_ALL": "C.UTF-8"}
        self.environment = {name: value for name, value in os.environ.items() if "XDG_" not in name} | own

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()

    def run(self, *arguments):
        return subprocess.run([*CLASS24, *arguments], env=self.environment, capture_output=True, text=True)

    def click(self, *options, command=None):
        """Gives the process, and the address that it opens."""
        before = len(self.opened())
        usual = [*CLASS24, "open", "--data", self.data, "--host", "127.0.0.1", "--port", "0", *options]
        self._started.append(subprocess.Popen(command or usual, env=self.environment))
        return self._started[-1], eventually(lambda: self.opened()[before:], 60)[0]

    def opened(self):
        return self._opened.read_text().splitlines()
