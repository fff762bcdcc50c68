"""Who is playing, in which team, and what they have won."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..text import Refusal, Text
from .events import Corrected, Scored

TEAM_NAMES = (
    Text("Hearts"),
    Text("Diamonds"),
    Text("Spades"),
    Text("Clubs"),
    Text("Comets"),
    Text("Moons"),
    Text("Suns"),
    Text("Bolts"),
)


@dataclass
class Player:
    id: int
    team: int | None
    score: int = 0
    stars: int = 0
    answers: int = 0
    seated: bool = True
    removed: bool = False
    wrong_pupil: bool = False  # somebody else played under this name from the class list
    in_time: bool = True  # one who joins after the end is only waiting for the next game
    stayed: bool = False  # was in the results when the game ended

    @property
    def listed(self) -> bool:
        """They belong in the results. Removing a pupil does not undo what they have done."""
        return self.in_time and bool(
            self.stayed or not self.removed or self.answers or self.stars or self.score
        )


@dataclass
class Team:
    id: int
    name: str | Text  # the teacher's own words, or ours to translate
    points: int = 0


class Champions(NamedTuple):
    table: int
    players: list[int]
    cards: int  # that each of them won there


@dataclass
class Scoreboard:
    teams: dict[int, Team]
    pooled: bool  # a team holds its members' cards, and a pupil who moves takes theirs along
    players: dict[int, Player] = field(default_factory=dict)
    awards: list[Scored] = field(default_factory=list)
    corrections: list[Corrected] = field(default_factory=list)

    @classmethod
    def for_teams(cls, teams: int | tuple[str, ...], pooled: bool) -> "Scoreboard":
        names: tuple[str | Text, ...] = TEAM_NAMES[:teams] if isinstance(teams, int) else teams
        return cls({number: Team(number, name) for number, name in enumerate(names, 1)}, pooled)

    def seated(self) -> list[int]:
        return [player.id for player in self.players.values() if player.seated]

    def listed(self) -> list[Player]:
        return [player for player in self.players.values() if player.listed]

    def members(self, team: int | None) -> list[int]:
        return [player.id for player in self.players.values() if player.seated and player.team == team]

    def team_of(self, player: int | None) -> int | None:
        return None if player is None else self.players[player].team

    def smallest_team(self) -> int | None:
        return min(self.teams, key=lambda team: len(self.members(team)), default=None)

    def team_scores(self) -> dict[int, int]:
        scores = {team.id: team.points for team in self.teams.values()}
        if self.pooled:
            for player in self.listed():
                if player.team is not None:
                    scores[player.team] += player.score
        return scores

    def stars_a_member(self, team: int) -> float:
        stars = [player.stars for player in self.players.values() if player.team == team and player.listed]
        return sum(stars) / len(stars) if stars else 0

    def find_player(self, player: int) -> Player:
        if player not in self.players or not self.players[player].seated:
            raise Refusal("no_such_player", Text("That pupil is not in this game."))
        return self.players[player]

    def find_named(self, player: int) -> Player:
        """One whose name can be on the projector: seated, or gone but still in the results."""
        found = self.players.get(player)
        return found if found and found.listed and not found.removed else self.find_player(player)

    def find_team(self, team: int) -> Team:
        if team not in self.teams:
            raise Refusal("no_such_team", Text("There is no such team in this game."))
        return self.teams[team]

    def seat(self, player: int, team: int | None, in_time: bool) -> None:
        found = self.players.setdefault(player, Player(player, team, in_time=in_time))
        found.team, found.in_time = team, in_time or found.listed
        found.seated, found.removed, found.wrong_pupil = True, False, False

    def unseat(self, player: int, removed: bool, wrong_pupil: bool) -> None:
        found = self.players[player]
        found.seated, found.removed, found.wrong_pupil = False, removed, wrong_pupil

    def make_final(self) -> None:
        for player in self.listed():
            player.stayed = not player.removed

    def award(self, award: Scored) -> None:
        self.awards.append(award)
        self._add(award.player, award.team, award.points, award.stars)

    def take_back(self, deal: int) -> None:
        for award in self.awards:
            if award.deal == deal:
                self._add(award.player, award.team, -award.points, -award.stars)
        self.awards = [award for award in self.awards if award.deal != deal]

    def without(self, awards: Iterable[Scored]) -> "Scoreboard":
        """The scores as they would be without these awards to pupils, for showing."""
        players = dict(self.players)
        for award in awards:
            if award.player is not None:
                was = players[award.player]
                less = players[was.id] = Player(**vars(was))
                less.score, less.stars = was.score - award.points, was.stars - award.stars
        return replace(self, players=players)

    def correct(self, correction: Corrected) -> None:
        self.corrections.append(correction)
        self._add(correction.player, correction.team, correction.points)

    def undo_correction(self) -> None:
        correction = self.corrections.pop()
        self._add(correction.player, correction.team, -correction.points)

    def _add(self, player: int | None, team: int | None, points: int, stars: int = 0) -> None:
        if player is not None:
            self.players[player].score += points
            self.players[player].stars += stars
        if team is not None:
            self.teams[team].points += points


def place_of(score: int, scores: Iterable[int]) -> int:
    """Equal scores share a place."""
    return 1 + sum(other > score for other in scores)


def is_honoured(score: int, scores: Collection[int]) -> bool:
    """A place won with no points is no prize, unless it beat somebody to come first."""
    return score > 0 or min(scores) < score == max(scores)
