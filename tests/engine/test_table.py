import pytest

from engine.core.game import Drawn, Seat
from engine.core.moves import MoveUndone, Undo
from engine.errors import BadFile, IllegalMove, StaleMove
from engine.games.briefcases.commands import ChooseCase, MakeOffer, OpenCase
from engine.games.briefcases.events import CaseChosen, CaseOpened, OfferMade
from tests.support.games import answer, new_table, refusing_answers


def test_a_move_is_recorded_before_anyone_hears_of_it():
    table, order = new_table(), []
    table.recorder = type("MoveRecorder", (), {"append": lambda _, move: order.append("saved")})()
    table.subscribe(lambda update: order.append("told"))
    answer(table, 1)
    assert order == ["saved", "told"]


def test_a_move_that_cannot_be_recorded_does_not_happen():
    class FullDisk:
        def append(self, move):
            raise BadFile("log", "the disk is full")

    table, heard = new_table(), []
    table.recorder, before = FullDisk(), table.state
    table.subscribe(heard.append)
    with pytest.raises(BadFile):
        answer(table, 1)
    assert (table.state, table.seq, heard) == (before, 2, [])


def test_a_late_subscriber_hears_every_public_event_and_no_other():
    table, heard = answer(new_table(), 1), []
    table.subscribe(heard.append)
    answer(table, 2)
    assert [(update.seq, type(update.event)) for update in heard] == [
        (3, CaseChosen),
        (4, CaseOpened),
        (5, OfferMade),
    ]


def test_a_stale_command_is_refused():
    table = new_table("us")
    answer(table, 1)
    asked_at = table.seq
    table.play(OpenCase(2), after=asked_at)
    with pytest.raises(StaleMove):
        table.play(OpenCase(3), after=asked_at)


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        (Seat.BANKER, ChooseCase(1)),
        (Seat.PLAYER, MakeOffer(5)),
        (Seat.PLAYER, Drawn(tuple(range(11)))),
        (Seat.PLAYER, Undo(2)),
    ],
)
def test_nobody_moves_for_another_seat(seat, command):
    with pytest.raises(IllegalMove):
        new_table().submit(seat, command)


def test_the_dealer_cannot_place_a_prize_twice():
    with pytest.raises(IllegalMove, match="cannot have drawn"):
        new_table(layout=[0] * 11)


def test_undo_takes_back_a_move_and_the_bankers_answer_and_is_itself_an_event():
    table = answer(new_table(), 1)
    before = table.state
    answer(table, 2).undo()
    assert table.state == before
    assert table.recorded_moves[-1].events == (MoveUndone(back_to=3),)
    assert (table.seq, [move.seq for move in table.moves]) == (6, [2, 3])


def test_undo_stops_at_the_layout():
    table = answer(new_table(), 1, 2, "no deal")
    for _ in range(3):
        table.undo()
    with pytest.raises(IllegalMove, match="no move to take back"):
        table.undo()
    with pytest.raises(IllegalMove):
        table.submit(Seat.HOST, Undo(back_to=1))
    assert table.state == new_table().state


def test_nothing_is_undone_after_the_final_reveal():
    with pytest.raises(IllegalMove, match="over"):
        answer(new_table(), *refusing_answers()).undo()


def test_a_subscriber_can_leave():
    table, heard = new_table(), []
    leave = table.subscribe(heard.append)
    answer(table, 1)
    leave()
    answer(table, 2)
    assert [update.sentence for update in heard] == ["Case 1 is set aside as the player's own."]
