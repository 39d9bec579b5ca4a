import re
import subprocess
from functools import partial
from hashlib import sha256

import pytest

from engine.core.game import SealedEvent
from engine.core.moves import MoveUndone
from engine.games.briefcases.events import OfferMade
from engine.hosting.saved_shows import latest_to_resume
from engine.store.home import shows_folder
from engine.store.logs.reader import read_log, verify_log
from frontends.show.room import RoomApplication
from frontends.window.app import pygame
from frontends.window.missing_letters import notice_of_missing_letters
from frontends.window.room import RoomWindow
from tests.support.environments import hide_the_display
from tests.support.games import (
    edition,
    new_table,
    refusing_answers,
    run,
    run_json,
    run_show,
    write_toml,
)
from tests.support.hosting import CLASSROOM, both_screens, log_of, resume_show
from tests.support.screens import TerminalDriver
from tests.support.terminal import DEALHOUSE, Terminal
from tests.support.window import WindowDriver
from tests.support.xvfb import until, virtual_display


def test_the_room_gets_no_sealed_event_and_no_offer_until_the_phone_rings():
    host, console, room = both_screens()
    room.answer(1, 2)
    console.answer(3, 4)
    room.skip()
    before = room.pixels(), list(room.screen.playhead.frames), log_of(host).read_bytes()
    console.press("l", "escape", "4", "7", "enter", "3", ".", "5", "enter")
    assert "multiples of 1 point" in console.text and console.screen.typed == "3.5"
    console.press("escape")
    room.skip()
    assert (room.pixels(), room.screen.playhead.frames, log_of(host).read_bytes()) == before
    console.press("r")
    room.skip()
    frames = room.screen.playhead.frames
    assert frames[-1].event == OfferMade(1, 47_00) and room.screen.dialog.figure == "47 points"
    assert not any(isinstance(frame.event, SealedEvent) for frame in frames)
    assert host.table.header.salt not in repr(
        (frames, room.screen.presentation, room.screen.footnote)
    )


def test_the_salt_comes_out_at_the_end_and_the_next_contestant_gets_a_fresh_layout():
    host, console, room = both_screens()
    console.answer(1, 2, 3, 4, "ring", "deal", "all")
    room.skip()
    first = host.table
    console.press("escape", "#")
    console.wait()
    room.skip()
    fingerprint, proof = room.screen.scores.notes
    digest = sha256(proof.split()[-1].encode()).hexdigest()
    assert digest == fingerprint.removeprefix("Fingerprint").replace(" ", "")
    console.press("n", "Q", "u", "space", "É", "enter")
    room.skip()
    assert room.screen.title.endswith("Qu É") and host.table.state.layout != first.state.layout


def test_nothing_in_the_window_ends_the_show():
    host, console, room = both_screens()
    room.press("q", "escape")
    audience_window = RoomWindow(RoomApplication(host))
    audience_window.open()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    audience_window.step()
    assert pygame.display.get_surface() is None
    console.answer(5)
    audience_window.open()
    audience_window.step()
    assert audience_window.navigator.screen.view.own == 5


def test_the_sheet_lists_every_box_and_markup_stays_text(tmp_path):
    game = write_toml(tmp_path, 'prizes = [1, 2, {label = "<b>\\u001b[31m</b>", value = 3}]')
    host, console, _ = both_screens(game)
    console.press("b")
    path = log_of(host).with_suffix(".html")
    assert str(path) in console.navigator.alert
    sheet = path.read_text(encoding="utf-8")
    assert sheet.count("<tr>") == 3 and "&lt;b&gt;\\x1b[31m" in sheet


def test_the_plain_console_works_alone_and_resumes_between_games(monkeypatch):
    with monkeypatch.context() as patch:
        hide_the_display(patch)
        done = subprocess.run(
            [DEALHOUSE, "host", CLASSROOM, "--contestant", "Ana"],
            input="1\n2\nundo\n3\n4\n5\n12\nring\ndeal\nreveal\n",
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert done.returncode == 0 and "console runs alone" in done.stderr
    assert re.search(r"Suggested: \d+ points. Mean: .* Playing on is worth \d", done.stdout)
    out = run_show(
        "resume", lines=("next Ben", 1, 2, 3, 4, "ring 30", "deal", "reveal", "quit")
    ).stdout
    assert re.search(r"1. Ben +30 points\n +2. Ana +12 points", out)


@pytest.mark.slow
def test_a_whole_show_on_a_real_terminal_and_a_real_window():
    def clicked_until(place, done):
        until(done, partial(display.click, display.window()[0], place), pause=1)

    with virtual_display() as display:
        env = {"DISPLAY": display.name, "SDL_VIDEODRIVER": ""}
        with Terminal(
            "host", CLASSROOM, "--contestant", "Ana", "--contestant", "Ben", env=env
        ) as console:
            console.wait_for("Choose your case")
            (log,) = shows_folder().rglob("*.jsonl")
            _, twin_console, twin = both_screens(
                size=display.window()[1]
            )  # to say where the buttons are
            clicked_until(twin.centre_of("7"), lambda: read_log(log).table.view.own == 7)
            console.wait_for("Your case: 7")
            console.send("1\ru")
            console.wait_for("taken back")
            console.send("2\r3\r4\r")
            console.wait_for("cautious")
            console.send("33\rr")
            twin_console.answer(7, 2, 3, 4, "ring")
            twin.skip()
            console.settle()
            clicked_until(
                twin.centre_of("deal"), lambda: console.settle() or read_log(log).table.view.deal
            )
            console.click("Reveal all")
            console.click("Next contestant")
            console.wait_for("Who plays next")
            console.send("\r5\r")
            console.wait_for("Your case: 5")
            console.child.kill(9)
        until(lambda: not display.windows())
        with Terminal("resume", env=env) as console:
            assert console.wait_for("Your case: 5") and "Ben" in console.text and display.window()
            console.send("1\r2\r3\r9\rr")
            console.click("Deal (D)")
            console.click("Reveal all")
            console.click("Scoreboard")
            console.wait_for("Who won what")
            assert re.search(r"1. Ana +33 points.*\n *2. Ben +9 points", console.text)
            console.send("q")
            assert console.exit_status() == 0
    assert any(isinstance(update.event, MoveUndone) for update in verify_log(log).updates())


def test_a_class_of_30_things_can_be_played_solved_and_reviewed(tmp_path):
    things = "".join(
        f'{{label = "A rather long prix numéro {n}", value = {n}}},' for n in range(30)
    )
    game = write_toml(tmp_path, f'currency = "stars"\nprizes = [{things}]\nrounds = [2, 12, 10, 4]')
    terminal, window = TerminalDriver(game), WindowDriver(game)
    for seat in (terminal, window):
        seat.answer(*refusing_answers(game)[:3])
    assert (
        "Deal (D)" in terminal.text
        and "ro 29" in terminal.text
        and len(window.window.pen.cut_short) == 2
    )
    run("play", game, answers=refusing_answers(game))
    review = run_json("review")
    assert not review["exact"] and review["start_value"] == pytest.approx(14.5, rel=0.02)
    assert "estimate" in run("solve", game, "--detail").stdout


@pytest.mark.parametrize(
    "data",
    [
        'Label,Value,Quantity\nCrêpe,€2.50,2\n"Say ""hi""","€1,000",1\n'.encode(),
        "Our prizes\r\n\r\nVALUE;Prize\r\n2,50 €;Crêpe\r\n2,50 €;Crêpe\r\n"
        '1.000 €;"Say ""hi"""\r\n1.005 €;Total'.encode("cp1252"),
        'Crêpe\t€2.5\nCrêpe\t€2.5\n"Say ""hi"""\t1000\n'.encode("utf-16"),
    ],
)
def test_a_new_edition_from_a_spreadsheet(tmp_path, data):
    (tmp_path / "prizes.csv").write_bytes(data)
    assert run("new", tmp_path / "party.toml", "--prizes", tmp_path / "prizes.csv").exit_code == 0
    rules = edition(tmp_path / "party.toml")
    assert (rules.currency, rules.prizes) == ("€", (250, 250, 1000_00))
    assert rules.labels == ("Crêpe", "Crêpe", 'Say "hi"')


def test_a_new_edition_plays_as_it_is_or_uncommented_and_overwrites_nothing(tmp_path):
    path = tmp_path / "party.toml"
    run("new", path)
    uncommented = re.sub(r"# (rounds|percent) =", r"\1 =", path.read_text(encoding="utf-8"))
    assert edition(write_toml(tmp_path, uncommented)) == edition(path)
    assert "already there" in run("new", path).stderr
    bad = write_toml(tmp_path, "label,value\nPen,1\nHat,lots\n", "bad.csv")
    assert (
        "bad.csv, row 3: expected an amount"
        in run("new", tmp_path / "x.toml", "--prizes", bad).stderr
    )


def test_a_second_tap_on_ring_ends_nothing_and_both_screens_put_a_dialog_away():
    host, console, room = both_screens()
    console.answer(1, 2, 3, 4, "ring", "deal", "play on")
    room.skip()
    assert room.screen.dialog is None
    console.answer(5, 6, "ring", "ring")
    assert host.table.turn is not None


@pytest.mark.parametrize("size", [(80, 24), (100, 30)])
def test_both_ways_on_from_a_deal_have_a_button_between_wide_labels(size):
    _, console, _ = both_screens()
    console.size = size
    console.answer(1, 2, 3, 4, "ring", "deal")
    assert "Play on (P)" in console.text and "Reveal all (A)" in console.text


def test_the_focus_does_not_wait_on_deal_for_the_next_offer():
    host, console, room = both_screens()
    console.answer(1, 2, 3, 4, "ring")
    room.skip()
    room.press("left")
    console.answer("no deal", 5, 6, "ring")
    room.skip()
    room.press("enter")
    assert host.table.view.deal is None


def test_a_show_is_found_after_a_rehearsal_and_a_damaged_game_is_named():
    host, console, _ = both_screens()
    console.answer(1, 2, 3, 4, "ring", "deal", "all")
    first = log_of(host)
    host.runner.next_game("Ben")
    host.runner.close()
    run("play", answers=[1, 2, "deal"])
    first.write_bytes(first.read_bytes() + b"junk\n")
    again = resume_show(latest_to_resume(lambda error: None))
    assert again.table.header.contestant == "Ben" and first.stem in again.runner.notice


def test_an_answer_to_a_question_that_has_changed_unseen_is_refused():
    host, console, room = both_screens()
    console.answer(1, 2, 3, 4, "ring")
    room.skip()
    console.answer("undo")
    console.press("1", "enter", "r")
    for _ in range(100):
        room.navigator.tick(0.25)  # the new offer is ready, but has not been drawn
    room.navigator.press("d")
    assert host.table.view.deal is None and "moved on" in room.screen.notice
    room.skip()
    room.press("d")
    assert host.table.view.deal.amount == 1_00


@pytest.mark.parametrize("typed", ["120 Euro", "120 €", "€120", "EUR 120,-"])
@pytest.mark.parametrize("pasted", [False, True])
def test_letters_are_text_in_the_offer_box(tmp_path, typed, pasted):
    host, console, _ = both_screens(write_toml(tmp_path, 'prizes = ["€1", 100, 500]'))
    console.answer(1, 2)
    if pasted:
        console.navigator.paste(f"{typed}\r\n")
    else:
        console.press(*(key.replace(" ", "space") for key in typed))
    console.press("enter", "r")
    assert host.table.view.offers == (OfferMade(1, 120_00),)


def test_the_room_is_not_shown_the_mean():
    _, console, room = both_screens()
    console.answer(1, 2, 3, 4, "ring")
    room.skip()
    assert "prizes left average" in console.text and room.screen.dialog.lines == ()


def test_the_window_outlives_its_projector(monkeypatch):
    host, _, _ = both_screens()
    room = RoomWindow(RoomApplication(host), display=3)
    room.open()
    modes = []
    monkeypatch.setattr(pygame.display, "set_mode", lambda *how, **where: modes.append(where))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F11))
    room.step()
    assert modes == [{}]  # with no display named, the window stays where it is


def test_the_host_is_told_of_a_label_that_no_font_can_draw(tmp_path, system_fonts):
    system_fonts()
    game = write_toml(tmp_path, 'prizes = [1, {label = "ᚠᚢᚦ", value = 2}, "€3"]')
    assert 'can draw "ᚠᚢᚦ", so' in notice_of_missing_letters(new_table(game))
    assert notice_of_missing_letters(new_table(CLASSROOM)) is None


def test_the_host_springs_all_five_twists_at_a_key():
    host, console, room = both_screens()
    console.answer(1, 2, "call")
    console.press("escape", "c", "7", "enter", "g", *"a_hug=2", "enter", "r")
    room.skip()
    assert room.screen.dialog.lines == ("and a_hug",) and host.table.view.offer == 9_00
    assert [button.id for button in room.screen.buttons()] == ["deal", "no deal"]
    console.answer("no deal", 3, 4, "offer a swap")
    room.skip()
    room.answer(10)
    console.answer(5, 6, "ring", "counter")
    console.press(*"90", "enter")
    room.skip()
    assert room.screen.dialog.figure == "90 points" and not room.screen.buttons()
    console.answer("yes", "undo", "yes", "play on", 7, "ring", 8, "ring", 9, "offer the gamble")
    room.skip()
    room.answer("gamble", "keep")
    assert host.table.view.own == 10 and verify_log(log_of(host)).ending
