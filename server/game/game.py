"""What every format shares: the pupils, the teacher's controls, and the folding of events."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import ClassVar

from ..maths.cards import show_hand, with_suits
from ..maths.routes import Values
from ..maths.rules import HandRules
from ..text import Refusal, Text
from . import commands, events
from .dealer import Cards, Dealer
from .hand import FULL_CHANCE, Hand
from .moment import Decision, Events, Moment, Names, Part
from .praise import feat_of, team_feat
from .scoreboard import Champions, Scoreboard
from .settings import ProvedPuzzle, Settings
from .teams import balance

NO_HANDS = Text("No hand fits these settings. Allow more difficulties, signs or cards.")
_PLENTY = 60  # different hands: more than the longest contest needs


def moved_on() -> Refusal:
    return Refusal("moved_on", Text("The game has already moved on."))


def hand_is_over() -> Refusal:
    return Refusal("old_deal", Text("That hand is over."))


@dataclass
class Game(ABC):
    title: ClassVar[Text]
    defaults: ClassVar[Mapping[str, object]] = {}
    pooled: ClassVar[bool] = True
    ranks_pupils: ClassVar[bool] = True

    opened: events.Opened
    scores: Scoreboard = field(init=False)
    hands: dict[int, Hand] = field(default_factory=dict)
    dealt_to: dict[int, list[Hand]] = field(default_factory=dict, compare=False, repr=False)
    solves_by: Counter[int] = field(default_factory=Counter)
    doubted: set[int] = field(default_factory=set)  # once removed as the wrong pupil
    feats: dict[int, events.Feat] = field(default_factory=dict)
    clock: events.ClockSet | None = None
    started: bool = False
    paused: bool = False
    interrupted: bool = False  # what the last pause was for
    finished: bool = False
    now: float = 0  # when the last event happened

    def __post_init__(self) -> None:
        self.settings: Settings = self.opened.settings
        self.dealer = Dealer(self.settings)
        self.scores = Scoreboard.for_teams(self.settings.teams, self.pooled)

    # What a format says for itself

    @abstractmethod
    def begin(self, moment: Moment) -> Events: ...

    @abstractmethod
    def move_on(self, moment: Moment) -> Events:
        """The teacher's `next`."""

    @abstractmethod
    def settle(self, moment: Moment) -> Events:
        """Whatever is due because time has passed or pupils have come or gone."""

    def check_settings(self, moment: Moment) -> None:
        for ranks in self.settings.hands:
            if not self.dealer.methods(with_suits(ranks)) and not self.takes_calls():
                raise Refusal("bad_settings", Text("The hand {hand} has no solution.", hand=show_hand(ranks)))
        if not (self.settings.hands or self.dealer.fresh_hands(1, moment.random, self.dealer.allows)):
            raise Refusal("bad_settings", NO_HANDS)

    def inherit(self, earlier: "Game") -> Events:
        """What the room's last game had arranged, beyond the teams, that should stay."""
        yield from ()

    def obstacle(self) -> Text | None:
        """Why the game cannot start yet."""
        return None if self.scores.seated() else Text("Nobody has joined yet.")

    def empty_team(self) -> Text | None:
        for team in self.scores.teams.values():
            if not self.scores.members(team.id):
                return Text("{team} has no pupils. Move a pupil there, or use fewer teams.", team=team.name)
        return None

    def takes_calls(self) -> bool:
        return self.settings.unsolvable == "call"

    def channel_of(self, player: int) -> int | None:
        """Pupils on one channel share one view. The teacher's is `None`."""
        return None

    def hand_on(self, channel: int | None) -> Hand | None:
        return next(reversed(self.hands.values()), None)

    def hand_on_show(self, channel: int | None) -> Hand | None:
        return None if self.phase(channel) in ("lobby", "finished") else self.hand_on(channel)

    def clock_on_show(self, hand: Hand) -> events.ClockSet | None:
        return hand.clock

    def secret_awards(self, hand: Hand) -> Sequence[events.Scored]:
        """Those that nobody but their winner may see yet."""
        return ()

    def goes_home(self, hand: Hand) -> bool:
        unsolved = not (hand.solutions or hand.suggested)
        return hand.closed and unsolved and hand.dealt.solvable and not (hand.voided or hand.cut_short)

    def contenders(self, hand: Hand) -> list[int]:
        return self.scores.seated()

    def rules_of(self, hand: Hand) -> HandRules:
        return self.settings

    def player_of(self, hand: Hand) -> int | None:
        """Where a hand is one pupil's own."""
        return None

    def points_for(self, hand: Hand) -> int | None:
        """Where hands differ in worth."""
        return None

    def hand_before(self, player: int) -> Hand | None:
        """The one that this pupil is working on, or has just had."""
        hand = self.hand_on_show(self.channel_of(player))
        return hand if hand and player in hand.players else None

    def weight_of(self, hand: Hand, player: int) -> float:
        """How much this hand, solved or not, says of the pupil's level."""
        return 0

    def hints_left(self, hand: Hand, player: int) -> int:
        """That the teacher could send."""
        return 0

    def can_ease(self, hand: Hand) -> bool:
        return False

    def revision(self, channel: int | None) -> object:
        """While this stays the same, so do the views of the channel and its pupils. None promises nothing."""
        return None

    def clocks(self) -> list[events.ClockSet | None]:
        """Those that the teacher can add time to."""
        return [self.clock, *(hand.clock for hand in self.live_hands())]

    def hands_in_play(self) -> list[Hand]:
        """Those whose answers must not be given away elsewhere in the school."""
        return [hand for hand in self.live_hands() if not hand.closed]

    def puzzle_of(self, hand: Hand) -> ProvedPuzzle | None:
        """What was set in place of cards."""
        return None

    def live_hands(self) -> list[Hand]:
        """The hands on show, open or being revealed."""
        hand = self.hand_on(None)
        return [hand] if hand and not self.finished else []

    def phase(self, channel: int | None = None) -> str:
        if self.finished or not self.started:
            return "finished" if self.finished else "lobby"
        hand = self.hand_on(channel)
        return "reveal" if hand and hand.closed else "playing"

    def deadline(self) -> float | None:
        return min((hand.ends for hand in self.live_hands() if hand.ends is not None), default=None)

    def shared_view(self, channel: int | None, names: Names) -> Part:
        return {}

    def private_view(self, player: int, names: Names) -> Part:
        return {}

    def teacher_view(self, names: Names) -> Part:
        return {}

    # Results

    @property
    def best_key(self) -> str:
        """Bests are compared between games that have the same."""
        return self.opened.format

    @property
    def class_total(self) -> int:
        return self.solves_by.total()

    def solved_by(self, player: int) -> int:
        return self.solves_by[player]

    def shared_feat(self, player: int) -> tuple[str, Text] | None:
        """Something good that the pupil's team or class did."""
        return team_feat(self, player)

    def hands_of(self, player: int) -> list[Hand]:
        return self.dealt_to.get(player, [])

    def hands_dealt_to(self, player: int) -> int:
        """Without those that were voided, or dealt while the pupil was away."""
        return sum(not hand.voided for hand in self.hands_of(player))

    def champions(self) -> list[Champions]:
        """Of each table, in a game that has tables."""
        return []

    def score_columns(self) -> dict[str, dict[int, int]]:
        """Each team's points by where they came from, in a game that has rounds. They add up to its score."""
        return {}

    def take_home(self) -> list[Hand]:
        """Each hand once, though several tables may have missed it."""
        hands = filter(self.goes_home, self.hands.values())
        return list({(self.dealer.values(hand.cards), self.puzzle_of(hand)): hand for hand in hands}.values())

    # Deciding

    @property
    def running(self) -> bool:
        return self.started and not (self.paused or self.finished)

    @property
    def step(self) -> str:
        hand = self.hand_on(None)
        return f"{self.phase()}:{hand.id if hand else 0}"

    def require_running(self) -> None:
        self.require_started()
        if self.paused:
            raise Refusal("paused", Text("The game is paused."))

    def require_started(self) -> None:
        if self.finished:
            raise Refusal("finished", Text("The game is over."))
        if not self.started:
            raise Refusal("not_started", Text("The game has not started yet."))

    def require_lobby(self) -> None:
        if self.started or self.finished:
            raise Refusal("started", Text("The game has already started."))

    def require_ready(self) -> None:
        self.require_lobby()
        if obstacle := self.obstacle():
            raise Refusal("not_ready", obstacle)

    def require_step(self, step: str | None) -> None:
        if step not in (None, self.step):
            raise moved_on()

    def open_hand(self, deal: int, player: int | None) -> Hand:
        self.require_running()
        hand = self.hand_on(None if player is None else self.channel_of(player))
        if hand is None or hand.id != deal or hand.closed:
            raise hand_is_over()
        return hand

    def interrupt(self) -> Decision:
        """The pause of a room that reopens, or that cannot go on."""
        yield events.Paused(interrupted=True)
        return None

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case commands.Start():
                self.require_ready()
                yield events.Started()
                yield from self.begin(moment)
            case commands.Pause():
                self.require_started()
                if not self.paused:
                    yield events.Paused()
            case commands.Resume():
                self.require_started()
                if self.paused:
                    yield events.Resumed()
            case commands.End():
                yield from self.finish(moment)
            case commands.Next(step):
                self.require_running()
                self.require_step(step)
                yield from self.move_on(moment)
            case commands.AddTime(seconds):
                yield from self._add_time(seconds)
            case commands.Void(deal):
                yield from self.void(deal, moment)
            case commands.Correct():
                yield self._correction(command)
            case commands.UndoCorrection():
                if not self.scores.corrections:
                    raise Refusal("nothing_to_undo", Text("There is no correction to undo."))
                yield events.CorrectionUndone()
            case commands.Move(moved, team):
                yield events.Moved(self.scores.find_player(moved).id, self.scores.find_team(team).id)
            case commands.ArrangeTeams(by):
                yield from self._arrange_teams(by, moment)
            case _:
                raise Refusal("not_in_format", Text("That cannot be done in this game."))
        return None

    def admit(self, player: int, team: int | None, moment: Moment) -> Events:
        """Seat a pupil: in the team that they left, the one asked for, their tablet's, or the smallest."""
        if player in self.scores.players:
            team = self.scores.team_of(player)
        elif team not in self.scores.teams:
            beside = [self.scores.team_of(p) for p in moment.beside(player) if p in self.scores.players]
            team = beside[0] if beside else self.scores.smallest_team()
        yield events.Joined(player, team, self._hands_to_sit_out(player, moment))

    def _hands_to_sit_out(self, player: int, moment: Moment) -> tuple[int, ...]:
        """A newcomer may be a pupil who is out of the hand, under another name."""
        staying = {other for other in moment.tablets if other in moment.online} - {*moment.beside(player)}
        return tuple(
            hand.id
            for hand in self.live_hands()
            if not (hand.closed or player in hand.found_by)
            and any(other not in staying for other in hand.out)
        )

    def dismiss(self, player: int, removed: bool, wrong_pupil: bool = False) -> Events:
        """One who leaves of their own accord after the start stays in the results."""
        yield events.Left(player, removed or not (self.started or self.finished), wrong_pupil)

    def deal(self, cards: Cards, players: tuple[int, ...]) -> events.Dealt:
        methods = self.dealer.methods(cards)
        level, strategy = (self.dealer.level(cards), methods[0].strategy.value) if methods else (None, None)
        return events.Dealt(self.next_deal, cards, bool(methods), level, strategy, players)

    def withhold(self, hands: Set[Values], moment: Moment) -> None:
        """These are not dealt from now on, if the settings leave plenty of others. It is not stored."""
        wary = Dealer(self.settings, frozenset(hands))
        if len(wary.fresh_hands(_PLENTY, moment.random, wary.allows)) == _PLENTY:
            self.dealer = wary

    def dealer_after(self, hands: Iterable[Hand]) -> Dealer:
        """The cards of a voided hand go back, but its answer has been shown, so it must not come again."""
        return self.dealer.without(hand.cards for hand in hands if hand.voided)

    @property
    def next_deal(self) -> int:
        return self.opened.first_deal + len(self.hands)

    def set_clock(self, deal: int | None, seconds: float | None, moment: Moment) -> events.ClockSet:
        return events.ClockSet(deal, None if seconds is None else moment.now + seconds, seconds)

    def close(self, hand: Hand, moment: Moment) -> Events:
        yield events.Closed(hand.id, tuple(sorted(hand.players - {*moment.here(hand.players)})))
        yield self.set_clock(hand.id, self.settings.reveal_seconds, moment)

    def give_back(self, hand: Hand, cards: Cards) -> Events:
        """Typed hands come from no deck, so they have none to go back to."""
        cards = tuple(card for card in cards if card not in hand.returned)
        if cards and not self.settings.hands:
            yield events.Returned(hand.id, cards)

    def finish(self, moment: Moment) -> Events:
        feats = [feat_of(self, player, moment.learner(player)) for player in self.scores.seated()]
        still_open = [hand for hand in self.live_hands() if not hand.closed]
        for hand in still_open:
            yield from self.close(hand, moment)
        if not self.finished:
            cut_short = tuple(hand.id for hand in still_open if hand.open_for(moment.now) < FULL_CHANCE)
            yield events.Finished(tuple(filter(None, feats)), cut_short)

    def _add_time(self, seconds: float) -> Events:
        self.require_started()
        longer = [
            events.ClockSet(clock.deal, clock.ends + seconds, (clock.seconds or 0) + seconds)
            for clock in self.clocks()
            if clock and clock.ends is not None
        ]
        if not longer:
            raise Refusal("no_clock", Text("No clock is running."))
        yield from longer

    def void(self, deal: int, moment: Moment) -> Events:
        hand = next((hand for hand in self.live_hands() if hand.id == deal and not hand.voided), None)
        if hand is None:
            raise hand_is_over()
        if not hand.closed:
            yield from self.close(hand, moment)
        yield events.Voided(deal)
        yield from self.give_back(hand, hand.cards)

    def _correction(self, command: commands.Correct) -> events.Corrected:
        if command.player is not None:
            player = self.scores.find_named(command.player)
            return events.Corrected(player.id, None if self.pooled else player.team, command.points)
        return events.Corrected(None, self.scores.find_team(command.team or 0).id, command.points)

    def _arrange_teams(self, by: str, moment: Moment) -> Events:
        self.require_lobby()
        self.scores.find_team(1)
        placed = balance(moment.by_tablet(self.scores.seated()), self.scores.teams, moment.strengths_by(by))
        yield from (events.Moved(player, team) for player, team in placed.items())

    # Folding

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Answered():
                self._note_answer(self.hands[event.deal], event)
                self._count_answer(None if event.suggestion else event.player)
            case events.Called():
                self.hands[event.deal].note_call(event, self.now)
                self._count_in(self.hands[event.deal], event.player)
                self._count_answer(event.player)
            case events.Hinted(deal, player, sent):
                self.hands[deal].hints.setdefault(player, []).append(sent)
                if not sent:
                    self.hands[deal].acted[player] = self.now
            case events.GaveUp(deal, player):
                self.hands[deal].gave_up, self.hands[deal].acted[player] = True, self.now
            case events.MadeToWait(deal, player, until):
                self.hands[deal].waits[player] = until
            case events.Scored():
                self.scores.award(event)
                self.hands[event.deal].awards.append(event)
            case events.Dealt(deal):
                hand = self.hands[deal] = Hand(event, self.now)
                for player in self.contenders(hand) if event.players is None else event.players:
                    self._count_in(hand, player)
                if event.play_off:
                    hand.out.update(self.scores.players.keys() - {*event.play_off})
            case events.ClockSet(None):
                self.clock = event
            case events.ClockSet(int(deal)):
                self.hands[deal].clock = event
            case events.Closed(deal, away):
                hand = self.hands[deal]
                hand.closed, hand.closed_at = True, self.now
                hand.stayed = hand.players.intersection(self.contenders(hand)).difference(away)
            case events.Returned(deal, cards):
                self.hands[deal].returned += cards
            case events.Voided(deal):
                self.hands[deal].voided = True
                self.scores.take_back(deal)
                self.solves_by.subtract(self.hands[deal].efforts.keys())
            case events.Joined(player, team, sits_out):
                self.scores.seat(player, team, in_time=not self.finished)
                for deal in sits_out:
                    self.hands[deal].out.add(player)
            case events.Moved(player, team):
                self.scores.players[player].team = team
            case events.Left(player, removed, wrong_pupil):
                self.scores.unseat(player, removed, wrong_pupil)
                if wrong_pupil:
                    self.doubted.add(player)
            case events.Corrected():
                self.scores.correct(event)
            case events.CorrectionUndone():
                self.scores.undo_correction()
            case events.Started():
                self.started = True
            case events.Paused(interrupted):
                self.paused, self.interrupted = True, interrupted
            case events.Resumed():
                self.paused = False
            case events.Finished(feats, cut_short):
                self.finished, self.paused = True, False
                self.feats = {feat.player: feat for feat in feats}
                for deal in cut_short:
                    self.hands[deal].cut_short = True
                self.scores.make_final()

    def _note_answer(self, hand: Hand, answer: events.Answered) -> None:
        if answer.player is not None and answer.verdict == "correct" and answer.player not in hand.efforts:
            self.solves_by[answer.player] += 1
        hand.note_answer(answer, self.now)
        self._count_in(hand, answer.player)

    def _count_in(self, hand: Hand, player: int | None) -> None:
        if player is not None and player not in hand.players:
            hand.players.add(player)
            self.dealt_to.setdefault(player, []).append(hand)

    def _count_answer(self, player: int | None) -> None:
        if player is not None:
            self.scores.players[player].answers += 1
