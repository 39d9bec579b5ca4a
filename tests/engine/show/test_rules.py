"""The rules of a show, and its one undo."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from pathlib import Path

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.core.game import Drawn, Seat
from engine.core.header import PERSON, Show, new_header
from engine.core.moves import Undo
from engine.errors import IllegalMove, StaleMove
from engine.games.briefcases.commands import MakeOffer, OpenCase
from engine.games.briefcases.view import Phase
from engine.hosting.saved_shows import verify_show
from engine.hosting.show_file import decode_show, encode_show
from engine.hosting.show_table import ShowTable
from engine.show.commands import BeginGame, CarryMarkOver, MarkAnswer, ShowScores, ToggleMean
from engine.show.decide import decide
from engine.show.events import AnswerMarked, AnswerShown
from engine.show.evolve import evolve
from engine.show.plan import ShowHeader
from engine.show.scores import scores_of
from engine.show.state import ShowState
from engine.store.logs.checking import lines_of
from engine.store.rules.setups import find_setup
from tests.support.hosting import CLASSROOM, begin_show, marks_of, quiz_plan, type_lines


def test_a_mark_names_its_pick_its_question_and_its_team():
    show = begin_show(plan=quiz_plan())
    type_lines(show, 1, "right", 2, "wrong")
    assert decide(show.state, Seat.HOST, MarkAnswer(True)) == (
        AnswerMarked(1, 2, "Green", True),
        AnswerShown(),
    )


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        (Seat.PLAYER, MarkAnswer(True)),
        (Seat.PLAYER, ToggleMean()),
        (Seat.PLAYER, OpenCase(2)),
        (Seat.PLAYER, Undo(3)),
        (Seat.DEALER, OpenCase(2)),
        (Seat.DEALER, Drawn(tuple(range(10)))),
        (Seat.HOST, OpenCase(2)),
        (Seat.HOST, ShowScores()),
        (Seat.HOST, CarryMarkOver(0, "Red", True)),
    ],
)
def test_while_a_question_is_open_no_seat_gets_round_it(seat, command):
    show = begin_show(plan=quiz_plan())
    type_lines(show, 1)
    before = show.state, show.path.read_bytes()
    with pytest.raises(IllegalMove):
        show.play(seat, command)
    assert (show.state, show.path.read_bytes()) == before


def test_undo_takes_back_the_refusal_and_not_an_earlier_mark():
    show = begin_show(plan=quiz_plan())
    type_lines(show, 1, "right", 2, "right", "call", "ring", "no deal", "undo")
    assert len(marks_of(show)) == 2 and show.table.view.phase is Phase.DECIDING


def test_undo_drops_an_offer_that_was_only_begun_and_leaves_the_mark():
    show = begin_show(plan=quiz_plan())
    type_lines(show, 1, "right", 2, "right", "call", "undo", 3)
    assert len(marks_of(show)) == len(show.table.view.opened) == 2


def test_teams_whose_points_round_alike_are_still_ranked():
    show = begin_show(plan=quiz_plan(teams=("Red", "Blue")))
    type_lines(show, 1, "right", 2, "wrong", "right", 3, "right", 4, "ring 2", "deal")
    assert [score[:3] for score in scores_of(show.state)] == [(1, "Red", 100), (2, "Blue", 100)]


def test_a_mark_for_a_question_that_has_gone_is_refused_but_the_mean_asks_nothing_new():
    show = begin_show(plan=quiz_plan())
    type_lines(show, 1)
    seen = show.seq
    type_lines(show, "mean")
    show.play(Seat.HOST, MarkAnswer(False), after=seen)
    with pytest.raises(StaleMove):
        show.play(Seat.HOST, MarkAnswer(False), after=seen)


def test_commands_from_two_threads_go_through_one_at_a_time():
    def mark_wrong(_thread):
        for _ in range(20):
            show.play(Seat.HOST, MarkAnswer(False))

    show = begin_show(plan=quiz_plan())
    type_lines(show, 1)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(mark_wrong, range(2)))
    assert verify_show(show.path).state.marks_given == 40


class RandomEvening(RuleBasedStateMachine):
    """The model is a stack of the states that an undo must lead back to."""

    @initialize(
        wrong=st.sampled_from(["pass", "dealer"]), game_each=st.booleans(), has_quiz=st.booleans()
    )
    def begin(self, wrong, game_each, has_quiz):
        plan = quiz_plan(teams=("Red", "Blue"), wrong=wrong, game_each=game_each)
        self.setup = find_setup(CLASSROOM)
        self.show = ShowTable(
            self.setup.game,
            ShowHeader("id", "briefcases", plan if has_quiz else attrs.evolve(plan, questions=())),
        )
        self.next_game()

    @precondition(lambda self: self.show.state.turn is None)
    @rule()
    def next_game(self):
        number = len(self.show.tables) + 1
        header = new_header(self.setup, number)
        header = attrs.evolve(
            header,
            seats=attrs.evolve(header.seats, banker=PERSON),
            show=Show("id", number),
            contestant=self.show.header.usual_name(number),
        )
        self.show.play(Seat.HOST, BeginGame(header))
        self.earlier = []

    @precondition(lambda self: self.show.state.turn is not None)
    @rule(choices=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def answer_what_is_asked(self, choices):
        for choice in choices:
            state = self.show.state
            if state.question is not None:
                self.step(Seat.HOST, MarkAnswer(choice % 3 > 0))
            elif state.turn is Seat.BANKER:
                self.step(Seat.BANKER, MakeOffer(100 * choice))
            elif state.turn is Seat.PLAYER:
                moves = state.plugin.legal_moves(state.view)
                self.step(Seat.PLAYER, moves[choice % len(moves)])

    @rule()
    def call_within_the_round(self):
        with suppress(IllegalMove):
            self.step(Seat.BANKER, MakeOffer(7_00))

    @rule()
    def toggle_the_mean(self):
        with suppress(IllegalMove):
            self.show.play(Seat.HOST, ToggleMean())

    @rule()
    def undo(self):
        if self.earlier and self.show.state.turn is not None:
            self.show.play(Seat.HOST, self.show.undo_command())
            assert self.show.state == self.earlier.pop()
        else:
            with pytest.raises(IllegalMove):
                self.show.undo_command()

    def step(self, seat, command):
        before = self.show.state
        self.show.play(seat, command)
        self.earlier.append(before)

    @invariant()
    def the_games_logs_agree_with_the_show(self):
        assert [table.state for table in self.show.tables] == [
            game.state for game in self.show.state.games
        ]

    @invariant()
    def the_teams_share_all_that_was_won(self):
        views = [table.view for table in self.show.tables]
        won = sum(view.deal.worth if view.deal else view.winnings or 0 for view in views)
        assert abs(sum(score.cents for score in scores_of(self.show.state)) - won) <= 100

    def teardown(self):
        if not hasattr(self, "show"):
            return
        show, standing = self.show, []
        for move in show.recorded_moves:
            if isinstance(move.command, Undo):
                standing = [one for one in standing if one.seq <= move.command.back_to]
            else:
                standing.append(move)
        events = [event for move in standing for event in move.events]
        assert reduce(evolve, events, ShowState(show.header, self.setup.game)) == show.state
        read = decode_show(Path("a.show"), lines_of(Path("a.show"), encode_show(show), 2**20))
        assert read.show.state == show.state


RandomEvening.TestCase.settings = settings(max_examples=30, stateful_step_count=40)
TestRandomEvening = RandomEvening.TestCase
