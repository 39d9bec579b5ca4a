"""A show that runs itself: its pace, its scores, its class list and its real prizes."""

from collections import Counter

import pytest

from engine.errors import IllegalMove
from engine.hosting.pace import expected_minutes
from engine.hosting.runner import Runner
from engine.show import commands as do
from engine.show.events import Showing, Step
from engine.show.people import free_names
from engine.show.plan import Member
from tests.support.games import write_toml
from tests.support.lessons import PacedRoom, lesson, never_deals
from tests.support.phones import SMALL, Room


def at_first_question(*names, **settings):
    room = lesson(*names, **settings).start()
    room.pick()
    room.wait(2)  # the room is shown which case was set aside
    return room


@pytest.mark.parametrize("explanation", ["", "x" * 150])
def test_twenty_questions_take_one_key_and_under_twenty_minutes(explanation):
    room = lesson("Ana", "Ben", explanation=explanation).start().run(never_deals, seconds=15)
    assert [one.question for one in room.show.marked] == list(range(20))
    assert 20 * 15 < room.now < 20 * 60
    expected = expected_minutes(room.show.plan, room.show.hosting, room.view.edition)
    assert expected == pytest.approx(room.now / 60, abs=1)


@pytest.mark.parametrize(
    ("count", "games", "sizes"), [(20, 1, {2, 3}), (4, 1, {1}), (20, 2, {1, 2})]
)
def test_questions_are_asked_once_and_spread_evenly(count, games, sizes):
    room = lesson("Ana", questions=count, games=games, pause=0, shuffles_questions=True)
    room.start().run(never_deals, seconds=0)
    assert sorted(one.question for one in room.show.marked) == list(range(count))
    assert set(Counter((one.game, one.pick) for one in room.show.marked).values()) == sizes
    assert len(room.results.games) == games


def test_answers_close_two_seconds_after_the_last_who_is_connected():
    room = at_first_question("Ana", "Ben", "Gone")
    room.pacer.is_connected = lambda person: person != 3
    room.answer(Ana="B")
    room.wait(10)
    room.answer(Ben="A")
    room.wait(1.75)
    room.answer(Ben="B")
    assert room.seen.step is Step.ASKING
    room.wait(0.25)
    assert room.seen.tally.right == 2 and room.seen.question_count == (1, 20)


def test_the_pace_waits_for_somebody_with_no_phone_until_the_timer_ends():
    room = at_first_question("Ana")
    room.pacer.is_connected = lambda person: False
    room.host(do.AddPerson("Sam")).answer(Ana="B")
    room.wait(44)
    assert room.seen.awaited_without_phone == ("Sam",)
    room.wait(1)
    assert room.seen.step is Step.ANSWER


def test_no_animation_uses_up_the_timer_and_the_answer_stays_when_nobody_was_right():
    room = at_first_question("Ana", questions=9, timer=20)
    room.answer(Ana="A")
    room.wait(2)
    room.wait(4.75)
    assert room.seen.tally.right == 0 and not room.view.opened
    room.wait_for(Step.ASKING).wait(4.5)
    assert room.seen.picks[-1].name == "" and room.time_left == 20
    room.wait(1)
    assert room.time_left == 19


def test_a_pause_stops_the_timer_and_every_key_still_works():
    room = at_first_question("Ana")
    room.wait(5)
    room.host(do.SetPause(True)).wait(600, step=10)
    assert room.time_left == 40
    room.host(do.SkipQuestion(), do.Undo()).wait(100, step=10)
    assert room.seen.is_paused and room.seen.question.text == "0 + 1?"
    room.host(do.SetPause(False)).wait(45)
    assert room.seen.step is Step.ANSWER
    with pytest.raises(IllegalMove, match="needs no pause"):
        Room().host(do.SetPause(True))


def test_a_pupil_keeps_the_part_that_they_got_right(tmp_path):
    def answer_of(name, room):
        if room.step is not Step.ASKING:
            return "deal"
        return "B" if room.question_count[0] <= {"Ana": 7, "Ben": 9, "Cy": 0}[name] else "A"

    edition = write_toml(tmp_path, "prizes = [100, 100, 100, 100]\n[banker]\nkind = 'fair'\n")
    room = lesson("Ana", "Ben", "Cy", questions=9, game=edition, pause=0).start().run(answer_of, 0)
    rows = [(one.name, one.winnings, one.score, one.place) for one in room.people.values()]
    assert rows == [("Ben", 100_00, 100_00, 1), ("Ana", 100_00, 77_78, 2), ("Cy", 100_00, 0, 3)]
    missed = room.seen_by("Ana").corrections
    assert [(one.question.text, one.answer) for one in missed] == [("7 + 1?", "A"), ("8 + 1?", "A")]


def test_a_late_pupil_keeps_their_part_of_the_whole_games_questions():
    room = at_first_question("Ana", questions=4, pause=0)
    room.close(Ana="B")
    room.join("Late")
    late = room.run(never_deals, seconds=0).people["Late"]
    assert (late.right, late.asked) == (3, 3) and late.score * 4 == late.winnings * 3


def test_with_a_class_list_only_its_names_join_in_their_own_spelling_and_team():
    roster = Member("Zoë de Boer-van der Westhuizen", "Red"), Member("Ben", "Blue")
    room = Room("ZOË DE BOER-VAN DER WESTHUIZEN", roster=roster, teams=("Red", "Blue"))
    assert room.seen.names == ((roster[0].name, "Red"),) and free_names(room.show) == ["Ben"]
    with pytest.raises(IllegalMove, match="not on the class list"):
        room.join("Rude Word")
    with pytest.raises(IllegalMove, match="is taken"):
        room.join(roster[0].name)
    room.host(do.AddPerson("Visitor"), do.AddPerson("ben"))
    assert room.seen.names[1:] == (("Visitor", "Blue"), ("Ben", "Blue"))


@pytest.fixture
def party(tmp_path):
    """The places are Ana, Ben and Cy, and Ana is about to choose."""
    prizes = "Bike", "Mug", "Mug", "Pen"
    room = PacedRoom("Cy", "Ben", "Ana", game=write_toml(tmp_path, SMALL), prizes=prizes).start()
    room.offer(9000)
    room.close(Ana="deal")
    room.offer(8000)
    room.close(Ben="deal")
    room.close()
    return room


def test_real_prizes_are_chosen_in_order_of_place(party):
    assert party.seen.prizes_left == ((1, "Bike"), (2, "Mug"), (4, "Pen"))
    with pytest.raises(IllegalMove):
        party.answer(Ben="1")
    party.answer(Ana="mug")
    party.wait(44)
    assert party.seen.showing is Showing.SCORES and not party.seen.is_over
    party.wait(1)  # Ben does not choose
    party.runner.close()
    again = Room(runner=Runner.resume(party.runner.path))
    again.answer(Cy="4")
    again.host(do.Undo()).answer(Cy="3")
    assert [one.prize for one in again.people.values()] == ["Mug", "Bike", "Mug"]
    assert again.seen.is_over
    with pytest.raises(IllegalMove, match="handed out"):
        again.runner.next_game()


def test_a_tie_for_a_prize_is_drawn_from_the_seed_and_not_by_who_joined_first(tmp_path):
    def first_to_choose(seed):
        room = Room(
            "Ana", "Ben", game=write_toml(tmp_path, SMALL), seed=seed, prizes=("Bike",), games=1
        )
        room.start().finish()
        return room.seen.whose_turn

    choosers = [first_to_choose(seed) for seed in range(8)]
    assert set(choosers) == {"Ana", "Ben"} and first_to_choose(3) == choosers[3]
