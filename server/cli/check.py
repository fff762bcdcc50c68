"""`class24 check`: the verdict on one answer."""

import click

from ..maths.cards import Faces, read_hand
from ..maths.check import check as judge
from ..text import Refusal
from .solve import faces_option, size_option, target_option
from .terminal import fail, words


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--answer", required=True, help='The answer to judge, such as "8/(3-8/3)".')
@faces_option
@target_option
@size_option
def check(cards: tuple[str, ...], answer: str, faces: Faces, target: int, hand_size: int) -> None:
    """Judge an answer for a hand, and say why.

    Exits with 0 if it is correct, otherwise 1.
    """
    try:
        ranks = read_hand(" ".join(cards), hand_size)
    except Refusal as refusal:
        fail(refusal.reason)
    result = judge(ranks, answer, faces=faces, target=target)
    click.echo(f"{result.verdict}: {words(result.reason)}")
    if result.verdict != "correct":
        raise SystemExit(1)
