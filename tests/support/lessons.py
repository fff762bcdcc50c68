"""Games played by the rules with the test's clock, and stored as a room would store them."""

from contextlib import contextmanager
from datetime import timedelta
from random import Random

from sqlalchemy import update

from class24.services import class_steps
from class24.store import classes, games, rooms, schema
from class24.store.database import utc_now
from tests.support.play import Play


class Lesson(Play):
    """Its players have rows in the database. `lesson["Ada"]` is a player's id."""

    def __init__(self, db, code, class_id, format, seed, settings):
        self._known = settings.pop("learners", {})  # by name
        super().__init__(format, pupils=0, seed=seed, **settings)
        self._db, self.code, self.id, self.diary = db, code, None, {}
        self._listed = {pupil.shown: pupil.id for pupil in classes.pupils_of(db, class_id)}

    def __getitem__(self, name):
        return max(player for player, theirs in self.names.items() if theirs == name)

    def seat(self, *names):
        for name in names:
            player = rooms.add_player(self._db, self.code, name, self._listed.get(name))
            self.names[player], self.tablets[player] = name, player
            if name in self._known:
                self.before[player] = self.learners[player] = self._known[name]
            self._run(self.game.admit(player, None, self.moment))
        return self

    def free_seat(self, name):
        """Somebody else had tapped this name."""
        self._run(self.game.dismiss(self[name], removed=True, wrong_pupil=True))
        return self

    def restore(self, name):
        self._run(self.game.admit(self[name], None, self.moment))
        return self

    def says(self, name, expression, type="answer"):
        return self.must(self[name], type, deal=self.hand(self[name]).id, expression=expression)

    def next_hand(self):
        if self.phase != "reveal":
            self.teacher("next")
        return self.teacher("next")


@contextmanager
def lesson(
    database, names, format="race", class_id=None, days_ago=0, demo=False, seed=24, away=(), **settings
):
    """Started when it is handed over, and stored at the end of the block."""
    with database.writing() as db:
        code = rooms.add_room(db, class_id, "typed", demo, 1, 1).code
        play = Lesson(db, code, class_id, format, seed, {"wrong_pause_seconds": 0} | settings)
        play.seat(*names).away.update(play[name] for name in away)
        yield play.start()
        stored = games.add_game(db, code, play.game)
        games.append(db, stored, play.log[1:])
        for name, text in play.diary.items():
            rooms.write_diary(db, stored.id, play[name], text)
        started = utc_now() - timedelta(days_ago)
        db.execute(update(schema.games).filter_by(id=stored.id).values(started_at=started))
        play.id = stored.id


def add_class(database, name, names):
    """The class's id, and its pupils' by name."""
    with database.writing() as db:
        class_id = class_steps.add_class(db, name, [1], 1).id
    return class_id, add_pupils(database, class_id, names)


def add_pupils(database, class_id, names):
    """All its pupils' ids by name."""
    with database.writing() as db:
        class_steps.add_pupils(db, class_id, [(name, None) for name in names])
        return {pupil.shown: pupil.id for pupil in classes.pupils_of(db, class_id)}


def simulate(play, skill, seed=1):
    """Plays a race or a game at tables to its end. `skill(name, hand)` is the chance of solving a hand."""
    random = Random(seed)
    for _ in range(100):
        if play.game.finished:
            return
        for player in random.sample(list(play.names), len(play.names)):
            play.wait(random.random() * 0.5)
            hand = play.hand(player)
            if hand.closed or not (chance := skill(play.names[player], hand.dealt)):
                continue
            methods = play.game.dealer.methods(hand.cards)
            if random.random() < 0.4 * (1.2 - chance):
                bare = str(methods[0]).replace("(", "").replace(")", "")
                slip = random.choice([bare, bare, bare.rsplit(" ", 2)[0], play.wrong(player)["expression"]])
                play.send(player, "answer", deal=hand.id, expression=slip)
            if not hand.closed and random.random() < chance:
                play.solve(player, min(len(methods) - 1, int(random.expovariate(1.5))))
        if not play.game.finished:
            play.teacher("next").wait(1)
        if not play.game.finished:
            play.teacher("next")
    raise AssertionError("The game never ended.")
