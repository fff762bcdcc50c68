"""How long a live room waits while a school of 1,000 pupils is imported, and goes on to its next year.

python bench/new_year.py
"""

import argparse
import asyncio
from random import Random
from statistics import median
from typing import Any

from faker import Faker
from load import servers
from load.clients import School, school
from load.stalls import longest_wait

CLASSES, SIZE, A_YEAR = 40, 25, 6  # classes in a year group


async def measure() -> dict[str, tuple[float, float]]:
    Faker.seed(24)
    fake, random = Faker(), Random(24)
    names = [f"{fake.first_name()} {fake.last_name()}" for _ in range((CLASSES + A_YEAR) * SIZE)]
    next_year = random.sample(names[A_YEAR * SIZE :], CLASSES * SIZE)
    replies: dict[str, Any] = {}

    def lists(listed: list[str], year: str) -> list[dict[str, Any]]:
        return [
            {"name": f"{year} {n}", "pupils": [{"name": name} for name in listed[n * SIZE : (n + 1) * SIZE]]}
            for n in range(CLASSES)
        ]

    async def post(whole: School, path: str, body: object) -> None:
        headers = {"Authorization": f"Bearer {servers.KEY}"}
        async with whole.http.post(path, json=body, headers=headers, raise_for_status=True) as response:
            replies[path] = await response.json()

    async def nothing(_: School) -> None:
        await asyncio.sleep(0.5)

    async def import_all(whole: School) -> None:
        await post(whole, "/api/classes/several", {"classes": lists(names, "Old")})

    async def match(whole: School) -> None:
        await post(whole, "/api/school-year/preview", {"classes": lists(next_year, "New")})

    async def start(whole: School) -> None:
        seen, classes = replies["/api/school-year/preview"], lists(next_year, "New")
        for new, proposal in zip(classes, seen["classes"], strict=True):
            for line, found in zip(new["pupils"], proposal["pupils"], strict=True):
                line["pupil"] = found["pupil"]
        ending = [each["id"] for each in seen["old"]]
        await post(
            whole, "/api/school-year", {"version": seen["version"], "classes": classes, "ending": ending}
        )
        if replies["/api/school-year"]["carried"] < (CLASSES - A_YEAR) * SIZE * 0.9:
            raise SystemExit(f"Too few were carried over: {replies['/api/school-year']}")

    works = {"Nothing": nothing, "Importing": import_all, "Matching": match, "Starting the year": start}
    with servers.class24() as server:
        async with school(server) as whole:
            return {title: await longest_wait(whole, work) for title, work in works.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = [asyncio.run(measure()) for _ in range(parser.parse_args().runs)]
    for title in runs[0]:
        waits, takes = zip(*(run[title] for run in runs), strict=True)
        print(f"{title}: takes {median(takes):.0f} ms, and a room waits at most {median(waits):.0f} ms")


if __name__ == "__main__":
    main()
