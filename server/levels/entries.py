"""An entry of the ledger: what one hand, task or finished game adds to a pupil's record."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from ..course.tasks import ALL_HINTS, HandTask, Task
from ..game import events
from ..game.game import Game
from ..game.outcomes import Key, changes, outcomes
from ..game.rating.hands import outcome_of_work
from ..game.rating.learner import Learner, Outcome
from ..store.practice import Work

_WHOLE_GAME = 0  # in place of a deal
_MISSED_AFTER = 3  # wrong answers to a task of practice that is still unsolved

Best = tuple[str, int]  # a game's `best_key`, and the hands solved in it


class Entry(NamedTuple):
    stars: int = 0
    best: Best | None = None
    outcome: Outcome | None = None

    def taught(self, learner: Learner) -> Learner:
        if self.outcome:
            learner = learner.after(self.outcome)
        if self.best and self.best[1] > learner.bests.get(self.best[0], 0):
            learner = msgspec.structs.replace(learner, bests=learner.bests | dict([self.best]))
        return learner


NOTHING = Entry()

# There is one for every pupil and hand, so it is stored without the names of its fields.
_StoredOutcome = tuple[tuple[int, ...], int, float, float, float, bool, str | None, int | None]
_STORED = msgspec.json.Decoder(tuple[int, Best | None, _StoredOutcome | None])


def encode(entry: Entry) -> str:
    outcome = entry.outcome and msgspec.structs.astuple(entry.outcome)
    return msgspec.json.encode((entry.stars, entry.best, outcome)).decode()


def decode(data: str) -> Entry:
    stars, best, outcome = _STORED.decode(data)
    return Entry(stars, best, Outcome(*outcome) if outcome else None)


def entries_of(game: Game) -> dict[Key, Entry]:
    """Of a whole game, in the order dealt."""
    found = outcomes(game)
    starred = {(award.deal, award.player) for award in game.scores.awards if award.stars and award.player}
    keys = [*sorted(found.keys() | starred), *_results(game)]
    entries = ((key, _entry(game, key, found.get(key))) for key in keys)
    return {key: entry for key, entry in entries if entry != NOTHING}


def changed_entries(
    game: Game, applied: Sequence[events.Event], before: Mapping[Key, Entry]
) -> dict[Key, Entry]:
    """Those that these events, just applied, have made or altered. One that is taken back is `NOTHING`."""
    found = changes(game, applied)
    changed = {}
    for key in (*found, *_starred(game, applied, before)):
        if key not in changed:
            old = before.get(key, NOTHING)
            if (new := _entry(game, key, found.get(key, old.outcome))) != old:
                changed[key] = new
    return changed


def entry_of_work(task: Task, work: Work, age: int | None) -> Entry:
    """A task that is still being tried says nothing yet."""
    shown = work.hints >= ALL_HINTS
    if not (work.solved or shown or work.wrong >= _MISSED_AFTER):
        return NOTHING
    stars = int(work.solved and not shown)
    if not (isinstance(task, HandTask) and task.methods()):
        return Entry(stars)
    method = task.judge(work.expression or "").method if work.solved else None
    outcome = outcome_of_work(
        task.values,
        task.target,
        task.signs,
        solved=work.solved,
        strategy=method.strategy.value if method else None,
        hints=work.hints,
        wrong=work.wrong,
        shown=shown,
        age=age,
    )
    return Entry(stars, None, outcome)


def _starred(game: Game, applied: Sequence[events.Event], before: Mapping[Key, Entry]) -> Iterator[Key]:
    """Stars and bests can come and go where no level moves."""
    for event in applied:
        match event:
            case events.Scored(deal, int(player)) if event.stars:
                yield deal, player
            case events.Voided(deal):
                yield from (key for key in before if key[0] == deal)
            case events.Left(player) | events.Joined(player) if player in game.doubted:
                yield from (key for key in before if key[1] == player)
                yield from (key for key in _results(game) if key[1] == player)
            case events.Finished():
                yield from _results(game)


def _results(game: Game) -> list[Key]:
    return [(_WHOLE_GAME, player) for player in game.scores.players] if game.finished else []


def _entry(game: Game, key: Key, outcome: Outcome | None) -> Entry:
    deal, player = key
    if game.scores.players[player].wrong_pupil:
        return NOTHING
    if deal == _WHOLE_GAME:
        return Entry(best=(game.best_key, solved)) if (solved := game.solved_by(player)) else NOTHING
    hand = game.hands[deal]
    if hand.voided:
        return NOTHING
    return Entry(sum(award.stars for award in hand.awards if award.player == player), None, outcome)
