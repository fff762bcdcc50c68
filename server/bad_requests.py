"""Saying in plain words why a request does not fit its type.

msgspec gives the place of the mistake. What belongs there is read from the type, so a new field or limit
needs no code here.
"""

import re
from collections.abc import Mapping
from functools import cache, reduce
from typing import Any

from msgspec import inspect as types

from .field_names import field_name
from .names import clean
from .text import Plural, Refusal, Text

UNREADABLE = Text("That request could not be read. Reload the page and try again.")

_PLACE = re.compile(r" - at `\$([^`]*)`\Z")
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]")
_HUGE = 10**15  # a limit that is only there for the database's sake

_Path = tuple[str | int, ...]
_type_info = cache(types.type_info)


def missing(field: str) -> Refusal:
    return _refusal((field,), Text("Nothing was given for “{field}”.", field=field_name(field)))


def explain(error: Exception, data: object, kind: Any) -> Refusal:
    """The refusal for `error`, which msgspec raised on turning `data` into a `kind`."""
    place = _PLACE.search(str(error))
    path: _Path = ()
    wanted, given = _choose(_type_info(kind), data), data
    for name, index in _STEP.findall(place[1] if place else ""):
        step = name or int(index)
        if (inner := _within(wanted, given, step)) is None:
            break
        path, wanted, given = (*path, step), _choose(*inner), inner[1]

    if isinstance(given, Mapping) and (refusal := _wrong_fields(wanted, given, path)):
        return refusal
    if not path:
        return Refusal("bad_request", UNREADABLE)
    match path[-1], wanted, given:
        case str(), types.CollectionType(max_length=int(most)), [*items] if len(items) > most:
            reason = Text(
                "Too many {things}: there are {n}, and the most is {most}.",
                things=_named(path),
                n=len(items),
                most=most,
            )
        case _:
            reason = Text(
                "For “{field}”, give {wanted}.", field=_named(path), wanted=_describe(wanted, given)
            )
    return _refusal(path, reason)


def _refusal(path: _Path, reason: Text) -> Refusal:
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return Refusal("bad_request", reason, field.removeprefix("."))


def _named(path: _Path) -> Text | str:
    """The innermost field, and the place in it if it is a list: a teacher counts from 1."""
    last = max((at for at, step in enumerate(path) if isinstance(step, str)), default=0)
    name = field_name(str(path[last]))
    place = next((step for step in (*path[last:], *path[:last]) if isinstance(step, int)), None)
    return name if place is None else Text("{field}, number {n}", field=name, n=place + 1)


def _choose(wanted: types.Type, given: object) -> types.Type:
    """Of a union, the member that the sender must have meant, or else all but None."""
    if isinstance(wanted, types.Metadata):
        return _choose(wanted.type, given)
    if not isinstance(wanted, types.UnionType):
        return wanted
    members = [_choose(each, given) for each in wanted.types if not isinstance(each, types.NoneType)]
    meant = [member for member in members if _has_shape(member, given)] or members
    return meant[0] if len(meant) == 1 else types.UnionType(tuple(meant))


def _has_shape(wanted: types.Type, given: object) -> bool:
    match wanted:
        case types.StructType(tag_field=tag_field, tag=tag):
            return isinstance(given, Mapping) and (tag_field is None or given.get(tag_field) == tag)
        case types.CollectionType() | types.TupleType():
            return isinstance(given, list | tuple)
        case types.IntType() | types.FloatType():
            return isinstance(given, int | float)
    return isinstance(wanted, types.StrType) and isinstance(given, str)


def _within(wanted: types.Type, given: object, step: str | int) -> tuple[types.Type, object] | None:
    """The type and the value one step in."""
    match wanted, given, step:
        case types.StructType(fields=fields), Mapping() as values, str() if step in values:
            return next(((field.type, values[step]) for field in fields if field.encode_name == step), None)
        case types.CollectionType(item_type=item), [*items], int(index) if index < len(items):
            return item, items[index]
        case types.TupleType(item_types=each), [*items], int(index) if index < min(len(items), len(each)):
            return each[index], items[index]
    return None


def _wrong_fields(wanted: types.Type, given: Mapping[Any, object], path: _Path) -> Refusal | None:
    if isinstance(wanted, types.UnionType):
        tagged = [each for each in wanted.types if isinstance(each, types.StructType) and each.tag_field]
        if tagged:
            path, tags = (*path, str(tagged[0].tag_field)), [str(each.tag) for each in tagged]
            reason = Text("For “{field}”, give {wanted}.", field=_named(path), wanted=_one_of(tags))
            return _refusal(path, reason)
    if not isinstance(wanted, types.StructType):
        return None
    known = {wanted.tag_field, *(field.encode_name for field in wanted.fields)}
    if wanted.forbid_unknown_fields and (unknown := [key for key in given if key not in known]):
        name = clean(str(unknown[0])[:40])
        return _refusal((*path, name), Text("There is no setting called “{name}”.", name=name))
    for field in wanted.fields:
        if field.required and field.encode_name not in given:
            return _refusal((*path, field.encode_name), missing(field.encode_name).reason)
    return None


def _describe(wanted: types.Type, given: object) -> Text:
    match wanted:
        case types.UnionType(types=members):
            described = dict.fromkeys(_describe(member, given) for member in members)
            return reduce(lambda one, other: Text("{one}, or {other}", one=one, other=other), described)
        case types.BoolType():
            return Text("true or false")
        case types.DateType():
            return Text("a date, such as 2027-03-09")
        case types.LiteralType(values=values):
            return _one_of([str(value) for value in values])
        case types.EnumType(cls=choices):
            return _one_of([str(choice.value) for choice in choices])
        case types.IntType() | types.FloatType():
            return _number(wanted, given)
        case types.StrType(pattern=str()):
            return Text("text in the form that it takes")
        case types.StrType(min_length=least, max_length=most):
            return _text(least, most)
        case types.CollectionType(min_length=least, max_length=most):
            return _list(least, most)
        case types.TupleType(item_types=items):
            return _list(len(items), len(items))
        case types.StructType() | types.DictType():
            return Text("a group of named values")
    return Text("a value of the right kind")


def _one_of(choices: list[str]) -> Text:
    return Text("one of these: {choices}", choices=choices)


def _number(wanted: types.IntType | types.FloatType, given: object) -> Text:
    least, most, above, below = wanted.ge, wanted.le, wanted.gt, wanted.lt
    number = Text("a number")
    if isinstance(wanted, types.IntType):
        number = Text("a whole number")
        least, above = least if above is None else above + 1, None
        most, below = most if below is None else below - 1, None
    if most is not None and most >= _HUGE and len(str(given)) < len(str(_HUGE)):
        most = None
    if least is not None and most is not None:
        return Text("{number} from {least} to {most}", number=number, least=str(least), most=str(most))
    bounds = {
        Text("at least {n}", n=str(least)): least,
        Text("more than {n}", n=str(above)): above,
        Text("at most {n}", n=str(most)): most,
        Text("less than {n}", n=str(below)): below,
    }
    limits = [words for words, bound in bounds.items() if bound is not None]
    return Text("{number} ({limits})", number=number, limits=limits) if limits else number


def _text(least: int | None, most: int | None) -> Text:
    if most is None:
        return Text("some text")
    if least:
        return Text("text of {least} to {most} characters", least=least, most=most)
    return Plural("text of at most {n} character", "text of at most {n} characters", n=most)


def _list(least: int | None, most: int | None) -> Text:
    if most is None:
        return Text("a list of at least {n}", n=least) if least else Text("a list")
    if least == most:
        return Text("a list of {n}", n=most)
    if least:
        return Text("a list of {least} to {most}", least=least, most=most)
    return Text("a list of at most {n}", n=most)
