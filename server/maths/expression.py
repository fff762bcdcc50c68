"""Sums as trees: reading them, working them out exactly, and showing them."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ..text import Text
from .cards import Faces
from .tokens import Token, Unreadable, tokenise

__all__ = [
    "ALL_SIGNS",
    "SHOWN",
    "Brackets",
    "DividesByZero",
    "Exact",
    "Negation",
    "Operation",
    "Token",
    "Tree",
    "Unreadable",
    "evaluate",
    "numbers",
    "parse",
    "show",
    "show_number",
    "show_signs",
    "signs_of",
    "tokenise",
    "work",
]

ALL_SIGNS = "+-*/"
SHOWN = {"+": "+", "-": "−", "*": "×", "/": "÷"}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_NEGATE = "negate"

Exact: TypeAlias = int | Fraction
Tree: TypeAlias = "int | Operation | Negation | Brackets"


class Operation(NamedTuple):
    left: Tree
    sign: str
    right: Tree


class Negation(NamedTuple):
    """A minus sign at the start or after an opening bracket."""

    inner: Tree


class Brackets(NamedTuple):
    """Brackets that somebody wrote, needed or not."""

    inner: Tree
    opener: str = "("


class DividesByZero(ZeroDivisionError):
    def __init__(self, divisor: Tree) -> None:
        super().__init__(divisor)
        self.divisor = divisor


def parse(text: str, *, faces: Faces = "standard", target: int = 24) -> Tree:
    """Raises Unreadable. `target` is the number that may stand on the other side of an equals sign."""
    builder = _Builder()
    for token in _without_equals(tokenise(text, faces=faces), target):
        builder.take(token)
    return builder.finish()


def _without_equals(tokens: list[Token], target: int) -> list[Token]:
    sides: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "equals":
            sides.append([])
        else:
            sides[-1].append(token)
    sides = [side for side in sides if side]
    if not sides:
        raise Unreadable(Text("There is nothing to read yet."))
    if len(sides) == 1:
        return sides[0]
    sums = [side for side in sides if " ".join(t.text for t in side).replace("- ", "-") != str(target)]
    if len(sums) > 1:
        raise Unreadable(Text("Write one sum, with only {target} after the = sign.", target=target))
    return (sums or sides)[0]


class _Builder:
    """The shunting-yard algorithm, which needs no recursion however deep the brackets go."""

    def __init__(self) -> None:
        self.trees: list[Tree] = []
        self.waiting: list[str] = []
        self.last = Token("open", "")

    def take(self, token: Token) -> None:
        after_value = self.last.kind in ("number", "close")
        if token.kind == "sign":
            self._sign(token.text, after_value)
        elif token.kind == "close":
            self._close(token.text)
        else:
            if after_value:
                self._unwritten_times(token)
            if token.kind == "open":
                self.waiting.append(token.text)
            else:
                self._push(int(token.text))
        self.last = token

    def finish(self) -> Tree:
        self._end_sum()
        if self.waiting:
            raise Unreadable(Text("The bracket {bracket} is still open.", bracket=self.waiting[-1]))
        return self.trees[0]

    def _push(self, tree: Tree) -> None:
        if self.waiting and self.waiting[-1] == _NEGATE:
            self.waiting.pop()
            tree = Negation(tree)
        self.trees.append(tree)

    def _sign(self, sign: str, after_value: bool) -> None:
        if after_value:
            self._reduce(PRECEDENCE[sign])
            self.waiting.append(sign)
        elif self.last.kind == "sign":
            first, second = SHOWN[self.last.text], SHOWN[sign]
            raise Unreadable(Text("Put a number between {first} and {second}.", first=first, second=second))
        elif sign == "-":
            self.waiting.append(_NEGATE)
        elif sign != "+":
            raise Unreadable(Text("Put a number before {sign}.", sign=SHOWN[sign]))

    def _unwritten_times(self, token: Token) -> None:
        if self.last.kind == token.kind:
            left, right = self.last.text, token.text
            raise Unreadable(Text("Put a sign between {left} and {right}.", left=left, right=right))
        if self.waiting and self.waiting[-1] == "/":
            raise Unreadable(Text("After ÷ that could mean two things. Put a sign next to the bracket."))
        self._sign("*", after_value=True)

    def _close(self, closer: str) -> None:
        self._end_sum()
        if not self.waiting:
            raise Unreadable(Text("The bracket {bracket} was never opened.", bracket=closer))
        opener = self.waiting.pop()
        if _CLOSERS[opener] != closer:
            raise Unreadable(Text("The brackets {left} and {right} do not match.", left=opener, right=closer))
        if self.last.kind == "open":
            raise Unreadable(Text("There is nothing inside the brackets."))
        self._push(Brackets(self.trees.pop(), opener))

    def _end_sum(self) -> None:
        if self.last.kind == "sign":
            raise Unreadable(Text("Put a number after {sign}.", sign=SHOWN[self.last.text]))
        self._reduce(1)

    def _reduce(self, precedence: int) -> None:
        while self.waiting and PRECEDENCE.get(self.waiting[-1], 0) >= precedence:
            right = self.trees.pop()
            self.trees.append(Operation(self.trees.pop(), self.waiting.pop(), right))


def work(left: Exact, sign: str, right: Exact) -> Exact:
    """One step. Whole numbers stay as ints, which are many times quicker than Fractions."""
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    if sign == "*":
        return left * right
    quotient, remainder = divmod(left, right)
    return Fraction(left, right) if remainder else quotient


def evaluate(tree: Tree) -> Fraction:
    """Raises DividesByZero, which is a ZeroDivisionError."""
    return Fraction(_value(tree))


def _value(tree: Tree) -> Exact:
    if isinstance(tree, int):
        return tree
    if not isinstance(tree, Operation):
        return -_value(tree.inner) if isinstance(tree, Negation) else _value(tree.inner)
    left, right = _value(tree.left), _value(tree.right)
    if tree.sign == "/" and not right:
        raise DividesByZero(tree.right)
    return work(left, tree.sign, right)


def numbers(tree: Tree) -> list[int]:
    """From left to right."""
    if isinstance(tree, int):
        return [tree]
    return numbers(tree.left) + numbers(tree.right) if isinstance(tree, Operation) else numbers(tree.inner)


def signs_of(tree: Tree) -> str:
    """From left to right, with a minus in front of a number and a × that was left unwritten."""
    if isinstance(tree, int):
        return ""
    if isinstance(tree, Operation):
        return signs_of(tree.left) + tree.sign + signs_of(tree.right)
    return "-" * isinstance(tree, Negation) + signs_of(tree.inner)


def show(tree: Tree) -> str:
    """With the brackets that were written, and any more that the order of the steps needs."""
    return _show(tree, 0)


def _show(tree: Tree, tightest: int) -> str:
    if isinstance(tree, int):
        return str(tree)
    if isinstance(tree, Brackets):
        return tree.opener + _show(tree.inner, 0) + _CLOSERS[tree.opener]
    if isinstance(tree, Negation):
        return "−" + _show(tree.inner, 3)
    precedence = PRECEDENCE[tree.sign]
    text = f"{_show(tree.left, precedence)} {SHOWN[tree.sign]} {_show(tree.right, precedence + 1)}"
    return f"({text})" if precedence < tightest else text


def show_number(value: Exact) -> str:
    return str(value).replace("-", "−")


def show_signs(signs: str) -> str:
    return " ".join(shown for sign, shown in SHOWN.items() if sign in signs)
