"""Answers: all at once, and steadily from a whole school."""

import asyncio
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles
from time import perf_counter

from . import servers
from .clients import Client, Room, School, school

CLASS = 40
EVERY = 5
QUICK_MS = 250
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


async def bursts(pupils: int, share: float, rounds: int) -> bool:
    """The two servers take turns, so that a busy machine slows both."""
    met = True
    with servers.class24() as ours, servers.bare() as bare:
        async with school(ours) as our_school, school(bare) as bare_school:
            bare_room = await bare_school.room(pupils)
            for right in (True, False):
                room = await our_school.room(pupils)
                pairs = [
                    (await burst(our_school, room, right), await burst(bare_school, bare_room, right))
                    for _ in range(rounds)
                ]
                mine, theirs = (median(times) for times in zip(*pairs, strict=True))
                print(
                    f"{pupils} answer at once, {'rightly' if right else 'wrongly'}: {mine:.1f} ms,"
                    f" bare {theirs:.1f} ms, ratio {mine / theirs:.2f} (target {share:.2f})"
                )
                met &= mine <= theirs * share
    return met


@dataclass
class Steady:
    cpu: float  # of one core
    megabytes: float
    median_ms: float
    p99_ms: float
    sent: int
    judged: int
    lost: int


async def _steady(whole: School, rooms: list[Room], seconds: int) -> Steady:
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


async def _classes(whole: School, count: int) -> list[Room]:
    """A hand ends 20 seconds after its first right answer, and the next follows at once."""
    return [await whole.room(CLASS, reveal_seconds=0, seconds=None) for _ in range(count)]


def _report(title: str, run: Steady) -> None:
    print(
        f"{title}: CPU {run.cpu:.0%}, {run.megabytes:.0f} MB, median {run.median_ms:.1f} ms,"
        f" 99th percentile {run.p99_ms:.0f} ms, {run.sent} sent, {run.judged} judged, {run.lost} lost"
    )


async def whole_school() -> bool:
    runs = []
    for title, started in (("1000 pupils", servers.class24()), ("1000 pupils, bare", servers.bare())):
        with started as server:
            async with school(server) as whole:
                runs.append(await _steady(whole, await _classes(whole, 25), seconds=25))
        _report(title, runs[-1])
    ours, bare = runs
    print(f"CPU ratio {ours.cpu / bare.cpu:.2f} (target 1.00)")
    return ours.cpu <= bare.cpu and ours.megabytes < _MOST_MEGABYTES and not ours.lost


async def capacity() -> bool:
    """Another 480 pupils come in, until the slowest hundredth of answers wait too long."""
    held, rooms = 0, list[Room]()
    with servers.class24() as server:
        async with school(server) as whole:
            for pupils in range(1000, 4400, 480):
                rooms += await _classes(whole, pupils // CLASS - len(rooms))
                run = await _steady(whole, rooms, seconds=25)
                _report(f"{pupils} pupils", run)
                if run.lost or run.p99_ms >= QUICK_MS:
                    break
                held = pupils
    print(f"One process held {held} pupils with the 99th percentile under {QUICK_MS} ms")
    return held >= 1000
