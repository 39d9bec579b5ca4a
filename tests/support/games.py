"""Short ways to set a game up and play it."""

import json
from pathlib import Path
from tempfile import TemporaryFile

import attrs
from click.testing import CliRunner

from engine.core.game import Drawn, Seat
from engine.core.header import new_header
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.cli.main import cli

DATA = Path(__file__).parent.parent / "data"
REFERENCE = json.loads((DATA / "reference.json").read_text(encoding="utf-8"))
EDITIONS = ("classic", "us", "uk", "nl", "de")
SMALL_LIFELIKE = """
prizes = [1, 5, 100, 1000, 5000, 20_000]
rounds = [2, 2]

[lifelike]
percent = [40, 70]
base = [0.4, 0.3]
early = [-0.15, 0.08, -0.1, 0.02, 0.28, -0.12, 0.94, -0.09]
late = [-0.08, 0.35, 0.11, 0.02, 0.09, -0.01, 0.23, 0.19]
noise = [0.11, 0.17]
"""
"""An edition on which best play against the lifelike banker is quick to estimate."""


def cents(units):
    return round(100 * units)


def edition(name):
    return find_setup(name).rules


def late_uk(rules, rounds):
    """The UK edition's last rounds, with as many of its top prizes as they need."""
    kept = rules.rounds[-rounds:]
    by_round = (name for name in ("percent", "base", "noise") if hasattr(rules.banker, name))
    banker = {name: getattr(rules.banker, name)[-rounds:] for name in by_round}
    return attrs.evolve(
        rules,
        prizes=rules.prizes[-sum(kept) - 2 :],
        rounds=kept,
        banker=attrs.evolve(rules.banker, **banker),
        lifelike=None,
    )


def new_table(game="classic", seed=1, layout=None):
    setup = find_setup(game)
    table = Table(setup.game, new_header(setup, seed))
    if layout is not None:
        table.submit(Seat.DEALER, Drawn(tuple(layout)))
    table.advance()
    return table


def saved_game(path, *answers, game="classic", seed=1):
    setup = find_setup(game)
    with live_games.start_saving(Table.new(setup, seed), path).table as table:
        return answer(table, *answers)


def answer(table, *answers):
    for text in answers:
        table.play(table.read_move(str(text)))
    return table


def refusing_answers(game="classic", last="keep"):
    """Take case 1, open the others in order, and refuse every offer."""
    rules = edition(game)
    cases = iter(range(1, rules.cases + 1))
    answers = [next(cases)]
    for count in rules.rounds:
        answers += [*(next(cases) for _ in range(count)), "no deal"]
    return [*answers, last]


def events_of(table):
    return [event for move in table.moves for event in move.events]


def run(*args, answers=()):
    """The command, in this process. An exception that a user would see as a traceback escapes."""
    typed = "".join(f"{text}\n" for text in answers)
    return CliRunner().invoke(cli, [str(arg) for arg in args], typed, catch_exceptions=False)


def run_show(*args, lines):
    """As `run`, for the plain console, which needs its input to be a real file."""
    with TemporaryFile() as typed:
        typed.write("".join(f"{line}\n" for line in lines).encode())
        typed.seek(0)
        return CliRunner().invoke(cli, [*map(str, args), "--plain"], typed, catch_exceptions=False)


def run_json(*args):
    result = run(*args, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def write_toml(folder, text, name="game.toml"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path
