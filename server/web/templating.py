"""Templates are compiled off the loop. A report's take a tenth of a second when it is first opened."""

from collections.abc import MutableMapping
from threading import Lock
from typing import Any

from flask import Flask
from flask.templating import DispatchingJinjaLoader
from jinja2 import Environment, Template

from .site import school

_one_at_a_time = Lock()  # Jinja's lexer has a lock of its own, which two threads must not meet at.


class CompilingAside(DispatchingJinjaLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        with _one_at_a_time:
            return school().loop.aside(super().load, environment, name, globals)


def prepare(app: Flask) -> None:
    """Compiles the reports, which are the largest, before a teacher has to wait for them."""
    with app.app_context():
        for name in app.jinja_env.list_templates(filter_func=lambda name: name.startswith("reports/")):
            app.jinja_env.get_template(name)
