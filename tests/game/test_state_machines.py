"""Whatever pupils and teachers do, in whatever order, these things stay true of every format."""

import json
from collections import Counter

import msgspec
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from class24.course.sets import puzzle_sets
from class24.game import events
from class24.game.formats.climb_events import Lifted
from class24.game.formats.contest_events import Suggested
from class24.game.formats.tables_state import PacksDealt
from class24.game.needs import needs_help
from class24.game.outcomes import outcomes
from class24.game.play import Happened, fold
from class24.maths.cards import new_deck
from class24.reports.record import deals_in
from class24.store import codec
from class24.text import Refusal
from tests.support.play import Play

ANY = st.integers(0, 11)
HOW = st.sampled_from(["right", "wrong", "right", "junk", "call"])
PUPILS = st.sampled_from([9, 5, 6, 8, 2, 1, 0])
COMMON = {
    "teams": st.sampled_from([2, 3, 5]),
    "deck": st.just(40),
    "faces": st.just("ten"),
    "unsolvable": st.just("call"),
    "seconds": st.sampled_from([None, 10]),
    "reveal_seconds": st.sampled_from([None, 0, 3]),
    "grace_seconds": st.just(0),
    "call_seconds": st.just(0),
    "late_hints": st.just(True),
}
RACED = {"collect": st.just("one"), "max_hands": st.just(3), "hand_size": st.just(3), "teams": st.just(0)}
OWN_HANDS = {"hands": st.just([[3, 8, 8, 9], [2, 2, 10, 11], [4, 6]])}
SETTINGS = {
    "race": RACED | OWN_HANDS,
    "tables": RACED | OWN_HANDS | {"shared_seconds": st.just(200), "fit_hands": st.just(True)},
    "contest": {"warm_up": st.just(True), "minutes": st.just(15), "no_tablets": st.just(True)},
    "methods": {"teams": st.just(0)} | OWN_HANDS,
    "puzzles": {"teams": st.just(0)},
    "climb": RACED | OWN_HANDS | {"shared_seconds": st.just(200), "age": st.sampled_from([6, 12])},
}
PUZZLES = [msgspec.to_builtins(each.puzzles[0]) for each in puzzle_sets()]


def pick(things, index):
    things = list(things)
    return things[index % len(things)] if things else None


class AnyGame(RuleBasedStateMachine):
    format = "race"
    no_tablets = False

    def __init__(self):
        super().__init__()
        self.play = None

    @initialize(data=st.data(), seed=st.integers(0, 99), pupils=PUPILS, ahead=st.integers(0, 70))
    def open(self, data, seed, pupils, ahead):
        """The teacher may first hurry on, so that the later rounds get their share of the steps."""
        chosen = data.draw(st.fixed_dictionaries({}, optional=COMMON | SETTINGS[self.format]))
        chosen.setdefault("no_tablets", self.no_tablets)
        self.play = Play(self.format, pupils, seed, puzzles=PUZZLES * (self.format == "puzzles"), **chosen)
        self.game = self.play.game
        for type in ["start", *["next"] * (ahead if self.format == "contest" else ahead // 5)][:ahead]:
            self.play.send(None, type)

    def pupil(self, index):
        return pick(self.game.scores.seated(), index)

    def deal(self, player):
        hand = self.play.hand(player)
        return hand.id if hand else 0

    @rule(beside=st.none() | ANY)
    def join(self, beside):
        beside = beside and self.pupil(beside)
        self.play.join(beside if beside and len(self.play.moment.beside(beside)) < 3 else None)

    @rule(who=ANY, how=st.sampled_from(["leave", "remove", "wrong pupil", "flicker", "flicker"]))
    def go(self, who, how):
        if (player := self.pupil(who)) and how == "flicker":
            self.play.away ^= {player}
            self.play.wait(0)
        elif player:
            self.play.leave(player, removed=how != "leave", wrong_pupil=how == "wrong pupil")

    @rule(who=ANY)
    def come_back(self, who):
        if player := pick((p for p in self.game.scores.players.values() if not p.seated), who):
            before = player.score, player.stars, player.team
            self.play.come_back(player.id)
            assert (player.score, player.stars, player.team, player.removed) == (*before, False)

    @rule(seconds=st.sampled_from([0.1, 0.3, 2, 11, 31, 70]))
    def wait(self, seconds):
        self.play.wait(seconds)

    @rule(type=st.sampled_from(["start", "start", "next", "next", "resume", "pause", "add_time"]))
    def lead(self, type):
        self.play.send(None, type)

    @rule(who=ANY, team=st.integers(1, 4), what=ANY)
    def put_right(self, who, team, what):
        player = self.pupil(who) or 99
        commands = [
            ("void", {"deal": self.deal(self.pupil(who))}),
            ("correct", {"player": player, "points": 3}),
            ("correct", {"team": team, "points": -2}),
            ("undo_correction", {}),
            ("move", {"player": player, "team": team}),
            ("arrange_teams", {}),
        ]
        type, fields = pick(commands, what)
        self.play.send(None, type, **fields)

    @rule(who=ANY, how=HOW)
    def answer(self, who, how):
        self.attempt("answer", self.pupil(who), how, who)

    @rule(who=ANY, sent=st.booleans())
    def hint(self, who, sent):
        if (player := self.pupil(who)) and sent:
            self.play.send(None, "send_hint", player=player)
        elif player:
            self.play.send(player, "hint", deal=self.deal(player))

    @rule(tries=st.lists(st.tuples(ANY, HOW), min_size=2, max_size=6))
    def play_on(self, tries):
        """As a class that keeps to the rules would, since chance alone seldom gets far into a hand."""
        self.play.send(None, "resume" if self.game.started else "start")
        for who, how in tries:
            if self.play.phase in ("reveal", "thinking", "picking"):
                self.play.send(None, "next")
            if self.play.phase == "buzzing" and self.pupil(who):
                self.play.send(self.pupil(who), "buzz", deal=self.deal(None))
                self.play.wait(0.2)
            self.attempt("answer", self.play.view()["floor"] or self.pupil(who), how, who // 4)

    @rule(who=ANY)
    def answer_an_old_deal(self, who):
        if player := self.pupil(who):
            self.play.refused(player, "answer", deal=max(self.deal(player) - 1, 0), expression="1+2")

    def attempt(self, type, player, how, which):
        if not (player and (hand := self.play.hand(player))):
            return
        methods = self.answers_to(hand)
        if how == "call":
            self.play.send(player, "no_solution", deal=hand.id)
        elif how == "right" and methods:
            reply = self.play.send(player, type, deal=hand.id, expression=methods[which % len(methods)])
            assert isinstance(reply, Refusal) or reply.get("verdict", "correct") == "correct"
        elif how == "junk":
            self.play.send(player, type, deal=hand.id, expression="3+(")
        else:
            self.play.send(player, type, **self.play.wrong(player))

    def answers_to(self, hand):
        proved = self.game.puzzle_of(hand)
        return (
            [proved.solution] if proved else list(map(str, self.game.rules_of(hand).methods_of(hand.cards)))
        )

    def logged(self, kind):
        return [event for _, event in self.play.log if isinstance(event, kind)]

    @invariant()
    def scores_are_the_sum_of_their_events(self):
        voided = {event.deal for event in self.logged(events.Voided)}
        standing = []
        for event in self.logged(events.Corrected | events.CorrectionUndone):
            standing = [*standing, event] if isinstance(event, events.Corrected) else standing[:-1]
        awards = [event for event in self.logged(events.Scored) if event.deal not in voided]
        players = self.game.scores.players.values()
        for player in players:
            assert player.score == sum(e.points for e in awards + standing if e.player == player.id)
            assert player.stars == sum(e.stars for e in awards if e.player == player.id)
        self.check_teams(awards, standing)

    def check_teams(self, awards, standing):
        for team, score in self.game.scores.team_scores().items():
            held = sum(p.score for p in self.game.scores.listed() if p.team == team) * self.game.pooled
            assert score == held + sum(e.points for e in awards + standing if e.team == team)

    @invariant()
    def the_stored_events_fold_into_the_live_game(self):
        stored = self.__dict__.setdefault("stored", [])
        for at, event in self.play.log[len(stored) :]:
            stored.append(Happened(at, codec.decode(*codec.encode(event).values())))
        assert fold(stored) == self.game

    @invariant()
    def the_report_and_the_game_agree_on_who_was_dealt_what(self):
        deals = deals_in(self.play.log)
        for player in self.game.scores.players:
            dealt = sum(player in (deal.counted if deal.climbed else deal.players) for deal in deals)
            assert dealt == self.game.hands_dealt_to(player)

    @invariant()
    def the_outcomes_noted_on_the_way_are_those_of_the_whole_game(self):
        assert self.play.outcomes == outcomes(self.game)

    @invariant()
    def only_pupils_who_are_here_need_help_and_all_end_on_praise(self):
        seated = self.game.scores.seated()
        assert {need["id"] for need in needs_help(self.game, self.play.moment)} <= {*seated} - self.play.away
        assert not self.game.finished or all(self.play.me(player)["praise"] for player in seated)

    @invariant()
    def no_view_holds_a_secret(self):
        removed = [self.play.names[p.id] for p in self.game.scores.players.values() if p.removed]
        for player in (None, *self.game.scores.seated()):
            shown = json.dumps(self.play.view(player), ensure_ascii=False)
            assert not any(f'"{name}"' in shown for name in removed)
            live = [self.play.hand(player)] if player else self.game.live_hands()
            for hand in filter(None, live):
                if not hand.closed:
                    assert not any(answer in shown for answer in self.answers_to(hand))
                    assert "solvable" not in shown
            on_show = sum(len(hand.cards) for hand in filter(None, live)) * (not self.game.paused)
            assert self.game.finished or shown.count('"rank"') <= on_show

    @invariant()
    def a_pupil_is_told_no_answer_from_outside_the_team(self):
        answers = self.logged(events.Answered | Suggested)
        for player in self.game.scores.seated():
            me = self.play.me(player)
            ours = {a.expression for a in answers if a.player == player or (a.team and a.team == me["team"])}
            offered = [each["expression"] for each in me.get("suggestions", []) + me.get("team_found", [])]
            assert ours >= {*me.get("found", ()), *offered}

    def teardown(self):
        """No game gets stuck: the space bar alone ends it."""
        if self.play is None or not self.game.started:
            return
        self.play.send(None, "resume")
        self.play.wait(10_000 if self.game.settings.shared_seconds else 0)
        for _ in range(250):
            self.play.send(None, "next")
        assert self.game.finished
        self.the_stored_events_fold_into_the_live_game()


class Race(AnyGame):
    def out_of_the_deck(self, hands):
        return Counter(card for hand in hands for card in hand.cards if card not in hand.returned)

    @invariant()
    def the_projector_waits_for_the_reveal(self):
        hidden = {hand.id for hand in self.game.hands.values() if not hand.closed}
        for shown in self.play.view()["players"]:
            awards = (a for a in self.game.scores.awards if a.player == shown["id"] and a.deal not in hidden)
            assert shown["stars"] == sum(award.stars for award in awards)

    @invariant()
    def a_voided_hand_does_not_come_again(self):
        for hands in self.hands_by_table() if not self.game.settings.hands else ():
            values = [self.game.dealer.values(hand.cards) for hand in hands]
            assert not any(hand.voided and values[n] in values[n + 1 :] for n, hand in enumerate(hands))

    def hands_by_table(self):
        return [list(self.game.hands.values())]

    @invariant()
    def cards_are_conserved(self):
        if not self.game.settings.hands:
            everywhere = self.out_of_the_deck(self.game.hands.values()) + Counter(self.game.deck())
            assert everywhere == Counter(new_deck(self.game.settings.deck))
            self.winnings_are_cards()

    def winnings_are_cards(self):
        for hand in self.game.hands.values():
            won = [award.points for award in self.game.scores.awards if award.deal == hand.id]
            kept = len(hand.cards) - len(hand.returned)
            assert list(filter(None, won)) == ([kept] if hand.solutions and not hand.voided else [])


class Tables(Race):
    format = "tables"

    def hands_by_table(self):
        return [table.hands for table in self.game.tables.values()]

    @rule(who=ANY, table=st.integers(1, 3), other=st.none() | ANY)
    def seat(self, who, table, other):
        self.play.send(
            None, "seat", player=self.pupil(who) or 99, table=table, swap_with=other and self.pupil(other)
        )

    @rule()
    def arrange(self):
        self.play.send(None, "arrange_tables")

    @invariant()
    def cards_are_conserved(self):
        if self.game.settings.hands:
            return
        whole, decks, since_shuffle = Counter(new_deck(self.game.settings.deck)), {}, {}
        for event in self.logged(PacksDealt | events.Dealt):
            if isinstance(event, events.Dealt):
                since_shuffle[event.table].append(self.game.hands[event.deal])
            elif event.table not in decks or sum(map(len, event.packs.values())) == whole.total():
                since_shuffle[event.table] = []
                decks[event.table] = Counter(card for pack in event.packs.values() for card in pack)
                assert decks[event.table] == whole or (event.missed and decks[event.table] <= whole)
        for number, hands in since_shuffle.items():
            assert self.out_of_the_deck(hands) + Counter(self.game.tables[number].cards()) == decks[number]
        self.winnings_are_cards()

    @invariant()
    def everybody_has_one_seat_and_company(self):
        if self.game.running:
            tables = self.game.tables.values()
            assert sorted(p for t in tables for p in t.seats + t.waiting) == self.game.scores.seated()
            assert not any(table.waiting and table.between_hands for table in tables)
            resting = [len(table.seats) for table in tables if table.between_hands and not table.finished]
            assert 1 not in resting or resting == [1]

    @invariant()
    def no_table_has_five_and_a_tablet_shows_one_table(self):
        assert all(len(table.seats) <= 4 for table in self.game.tables.values())
        for player in self.game.scores.seated() if self.game.running else ():
            assert {*map(self.game.channel_of, self.play.moment.beside(player))} <= {
                self.game.channel_of(player)
            }

    @invariant()
    def champions_won_their_cards_at_their_table(self):
        for table, players, cards in self.game.champions() if not self.game.scores.corrections else ():
            here = {hand.id for hand in self.game.tables[table].hands if hand.closed}
            for player in players:
                won = (a.points for a in self.game.scores.awards if a.player == player and a.deal in here)
                assert sum(won) == cards


class Contest(AnyGame):
    format = "contest"

    @rule(who=ANY, seconds=st.sampled_from([0, 0.2]))
    def buzz(self, who, seconds):
        if player := self.pupil(who):
            self.play.send(player, "buzz", deal=self.deal(player))
            self.play.wait(seconds)

    @rule(who=ANY, how=st.sampled_from(["right", "wrong", "junk"]))
    def suggest(self, who, how):
        self.attempt("suggest", self.pupil(who), how, who)

    @rule(who=st.none() | ANY, tile=st.integers(1, 12))
    def pick(self, who, tile):
        self.play.send(self.pupil(who) if who else self.play.view()["floor"], "pick", tile=tile)

    @rule(who=ANY, team=st.integers(1, 4), what=ANY)
    def host(self, who, team, what):
        commands = [
            ("show_title", {}),
            ("give_floor", {"team": team}),
            ("give_floor", {"player": self.pupil(who) or 99}),
            ("miss", {"deal": self.deal(None)}),
            ("name_captain", {"player": self.pupil(who) or 99}),
            ("play_off", {}),
            ("take_back", {}),
            ("take_back", {}),
            ("answer", {"deal": self.deal(None), "expression": "1+2"}),
        ]
        type, fields = pick(commands, what)
        self.play.send(None, type, **fields)

    @invariant()
    def the_score_table_adds_up(self):
        view = self.play.view()
        for team in view["teams"]:
            assert sum(column["points"][str(team["id"])] for column in view["columns"]) == team["score"]

    @invariant()
    def a_hand_earns_a_pupil_one_star(self):
        for hand in self.game.hands.values():
            assert (
                max(Counter(a.player for a in hand.awards if a.player and a.stars).values(), default=1) == 1
            )

    @invariant()
    def no_hand_comes_twice(self):
        dealt = [self.game.dealer.values(hand.cards) for hand in self.game.hands.values()]
        assert len(set(dealt)) == len(dealt)

    @invariant()
    def the_floor_is_held_by_a_member_who_is_here(self):
        turn = self.play.view().get("turn")
        if turn and self.game.running:
            here = set(self.game.scores.members(turn["team"])) - self.play.away
            assert turn["id"] in here or not here


class MostMethods(AnyGame):
    format = "methods"

    @invariant()
    def a_team_scores_a_method_once(self):
        for hand in self.game.hands.values():
            found = {(answer.team or -answer.player, answer.method) for answer in hand.solutions}
            points = sum(award.points for award in self.game.scores.awards if award.deal == hand.id)
            assert points == (0 if hand.voided else len(found))


class Puzzles(AnyGame):
    format = "puzzles"

    @invariant()
    def a_puzzle_has_one_winner_and_moves_no_rating(self):
        for hand in self.game.hands.values():
            assert sum(award.points for award in hand.awards) == bool(hand.solutions)
        assert not self.play.outcomes


class Climb(AnyGame):
    format = "climb"

    @rule(who=ANY, type=st.sampled_from(["skip", "skip", "carry_on", "pass_turn", "take_turns", "easier"]))
    def climb(self, who, type):
        if player := self.pupil(who):
            self.play.send(None if type == "easier" else player, type, deal=self.deal(player), player=player)

    @rule(deal=ANY)
    def void_any_hand(self, deal):
        self.play.send(None, "void", deal=deal)

    @rule(who=ANY)
    def change_tablet(self, who):
        if player := self.pupil(who):
            self.play.tablets[player] = max(self.play.tablets.values()) + 1000
            self.play.wait(0)

    def check_teams(self, awards, standing):
        lifts = [lift for lift in self.logged(Lifted) if not self.game.hands[lift.deal].voided]
        mountain = self.play.view()["mountain"]
        assert mountain["total"] == len(lifts) == len(awards)
        for rope in mountain["ropes"] if not standing else ():
            height = sum(100 / lift.members for lift in lifts if lift.team == rope["team"])
            assert rope["height"] == pytest.approx(height, abs=0.51)

    @invariant()
    def a_tablet_with_somebody_to_play_shows_a_hand_of_one_of_its_pupils(self):
        for player in self.game.scores.seated() if self.game.running else ():
            view, together = self.play.view(player), {player, *self.play.moment.beside(player)}
            if not together & self.play.away and not view["done"]:
                assert view["deal"]["player"] in together
                assert view["phase"] == "playing" or view["clock"]

    @invariant()
    def every_open_hand_is_on_a_tablet_and_none_on_the_projector(self):
        on_show = {hand.id for hand in self.game.live_hands()}
        assert all(hand.closed or hand.id in on_show for hand in self.game.hands.values())
        assert '"rank"' not in json.dumps(self.play.view())

    @invariant()
    def typed_hands_come_in_order(self):
        typed = list(self.game.settings.hands)
        for player in self.game.scores.players if typed else ():
            dealt = [
                tuple(c.rank for c in h.cards) for h in self.game.hands_of(player) if h.dealt.again is None
            ]
            assert dealt == typed[: len(dealt)]

    @invariant()
    def views_change_only_with_their_revision(self):
        seen = self.__dict__.setdefault("seen", {})
        for player in self.game.scores.seated():
            channel = self.game.channel_of(player)
            if (revision := self.game.revision(channel)) is not None:
                views = self.play.view(player), self.play.me(player)
                assert seen.setdefault((player, channel, revision), views) == views


@pytest.mark.parametrize("machine", [Race, Tables, Contest, MostMethods, Puzzles, Climb])
def test_no_order_of_events_breaks_the_format(machine):
    quick = settings(
        max_examples=40 if machine in (Puzzles, Climb) else 60,
        stateful_step_count=50,
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(machine, settings=quick)
