"""The heats added up: each pupil's points and seed, and the classes' league."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from .marks import Mark, Total
from .plan import Plan
from .records import Records

Score = TypeVar("Score", int, Fraction)


@dataclass(slots=True)
class Standing:
    """A pupil counts for the class with which they first sat a heat, wherever they move afterwards."""

    pupil: int
    class_id: int
    group: int
    heats: dict[int, Total] = field(default_factory=dict)
    marks: list[tuple[int, int, Mark]] = field(default_factory=list)  # each with its group and heat
    corrected: int = 0
    points: int = 0
    place: int = 0  # shared by equal points
    seed: int = 0  # shared by nobody


class LeagueLine(NamedTuple):
    class_id: int
    played: int
    average: Fraction | None
    place: int | None


def heat_standings(records: Records) -> dict[int, list[Standing]]:
    """By group, and by seed."""
    found = _sittings(records)
    for ruling in records.rulings:
        if (ruling.kind, ruling.stage) == ("correct", "heat") and ruling.pupil in found:
            found[ruling.pupil].corrected += ruling.points or 0
            found[ruling.pupil].points += ruling.points or 0
    plan = records.tournament.plan
    groups: dict[int, list[Standing]] = {number: [] for number in range(1, len(plan.groups) + 1)}
    for standing in sorted(found.values(), key=lambda standing: _merit(standing, plan)):
        groups[standing.group].append(standing)
    for ranked in groups.values():
        place_of = places(standing.points for standing in ranked)
        for seed, standing in enumerate(ranked, 1):
            standing.seed, standing.place = seed, place_of[standing.points]
    return groups


def league(class_ids: Iterable[int], ranked: Sequence[Standing]) -> list[LeagueLine]:
    """The best first. A class that has not played has no average and no place."""
    played, points = Counter[int](), Counter[int]()
    for standing in ranked:
        played[standing.class_id] += 1
        points[standing.class_id] += standing.points
    averages = {key: Fraction(points[key], n) for key, n in played.items()}
    place_of = places(averages.values())
    lines = [
        LeagueLine(key, played[key], averages.get(key), place_of[averages[key]] if played[key] else None)
        for key in class_ids
    ]
    return sorted(lines, key=lambda line: line.place or len(lines) + 1)


def places(scores: Iterable[Score]) -> dict[Score, int]:
    """Equal scores share a place."""
    place_of: dict[Score, int] = {}
    for place, score in enumerate(sorted(scores, reverse=True), 1):
        place_of.setdefault(score, place)
    return place_of


def _sittings(records: Records) -> dict[int, Standing]:
    """Only a pupil's first sitting of a heat counts: two who are merged may each have had one."""
    found: dict[int, Standing] = {}
    voided: dict[tuple[int, int | None], set[int]] = defaultdict(set)
    for ruling in records.rulings:
        if (ruling.kind, ruling.stage) == ("void", "heat"):
            voided[ruling.group, ruling.heat].add(ruling.hand or 0)
    for fixture in records.fixtures:
        heat, class_id = fixture.heat, fixture.class_id
        if heat is None or class_id is None or class_id not in records.classes:
            continue
        for mark in fixture.marks:
            if (pupil := records.pupil_of.get(mark.player)) not in records.children or pupil is None:
                continue
            standing = found.get(pupil) or found.setdefault(pupil, Standing(pupil, class_id, fixture.group))
            if heat not in standing.heats:
                total = standing.heats[heat] = mark.total(voided[fixture.group, heat])
                standing.marks.append((fixture.group, heat, mark))
                standing.points += total.points
                standing.corrected += mark.corrected
    return found


def _merit(standing: Standing, plan: Plan) -> tuple[int, int, int, int, bytes]:
    """More points; then more hard hands; then fewer wrong answers; then less time; then by lot."""
    _, hard, wrong, tenths = map(sum, zip(*standing.heats.values(), strict=True))
    drawn = blake2b(f"{plan.lot}:{standing.pupil - plan.renumbered}".encode(), digest_size=8).digest()
    return -standing.points, -hard, wrong, tenths, drawn
