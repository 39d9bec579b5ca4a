"""The menus that lead to a new game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.header import Setup
from engine.store.home import own_editions
from engine.store.rules.setups import DEFAULT_GAME, find_setup, presets
from engine.words.translation import _, pgettext
from frontends.screens.any_game.help import help_page
from frontends.screens.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.screens.toolkit.screen import Button, Screen
from frontends.services.application import Application


def daily_game(app: Application) -> None:
    from engine import daily  # other games start without it

    def play() -> None:
        app.open_game(daily.open_daily(daily.today()))

    first = daily.first_tries().get(str(daily.today()))
    if first is None or first.winnings is None:
        play()
        return
    from engine.store.logs.reader import read_log

    table = read_log(Path(first.path)).table
    entries: list[Entry] = [
        (
            pgettext("daily game", "Share"),
            _("Your result, with no case given away"),
            partial(app.share, table),
        ),
        (_("Review"), _("How well you played"), partial(app.review, table)),
        (_("Practise"), _("Play it again, though it will not count"), play),
    ]
    open_menu(
        app, _("Daily game"), entries, _("You have played today. There is a new game tomorrow.")
    )


def new_game(app: Application) -> None:
    def items() -> list[Button]:
        own = [
            (path.stem, _("Your own file"), partial(app.open_file, path)) for path in own_editions()
        ]
        cards = _("Casino games, from the same dealer")
        practice = _("On your own, with corrections at the end")
        return [
            *numbered([*editions, *own]),
            Button("cards", _("Card games"), partial(other_games, app), "c", cards),
            Button("editor", _("Your editions"), edit, "e", _("Make a board with your own prizes")),
            Button("practice", _("Practise a quiz"), partial(practise, app), "p", practice),
        ]

    def edit() -> None:
        from frontends.menus.editor import your_editions  # a game starts without it

        your_editions(app)

    editions = game_entries(app.start_with_options, editions=True)
    app.open(menu := Menu(app, _("New game"), items))
    _focus_on_last_choice(app, menu, editions=True)


def practise(app: Application) -> None:
    from frontends.menus.quiz import ChosenQuiz, ask_for_quiz  # a game starts without them
    from frontends.services.practice import open_practice

    def take(chosen: ChosenQuiz) -> None:
        open_practice(app, chosen.name, chosen.quiz)

    ask_for_quiz(app, ChosenQuiz(), take, is_optional=False)


def other_games(app: Application) -> None:
    open_menu(app, _("Card games"), game_entries(app.start_with_options, editions=False))
    _focus_on_last_choice(app, app.screen, editions=False)


def _focus_on_last_choice(app: Application, menu: Screen, *, editions: bool) -> None:
    listed = [setup.name for setup in _setups(editions=editions)]
    for name in app.preferences.now.choices:
        if name in listed:
            menu.focus = menu.buttons()[listed.index(name)].id


def how_to_play(app: Application) -> None:
    setup = find_setup(DEFAULT_GAME)
    app.open(help_page(app, setup.game, setup.rules))


def game_entries(choose: Callable[[Setup], None], *, editions: bool) -> list[Entry]:
    return [
        (_(setup.rules.name), setup.game.describe(setup.rules), partial(choose, setup))
        for setup in _setups(editions=editions)
    ]


def _setups(*, editions: bool) -> list[Setup]:
    """Lists the editions of Deal or No Deal, or with `editions` false, every other game."""
    main_game = find_setup(DEFAULT_GAME).game
    return [setup for setup in presets() if (setup.game is main_game) == editions]
