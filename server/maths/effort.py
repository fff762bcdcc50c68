"""How hard a route is to spot."""

from collections.abc import Iterable
from math import exp, log

from .routes import Route


def effort_of(route: Route) -> float:
    sizes = sum(log(1 + abs(step.result)) for step in route.steps[:-1])
    return 0.4 * sizes + 2 * route.has_fraction + sum(0.5 for step in route.steps if step.sign == "/")


def soft_minimum(efforts: Iterable[float]) -> float:
    """A little under the least, and further under the more there are that come close to it."""
    return -log(sum(exp(-effort) for effort in efforts))
