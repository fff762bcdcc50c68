"""Twelve classes of thirty, over sockets, against a count kept from what each tablet was sent."""

from collections import Counter, defaultdict
from random import Random
from statistics import mean

import pytest

from class24 import difficulty
from tests.support.sockets import values_of
from tests.support.staff import owner
from tests.support.tournaments import Cup, next_deal

HEATS, HANDS = 2, 4


def worth(values):
    score = difficulty(values)
    return 1 + (score >= 2.18) + (score >= 3.55)


class Count:
    def __init__(self):
        self.solved, self.dealt = defaultdict(list), defaultdict(list)

    def player(self, pupil, heat):
        random = Random(pupil * 10 + heat)
        skill = Random(pupil).random()

        def solves(deal):
            values = tuple(sorted(values_of(deal)))
            assert deal["points"] == worth(values)
            self.dealt[heat, pupil].append(values)
            if will := random.random() < skill:
                self.solved[pupil].append(values)
            return will

        return solves

    def points(self, but_for=None):
        return {p: sum(worth(v) for v in self.solved[p] if v != but_for) for _, p in self.dealt}


def check(found, points, class_of):
    averages = {c: mean(n for p, n in points.items() if class_of[p] == c) for c in {*class_of.values()}}
    assert {p["id"]: (p["class"], p["points"], p["place"]) for p in found["pupils"]} == {
        pupil: (class_of[pupil], n, 1 + sum(other > n for other in points.values()))
        for pupil, n in points.items()
    }
    assert {c["id"]: (c["average"], c["place"]) for c in found["classes"]} == {
        key: (pytest.approx(average), 1 + sum(other > average for other in averages.values()))
        for key, average in averages.items()
    }


def play_table(tablets, random):
    """Three hands and any play-off, each won by chance. Gives the winner, and the hands."""
    won, last, hands = Counter(), 0, []
    while len(hands) < 3 or len(first := [t for t in tablets if won[t] == max(won.values())]) > 1:
        winner = random.choice(tablets if len(hands) < 3 else first)
        deal = next_deal(winner, last)
        assert winner.answer()["won"]
        won[winner], last = won[winner] + 1, deal["id"]
        hands.append(values_of(deal))
    return first[0].pupil, hands[:3]


@pytest.mark.long
def test_a_whole_event(own_server):
    head, random, count = owner(own_server), Random(24), Count()
    classes = dict(head.add_class(*(f"Pupil {n}" for n in range(30)), name=f"Class {c}") for c in range(12))
    class_of = {pupil: class_id for class_id, pupils in classes.items() for pupil in pupils.values()}
    with Cup(head, classes, heats=HEATS, hands=HANDS, each_class=True) as cup:
        late = {}
        for number, (class_id, pupils) in enumerate(classes.items()):
            late[class_id], _, *others = random.sample(list(pupils.values()), 30)
            cup.play_heat(class_id, {p: count.player(p, 1) for p in others})
            cup.play_heat(class_id, {p: count.player(p, 2) for p in (*others, late[class_id])})
            if number == 5:
                own_server.restart()
        for class_id, pupil in late.items():
            cup.play_heat(class_id, {pupil: count.player(pupil, 1)})

        for heat in (1, 2):
            orders = [order for (number, _), order in count.dealt.items() if number == heat]
            assert len(orders) == 12 * 29
            assert len({frozenset(order) for order in orders}) == 1 < len({*map(tuple, orders)})
        check(cup.ask("POST", "/close"), count.points(), class_of)
        voided = cup.ask("GET", "/hands")["rounds"][1]["hands"][0]
        points = count.points(but_for := tuple(sorted(values_of(voided))))
        cup.ask("POST", "/rulings", kind="void", heat=2, hand=1)
        points[pupil] += 2
        check(found := cup.ask("POST", "/rulings", kind="correct", pupil=pupil, points=2), points, class_of)

        tables = [[each["id"] for each in t["pupils"]] for t in found["groups"][0]["semi"]["tables"]]
        through = [pupil for table in tables for pupil in table]
        assert (list(map(len, tables)), {class_of[p] for p in through}) == ([4] * 4, {*classes})
        merit = {
            p: (n, sum(worth(v) == 3 for v in count.solved[p] if v != but_for)) for p, n in points.items()
        }
        by_seed = [line["id"] for line in sorted(found["pupils"], key=lambda line: line["seed"])]
        assert [merit[p] for p in by_seed] == sorted(merit.values(), reverse=True)
        seeds = [p for p in by_seed if p in through]
        assert tables == [[seeds[n], seeds[7 - n], seeds[8 + n], seeds[15 - n]] for n in range(4)]
        sent = Counter(class_of[p] for p in through)
        for pupil in through:  # Nobody left out did better, unless this is a class's one place.
            rivals = [p for p in points if p not in through]
            if sent[class_of[pupil]] == 1:
                rivals = [p for p in rivals if class_of[p] == class_of[pupil]]
            assert merit[pupil] >= max(merit[p] for p in rivals)

        quick = {"max_hands": 3, "grace_seconds": 0, "reveal_seconds": 0.01}
        room = cup.room(stage="semi", pupils=through, settings=quick).start()
        played = [play_table([t for t in room.pupils if t.pupil in table], random) for table in tables]
        assert all(hands == played[0][1] for _, hands in played)
        room.teacher.sees(phase="finished")
        room = cup.room(stage="final", pupils=[winner for winner, _ in played], settings=quick).start()
        champion, _ = play_table(room.pupils, random)
        room.teacher.sees(phase="finished")

        own_server.restart()
        check(found := cup.ask(), points, class_of)
        assert found["groups"][0]["champion"]["id"] == champion
        assert len(cup.ask("GET", "/results.csv").text.splitlines()) == 1 + 12 * 30
    assert "Traceback" not in own_server.output
