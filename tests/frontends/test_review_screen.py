"""What a review says, its keys, and the ways from it to the record and to a what-if."""

import re

import pytest

from engine.core.table import Table
from engine.store.rules.setups import find_setup
from engine.words.catalogues import use_language
from frontends.screens.briefcases.review import review_drafts
from frontends.services.record import record_drafts
from sims.review.tastes import OwnTaste
from tests.support.games import answer, refusing_answers, run
from tests.support.screens import TerminalDriver
from tests.support.xvfb import until


def review_after(game, seed, *answers, counter="off"):
    table = Table.new(find_setup(game).with_options(counter=counter), seed)
    table.advance()
    answer(table, *answers)
    *_drafts, report = review_drafts(table.standing_updates(), table.view, None, OwnTaste(), False)
    return report


def amounts_in(text):
    return [float(one.replace(",", "")) for one in re.findall(r"[$£]([\d,]+(?:\.\d+)?)", text)]


def at_review():
    seat = TerminalDriver("classic")
    seat.answer(1, 2, "deal", "reveal")
    seat.press("v")
    until(lambda: len(seat.screen.report.terms) == 4, lambda: seat.wait(0.25))
    return seat


def test_the_figures_add_up_when_a_counter_offer_was_best():
    report = review_after("classic", 7, *refusing_answers()[:18], "deal", counter="on")
    _round, figures = report.terms[1].rows[-1]
    offer, _play_on, _price, asking, cost = amounts_in(figures)
    assert "Asking" in figures and asking - offer == pytest.approx(cost, abs=1)
    assert any(text.endswith("You chose best.") for _round, text in report.terms[1].rows)


def test_a_hopeless_counter_offer_is_not_fine_for_anybody():
    (row,) = review_after("classic", 1, 1, 2, "counter 900000", counter="on").rows
    assert (row.badge.name, row.reason) == (
        "Mistake",
        "The banker was too unlikely to pay that much.",
    )


def test_a_game_with_no_mistakes_is_told_what_its_close_calls_cost():
    report = review_after("classic", 4, *refusing_answers())
    close_calls = sum(row.badge.name == "Close" for row in report.rows)
    costs = [amounts_in(text)[-1] for _round, text in report.terms[1].rows if "cost" in text]
    assert f"no mistakes, but {close_calls} close calls cost" in report.headline
    assert amounts_in(report.headline) == [pytest.approx(sum(costs), abs=close_calls)]
    assert "Mistakes and close calls" in dict(report.terms[0].rows)


def test_a_deal_that_came_too_soon_is_told_what_playing_on_was_worth():
    report = review_after("uk", 3, *refusing_answers("uk")[:6], "deal")
    offer, play_on, _cost = amounts_in(report.terms[1].rows[0][1])
    assert report.rows[0].reason.startswith("The offer is")
    assert amounts_in(report.rows[0].reason) == [play_on] and play_on > offer


def test_the_keys_keep_their_places_while_a_review_is_worked_out_again():
    seat = at_review()
    places = {name: seat.look().boxes[name] for name in ("terms", "back", "quit")}
    seat.press("t", *"111111", "enter")
    assert "Working it out…" in seat.text
    assert places.items() <= seat.look().boxes.items()
    seat.press("f")
    until(lambda: "judged by your own taste for risk" in seat.text, lambda: seat.wait(0.25))


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_every_key_of_a_review_fits_a_small_terminal(language):
    seat = at_review()
    use_language(language)
    assert {key.id for key in seat.screen.shortcuts()} <= seat.look().boxes.keys()


def test_resume_lists_a_what_if_only_once_it_has_a_move():
    def can_resume():
        return "Resume" in TerminalDriver().text

    seat = at_review()
    seat.press("w", "x", "escape")
    assert seat.navigator.last_game.table.header.origin.kind == "fork" and not can_resume()
    seat.press("w", "x")
    seat.wait()
    seat.answer("no deal")
    seat.press("escape")
    assert can_resume()


def test_the_record_names_a_best_and_a_worst_game_only_among_three():
    badges = []
    for seed in range(3):
        run("play", "--seed", seed, answers=[1, 2, "deal"])
        *_drafts, report = record_drafts(OwnTaste())
        badges.append([row.badge and row.badge.name for row in report.rows])
    assert badges == [[None], [None, None], ["Best", "Worst", None, None, None]]
