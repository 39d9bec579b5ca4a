"""Outside bankers, from a file, an entry point and a program."""

from functools import partial

import gymnasium
import pytest

import dealhouse
from engine.store.home import saved_logs
from engine.store.logs.reader import verify_log
from engine.store.rules.setups import find_setup
from sims.bots.named_bots import NamedBot
from sims.taste import Taste
from sims.tournaments.matches import Match
from sims.tournaments.tournament import Tournament
from tests.support.games import run, run_json, saved_game
from tests.support.screens import TerminalDriver

BY_ROUND = "def banker(view, rng):\n    return 1000_00 * view.round\n"


def by_round(view, rng):
    return 1000_00 * view.round


@pytest.fixture
def script(tmp_path):
    def script(source=BY_ROUND):
        (tmp_path / "mine.py").write_text(source)
        return f"{tmp_path / 'mine.py'}:banker"

    return script


def test_its_offers_are_logged_under_its_name_and_reading_never_runs_it(script, tmp_path):
    name = script()
    played = run("play", "--banker", name, answers=[1, 2, "no deal", "quit"]).stdout
    assert "the banker offers $1,000." in played and name in played.partition("--banker ")[2]
    script(f"open({str(tmp_path / 'ran')!r}, 'w')\n{BY_ROUND}")
    (log,) = saved_logs()
    assert {move.by for move in verify_log(log).moves if move.seat == "banker"} == {name}
    assert [run(command, log).exit_code for command in ("replay", "review", "verify")] == [0] * 3
    refused = run("resume")
    assert refused.exit_code == 2 and name in refused.stderr.partition("--banker ")[2]
    assert not (tmp_path / "ran").exists()
    assert "wins $2,000." in run("resume", "--banker", name, answers=[3, "deal"]).stdout
    assert not run_json("review")["exact"]


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("12.5", "returned 12.5"),
        ("True", "returned True"),
        ("-1", "returned -1"),
        ("None", "returned None"),
        ("view.layout", "AttributeError"),
        ("exit()", "SystemExit"),
    ],
)
def test_a_failure_is_one_error_and_the_game_resumes(script, result, cause):
    failed = run("play", "--banker", script(f"banker = lambda view, rng: {result}"), answers=[1, 2])
    assert failed.exit_code == 1 and cause in failed.stderr.splitlines()[-1]
    resumed = run("resume", "--banker", script(), answers=["deal"])
    assert "wins $1,000." in resumed.stdout and run("verify", *saved_logs()).exit_code == 0


def test_on_a_full_screen_a_failure_is_told_once_and_can_be_tried_again():
    results = iter(["oops", 5_00])
    terminal = TerminalDriver("classic", banker=lambda view, rng: next(results))
    terminal.answer(1, 2)
    assert "returned 'oops'" in terminal.navigator.alert
    terminal.answer("x", "try again")
    assert terminal.navigator.alert is None and terminal.table.view.offer == 5_00


def test_every_command_uses_it_or_says_that_it_cannot(add_plugin):
    add_plugin("bankers", "steady", "my_banker:banker", BY_ROUND)
    bots = ["--bot", "round:3", "--bot", "optimal", "--games", 20]
    result = run_json("bots", "--banker", "steady", *bots)
    assert {row["name"]: row["mean"] for row in result["bots"]}["round:3"] == 3000
    assert "optimal does not play its best" in result["caveats"][0]
    for command in (["solve"], ["advise", "classic", 1, 10]):
        refused = run(*command, "--banker", "steady")
        assert refused.exit_code == 2 and "cannot be worked out against steady" in refused.stderr


def test_a_program_can_give_a_callable(tmp_path):
    with dealhouse.play(banker=by_round, log=tmp_path / "game.jsonl") as game:
        game.move(1)
        assert game.move(2)[-1] == "Round 1: the banker offers $1,000."
    with pytest.raises(dealhouse.BadRequest, match="by_round"):
        dealhouse.load(tmp_path / "game.jsonl").move("no deal")
    game = dealhouse.load(tmp_path / "game.jsonl", banker=by_round)
    assert game.move("no deal") and game.move(3)[-1].endswith("$2,000.")
    assert dealhouse.tournament(bots=["first"], games=5, banker=by_round)[0].mean == 1000
    env = gymnasium.make("dealhouse.gym:DealOrNoDeal-v0", banker=by_round)
    env.reset(seed=1)
    assert env.step(1)[1] == 1000


def test_its_noise_comes_from_the_seed():
    def first_offer(seed):
        game = dealhouse.play(seed=seed, banker=lambda view, rng: rng.randrange(10**8))
        return game.move(1) + game.move(2)

    assert first_offer(1) == first_offer(1) and first_offer(1)[-1] != first_offer(2)[-1]


def test_a_formula_game_keeps_its_banker_but_a_what_if_need_not(script, tmp_path):
    saved_game(log := tmp_path / "game.jsonl", 1, 2)
    assert "keeps the banker" in run("resume", log, "--banker", script()).stderr
    forked = run("whatif", log, "--banker", script(), answers=["no deal", 3, "deal"])
    assert "wins $2,000." in forked.stdout and verify_log(saved_logs()[0]).ending


@pytest.mark.parametrize("bot", ["optimal", "myopic"])
def test_a_solving_bot_answers_the_offer_that_was_made(script, bot):
    """A dollar is never worth taking, and two million always is."""
    banker = script("def banker(view, rng):\n    return 2_000_000_00 if view.round == 3 else 100\n")
    flags = "--bot", bot, "--banker", banker, "--games", 20, "--seed", 1
    assert run_json("bots", *flags)["bots"][0]["mean"] == 2_000_000


NOSY = """
def banker(view, rng, greed=1):
    seen = len(repr(view)) + view.offer // 7 + len(view.offers) + sum(view.closed)
    return round(greed * view.mean * rng.uniform(0.5, 1.1)) + seen + rng.randrange(50)

class Notes:
    def __init__(self, greed=1):
        self.calls = greed

    def __call__(self, view, rng):
        self.calls += 1
        return int(view.prizes[-1] * self.calls / 15 + abs(rng.gauss(0, 100)))

def bot(view, rng):
    return view.offer > 0.9 * view.mean and view.offer > view.offers[0].amount
"""


@pytest.mark.parametrize("game", ["classic", "uk"])
@pytest.mark.parametrize("banker", ["banker", "Notes", "banker(greed=0.8)", "Notes(greed=5)"])
def test_a_banker_who_is_asked_ahead_gives_the_games_that_events_give(script, game, banker):
    file = script(NOSY).removesuffix("banker")
    setup, games = find_setup(game, file + banker), range(3, 40)
    rule, own = NamedBot.called("share:90"), NamedBot.called(file + "bot")
    tournament = Tournament(setup, (rule, own), 7, Taste())
    dealt = tournament.deal(games)
    for bot, play in ((rule, Match.on_arrays), (own, Match.offer_by_offer)):
        assert tournament.is_played_by_offers(bot)
        quick, slow = (
            play(tournament.match(bot), dealt),
            tournament.match(bot).through_events(games),
        )
        assert [one.tolist() for one in quick] == [one.tolist() for one in slow] and any(slow[1])


def test_a_bankers_keywords_set_his_offers_or_are_refused_before_the_game(script):
    name = script("def banker(view, rng, dollars=1):\n    return 100 * dollars\n")
    played = run("play", "--banker", f"{name}(dollars=77)", answers=[1, 2, "quit"])
    assert "the banker offers $77." in played.stdout
    for wrong, said in ((f"{name}(euros=2)", "euros"), ("share(step=2)", "takes no keywords")):
        refused = run("play", "--banker", wrong)
        assert refused.exit_code == 2 and said in refused.stderr


def test_a_partial_of_a_class_is_made_for_each_game_as_the_class_would_be():
    class Counting:
        def __init__(self, last):
            self.left = last

        def __call__(self, view, rng):
            self.left -= 1
            return self.left == 0

    (row,) = dealhouse.tournament(
        bots={"third": partial(Counting, last=3)},
        banker=lambda view, rng: 100 * view.round,
        games=9,
    )
    assert row.mean == 3
