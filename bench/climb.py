"""Plays Climbs with simulated classes, by the real rules, and prints a race beside them.

python bench/climb.py

Exits with 1 if a target is missed. The pupils are a model: its figures are assumptions, not measurements.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, inf
from random import Random
from statistics import correlation, fmean
from time import perf_counter
from typing import NamedTuple

from class24.game import commands, views
from class24.game.formats.climb import Skip
from class24.game.game import Game
from class24.game.hand import Hand
from class24.game.moment import Moment
from class24.game.outcomes import changes
from class24.game.play import Happened, open_game, run, settle
from class24.game.rating.hands import choose_hand
from class24.game.rating.learner import Learner

LEAST_SHARE, LEAST_ON_SOLVED, MOST_IDLE, LEAST_AGREEMENT = 0.75, 0.6, 0.15, 0.9
SKIP_AFTER = 60
TEACHERS_REVEAL = 20
SEEDS = 10


class Model(NamedTuple):
    bases: tuple[float, float, float]  # seconds, for each third from the strongest
    quicker: float = 1  # by which the times are multiplied after each game


CLASSES = {
    "mixed": Model((15, 35, 90)),
    "narrower": Model((25, 35, 50)),
    "wider": Model((8, 35, 140)),
    "slower": Model((22.5, 52.5, 135)),
    "improving": Model((15, 35, 90), quicker=0.8),
}


class Figures(NamedTuple):
    """Each list is by thirds, from the strongest."""

    solved: list[float]
    success: list[float]
    on_solved: list[float]
    idle: list[float]
    none_solved: float
    agreement: float

    @property
    def share(self) -> float:
        return self.solved[-1] / self.solved[0]

    def meets_targets(self) -> bool:
        times = min(self.on_solved) >= LEAST_ON_SOLVED and max(self.idle) <= MOST_IDLE
        return times and self.share >= LEAST_SHARE and self.agreement >= LEAST_AGREEMENT


@dataclass
class SimulatedClass:
    model: Model
    random: Random
    size: int = 30
    learners: dict[int, Learner] = field(default_factory=dict)
    answer_seconds: list[float] = field(default_factory=list)  # of this machine, for each command

    def __post_init__(self) -> None:
        pupils = range(1, self.size + 1)
        self.third = {pupil: (pupil - 1) * 3 // self.size for pupil in pupils}
        self.base = {p: self.model.bases[self.third[p]] * self.random.uniform(0.7, 1.3) for p in pupils}
        self.tablets = {pupil: pupil for pupil in pupils}

    def seconds_for(self, pupil: int, difficulty: float) -> float:
        return 4 + self.base[pupil] * exp(0.3 * (difficulty - 2.9) + self.random.gauss(0, 0.6))

    def moment(self, now: float) -> Moment:
        here = self.tablets.keys()
        return Moment(now, self.random, here, here, self.tablets, learners=self.learners)

    def play(self, format: str, **settings: object) -> Game:
        game, log = open_game(format, settings, self.moment(0)), list[Happened]()
        for pupil in self.tablets:
            run(game, game.admit(pupil, None, self.moment(0)), 0, log)
        plans: dict[int, tuple[float, Hand, commands.Command]] = {}
        now, dealt = 0.0, 0
        self._step(game, now, commands.Start(), None)
        while not game.finished:
            for deal in range(dealt + 1, game.next_deal):
                plans.update(self._plans(game, game.hands[deal]))
            dealt = game.next_deal - 1
            plans = {pupil: plan for pupil, plan in plans.items() if not plan[1].closed}
            first = min(plans, key=lambda pupil: plans[pupil][0], default=None)
            due = game.deadline() or inf
            if first is not None and plans[first][0] < due:
                now, _, command = plans.pop(first)
                self._step(game, now, command, first)
            else:
                self._step(game, now := due, None, None)
        self.base = {pupil: base * self.model.quicker for pupil, base in self.base.items()}
        return game

    def _plans(self, game: Game, hand: Hand) -> Iterator[tuple[int, tuple[float, Hand, commands.Command]]]:
        rules = game.rules_of(hand)
        answer = commands.Answer(hand.id, str(rules.methods_of(hand.cards)[0]))
        for pupil in sorted(hand.players):
            seconds = self.seconds_for(pupil, rules.difficulty_of(hand.cards))
            if seconds > SKIP_AFTER and game.player_of(hand):
                yield pupil, (hand.dealt_at + SKIP_AFTER, hand, Skip(hand.id))
            else:
                yield pupil, (hand.dealt_at + seconds, hand, answer)

    def _step(self, game: Game, now: float, command: commands.Command | None, pupil: int | None) -> None:
        """As a room does it."""
        began, moment, log = perf_counter(), self.moment(now), list[Happened]()
        if command:
            run(game, game.decide(command, pupil, moment), now, log)
        settle(game, moment, log)
        for (_, player), outcome in changes(game, [event for _, event in log]).items():
            if outcome:
                self.learners[player] = moment.learner(player).after(outcome)
        if pupil:
            views.shared(game, game.channel_of(pupil), {})
            views.private(game, pupil, {})
            self.answer_seconds.append(perf_counter() - began)

    def figures(self, game: Game) -> Figures:
        """Idle is time with no unsolved hand to work on."""
        on_solved, working = dict.fromkeys(self.base, 0.0), dict.fromkeys(self.base, 0.0)
        for pupil in self.base:
            for hand in game.hands_of(pupil):
                solving = hand.efforts[pupil].seconds if pupil in hand.efforts else 0
                on_solved[pupil] += solving
                working[pupil] += solving or hand.open_for(game.now)
        solved = {pupil: game.solved_by(pupil) for pupil in self.base}
        ratings = [self.learners.get(pupil, Learner()).rating_for() for pupil in self.base]
        return Figures(
            self._by_third({pupil: float(count) for pupil, count in solved.items()}),
            self._by_third({p: count / max(game.hands_dealt_to(p), 1) for p, count in solved.items()}),
            self._by_third({pupil: seconds / game.now for pupil, seconds in on_solved.items()}),
            self._by_third({pupil: 1 - seconds / game.now for pupil, seconds in working.items()}),
            Counter(solved.values())[0],
            correlation(_ranks(ratings), _ranks([-base for base in self.base.values()])),
        )

    def _by_third(self, figure: dict[int, float]) -> list[float]:
        return [fmean(figure[p] for p in figure if self.third[p] == third) for third in range(3)]


def _ranks(values: Sequence[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def third_climb(model: Model, seed: int) -> Figures:
    pupils = SimulatedClass(model, Random(seed))
    return pupils.figures([pupils.play("climb") for _ in range(3)][-1])


def race(model: Model, seed: int) -> Figures:
    pupils = SimulatedClass(model, Random(seed))
    return pupils.figures(pupils.play("race", reveal_seconds=TEACHERS_REVEAL))


def mean_of(runs: Sequence[Figures]) -> Figures:
    *by_thirds, none_solved, agreement = zip(*runs, strict=True)
    solved, success, on_solved, idle = (list(map(fmean, zip(*each, strict=True))) for each in by_thirds)
    return Figures(solved, success, on_solved, idle, fmean(none_solved), fmean(agreement))


def _row(name: str, figures: Figures) -> str:
    solved = " ".join(f"{count:4.1f}" for count in figures.solved)
    thirds = figures.success, figures.on_solved, figures.idle
    shares = "  ".join(" ".join(f"{share:4.0%}" for share in each) for each in thirds)
    end = f"{figures.none_solved:4.1f}  {figures.agreement:5.2f}"
    return f"{name:17}{solved}  {figures.share:5.0%}  {shares}  {end}"


def _print_speed() -> None:
    random, began = Random(1), perf_counter()
    for rating in range(1200):
        choose_hand(Learner(rating), random)
    print(f"\nChoosing a hand: {(perf_counter() - began) / 1200 * 1000:.3f} ms")
    pupils = SimulatedClass(CLASSES["mixed"], random, size=300)
    pupils.play("climb")
    times = pupils.answer_seconds
    first, last = fmean(times[:500]) * 1000, fmean(times[-500:]) * 1000
    print(f"An answer among 300 pupils: {first:.2f} ms at first, and {last:.2f} ms after {len(times)}")


def main() -> int:
    print(f"Means of {SEEDS} simulated classes of 30. Strongest third first. The Climb is the third.\n")
    print(f"{'':17}{'hands solved':16}{'share':7}{'success':16}{'time on solved':16}{'idle':16}none  ranks")
    missed = False
    for name, model in CLASSES.items():
        runs = [third_climb(model, seed) for seed in range(SEEDS)]
        met = mean_of(runs).meets_targets()
        missed |= not met
        each = sum(run.meets_targets() for run in runs)
        print(_row(f"{name} Climb", mean_of(runs)), f" {'met' if met else 'MISSED'} ({each} of {SEEDS})")
        print(_row(f"{name} race", mean_of([race(model, seed) for seed in range(SEEDS)])))
    _print_speed()
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
