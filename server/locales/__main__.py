"""The translator's commands: `python -m class24.locales --help`."""

import click
from babel.core import get_locale_identifier, parse_locale

from .catalogues import LANGUAGES, folder_of
from .extraction import strings_in_use
from .folders import prune, update

_TRANSLATED = [language for language in LANGUAGES if language != "en"]


@click.group()
def main() -> None:
    """Keep the languages' folders in step with the source."""


def _tag(typed: str) -> str:
    try:
        tag = get_locale_identifier(parse_locale(typed.replace("-", "_")), sep="-")
    except ValueError:
        raise click.UsageError(f"{typed} is not a language tag, such as fr, pt-BR or sr-Latn.") from None
    if tag == "en":
        raise click.UsageError("English is the source itself, and has no folder.")
    return tag


@main.command("update")
@click.argument("tags", nargs=-1)
def update_languages(tags: tuple[str, ...]) -> None:
    """Start the languages TAGS, or add the strings that they lack. With no TAGS, update them all."""
    languages, used = list(map(_tag, tags)) or _TRANSLATED, strings_in_use()
    for language in languages:
        click.echo(f"{folder_of(language)}: {update(language, used)} of {len(used)} left to translate")


@main.command("prune")
def prune_languages() -> None:
    """Drop the entries that nothing uses, and those that stand in two files."""
    used = strings_in_use()
    for language in _TRANSLATED:
        click.echo(f"{folder_of(language)}: {prune(language, used)} dropped")


main()
