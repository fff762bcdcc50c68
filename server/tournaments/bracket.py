"""Who goes through, who sits where, and who wins."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..game.formats.tables_seating import SEATS
from .plan import Knockout
from .records import Fixture, Place, Records, Ruling
from .standings import Standing

USUAL_SEMI_FINALISTS = 16

State = Literal["waiting", "ready", "lobby", "playing", "finished"]
# Given one who is absent and those who stay, who comes before the usual line of reserves.
_First = Callable[[int, Sequence[int]], Sequence[int]]


@dataclass
class Round:
    """A group's semi-finals, or its final."""

    due: list[Place]  # the line-up that today's standings give
    reserves: list[int]  # the next in line first
    ready: bool  # the stage before it is over
    fixture: Fixture | None
    scores: dict[int, int] = field(default_factory=dict)  # of those who came
    called: dict[int, int] = field(default_factory=dict)  # the reserve who took each absent pupil's seat

    @property
    def line_up(self) -> Sequence[Place]:
        return self.fixture.line_up if self.fixture else self.due

    @property
    def begun(self) -> bool:
        return bool(self.fixture and self.fixture.started)

    @property
    def state(self) -> State:
        if self.fixture is None:
            return "ready" if self.ready else "waiting"
        return "finished" if self.fixture.over else "playing" if self.fixture.started else "lobby"

    @property
    def outdated(self) -> bool:
        return {place.pupil for place in self.line_up} != {place.pupil for place in self.due}

    def tables(self) -> dict[int, list[Place]]:
        """By seed. Once it is over, by score first, and those who did not come are last."""
        over = self.state == "finished"

        def merit(place: Place) -> tuple[bool, int, int]:
            came, score = place.pupil in self.scores, self.scores.get(place.pupil, 0)
            return (not came, -score, place.seed) if over else (False, 0, place.seed)

        tables: dict[int, list[Place]] = {}
        for place in sorted(self.line_up, key=merit):
            tables.setdefault(place.table, []).append(place)
        return dict(sorted(tables.items()))

    def results(self) -> dict[int, list[int]]:
        """For each table, those who came, the winner first. Nothing until it is over."""
        tables = self.tables() if self.state == "finished" else {}
        return {n: [p.pupil for p in table if p.pupil in self.scores] for n, table in tables.items()}


@dataclass
class Bracket:
    semi: Round | None  # none when all who go through fit one table
    final: Round

    @property
    def champion(self) -> int | None:
        return next((order[0] for order in self.final.results().values() if order), None)

    @property
    def stage(self) -> Literal["heats", "semi", "final", "done"]:
        if self.final.state != "waiting":
            return "done" if self.final.state == "finished" else "final"
        return "semi" if self.semi and self.semi.state != "waiting" else "heats"

    def round(self, stage: str) -> Round | None:
        return self.semi if stage == "semi" else self.final


def bracket_of(records: Records, group: int, ranked: Sequence[Standing]) -> Bracket:
    rules, by_pupil = records.tournament, {standing.pupil: standing for standing in ranked}
    through = qualifiers(ranked, rules.semi_finalists, rules.each_class)
    chosen, closed = {standing.pupil for standing in through}, records.heats_closed(group)
    others = [standing.pupil for standing in ranked if standing.pupil not in chosen]

    def round_of(
        stage: Knockout, tables: dict[int, int], line: list[int], first: _First, ready: bool
    ) -> Round:
        tables, line, called = _replaced(tables, line, records.ruled("replace", stage, group), first)
        due = [Place(p, by_pupil[p].seed, table, by_pupil[p].points) for p, table in tables.items()]
        found = Round(sorted(due, key=lambda place: place.seed), line, ready, records.knockout(stage, group))
        found.scores, found.called = _scores(records, found.fixture), called
        return found

    def classmates(absent: int, staying: Sequence[int]) -> Sequence[int]:
        theirs = by_pupil[absent].class_id
        if not rules.each_class or any(by_pupil[pupil].class_id == theirs for pupil in staying):
            return ()
        return [standing.pupil for standing in ranked if standing.class_id == theirs]

    final = records.knockout("final", group)
    if not records.knockout("semi", group) and (len(through) <= SEATS or (final and final.started)):
        finalists = {standing.pupil: 1 for standing in through}
        return Bracket(None, round_of("final", finalists, others, classmates, closed))

    semi = round_of("semi", seated([standing.pupil for standing in through]), others, classmates, closed)
    results = [[pupil for pupil in order if pupil in by_pupil] for order in semi.results().values()]
    line = [p for *_, p in sorted((n, by_pupil[p].seed, p) for order in results for n, p in enumerate(order))]

    def same_table(absent: int, _: Sequence[int]) -> Sequence[int]:
        return next((order for order in results if absent in order), ())

    # The place of a table to which nobody came goes to the best runner-up.
    winners, beaten = dict.fromkeys(line[: len(results)], 1), line[len(results) :]
    return Bracket(semi, round_of("final", winners, beaten, same_table, semi.state == "finished"))


def qualifiers(ranked: Sequence[Standing], places: int | None, each_class: bool) -> list[Standing]:
    """By seed. Nobody goes through with no points, unless it is for their class."""
    places = places or min(USUAL_SEMI_FINALISTS, max(-(-len(ranked) // 2), 2))
    best = {each.class_id: each.pupil for each in reversed(ranked)} if each_class else {}
    through = set(best.values())
    for standing in ranked:
        if len(through) >= places or standing.points <= 0:
            break
        through.add(standing.pupil)
    return [standing for standing in ranked if standing.pupil in through]


def seated(by_seed: Sequence[int]) -> dict[int, int]:
    """Each pupil's table. The seeds go along the tables and back, so that the best meet only in the final."""
    count = -(-len(by_seed) // SEATS)
    there_and_back = [*range(1, count + 1), *range(count, 0, -1)]
    return {pupil: there_and_back[place % (2 * count)] for place, pupil in enumerate(by_seed)}


def _replaced(
    tables: Mapping[int, int], line: Sequence[int], rulings: Sequence[Ruling], first: _First
) -> tuple[dict[int, int], list[int], dict[int, int]]:
    """A reserve takes the very seat of the absent pupil, so nobody else moves."""
    tables, line, called = dict(tables), list(line), {}
    for ruling in rulings:
        if ruling.pupil in line:
            line.remove(ruling.pupil)
        elif ruling.pupil in tables:
            table = tables.pop(ruling.pupil)
            candidates = (ruling.by, *first(ruling.pupil, list(tables)), *line)
            if reserve := next((pupil for pupil in candidates if pupil in line), None):
                line.remove(reserve)
                tables[reserve], called[ruling.pupil] = table, reserve
    return tables, line, called


def _scores(records: Records, fixture: Fixture | None) -> dict[int, int]:
    if fixture is None:
        return {}
    scores, voided = Counter[int](), records.voided(fixture.stage, fixture.group)
    for mark in fixture.marks:
        if pupil := records.pupil_of.get(mark.player):
            scores[pupil] += mark.total(voided).points
    for ruling in records.ruled("correct", fixture.stage, fixture.group):
        if ruling.pupil and ruling.pupil in scores:
            scores[ruling.pupil] += ruling.points or 0
    return dict(scores)
