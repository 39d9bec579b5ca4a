"""Outside games, as they are and with the bugs that an author might give them."""

import pickle

import pytest

import dealhouse
from engine.plugins import games as registry
from engine.store.home import saved_logs
from engine.store.logs.reader import verify_log
from tests.plugins.conftest import CRAPS
from tests.support.games import run, run_json, write_toml
from tests.support.screens import TerminalDriver
from tests.support.terminal import Terminal

ROLLS = ["roll"] * 200


def test_it_conforms_and_plays_a_users_own_file(install, tmp_path):
    install()
    dealhouse.check_conformance("craps")
    rules = write_toml(tmp_path, 'plugin = "craps"\nstake = 5')
    assert run("play", rules, "--seed", 1, answers=ROLLS).exit_code == 0
    assert run_json("replay")["winnings"] in (0, 10)
    game = registry.find_plugin("craps")
    assert pickle.loads(pickle.dumps(game)).spell(None) == "roll"  # as a worker gets it
    assert "no stakes taken off" in run("bots", "craps", "--games", 10).stdout


def test_a_saved_game_outlives_a_new_field_with_a_default(install, home):
    install()
    run("play", "craps", answers=ROLLS)
    install("    dice: tuple[int, ...]\n", "    dice: tuple[int, ...]\n    bounces: int = 0\n")
    assert run_json("verify", home / "games")["ok"]


def test_a_game_with_a_secret_and_a_banker(envelope, tmp_path):
    dealhouse.check_conformance("envelope")
    own = write_toml(tmp_path, "notes = [777]")
    sold = run("play", own, "--log", tmp_path / "sold.jsonl", answers=["sell"]).stdout
    assert "The buyer is steady." in sold and "The player has €100." in sold
    assert "777" not in sold + run("replay", "--plain").stdout
    assert '"Filled", "amount": 77700' in (tmp_path / "sold.jsonl").read_text(encoding="utf-8")
    assert "The player has €777." in run("play", own, answers=["open"]).stdout
    assert "does not apply" in run("play", own, "--decks", 2).stderr


def test_its_options_and_its_bankers_noise(envelope, tmp_path):
    with dealhouse.play("envelope", seed=1, buyer="moody", log=tmp_path / "game.jsonl") as game:
        game.move("sell")
    assert dealhouse.load(tmp_path / "game.jsonl").winnings == game.winnings < 100
    assert dealhouse.play("envelope", seed=2, buyer="moody").view.bid != game.view.bid


@pytest.mark.parametrize("size", [(64, 20), (80, 24), (120, 40)])
def test_the_terminal_introduces_it_and_leaves_the_last_roll_in_sight(install, size):
    install()
    terminal = TerminalDriver("craps", size=size)
    assert "The pass line" in terminal.text
    while terminal.table.turn:
        terminal.answer("roll")
    *_, landed, paid = terminal.table.updates()
    assert all(words in terminal.text for words in ("WINNINGS", landed.sentence, paid.sentence))


def test_its_help_is_its_own(install):
    install()
    terminal = TerminalDriver("craps")
    terminal.press("?")
    assert "The pass line" in terminal.text and "banker" not in terminal.text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("import dealhouse\n", "import nonesuch\n", "my_craps.py, line 5"),
        ("class Craps(dealhouse.Game[Rules, State, State])", "class Craps", "it lacks banker"),
        ("def describe(", "def describes(", "describe"),
        ("def narrate(", "def narrates(", "narrate"),
        ('return "The pass line', 'rules = "The pass line', "describe() gave None"),
        ('"stake": 1', '"stake": -1', "stake"),
        ("    point: int\n", "    seq: int\n", "PointSet has a field called seq"),
        ('{"craps":', '{"Craps":', "small letters"),
        ('{"craps":', '{"us":', "the name is taken"),
    ],
)
def test_one_that_cannot_be_listed_gives_one_warning_and_stops_nothing(install, old, new, cause):
    install(old, new)
    result = run("games")
    assert result.exit_code == 0 and "runny" in result.stdout and "Craps" not in result.stdout
    assert result.stderr.count("\n") == 1 and cause in result.stderr


BUGS_IN_PLAY = [
    ("commands = (Roll,)", "commands = ()", 'unknown command "Roll". List it'),
    ("events = (DiceThrown, ", "events = (", 'unknown event "DiceThrown". List it'),
    ("DiceLanded(tuple(", "DiceLanded(list(", "would come back as"),
    ("value + 1 for", "value + 1.0 for", "expected a whole number"),
    ("(DiceThrown(),)", "DiceThrown()", "decide() gave DiceThrown(), not a tuple"),
    ("return evolve(state, over=True)", "evolve(state, over=True)", "evolve() gave None"),
    ('return "The dice are thrown."', "pass", "narrate() gave None"),
    ("sum(landed.dice)", "landed.total", "decide() raised AttributeError at"),
    ("count=2, decks=None", "count=7, decks=1", "too few things"),
    (
        "    def spell(",
        '    def status(self, view):\n        return "x"\n\n    def spell(',
        "a list of lines",
    ),
]


@pytest.mark.parametrize(("old", "new", "cause"), BUGS_IN_PLAY)
def test_a_bug_in_play_is_told_in_one_line_and_spoils_no_log(install, home, old, new, cause):
    install(old, new)
    result = run("play", "craps", answers=ROLLS)
    assert result.exit_code == 1 and 'The plugin "craps" is broken' in result.stderr
    assert cause in result.stderr
    install()
    assert run_json("verify", home / "games")["ok"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        *BUGS_IN_PLAY,
        ('Draw("dice", state.rolls', 'Draw("dice", state.rolls // 2', "index of its own"),
        ('return "roll"', 'return "quit"', "plain mode keeps"),
    ],
)
def test_the_conformance_suite_finds_it(install, old, new, cause):
    install(old, new)
    with pytest.raises(AssertionError) as failure:
        dealhouse.check_conformance("craps")
    assert cause in str(failure.value)


def test_a_bug_fails_only_its_own_logs_and_no_bot_is_blamed(install, home):
    install()
    run("play", "craps", answers=ROLLS)
    run("play", answers=[1, 2, "deal"])
    install("sum(landed.dice)", "landed.total")
    assert "2 logs checked, 1 failed" in run("verify", home / "games").stdout
    assert [game["game"] for game in run_json("history")["games"]] == ["classic"]
    assert run("bots", "craps").stderr.startswith('Error: The plugin "craps" is broken')


def test_a_bug_while_painting_gives_the_terminal_back(install):
    install('else "Roll the dice."', "else view.typo")
    with Terminal("play", "craps", "--seed", 1) as terminal:
        terminal.wait_for("ask() raised AttributeError")


def test_a_move_that_failed_in_evolve_can_be_tried_again(install, tmp_path):
    fails_once = "case DiceThrown() if not TRIED:\n                TRIED.append(1)\n"
    fails_once += "                raise KeyError\n            case DiceThrown():"
    install(CRAPS, CRAPS.replace("case DiceThrown():", fails_once) + "\nTRIED = []")
    with dealhouse.play("craps", seed=1, log=tmp_path / "game.jsonl") as game:
        with pytest.raises(dealhouse.BrokenPlugin, match="evolve"):
            game.move("roll")
        game.move("roll")
    assert dealhouse.load(tmp_path / "game.jsonl").log_book == game.log_book != []


def test_a_what_if_of_an_unfinished_game_draws_its_secret_again(envelope):
    run("play", "envelope", "--seed", 1, answers=["quit"])
    (log,), winnings = saved_logs(), set()
    for _ in range(25):
        assert "dealt afresh" in run("whatif", log, answers=["open"]).stderr
        winnings.add(verify_log(saved_logs()[0]).ending.winnings)
    assert winnings == {5_00, 777_00}
