"""An nginx of the tests' own, on loopback, running a block from the docs."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.postgres import free_port
from tests.support.server import eventually

NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
_WORKERS = 2
_MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=class24"
    " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


def need_nginx():
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx and openssl are needed")


def block_in(page):
    return re.search(r"```nginx\n(.*?)```", page.read_text(encoding="utf-8"), re.S)[1]


class Nginx:
    """It serves the block over HTTPS on `secure_port`, and over plain HTTP on `port`."""

    def __init__(self, folder):
        self.folder, self.certificate = folder, folder / "certificate.pem"

    @contextmanager
    def running(self, block):
        self.folder.mkdir(exist_ok=True)
        subprocess.run(_MAKE_CERTIFICATE.split(), cwd=self.folder, check=True, capture_output=True)
        self.port, self.secure_port = free_port(), free_port()
        self._configure(block)
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", self.folder / "nginx.conf"]) as self.process:
            try:
                eventually(self._has_started)
                yield self
            finally:
                self.process.terminate()  # Killing it would leave its workers.

    def reload(self, block):
        """Returns when the old workers take no more connections."""
        leaving = self.logs.count("gracefully shutting down") + _WORKERS
        self._configure(block)
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: self.logs.count("gracefully shutting down") >= leaving, what=lambda: self.logs)

    @property
    def logs(self):
        """Those that nginx.conf names, as Debian's does."""
        return "".join((self.folder / log).read_text() for log in ("error.log", "access.log"))

    def _configure(self, block):
        listen = f"listen 127.0.0.1:{self.port}; listen 127.0.0.1:{self.secure_port}"
        for theirs, ours in {"listen 443": listen, "/etc/ssl/class24": str(self.folder)}.items():
            assert theirs in block
            block = block.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(f"""
            {"user root;" if os.geteuid() == 0 else ""}
            daemon off; pid {self.folder}/pid; error_log {self.folder}/error.log info;
            worker_processes {_WORKERS}; worker_rlimit_nofile 16384;
            events {{ worker_connections 16384; }}
            http {{ access_log {self.folder}/access.log; {paths} {block} }}
        """)

    def _has_started(self):
        """It listens a little sooner, but would miss a signal then."""
        assert self.process.poll() is None, "nginx refused its configuration"
        return (self.folder / "pid").exists() and self.logs.count("start worker process ") >= _WORKERS
