"""The moments of a game on a full screen, the banker's remarks, and the menus around it."""

import os
import re
from itertools import count
from pathlib import Path
from random import Random

import pytest

from engine import daily
from engine.core.table import Table
from engine.errors import BadRequest
from engine.games.briefcases.events import OfferMade
from engine.store.logs.live_games import start_saving
from engine.store.logs.reader import read_log
from engine.store.rules.setups import find_setup, presets
from frontends.screens.briefcases.remarks import remark_on_offer
from frontends.screens.briefcases.tasks import best_play_would_have_won
from frontends.screens.presenting.presentation import Task
from frontends.window.app import pygame
from sims.review.tastes import OwnTaste
from tests.support.clock import let_time_pass
from tests.support.games import refusing_answers, run
from tests.support.screens import TerminalDriver
from tests.support.sizes import sized
from tests.support.window import WindowDriver, note_texts
from tests.support.xvfb import until


def seat_at(driver, game, seed=1, **options):
    seat = driver()
    seat.table = Table.new(find_setup(game).with_options(**options), seed)
    seat.navigator.open_game(start_saving(seat.table))
    return seat


def settle(seat):
    let_time_pass(seat.navigator.tick, 30)
    if isinstance(seat, WindowDriver):
        with seat.without_pixels():
            seat.post(pygame.WINDOWEXPOSED)
    else:
        seat.look()


@pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
@pytest.mark.parametrize("game", [setup.name for setup in presets()])
def test_no_state_of_any_game_waits_with_nothing_asked(game, driver):
    is_edition = hasattr(find_setup(game).rules, "prizes")
    options = {"counter": "on", "twists": "on"} if is_edition else {"purse": "20"}
    for seed in range(4 if game == "classic" else 1):
        seat, rng = seat_at(driver, game, seed, **options), Random(seed)
        while seat.table.turn:
            settle(seat)
            screen = seat.screen
            drawn = [one.id for one in screen.buttons() if screen.boxes.get(one.id)]
            bar = min(
                screen.boxes[one.id].y for one in screen.shortcuts() if one.id in screen.boxes
            )
            assert any(screen.boxes[name].y < bar for name in drawn), screen.view
            assert screen.dialog or not is_edition or screen.presentation.picture.instruction
            for_fun = [name for name in drawn if name != "reveal"]
            screen.click(rng.choice(for_fun or drawn))


@pytest.mark.parametrize("answers", [refusing_answers(), [1, 2, "deal", "reveal"]])
def test_the_last_two_cases_open_together(answers):
    seat, closed = TerminalDriver("classic"), []
    seat.answer(*answers[:-1])
    seat.press(answers[-1][0])
    for _ in range(400):
        seat.navigator.tick(0.05)
        closed.append(sum(not case.prize for case in seat.screen.presentation.picture.cases))
    assert closed.count(2) > 40 and 1 not in closed and closed[-1] == 0


def test_a_deal_and_a_refused_price_each_get_a_dialog_and_a_remark():
    seat = seat_at(TerminalDriver, "classic", 7, counter="on")
    seat.answer(1, 2)
    seat.press("c", *"900k", "enter")
    seat.wait()
    assert "THE BANKER WILL NOT PAY" in seat.text and "$198,000 is gone" in seat.text
    assert "Banker: " in seat.text
    seat.answer(3, "deal")  # a digit puts the dialog away
    assert "DEAL!" in seat.text and "Banker: " in seat.text


def test_the_counter_offers_box_begins_at_the_advised_price_and_moves_in_large_steps():
    seat = seat_at(TerminalDriver, "classic", 7, counter="on")
    seat.answer(*refusing_answers()[:18])
    offer = seat.table.view.offer
    seat.press("a")
    until(lambda: seat.screen.advice and seat.screen.advice.lines, lambda: seat.wait(1))
    advised = seat.screen.advice.headline.removeprefix("Ask for ").rstrip(".")
    seat.wait(1)
    seat.press("c")
    assert seat.screen.dialog.figure == advised
    seat.press(*["up"] * 25, "enter")
    assert seat.table.view.counter[1] > max(seat.table.view.mean, 1.2 * offer)


def test_the_counter_offers_box_takes_a_letter_only_as_part_of_an_amount():
    seat = seat_at(TerminalDriver, "classic", 7, counter="on")
    seat.answer(1, 2)
    seat.press("c", *"kab9x00kkz")
    assert seat.screen.dialog.figure == "900k_"


def test_enter_presses_a_lone_button_but_never_answers_an_offer():
    seat = TerminalDriver("classic")
    seat.answer(*refusing_answers()[:18])
    seat.press("enter")
    assert seat.table.view.deal is None and seat.screen.notice.startswith("Press D")
    seat.answer("deal")
    assert [button.label for button in seat.screen.buttons()] == ["Reveal all"]
    seat.press("enter")
    assert seat.table.turn is None


def test_the_banker_names_the_amount_of_an_offer_for_fun():
    seat = TerminalDriver("classic")
    seat.answer(1, 2, "deal", 3)
    offer = seat.table.view.offers[-1].amount // 100
    assert re.search(rf"Banker: “.*[:?] \${offer:,}\. \w", seat.text)


def test_the_card_table_speaks_plainly():
    seat = seat_at(TerminalDriver, "boss", purse="20")
    seat.wait()
    seat.press("b", *"500", "enter")
    assert "You can bet from $1 to $20, in steps of $1." in seat.text
    seat.press("escape")
    seat.wait()
    seat.answer("deal", "cash out")
    until(lambda: "on average you would lose $0.23." in seat.text, lambda: seat.wait(1))


def test_the_window_says_why_a_bet_is_refused(monkeypatch):
    seen = note_texts(monkeypatch)
    seat = seat_at(WindowDriver, "runny", purse="20")
    seat.skip()
    seat.press("b", *"500", "enter")
    assert seat.screen.notice and seat.screen.notice in seen


def facts_of(view):
    """Worked out from the events alone."""
    offer, edition = view.offers[-1], view.edition
    opened_before = sum(edition.rounds[: offer.round - 1])
    this_round = [one.amount for one in view.opened[opened_before:]]
    before = [*view.prizes, *this_round]
    return {
        "change": view.mean / (sum(before) / len(before)),
        "lost the top": max(this_round) > max(view.prizes),
        "share": offer.worth / view.mean,
        "rise": offer.worth - view.offers[-2].worth if len(view.offers) > 1 else None,
        "is over": offer.left is None,
    }


CLAIMS = {
    ("tidy", "luck.", "small change", "careless", "practising", "lucky", "habit", "amateur"): (
        lambda facts: facts["change"] > 1 and facts["is over"] and not facts["lost the top"]
    ),
    ("big one", "best hope", "that case"): lambda facts: facts["lost the top"],
    ("hurt", "thinner", "expensive", "lunch"): lambda facts: facts["change"] < 0.96,
    ("No harm", "ordinary", "dozed"): lambda facts: 0.94 < facts["change"] < 1.06,
    ("bus fare", "small.", "sofa"): lambda facts: facts["share"] < 0.5,
    ("generous", "pains", "so kind", "good safe"): lambda facts: facts["share"] > 0.75,
    ("fallen", "should have said yes", "difference", "last offer"): lambda facts: facts["rise"] < 0,
    ("greeting", "acquainted", "open with"): lambda facts: facts["rise"] is None,
    ("could not wait", "interruption"): lambda facts: not facts["is over"],
    ("said no", "hearing no", "would have dealt"): lambda facts: facts["rise"] is not None,
}


@sized("games", quick=45, full=240)
def test_each_remark_is_true_of_the_game(games):
    made = set()
    setups = [find_setup(game).with_options(twists="on") for game in ("us", "uk", "classic")]
    for seed in range(games):
        table = Table.new(setups[seed % 3], seed)
        while table.turn:
            moves = table.game.legal_moves(table.view)
            table.play(moves[-1])
        for update in table.updates():
            if isinstance(update.event, OfferMade):
                remark, facts = remark_on_offer(update.view, str(seed)), facts_of(update.view)
                for words, holds in CLAIMS.items():
                    if any(word in remark for word in words):
                        made.add(words)
                        assert holds(facts), (remark, facts)
    assert made == set(CLAIMS)


def test_the_main_menu_has_seven_items_at_most_and_tells_of_the_daily_game():
    def details():
        return {button.label: button.detail for button in TerminalDriver().screen.buttons()}

    assert len(details()) == 6 and "Resume" not in details()
    run("daily", answers=[1, "quit"])
    assert len(details()) == 7 and details()["Daily game"] == "Begun, but not finished."
    run("daily", answers=[*range(2, 8), "deal"])
    assert details()["Daily game"] == "Done for today. Daily streak: 1 day."


def test_new_game_remembers_its_choices():
    TerminalDriver().press("n", "3", "2", "2", "3", "1")
    seat = TerminalDriver()
    seat.press("n", "enter", "enter")
    rules = seat.navigator.last_game.table.header.rules
    assert (rules.name, rules.banker.kind, rules.counter) == ("United Kingdom", "share", True)


def test_the_daily_game_ends_with_what_best_play_would_have_won():
    said = run("daily", answers=refusing_answers("us")).stderr
    seed = read_log(Path(daily.first_tries()[str(daily.today())].path)).table.header.seed
    bot = run("play", "us", "--seed", seed, "--bot", "optimal:1", "--wealth", 50_000).stdout
    won = re.search(r"The player wins (\S+)\.", bot)[1]
    assert re.search(rf"For a moderate player, best play .*, and won {re.escape(won)}\.", said)
    view = read_log(Path(daily.first_tries()[str(daily.today())].path)).table.view
    assert next(best_play_would_have_won(view, OwnTaste(0, 0))).startswith(
        "For your taste for risk, best play would have refused every offer"
    )


def test_help_groups_the_commands():
    assert re.search(
        r"Playing:\n  play .*Hosting:\n  lesson .*Studying:\n", run("--help").stdout, re.S
    )


def test_one_worker_stays_up_and_serves_what_is_awaited_first():
    seat = TerminalDriver()
    endless = seat.navigator.start_task(Task.of(count), is_awaited=False)
    workers = [seat.navigator.start_task(Task.of(process_id)) for _ in range(2)]
    failing = seat.navigator.start_task(Task.of(refusing))
    until(lambda: all(one.is_done for one in (*workers, failing)))
    endless.stop()
    assert workers[0].result == workers[1].result != os.getpid() and failing.error == "No."


def process_id():
    yield os.getpid()


def refusing():
    raise BadRequest("No.")
