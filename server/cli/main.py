"""The entry point. A command's module is imported only when it runs, so `solve` never loads the server."""

import sys
from importlib import import_module
from io import TextIOWrapper

import click

COMMANDS = (
    "serve",
    "demo",
    "open",
    "stop",
    "shortcut",
    "backup",
    "move",
    "key",
    "solve",
    "check",
    "puzzle",
    "roster",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f".{cmd_name}", __package__), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):  # Started with no window, there is none.
                # A pipe or a file on Windows would otherwise refuse the minus sign.
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands)
@click.version_option(package_name="class24")
def main() -> None:
    """Class24, the card game of making 24 for a whole class. With no command, it starts the server."""
