"""The library gives what each command's `--json` gives."""

import csv
import json
from fractions import Fraction

import attrs
import pytest

import dealhouse
from engine.store.logs.reader import verify_log
from engine.store.settings import save_settings
from engine.words.catalogues import use_language
from sims.solver import value
from tests.sims.test_importing import BY_OFFER, EDITION
from tests.support.games import REFERENCE, run, run_json, saved_game, write_toml


def as_json(result):
    def plain(one):
        return str(one) if isinstance(one, Fraction) else attrs.asdict(one, recurse=False)

    return json.loads(json.dumps(result, default=plain))


def flags_for(keywords):
    each = ([f"--{name}"] if on is True else [f"--{name}", on] for name, on in keywords.items())
    return [word for words in each for word in words]


@pytest.mark.parametrize(
    ("bots", "keywords"),
    [
        (["share:70..90/10", "never"], {"games": 300, "risk": 1}),
        (["optimal", "random"], {"games": 30, "counter": True}),
        (["share:80"], {"games": 30, "twists": True}),
        (["round:2..4", "myopic"], {"exact": True, "risk": 0.5, "wealth": 100}),
        ([], {"exact": True}),
    ],
)
def test_a_tournament(bots, keywords):
    specs = [word for bot in bots for word in ("--bot", bot)]
    printed = run_json("bots", "classic", *specs, "--seed", 4, *flags_for(keywords))
    result = dealhouse.tournament("classic", bots, seed=4, **keywords)
    assert as_json(result) == printed["bots"] and as_json(result.sweeps) == printed["sweeps"]
    assert len(result.sweeps) == sum(".." in bot for bot in bots)
    assert (result.seed, result.best_value) == (4, printed.get("best_value"))


def test_an_exact_tournament_has_the_known_regret_and_refuses_what_it_cannot_do(tmp_path):
    (row,) = dealhouse.tournament(bots=["never"], exact=True)
    assert row.regret == pytest.approx(REFERENCE["bots"][0]["regret"])
    with pytest.raises(dealhouse.DealhouseError, match="random has no exact result"):
        dealhouse.tournament(bots=["random"], exact=True)
    with pytest.raises(dealhouse.BadRequest, match="no logs"):
        dealhouse.tournament(exact=True, logs=tmp_path)


def test_a_tournament_keeps_the_logs_that_the_command_keeps(tmp_path):
    def games_in(folder):
        tables = map(verify_log, sorted((tmp_path / folder).iterdir()))
        return [(table.header.seats.player.name, table.moves) for table in tables]

    run(
        "bots",
        "--bot",
        "random",
        "--games",
        9,
        "--seed",
        2,
        "--sample",
        4,
        "--logs",
        tmp_path / "a",
    )
    dealhouse.tournament(bots=["random"], games=9, seed=2, sample=4, logs=tmp_path / "b")
    assert games_in("a") == games_in("b") and len(games_in("b")) == 4


@pytest.mark.parametrize(
    "keywords",
    [{}, {"detail": True}, {"bankroll": 20}, {"detail": True, "bankroll": "$5", "hands": 7}],
)
def test_card_games(keywords):
    printed = run_json("cards", "boss", "--plays", 500, "--seed", 1, *flags_for(keywords))
    rows = dealhouse.simulate_cards("boss", plays=500, seed=1, **keywords)
    assert as_json(rows) == printed["results"]
    assert hasattr(rows[0], "lines") == ("detail" in keywords)
    if keywords == {"bankroll": 20}:
        assert rows[0].exact_ruin == pytest.approx(REFERENCE["bankroll"][0]["exact_ruin"])


def test_hands_need_a_bankroll():
    with pytest.raises(dealhouse.BadRequest, match="needs a bankroll"):
        dealhouse.simulate_cards(hands=5)


def test_best_play_with_a_counter_offer():
    assert as_json(dealhouse.solve(counter=True)) == run_json("solve", "--counter")
    advice = dealhouse.advise("classic", [1, 100, 700_000], counter=True, risk=0.2)
    assert as_json(advice) == run_json(
        "advise", "classic", 1, 100, 700_000, "--counter", "--risk", 0.2
    )


def test_importing(tmp_path):
    game = write_toml(tmp_path, EDITION)
    sheet = write_toml(tmp_path, BY_OFFER.replace("1,1200,1,D", "1,1300,1,D"), "games.csv")
    printed = json.loads(run("import", game, sheet, "--out", tmp_path / "a", "--json").stdout)
    result = dealhouse.import_games(game, sheet, tmp_path / "b")
    assert as_json(result) == printed and (result.imported, result.refused) == (1, 1)
    assert dealhouse.load(tmp_path / "b" / "A.2.jsonl").winnings == 5
    with pytest.raises(dealhouse.BadRequest):
        dealhouse.import_games("boss", sheet, tmp_path / "c")


def test_decisions_are_the_exported_rows_with_a_break_even_risk(tmp_path):
    logs = tmp_path / "logs"
    dealhouse.tournament(bots=["round:7"], games=2, seed=1, logs=logs)
    saved_game(logs / "unfinished.jsonl", 1, 2, "no deal")
    run("export", logs, "--out", tmp_path / "rows.csv")
    written = list(csv.DictReader((tmp_path / "rows.csv").read_text("utf-8").splitlines()))
    rows = dealhouse.decisions(logs, wealth=5000)
    assert len(rows) == 15 and rows[-1]["winnings"] is None  # "" would make the column text
    for row, line in zip(rows, written, strict=True):
        risk = row.pop("break_even_risk")
        assert {name: "" if cell is None else str(cell) for name, cell in row.items()} == line
        advice = dealhouse.advise("classic", row["prizes"].split(), wealth=5000)
        assert risk == advice.break_even_risk


@pytest.mark.parametrize("by", [None, "player"])
def test_fitting_risk(tmp_path, by):
    logs = tmp_path / "logs"
    dealhouse.tournament(bots=["optimal:0.2..0.5/0.1"], games=3, seed=1, logs=logs)
    printed = run_json("fit", "risk", logs, "--from-round", 2, *(["--by", by] if by else []))
    assert as_json(dealhouse.fit_risk(logs, from_round=2, by=by)) | {"left_out": 0} == printed


def at_an_offer(**options):
    session = dealhouse.play(seed=7, **options)
    session.move(1)
    session.move(2)
    return session


@pytest.mark.parametrize(("risk", "move"), [(-1, "no deal"), (5, "deal")])
def test_an_explanation_is_plain_modes_advice_for_the_players_own_taste(risk, move):
    save_settings(risk=risk, wealth=None)
    printed = run("play", "--seed", 7, answers=[1, 2, "advice", "quit"]).stdout
    advice = dealhouse.explain(at_an_offer())
    assert advice.move == move and f"\n{advice.headline}\n{advice.reason}\n" in printed


@pytest.mark.parametrize("language", ["en", "de"])
def test_whoever_makes_the_explained_moves_makes_no_mistake(tmp_path, language):
    use_language(language)
    save_settings(risk=0.3, wealth=None)
    game, moves = write_toml(tmp_path, "prizes = [0.01, 0.2, 0.55, 1.3, 2.75, 9.99]"), []
    for seed in range(30):
        session = dealhouse.play(game, seed=seed, counter=True, twists=True)
        while not session.finished:
            move = session.legal_moves[0]
            if {"deal", "stick"} & set(session.legal_moves):
                moves.append(move := dealhouse.explain(session).move)
            session.move(move)
        assert dealhouse.review(session, risk=0.3).mistakes == 0
    assert {"deal", "no", "counter"} <= {move.split()[0] for move in moves}


def test_there_is_nothing_to_explain_between_offers_or_in_a_game_without_advice():
    for session in dealhouse.play(), dealhouse.play("boss"), at_an_offer(no_advice=True), "us":
        with pytest.raises(dealhouse.BadRequest):
            dealhouse.explain(session)


def test_many_reviews_solve_the_whole_edition_once(tmp_path, monkeypatch):
    def solve(position, *arguments, **keywords):
        sizes.append(len(position.prizes))
        return solve_exactly(position, *arguments, **keywords)

    sizes, solve_exactly = [], value.solve_exactly
    monkeypatch.setattr(value, "solve_exactly", solve)
    for seed in range(3):
        saved_game(tmp_path / f"{seed}.jsonl", 1, 2, "deal", seed=seed)
        dealhouse.review(tmp_path / f"{seed}.jsonl", risk=0.123)
    assert sizes.count(11) == 1
