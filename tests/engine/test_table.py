from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy
from threading import Barrier

import pytest

import dealhouse
from engine.amounts.formatting import format_amount
from engine.core.game import Drawn, Seat
from engine.core.moves import MoveUndone, Undo
from engine.errors import BadFile, IllegalMove, StaleMove
from engine.games.briefcases.commands import ChooseCase, MakeOffer, OpenCase
from engine.games.briefcases.events import CaseChosen, CaseOpened, OfferMade, OfferRefused
from engine.words.catalogues import use_language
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
    prompted_after = table.seq
    table.play(OpenCase(2), after=prompted_after)
    with pytest.raises(StaleMove):
        table.play(OpenCase(3), after=prompted_after)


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


def test_two_threads_move_one_at_a_time(tmp_path):
    def open_cases(game, cases):
        for case in cases:
            for text in (case, "no deal"):
                with suppress(IllegalMove):
                    game.move(text)

    for seed in range(5):
        with dealhouse.play("us", seed=seed, log=tmp_path / f"{seed}.jsonl") as game:
            game.move(1)
            with ThreadPoolExecutor(2) as threads:
                list(threads.map(open_cases, [game] * 2, [range(2, 14), range(14, 26)]))
        assert dealhouse.load(tmp_path / f"{seed}.jsonl").events == game.events
        assert len(game.view.opened) >= 6


def test_a_listener_that_raises_affects_neither_the_game_nor_the_next_listener(caplog):
    game, heard = dealhouse.play("classic", seed=1), []
    game.subscribe(lambda event, sentence: 1 / 0)
    game.subscribe(lambda event, sentence: heard.append(type(event)))
    game.move(1)
    assert "the banker offers" in game.move(2)[-1]
    assert heard == [CaseChosen, CaseOpened, OfferMade] and "ZeroDivisionError" in caplog.text


def test_a_listener_that_moves_does_not_change_the_order_for_the_next():
    game, heard = dealhouse.play("classic", seed=1), []
    game.subscribe(lambda event, _: isinstance(event, OfferMade) and game.move("no deal"))
    game.subscribe(lambda event, _: heard.append(type(event)))
    game.move(1)
    game.move(2)
    assert heard == [CaseChosen, CaseOpened, OfferMade, OfferRefused]


def test_no_answer_lands_on_an_offer_that_nobody_saw():
    failures = iter([True])

    def banker(view, rng):
        if next(failures, False):
            raise RuntimeError("the line is busy")
        return 500_00

    game = dealhouse.play("classic", seed=1, banker=banker)
    game.move(1)
    with pytest.raises(dealhouse.BrokenPlugin):
        game.move(2)
    with pytest.raises(StaleMove):
        game.move("no deal")
    assert game.question == "$500: deal or no deal?"


def test_two_viewers_read_one_event_in_their_own_languages():
    def listen_in(code):
        use_language(code)
        heard = []
        game.subscribe(lambda event, sentence: heard.append(sentence))
        both_have_chosen.wait()
        return heard, format_amount(1000_00, "")

    game, both_have_chosen = dealhouse.play("classic", seed=1), Barrier(2)
    with ThreadPoolExecutor(2) as threads:
        (german, german_amount), (english, english_amount) = threads.map(listen_in, ["de", "en"])
    assert game.move(1) == english == ["Case 1 is set aside as the player's own."]
    assert german[0].startswith("Koffer 1") and (german_amount, english_amount) == (
        "1.000",
        "1,000",
    )


def test_a_copy_of_a_game_goes_on_by_itself():
    game = dealhouse.play("classic", seed=1)
    copied = deepcopy(game)
    copied.move(4)
    assert (game.view.own, copied.view.own) == (None, 4)
