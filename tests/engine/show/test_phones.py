"""The ten rules of a room that plays on phones."""

from collections import Counter

import pytest

from engine.core.game import Seat
from engine.errors import BadRequest, IllegalMove
from engine.games.briefcases import commands as game
from engine.hosting.plans import new_phones
from engine.hosting.runner import Runner
from engine.quiz.question import Question
from engine.show import commands as do
from engine.show.events import Step
from engine.show.marks import other_answers
from engine.show.plan import Plan
from engine.store.logs.reader import read_log
from engine.store.rules.setups import find_setup
from tests.support.games import DATA, run, run_json
from tests.support.hosting import FUNDRAISER
from tests.support.phones import Room

CAPITAL = (Question("Capital of Peru?", "Lima", ("Quito", "Lima", "Bogotá")),)
HALF = (Question("Half of one?", "1/2"),)


def logs_by_name(room):
    assert room.runner.save_logs() is None
    logs = room.runner.path.parent.glob("*.jsonl")
    return {read_log(path).table.header.contestant: path for path in logs}


def test_a_deal_settles_one_game_and_the_shared_game_goes_on_to_the_swap():
    room = Room("Ana", "Ben", "Cy", "Di").start()
    room.offer(5000)
    room.close(Ana="deal", Ben="no deal")
    assert room.seen.tally.decisions == {"deal": 1, "no deal": 1, "": 2}
    room.offer(7000)
    assert len(room.seen.asked) == 3
    room.answer(Ana="deal")  # only for fun
    room.close(Ben="deal")
    room.finish(Cy="swap")
    won = {one.name: one.winnings for one in room.people.values()}
    assert won == {"Ana": 5000_00, "Ben": 7000_00, "Cy": room.prize_in(11), "Di": room.prize_in(1)}
    for name, path in logs_by_name(room).items():
        assert read_log(path).table.ending.winnings == won[name]
        assert run("verify", path).exit_code == 0
    assert len(logs_by_name(room)) == 4


def test_the_picks_go_round_in_a_seeded_order_and_one_who_dealt_still_picks():
    def pickers(seed):
        room = Room("Ana", "Ben", "Cy", game="us", seed=seed).start()
        order = [room.pick() for _pick in range(7)]
        room.offer(100)
        room.close(Ana="deal", Ben="deal", Cy="deal")
        return [*order, room.pick(), room.pick()]

    order = pickers(1)
    assert sorted(order[:3]) == ["Ana", "Ben", "Cy"] and order == order[:3] * 3 == pickers(1)
    assert any(pickers(seed) != order for seed in (2, 3, 4))


def test_the_pick_goes_to_somebody_right_who_has_had_the_fewest():
    room = Room("Ana", "Ben", "Cy", game="us", questions=CAPITAL).start()
    picks = Counter([room.pick()])
    for _question in range(5):
        room.close(Ana="B", Ben="b", Cy="A")
        assert picks[room.seen.whose_turn] == min(picks["Ana"], picks["Ben"])
        assert room.seen.whose_turn != "Cy"
        picks[room.pick()] += 1
    room.close(Cy="C")  # nobody is right, so the dealer picks
    assert len(room.view.opened) == 6 and room.seen.whose_turn == ""


def test_the_host_can_pick_in_somebodys_place_but_nobody_else_can():
    room = Room("Ana", "Ben").start()
    other = "Ana" if room.seen.whose_turn == "Ben" else "Ben"
    with pytest.raises(IllegalMove, match="not your pick"):
        room.runner.submit(Seat.PLAYER, do.Answer(room.number(other), "3"))
    room.runner.submit(Seat.PLAYER, game.ChooseCase(4))
    assert (room.view.own, room.seen.whose_turn) == (4, other)


def test_the_host_sees_other_typed_answers_grouped_and_may_accept_one():
    room = Room("Ana", "Ben", "Cy", "Di", questions=HALF).start()
    room.pick()
    room.answer(Ana="two", Ben="a half", Cy="A  Half")
    room.host(do.CloseAnswers(waits=True))
    assert [(one.text, len(one.marks)) for one in other_answers(room.show)] == [
        ("a half", 2),
        ("two", 1),
    ]
    room.host(do.ToggleAccepted("a half")).host(do.GoOn())
    assert room.seen.whose_turn in ("Ben", "Cy")


def test_an_answer_can_be_changed_and_nobody_sees_the_split_before_it_is_closed():
    room = Room("Ana", "Ben").start()
    room.offer(5000)
    before = room.seen_by("Ben")
    room.answer(Ana="deal")
    room.answer(Ana="no deal")
    assert room.seen_by("Ben") == before
    assert (room.seen.tally, room.seen.answered) == (None, 1)
    room.close()
    assert room.seen.tally.decisions == {"deal": 0, "no deal": 1, "": 1}


def test_no_answer_is_in_the_log_and_left_out_of_reviews_and_fits():
    room = Room("Ana").start()
    room.offer(900_000)
    room.close()
    room.offer(1)
    room.close(Ana="no deal")
    room.offer(200_000)
    room.close(Ana="deal")
    room.finish()
    log = logs_by_name(room)["Ana"]
    assert log.read_text(encoding="utf-8").count('"LeftUnanswered"') == 1
    review = run_json("review", log)
    assert [one["round"] for one in review["decisions"]] == [2, 3]
    assert run_json("fit", "risk", log, "--from-round", 1)["decisions"] == 2


def test_somebody_late_plays_the_game_if_they_join_before_its_last_offer_has_closed():
    room = Room("Ana", questions=CAPITAL).start()
    for _round in range(8):
        room.offer(100)
        room.close()
    room.offer(700)
    room.join("Ben")
    room.close(Ben="deal")
    room.join("Cy")
    assert not room.seen_by("Cy").is_asked
    room.close()
    logs = logs_by_name(room)
    assert set(logs) == {"Ana", "Ben"} and room.people["Ben"].winnings == 700_00
    assert logs["Ben"].read_text(encoding="utf-8").count('"LeftUnanswered"') == 8
    assert (room.people["Ana"].asked, room.people["Ben"].asked) == (9, 0)
    room.runner.next_game()
    room.offer(100)
    assert room.seen_by("Cy").is_asked


def test_ties_share_a_place_and_a_team_has_the_mean_of_its_members():
    room = Room(teams=("Red", "Blue", "Empty"))
    for name, team in [("Ana", "red"), ("Ben", "Red"), ("Cy", "Blue")]:
        room.join(name, team)
    room.start().pick()
    room.offer(300)
    room.close(Ana="deal", Cy="deal")
    room.offer(100)
    room.close(Ben="deal")
    room.finish()
    people = [(p.name, p.winnings, p.place) for p in room.people.values()]
    assert people == [("Ana", 300_00, 1), ("Cy", 300_00, 1), ("Ben", 100_00, 3)]
    teams = [("Blue", 300_00, 1), ("Red", 200_00, 2), ("Empty", 0, None)]
    assert [*room.results.teams.values()] == teams


@pytest.mark.parametrize(
    ("edition", "contestants", "reason"),
    [
        (DATA / "twists.toml", [], "no twists"),
        (FUNDRAISER, [], "won only once"),
        ("classic", ["Ana"], "no named contestants"),
    ],
)
def test_what_does_not_suit_phones_is_refused_with_the_reason(edition, contestants, reason):
    with pytest.raises(BadRequest, match=reason):
        Runner.begin(find_setup(edition), contestants, 1, None, Plan(phones=new_phones()))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ANA", "is taken"),
        (" A\u200bna ", "cannot be shown|is taken"),
        ("x" * 25, "1 to 24"),
        ("\u3164", "can be seen"),
        ("\x1b[2J", "cannot be shown"),
    ],
)
def test_a_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(IllegalMove, match=reason):
        Room("Ana").join(name)


def test_the_room_takes_250_and_a_shut_door_still_lets_a_seat_be_handed_on():
    room = Room(*(f"Pupil {number}" for number in range(250)))
    with pytest.raises(IllegalMove, match="it takes 250"):
        room.join("One more")
    room.host(do.Remove(1)).host(do.ToggleDoor())
    with pytest.raises(IllegalMove, match="shut the door"):
        room.join("One more")


def test_an_undo_opens_an_offer_again_and_keeps_who_has_joined_since():
    room = Room("Ana", "Ben").start()
    room.offer(5000)
    room.close(Ana="deal")
    room.join("Cy")
    room.host(do.Rename(room.number("Ben"), "Bea"))
    room.host(do.Undo())
    assert [name for name, _team in room.seen.names] == ["Ana", "Bea", "Cy"]
    assert room.seen.are_answers_open and room.seen_by("Ana").answer == "deal"


def test_removing_whoever_has_the_pick_passes_it_on():
    room = Room("Ana", "Ben").start()
    picker = room.seen.whose_turn
    room.host(do.Remove(room.number(picker)))
    assert {picker, room.seen.whose_turn} == {"Ana", "Ben"}


def test_a_team_is_the_mean_of_those_who_played_and_nobody_changes_a_finished_game():
    room = Room(teams=("Red", "Blue"))
    for name, team in [("Ana", "Red"), ("Ben", "Red"), ("Cy", "Blue")]:
        room.join(name, team)
    room.start().offer(100)
    room.close(Ana="deal", Ben="deal", Cy="deal")
    room.finish()
    for number in range(4):
        room.join(f"Late {number}", "Red")
    room.host(do.Remove(room.number("Cy")))
    assert [*room.results.teams.values()] == [("Red", 100_00, 1), ("Blue", 100_00, 1)]
    assert (room.people["Cy"].winnings, room.people["Cy"].place) == (100_00, None)
    assert room.people["Late 0"].place is None and set(logs_by_name(room)) == {"Ana", "Ben", "Cy"}


def test_a_new_name_goes_onto_earlier_logs():
    room = Room("Ana").start()
    for _game in range(2):
        room.offer(100)
        room.close(Ana="deal")
        room.host(do.EndShow()).runner.next_game()
    room.runner.save_logs()
    room.host(do.Rename(1, "Anna"))
    assert set(logs_by_name(room)) == {"Anna"}
    names = [path.name for path in room.runner.path.parent.glob("*.jsonl")]
    assert len(names) == 2 and all(name.endswith("-Anna.jsonl") for name in names)


def test_an_offer_or_a_swap_that_nobody_can_answer_is_skipped():
    room = Room("Ana").start()
    room.offer(100)
    room.close(Ana="deal")
    for _round in range(8):
        room.offer(200)
        assert not room.seen.are_answers_open
    assert room.seen.step is Step.STANDINGS and room.people["Ana"].winnings == 100_00


def test_a_question_whose_answer_the_room_has_seen_takes_no_more_but_can_be_withdrawn():
    room = Room("Ana", "Ben", questions=HALF).start()
    room.pick()
    room.close(Ana="a half")
    room.host(do.ToggleAccepted("a half"))
    with pytest.raises(IllegalMove, match="takes no more"):
        room.host(do.Undo())
    assert (room.people["Ana"].right, room.people["Ben"].asked) == (1, 1)
    room.host(do.WithdrawQuestion())
    assert (room.people["Ana"].right, room.people["Ben"].asked) == (0, 0)


def test_undoing_a_pick_keeps_an_answer_that_was_accepted_after_it():
    room = Room("Ana", "Ben", questions=HALF).start()
    room.pick()
    room.close(Ana="a half", Ben="1/2")
    room.pick()
    room.host(do.ToggleAccepted("a half"), do.Undo())
    assert room.people["Ana"].right == 1 and not room.view.opened


def test_the_finale_in_mid_game_keeps_each_deal_and_gives_the_rest_the_case_set_aside():
    room = Room("Ana", "Ben", "Cy").start()
    room.offer(111)
    room.close(Ana="deal")
    room.offer(222)
    room.answer(Ben="deal")  # it has been received, though the answers are still open
    room.host(do.EndShow())
    won = {name: person.winnings for name, person in room.people.items()}
    assert won == {"Ana": 111_00, "Ben": 222_00, "Cy": room.prize_in(1)}
    assert logs_by_name(room)["Cy"].read_text(encoding="utf-8").count('"LeftUnanswered"') == 10


def test_the_finale_drops_a_game_in_which_no_offer_was_answered_but_keeps_its_marks():
    room = Room("Ana", questions=CAPITAL).start()
    room.pick()
    room.close(Ana="B")
    room.offer(111)
    room.host(do.EndShow())
    ana = room.people["Ana"]
    assert (ana.winnings, ana.place, ana.right, ana.asked) == (0, None, 1, 1)
    assert logs_by_name(room) == {} and room.seen.proof is None


def test_an_answer_to_a_question_that_an_undo_took_down_counts_when_it_comes_back():
    room = Room("Ana", "Ben", questions=CAPITAL).start()
    room.offer(100)
    room.close()
    room.answer(Ana="B")
    room.host(do.Undo()).close()
    assert room.seen.question and room.seen_by("Ana").answer == "B"


def test_no_question_is_asked_of_an_empty_room():
    room = Room(questions=CAPITAL).start().host(do.PickAtRandom())
    assert room.seen.step is Step.PICKING
    room.join("Ana")
    assert room.seen_by("Ana").is_asked
    assert room.host(do.Remove(1)).seen.step is Step.PICKING and not room.show.marked


def test_a_question_cannot_be_withdrawn_once_the_show_has_moved_on():
    room = Room("Ana", game="us", questions=CAPITAL).start()
    room.pick()
    room.close(Ana="B")
    room.pick()
    with pytest.raises(IllegalMove, match="no closed question"):
        room.host(do.WithdrawQuestion())


def test_a_phone_keeps_its_last_game_when_a_mistaken_next_is_followed_by_the_finale():
    room = Room("Ana").start()
    room.offer(111)
    room.close(Ana="deal")
    room.finish()
    room.runner.next_game()
    assert room.host(do.EndShow()).seen_by("Ana").answers == ("deal",)
