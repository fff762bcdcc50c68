"""Whatever the teacher presses at the board, in whatever order, these things stay true."""

import json

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule, run_state_machine_as_test

from class24.game.needs import needs_help
from class24.game.outcomes import outcomes
from class24.text import Refusal
from tests.game.test_state_machines import ANY, HOW, AnyGame


class RaceAtBoard(AnyGame):
    no_tablets = True

    def side(self, who):
        sides = [{"team": team} for team in self.game.scores.teams] + [{}]
        return {"player": self.pupil(who)} if who % 2 else sides[who // 2 % len(sides)]

    @rule(who=ANY, how=HOW | st.just("trust"), late=st.booleans())
    def hear(self, who, how, late):
        self.play.send(None, "resume" if self.game.started else "start")
        if not (hand := self.game.hand_on_show(None)):
            return
        self.play.wait(500 * late)
        methods, side, is_open = self.answers_to(hand), self.side(who), not hand.closed
        if how in ("trust", "call"):
            self.play.send(None, "award" if how == "trust" else "no_solution", deal=hand.id, **side)
        elif how == "right" and methods:
            reply = self.play.send(
                None, "answer", deal=hand.id, expression=methods[who % len(methods)], **side
            )
            assert not is_open or reply["verdict"] == "correct"
        else:
            before = self.play.scores, self.play.team_scores, self.play.phase
            self.play.send(None, "answer", **self.play.wrong(), **side)
            assert (self.play.scores, self.play.team_scores, self.play.phase) == before

    @rule()
    def show_hint(self):
        self.play.send(None, "show_hint")

    @rule(who=st.none() | ANY)
    def undo_twice_at_once(self, who):
        standing, step = len(self.game.awards), self.game.step
        for _ in range(2):
            self.play.send(None, "take_back", step=step)
        assert len(self.game.awards) == max(standing - 1, 0)
        if standing and who is not None and self.game.hands[self.game.undone.deal].closed:
            assert not isinstance(
                self.play.send(None, "award", deal=self.game.undone.deal, **self.side(who)), Refusal
            )
            assert len(self.game.awards) == standing

    @invariant()
    def the_points_are_those_of_the_awards_that_stand(self):
        for hand in self.game.hands.values():
            awards = self.game.awards_for(hand)
            points = sum(each.points for each in self.game.scores.awards if each.deal == hand.id)
            assert points == len(awards) * self.game.worth(hand)
            assert len({award.given.method for award in awards}) == len(awards)
            assert len(awards) <= 1 or self.format == "methods"
            assert hand.closed or not self.game.is_won(hand)

    @invariant()
    def nothing_is_made_up_about_a_pupil(self):
        assert not any((outcomes(self.game), needs_help(self.game, self.play.moment), self.game.dealt_to))

    @invariant()
    def no_view_holds_a_secret(self):
        """But for what was said aloud."""
        view, hand = self.play.view(), self.game.hand_on_show(None)
        for said in ("awards", "last", "undone", "heard"):
            view["at_board"].pop(said)
        shown = json.dumps(view, ensure_ascii=False)
        if hand and not hand.closed:
            assert not any(answer in shown for answer in self.answers_to(hand))
            assert "solvable" not in shown
        removed = [self.play.names[p.id] for p in self.game.scores.players.values() if p.removed]
        assert not any(f'"{name}"' in json.dumps(self.play.view()) for name in removed)

    @invariant()
    def a_pupil_is_told_no_answer_from_outside_the_team(self):
        given = {award.given.expression for award in self.game.awards}
        for player in self.game.scores.seated():
            assert given >= {each["expression"] for each in self.play.me(player).get("team_found", [])}


class MethodsAtBoard(RaceAtBoard):
    format = "methods"


@pytest.mark.parametrize("machine", [RaceAtBoard, MethodsAtBoard])
def test_no_order_of_presses_breaks_a_game_at_the_board(machine):
    quick = settings(max_examples=25, stateful_step_count=50, suppress_health_check=HealthCheck)
    run_state_machine_as_test(machine, settings=quick)
