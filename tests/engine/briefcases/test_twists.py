"""The five twists, through the table, the log and the commands."""

from collections import Counter
from typing import get_args

import attrs
import pytest

import dealhouse
from engine.conformance import check_conformance
from engine.core.game import Seat
from engine.core.table import Table
from engine.errors import BadFile, IllegalMove
from engine.games.briefcases import plugin
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.twists.counter import CounterAccepted
from engine.games.briefcases.twists.early_swap import OfferSwap, RefuseSwap
from engine.games.briefcases.twists.gamble import BankersGamble, GambleTaken
from engine.games.briefcases.twists.twist import Twist
from engine.games.briefcases.view import Phase
from engine.store.home import saved_logs
from engine.store.logs import live_games
from engine.store.logs.reader import verify_log
from engine.store.rules.setups import find_setup
from frontends.screens.presenting.game_folders import presenter_for
from sims.bots.bot import player_for
from sims.recordings.exporting import ROW_NAMES
from sims.recordings.records import Kind
from tests.support.games import DATA, answer, events_of, refusing_answers, run, run_json, write_toml
from tests.support.sizes import sized

SMALL = "prizes = [1, 10, 100, 1000, 5000, 9000]\nrounds = [2, 1, 1]"
SCRIPTED = """
def banker(view, rng):
    return ["swap", (500_00, "a day off", 50_00), "gamble" if view.deal else 7_00][view.round - 1]
banker.interrupt = lambda view, rng: 123_00
banker.counter = lambda view, rng: view.counter[1] <= 600_00
"""


def table_of(game="classic", seed=1, **options):
    return Table.new(find_setup(game).with_options(**options), seed)


@pytest.mark.parametrize("game", ["classic", "uk"])
@sized("games", quick=6, full=12)
def test_the_game_conforms_with_every_twist_on(game, games):
    check_conformance(find_setup(game).with_options(counter="on", twists="on"), games)


def test_a_counter_offer_is_made_once_and_must_be_higher():
    table = answer(table_of(counter="on", seed=7), 1, 2)
    with pytest.raises(IllegalMove, match=r"higher than \$198,000"):
        answer(table, "counter 198k")
    answer(table, "counter 1m", 3)
    assert table.view.deal is None and table.view.round == 2
    with pytest.raises(IllegalMove):
        answer(table, "counter 900k")
    with pytest.raises(IllegalMove):
        answer(table_of(seed=7), 1, 2, "counter 199k")


def test_the_chance_of_a_yes_falls_in_a_line_from_the_offer_to_the_top():
    yeses, setup = 0, find_setup("us").with_options(counter="on")
    first_round = refusing_answers("us")[:7]
    for seed in range(400):
        table = answer(Table.new(setup, seed), *first_round)
        offer, top = table.view.offer, table.view.mean
        answer(table, f"counter {round((offer + (top - offer) / 4) / 100)}")
        yeses += any(isinstance(event, CounterAccepted) for event in events_of(table))
    assert 270 < yeses < 330


@pytest.mark.parametrize(("deals_in", "kinds"), [(None, 2), (3, 3)])
def test_a_formula_springs_a_twist_in_about_every_second_game(deals_in, kinds):
    setup, seen = find_setup("uk").with_options(twists="on"), Counter()
    for seed in range(120):
        table = Table.new(setup, seed)
        player = player_for(lambda view, rng: view.round == deals_in, setup.game, 1, seed)
        while table.turn:
            table.play(player(table.view))
        view = table.view
        early = any(offer.left for offer in view.offers)
        seen.update({"swap": view.swap_offers, "early": early, "gamble": bool(view.gamble)})
    assert 45 <= seen.total() <= 75 and len(+seen) == kinds


def test_verify_finds_a_twist_that_the_formula_did_not_spring(tmp_path):
    for place, (answers, command) in enumerate([([1, 2], MakeOffer(5)), ([1, 2, 3], OfferSwap())]):
        table = table_of(write_toml(tmp_path, SMALL))
        for text in answers:
            table.submit(Seat.PLAYER, table.read_move(str(text)))
        table.submit(Seat.BANKER, command)
        live_games.start_saving(table, path := tmp_path / f"{place}.jsonl").table.close()
        with pytest.raises(BadFile, match="formula"):
            verify_log(path)


@pytest.mark.parametrize(
    ("answers", "ending"),
    [
        (["deal", "stick"], "wins $500 and a day off (worth $50)."),
        (["counter 600", "stick"], "wins $600."),
        (["counter 600", "gamble", "swap"], "swaps case 6 for case 5"),
        (["counter 601", 1, "deal"], "wins $7."),
    ],
)
def test_all_five_from_a_python_banker_to_a_spreadsheet_and_back(tmp_path, answers, ending):
    game, script = write_toml(tmp_path, SMALL), tmp_path / "mine.py"
    script.write_text(SCRIPTED)
    run("play", game, "--counter", "--twists", "--banker", script, answers=[1, 2, "no deal", 3])
    out = run("resume", "--banker", script, answers=["swap 2", "swap 6", 4, *answers]).stdout
    assert "In the middle of round 1, the banker offers $123." in out
    assert "Case 2 is already open." in out and "swaps case 1 for case 6" in out and ending in out
    (log,) = saved_logs()
    review = run_json("review", "--risk", 0.5)
    assert (
        review["winnings"] == run_json("replay")["winnings"] and "twists" in review["caveats"][-1]
    )
    assert review["winnings"] == pytest.approx(
        review["start_value"] - review["mistakes"] + review["luck"]
    )
    assert run("review").exit_code == run("whatif", answers=["quit"]).exit_code == 0
    run("export", log, "--layout", "events", "--out", tmp_path / "game.csv")
    assert run("import", game, tmp_path / "game.csv", "--out", tmp_path / "again").exit_code == 0
    (again,) = (tmp_path / "again").iterdir()
    assert events_of(verify_log(again)) == events_of(verify_log(log))


def test_advice_names_the_best_price_and_a_review_grades_the_counter(tmp_path):
    """With $100 and $300 left and an offer of $100, (200 - p)/100 * (p - 200) is never positive,
    but at an offer of $190 the top is $228, and (228 - p)/38 * (p - 200) peaks at $214."""
    game = write_toml(tmp_path, "prizes = [100, 200, 300]\ncounter = true")
    assert dealhouse.advise(game, [100, 300], offer=100).counter is None
    advice = dealhouse.advise(game, [100, 300], offer=190)
    assert (advice.counter, advice.counter_chance) == (214, pytest.approx(14 / 38))
    session = next(
        one
        for one in (dealhouse.play(game, seed=seed) for seed in range(20))
        if one.move(1) and one.move(2) and one.view.prizes == (100_00, 300_00)
    )
    session.move("counter 228")
    (decision,) = dealhouse.review(session).decisions
    assert (decision.choice, decision.best, decision.best_price) == ("counter", "counter", 214)
    assert decision.cost == pytest.approx(14 * 14 / 38)


def test_a_bot_can_answer_them():
    class Eager:
        def __call__(self, view, rng):
            return False

        def counter(self, view, rng):
            return view.offer + 1

        def swap_for(self, view, rng):
            return view.closed[-1]

    game = DATA / "twists.toml"
    rows = dealhouse.tournament(game, [Eager, "optimal:1", "myopic", "random"], games=60, seed=1)
    assert {row.name: row.deal_rate for row in rows}["Eager"] == 1


def test_a_log_of_format_1_goes_on_and_takes_a_twist(tmp_path):
    lines = (DATA / "logs/format-1/hosted.jsonl").read_bytes()
    (log := tmp_path / "show.jsonl").write_bytes(lines)
    with live_games.resume(log).table as table:
        table.play(OfferSwap(), Seat.BANKER)
    assert verify_log(log).view.swap_offers == 1 and log.read_bytes().startswith(lines)


def gamble_with(*, without=None, **changes):
    """A new twist, which is a copy of the gamble but for these."""
    parts = {name: part for name, part in vars(BankersGamble).items() if name[0] != "_"} | changes
    parts.pop(without, None)
    return type("NewTwist", (Twist,), parts)()


@pytest.mark.parametrize("part", ["default_answer", "is_final", "record_names", "calls", "words"])
def test_a_twist_that_leaves_a_part_out_is_refused(part):
    with pytest.raises(TypeError, match=f"NewTwist.*{part}"):
        gamble_with(without=part)


def test_a_twist_must_name_each_of_its_events_for_a_record():
    with pytest.raises(TypeError, match="no record name for GambleOffered"):
        gamble_with(record_names={GambleTaken: "gamble"})


def test_bots_and_screens_go_by_what_a_twist_declares(monkeypatch):
    table = answer(table_of(), 1)
    view = attrs.evolve(table.view, phase=Phase.GAMBLING)
    bot = player_for(lambda view, rng: False, table.game, 0, 1)
    assert table.game.spell(bot(view)) == "stick" and presenter_for(table).is_irreversible(view)
    twist = gamble_with(is_final=False, default_answer=lambda self, view: RefuseSwap())
    monkeypatch.setattr(plugin, "TWISTS", [twist])
    assert bot(view) == RefuseSwap() and not presenter_for(table).is_irreversible(view)
    monkeypatch.setattr(plugin, "TWISTS", [gamble_with(default_answer=lambda self, view: None)])
    with pytest.raises(NotImplementedError, match="gambling"):
        bot(view)


def test_every_event_can_be_exported_and_every_name_imported():
    assert set(ROW_NAMES) == set(plugin.GAME.events)
    assert set(ROW_NAMES.values()) - {None} == set(get_args(Kind))
