"""A game played by its rules alone, with a clock and a seed that the test holds."""

from random import Random

import pytest

from class24.game import views
from class24.game.commands import Command
from class24.game.moment import Moment
from class24.game.play import Happened, open_game, run, settle
from class24.game.reading import read
from class24.text import Refusal


class Play:
    """Pupils are numbered from 1. The teacher is `None`."""

    def __init__(self, format="race", pupils=4, seed=24, **settings):
        self.now, self.random = 0, Random(seed)
        self.names, self.tablets, self.away, self.strengths = {}, {}, set(), {}
        self.game = open_game(format, settings, self.moment)
        self.log = [Happened(0, self.game.opened)]
        for _ in range(pupils):
            self.join()

    @property
    def moment(self):
        here = self.tablets.keys() - self.away
        return Moment(self.now, self.random, here, here, self.tablets, lambda: self.strengths, self.names)

    def _run(self, decision):
        outcome = run(self.game, decision, self.now, self.log)
        self.wait(0)
        return outcome

    def wait(self, seconds):
        """Game time stands still unless the game is running, and each deadline falls at its own time."""
        until = self.now + seconds
        settle(self.game, self.moment, self.log)
        while self.game.running and self.now < until:
            deadline = self.game.deadline()
            assert deadline is None or deadline > self.now, "a deadline passed and nothing happened"
            self.now = until if deadline is None else min(deadline, until)
            settle(self.game, self.moment, self.log)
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
        return {"deal": hand.id, "expression": str(self.game.dealer.methods(hand.cards)[which])}

    def wrong(self, player=None):
        hand = self.hand(player)
        values = self.game.dealer.values(hand.cards)
        sign = "-" if sum(values) == self.game.settings.target else "+"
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
