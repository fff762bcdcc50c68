"""What makes two answers the same method: one name for a formula, however it is ordered and grouped."""

from .expression import Brackets, Negation, Operation, Tree

# The sign of a part such as (4 − 4), which turns into its own negative when equal cards change places.
_EITHER = 0


def formula_of(tree: Tree) -> str:
    sign, name = _signed(tree)
    return "-" + name if sign < 0 else name


def _signed(tree: Tree) -> tuple[int, str]:
    """A sign, and a name that the formula shares with its negative."""
    if isinstance(tree, int):
        return 1, str(tree)
    if not isinstance(tree, Operation):
        sign, name = _signed(tree.inner)
        return -sign if isinstance(tree, Negation) else sign, name
    parts: dict[int, list[str]] = {1: [], -1: [], _EITHER: []}
    if tree.sign in "*/":
        sign = _gather_factors(tree, 1, parts)
        return sign, f"[{_listed(parts[1])}/{_listed(parts[-1])}]"
    _gather_terms(tree, 1, parts)
    added, taken, either = _listed(parts[1]), _listed(parts[-1]), _listed(parts[_EITHER])
    if added < taken:
        return -1, f"({taken}-{added}±{either})"
    return _EITHER if added == taken else 1, f"({added}-{taken}±{either})"


def _listed(names: list[str]) -> str:
    names.sort()
    return ",".join(names)


def _gather_terms(tree: Tree, side: int, terms: dict[int, list[str]]) -> None:
    if isinstance(tree, Operation) and tree.sign in "+-":
        _gather_terms(tree.left, side, terms)
        _gather_terms(tree.right, side if tree.sign == "+" else -side, terms)
    elif isinstance(tree, (Brackets, Negation)):
        _gather_terms(tree.inner, -side if isinstance(tree, Negation) else side, terms)
    else:
        sign, name = _signed(tree)
        terms[side * sign].append(name)


def _gather_factors(tree: Tree, side: int, factors: dict[int, list[str]]) -> int:
    """Returns the sign of the whole product."""
    if isinstance(tree, Operation) and tree.sign in "*/":
        sign = _gather_factors(tree.left, side, factors)
        return sign * _gather_factors(tree.right, side if tree.sign == "*" else -side, factors)
    if isinstance(tree, (Brackets, Negation)):
        sign = _gather_factors(tree.inner, side, factors)
        return -sign if isinstance(tree, Negation) else sign
    sign, name = _signed(tree)
    factors[side].append(name)
    return sign
