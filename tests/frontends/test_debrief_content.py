"""What the debrief tells a room, and how the window draws it."""

import re
import subprocess
import sys
from functools import cache
from itertools import combinations
from math import sqrt
from statistics import fmean

import pytest

from engine.show.commands import EndShow
from frontends.show.briefcases.debrief import drafts, preparation
from frontends.show.room_screens.debrief import Debrief, DebriefScreen
from frontends.window.app import pygame
from frontends.window.screens.debrief import paint_debrief
from frontends.window.toolkit.pen import Pen
from sims.debrief import solved_offers
from sims.debrief.boldness import worth_of_toss
from sims.taste import Taste
from tests.support.debriefs import debrief_of, play_game, played_class
from tests.support.games import write_toml
from tests.support.phones import SMALL, Room
from tests.support.window import WindowDriver

BOARDS = {
    "three cases": "prizes = [0, 5, 100]",
    "zeros": "prizes = [0, 0, 0, 0, 0, 10]",
    "all alike": "prizes = [5, 5, 5, 5]",
    "fifty cases": f"prizes = {list(range(10, 510, 10))}\nrounds = [40, 1, 1, 1, 1, 1, 1, 1, 1]",
    "twelve rounds": f"prizes = {list(range(1, 15))}\nrounds = {[1] * 12}",
    "names": 'prizes = ["Pencil", "Sticker", "Cake", "Day off"]',
}


def dealing_in(**rounds):
    return lambda name, view: "deal" if rounds[name] == view.round else "no deal"


def slide_called(debrief, words):
    (slide,) = (one for one in debrief.slides if words in one.heading)
    return slide


def figures(slide):
    return [[bar.figure for bar in row.bars] for row in slide.rows]


@pytest.fixture
def small(tmp_path):
    """The host offers $700 and then $5,000. Cy answers nothing, and Di only the second offer."""

    def answer_of(name, view):
        answers = {"Ana": ["deal"], "Ben": ["no deal"] * 2, "Di": [None, "deal"]}
        return answers.get(name, [None, None])[view.round - 1]

    room = Room("Ana", "Ben", "Cy", "Di", game=write_toml(tmp_path, SMALL)).start()
    return play_game(room, answer_of, offers=[700, 5000])


def test_each_offer_is_beside_the_mean_and_unanswered_ones_are_left_out(small):
    gone = [opening.amount // 100 for opening in small.view.opened]
    means = (4321 - gone[0]) / 3, (4321 - gone[0] - gone[1]) / 2
    assert figures(debrief_of(small).slides[0]) == [
        [f"${means[0]:,.0f}", f"$700 ({700 / means[0]:.0%})", "1 of 2"],
        [f"${means[1]:,.0f}", f"$5,000 ({5000 / means[1]:,.0%})", "1 of 2"],
    ]


def test_real_contestants_are_credited_and_compared_at_the_same_kind_of_offer(small):
    slide = slide_called(debrief_of(small), "real contestants")
    assert slide.rows[-1].label == "Late, the mean or more"
    assert figures(slide)[-1][1] == "49% (17 of 35)"
    assert all(name in slide.notes[-1] for name in ("Thaler", "dond.co.uk", "Will Sutton"))


def test_best_play_answers_the_offers_that_the_host_made():
    room = Room("Ana", "Ben", game="classroom").start()
    play_game(room, dealing_in(Ana=1, Ben=3), offers=[10, 3000, 20, 10, 10])
    slide = slide_called(debrief_of(room), "best play")
    assert figures(slide) == [["15 points"], *[["3,000 points"]] * 3]
    assert slide.rows[1].note == "Deals in round 2"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_luck_agrees_with_adding_up_each_turn_of_fortune(seed):
    rounds = {"Ana": 1, "Ben": 2, "Cy": 4, "Di": 5, "Ed": None}
    room = play_game(Room(*rounds, game="classroom", seed=seed).start(), dealing_in(**rounds))
    edition, sizes = room.view.edition, (8, 6, 4, 3, 2)

    @cache
    def play_on(prizes, done):
        if done == 5:
            return fmean(prizes)
        later = combinations(prizes, sizes[done])
        return fmean(max(edition.banker.offer(done + 1, p), play_on(p, done + 1)) for p in later)

    lucks, costs = [], []
    for last in rounds.values():
        value, luck, cost = play_on(edition.prizes, 0), 0, 0
        for number, offer in enumerate(room.view.offers[:last], 1):
            gone = {one.amount for one in room.view.opened[: 11 - sizes[number - 1]]}
            refusing = play_on(tuple(sorted(set(edition.prizes) - gone)), number)
            best = max(offer.amount, refusing)
            luck, value = luck + best - value, offer.amount if number == last else refusing
            cost += best - value
        lucks.append(luck if last else luck + room.prize_in(room.view.own) - value)
        costs.append(cost)
    luck, choices = (fmean(abs(one - fmean(part)) for one in part) for part in (lucks, costs))
    finding = slide_called(debrief_of(room), "luck").finding
    assert finding.startswith(f"Luck made {luck / (luck + choices):.0%} ")


def test_a_coin_toss_is_worth_what_the_textbook_says():
    assert worth_of_toss(1000, Taste(0, 300)) == 500
    assert worth_of_toss(1000, Taste(1, 300)) == round(sqrt(300 * 1300) - 300, -1)


def test_people_who_refuse_every_offer_are_bolder_than_those_who_take_a_poor_one():
    def bands(last):
        rounds = {f"P{number}": last for number in range(6)}
        room = play_game(Room(*rounds, game="classroom", seed=4).start(), dealing_in(**rounds))
        slide = slide_called(debrief_of(room), "How bold")
        assert "300 points" in slide.notes[1]
        return [int(count) for (count,) in figures(slide)]

    assert sum(bands(None)[:2]) == sum(bands(3)[3:]) == 6


def test_a_room_whose_early_deals_look_like_slips_is_not_called_daring():
    slide = slide_called(debrief_of(played_class("classroom", seed=2)), "How bold")
    assert "too mixed" in slide.finding
    assert sum(int(count) for (count,) in figures(slide)[3:]) >= 15


@pytest.mark.parametrize(("last", "words"), [(None, "at least"), (1, "or even less")])
def test_answers_that_bound_the_price_of_the_toss_on_one_side_give_only_that_bound(
    tmp_path, last, words
):
    """The one offer is the mean, at which somebody who ignores risk sells a toss for half."""
    game = write_toml(tmp_path, 'name = "T"\nprizes = [0, 1000, 2000]\nrounds = [1]')
    room = Room("Ana", "Ben", "Cy", game=game).start()
    while room.seen.is_picking:
        room.pick()
    play_game(room, dealing_in(Ana=last, Ben=last, Cy=last), offers=[int(room.view.mean) // 100])
    finding = slide_called(debrief_of(room), "How bold").finding
    assert words in finding and "toss for $1,000" in finding and "$500" in finding


def test_every_offer_of_a_long_game_is_on_a_slide(tmp_path):
    game = write_toml(tmp_path, f'name = "T"\n{BOARDS["twelve rounds"]}')
    first, second, *_others = debrief_of(
        play_game(Room("Ana", game=game).start(), dealing_in(Ana=None))
    ).slides
    assert [row.label for row in first.rows + second.rows] == [f"Round {n}" for n in range(1, 13)]


def test_a_game_that_was_cut_short_says_so_and_is_not_compared_with_best_play():
    room = Room("Ana", "Ben", game="classroom").start()
    room.offer(100)
    room.close(Ana="deal", Ben="no deal")
    slides = debrief_of(room.host(EndShow())).slides
    assert len(slides[0].rows) == 1 and "after round 1" in slides[0].notes[-1]
    assert not any("best play" in one.heading or "luck" in one.heading for one in slides)


def test_a_last_offer_that_somebody_missed_does_not_make_a_game_one_that_was_cut_short(tmp_path):
    room = Room("Ana", game=write_toml(tmp_path, SMALL)).start()
    play_game(room, lambda name, view: "no deal" if view.round == 1 else None)
    debrief = debrief_of(room.host(EndShow()))
    assert len(debrief.slides[0].rows) == 2 and slide_called(debrief, "best play")


def test_the_worksheet_is_worked_from_the_rooms_own_game():
    worksheet = debrief_of(played_class("classroom", seed=3)).worksheet
    assert "100 points; 600 points; 700 points; 800 points; 900 points; 1,000" in worksheet[0][0]
    assert [one.answer.partition(": ")[2] for one in worksheet] == [
        "4,100 points ÷ 6 ≈ 683.33 points.",
        "580 points ÷ 683.33 points ≈ 84.9%.",
        "1,500 points ÷ 2 = 750 points.",
        "5/6 ≈ 83.3%.",
        "3,100 points ÷ 5 = 620 points.",
        "1,700 points ÷ 2 = 850 points. That is the same as the offer, but the offer has no risk.",
        "8/11 ≈ 72.7%.",
        "(30 − 8) ÷ 30 ≈ 73.3%.",
    ]


@pytest.mark.parametrize("people", [1, 8])
@pytest.mark.parametrize("board", BOARDS)
def test_any_board_gives_whole_slides_that_name_nobody(tmp_path, board, people):
    game = write_toml(tmp_path, f'name = "Test"\n{BOARDS[board]}')
    every = list(drafts(played_class(game, people).show))
    progress = [draft.progress for draft in every]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    assert 6 <= len(every[-1].worksheet) <= 8
    assert not re.search(r"Pupil|\b(nan|inf|None)\b", repr(every[-1]))
    for slide in every[-1].slides:
        assert 0 < len(slide.rows) <= 10
        assert all(0 <= bar.length <= 1 for row in slide.rows for bar in row.bars)


def test_hidden_values_are_not_given_away(tmp_path):
    things = ", ".join(f'{{ label = "Thing {n}", value = {n}777 }}' for n in range(1, 5))
    room = Room("Ana", "Ben", game=write_toml(tmp_path, f'name = "T"\nprizes = [{things}]'))
    debrief = debrief_of(play_game(room.start(), dealing_in(Ana=1, Ben=2), offers=[10, 20]))
    assert len(debrief.slides) == 1
    assert set(re.findall(r"\$[\d,]*\d", repr(debrief))) == {"$10", "$20"}


def test_only_finished_games_count(small):
    assert list(drafts(Room("Ana").show)) == list(drafts(Room("Ana").start().show)) == [Debrief()]
    before = debrief_of(small)
    small.runner.next_game()
    small.offer(100)
    small.close(Ana="deal")
    assert debrief_of(small) == before
    assert debrief_of(small.host(EndShow())).slides[1].heading == "The offers in game 2"


def test_a_room_that_answered_nothing_sees_only_the_offers():
    (slide,) = debrief_of(play_game(Room("Ana").start(), lambda name, view: None)).slides
    assert slide.finding == "Nobody answered an offer in this game."


def test_what_was_prepared_during_the_show_is_not_worked_out_again(monkeypatch):
    room = Room("Ana", game="classroom").start()
    play_game(room, lambda name, view: list(preparation(room.show)) and "no deal")
    monkeypatch.delattr(solved_offers, "break_even_risk")
    assert slide_called(debrief_of(room), "best play")


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:50], lambda text: "[1]", lambda text: text.replace('"neutral", ', "")],
)
def test_a_damaged_cache_changes_nothing(small, home, damage):
    before, path = debrief_of(small), home / "cache" / "offers.json"
    text = path.read_text()
    assert "Ana" not in text
    path.write_text(damage(text))
    assert debrief_of(small) == before
    assert path.read_text() == text


def test_the_cache_stays_small_and_need_not_be_writable(small, home, monkeypatch):
    monkeypatch.setattr(solved_offers, "MOST_KEPT", 1)
    before, path = debrief_of(small), home / "cache" / "offers.json"
    assert path.stat().st_size < 250
    path.unlink()
    path.mkdir()
    assert debrief_of(small) == before


def test_the_host_does_not_import_numpy_for_it():
    code = "import sys, frontends.show.briefcases.debrief; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_the_window_cuts_nothing_short(size):
    navigator = WindowDriver().navigator
    for slide in debrief_of(played_class("classic", games=2)).slides:
        pen = Pen(pygame.Surface(size))
        paint_debrief(pen, DebriefScreen(navigator, "Debrief", "1 of 6", slide, list))
        assert pen.cut_short == []
