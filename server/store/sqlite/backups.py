"""Backups. One is whole or absent, and what a killed one leaves is cleared away."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from os import fsdecode
from pathlib import Path

from filelock import FileLock

from .files import FILE_NAME, check_every_page, check_version, read_only

BACKUPS = "backups"
_LOCK = "backup.lock"
_UNDER_WAY = "backup-under-way.txt"  # names the unfinished file, which may be in any folder
_UNFINISHED = ".part"


def back_up(folder: Path, label: str = "backup", to: Path | None = None) -> Path:
    """A consistent copy in one file, safe to take while the server is writing."""
    check_version()
    target = to or path_for(folder, label)
    with alone(folder), written_whole(folder, target) as unfinished:
        copy_database(folder, unfinished)
    return target


def path_for(folder: Path, label: str, now: datetime | None = None) -> Path:
    return folder / BACKUPS / f"class24-{now or datetime.now():%Y%m%d-%H%M%S-%f}-{label}.sqlite3"


def alone(folder: Path) -> FileLock:
    """One backup at a time, among all processes."""
    return FileLock(folder / _LOCK)


@contextmanager
def written_whole(folder: Path, target: Path) -> Iterator[Path]:
    """Gives the file to write, which then becomes `target` or is removed. Only while `alone`."""
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(target.name + _UNFINISHED)
    _clear(folder, unfinished)
    try:
        with suppress(OSError):  # When this disk is full, a backup to another matters most.
            (folder / _UNDER_WAY).write_bytes(bytes(unfinished.absolute()))
        yield unfinished
        unfinished.replace(target)
    finally:
        _clear(folder, unfinished)


def copy_database(folder: Path, to: Path) -> None:
    with read_only(folder / FILE_NAME) as source:
        check_every_page(source)
        source.execute("VACUUM INTO ?", (str(to),))


def clear_killed_backups(folder: Path) -> None:
    """Unless one is under way, which has done so itself."""
    with suppress(OSError), FileLock(folder / _LOCK, blocking=False):
        _clear(folder)


def _clear(folder: Path, *also: Path) -> None:
    left = [*also, *(folder / BACKUPS).glob(f"class24-*.sqlite3{_UNFINISHED}")]
    with suppress(FileNotFoundError):
        left.append(Path(fsdecode((folder / _UNDER_WAY).read_bytes())))
    for path in left:
        if path.suffix == _UNFINISHED:
            with suppress(OSError):  # Its disk may have been taken out.
                path.unlink(missing_ok=True)
                path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    (folder / _UNDER_WAY).unlink(missing_ok=True)
