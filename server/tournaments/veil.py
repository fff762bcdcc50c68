"""Other schools learn a pupil's name only once the pupil has reached the semi-finals or the final."""

from collections.abc import Callable, Container
from copy import copy
from dataclasses import replace

from .records import Child
from .results import Results


def veiled(results: Results, classes: Container[int], stand_in: Callable[[int], tuple[str, str]]) -> Results:
    """The same places and points. A pupil of those classes has the name and animal given for their seed."""
    through = {place.pupil for each in results.rounds if each.state != "waiting" for place in each.line_up}

    def seen(child: Child) -> Child:
        standing = results.standings.get(child.id)
        if child.id in through or (standing and standing.class_id not in classes):
            return child
        name, animal = stand_in(standing.seed if standing else 0)
        return child._replace(name=name, animal=animal)

    shown = copy(results)
    shown.records = replace(
        results.records, children={k: seen(c) for k, c in results.records.children.items()}
    )
    return shown
