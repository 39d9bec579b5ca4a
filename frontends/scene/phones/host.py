"""The host's seat in a show on phones."""

import textwrap
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from engine.core.game import Command, Seat
from engine.errors import BadFile, BadRequest
from engine.hosting.live_show import LiveShow, RoomSeat
from engine.show.commands import SkipQuestion
from engine.show.phones import commands as do
from engine.show.phones.names import person_called
from engine.show.phones.rankings import rankings_of
from engine.show.phones.views import CrowdView, other_typed_answers, still_to_answer
from engine.words.text import joined, listed
from engine.words.translation import N_, _
from frontends.scene.hosting.host import Host, answer_line
from frontends.scene.hosting.host_command import HostCommand, Reply
from frontends.scene.hosting.result_lists import save_result_lists
from frontends.scene.hosting.scoreboard import proof_sections
from frontends.scene.phones import menus
from frontends.scene.phones.lobby import crowd_of, head_count, join_address, things_to_try
from frontends.scene.phones.phone_presenter import phone_presenter_for
from frontends.scene.phones.screens import progress_line, result_poster
from frontends.scene.phones.standings import ranking_sections, result_rows
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.menu import Menu, Preview, numbered
from frontends.scene.toolkit.pages import Section
from frontends.scene.toolkit.screen import Navigator

_MOST_NAMES = 5
_WORDS_WITHOUT_A_USE = ("right", "wrong", "gift", "swap", "gamble", "call", "cancel", "refuse")


class Server(Protocol):
    waits_for_host: bool
    """Whether the result of a ballot holds the show up until the host goes on."""

    def seconds_left(self) -> int | None: ...

    def addresses(self) -> dict[str, str]:
        """This computer's own, each with the name of its network adapter."""

    def move_to(self, address: str) -> None:
        """Raises `BadRequest`."""


class CrowdsHost(Host):
    def __init__(self, show: LiveShow, navigator: GameNavigator, server: Server) -> None:
        super().__init__(show, navigator)
        self.server, self.phones = server, phone_presenter_for(show.table.game)

    @property
    def crowd(self) -> CrowdView:
        return crowd_of(RoomSeat(self.show))

    @property
    def view(self) -> Any:
        return self.show.room_view.game

    @property
    def can_call_early(self) -> bool:
        return False

    @property
    def has_answer_to_mark(self) -> bool:
        return False

    @property
    def is_hosts_turn(self) -> bool:
        return super().is_hosts_turn or self.crowd.is_ballot_open or not self.crowd.is_started

    def scoreboard(self) -> tuple[Section, ...]:
        room = self.show.room_view
        sections = ranking_sections(rankings_of(self.show.state), room, self.presenter)
        return (*sections, *proof_sections(room)) if room.shows_fingerprint else sections

    def who_won_what(self) -> tuple[Section, ...]:
        return ()

    def save_lists(self) -> list[str | BadFile]:
        return save_result_lists(self.show, results=result_rows(self.show.state))

    def question_dialog(self) -> Dialog | None:
        """The lobby, or what people are answering."""
        view, crowd = self.show.host_view, self.crowd
        if not crowd.is_started:
            latest = ", ".join(name for name, _team in crowd.names[-_MOST_NAMES:])
            return Dialog(
                _("People join at"), join_address(crowd), (joined(head_count(crowd), latest),)
            )
        if not crowd.is_ballot_open:
            return None
        progress, awaited = progress_line(crowd, self.server.seconds_left()), ""
        if 0 < crowd.asked - crowd.answered <= _MOST_NAMES:
            awaited = _("Waiting for {names}", names=listed(still_to_answer(self.show.state)))
        progress = joined(progress, awaited, between=" · ")
        if question := view.room.question:
            return Dialog(_("Question"), answer_line(view.answers), (question.text, progress))
        dialog = self.phones.decision(view.room.game, shows_mean=True)
        return Dialog(dialog.title, dialog.figure, (*dialog.lines, progress))

    def answer_dialog(self) -> Dialog | None:
        if (tally := self.crowd.tally) is None:
            return None
        poster = result_poster(self.show.room_view, tally, self.phones)
        if tally.question is None:
            return Dialog(poster.heading, poster.text, (_("The room sees this until you go on."),))
        line = _("The room sees the answer until you go on.")
        if others := self.other_answers():
            line = _(
                "Other answers: {answers}", answers=textwrap.shorten(others, 60, placeholder="…")
            )
        return Dialog(poster.heading, answer_line(poster.right_items), (poster.text, line))

    def other_answers(self) -> str:
        """Those that were typed and were not right, each with how many gave it."""
        answers = other_typed_answers(self.show.state)
        return ", ".join(f"{one.text} ({one.people})" for one in answers)

    def adapt_commands(self, usual: list[HostCommand], seen: int | None) -> list[HostCommand]:
        """Those that have no use here keep their words, so that the rules can say why not."""
        own = [*self._commands_for_the_game(seen), *self._commands_for_the_room()]
        words = {command.word for command in own}
        kept = [
            one._replace(key="", is_offered=False) if one.word in _WORDS_WITHOUT_A_USE else one
            for one in usual
            if one.word not in words
        ]
        if not self.crowd.is_started:
            kept = [
                one._replace(is_offered=False) if one.word in ("undo", "mean") else one
                for one in kept
            ]
        return [*own, *kept]

    def _doing(self, command: Command, seen: int | None = None) -> Callable[[str], None]:
        return lambda _text: self.show.play(Seat.HOST, command, after=seen)

    def _commands_for_the_game(self, seen: int | None) -> list[HostCommand]:
        crowd, is_on_show = self.crowd, self.is_answer_on_show
        return [
            HostCommand(
                N_("start"),
                "s",
                _("Start"),
                _("End the lobby. People can still join later."),
                self._doing(do.Start()),
                is_offered=not crowd.is_started,
                is_choice=True,
                tone="yes",
            ),
            HostCommand(
                N_("close"),
                "c",
                _("Close answers"),
                _("Close the answers, and show the room the result."),
                self._doing(do.CloseAnswers(self.server.waits_for_host), seen),
                is_offered=crowd.is_ballot_open,
                is_choice=True,
            ),
            HostCommand(
                N_("skip"),
                "s",
                _("Skip"),
                _("Skip the question."),
                self._doing(SkipQuestion(), seen),
                is_offered=self.show.room_view.question is not None,
                is_choice=True,
            ),
            HostCommand(
                N_("accept"),
                "a",
                _("Other answers"),
                _("See the other typed answers, and accept any of them."),
                self._accept,
                is_offered=is_on_show and bool(other_typed_answers(self.show.state)),
                is_choice=True,
                menu=partial(menus.typed_answers_menu, self.show),
            ),
            HostCommand(
                N_("dealer"),
                "d",
                _("Pick at random"),
                _("Have the dealer pick in somebody's place."),
                self._doing(do.LeavePickToDealer(), seen),
                is_offered=crowd.is_pick_open,
            ),
        ]

    def _commands_for_the_room(self) -> list[HostCommand]:
        def typed_only(word: str, run: Callable[[str], Reply | None]) -> HostCommand:
            """A full screen has it in the menu of people."""
            return HostCommand(word, "", "", "", run, is_offered=False)

        is_started = self.crowd.is_started
        return [
            HostCommand(
                N_("people"),
                "p",
                _("People"),
                _("Rename or remove somebody, hand a seat to a new phone, or shut the door."),
                self._list_people,
                menu=partial(menus.people_menu, self.show),
            ),
            HostCommand(
                N_("join"),
                "j",
                _("QR code"),
                _("Show the room how to join, or take that down again."),
                self._doing(do.ToggleHowToJoin()),
                is_offered=is_started,
            ),
            HostCommand(
                N_("address"),
                "a",
                _("Nobody can join?"),
                _("In the lobby, see what to try, and choose another address."),
                self._change_address,
                is_offered=not is_started,
                menu=self._address_menu,
            ),
            typed_only(N_("rename"), self._rename),
            typed_only(N_("remove"), self._remove),
            typed_only(N_("seat"), self._free_seat),
            typed_only(N_("door"), self._toggle_door),
        ]

    def _accept(self, text: str) -> Reply:
        if text:
            self.show.play(Seat.HOST, do.ToggleAccepted(text))
        answers = other_typed_answers(self.show.state)
        rows = tuple((one.text, menus.about_typed_answer(one)) for one in answers)
        return Reply(sections=(Section(_("Other answers"), rows),))

    def _list_people(self, _text: str) -> Reply:
        awaited = still_to_answer(self.show.state)
        people = self.show.state.crowd.people.values()
        notes = (menus.about_person(one, is_awaited=one.name in awaited) for one in people)
        rows = tuple(
            ("", joined(one.name, one.team, note, between=" · "))
            for one, note in zip(people, notes, strict=True)
        )
        return Reply(sections=(Section(head_count(self.crowd), rows),))

    def _rename(self, text: str) -> Reply:
        old, equals, new = (part.strip() for part in text.rpartition("="))
        if not equals:
            raise BadRequest(_('Type "rename OLD NAME = NEW NAME".'))
        person = person_called(self.show.state.crowd, old)
        self.show.play(Seat.HOST, do.Rename(person.number, new))
        return Reply(_("{old} is now called {new}.", old=person.name, new=new))

    def _remove(self, name: str) -> Reply:
        person = person_called(self.show.state.crowd, name)
        self.show.play(Seat.HOST, do.Remove(person.number))
        return Reply(_("{name} has been removed.", name=person.name))

    def _free_seat(self, name: str) -> Reply:
        person = person_called(self.show.state.crowd, name)
        self.show.play(Seat.HOST, do.FreeSeat(person.number))
        return Reply(menus.about_freed_seat(person.name))

    def _toggle_door(self, _text: str) -> Reply:
        self.show.play(Seat.HOST, do.ToggleDoor())
        return Reply(_("The door is shut.") if self.crowd.is_door_shut else _("The door is open."))

    def _change_address(self, text: str) -> Reply:
        if text:
            self.server.move_to(text.strip())
            return Reply(_("Join at {address}", address=join_address(self.crowd)))
        advice = Section(
            _("Nobody can join?"), tuple(("", one) for one in things_to_try(self.crowd))
        )
        rows = tuple(self.server.addresses().items())
        return Reply(
            sections=(advice, Section(_('To use another, type "address" and one of these'), rows))
        )

    def _address_menu(self, navigator: Navigator) -> Menu:
        def choose(address: str) -> None:
            self.server.move_to(address)
            navigator.back()

        items = numbered(
            (_("Use {address}", address=address), adapter, partial(choose, address))
            for address, adapter in self.server.addresses().items()
        )
        advice = Preview((), " ".join(things_to_try(self.crowd)))
        return Menu(navigator, _("Nobody can join?"), lambda: items, preview=lambda: advice)
