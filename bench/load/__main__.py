import asyncio
import gc
from collections.abc import Awaitable, Callable

import click

from class24.cli import launcher

from . import answers, first_load, history

PARTS: dict[str, Callable[[], Awaitable[bool]]] = {
    "class": lambda: answers.bursts(40, share=1, rounds=11),
    "hall": lambda: answers.bursts(200, share=1 / 3, rounds=5),
    "school": answers.whole_school,
    "capacity": answers.capacity,
    "history": history.stored_games,
    "page": first_load.first_load,
}
_LONGEST_PART = 240


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Measure the parts named, or all of them. Exits with 1 if a target is missed."""
    launcher.make_room_for(launcher.MOST_CONNECTIONS, "asyncio")
    gc.disable()  # A pause in the clients would be counted against the server.
    missed = []
    for part in parts or PARTS:
        if not asyncio.run(asyncio.wait_for(PARTS[part](), _LONGEST_PART)):
            missed.append(part)
        gc.collect()
    if missed:
        raise SystemExit(f"A target was missed: {', '.join(missed)}")


main()
