"""Standings, cuts and seeding, from records alone."""

from collections import Counter
from datetime import datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.maths.cards import with_suits
from class24.text import Refusal
from class24.tournaments.bracket import seated
from class24.tournaments.marks import Mark
from class24.tournaments.plan import PLAY_OFF_HANDS, Group, Plan, knockout_settings, plan_group
from class24.tournaments.records import Child, EnteredClass, Fixture, Records, Ruling, Tournament
from class24.tournaments.results import Results
from class24.tournaments.views import display_view


def mark(player, *points, wrong=0, tenths=0):
    rest = [0] * (len(points) - 1)
    return Mark(player, list(points), [wrong, *rest], [tenths, *rest])


class Event:
    """A pupil's id is their player's, and their class is its hundreds."""

    def __init__(self, *marks, heats=1, places=None, each_class=False, lot=24, classes=()):
        plan = Plan((Group("", {}, (((1, 2, 3, 4),),) * heats),), lot)
        self.tournament = Tournament(1, "Cup", 1, datetime(2026, 1, 1), places, each_class, plan)
        self.fixtures, self.rulings, self.pupil_of, self.classes = [], [], {}, {*classes}
        self.heat(1, *marks)

    def heat(self, number, *marks):
        for each in marks:
            self.pupil_of.setdefault(each.player, each.player)
            self.classes.add(class_id := each.player // 100)
            self.fixtures.append(Fixture("", "heat", 1, number, class_id, 0, True, True, [each]))
        return self

    def play(self, stage, *marks):
        line_up = self.bracket.round(stage).due
        self.fixtures.append(Fixture(stage, stage, 1, None, None, 0, True, True, marks, line_up))
        return self

    def rule(self, kind, stage="heat", **fields):
        self.rulings.append(Ruling(len(self.rulings), kind, stage, 1, **fields))
        return self

    @property
    def results(self):
        classes = {key: EnteredClass(key, str(key), 1) for key in sorted(self.classes)}
        children = {p: Child(p, f"Pupil {p}", p // 100, "owl") for p in self.pupil_of.values()}
        closed = frozenset((1, heat) for heat in self.tournament.plan.heats)
        return Results(
            Records(self.tournament, classes, children, self.pupil_of, self.fixtures, closed, self.rulings)
        )

    @property
    def bracket(self):
        return self.results.brackets[1]

    def ranked(self, *fields):
        return [tuple(getattr(each, name) for name in ("pupil", *fields)) for each in self.results.ranked[1]]

    def tables(self, stage):
        return [[place.pupil for place in table] for table in self.bracket.round(stage).tables().values()]


def field_of(count, **rules):
    """101 is the best."""
    return Event(*(mark(100 + n, 100 - n) for n in range(1, count + 1)), **rules)


def test_heats_add_up_and_equal_points_share_a_place():
    event = Event(mark(101, 1, 2), mark(102, 0, 2), mark(103, 0, 0), heats=2).heat(
        2, mark(102, 1, 0, wrong=1)
    )
    assert event.ranked("points", "place", "seed") == [(101, 3, 1, 1), (102, 3, 1, 2), (103, 0, 3, 3)]


def test_a_tie_goes_by_hard_hands_then_wrong_answers_then_time():
    event = Event(
        mark(101, 1, 2, 0, wrong=1, tenths=10),
        mark(102, 1, 2, 0, tenths=90),
        mark(103, 1, 2, 0, tenths=80),
        mark(104, 0, 0, 3, wrong=9, tenths=999),
    )
    assert event.ranked("place") == [(104, 1), (103, 1), (102, 1), (101, 1)]


def test_the_lot_favours_no_place_on_the_list_and_never_changes():
    firsts = Counter(Event(mark(101, 1), mark(102, 1), lot=lot).ranked()[0] for lot in range(200))
    assert min(firsts[101,], firsts[102,]) > 70
    assert Event(mark(101, 1), mark(102, 1)).ranked() == Event(mark(102, 1), mark(101, 1)).ranked()


def test_a_voided_hand_counts_in_no_tie_break_and_in_no_other_heat():
    event = Event(mark(101, 3, 1, wrong=5), mark(102, 0, 1, tenths=0), heats=2).heat(2, mark(102, 2, 0))
    assert event.rule("void", heat=1, hand=1).ranked("points") == [(102, 3), (101, 1)]
    assert event.results.standings[101].heats[1] == (1, 0, 0, 0)


def test_two_who_are_merged_keep_the_first_sitting_and_one_who_is_erased_has_none():
    event = Event(mark(101, 1), mark(102, 3), mark(103, 2))
    event.pupil_of[102] = 101
    del event.pupil_of[103]
    assert event.ranked("points") == [(101, 1)]


def test_the_league_is_by_the_average_of_those_who_played():
    event = Event(
        mark(101, 3), mark(201, 3), mark(202, 3), mark(301, 3), mark(302, 2), mark(303, 0), classes=[4]
    )
    league = [
        (line.class_id, line.average and float(line.average), line.place) for line in event.results.leagues[1]
    ]
    assert league == [(1, 3, 1), (2, 3, 1), (3, pytest.approx(5 / 3), 3), (4, None, None)]


@pytest.mark.parametrize(("played", "through"), [(1, 1), (3, 2), (8, 4), (9, 5), (14, 7), (31, 16), (90, 16)])
def test_sixteen_go_through_or_half_of_a_small_field(played, through):
    bracket = field_of(played).bracket
    assert len((bracket.semi or bracket.final).due) == through
    assert (bracket.semi is None) == (through <= 4)


def test_seeds_go_along_the_tables_and_back():
    assert field_of(40).tables("semi") == [
        [101, 108, 109, 116],
        [102, 107, 110, 115],
        [103, 106, 111, 114],
        [104, 105, 112, 113],
    ]


@pytest.mark.parametrize("count", range(5, 41))
def test_tables_are_as_even_as_can_be(count):
    sizes = Counter(seated(range(count)).values()).values()
    assert 2 <= max(sizes) - 1 <= min(sizes) <= max(sizes) <= 4


def test_each_class_can_be_promised_a_place():
    marks = [*(mark(100 + n, 50 - n) for n in range(1, 9)), mark(201, 2), mark(202, 1), mark(301, 0)]
    assert {p.pupil for p in Event(*marks, places=6).bracket.semi.due} == {*range(101, 107)}
    event = Event(*marks, places=6, each_class=True)
    assert {p.pupil for p in event.bracket.semi.due} == {101, 102, 103, 104, 201, 301}
    assert 202 in {p.pupil for p in event.rule("replace", "semi", pupil=201).bracket.semi.due}
    assert len(Event(*marks, places=2, each_class=True).bracket.final.due) == 3


def test_nobody_goes_through_with_no_points():
    assert Event(mark(101, 1), mark(102, 0), mark(103, 0), places=8).tables("final") == [[101]]


def test_a_reserve_takes_the_very_seat_and_can_be_replaced_in_turn():
    event = field_of(12, places=8).rule("replace", "semi", pupil=101)
    assert event.tables("semi") == [[104, 105, 108, 109], [102, 103, 106, 107]]
    assert event.rule("replace", "semi", pupil=109, by=112).tables("semi")[0] == [104, 105, 108, 112]
    assert event.bracket.semi.reserves == [110, 111]


def semis(event):
    return event.play(
        "semi", mark(101, 0, 4), mark(104, 4, 4), mark(102, 4, 0), mark(103, 0, 4), mark(106, 0, 0)
    )


def test_a_table_is_won_on_cards_and_then_by_seed_and_never_by_one_who_did_not_come():
    event = semis(field_of(12, places=8))
    assert event.tables("semi") == [[104, 101, 105, 108], [102, 103, 106, 107]]
    assert event.tables("final") == [[102, 104]]
    assert event.rule("void", "semi", hand=1).tables("final") == [[101, 103]]
    assert event.rule("correct", "semi", pupil=106, points=8).tables("final") == [[101, 106]]


def test_an_absent_finalists_place_goes_to_the_runner_up_of_their_table():
    assert semis(field_of(12, places=8)).rule("replace", "final", pupil=102).tables("final") == [[103, 104]]


def test_the_place_of_an_empty_table_goes_to_the_best_runner_up():
    event = field_of(12, places=8).play("semi", mark(104, 4), mark(105, 0), mark(108, 0))
    assert event.tables("final") == [[104, 105]]


def test_a_stage_that_has_begun_keeps_its_line_up_while_the_standings_follow():
    event = semis(field_of(12, places=8)).play("final", mark(102, 4), mark(104, 0))
    event.rule("correct", pupil=112, points=500)
    assert event.ranked("place")[0] == (112, 1)
    assert event.bracket.semi.outdated
    assert (event.bracket.champion, event.bracket.stage) == (102, "done")
    assert event.rule("correct", "final", pupil=104, points=8).bracket.champion == 104


@settings(max_examples=60)
@given(st.lists(st.integers(0, 6), min_size=1, max_size=40))
def test_the_display_names_nobody_from_the_bottom_half_and_nobody_who_is_last(points):
    event = Event(*(mark(101 + n, each) for n, each in enumerate(points)))
    (group,) = display_view(event.results)["groups"]
    bottom = {pupil for (pupil,) in event.ranked()[len(points) // 2 :]}
    assert all(each["id"] not in bottom and each["points"] > min(points) for each in group["leaders"])
    tables = (group["semi"] or group["final"])["tables"]
    assert all(set(each) == {"id", "name", "class_name", "animal"} for t in tables for each in t["pupils"])
    assert sum(len(table["pupils"]) for table in tables) <= max(-(-len(points) // 2), 2)


def levels_of(group, hands):
    return Counter(group.rules.level_of(with_suits(ranks)) for ranks in hands)


def test_hands_suit_the_age_and_no_heat_repeats_another():
    young, old = (plan_group("", age, {}, 2, 10, Random(24), {(1, 2, 3, 4)}) for age in (7, 12))
    assert levels_of(young, sum(young.heats, ())) == {"easy": 14, "medium": 4, "hard": 2}
    assert levels_of(old, sum(old.heats, ())) == {"easy": 7, "medium": 7, "hard": 6}
    assert max(max(ranks) for heat in young.heats for ranks in heat) <= 10
    assert all(len(levels_of(young, heat)) == 3 for heat in young.heats)
    assert len(young.values_in(1) | young.values_in(2)) == 20
    final = knockout_settings(young, "final", {"max_hands": 3}, Random(24), young.values_in(1))
    assert len(final["hands"]) == 3 + PLAY_OFF_HANDS
    assert not young.values_in(1) & {tuple(sorted(ranks)) for ranks in final["hands"]}


def test_typed_hands_are_shared_between_the_heats():
    typed = [[1, 2, 3, 4], [6, 6, 6, 6], [1, 2, 3, 4], [3, 3, 8, 8], [1, 1, 3, 8]]
    group = plan_group("", None, {"hands": typed}, 2, None, Random(24))
    assert group.heats == (((1, 2, 3, 4), (6, 6, 6, 6)), ((3, 3, 8, 8), (1, 1, 3, 8)))
    for chosen, hands in (({"hands": typed}, 3), ({"hand_size": 2}, 20), ({"hands": [[1, 1, 1, 1]]}, 1)):
        with pytest.raises(Refusal, match="hand"):
            plan_group("", None, chosen, 2, hands, Random(24))
