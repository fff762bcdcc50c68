"""`class24 puzzle`: solve a number puzzle."""

import json

import click

from ..maths.puzzles import KINDS, GaveUp, read_puzzle, solve_puzzle
from ..text import Refusal, Text
from .terminal import fail, say


@click.command(context_settings={"ignore_unknown_options": True})  # A target may be negative.
@click.argument("kind", type=click.Choice(KINDS))
@click.argument("given")
@click.argument("target", type=int)
@click.option("--join", is_flag=True, help="Neighbouring numbers may be joined, as 4 4 into 44.")
@click.option("--no-brackets", is_flag=True, help="Brackets are not allowed.")
@click.option("--max-operators", type=int, metavar="N", help="At most this many signs.")
@click.option("--json", "as_json", is_flag=True, help='Print {"solution": TEXT or null}.')
def puzzle(
    kind: str,
    given: str,
    target: int,
    join: bool,
    no_brackets: bool,
    max_operators: int | None,
    as_json: bool,
) -> None:
    """Solve a number puzzle.

    \b
    class24 puzzle operators "4 4 4 4" 10 --join
    class24 puzzle brackets "9+60/3+2*4-1" 56
    class24 puzzle blanks "_*3-_/2" 24

    Exits with 1 for no solution, 2 for a bad puzzle, and 3 if the search gave up.
    """
    try:
        solution = solve_puzzle(
            read_puzzle(kind, given, target, join=join, brackets=not no_brackets, max_operators=max_operators)
        )
    except Refusal as refusal:
        fail(refusal.reason, 3 if isinstance(refusal, GaveUp) else 2)
    if as_json:
        click.echo(json.dumps({"solution": solution}))
    elif solution is None:
        say(Text("This puzzle has no solution."))
    else:
        click.echo(f"{solution} = {target}")
    if solution is None:
        raise SystemExit(1)
