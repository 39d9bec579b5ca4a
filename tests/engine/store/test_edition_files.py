import pytest

from engine.errors import BadFile, BadRequest
from engine.games.briefcases.bankers.share import ShareBanker
from engine.games.briefcases.edition import Edition
from engine.store.rules.setups import find_setup
from engine.store.rules.toml_files import MAX_RULES_BYTES
from tests.support.games import edition, run, write_toml

PARTY = """name = "Café party"
prizes = ["£1,000", "50p", 5, "1,000", 0, 20.5]
rounds = [2, 1, 1]
swap = false

[banker]
kind = "share"
percent = [40, 70.5, 95]
step = 1
"""
EXPECTED = Edition(
    "Café party",
    "£",
    (0, 50, 500, 2050, 100_000, 100_000),
    (2, 1, 1),
    ShareBanker(percent=(40, 70.5, 95), step=100),
    swap=False,
)


@pytest.mark.parametrize(
    "data",
    [
        PARTY.encode(),
        PARTY.encode("utf-8-sig"),
        PARTY.encode("utf-16"),
        PARTY.replace("\n", "\r\n").encode("cp1252"),
        PARTY.replace("prizes", "Prizes")
        .replace("[banker]", "[BANKER]")
        .replace("share", "Share")
        .encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    path = tmp_path / "party.toml"
    path.write_bytes(data)
    assert edition(path) == EXPECTED


@pytest.mark.parametrize("cases", range(3, 51))
def test_prizes_alone_make_an_edition(tmp_path, cases):
    rules = edition(write_toml(tmp_path, f"prizes = {list(range(cases))}", "Quiz night.toml"))
    assert (rules.name, rules.currency, rules.swap) == ("Quiz night", "$", True)
    assert sum(rules.rounds) == cases - 2 and rules.rounds[-1] == 1
    assert list(rules.banker.percent) == sorted(rules.banker.percent)


def test_labels_stay_with_their_values_and_points_come_in_whole_steps(tmp_path):
    text = """currency = "points"
prizes = [{label = "Pizza", value = 9}, 2, {label = "Pen", value = 1}]"""
    rules = edition(write_toml(tmp_path, text))
    assert [rules.prize_name(prize) for prize in range(3)] == ["Pen", "2 points", "Pizza"]
    assert rules.banker.step == 100


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[2, 1, 1]", "[2, 2, 1]", "line 3: rounds: expected positive numbers that add up to 4"),
        ("[2, 1, 1]", "[4, 0]", r"rounds\[2\]: expected a whole number from 1"),
        ("5, ", "-5, ", r"line 2: prizes\[3\]: expected an amount of zero or more"),
        ("5, ", "true, ", r"prizes\[3\]: expected an amount"),
        ("5, ", "nan, ", r"prizes\[3\]: expected an amount"),
        ("5, ", "1.000, ", r"prizes\[3\]: .* could mean 1000 or 1"),
        ("5, ", "0.001, ", "not a whole number of cents"),
        ("5, ", '"$5", ', r"is in \$, but the currency here is £"),
        ("5, ", "1,000, ", "line 2: is not valid TOML.*goes in quotes"),
        ("5, ", "5, " * 46, "expected 3 to 50 prizes, found 51"),
        ("prizes", "prises", 'line 2: prises: unknown key.*Did you mean "prizes"'),
        ("percent", "precent", 'banker.precent: unknown key.*Did you mean "percent"'),
        ("70.5, ", "", "banker.percent: expected 3, one for each"),
        ("70.5", "-1", r"banker.percent\[2\]: expected a percentage above 0"),
        ("false", '"no"', "swap: expected true or false"),
        ('"share"', '"mean"', 'banker.kind: expected "share", "fair", "classic" or'),
        ("step = 1", "step = 0", "banker.step: expected an amount from 0.01"),
        ('"Café party"', "“Café”", "line 1: .*straight quotes"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_was_expected(tmp_path, old, new, message):
    with pytest.raises(BadFile, match=message) as error:
        edition(write_toml(tmp_path, PARTY.replace(old, new, 1)))
    assert "game.toml" in str(error.value)


def test_the_classic_banker_is_refused_on_another_board(tmp_path):
    with pytest.raises(BadFile, match="needs the classic prizes"):
        edition(write_toml(tmp_path, 'prizes = [1, 2, 3]\nbanker.kind = "classic"'))


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(BadFile, match="limit of 128 KiB"):
        edition(write_toml(tmp_path, "#" * (MAX_RULES_BYTES + 1)))


def test_names_ignore_letter_case_and_a_slip_gets_a_suggestion():
    assert find_setup("UK").name == "uk"
    with pytest.raises(BadRequest, match='Did you mean "classic"'):
        find_setup("clasic")


@pytest.mark.parametrize("prizes", ["[2,50, 7,50, 20, 100]", "[\n2,50,\n7,50,\n20,\n100,\n]"])
def test_likely_decimal_commas_get_a_warning(tmp_path, prizes):
    result = run("solve", write_toml(tmp_path, f"prizes = {prizes}\nrounds = [2,1,1]"))
    assert result.exit_code == 0 and "2,50 and 7,50" in result.stderr
    assert "decimal comma" in result.stderr and result.stderr.count("Warning") == 1
