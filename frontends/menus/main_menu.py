"""The main menu. What is under it is imported only once it is chosen, so a game starts quickly."""

from functools import partial

from engine.words.text import joined
from engine.words.translation import N_, _, ngettext
from frontends.menus import games
from frontends.screens.toolkit.menu import Menu
from frontends.screens.toolkit.screen import Button
from frontends.services.application import Application


def at_main_menu(*, animates: bool = False) -> Application:
    app = Application(animates=animates)
    app.open(_MainMenu(app))
    return app


class _MainMenu(Menu):
    """The main menu.

    It reads the saved games only when it is shown, as most games begin without it.
    """

    def __init__(self, app: Application) -> None:
        self._app = app
        self._shown: list[Button] | None = None
        super().__init__(app, "Dealhouse", list)
        self.focus = "Daily game"

    def buttons(self) -> list[Button]:
        if self._shown is None:
            self._shown = _items(self._app)
        return self._shown

    def shortcuts(self) -> list[Button]:
        how = Button("help", _("How to play"), partial(games.how_to_play, self._app), "?")
        return [how, *super().shortcuts()]

    def come_back_into_sight(self) -> None:
        self._shown = None


def _items(app: Application) -> list[Button]:
    from frontends.services.saved_games_menu import games_to_resume

    items = [
        ("d", N_("Daily game"), _about_the_daily_game(), games.daily_game),
        ("n", N_("New game"), _("Deal or No Deal, or a card game"), games.new_game),
        ("y", N_("Your record"), _("What you have won, with replays and reviews"), _record),
        ("h", N_("Host a show"), _("For a class, a party or a fundraiser"), _host_a_show),
        (
            "b",
            N_("Bots and odds"),
            _("Watch a bot, run a tournament, simulate cards"),
            _bots_and_odds,
        ),
        ("s", N_("Settings"), _("Language, your taste for risk, sound"), _settings),
    ]
    if next(games_to_resume(), None):
        items.insert(2, ("r", N_("Resume"), _("Go on with an unfinished game"), _resume))
    return [
        Button(name, _(name), partial(choose, app), key, detail)
        for key, name, detail, choose in items
    ]


def _about_the_daily_game() -> str:
    from engine import daily

    tries = daily.first_tries()
    today, days = tries.get(str(daily.today())), daily.streak(tries.values(), daily.today())
    if today is None and not days:
        return _("Today's cases, the same for everyone")
    state = _("Not played yet.")
    if today:
        state = _("Begun, but not finished.") if today.winnings is None else _("Done for today.")
    streak = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    return joined(state, streak if days else "")


def _resume(app: Application) -> None:
    from frontends.menus.saved_games import resume

    resume(app)


def _record(app: Application) -> None:
    from frontends.menus.saved_games import record

    record(app)


def _bots_and_odds(app: Application) -> None:
    from frontends.menus.bots import bots_and_odds

    bots_and_odds(app)


def _host_a_show(app: Application) -> None:
    from frontends.menus.hosting.kinds import host_a_show

    host_a_show(app)


def _settings(app: Application) -> None:
    from frontends.menus.settings import settings

    settings(app)
