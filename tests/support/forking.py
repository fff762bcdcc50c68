"""Most of a server's start goes on imports, so on Linux it is forked from a process that has done them.

`python -m tests.support.forking` is that process. It ends with its input.
"""

import ctypes
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
_ROOT = Path(__file__).parents[2]


class Forked:
    """Python with these arguments, as a child of this process, with what the tests use of `Popen`.

    Those of one `family` hash alike, so a restart changes family, lest it hide an order that is by hash.
    """

    def __init__(self, engine, arguments, log, environment, folder, family):
        wanted = json.dumps([list(map(str, arguments)), str(log), environment, str(folder)])
        self.pid, self.returncode = _adopt(_forker(engine, "--database" in arguments, family), wanted), None

    def poll(self):
        if self.returncode is None:
            ended, status = os.waitpid(self.pid, os.WNOHANG)
            self.returncode = os.waitstatus_to_exitcode(status) if ended else None
        return self.returncode

    def wait(self, timeout=60):
        give_up = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > give_up:
                raise subprocess.TimeoutExpired("class24", timeout)
            time.sleep(0.005)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _forker(engine, for_postgresql, _family):
    return subprocess.Popen(
        [sys.executable, "-m", __name__, engine, *["postgresql"] * for_postgresql],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=_ROOT,
        env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"},
    )


def _adopt(forker, wanted):
    """The forker leaves an orphan, which Linux gives to the nearest ancestor that has asked for them."""
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, 1)
    try:
        print(wanted, file=forker.stdin, flush=True)
        pid, orphaned = int(forker.stdout.readline()), forker.stdout.readline()
        assert orphaned
        return pid
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, 0)


def _fork_on_request(engine, for_postgresql):
    """It returns only in a new server."""
    from posix import _exit, fork, waitpid

    from class24.runtime import engines

    engines.patch(engine, for_postgresql)
    import class24.cli.serve
    import class24.runtime.running
    from class24.rude import is_rude
    from class24.web import assets

    if for_postgresql:
        import class24.store.postgres  # noqa: F401
    assets.prepare()
    is_rude("")

    for line in sys.stdin:
        if parent := fork():
            waitpid(parent, 0)
            print("orphaned", flush=True)
        elif server := fork():
            print(server, flush=True)
            _exit(0)
        else:
            _leave_the_shared_hub(engine)
            return json.loads(line)
    sys.exit()


def _leave_the_shared_hub(engine):
    """Or the servers would take each other's events, from one epoll."""
    if engine == "gevent":
        import gevent

        gevent.reinit()
    else:
        from eventlet import hubs

        hubs.use_hub()


def _serve(arguments, log, environment, folder):
    with Path(log).open("a") as output, Path(os.devnull).open() as nothing:
        for number, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.update(environment)
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        sys.argv = arguments
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    _serve(*_fork_on_request(sys.argv[1], "postgresql" in sys.argv))
