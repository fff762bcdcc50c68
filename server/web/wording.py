"""What templates call to speak the reader's language."""

from collections.abc import Iterable
from datetime import date

from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal, format_percent
from flask import Blueprint

from .. import locales
from ..text import Plural, Text, Value
from .site import language, words

blueprint = Blueprint("wording", __name__)


@blueprint.app_template_global()
def plural(one: str, several: str, /, n: int, **values: Value) -> str:
    return words(Plural(one, several, n=n, **values))


@blueprint.app_template_filter()
def listed(items: Iterable[str | Text]) -> str:
    return locales.listed(map(words, items), language())


@blueprint.app_template_global()
def dated(moment: date, shape: str) -> str:
    """`shape` is "long", or a CLDR skeleton such as "yMMMd"."""
    locale = locales.locale_of(language())
    if shape == "long":
        return format_date(moment, shape, locale)
    return format_skeleton(shape, moment, locale=locale)


@blueprint.app_template_filter()
def number(value: float) -> str:
    return format_decimal(value, locale=locales.locale_of(language()))


@blueprint.app_template_filter()
def percentage(out_of_100: float) -> str:
    return format_percent(out_of_100 / 100, locale=locales.locale_of(language()))
