"""The report of one game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..course.tasks import court_cards, hand_tasks
from ..game.formats.board import RaceAtBoard
from ..game.game import Game
from ..game.play import Happened, fold
from ..game.scoreboard import place_of
from ..game.shapes import DealView
from ..game.views import deal_view, take_home
from ..maths.strategies import Strategy
from ..store.classes import Pupil
from ..store.history import Entry, PastGame
from ..text import Text
from ..tournaments.titles import game_title
from .board import as_heard
from .entries import Attendance, children_in, guests_among
from .mistakes import KINDS
from .record import Deal, deals_in
from .tally import Played, Rate, Tally, climbed_by_all, count

COLUMN_TITLES = {
    "turns": Text("Round {n}", n=1),
    "buzzer": Text("Round {n}", n=2),
    "risk": Text("Round {n}", n=3),
    "play_off": Text("Play-off"),
    "corrections": Text("Corrections"),
}
_WRONG_ANSWERS = 3


class TeamLine(NamedTuple):
    id: int
    name: str | Text
    score: int
    place: int
    points: list[int]  # under each of the report's `columns`, adding up to the score


class TableLine(NamedTuple):
    number: int
    champions: list[str | Text]
    cards: int  # that each of them won there


class PupilLine(NamedTuple):
    id: int  # of their first entry
    pupil: int | None
    name: str
    team: TeamLine | None
    score: int
    stars: int
    tally: Tally
    marks: list[str]  # for each hand dealt to them: "solved", "wrong" or "blank", or in a Climb "skipped"
    diary: str
    attendance: Attendance

    @property
    def was_heard(self) -> bool:
        """At the board, nothing is known of the others."""
        return bool(self.score or self.stars)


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
    view: DealView
    solved: Rate
    methods: list[MethodLine]
    wrong: list[WrongAnswer]


@dataclass
class GameReport:
    about: PastGame
    game: Game
    entries: Mapping[int, Entry]  # all of its room's
    person_of: Mapping[int, int]  # the line in `pupils` that each entry belongs to
    deals: list[Deal]
    played: Played
    teams: list[TeamLine]
    pupils: list[PupilLine]
    absent: list[Pupil]
    secret: bool = False  # a tournament's heat, whose hands others have to come

    @property
    def shown_deals(self) -> list[Deal]:
        return [] if self.secret else self.deals

    @property
    def total(self) -> Tally:
        return Tally.total(line.tally for line in self.pupils)

    @property
    def shared(self) -> Tally:
        """The total, where its share solved says something."""
        return Tally() if self.played.is_climb else self.total

    @property
    def at_board(self) -> bool:
        return isinstance(self.game, RaceAtBoard)

    @property
    def hands_won(self) -> Rate:
        """By anybody, of those that are over."""
        over = [deal for deal in self.deals if deal.closed]
        return Rate(sum(any(not attempt.mistake for attempt in deal.tries) for deal in over), len(over))

    @property
    def voided(self) -> int:
        return len(self.game.hands) - len(self.deals)

    @property
    def take_home(self) -> list[DealView]:
        return take_home(self.game)

    @property
    def faces_note(self) -> Text | None:
        """What the court cards of the take-home list are worth."""
        return court_cards(hand_tasks((hand.cards for hand in self.game.take_home()), self.game.settings))

    @property
    def columns(self) -> list[Text]:
        """Where a contest's points came from. Other games have none."""
        return [COLUMN_TITLES[key] for key in self.game.score_columns()]

    @property
    def tables(self) -> list[TableLine]:
        return [
            TableLine(table, list(dict.fromkeys(self.who(player, None) for player in players)), cards)
            for table, players, cards in self.game.champions()
        ]

    @property
    def guests(self) -> list[Entry]:
        return guests_among(self.entries.values())

    def is_guest(self, line: PupilLine) -> bool:
        """Only a class has guests."""
        return bool(self.about.class_id) and not line.pupil and line.attendance is not Attendance.WRONG_NAME

    def who(self, player: int | None, team: int | None) -> str | Text:
        """An answer that the teacher entered is the team's, or in a warm-up the class's."""
        if player is None:
            return Text("The class") if team is None else self.game.scores.teams[team].name
        if player not in self.entries:
            return Text("(erased)")
        name = self.entries[player].name
        if self.game.scores.players[player].wrong_pupil:
            return Text("Somebody playing as {name}", name=name)
        return name

    def hands(self) -> list[HandLine]:
        """A hand still in play is left out, in case the report is on the projector."""
        deals = self.shown_deals
        if self.played.is_climb:  # One pupil's own hands would show their level.
            deals = climbed_by_all(deals) if self.game.settings.hands and self.game.finished else []
        return [self._hand(number, deal) for number, deal in enumerate(deals, 1) if deal.closed]

    def _hand(self, number: int, deal: Deal) -> HandLine:
        finders: dict[str, dict[int | None, str | Text]] = {}
        senders: dict[tuple[str, str], set[tuple[int | None, int | None]]] = {}
        for attempt in deal.tries:
            person = self.person_of.get(attempt.player or 0, attempt.player)
            if attempt.mistake:
                senders.setdefault((attempt.expression, attempt.mistake), set()).add((person, attempt.team))
            elif attempt.method:
                finders.setdefault(attempt.method, {})[person] = self.who(attempt.player, attempt.team)
        known: dict[str, Text | None] = {a.method: strategy_title(a.strategy) for a in deal.tries if a.method}
        if deal.puzzle is None:
            known |= {str(m): m.strategy.title for m in self.game.dealer.methods(deal.dealt.cards)}
        elif not known:
            known[deal.puzzle.solution] = None
        methods = [
            MethodLine(text, strategy, [*finders.get(text, {}).values()]) for text, strategy in known.items()
        ]
        common = Counter({answer: len(who) for answer, who in senders.items()}).most_common(_WRONG_ANSWERS)
        people = {self.person_of[player] for player in deal.counted if player in self.person_of}
        solvers = people & {self.person_of.get(player or 0) for player, _ in deal.found}
        return HandLine(
            number,
            deal,
            deal_view(self.game, self.game.hands[deal.dealt.deal]),
            Rate(len(solvers), len(people)),
            sorted(methods, key=lambda method: -len(method.finders)),
            [WrongAnswer(expression, KINDS[kind].title, n) for (expression, kind), n in common],
        )


def title_of(game: PastGame) -> Text:
    return game_title(game.format, game.tournament, game.stage, game.heat)


def report_of(
    about: PastGame,
    log: Sequence[Happened],
    entries: Sequence[Entry],
    diary: Mapping[int, str],
    class_list: Sequence[Pupil],
) -> GameReport:
    game, deals = fold(log), deals_in(log)
    game.paused = False  # A pause hides the cards from pupils, not from a report.
    children = children_in(game.scores, entries, set[int]().union(*(deal.players for deal in deals)), diary)
    person_of = {entry.id: child.id for child in children for entry in child.entries}
    played = count(about, deals, person_of, typed=bool(game.settings.hands))
    teams, marks = team_lines(game), _marks(deals, person_of)
    if isinstance(game, RaceAtBoard):
        deals = as_heard(deals, game)
    pupils = [
        PupilLine(
            child.id,
            child.pupil,
            child.name,
            teams[child.team - 1] if child.team else None,
            sum(entry.score for entry in child.entries),
            sum(entry.stars for entry in child.entries),
            played.tallies.get(child.id, Tally()),
            marks.get(child.id, []),
            "\n".join(diary[entry.id] for entry in child.entries if entry.id in diary),
            child.attendance(
                away=bool(deals) and child.id not in marks, at_board=isinstance(game, RaceAtBoard)
            ),
        )
        for child in children
    ]
    if game.ranks_pupils:
        pupils.sort(key=lambda line: (-line.score, -line.stars, not line.marks, line.id))
    else:
        pupils.sort(key=lambda line: (not line.pupil, line.pupil or line.id))
    present = {line.pupil for line in pupils}
    expected = () if game.settings.no_tablets else class_list
    absent = [pupil for pupil in expected if pupil.id not in present and about.expected(pupil.id)]
    by_id = {entry.id: entry for entry in entries}
    return GameReport(about, game, by_id, person_of, deals, played, teams, pupils, absent)


def team_lines(game: Game) -> list[TeamLine]:
    totals, columns = game.scores.team_scores(), game.score_columns().values()
    return [
        TeamLine(
            team,
            game.scores.teams[team].name,
            score,
            place_of(score, totals.values()),
            [column[team] for column in columns],
        )
        for team, score in totals.items()
    ]


def _marks(deals: list[Deal], person_of: Mapping[int, int]) -> dict[int, list[str]]:
    marks: dict[int, list[str]] = {}
    for deal in deals:
        outcomes = {person_of.get(attempt.player or 0): "wrong" for attempt in deal.tries}
        outcomes |= {person_of.get(player or 0): "solved" for player, _ in deal.found}
        for person in {person_of[player] for player in deal.players if player in person_of}:
            theirs = marks.setdefault(person, [])
            if not deal.climbed:
                theirs.append(outcomes.get(person, "blank"))
            elif deal.counted:
                theirs.append("solved" if deal.found else "skipped")
    return marks


def strategy_title(strategy: str | None) -> Text | None:
    return Strategy(strategy).title if strategy else None
