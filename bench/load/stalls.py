"""How long a live room waits while the teacher next door does something heavy."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter

from aiohttp import FormData
from openpyxl import Workbook

from . import servers
from .clients import School, school
from .figures import Plan, spread

MOST_MS = 50
_ROWS, _COLUMNS = 1900, 80
_PUPILS, _EVERY = 20, 0.01  # so that no pupil passes their limit of commands

Work = Callable[[School], Awaitable[object]]


async def longest_wait(whole: School, work: Work) -> tuple[float, float]:
    """Milliseconds for the slowest of the answers sent during the work, and for the work itself."""
    room = await whole.room(_PUPILS, seconds=None, wrong_pause_seconds=0)
    await asyncio.sleep(0.3)

    async def answer(number: int) -> float:
        pupil, sent = room.pupils[number % _PUPILS], perf_counter()
        if "verdict" not in (reply := await pupil.send(pupil.answer(right=False))):
            raise SystemExit(f"An answer was not judged: {reply}")
        return (perf_counter() - sent) * 1000

    start, working, answers = perf_counter(), asyncio.ensure_future(work(whole)), list[asyncio.Task[float]]()
    while not working.done():
        answers.append(asyncio.create_task(answer(len(answers))))
        await asyncio.wait([working], timeout=_EVERY)
    await working
    return max(await asyncio.gather(*answers)), (perf_counter() - start) * 1000


def _reading_a_workbook() -> Work:
    book, saved = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    sheet.append(["Name", *(f"Mark {column}" for column in range(1, _COLUMNS))])
    for row in range(_ROWS):
        name = "Pupil " + "".join(chr(ord("a") + int(digit)) for digit in str(row))
        sheet.append([name, *((row * column) % 100 for column in range(1, _COLUMNS))])
    book.save(saved)

    async def read(whole: School) -> None:
        form = FormData()
        form.add_field("file", saved.getvalue(), filename="marks.xlsx")
        headers = {"Authorization": f"Bearer {servers.KEY}"}
        async with whole.http.post("/api/class-lists", data=form, headers=headers) as response:
            if len((await response.json())["pupils"]) != _ROWS:
                raise SystemExit("The workbook was misread.")

    return read


async def _opening_most_methods(whole: School) -> None:
    """With its first deals, which search as the opening does."""
    room = await whole.room(2, "methods", levels=["hard"], teams=2)
    for _ in range(4):
        await room.teacher.send({"type": "next"})


async def stalls(plan: Plan) -> bool:
    """Each on a fresh process, whose caches are cold."""
    met = True
    works = {
        f"Reading a workbook of {_ROWS} × {_COLUMNS}": _reading_a_workbook(),
        "Opening Most methods at Hard": _opening_most_methods,
    }
    for title, work in works.items():
        runs: dict[str, list[tuple[float, float]]] = {where: [] for where in plan.pythons}
        for _ in range(plan.runs):
            for where, python in plan.pythons.items():
                with servers.class24(python=python) as server:
                    async with school(server) as whole:
                        runs[where].append(await longest_wait(whole, work))
        for where, measured in runs.items():
            waits, takes = zip(*measured, strict=True)
            print(
                f"{title}, {where}: a room waits {spread(waits)} ms (target {MOST_MS}), of {spread(takes)} ms"
            )
        met &= median(wait for wait, _ in runs["here"]) < MOST_MS
    return met
