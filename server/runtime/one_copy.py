"""One server to a data folder. Files there tell a second copy where the first is, and ask it to stop."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..text import Refusal, Text

_LOCK, _ADDRESS, _STOP = "class24.lock", "class24.address", "class24.stop"
_STOPS_WITHIN = 20  # seconds


@contextmanager
def alone_in(data: Path) -> Iterator[None]:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(data / _LOCK, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        reason = Text("Class24 is already running with this data folder. Use that window, or close it first.")
        raise Refusal("already_running", reason) from None
    try:
        _tidy(data)  # after a kill
        yield
    finally:
        _tidy(data)
        lock.release()


@contextmanager
def none_in(data: Path) -> Iterator[None]:
    """Keeps servers out for a while, and adds no file."""
    with ExitStack() as held:
        try:
            if (data / _LOCK).exists():
                held.enter_context(FileLock(data / _LOCK, blocking=False))
        except Timeout:
            reason = Text("Class24 is running with this data folder. Stop it first, and then try again.")
            raise Refusal("already_running", reason) from None
        yield


def _tidy(data: Path) -> None:
    for name in (_ADDRESS, _STOP):
        with suppress(OSError):
            (data / name).unlink()


def announce(data: Path, url: str) -> None:
    with suppress(OSError):  # A full disk must not keep old games from being read.
        (data / _ADDRESS).write_text(url)


def address_in(data: Path) -> str:
    """Empty until the copy that holds the folder is serving."""
    with suppress(OSError):
        return (data / _ADDRESS).read_text()
    return ""


def is_asked_to_stop(data: Path) -> bool:
    return (data / _STOP).exists()


def stop_copy_in(data: Path) -> bool:
    """Waits until it has stopped. False if none was running."""
    if not data.is_dir():
        return False
    with suppress(Timeout), FileLock(data / _LOCK, blocking=False):
        return False
    for _ in range(_STOPS_WITHIN):
        (data / _STOP).touch()  # again, since one that was still starting has tidied it away
        with suppress(Timeout), FileLock(data / _LOCK, timeout=1):
            return True
    raise Refusal("still_running", Text("Class24 was asked to stop, and is still running."))
