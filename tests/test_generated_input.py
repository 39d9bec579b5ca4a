"""Every reader, on seeded files that nobody wrote by hand: at the limits, and past them."""

import json
from random import Random

import pytest

from tests.support.games import run, run_json, write_toml
from tests.support.sizes import slow

QUICK_SEEDS = range(12)
SEEDS = [*QUICK_SEEDS, *slow(*range(12, 120))]
WORDS = ["Pen", "Día libre", "日本", "=1+1", 'a "b", c', "[red]", "x" * 80, "5"]
GROUPS = ["aces", "hearts", "red", "faces", "7", "queen of spades", "black kings"]


def toml_of(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml_of(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_of, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def write_table(folder, table):
    return write_toml(folder, "".join(f"{key} = {toml_of(item)}\n" for key, item in table.items()))


def some_cents(rng):
    top = rng.choice([10**2, 10**5, 10**12])
    return [
        rng.choice([0, top, rng.randint(1, top), rng.randint(1, top)])
        for _ in range(rng.choice([3, 4, 7, 15, 27, 50]))
    ]


def typed(cents, rng):
    return rng.choice(
        [f"£{cents // 100:,}.{cents % 100:02}", f"{cents}p", f"{cents // 100},{cents % 100:02}"]
    )


def an_edition(rng):
    cents, rounds = some_cents(rng), []
    while (left := len(cents) - 2 - sum(rounds)) > 0:
        rounds.append(rng.randint(1, min(left, 9)))
    prizes = [typed(amount, rng) for amount in cents]
    banker = {"percent": [rng.choice([0.01, 37.5, 100, 500]) for _ in rounds]}
    return sorted(cents), {
        "name": rng.choice(WORDS),
        "currency": "£",
        "prizes": [
            rng.choice([prize, {"label": rng.choice(WORDS), "value": prize}]) for prize in prizes
        ],
        "rounds": rounds,
        "swap": rng.random() < 0.5,
        "shuffle": rng.choice(["fair", "rotation", "any", "others"]),
        "banker": rng.choice([banker, {"kind": "fair"}]),
    }


def a_condition(rng, cards):
    size = rng.randint(1, cards)
    size = rng.choice([size, {"exactly": size}, {"at_most": size}])
    conditions = [
        {rng.choice(["of_a_kind", "flush", "identical", "run"]): size},
        {"count": size, "of": rng.choice(GROUPS)},
        {"total": {"at_least": rng.randint(1, 11 * cards)}},
        {"card": cards, "is": rng.choice(GROUPS)},
    ]
    if cards > 1:
        conditions.append({"card": cards, "is": rng.choice(["higher", "same suit"]), "against": 1})
    return rng.choice(conditions)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edition_is_solved_and_its_games_go_through_a_spreadsheet_and_back(tmp_path, seed):
    cents, table = an_edition(Random(seed))
    game, played, imported = write_table(tmp_path, table), tmp_path / "a", tmp_path / "b"
    assert run_json("solve", game)["mean"] == pytest.approx(sum(cents) / len(cents) / 100)
    run_json("bots", game, "--bot", "random", "--games", 3, "--seed", seed, "--logs", played)
    sheet = tmp_path / ("games.csv", "games.tsv", "games.xlsx")[seed % 3]
    assert run_json("export", played, "--layout", "events", "--out", sheet)["exported"] == 3
    assert run_json("import", game, sheet, "--out", imported)["imported"] == 3
    assert run_json("verify", played, imported)["ok"]
    before, after = (
        sorted(run_json("replay", log)["winnings"] for log in folder.iterdir())
        for folder in (played, imported)
    )
    assert before == after


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_game_is_simulated_played_and_verified(tmp_path, monkeypatch, seed):
    if seed in QUICK_SEEDS:  # counting millions of hands takes seconds
        monkeypatch.setattr("sims.cards.exact.MOST_HANDS", 100_000)
    rng = Random(seed)
    cards = rng.choice([1, 2, 3, 4, 10])
    pays = [
        {
            "amount": rng.choice([0.01, 3, 10**10]),
            "when": [a_condition(rng, cards) for _ in range(rng.choice([1, 2, 12]))],
        }
        for _ in range(rng.choice([1, 3, 30]))
    ]
    table = {"cards": cards, "decks": rng.choice([1, 100, "infinite"]), "pays": pays}
    game, log = write_table(tmp_path, table), tmp_path / "game.jsonl"
    for row in run_json("cards", game, "--plays", 1000, "--seed", seed)["results"]:
        assert row["mean_payout"] <= row["win_rate"] * max(line["amount"] for line in pays) * 1.001
    result = run("play", game, "--seed", seed, "--log", log, answers=["deal", "cash out"])
    assert result.exit_code == 0, result.stderr
    assert run_json("verify", log)["ok"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_list_of_prizes_keeps_its_amounts(tmp_path, seed):
    rng = Random(seed)
    cents, between = some_cents(rng), rng.choice(",;\t")
    rows = [("Label", "Value"), *((rng.choice(WORDS), typed(amount, rng)) for amount in cents)]
    lines = (between.join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    sheet = tmp_path / "prizes.csv"
    sheet.write_bytes("\r\n".join(lines).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
    written = run_json("new", tmp_path / "new.toml", "--prizes", sheet)
    assert [round(100 * prize) for prize in written["prizes"]] == sorted(cents)


LINE = {"amount": 1, "when": {"run": 2}}


@pytest.mark.parametrize(
    ("table", "limit"),
    [
        ({"prizes": [1] * 51}, "3 to 50"),
        ({"prizes": [1, 2, 10**10 + 1]}, "10,000,000,000"),
        ({"prizes": [1, 2, 3], "name": "x" * 81}, "1 to 80"),
        ({"prizes": [1, 2, 3], "banker": {"percent": [501]}}, "up to 500"),
        ({"cards": 11, "pays": LINE}, "1 to 10"),
        ({"cards": 2, "decks": 101, "pays": LINE}, "1 to 100"),
        ({"cards": 2, "pays": [LINE] * 31}, "1 to 30"),
        ({"cards": 2, "pays": {"amount": 1, "when": [{"run": 2}] * 13}}, "1 to 12"),
    ],
)
def test_one_past_a_limit_names_the_file_and_the_limit(tmp_path, table, limit):
    result = run("play", write_table(tmp_path, table))
    assert result.exit_code == 1 and "game.toml" in result.stderr and limit in result.stderr


@pytest.mark.parametrize("digits", [70, 100_000])
def test_a_very_long_amount_gets_a_short_error(digits):
    result = run("advise", "classic", 1, "1," * digits)
    assert result.exit_code == 2 and "expected an amount" in result.stderr
    assert len(result.stderr) < 200
