"""Answers: all at once, and steadily from a whole school."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from . import servers
from .clients import Client, Room, School, school
from .figures import Plan, spread

CLASS = 40
EVERY = 5
QUICK_MS = 100
_CROWD = 2400
_FLUSH_MS, _MOST_FLUSHES = 20, 8
_MOST_MEGABYTES = 250


async def burst(whole: School, room: Room, right: bool) -> float:
    """Milliseconds from the first answer sent to the last acknowledgement, on a fresh hand."""
    while not whole.server.bare and room.teacher.view["phase"] != "playing":
        await asyncio.sleep(0.05)
    await _quiet(whole.server)
    answers = [pupil.answer(right) for pupil in room.pupils]
    start = perf_counter()
    replies = await asyncio.gather(*map(Client.send, room.pupils, answers))
    taken = (perf_counter() - start) * 1000
    if not whole.server.bare:
        if {reply.get("verdict") for reply in replies} != {"correct" if right else "wrong_value"}:
            raise SystemExit(f"Not every answer was judged: {replies}")
        if not right:
            await room.teacher.send({"type": "next"})
        await room.teacher.send({"type": "next"})
    await _quiet(whole.server)
    return taken


async def _quiet(server: servers.Server) -> None:
    used = None
    while used != (used := server.cpu_seconds()):
        await asyncio.sleep(0.08)


async def bursts(plan: Plan, pupils: int, share: float, rounds: int) -> bool:
    """The servers take turns, so that a busy machine slows them all. Each run has fresh processes."""
    runs = [await _burst_run(plan, pupils, rounds) for _ in range(plan.runs)]
    met = True
    for right in (True, False):
        bare = [run["bare", right] for run in runs]
        for where in plan.pythons:
            times = [run[where, right] for run in runs]
            ratios = [mine / theirs for mine, theirs in zip(times, bare, strict=True)]
            print(
                f"{pupils} answer at once, {'rightly' if right else 'wrongly'}, {where}:"
                f" {spread(times, 1)} ms, bare {spread(bare, 1)} ms,"
                f" ratio {spread(ratios, 2)} (target {share:.2f})"
            )
            met &= where != "here" or median(ratios) <= share
    return met


async def _burst_run(plan: Plan, pupils: int, rounds: int) -> dict[tuple[str, bool], float]:
    """The median time of each server, for right answers and for wrong."""
    started = {where: servers.class24(python=python) for where, python in plan.pythons.items()}
    medians = {}
    async with AsyncExitStack() as stack:
        schools = {
            where: await stack.enter_async_context(school(stack.enter_context(server)))
            for where, server in (started | {"bare": servers.bare()}).items()
        }
        for right in (True, False):
            rooms = [(whole, await whole.room(pupils)) for whole in schools.values()]
            times = [[await burst(whole, room, right) for whole, room in rooms] for _ in range(rounds)]
            for where, its_times in zip(schools, zip(*times, strict=True), strict=True):
                medians[where, right] = median(its_times)
    return medians


@dataclass
class Steady:
    cpu: float  # of one core
    megabytes: float
    median_ms: float
    p99_ms: float
    sent: int
    judged: int
    lost: int


async def steady(whole: School, rooms: list[Room], seconds: int) -> Steady:
    """Every other answer is right. A late reply delays no later answer."""
    random, times, replies = Random(24), [], []
    before = 0 if whole.server.bare else sum([await whole.stored_answers(room) for room in rooms])

    async def answer(pupil: Client, due: float) -> None:
        await asyncio.sleep(due - perf_counter())
        replies.append(await pupil.send(pupil.answer(right=random.random() < 0.5)))
        times.append((perf_counter() - due) * 1000)

    await asyncio.sleep(0.5)
    start, used = perf_counter() + 0.5, whole.server.cpu_seconds()
    firsts = {pupil: start + random.uniform(0, EVERY) for room in rooms for pupil in room.pupils}
    tasks = [
        asyncio.create_task(answer(pupil, first + later))
        for pupil, first in firsts.items()
        for later in range(0, seconds, EVERY)
    ]
    _, unanswered = await asyncio.wait(tasks, timeout=seconds + 10)
    cpu, megabytes = (whole.server.cpu_seconds() - used) / seconds, whole.server.megabytes()
    for task in unanswered:
        task.cancel()
    judged, lost = sum("verdict" in reply for reply in replies), len(tasks) - len(replies)
    if not whole.server.bare:
        lost += abs(before + judged - sum([await whole.stored_answers(room) for room in rooms]))
    return Steady(cpu, megabytes, median(times), quantiles(times, n=100)[-1], len(tasks), judged, lost)


async def classes(whole: School, count: int) -> list[Room]:
    """A hand ends 20 seconds after its first right answer, and the next follows at once."""
    return [await whole.room(CLASS, reveal_seconds=0, seconds=None) for _ in range(count)]


def _report(title: str, run: Steady) -> None:
    print(
        f"{title}: CPU {run.cpu:.0%}, {run.megabytes:.0f} MB, median {run.median_ms:.1f} ms,"
        f" 99th percentile {run.p99_ms:.0f} ms, {run.sent} sent, {run.judged} judged, {run.lost} lost"
    )


async def whole_school(_plan: Plan) -> bool:
    runs = []
    for title, started in (("1000 pupils", servers.class24()), ("1000 pupils, bare", servers.bare())):
        with started as server:
            async with school(server) as whole:
                runs.append(await steady(whole, await classes(whole, 25), seconds=25))
        _report(title, runs[-1])
    ours, bare = runs
    print(f"CPU ratio {ours.cpu / bare.cpu:.2f} (target 1.00)")
    return ours.cpu <= bare.cpu and ours.megabytes < _MOST_MEGABYTES and not ours.lost


async def _steady_runs(plan: Plan, pupils: int, preload: Path | None = None) -> dict[str, list[Steady]]:
    runs: dict[str, list[Steady]] = {where: [] for where in plan.pythons}
    for _ in range(plan.runs):
        for where, python in plan.pythons.items():
            with servers.class24(python=python, preload=preload) as server:
                async with school(server) as whole:
                    runs[where].append(await steady(whole, await classes(whole, pupils // CLASS), seconds=25))
            _report(f"{pupils} pupils, {where}", runs[where][-1])
    return runs


async def crowd(plan: Plan) -> bool:
    runs = await _steady_runs(plan, _CROWD)
    for where, each in runs.items():
        print(
            f"{_CROWD} pupils, {where}: 99th percentile {spread([run.p99_ms for run in each])} ms"
            f" (target {QUICK_MS}), CPU {spread([run.cpu * 100 for run in each])}%"
        )
    return median(run.p99_ms for run in runs["here"]) < QUICK_MS and not any(r.lost for r in runs["here"])


async def slow_disk(plan: Plan) -> bool:
    with servers.slow_flush(_FLUSH_MS) as library:
        runs = await _steady_runs(plan, 600, library)
    for where, each in runs.items():
        print(
            f"In flushes of {_FLUSH_MS} ms, {where}:"
            f" median {spread([r.median_ms / _FLUSH_MS for r in each], 1)},"
            f" 99th percentile {spread([r.p99_ms / _FLUSH_MS for r in each], 1)} (target {_MOST_FLUSHES})"
        )
    flushes = median(run.p99_ms for run in runs["here"]) / _FLUSH_MS
    return flushes < _MOST_FLUSHES and not any(run.lost for run in runs["here"])


async def capacity(_plan: Plan) -> bool:
    """Another 400 pupils come in, until the slowest hundredth of answers wait too long."""
    held, rooms = 0, list[Room]()
    with servers.class24() as server:
        async with school(server) as whole:
            for pupils in range(1600, 4400, 400):
                rooms += await classes(whole, pupils // CLASS - len(rooms))
                run = await steady(whole, rooms, seconds=25)
                _report(f"{pupils} pupils", run)
                if run.lost or run.p99_ms >= QUICK_MS:
                    break
                held = pupils
    print(f"One process held {held} pupils with the 99th percentile under {QUICK_MS} ms")
    return held >= _CROWD
