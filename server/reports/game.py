"""The report of one game."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Engine

from ..game.formats import FORMATS
from ..game.game import Game
from ..game.moment import Json
from ..game.play import fold
from ..game.scoreboard import place_of
from ..game.views import deal_view, take_home
from ..maths.strategies import Strategy
from ..store import classes, games, history, rooms
from ..store.history import PastGame
from ..text import Text
from .mistakes import KINDS
from .pace import paced
from .record import Deal, deals_in
from .tally import Played, Rate, Tally, count

_WRONG_ANSWERS = 3


class TeamLine(NamedTuple):
    id: int
    name: str | Text
    score: int
    place: int
    rounds: list[int]  # empty unless the game has rounds

    @property
    def corrections(self) -> int:
        return self.score - sum(self.rounds)


class PupilLine(NamedTuple):
    id: int  # the player's
    pupil: int | None
    name: str
    team: TeamLine | None
    score: int
    stars: int
    tally: Tally
    marks: list[str]  # for each hand dealt to them: "solved", "wrong" or "blank"
    diary: str


class MethodLine(NamedTuple):
    text: str
    strategy: Text | None
    finders: list[str | Text]


class WrongAnswer(NamedTuple):
    expression: str  # empty for a call of "no solution"
    mistake: Text
    pupils: int


class HandLine(NamedTuple):
    number: int
    deal: Deal
    view: Json
    solved: Rate
    methods: list[MethodLine]
    wrong: list[WrongAnswer]


@dataclass
class GameReport:
    about: PastGame
    game: Game
    names: Mapping[int, str]
    deals: list[Deal]
    played: Played
    teams: list[TeamLine]
    pupils: list[PupilLine]
    absent: list[classes.Pupil]

    @property
    def total(self) -> Tally:
        return Tally.total(line.tally for line in self.pupils)

    @property
    def voided(self) -> int:
        return len(self.game.hands) - len(self.deals)

    @property
    def take_home(self) -> list[Json]:
        return take_home(self.game)

    def who(self, player: int | None, team: int | None) -> str | Text:
        """An answer that the teacher entered is the team's."""
        if player is None and team is not None:
            return self.game.scores.teams[team].name
        return self.names.get(player or 0, Text("(erased)"))

    def hands(self) -> list[HandLine]:
        """A hand still in play is left out, in case the report is on the projector."""
        return [self._hand(number, deal) for number, deal in paced(enumerate(self.deals, 1)) if deal.closed]

    def _hand(self, number: int, deal: Deal) -> HandLine:
        finders: dict[str, list[str | Text]] = {}
        senders: dict[tuple[str, str], set[tuple[int | None, int | None]]] = {}
        for attempt in deal.tries:
            if attempt.mistake:
                senders.setdefault((attempt.expression, attempt.mistake), set()).add(
                    (attempt.player, attempt.team)
                )
            elif attempt.method:
                finders.setdefault(attempt.method, []).append(self.who(attempt.player, attempt.team))
        known: dict[str, Text | None] = {a.method: strategy_title(a.strategy) for a in deal.tries if a.method}
        if deal.dealt.puzzle is None:
            known |= {str(m): m.strategy.title for m in self.game.dealer.methods(deal.dealt.cards)}
        elif not known:
            known[self.game.settings.puzzles[deal.dealt.puzzle].solution] = None
        methods = [MethodLine(text, strategy, finders.get(text, [])) for text, strategy in known.items()]
        common = Counter({answer: len(who) for answer, who in senders.items()}).most_common(_WRONG_ANSWERS)
        people = deal.counted & {line.id for line in self.pupils}
        return HandLine(
            number,
            deal,
            deal_view(self.game, self.game.hands[deal.dealt.deal]),
            Rate(len(people & {player for player, _ in deal.found}), len(people)),
            sorted(methods, key=lambda method: -len(method.finders)),
            [WrongAnswer(expression, KINDS[kind].title, n) for (expression, kind), n in common],
        )


def title_of(game: PastGame) -> Text:
    return FORMATS[game.format].title


def game_report(engine: Engine, game_id: int) -> GameReport:
    with engine.connect() as db:
        about, log = history.find_game(db, game_id), games.read_log(db, game_id)
        players = {player.id: player for player in rooms.room_players(db, about.code)}
        diary = {line.player: line.text for line in history.diary_of(db, game_id)}
        class_list = classes.pupils_of(db, about.class_id)
    game, deals = fold(paced(log)), deals_in(paced(log))
    game.paused = False  # A pause hides the cards from pupils, not from a report.
    # One who joined after the end played nothing, but may have written in the diary.
    listed = {player.id: player for player in game.scores.listed()} | {
        p: game.scores.players[p] for p in diary
    }
    listed = {number: player for number, player in listed.items() if number in players}
    played, teams = count(about, deals, {number: number for number in listed}), team_lines(game)
    marks = _marks(deals)
    pupils = [
        PupilLine(
            p.id,
            players[p.id].pupil_id,
            players[p.id].name,
            teams[p.team - 1] if p.team else None,
            p.score,
            p.stars,
            played.tallies.get(p.id, Tally()),
            marks.get(p.id, []),
            diary.get(p.id, ""),
        )
        for p in sorted(listed.values(), key=lambda p: (-p.score, -p.stars, p.id))
    ]
    present = {line.pupil for line in pupils}
    absent = [pupil for pupil in class_list if pupil.id not in present]
    names = {number: player.name for number, player in players.items()}
    return GameReport(about, game, names, deals, played, teams, pupils, absent)


def team_lines(game: Game) -> list[TeamLine]:
    totals = game.scores.team_scores()
    rounds = game.round_scores(max((hand.dealt.round or 0 for hand in game.hands.values()), default=0))
    return [
        TeamLine(team, game.scores.teams[team].name, score, place_of(score, totals.values()), rounds[team])
        for team, score in totals.items()
    ]


def _marks(deals: list[Deal]) -> dict[int, list[str]]:
    marks: dict[int, list[str]] = {}
    for deal in deals:
        outcomes = {attempt.player: "wrong" for attempt in deal.tries} | {p: "solved" for p, _ in deal.found}
        for player in deal.players:
            marks.setdefault(player, []).append(outcomes.get(player, "blank"))
    return marks


def strategy_title(strategy: str | None) -> Text | None:
    return Strategy(strategy).title if strategy else None
