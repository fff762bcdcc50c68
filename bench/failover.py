"""Kills one of a district's three servers, and times how long its rooms are away.

python -m bench.failover [--kills 5] [--frozen]

It needs the [test] extra, PostgreSQL, nginx and Chromium. Exits with 1 if a kill misses the target.
"""

import argparse
import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

from tests.district.lesson import lesson_in
from tests.faults.tablet import until
from tests.support.browser import PROJECTOR, TABLET, Screen, launch
from tests.support.district import District, freeze

ROOMS, TARGET_SECONDS = 20, 10


class RealPages:
    """A tablet and a projector in a room of their own. Playwright must be called on one thread."""

    def __init__(self, district: Any) -> None:
        self._playwright = sync_playwright().start()
        browser, self.code = launch(self._playwright), district.open_room(seconds=None)
        self.tablet = Screen(browser, district, TABLET).join(self.code, "Amara")
        self.projector = Screen(browser, district, PROJECTOR).sign_in().go(f"/rooms/{self.code}/projector")
        self.projector.press("Start")
        self.tablet.cards()

    def back_at(self) -> float:
        for screen in (self.tablet, self.projector):
            screen.page.wait_for_function("() => document.body.innerText.includes('Paused')", timeout=60_000)
        return perf_counter()

    def carry_on(self) -> None:
        self.projector.press("Carry on")
        self.tablet.cards()

    def close(self) -> None:
        self._playwright.stop()


async def measure(district: Any, kills: int, frozen: bool) -> list[tuple[float, float]]:
    """For each kill, the seconds until the last simulated device has its view, and until both pages do."""
    loop, browser, times = asyncio.get_running_loop(), ThreadPoolExecutor(1), []
    pages = await loop.run_in_executor(browser, RealPages, district)
    async with lesson_in(district, ROOMS, polling=lambda number: number < 3) as lesson, lesson.playing(2):
        for _ in range(kills):
            await lesson.goes_on()
            victim = await asyncio.to_thread(district.server_for, pages.code)
            hit = [r for r in lesson.races if await asyncio.to_thread(district.server_for, r.code) is victim]
            waiting = {device: len(device.arrivals) for race in hit for device in race.everybody}
            began = perf_counter()
            freeze(victim) if frozen else victim.kill()
            shown = loop.run_in_executor(browser, pages.back_at)
            await until(lambda waiting=waiting: all(len(d.arrivals) > had for d, had in waiting.items()))
            times.append((perf_counter() - began, await shown - began))
            print(f"{len(hit)} rooms: simulated {times[-1][0]:.1f} s, Chromium {times[-1][1]:.1f} s")

            # Each room goes back to where the hash puts it, so that the next kill hits it.
            await asyncio.to_thread(victim.restart)
            await asyncio.to_thread(district.mend)
            for race in hit:
                await race.teacher.reload()
            await loop.run_in_executor(browser, pages.projector.page.reload)
            await asyncio.sleep(4)
            await loop.run_in_executor(browser, pages.carry_on)
    await loop.run_in_executor(browser, pages.close)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=5)
    parser.add_argument(
        "--frozen", action="store_true", help="suspend the server, as if its machine were lost"
    )
    options = parser.parse_args()
    with TemporaryDirectory() as folder, District(Path(folder)) as district:
        times = asyncio.run(measure(district, options.kills, options.frozen))
    for name, seconds in zip(("Simulated", "Chromium"), zip(*times, strict=True), strict=True):
        print(f"{name}: median {median(seconds):.1f} s, from {min(seconds):.1f} to {max(seconds):.1f}")
    return int(not options.frozen and max(map(max, times)) > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
