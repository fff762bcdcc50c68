"""The two servers, each as a process on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

KEY = "the-teachers-key-for-benchmarks"


@dataclass
class Server:
    url: str
    process: psutil.Process
    start_seconds: float
    bare: bool

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


@contextmanager
def _running(
    *arguments: str, bare: bool, python: str = sys.executable, preload: Path | None = None
) -> Iterator[Server]:
    start, environment = perf_counter(), os.environ | {"CLASS24_TEACHER_KEY": KEY}
    environment |= {"LD_PRELOAD": str(preload)} if preload else {}
    with subprocess.Popen([python, *arguments], stdout=subprocess.PIPE, env=environment) as process:
        try:
            urls = (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in process.stdout or ())
            url = next(filter(None, urls))[0].decode()
            yield Server(url, psutil.Process(process.pid), perf_counter() - start, bare)
        finally:
            process.kill()


@contextmanager
def class24(
    data: Path | None = None, python: str = sys.executable, preload: Path | None = None
) -> Iterator[Server]:
    with TemporaryDirectory() as empty:
        options = "--no-browser", "--host", "127.0.0.1", "--port", "0", "--data", str(data or empty)
        with _running(
            "-m", "class24", "serve", *options, bare=False, python=python, preload=preload
        ) as server:
            yield server


@contextmanager
def behind_proxy(database: str | None) -> Iterator[Server]:
    with TemporaryDirectory() as empty:
        place = ("--database", database) if database else ("--data", empty)
        options = "--no-browser", "--host", "127.0.0.1", "--port", "0", "--behind-proxy", *place
        with _running("-m", "class24", "serve", *options, bare=False) as server:
            yield server


@contextmanager
def slow_flush(milliseconds: int) -> Iterator[Path]:
    """A library to preload. It needs Linux and a C compiler."""
    with TemporaryDirectory() as folder:
        built, source = Path(folder, "slow_flush.so"), Path(__file__).with_name("slow_flush.c")
        subprocess.run(
            ["cc", "-shared", "-fPIC", f"-DFLUSH_MS={milliseconds}", "-o", built, source, "-ldl"], check=True
        )
        yield built


@contextmanager
def bare() -> Iterator[Server]:
    with _running("-m", f"{__package__}.bare", bare=True) as server:
        yield server
