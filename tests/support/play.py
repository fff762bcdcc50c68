"""A game played by its rules alone, with a clock and a seed that the test holds."""

from functools import reduce
from random import Random

import pytest

from class24.game import views
from class24.game.commands import Command
from class24.game.moment import Moment
from class24.game.outcomes import changes
from class24.game.play import Happened, open_game, run, settle
from class24.game.rating.learner import Learner
from class24.game.reading import read
from class24.text import Refusal


class Play:
    """Pupils are numbered from 1. The teacher is `None`."""

    def __init__(self, format="race", pupils=4, seed=24, learners=None, class_bests=None, **settings):
        self.before, self.class_bests = dict(learners or {}), class_bests or {}
        self.learners, self.outcomes, self._learnt = dict(self.before), {}, 0
        self.now, self.random = 0, Random(seed)
        self.names, self.tablets, self.away, self.strengths = {}, {}, set(), {}
        self.game = open_game(format, settings, self.moment)
        self.log = [Happened(0, self.game.opened)]
        for _ in range(pupils):
            self.join()

    @property
    def moment(self):
        here = self.tablets.keys() - self.away
        return Moment(
            self.now,
            self.random,
            here,
            here,
            self.tablets,
            lambda: self.strengths,
            self.names,
            learners=self.learners,
            class_bests=self.class_bests,
        )

    def _learn(self):
        """As a room does: an outcome is added to its pupil's record, which is folded again if one goes."""
        changed = changes(self.game, [event for _, event in self.log[self._learnt :]])
        self._learnt = len(self.log)
        for (deal, player), outcome in changed.items():
            if self.outcomes.pop((deal, player), None):
                left = (each for key, each in self.outcomes.items() if key[1] == player)
                self.learners[player] = reduce(Learner.after, left, self.before.get(player, Learner()))
            if outcome:
                self.outcomes[deal, player] = outcome
                self.learners[player] = self.learners.get(player, Learner()).after(outcome)

    def _settle(self):
        self._learn()
        settle(self.game, self.moment, self.log)
        self._learn()

    def _run(self, decision):
        outcome = run(self.game, decision, self.now, self.log)
        self.wait(0)
        return outcome

    def wait(self, seconds):
        """Game time stands still unless the game is running, and each deadline falls at its own time."""
        until = self.now + seconds
        self._settle()
        while self.game.running and self.now < until:
            deadline = self.game.deadline()
            assert deadline is None or deadline > self.now, "a deadline passed and nothing happened"
            self.now = until if deadline is None else min(deadline, until)
            self._settle()
        return self

    def join(self, beside=None):
        player = len(self.names) + 1
        self.names[player], self.tablets[player] = f"Pupil {player}", self.tablets.get(beside, player)
        self._run(self.game.admit(player, None, self.moment))
        return player

    def leave(self, player, removed=False, wrong_pupil=False):
        self.tablets.pop(player, None)
        self._run(self.game.dismiss(player, removed, wrong_pupil))

    def come_back(self, player):
        self.tablets[player] = max(self.tablets.values(), default=0) + 1000
        self._run(self.game.admit(player, None, self.moment))

    def drop_out(self, *players):
        self.away |= set(players)
        return self.wait(0)

    def send(self, sender, type, **fields):
        """The reply, or the refusal."""
        command, length = read(fields, Command.types[type]), len(self.log)
        try:
            return self._run(self.game.decide(command, sender, self.moment)) or {}
        except Refusal as refusal:
            assert len(self.log) == length, "a refused command changed the game"
            return refusal

    def must(self, sender, type, **fields):
        if isinstance(reply := self.send(sender, type, **fields), Refusal):
            pytest.fail(f"{type} was refused: {reply}")
        return reply

    def refused(self, sender, type, **fields):
        reply = self.send(sender, type, **fields)
        assert isinstance(reply, Refusal), reply
        return reply.code

    def teacher(self, type, **fields):
        self.must(None, type, **fields)
        return self

    def start(self):
        return self.teacher("start")

    def hand(self, player=None):
        return self.game.hand_on(player and self.game.channel_of(player))

    def right(self, player=None, which=0):
        """The fields of a right answer."""
        hand = self.hand(player)
        return {"deal": hand.id, "expression": str(self.game.rules_of(hand).methods_of(hand.cards)[which])}

    def wrong(self, player=None):
        hand = self.hand(player)
        values = self.game.dealer.values(hand.cards)
        sign = "-" if sum(values) == self.game.rules_of(hand).target else "+"
        return {"deal": hand.id, "expression": sign.join(map(str, values))}

    def solve(self, player, which=0):
        return self.must(player, "answer", **self.right(player, which))

    def miss(self, player):
        return self.must(player, "answer", **self.wrong(player))

    def view(self, player=None):
        if player is None:
            return views.overview(self.game, self.names)
        return views.shared(self.game, self.game.channel_of(player), self.names)

    def me(self, player):
        return views.private(self.game, player, self.names)

    @property
    def phase(self):
        return self.game.phase()

    @property
    def scores(self):
        return [player.score for player in self.game.scores.players.values()]

    @property
    def stars(self):
        return [player.stars for player in self.game.scores.players.values()]

    @property
    def team_scores(self):
        return list(self.game.scores.team_scores().values())
