"""The rules of a show, and its one undo."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.core.game import Drawn, Seat
from engine.errors import IllegalMove, StaleMove
from engine.games.briefcases.commands import OpenCase
from engine.games.briefcases.view import Phase
from engine.hosting.saved_shows import verify_show
from engine.show.commands import EndShow, MarkAnswer, ShowScores, ToggleShowing, Undo
from engine.show.decide import decide
from engine.show.events import Mark, Marked, Showing, Step, StepBegun, Verdict
from engine.show.results import results_of
from engine.store.logs.reader import verify_log
from tests.support.hosting import begin_show, log_of, marks_of, quiz_plan, type_lines, winners_of


def test_a_mark_is_an_event_that_names_its_question_and_who_was_asked():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "right", 2, "wrong")
    assert decide(host.show, Seat.HOST, MarkAnswer(True)) == (
        Marked(2, (Mark(3, Verdict.RIGHT),)),
        StepBegun(Step.ANSWER, 3),
    )


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        (Seat.PLAYER, MarkAnswer(True)),
        (Seat.PLAYER, ToggleShowing(Showing.MEAN)),
        (Seat.PLAYER, OpenCase(2)),
        (Seat.PLAYER, Undo()),
        (Seat.DEALER, OpenCase(2)),
        (Seat.DEALER, Drawn(tuple(range(10)))),
        (Seat.HOST, OpenCase(2)),
        (Seat.HOST, ShowScores()),
        (Seat.PLAYER, EndShow()),
    ],
)
def test_while_a_question_is_open_no_seat_gets_round_it(seat, command):
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1)
    before = host.show, host.runner.path.read_bytes()
    with pytest.raises(IllegalMove):
        host.play(command, seat=seat)
    assert (host.show, host.runner.path.read_bytes()) == before


def test_undo_takes_back_the_refusal_and_not_an_earlier_mark():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "right", 2, "right", "call", "ring", "no deal", "undo")
    assert len(marks_of(host)) == 2 and host.table.view.phase is Phase.DECIDING


def test_undo_drops_an_offer_that_was_only_begun_and_leaves_the_mark():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "right", 2, "right", "call", "undo", 3)
    assert len(marks_of(host)) == len(host.table.view.opened) == 2


def test_teams_whose_points_round_alike_are_still_ranked():
    host = begin_show(plan=quiz_plan(teams=("Red", "Blue")))
    type_lines(host, 1, "right", 2, "wrong", "right", 3, "right", 4, "ring 2", "deal", "reveal")
    assert [*results_of(host.show).teams.values()] == [("Red", 100, 1), ("Blue", 100, 2)]


def test_a_mark_for_a_question_that_has_gone_is_refused_but_the_mean_asks_nothing_new():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1)
    seen = host.prompt_id
    type_lines(host, "mean")
    host.play(MarkAnswer(False, waits=False), seen)
    with pytest.raises(StaleMove):
        host.play(MarkAnswer(False, waits=False), seen)


def test_commands_from_two_threads_go_through_one_at_a_time():
    def mark_wrong(_thread):
        for _ in range(20):
            host.runner.submit(Seat.HOST, MarkAnswer(False, waits=False))

    host = begin_show(plan=quiz_plan())
    type_lines(host, 1)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(mark_wrong, range(2)))
    assert len(verify_show(host.runner.path).marked) == 40


def test_the_room_can_be_shown_the_answer_before_it_is_marked():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "show")
    assert host.room.tally.question.right_letters == ["B"] and marks_of(host) == []
    with pytest.raises(IllegalMove, match="marked first"):
        type_lines(host, "continue")
    type_lines(host, "right", 2)
    assert marks_of(host) == [True] and len(host.view.opened) == 1


def test_a_mistaken_next_is_taken_back_with_its_log():
    host = begin_show(names=["Ana", "Ben"])
    type_lines(host, 1, 2, 3, 4, "ring 30", "deal", "reveal")
    before = host.show
    type_lines(host, "next", 5)
    second = log_of(host)
    type_lines(host, "undo", "undo")
    assert host.show == before and not second.exists()
    with pytest.raises(IllegalMove, match="game is over"):
        type_lines(host, "undo")


@pytest.mark.parametrize(
    ("lines", "prize"),
    [
        ("ring 30; deal", "30 points"),
        ("ring 30; no deal; 5", None),
        ("ring 30; counter 40; accept", "40 points"),
        ("ring 30; no deal; 5; 6; swap", None),
        ("ring 30; no deal; 5; 6; ring 31; counter 50", None),
    ],
)
def test_the_finale_plays_a_game_out_once_an_offer_has_been_answered(lines, prize):
    host = begin_show(names=["Ana"])
    type_lines(host, 1, 2, 3, 4, lines, "finale")
    own_case = host.view.edition.prize_name(host.show.game.state.layout[0])
    assert host.room.step is Step.ENDED and winners_of(host) == (("Ana", prize or own_case),)
    assert verify_log(log_of(host)).ending


def test_the_finale_drops_a_game_with_no_answered_offer_and_can_then_be_taken_back():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "right", 2, "right", 3, "right", 4, "ring 30", "finale")
    results = results_of(host.show)
    assert results.games == () and marks_of(host) == [True] * 3
    assert [team.place for team in results.teams.values()] == [None] * 4
    type_lines(host, "undo", "deal")
    assert host.view.deal.amount == 30_00
