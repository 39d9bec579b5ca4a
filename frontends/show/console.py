"""The host's full-screen console: the game with no suspense, and the host's own commands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.moves import Update
from engine.errors import BadRequest, IllegalMove
from engine.show.events import Showing
from engine.words.translation import _
from frontends.screens.any_game.game import place_of_prize
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.presenting.presentation import Dialog
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Button, Navigator, Screen
from frontends.screens.toolkit.text_page import TextPage
from frontends.show.commands.row import HostCommand, Reply
from frontends.show.commands.table import host_commands, reserved_keys, scores_on_show
from frontends.show.console_dialogs import ConsoleDialogs
from frontends.show.game_screens import ShowGameScreen
from frontends.show.host import Host, Watcher
from frontends.show.room_screens.slides import paused_line


class _ReplyPage(Page):
    """Shows a command's reply. The host can go on from the scoreboard without closing it first."""

    def __init__(self, navigator: Navigator, reply: Reply, onward: list[Button]) -> None:
        super().__init__(navigator, reply.title, reply.sections)
        self._onward = [one._replace(run=partial(self._go_on, one)) for one in onward]

    def shortcuts(self) -> list[Button]:
        return [*self._onward, *super().shortcuts()]

    def _go_on(self, button: Button) -> None:
        self.navigator.back()
        button.run()


class ConsoleScreen(ShowGameScreen):
    def __init__(self, navigator: GameNavigator, host: Host) -> None:
        super().__init__(navigator, host)
        self._host, self._dialogs = host, ConsoleDialogs(host, navigator)
        self._has_opened_finale = host.room.is_over
        self._watcher = Watcher(host)

    @property
    def view(self) -> Any:
        is_current = self.playhead.at_end and not self.is_for_another_game
        return self._host.view if is_current else super().view

    @property
    def is_players_turn(self) -> bool:
        return super().is_players_turn and not self._host.is_hosts_turn

    @property
    def takes_clicks_on_prizes(self) -> bool:
        return self._host.draft is not None

    @property
    def dialog(self) -> Dialog | None:
        if not self._host.is_bankers_turn:
            return self._dialogs.of_the_step() or super().dialog
        dialog = self._dialogs.offer()
        if self.typed:
            lines = (*dialog.lines, _("Enter sets it."))
            return dialog._replace(figure=f"{self.typed}_", lines=lines)
        if self._host.draft:
            how = _("Type another offer, or ring with this one.")
            return dialog._replace(lines=(*dialog.lines, how))
        return dialog

    @property
    def remark(self) -> str:
        if notice := self._watcher.notice or paused_line(self._host.room, has_host_keys=True):
            return notice
        if self._host.room.showing is Showing.MEAN:
            return _("The room sees the mean worked out. Press = to take it down.")
        return super().remark

    def pace(self, update: Update) -> Pace:
        return Pace()

    def choices(self) -> list[Button]:
        own = [self._button_for(one) for one in self._commands() if one.is_choice]
        if self._host.is_hosts_turn:
            return own
        if self._amount:
            return super().choices()
        return super().choices() + own

    def taken_keys(self) -> list[str | None]:
        return [*super().taken_keys(), *reserved_keys(self._host)]

    def shortcuts(self) -> list[Button]:
        return [
            *(self._button_for(one) for one in self._commands() if not one.is_choice),
            Button("help", _("Help"), self._explain_keys, "?"),
            Button("quit", _("Save and quit"), self.navigator.quit, "q"),
        ]

    def is_typing(self, key: str) -> bool:
        starts_an_offer = len(key) == 1 and self.hotkey(key) is None
        return super().is_typing(key) or (self.takes_clicks_on_prizes and starts_an_offer)

    def press(self, key: str) -> None:
        if self._host.room.tally and key.isdecimal():
            self.click("continue")
        if self._host.room.tally and (key == "enter" or self.hotkey(key) == "continue"):
            self.click("continue")
        elif not (self._host.draft and (self.typed or self.is_typing(key))):
            super().press(key)
        elif key == "enter":
            self._take_typed_offer()
        elif key == "escape":
            self._box.take()
        else:
            self._box.edit(key)

    def click(self, button_id: str | None) -> None:
        if self.takes_clicks_on_prizes and (place := place_of_prize(button_id)) is not None:
            self._box.take()
            self._host.offer_prize(place)
        else:
            super().click(button_id)

    def paste(self, text: str) -> None:
        if self._host.draft:
            self._box.paste(text)
        else:
            super().paste(text)

    def tick(self, seconds: float) -> bool:
        prompt_id = self._host.prompt_id
        has_news = self._watcher.update(seconds, partial(setattr, self.navigator, "alert"))
        if self._host.prompt_id != prompt_id:
            self.notice = ""
        if self.is_for_another_game:
            self._show_reply(None)
            return True
        if not self._host.room.is_over:
            self._has_opened_finale = False
        elif not self._has_opened_finale:
            self._show_reply(scores_on_show(self._host))
        return self._dialogs.update() | super().tick(seconds) | has_news

    def come_back_into_sight(self) -> None:
        self._host.note_menu(False)

    def close(self) -> None:
        super().close()
        self._dialogs.stop()

    def _commands(self) -> list[HostCommand]:
        return [one for one in host_commands(self._host, self._seen_seq) if one.is_offered]

    def _button_for(self, command: HostCommand) -> Button:
        run = partial(self._ask_for_text if command.text else self._run, command)
        if command.menu:
            run = partial(self._open_menu, command.menu)
        return Button(command.word, command.label, run, command.key, tone=command.tone)

    def _open_menu(self, menu: Callable[[Navigator], Screen]) -> None:
        self.navigator.open(menu(self.navigator))
        self._host.note_menu(True)

    def _take_typed_offer(self) -> None:
        self.notice = ""
        try:
            self._host.set_offer(self.typed)
        except BadRequest as error:
            self.notice = str(error)
        else:
            self._box.take()

    def _ask_for_text(self, command: HostCommand) -> None:
        assert command.text is not None

        def answer(text: str) -> None:
            self._show_reply(command.run(text))

        question, how, longest = command.text
        self.navigator.open(TextPage(self.navigator, question, how, answer, longest=longest))

    def _run(self, command: HostCommand) -> None:
        try:
            reply = command.run(self.typed)
        except (IllegalMove, BadRequest) as refusal:
            self.notice = str(refusal)
            return
        if command.is_choice:
            self._box.take()
            self.drop_focus()
        self._advance()
        self._show_reply(reply)

    def _show_reply(self, reply: Reply | None) -> None:
        navigator, has_ended = self.navigator, self._host.room.is_over
        if self.is_for_another_game:
            navigator.back()
            navigator.open(ConsoleScreen(navigator, self._host))
        if reply and reply.sections and not (reply.is_on_screen and self._host.room.is_picking):
            self._has_opened_finale = has_ended
            words = ("debrief", "report") if has_ended else ("finale", "next")
            commands = self._commands() if reply.is_on_screen else []
            onward = [self._button_for(one) for one in commands if one.word in words]
            navigator.open(_ReplyPage(navigator, reply, onward))
        elif reply and reply.sentence and not reply.is_on_screen:
            navigator.alert = reply.sentence

    def _explain_keys(self) -> None:
        keys = (
            (_("7 Enter"), _("Pick case 7. The arrows and Enter, or a click, do the same.")),
            *((key_name(one.key), one.about) for one in host_commands(self._host) if one.key),
            ("Q", _("Stop for now. Resume in the menu brings the show back.")),
        )
        self.navigator.open(Page(self.navigator, _("Help"), (Section(_("Host a show"), keys),)))
