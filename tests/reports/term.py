"""Simulated pupils at games played by the real rules, and stored as a term's lessons.

A pupil needs 4 + base × exp(0.3 × (difficulty − 2.9) + noise) seconds for a hand: an assumption, not a
measurement of children.
"""

from math import exp
from random import Random

from class24.store import backlog
from tests.support.lessons import lesson

SKIP_AFTER = 60


def seconds_for(play, player, base, random):
    hand = play.hand(player)
    difficulty = play.game.rules_of(hand).difficulty_of(hand.cards)
    return 4 + base * exp(0.3 * (difficulty - 2.9) + random.gauss(0, 0.6))


def climb(play, bases, random, slower=lambda dealt: 1):
    """To its end. `bases` are by name, and a pupil who has none does nothing."""
    due = {}
    while not play.game.finished:
        for name, base in bases.items():
            hand = play.hand(player := play[name])
            if hand and not hand.closed and player not in due:
                need = seconds_for(play, player, base * slower(hand.dealt), random)
                due[player] = play.now + min(need, SKIP_AFTER), need <= SKIP_AFTER
        waiting = [play.game.deadline(), *(at for at, _ in due.values())]
        play.wait(min(waiting) - play.now + 1e-6)
        for player, (at, solves) in list(due.items()):
            if at <= play.now and not play.game.finished:
                play.solve(player) if solves else play.must(player, "skip", deal=play.hand(player).id)
                del due[player]


def race(play, bases, random):
    """A hand closes 20 seconds after its first answer, or after a minute."""
    while not play.game.finished:
        times = sorted(
            (seconds_for(play, play[name], base, random), play[name]) for name, base in bases.items()
        )
        start, closes = play.now, min(60, times[0][0] + 20)
        for time, player in times:
            if time < closes:
                play.wait(start + time - play.now).solve(player)
        if not play.hand().closed:
            play.wait(start + closes - play.now)
        play.next_hand()


def term(database, class_id, bases_in, games, format="climb", seed=1, ended_days_ago=0):
    """Two games a week, up to today. `bases_in` is given how far through the term a game is, from 0 to 1."""
    random, learners = Random(seed), {}
    for number in range(games):
        bases, days_ago = bases_in(number / max(games - 1, 1)), 3.5 * (games - number) + ended_days_ago
        with lesson(
            database, bases, format, class_id, days_ago, seed=random.random(), learners=learners
        ) as play:
            (climb if format == "climb" else race)(play, bases, random)
        learners = {name: play.learners[play[name]] for name in bases if play[name] in play.learners}
        with database.writing() as db:
            backlog.add_game(db, play.id)
    return play
