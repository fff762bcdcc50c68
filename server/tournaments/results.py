"""A tournament as it stands."""

from collections import defaultdict
from functools import cached_property

from .bracket import Bracket, bracket_of
from .records import Child, Fixture, Records
from .standings import LeagueLine, heat_standings, league


class Results:
    def __init__(self, records: Records) -> None:
        self.records, self.tournament, self.plan = records, records.tournament, records.tournament.plan
        self.ranked = heat_standings(records)
        self.standings = {standing.pupil: standing for each in self.ranked.values() for standing in each}
        self.brackets: dict[int, Bracket] = {
            group: bracket_of(records, group, ranked) for group, ranked in self.ranked.items()
        }
        self.rounds = [each for b in self.brackets.values() for each in (b.semi, b.final) if each]
        self._members: dict[int | None, list[Child]] = defaultdict(list)
        for child in records.children.values():
            self._members[child.class_id].append(child)
        self._heats: dict[int | None, list[Fixture]] = defaultdict(list)
        for fixture in records.fixtures:
            self._heats[fixture.class_id].append(fixture)

    @cached_property
    def leagues(self) -> dict[int, list[LeagueLine]]:
        classes = self.records.classes.values()
        return {
            group: league([each.id for each in classes if each.group == group], ranked)
            for group, ranked in self.ranked.items()
        }

    def members(self, class_id: int) -> list[Child]:
        return self._members[class_id]

    def absent(self, class_id: int, heat: int) -> list[Child]:
        """Those on the class's list today who have yet to sit it."""
        sat = self.standings
        return [c for c in self.members(class_id) if c.id not in sat or heat not in sat[c.id].heats]

    def sat(self, class_id: int, heat: int) -> int:
        """Of those on its list. Once a new year has emptied that, of those who played for it."""
        if members := self.members(class_id):
            return len(members) - len(self.absent(class_id, heat))
        return sum(each.class_id == class_id and heat in each.heats for each in self.standings.values())

    def has_played(self, class_id: int, heat: int) -> bool:
        return any(fixture.heat == heat and fixture.marks for fixture in self._heats[class_id])

    def open_room(self, class_id: int, heat: int | None = None) -> Fixture | None:
        unfinished = (fixture for fixture in self._heats[class_id] if not fixture.over)
        return next((fixture for fixture in unfinished if heat in (None, fixture.heat)), None)

    def is_closed(self, class_id: int, heat: int) -> bool:
        return (self.records.classes[class_id].group, heat) in self.records.closed

    def next_heat(self, class_id: int) -> int | None:
        """The one under way; or the first not played; or the first that somebody missed."""
        if room := self.open_room(class_id):
            return room.heat
        heats = [n for n in self.plan.heats if not self.is_closed(class_id, n) and self.absent(class_id, n)]
        return min(heats, key=lambda heat: self.has_played(class_id, heat), default=None)

    def is_secret(self, group: int, heat: int) -> bool:
        """Somebody may still have these hands to solve."""
        running = (each for each in self.records.fixtures if each.started and not each.over)
        still_played = any((each.group, each.heat) == (group, heat) for each in running)
        return still_played or (group, heat) not in self.records.closed

    def class_name(self, pupil: int) -> str:
        standing = self.standings.get(pupil)
        return self.records.classes[standing.class_id].name if standing else ""
