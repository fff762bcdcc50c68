"""Teach next: the strategies, mistakes and pupils that most need attention, where the evidence is enough."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from ..maths.strategies import Strategy
from ..text import Text
from .climbs import Trial, trials
from .evidence import Outcome, at_most, lag_of
from .mistakes import Mistake, mistakes_of
from .tally import Chance, Played, Rate, Tally, chances_in, rate_over, tally_of

RECENT_GAMES = 10  # so that what has since been learnt is not held against anybody
FEWEST_HANDS = 3  # of one strategy: a single hand may simply be a hard one
FEWEST_TRIES = 20  # a try is one pupil at one hand
FEWEST_CLIMBED = 100  # hands, by a class
FEWEST_PUPIL_HANDS = 8
FEWEST_PUPIL_STRATEGY_HANDS = 5
FEWEST_ANSWERS = 10
FEWEST_REPEATS = 5
_GAP = 0.1  # how far a strategy must lag behind the other hands
_NEARLY = 0.85  # of their share: a strategy that may do as well as this is not worth a lesson
_TOPICS = 3
_FEW_SOLVED = 0.6  # in the Climb, whose hands are chosen for 0.8


class Topic(NamedTuple):
    """A strategy or a mistake to teach. `game` is the latest that showed the need."""

    key: str
    title: Text
    tip: Text
    example: str
    evidence: Text
    game: int


Gap = tuple[float, Topic]  # how far it lags


class Worry(NamedTuple):
    person: int
    reasons: list[Text]
    topics: list[Topic]


class Advice(NamedTuple):
    topics: list[Topic]
    worries: list[Worry]
    enough: bool  # whether finding nothing means that nothing stands out
    games: int


def advise(played: Sequence[Played], people: Iterable[int]) -> Advice:
    recent = played[-RECENT_GAMES:]
    chances, tallies = chances_in(recent), {person: tally_of(recent, person) for person in people}
    worries = [_worry(person, tallies[person], recent, len(tallies)) for person in tallies]
    worries.sort(key=lambda worry: tallies[worry.person].solved.share or 0)
    shared_enough = len(chances) >= FEWEST_PUPIL_HANDS and rate_over(chances).of >= FEWEST_TRIES
    return Advice(
        _widest(_weak_strategies(chances) + _weak_in_climbs(recent, tallies))
        + _common_mistakes(tallies, recent),
        [worry for worry in worries if worry.reasons or worry.topics],
        shared_enough or sum(_climbed(recent, person).of for person in tallies) >= FEWEST_CLIMBED,
        len(recent),
    )


def advise_on(played: Sequence[Played], person: int) -> Advice:
    """For one pupil, over the latest games that they were in."""
    recent = [game for game in played if person in game.tallies][-RECENT_GAMES:]
    worry = _worry(person, tally_of(recent, person), recent, 1)
    enough = max(rate_over(chances_in(recent), person).of, _climbed(recent, person).of) >= FEWEST_PUPIL_HANDS
    return Advice(worry.topics, [worry] if worry.reasons else [], enough, len(recent))


def _by_strategy(chances: Iterable[Chance]) -> dict[str, list[Chance]]:
    groups: dict[str, list[Chance]] = {}
    for chance in chances:
        groups.setdefault(chance.strategy, []).append(chance)
    return groups


def _climbed(played: Sequence[Played], person: int) -> Rate:
    return Rate.total(
        game.tallies[person].solved for game in played if game.is_climb and person in game.tallies
    )


def _strategy_topic(latest: Chance | Trial, evidence: Text) -> Topic:
    strategy = Strategy(latest.strategy)
    return Topic(strategy.value, strategy.title, strategy.tip, strategy.example, evidence, latest.game)


def _weak_strategies(chances: list[Chance]) -> list[Gap]:
    outcomes = [Outcome(c.level, c.strategy, len(c.solvers) / len(c.people)) for c in chances]
    judged = {
        key: theirs
        for key, theirs in _by_strategy(chances).items()
        if len(theirs) >= FEWEST_HANDS and rate_over(theirs).of >= FEWEST_TRIES
    }
    weak = []
    for key, theirs in judged.items():
        lag, rate = lag_of(key, outcomes), rate_over(theirs)
        others = min(1, rate.done / rate.of + lag.gap)
        if lag.gap >= _GAP and lag.is_real(len(judged)) and at_most(rate) < others * _NEARLY:
            evidence = Text(
                "On {hands} hands that call for it, pupils succeeded {done} times in {of} ({percent}%). "
                "On other hands as hard: {others}%.",
                hands=len(theirs),
                done=rate.done,
                of=rate.of,
                percent=rate.percent or 0,
                others=round(100 * others),
            )
            weak.append((lag.gap, _strategy_topic(theirs[-1], evidence)))
    return weak


def _weak_in_climbs(
    played: Sequence[Played],
    people: Collection[int],
    fewest: int = FEWEST_TRIES,
    gap: float = _GAP,
    pupils: int = 1,
) -> list[Gap]:
    judged = [trial for trial in trials(played, people) if trial.solved.of >= fewest]
    weak = []
    for trial in judged:
        rate, lag = trial.solved, trial.lag
        others = min(1, rate.done / rate.of + lag.gap)
        if lag.gap >= gap and lag.is_real(len(judged) * pupils) and at_most(rate) < others * _NEARLY:
            evidence = Text(
                "In the Climb, {done} of {of} hands that call for it were solved ({percent}%). "
                "Of other hands as hard: {others}%.",
                done=rate.done,
                of=rate.of,
                percent=rate.percent or 0,
                others=round(100 * others),
            )
            weak.append((lag.gap, _strategy_topic(trial, evidence)))
    return weak


def _widest(gaps: list[Gap]) -> list[Topic]:
    """Each once."""
    topics: dict[str, Topic] = {}
    for _, topic in sorted(gaps, key=lambda gap: -gap[0]):
        topics.setdefault(topic.key, topic)
    return list(topics.values())[:_TOPICS]


def _common_mistakes(tallies: Mapping[int, Tally], recent: Sequence[Played]) -> list[Topic]:
    """Those that at least three pupils make, in a tenth of all answers."""
    answers = sum(tally.accuracy.of for tally in tallies.values())
    return [
        _mistake_topic(
            mistake,
            Text(
                "{times} of {answers} answers had this mistake, from {people} pupils.",
                times=mistake.times,
                answers=answers,
                people=mistake.people,
            ),
            recent,
        )
        for mistake in _named(mistakes_of(tallies.values()))
        if mistake.people >= 3 and mistake.times >= max(FEWEST_ANSWERS, answers / 10)
    ]


def _named(mistakes: list[Mistake]) -> list[Mistake]:
    """A wrong value says nothing of its cause."""
    return [mistake for mistake in mistakes if mistake.key != "wrong_value"]


def _mistake_topic(mistake: Mistake, evidence: Text, recent: Sequence[Played]) -> Topic:
    game = next(
        played.game.id
        for played in reversed(recent)
        if any(mistake.key in tally.mistakes for tally in played.tallies.values())
    )
    return Topic(mistake.key, mistake.title, mistake.remedy, mistake.example, evidence, game)


def _beside_classmates(chances: list[Chance], person: int) -> tuple[Rate, Rate]:
    """A pupil's results, and everybody else's on the same hands."""
    own, everybody = rate_over(chances, person), rate_over(chances)
    return own, Rate(everybody.done - own.done, everybody.of - own.of)


def _is_behind(own: Rate, others: Rate, fewest: int) -> bool:
    """At most two thirds of the others' share, and by more than luck."""
    if own.of < fewest or others.of < own.of:
        return False
    return at_most(own) < others.done / others.of and 3 * own.done * others.of <= 2 * others.done * own.of


def _compared(own: Rate, others: Rate) -> Text:
    return Text(
        "Solved {done} of {of} hands. Classmates solved {percent}% of the same hands.",
        done=own.done,
        of=own.of,
        percent=others.percent or 0,
    )


def _own_weak_strategies(chances: list[Chance], person: int, pupils: int) -> list[Gap]:
    """Behind their classmates and their own other hands: one who finds all hard has no weak strategy."""
    judged = [hands for hands in _by_strategy(chances).values() if len(hands) >= FEWEST_PUPIL_STRATEGY_HANDS]
    weak = []
    for theirs in judged:
        own, others = _beside_classmates(theirs, person)
        if _is_behind(own, others, FEWEST_PUPIL_STRATEGY_HANDS):
            outcomes = (Outcome(c.level, c.strategy, person in c.solvers) for c in chances)
            lag = lag_of(theirs[0].strategy, outcomes)
            if lag.gap >= 2 * _GAP and lag.is_real(len(judged) * pupils):
                weak.append((lag.gap, _strategy_topic(theirs[-1], _compared(own, others))))
    return weak


def _left_behind(played: Played, person: int) -> bool:
    """In a Climb that went on long enough for most to finish a few hands."""
    hands = [tally.hands for tally in played.tallies.values()]
    return played.is_climb and person in played.tallies and median(hands) >= FEWEST_HANDS


def _worry(person: int, tally: Tally, recent: Sequence[Played], pupils: int) -> Worry:
    """`pupils` is how many the report looks at."""
    chances = [chance for chance in chances_in(recent) if person in chance.people]
    answers = tally.accuracy
    if not answers.of:
        silent = Text(
            "Sent no answer in {hands} hands. Check their tablet, then sit with them.", hands=tally.hands
        )
        if len(chances) >= FEWEST_PUPIL_HANDS:
            return Worry(person, [silent], [])
        silent = Text("Sent no answer in the Climb. Check their tablet, then sit with them.")
        return Worry(person, [silent] if any(_left_behind(game, person) for game in recent) else [], [])

    reasons = []
    if _is_behind(*(overall := _beside_classmates(chances, person)), FEWEST_PUPIL_HANDS):
        reasons.append(_compared(*overall))
    climbed = _climbed(recent, person)
    if climbed.of >= FEWEST_PUPIL_HANDS and at_most(climbed) < _FEW_SOLVED:
        reasons.append(
            Text("Skipped {n} of {of} hands in the Climb.", n=climbed.of - climbed.done, of=climbed.of)
        )
    topics = _widest(
        _own_weak_strategies(chances, person, pupils)
        + _weak_in_climbs(recent, [person], FEWEST_PUPIL_HANDS, 2 * _GAP, pupils)
    )
    habits = [m for m in _named(mistakes_of([tally])) if m.times >= max(FEWEST_REPEATS, answers.of / 4)]
    for habit in habits:
        evidence = Text(
            "{times} of {answers} answers had this mistake.", times=habit.times, answers=answers.of
        )
        topics.append(_mistake_topic(habit, evidence, recent))
    if not habits and answers.of >= FEWEST_ANSWERS and at_most(answers) < 0.4:
        guessing = Text(
            "May be guessing: {done} of {of} answers were right.", done=answers.done, of=answers.of
        )
        reasons.append(guessing)
    return Worry(person, reasons, topics)
