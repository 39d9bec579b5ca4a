"""The ten rules of a room that plays on phones."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import pytest

from engine.core.game import Seat
from engine.errors import BadRequest, IllegalMove
from engine.games.briefcases import commands as game
from engine.hosting.live_show import LiveShow, new_phones
from engine.show.commands import PutAnswerAway, SkipQuestion
from engine.show.phones import commands as do
from engine.show.phones.typed_answers import plain_form
from engine.show.phones.views import other_typed_answers
from engine.show.plan import Plan, Question
from engine.store.home import saved_logs
from engine.store.logs.reader import read_log
from engine.store.rules.setups import find_setup
from tests.support.games import DATA, run, run_json
from tests.support.hosting import CLASSROOM, FUNDRAISER
from tests.support.phones import Room

CAPITAL = (Question("Capital of Peru?", "Lima", ("Quito", "Lima", "Bogotá")),)
HALF = (Question("Half of one?", "1/2"),)


def logs_by_name(room):
    assert room.show.save_logs() is None
    return {read_log(path).table.header.contestant: path for path in saved_logs()}


def test_a_deal_settles_one_game_and_the_shared_game_goes_on_to_the_swap():
    room = Room("Ana", "Ben", "Cy", "Di").start()
    room.offer(5000)
    room.close(Ana="deal", Ben="no deal")
    assert room.crowd.tally.counts == {"deal": 1, "no deal": 1, "": 2}
    room.offer(7000)
    assert room.crowd.asked == 3
    with pytest.raises(IllegalMove, match="nothing for you to answer"):
        room.answer(Ana="deal")
    room.close(Ben="deal")
    room.finish(Cy="swap")
    won = {one.name: one.cents for one in room.crowd.rankings.people.values()}
    assert won == {"Ana": 5000_00, "Ben": 7000_00, "Cy": room.prize_in(11), "Di": room.prize_in(1)}
    for name, path in logs_by_name(room).items():
        assert read_log(path).table.ending.winnings == won[name]
        assert run("verify", path).exit_code == 0
    assert len(saved_logs()) == 4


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
        assert picks[room.crowd.picker] == min(picks["Ana"], picks["Ben"])
        assert room.crowd.picker != "Cy"
        picks[room.pick()] += 1
    room.close(Cy="C")  # nobody is right, so the dealer picks
    assert len(room.view.opened) == 6 and room.crowd.picker is None


def test_the_host_can_pick_in_somebodys_place_but_nobody_else_can():
    room = Room("Ana", "Ben").start()
    other = "Ana" if room.crowd.picker == "Ben" else "Ben"
    with pytest.raises(IllegalMove, match="not your pick"):
        room.show.play(Seat.PLAYER, do.Pick(room.number(other), "3"))
    room.show.play(Seat.PLAYER, game.ChooseCase(4))
    assert (room.view.own, room.crowd.picker) == (4, other)


@pytest.mark.parametrize(
    ("answer", "typed", "mark", "is_right"),
    [
        ("New York", "  newyork ", ".", True),
        ("Straße", "STRASSE", ",", True),
        ("0.5", ".50", ".", True),
        ("1/2", "0,5", ",", True),
        ("1 1/2", "1.5", ".", True),
        ("-3", "−3.0", ".", True),
        ("1500", "1,500", ".", True),
        ("1500", "1,500", ",", False),
        ("1 1/2", "11/2", ".", False),
        ("1/3", "0.33", ".", False),
        ("Lima", "Limas", ".", False),
    ],
)
def test_a_typed_answer_is_right_apart_from_case_and_spaces_or_as_a_number(
    answer, typed, mark, is_right
):
    assert (plain_form(answer, mark) == plain_form(typed, mark)) is is_right


def test_the_host_sees_other_typed_answers_grouped_and_may_accept_one():
    room = Room("Ana", "Ben", "Cy", "Di", questions=HALF).start()
    room.pick()
    room.answer(Ana="two", Ben="a half", Cy="A  Half")
    room.host(do.CloseAnswers(waits=True))
    assert other_typed_answers(room.show.state) == [("a half", 2, False), ("two", 1, False)]
    room.host(do.ToggleAccepted("a half")).host(PutAnswerAway())
    assert room.crowd.picker in ("Ben", "Cy")


def test_an_answer_can_be_changed_and_nobody_sees_the_split_before_it_is_closed():
    room = Room("Ana", "Ben").start()
    room.offer(5000)
    before = room.seen_by("Ben")
    room.answer(Ana="deal")
    room.answer(Ana="no deal")
    assert room.seen_by("Ben") == before
    assert (room.crowd.tally, room.crowd.answered) == (None, 1)
    room.close()
    assert room.crowd.tally.counts == {"deal": 0, "no deal": 1, "": 1}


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


def test_somebody_late_answers_questions_at_once_and_plays_from_the_next_game():
    room = Room("Ana", questions=CAPITAL).start()
    room.offer(100)
    room.join("Ben")  # the first offer is still open
    room.close(Ben="deal")
    room.join("Cy")
    room.close(Cy="B")
    assert room.pick() == "Cy"
    room.offer(200)
    assert not room.seen_by("Cy").is_asked
    room.close()
    room.finish()
    assert set(logs_by_name(room)) == {"Ana", "Ben"}
    room.show.next_game()
    room.offer(100)
    assert room.seen_by("Cy").possible == ("deal", "no deal")


def test_ties_share_a_place_and_a_team_has_the_mean_of_its_members():
    room = Room(teams=("Red", "Blue", "Empty"), questions=CAPITAL)
    for name, team in [("Ana", "red"), ("Ben", "Red"), ("Cy", "Blue")]:
        room.join(name, team)
    room.start().pick()
    room.close(Ana="B")
    room.offer(300)
    room.close(Ana="deal", Cy="deal")
    room.offer(100)
    room.close(Ben="deal")
    room.finish()
    people, teams, _winnings = room.crowd.rankings
    assert [*people.values()] == [
        ("Ana", 300_00, 1, 1, 1),
        ("Ben", 100_00, 0, 3, 2),
        ("Cy", 300_00, 0, 1, 2),
    ]
    assert [*teams.values()] == [("Red", 200_00, 0.5, 2, 1), ("Blue", 300_00, 0, 1, 2)]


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
        LiveShow.begin(find_setup(edition), contestants, 1, None, Plan(phones=new_phones()))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ANA", "is taken"),
        (" A\u200bna ", "cannot be shown|is taken"),
        ("x" * 25, "1 to 24"),
        ("\u3164", "1 to 24"),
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
    room.host(do.Remove(1)).host(do.ToggleDoor()).host(do.FreeSeat(2))
    with pytest.raises(IllegalMove, match="shut the door"):
        room.join("One more")
    room.join("pupil 1")
    assert room.show.state.crowd.people[2].token_hash == "hash of pupil 1"


def test_an_undo_opens_the_answers_again_and_keeps_who_has_joined_since():
    room = Room("Ana", "Ben").start()
    room.offer(5000)
    room.close(Ana="deal")
    room.join("Cy")
    room.host(do.Rename(room.number("Ben"), "Bea"))
    room.show.undo()
    assert [name for name, _team in room.crowd.names] == ["Ana", "Bea", "Cy"]
    assert room.crowd.is_ballot_open and room.seen_by("Ana").answer == "deal"


def test_removing_whoever_has_the_pick_passes_it_on():
    room = Room("Ana", "Ben").start()
    picker = room.crowd.picker
    room.host(do.Remove(room.number(picker)))
    assert {picker, room.crowd.picker} == {"Ana", "Ben"}


def random_step(room, rng):
    show, person = room.show, rng.randint(1, room.show.state.crowd.joins or 1)
    word = rng.choice(["A", "B", "deal", "no deal", "no deal", "swap", "keep", "1/2", "x"])
    seat, command = rng.choice(
        [
            (Seat.PLAYER, do.Join(rng.choice("ABCDEFG"), "", "hash")),
            *[(Seat.PLAYER, do.Answer(person, word))] * 6,
            *[(Seat.PLAYER, do.Pick(person, str(rng.randint(1, 10))))] * 3,
            *[(Seat.HOST, do.CloseAnswers(rng.random() < 0.5))] * 3,
            *[(Seat.BANKER, game.MakeOffer(100 * rng.randint(1, 50)))] * 3,
            *[(Seat.HOST, PutAnswerAway()), (Seat.HOST, do.LeavePickToDealer())] * 3,
            (Seat.HOST, rng.choice([do.Remove(person), do.FreeSeat(person), do.Start()])),
            (Seat.HOST, rng.choice([do.ToggleAccepted(word), do.ToggleHowToJoin()])),
            (Seat.HOST, SkipQuestion()),
        ]
    )
    with suppress(IllegalMove):
        if show.state.turn is None:
            show.next_game()
        elif rng.random() < 0.03:
            show.undo()
        else:
            show.play(seat, command)


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_moves_resumes_as_it_was_and_every_log_agrees_with_the_rankings(seed):
    rng, questions = random.Random(seed), (CAPITAL + HALF) if seed % 2 else ()
    room = Room("A", "B", game=CLASSROOM, seed=seed, questions=questions).start()
    while len(room.show.state.finished_games) < 2:
        random_step(room, rng)
        assert room.show.state.turn is not Seat.DEALER
        for name, _team in room.crowd.names:
            seen = room.seen_by(name)
            assert seen.possible or not (seen.is_picking or (seen.is_asked and not seen.question))
    room.show.save_logs()
    room.show.close()
    again = LiveShow.resume(room.show.path)
    assert again.state.crowd == room.show.state.crowd and again.state.view == room.view
    logged = {}
    for path in saved_logs():
        table = read_log(path).table
        logged[table.header.show.number, int(path.stem.split("-")[-2])] = table.ending.winnings
    for number, winnings in again.room_view.crowd.rankings.winnings.items():
        assert all(logged[number, person] == cents for person, cents in winnings.items())
    again.close()
    assert run("verify", again.path).exit_code == 0


def test_the_sample_of_a_show_on_phones_opens(tmp_path):
    (path,) = shutil.copytree(DATA / "show-2-phones", tmp_path / "show").glob("*.show")
    people = LiveShow.resume(path).room_view.crowd.rankings.people.values()
    assert [one[:3] for one in people] == [("Zoë", 5000_00, 2), ("Bea", 7000_00, 0)]
