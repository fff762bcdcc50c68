import asyncio
import gc
from collections.abc import Awaitable, Callable

import click

from class24.runtime import config, connections

from . import answers, first_load, history, stalls
from .figures import Plan

PARTS: dict[str, Callable[[Plan], Awaitable[bool]]] = {
    "class": lambda plan: answers.bursts(plan, 40, share=1 / 3, rounds=11),
    "hall": lambda plan: answers.bursts(plan, 200, share=1 / 3, rounds=5),
    "school": answers.whole_school,
    "disk": answers.slow_disk,
    "crowd": answers.crowd,
    "capacity": answers.capacity,
    "stalls": stalls.stalls,
    "history": lambda _: history.stored_games(),
    "page": lambda _: first_load.first_load(),
}
_LONGEST_PART = 900


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--runs", type=click.IntRange(1, 9), default=5, show_default=True)
@click.option("--beside", help="The Python of another checkout, to take turns with this one.")
def main(parts: tuple[str, ...], runs: int, beside: str | None) -> None:
    """Measure the parts named, or all of them. Exits with 1 if a target is missed."""
    connections.make_room_for(config.MOST_CONNECTIONS, "asyncio")
    gc.disable()  # A pause in the clients would be counted against the server.
    missed = []
    for part in parts or PARTS:
        if not asyncio.run(asyncio.wait_for(PARTS[part](Plan(runs, beside)), _LONGEST_PART)):
            missed.append(part)
        gc.collect()
    if missed:
        raise SystemExit(f"A target was missed: {', '.join(missed)}")


main()
