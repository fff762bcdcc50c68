"""`class24 solve`: every method for a hand."""

import json
from typing import get_args

import click

from ..maths import solver
from ..maths.cards import Faces, read_hand, value_of
from ..maths.difficulty import LEVEL_TITLES, level_of
from ..maths.expression import show_number
from ..maths.methods import method_view
from ..maths.tokens import LARGEST
from ..text import Refusal, Text
from .terminal import fail, say, words

NO_SOLUTION = 1
BAD_CARDS = 2

faces_option = click.option(
    "--faces",
    type=click.Choice(get_args(Faces)),
    default="standard",
    help="J, Q and K are 11, 12 and 13 (standard), all ten, or all one.",
)
target_option = click.option(
    "--target", type=click.IntRange(-LARGEST, LARGEST), default=24, help="The number to make, if not 24."
)
size_option = click.option(
    "--hand-size", type=click.IntRange(2, 4), default=4, help="How many cards make a hand, if not four."
)


@click.command()
@click.argument("cards", nargs=-1)
@faces_option
@target_option
@size_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for another program to read.")
def solve(cards: tuple[str, ...], faces: Faces, target: int, hand_size: int, as_json: bool) -> None:
    """Print every method for a hand, such as 5 5 5 A.

    With no cards, it asks for them. Exits with 1 for no solution, and 2 for bad cards.
    """
    try:
        ranks = read_hand(" ".join(cards), hand_size) if cards else _ask_for_hand(hand_size)
    except Refusal as refusal:
        fail(refusal.reason, BAD_CARDS)
    values = [value_of(rank, faces) for rank in ranks]
    methods = solver.solve(values, target=target)
    level = level_of(values, target=target) if methods else None
    if as_json:
        views = [method_view(method) for method in methods]
        click.echo(json.dumps({"cards": values, "target": target, "level": level, "methods": views}))
    elif level:
        say(Text("Methods: {count}. Level: {level}.", count=len(methods), level=LEVEL_TITLES[level]))
        for method in methods:
            click.echo(f"\n{method} = {show_number(target)}")
            click.echo(f"  {words(method.strategy.title)}: {', '.join(map(str, method.steps))}")
    else:
        say(Text("No solution: these cards cannot make {target}.", target=target))
    if not methods:
        raise SystemExit(NO_SOLUTION)


def _ask_for_hand(size: int) -> tuple[int, ...]:
    while True:
        try:
            return read_hand(click.prompt(words(Text("Type the cards, such as 5 5 5 A")), err=True), size)
        except Refusal as refusal:
            click.echo(words(refusal.reason), err=True)
        except click.Abort:
            # Left to click, the end of the input would exit as "no solution" does.
            fail(Text("No cards were given."), BAD_CARDS)
