"""The window, driven by posted events. `test_real_window.py` runs this on pygame-ce too."""

import subprocess
from itertools import combinations

import pytest

from engine.games.briefcases.view import Phase
from engine.store.logs.reader import verify_log
from engine.store.settings import load_settings
from frontends.screens.presenting import game_folders
from frontends.screens.presenting.presenter import Presenter
from frontends.window import sound
from frontends.window.app import pygame
from frontends.window.briefcases.layout import lay_out
from frontends.window.synth import SOUNDS, synthesise
from frontends.window.toolkit import typeface
from frontends.window.toolkit.formulas import formula_image, with_formulas
from frontends.window.toolkit.widgets import page_of
from tests.support.caches import empty_caches
from tests.support.environments import hide_the_display, not_on_windows
from tests.support.games import events_of, refusing_answers, run, write_toml
from tests.support.screens import TerminalDriver
from tests.support.terminal import DEALHOUSE
from tests.support.window import WindowDriver


def fifty_cases(folder):
    return write_toml(folder, f"prizes = {[10 * n**3 for n in range(50)]}")


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("classic", refusing_answers(last="swap")),
        ("uk", [*refusing_answers("uk")[:10], "deal", "reveal"]),
        ("runny", ["deal", "deal", "cash out"]),
    ],
)
def test_the_same_moves_give_the_same_events_in_every_frontend(tmp_path, game, answers):
    run("play", game, "--seed", 5, "--log", tmp_path / "plain.jsonl", answers=answers)
    expected = events_of(verify_log(tmp_path / "plain.jsonl"))
    terminal = TerminalDriver(game, seed=5)
    terminal.answer(*answers)
    assert events_of(terminal.table) == expected and terminal.table.turn is None
    for by_mouse in (True, False):
        window = WindowDriver(game, seed=5)
        window.answer(*answers, by_mouse=by_mouse)
        assert events_of(window.table) == expected


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (1000, 1400), (3840, 2160)])
@pytest.mark.parametrize("cases", [3, 11, 26, 37, 50])
def test_nothing_on_the_stage_overlaps_or_leaves_the_window(size, cases):
    pen = WindowDriver().window.pen
    pen = type(pen)(pygame.Surface(size))
    layout = lay_out(pen, page_of(pen), cases, has_labels=cases % 2)
    parts = [
        *layout.board,
        *layout.cases,
        layout.banner,
        layout.offers,
        layout.podium,
        layout.log_book,
    ]
    assert len(layout.cases) == cases and all(pen.area.contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


@pytest.mark.parametrize("game", ["us", fifty_cases])
def test_no_text_is_cut_short_in_the_smallest_window(tmp_path, game):
    game = game(tmp_path) if callable(game) else game
    window = WindowDriver(game)
    for answer in refusing_answers(game):
        window.answer(answer)
        assert window.window.pen.cut_short == []
    window.press("r", "end", "left")
    assert window.window.pen.cut_short == []


def test_clicks_land_where_they_should_after_a_resize():
    window = WindowDriver("us")
    before = window.centre_of("26")
    pygame.display.set_mode((2560, 1440))
    window.post(pygame.VIDEORESIZE, size=(2560, 1440))
    assert window.centre_of("26")[0] > 2 * before[0]
    window.click("26")
    assert window.table.view.own == 26


@pytest.mark.parametrize("pause", [0.25, 0.7, 1.25])
def test_clicks_on_cases_count_during_the_suspense_but_never_answer_an_offer(pause):
    window = WindowDriver("us")
    places = [window.centre_of(str(case)) for case in range(1, 8)]
    twin = WindowDriver("us")
    twin.answer(*range(1, 8))
    deal = twin.centre_of("deal")
    window = WindowDriver("us")
    for place in (*places, deal):
        window.click(place)
        for _ in range(round(pause / 0.05)):
            window.navigator.tick(0.05)
        window.post(pygame.WINDOWEXPOSED)
    view = window.table.view
    assert [one.case for one in view.opened] == [*range(2, 8)] and view.offers and not view.deal


def test_clicking_on_and_on_where_the_deal_button_will_be_never_deals():
    window = WindowDriver("classic")
    window.answer(1, 2)
    deal = window.centre_of("deal")
    window.answer("no deal")
    window.click("3")
    for _ in range(20):
        window.click(deal)
        window.wait(0.25)
    assert window.table.view.phase is Phase.DECIDING


def test_a_waiting_window_draws_nothing_and_the_focus_shows():
    window = WindowDriver("classic")
    before = window.pixels()
    assert not any(window.window.step(0.1) for _ in range(10))
    window.press("right")
    assert window.pixels() != before


def test_the_mouse_alone_gets_from_the_title_to_a_replay_and_drags_its_timeline():
    window = WindowDriver()
    window.answer("New game", 1, 1, 4, 5, "deal", "reveal", "menu", "Your record", "all", 1)
    track = window.screen.boxes["timeline"]
    window.post(pygame.MOUSEBUTTONDOWN, pos=(track.x, track.y), button=1)
    window.post(pygame.MOUSEMOTION, pos=(track.right + 50, 0))
    assert window.screen.playhead.at_end
    window.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    window.post(pygame.MOUSEMOTION, pos=(0, 0))
    assert window.screen.dialog.title in ("The player wins", "The player takes home")


def test_settings_are_remembered_and_reduced_motion_moves_nothing():
    window = WindowDriver()
    window.press("m", "s", "5")
    assert (load_settings().muted, load_settings().reduced_motion) == (True, True)
    window = WindowDriver("us")
    window.answer(1)
    window.click("2")
    window.wait(1)
    still = window.pixels()
    window.wait(0.75)
    assert window.pixels() == still
    window.press("f11")
    assert load_settings().full_screen


def test_a_game_moves_between_the_terminal_and_the_window():
    run("play", answers=[1, 2, "quit"])
    window = WindowDriver()
    window.answer("Resume", 1, "no deal", 3)
    window.post(pygame.QUIT)
    assert (
        window.navigator.done
        and "Round 2: the banker offers" in run("resume", answers=["q"]).stdout
    )


def test_a_dropped_file_is_played_or_explained(tmp_path):
    window = WindowDriver()
    window.post(pygame.DROPFILE, file=str(write_toml(tmp_path, "prizes = [1]")))
    assert "expected 3 to 50 prizes" in window.navigator.alert
    window.press("x")
    window.post(pygame.DROPFILE, file=str(fifty_cases(tmp_path)))
    window.answer(1, 50)
    assert window.screen.view.own == 50


def test_a_bot_can_be_watched():
    window = WindowDriver()
    window.answer("Bots and odds", 1, 4, 1)
    while window.navigator.last_game.table.turn and window.navigator.alert is None:
        window.skip()
    assert verify_log(window.navigator.last_game.path).header.seats.player.name == "random"


def test_a_game_with_no_screen_of_its_own_is_still_playable(monkeypatch):
    monkeypatch.setattr(game_folders, "presenter_class", lambda game: Presenter)
    window = WindowDriver("classic")
    window.answer(1, 2, "deal", "reveal")
    assert window.table.ending.winnings == window.table.view.offer


def test_each_beat_has_its_sound(monkeypatch):
    class Sound:
        def __init__(self, buffer):
            self.name = names[bytes(buffer)]

        def play(self):
            heard.append(self.name)

    heard, names = [], {}
    for name, score in SOUNDS.items():
        samples = synthesise(score)
        assert len(set(samples)) > 100
        names[bytes(samples)] = name
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    with empty_caches(sound):
        window = WindowDriver("classic")
        layout = window.table.state.layout
        for case in (layout.index(5), layout.index(10)):
            window.click(str(case + 1))
            window.wait(5)
    assert heard == ["pick", "suspense", "big loss", "ring", "offer"]


def test_with_no_audio_device_it_plays_silently(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = WindowDriver("classic")
    window.answer(1, 2, "deal")
    assert window.table.view.deal and not pygame.mixer.get_init()


@pytest.mark.parametrize("bold", [False, True])
def test_signs_and_letters_are_never_boxes(system_fonts, bold):
    WindowDriver()
    system_fonts()

    def picture(text):
        return pygame.image.tobytes(typeface.render(text, 20, (255, 255, 255), bold), "RGBA")

    chars = "£€₹♣♦♥♠éŁΩλЖя"
    assert len({picture(char) for char in chars + "\u0378"}) == len(chars) + 1


def test_with_no_display_it_says_so_and_begins_no_game(home, monkeypatch):
    hide_the_display(monkeypatch)
    done = subprocess.run(
        [DEALHOUSE, "play", "--window"], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1 and "play in the terminal" in done.stderr
    assert done.stdout == "" and not home.exists()


def test_a_letter_that_the_typeface_lacks_comes_from_a_system_font(system_fonts):
    from matplotlib import get_data_path

    WindowDriver()
    system_fonts(f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf")
    pictures = {
        pygame.image.tobytes(typeface.render(char, 20, (9, 9, 9)), "RGBA") for char in "Ֆფש"
    }
    assert len(pictures) == 3


def test_a_fraction_is_drawn_whole_with_its_bar_between_its_two_numbers():
    image, _ascent = formula_image(with_formulas(r"$\frac{6}{2}$"), 100, (255, 255, 255))
    shapes = pygame.mask.from_surface(image).get_bounding_rects()
    six, bar, two = sorted(shapes, key=lambda shape: shape.top)
    assert six.bottom < bar.top and bar.bottom < two.top and bar.w > 5 * bar.h
    assert six.top < 5 and two.bottom > image.get_height() - 5


def test_on_a_russian_layout_keys_go_by_their_place():
    window = WindowDriver("classic")
    window.answer(1, 2)
    window.post(pygame.KEYDOWN, key=ord("т"), unicode="т", scancode=pygame.KSCAN_N, mod=0)
    assert window.table.view.round == 2
    window.post(pygame.KEYDOWN, key=ord("й"), unicode="й", scancode=pygame.KSCAN_Q, mod=0)
    assert window.navigator.done


@not_on_windows("Its clipboard needs a real window, which tests/programs has.")
def test_pasting_works_and_minimising_does_not_mute():
    window = WindowDriver("us")
    if hasattr(pygame.scrap, "put_text"):
        pygame.scrap.put_text("17\n")
    else:
        pygame.scrap.init()
        pygame.scrap.put("text/plain;charset=utf-8", b"17\n")
    window.post(pygame.KEYDOWN, key=pygame.K_m, unicode="m", mod=pygame.KMOD_LGUI)
    window.post(pygame.KEYDOWN, key=pygame.K_v, unicode="\x16", mod=pygame.KMOD_LCTRL)
    window.press("enter")
    assert window.table.view.own == 17 and not load_settings().muted


@pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
def test_twists_are_switched_on_in_the_menu_and_answered_by_mouse(driver, monkeypatch):
    monkeypatch.setattr("engine.core.header.fresh_seed", lambda: 13)  # round 1 ends in a swap
    seat = driver()
    for button in ("New game", "1", "3", "4", "1", "1", "2"):
        seat.click(button)
        seat.wait()
    table = seat.navigator.last_game.table
    assert table.header.rules.counter and table.header.rules.twists
    assert table.view.phase is Phase.SWAPPING_EARLY
    for button in ("5", "3"):
        seat.click(button)
        seat.wait()
    assert table.view.own == 5
    for button in ("counter", "raise", "confirm"):
        seat.click(button)
    assert table.view.counter[1] > table.view.counter[0].amount
