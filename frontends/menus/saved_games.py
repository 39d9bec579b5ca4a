"""The main menu's ways to the saved games."""

from pathlib import Path

from engine.core.table import Table
from engine.words.translation import _
from frontends.screens.any_game.report import ReportScreen
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.screen import Button
from frontends.services.application import Application
from frontends.services.record import record_drafts


def resume(app: Application) -> None:
    from frontends.services.saved_games_menu import (
        resume_menu,
    )  # the record need not wait for cattrs

    app.open(resume_menu(app, app.open_file))


def replay(app: Application) -> None:
    from engine.store.logs.saved_games import own_logs
    from frontends.services.saved_games_menu import replay_menu

    app.open(replay_menu(app, app.replay, _("Replay"), own_logs))


def record(app: Application) -> None:
    def actions(chosen: str | None) -> list[Button]:
        def table() -> Table:
            from engine.store.logs.reader import read_log

            return read_log(Path((chosen or "").partition(":")[2])).table

        every = Button("all", _("All replays"), lambda: replay(app), "a")
        if not chosen:
            return [every]
        return [
            Button("replay", _("Replay"), lambda: app.replay(table()), "enter"),
            Button("review", _("Review"), lambda: app.review(table()), "v"),
            every,
        ]

    task = Task.of(record_drafts, app.own_taste())
    app.open(ReportScreen(app, _("Your record"), task, actions))
