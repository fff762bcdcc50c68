"""Somebody's own sum, worked step by step as it stands."""

from functools import lru_cache
from typing import NamedTuple

from .cards import Faces
from .expression import Brackets, Negation, Operation, Tree, parse, show
from .routes import Route, Step, walk
from .strategies import Strategy, strategy_of


class Working(NamedTuple):
    text: str  # without the brackets that change no step
    steps: tuple[Step, ...]
    strategy: Strategy


@lru_cache(maxsize=512)
def working_of(answer: str, *, faces: Faces = "standard", target: int = 24) -> Working:
    """`answer` is one that `check` found correct."""
    tree = _bare(parse(answer, faces=faces, target=target))
    steps: list[Step] = []
    walk(tree, steps)
    route = Route(_outermost(tree), tuple(steps), any(step.result.denominator > 1 for step in steps))
    return Working(show(tree), route.steps, strategy_of(route))


def _bare(tree: Tree) -> Tree:
    """`show` puts back the brackets that the order of the steps needs."""
    if isinstance(tree, Operation):
        return Operation(_part(tree.left, first=True), tree.sign, _part(tree.right, first=False))
    if isinstance(tree, Negation):
        return Negation(_part(tree.inner, first=False))
    return _bare(tree.inner) if isinstance(tree, Brackets) else tree


def _part(tree: Tree, first: bool) -> Tree:
    """Two signs never meet: 3 × (−8) keeps its brackets."""
    bare = _bare(tree)
    return Brackets(bare) if not first and show(bare).startswith("−") else bare


def _outermost(tree: Tree) -> Operation:
    assert not isinstance(tree, int)
    return tree if isinstance(tree, Operation) else _outermost(tree.inner)
