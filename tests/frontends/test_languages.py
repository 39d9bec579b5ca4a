"""German and Dutch: whole catalogues, screens that fit, and nothing stored that depends on them."""

import ast
import gettext
import json
from functools import cache, partial
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from engine.store.logs.reader import read_log
from engine.words.catalogues import LOCALES, languages, use_language
from engine.words.translation import _
from frontends.terminal.toolkit.canvas import Canvas, width_of
from tests.support.clock import let_time_pass
from tests.support.environments import PROJECT
from tests.support.games import events_of, run, write_toml
from tests.support.hosting import CLASSROOM, FUNDRAISER, begin_show, console_of, quiz_plan, room_of
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver
from tests.support.xvfb import until

TRANSLATED = languages()[1:]


@cache
def messages_in_the_source():
    packages = (PROJECT / package for package in ("engine", "sims", "frontends"))
    sources = (path.read_bytes() for package in packages for path in package.rglob("*.py"))
    return {message for source in sources for message in messages_in(source)}


def messages_in(source):
    """As (context, English text)."""
    if b"_(" not in source and b"gettext(" not in source:
        return
    for node in ast.walk(ast.parse(source)):
        name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
        if name in ("_", "N_", "ngettext", "pgettext"):
            texts = [getattr(argument, "value", None) for argument in node.args]
            context, text = texts if name == "pgettext" else (None, texts[0])
            if isinstance(text, str):
                yield context, text


def placeholders(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name is not None}


def forms(value):
    return (value,) if isinstance(value, str) else tuple(value)


def test_german_and_dutch_are_installed():
    assert {"de", "nl"} <= set(TRANSLATED)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_message_is_missing_mismatched_or_uncompiled(code):
    with (LOCALES / code / "LC_MESSAGES" / "dealhouse.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    assert {(one.context, forms(one.id)[0]) for one in messages} == messages_in_the_source()
    compiled = gettext.translation("dealhouse", LOCALES, [code])
    for message in messages:
        english, translated = forms(message.id), forms(message.string)
        assert all(translated) and not message.fuzzy, message.id
        assert placeholders(translated[-1]) == placeholders(english[-1]), message.id
        assert placeholders(translated[0]) - {"count"} == placeholders(english[0]) - {"count"}
        if message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            found = compiled.ngettext(*english, 1) if english[1:] else compiled.gettext(*english)
            assert found == translated[0], "run `make messages`"


@pytest.mark.parametrize(
    ("code", "answers", "words"),
    [
        ("de", ["kein Deal", 3, "nein", "tauschen"], "Der Spieler gewinnt: "),
        ("nl", ["geen deal", 3, "nee", "ruilen"], "De speler wint "),
        ("de", ["no deal", 3, "n", "swap"], "1.700\u00a0€"),
        ("nl", ["no deal", 3, "n", "s"], "€\u00a01.700"),
    ],
)
def test_a_game_in_any_language_has_the_same_log(tmp_path, code, answers, words):
    game = write_toml(tmp_path, 'prizes = ["€1", 20, 300, 1700]')
    ours, english = tmp_path / "ours.jsonl", tmp_path / "english.jsonl"
    played = run(
        "play", game, "--seed", 1, "--log", ours, "--language", code, answers=[1, 2, *answers]
    )
    assert played.exit_code == 0 and words in played.stdout
    run("play", game, "--seed", 1, "--log", english, answers=[1, 2, "n", 3, "n", "swap"])
    assert events_of(read_log(ours).table) == events_of(read_log(english).table)
    assert "The player wins" in run("replay", ours).stdout
    for command in ("replay", "review"):
        in_both = (run(command, ours, "--json", "--language", one).stdout for one in (code, "en"))
        assert len({json.dumps(json.loads(text)) for text in in_both}) == 1


def test_the_flag_beats_the_edition_which_beats_the_system(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nl_BE")
    game = write_toml(tmp_path, 'language = "de"\nprizes = [1, 2, 3]')
    assert "Kies je koffer" in run("play", answers=["quit"]).stdout
    assert "Wähle deinen Koffer" in run("play", game, answers=["beenden"]).stdout
    assert "Choose your" in run("play", game, "--language", "EN", answers=["quit"]).stdout
    assert run("play", "--language", "xx").exit_code == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('prizes = [1, 2, 3]\nswap = "ja"', "Zeile 2: swap: erwartet wird true oder false"),
        ("prizes = [1, 2]", "Zeile 1: prizes: erwartet werden 3 bis 50 Preise"),
        ("name = Fest", "Zeile 1: ist kein gültiges TOML"),
        ("cards = 2\npays = []", "pays: erwartet werden 1 bis"),
    ],
)
def test_a_fault_in_a_games_file_is_told_in_the_language(tmp_path, text, message):
    (file := tmp_path / "fest.toml").write_text(text)
    error = run("play", file, "--language", "de").stderr
    assert error.startswith("Fehler: ") and message in error


def test_a_counter_offer_is_typed_with_the_languages_numbers(tmp_path):
    log = tmp_path / "game.jsonl"
    answers = [*range(1, 8), "gegenangebot 200.000", "beenden"]
    run("play", "de", "--counter", "--seed", 1, "--log", log, "--language", "de", answers=answers)
    assert '"amount": 20000000' in json.dumps(list(map(json.loads, log.read_bytes().splitlines())))


def screens_of_a_player(driver):
    menus = "n n1 nc nc1 b b1 h h1 h2 h23 h3 h4 ne ne1 ne13 s s7 ?"
    for keys in ("", *menus.split()):
        seat = driver()
        seat.press(*keys)
        yield seat
    for game, answers in [
        ("de", [*range(1, 8), "d", "p", 8, "r", "r"]),
        ("classic", [1, 2, *[step for case in range(3, 11) for step in ("n", case)], "n", "s"]),
        ("zebra", ["d", "?"]),
        ("twins", ["d", "c"]),
    ]:
        seat = driver(game)
        for answer in map(str, answers):
            seat.press(*([*answer, "enter"] if answer.isdigit() else answer))
            let_time_pass(seat.navigator.tick, 50)
            yield seat


def has_valued(console):
    dialog = console.navigator.screens[0].dialog
    return not dialog or _("Playing on is worth…") not in dialog.lines


def screens_of_a_host(with_room=False):
    for game, plan, answers in [
        (CLASSROOM, quiz_plan(), [1, "x", "y", 2, "y", 3, "y", 4, "=", "=", "r", "d", "a", "s"]),
        (FUNDRAISER, quiz_plan(teams=(), questions=()), [1, 2, 3, "r", "d", "a", "n"]),
    ]:
        host = begin_show(game, plan, names=[] if plan.teams else ["Ana"])
        console, room = console_of(host), with_room and room_of(host, (1280, 720))
        for answer in answers:
            console.answer(answer)
            until(partial(has_valued, console), partial(console.wait, 0.05), pause=0.01)
            if room:
                room.skip()
            yield console, room


def test_no_more_is_cut_short_than_in_english(monkeypatch):
    def noting_overflow(canvas, x, y, text, *rest):
        if x < 0 or x + width_of(text.rstrip()) > canvas.box.width:
            overflowing.append(text)
        return write(canvas, x, y, text, *rest)

    def texts(language):
        monkeypatch.setenv("LANGUAGE", language)
        use_language(language)
        yield from (seat.text for seat in screens_of_a_player(TerminalDriver))
        yield from (console.text for console, _room in screens_of_a_host())

    overflowing, write = [], Canvas.write
    monkeypatch.setattr(Canvas, "write", noting_overflow)
    in_english = list(texts("en"))
    for code in TRANSLATED:
        for english, ours in zip(in_english, texts(code), strict=True):
            assert ours.count("…") <= english.count("…"), ours
    assert overflowing == []


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_nothing_is_cut_short_in_the_window(code, monkeypatch):
    monkeypatch.setenv("LANGUAGE", code)
    use_language(code)
    for seat in screens_of_a_player(lambda game=None: WindowDriver(game, size=(1280, 720))):
        seat.skip()
        assert not seat.window.pen.cut_short
    for _console, room in screens_of_a_host(with_room=True):
        assert not room.window.pen.cut_short
