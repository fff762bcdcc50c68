"""Writes the pages' types from the server's TypedDicts: `python -m tests.support.view_types`."""

import inspect
import json
import types
import typing
from pathlib import Path

from class24.game import shapes
from class24.game.formats import AT_THE_BOARD, FORMATS
from class24.rooms import fixture_views
from class24.rooms import views as room

FILE = Path(__file__).parents[2] / "static/js/lib/types.js"

_HEAD = """\
/**
 * The shapes that the server sends. docs/programmers/reference.md describes them.
 * `python -m tests.support.view_types` writes this file from the server's own types.
 *
 * @typedef {import("preact").ComponentChildren} Markup
 * @typedef {string | {text: string, plural?: string, values: Record<string, any>}} Words
 * @typedef {{type: string} & Record<string, any>} Command
 * @typedef {{ok: boolean, message?: string} & Record<string, any>} Reply
 * @typedef {(command: Command) => Promise<Reply>} Send
 * @typedef {{view: Overview, send: Send}} Hosting what every part of the teacher's screens is given
 * @typedef {{label: string, command?: Command, dialog?: string}} Action the teacher's next
 * @typedef {View & TeachersPart} Overview
 * @typedef {Player & PupilsPart} Pupil
"""
_KINDS = FORMATS | {f"{name} at the board": kind for name, kind in AT_THE_BOARD.items()}
_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}
_PLAIN |= {typing.Any: "any", object: "any"}


def parts(method, formats=FORMATS):
    """What the formats declare that this method of theirs returns."""
    declared = (typing.get_type_hints(getattr(game, method))["return"] for game in formats.values())
    return list(filter(typing.is_typeddict, declared))


def fields_of(*shapes):
    """A later shape's field replaces an earlier one's, as in the view itself."""
    return {name: kind for shape in shapes for name, kind in typing.get_type_hints(shape).items()}


def shared_fields(formats=FORMATS):
    return fields_of(shapes.SharedPart, shapes.Standings, shapes.Ending, *parts("shared_view", formats))


def teachers_fields(formats=_KINDS):
    return fields_of(shapes.TeachersPart, *parts("teacher_view", formats))


def pupils_fields(formats=FORMATS):
    return fields_of(*parts("private_view", formats))


class _Writer:
    def __init__(self):
        self.shapes, self.typedefs = {}, {}

    def define(self, name, fields, optional=(), about=""):
        lines = [
            f" * @property {{{self.type_of(kind)}}} {f'[{field}]' if field in optional else field}\n"
            for field, kind in fields.items()
        ]
        self.typedefs[name] = f" *\n * @typedef {{object}} {name} {about}".rstrip() + "\n" + "".join(lines)

    def type_of(self, kind):
        origin, inner = typing.get_origin(kind), typing.get_args(kind)
        if typing.is_typeddict(kind):
            return self._named(kind)
        if origin in (typing.Union, types.UnionType):
            if set(inner) >= set(words := typing.get_args(shapes.Words)):
                return " | ".join(["Words", *(self.type_of(each) for each in inner if each not in words)])
            return " | ".join(dict.fromkeys(map(self.type_of, inner)))
        if origin is typing.Literal:
            return " | ".join(map(json.dumps, inner))
        if origin is list:
            item = self.type_of(inner[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        return f"Record<string, {self.type_of(inner[1])}>" if origin is dict else _PLAIN[kind]

    def _named(self, shape):
        name = shape.__name__.removesuffix("View")
        if name not in self.shapes and name != "Pupil":
            self.shapes[name] = shape
            about = " ".join(inspect.cleandoc(shape.__doc__ or "").split())
            self.define(name, fields_of(shape), shape.__optional_keys__, about)
        assert self.shapes.get(name, shape) is shape, f"Two shapes would both be called {name}"
        return name


def script():
    writer = _Writer()
    about = "what tablets share; a field is there only in the formats and phases that it concerns"
    writer.define(
        "View",
        fields_of(room.RoomsPart, room.Animals, fixture_views.TournamentPart, room.HandsUp) | shared_fields(),
        about=about,
    )
    writer.define(
        "TeachersPart", teachers_fields() | fields_of(room.TeachersRoomPart, fixture_views.EntrantsPart)
    )
    sometimes = pupils_fields() | {"praise": fields_of(shapes.PupilView)["praise"]}
    writer.define("PupilsPart", sometimes | fields_of(room.PupilsRoomPart), optional=sometimes)
    writer.define("Me", fields_of(room.Me))
    return _HEAD + "".join(text for _, text in sorted(writer.typedefs.items())) + " */\nexport {};\n"


if __name__ == "__main__":
    FILE.write_text(script(), encoding="utf-8", newline="\n")
