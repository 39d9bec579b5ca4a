"""What every command has in common."""

import shlex

import click
import pytest

from frontends.cli.main import cli
from tests.support.games import run, run_json

INTERACTIVE = {"daily", "play", "resume", "host", "lesson", "whatif", "completion"}
BULK_FLAGS = ["--seed", "--workers", "--cluster", "--json", "--csv", "--plot"]


def leaves(group, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from leaves(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(leaves(cli))


def flags_of(command):
    return [param for param in command.params if isinstance(param, click.Option)]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_examples_that_the_command_accepts(name):
    examples = run(*name.split(), "--help").stdout.partition("Example")[2].splitlines()[1:]
    assert examples
    for example in examples:
        program, found, arguments = example.partition(f"dealhouse {name}")
        assert found and program.isspace()
        COMMANDS[name].make_context(name, shlex.split(arguments.partition(">>")[0]))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_flag_is_explained_and_each_result_can_be_json(name):
    flags = flags_of(COMMANDS[name])
    assert all(flag.help.endswith(".") for flag in flags)
    assert any("--json" in flag.opts for flag in flags) != (name in INTERACTIVE)


@pytest.mark.parametrize(
    ("args", "rows"),
    [
        (["bots", "--games", 50], "bots"),
        (["cards", "boss", "--plays", 50], "results"),
        (["shuffles", "--plays", 50], "results"),
    ],
)
def test_the_simulations_take_the_same_flags_and_give_the_same_files(tmp_path, args, rows):
    assert [flag.opts[0] for flag in flags_of(COMMANDS[args[0]])][-6:] == BULK_FLAGS
    sheet, chart = tmp_path / "rows.csv", tmp_path / "chart.png"
    result = run_json(*args, "--seed", 5, "--workers", 1, "--csv", sheet, "--plot", chart)
    assert (result["seed"], result["finished"]) == (5, True)
    assert len(sheet.read_text().splitlines()) == 1 + len(result[rows])
    assert chart.read_bytes().startswith(b"\x89PNG")
    refused = run(*args, "--csv", tmp_path / "missing" / "rows.csv")
    assert refused.exit_code == 1 and not refused.stdout


def test_a_taste_as_json():
    assert run_json("taste") == {"risk": None, "wealth": None}
    assert run_json("taste", "--risk", 2, "--wealth", "50k") == {"risk": 2, "wealth": 50_000}
