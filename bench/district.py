"""One school's load behind nginx: on SQLite, then on PostgreSQL over 1, 2 and 4 servers.

Run it with `python bench/district.py`. It exits with 1 if a target is missed.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click
import psutil
from load import servers
from load.answers import CLASS, Steady, classes, steady
from load.clients import school
from load.figures import spread

from class24.runtime import config, connections

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.district import block_for
from tests.support.nginx import Nginx
from tests.support.postgres import Cluster, query

_OVER_SQLITE, _OVER_ONE_SERVER, _OVER_AN_EVEN_SHARE = 1.5, 1.2, 1.2
_COUNTERS = """
    SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint,
        (pg_current_wal_insert_lsn() - '0/0')::bigint,
        (SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database())"""


class Sample(NamedTuple):
    servers: list[float]  # seconds of CPU
    nginx: float
    postgresql: float = 0
    commits: int = 0  # that wrote
    wal_bytes: int = 0
    connections: int = 0


@dataclass
class Front(servers.Server):
    """nginx, and all that is behind it. The load reads its CPU as it begins and as it ends."""

    behind: list[servers.Server]
    sample_database: Callable[[], tuple[Any, ...]]
    samples: list[Sample] = field(default_factory=list)

    def cpu_seconds(self) -> float:
        used = [server.cpu_seconds() for server in self.behind]
        self.samples.append(Sample(used, _cpu_of_family(self.process), *self.sample_database()))
        return sum(used)

    def megabytes(self) -> float:
        return sum(server.megabytes() for server in self.behind)


class Run(NamedTuple):
    load: Steady
    before: Sample
    after: Sample
    sockets: list[int]  # at each server

    @property
    def cpu(self) -> list[float]:
        return [after - before for before, after in zip(self.before.servers, self.after.servers, strict=True)]

    @property
    def ms_an_answer(self) -> float:
        return sum(self.cpu) / self.load.sent * 1000

    @property
    def busiest(self) -> float:
        """Its CPU, over an even share."""
        return max(self.cpu) / sum(self.cpu) * len(self.cpu)

    def an_answer(self, counter: str) -> float:
        return float(getattr(self.after, counter) - getattr(self.before, counter)) / self.load.sent


def _cpu_of_family(parent: psutil.Process) -> float:
    """With the children that have ended."""
    used = sum(parent.cpu_times()[:4])
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            used += sum(child.cpu_times()[:2])
    return float(used)


def _port(server: servers.Server) -> int:
    return int(server.url.rpartition(":")[2])


def _sockets(server: servers.Server) -> int:
    held = server.process.net_connections()
    return sum(bool(each.raddr) and each.laddr[1:] == (_port(server),) for each in held)


async def _run(cluster: Any, count: int, pupils: int, seconds: int) -> Run:
    """With no `cluster`, on SQLite."""
    url = cluster and cluster.empty_database()

    def sample_database() -> tuple[Any, ...]:
        return (_cpu_of_family(psutil.Process(cluster.process.pid)), *query(url, _COUNTERS)[0]) if url else ()

    with ExitStack() as stack:
        behind = [stack.enter_context(servers.behind_proxy(url)) for _ in range(count)]
        nginx = Nginx(Path(stack.enter_context(TemporaryDirectory()), "nginx"))
        stack.enter_context(nginx.running(block_for(list(map(_port, behind)))))
        process = psutil.Process(nginx.process.pid)
        front = Front(f"http://127.0.0.1:{nginx.port}", process, 0, False, behind, sample_database)
        async with school(front) as whole:
            load = await steady(whole, await classes(whole, pupils // CLASS), seconds)
            before, after = front.samples
            return Run(load, before, after, list(map(_sockets, behind)))


def _report(title: str, run: Run) -> None:
    load = run.load
    print(
        f"{title}: {run.ms_an_answer:.2f} ms of CPU an answer, {load.cpu:.0%} of a core,"
        f" {load.megabytes:.0f} MB, median {load.median_ms:.1f} ms, 99th percentile {load.p99_ms:.0f} ms,"
        f" {load.sent} sent, {load.judged} judged, {load.lost} lost\n"
        f"  seconds of CPU {[round(each, 2) for each in run.cpu]} for connections {run.sockets};"
        f" nginx {run.an_answer('nginx') * 1000:.2f} ms an answer"
    )
    if run.after.connections:
        print(
            f"  PostgreSQL, for an answer: {run.an_answer('postgresql') * 1000:.2f} ms of CPU,"
            f" {run.an_answer('commits'):.2f} commits, {run.an_answer('wal_bytes'):.0f} bytes of WAL;"
            f" {run.after.connections} connections"
        )


@click.command()
@click.option("--pupils", type=click.IntRange(CLASS, 4000), default=1000, show_default=True)
@click.option("--seconds", type=click.IntRange(5, 60), default=25, show_default=True)
@click.option("--runs", type=click.IntRange(1, 9), default=3, show_default=True)
def main(pupils: int, seconds: int, runs: int) -> None:
    connections.make_room_for(config.MOST_CONNECTIONS, "asyncio")
    gc.disable()  # A pause in the clients would be counted against the server.
    done: dict[int, list[Run]] = {count: [] for count in (0, 1, 2, 4)}  # by servers on PostgreSQL
    with Cluster(settings=[]) as cluster:  # as it is installed: every commit is flushed
        for _ in range(runs):
            for count, its_runs in done.items():
                running = _run(cluster if count else None, count or 1, pupils, seconds)
                its_runs.append(asyncio.run(asyncio.wait_for(running, 600)))
                _report(f"PostgreSQL, {count} server(s)" if count else "SQLite", its_runs[-1])
                gc.collect()

    def over(count: int, base: int) -> list[float]:
        return [a.ms_an_answer / b.ms_an_answer for a, b in zip(done[count], done[base], strict=True)]

    targets = [("PostgreSQL's server over SQLite's", over(1, 0), _OVER_SQLITE)]
    for count in (2, 4):
        targets.append((f"{count} servers over one", over(count, 1), _OVER_ONE_SERVER))
        busiest = [run.busiest for run in done[count]]
        targets.append((f"The busiest of {count} over an even share", busiest, _OVER_AN_EVEN_SHARE))
    for title, ratios, target in targets:
        print(f"{title}: {spread(ratios, 2)} (target {target})")
    lost = any(run.load.lost for its_runs in done.values() for run in its_runs)
    if lost or any(median(ratios) > target for _, ratios, target in targets):
        raise SystemExit("A target was missed")


if __name__ == "__main__":
    main()
