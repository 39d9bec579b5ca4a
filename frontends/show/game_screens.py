"""The game of a show, as the room's screen and the console both show it."""

from collections.abc import Callable, Collection, Iterator

from engine.core.game import Command
from engine.core.moves import MoveUndone, Update
from engine.show.commands import PlayOn
from engine.show.events import Step
from engine.words.text import in_groups
from engine.words.translation import _
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.any_game.play import PlayScreen
from frontends.screens.presenting.presentation import Presentation
from frontends.screens.toolkit.screen import Button, Sound
from frontends.show.presenters import phone_presenter_for
from frontends.show.room_screens.lobby import join_address
from frontends.show.room_screens.slides import progress_line
from frontends.show.room_seat import RoomSeat


class ShowGameScreen(PlayScreen):
    """The game's screen in a show. It hides the answers that only keep a shared game going."""

    def __init__(self, navigator: GameNavigator, seat: RoomSeat) -> None:
        self._seat, self._phones = seat, phone_presenter_for(seat.table.game)
        super().__init__(navigator, seat.table)

    @property
    def is_for_another_game(self) -> bool:
        return self._table is not self._seat.table

    @property
    def title(self) -> str:
        room = self._seat.room
        if not (room.takes_turns and room.whose_turn):
            return super().title
        return _(self._header.rules.name) + " · " + _("Turn: {team}", team=room.whose_turn)

    @property
    def presentation(self) -> Presentation:
        shown = super().presentation
        is_over = self._table.turn is None and self.playhead.at_end
        if not (self._seat.room.everybody_plays and is_over):
            return shown
        return shown._replace(
            heading=_("That's the game!"), dialog=self._phones.rooms_ending(self.view)
        )

    @property
    def remark(self) -> str:
        """The latest news, in place of a headline like "No deal!" that is not true of all."""
        room = self._seat.room
        if not (room.everybody_plays and self.playhead.at_end):
            return super().remark
        if room.step is Step.PICKING and room.whose_turn and not self._seat.is_delayed:
            return _("{name} is picking a case.", name=room.whose_turn)
        is_news = self._seat.is_delayed or not self._is_told(self.playhead.current)
        news = self._phones.news(self.view, room.picks)
        return news[-1].sentence if news and is_news and not room.is_between_games else ""

    @property
    def sound(self) -> Sound | None:
        sound = super().sound
        is_untrue = sound and sound.name == "no deal" and self._seat.room.everybody_plays
        return None if is_untrue else sound

    def after_the_end(self) -> list[Button]:
        return []

    def dismiss_dialog(self) -> None:
        self._seat.play_as_player(PlayOn())
        super().dismiss_dialog()

    def tick(self, seconds: float) -> bool:
        if self._seat.room.is_playing_on:  # the other screen may have put the dialog away
            self._dismissed_seq = self._table.seq
        return super().tick(seconds)

    @property
    def _is_player_next(self) -> bool:
        room = self._seat.room
        is_players_step = room.step in (Step.PICKING, Step.OFFERING) and not room.are_answers_open
        return is_players_step and super()._is_player_next

    @property
    def _seq(self) -> int:
        return self._seat.prompt_id

    def _is_told(self, update: Update) -> bool:
        return not self._seat.room.everybody_plays or self._phones.is_for_the_room(update)

    def _logged_updates(self) -> Iterator[Update]:
        """The log book without what was undone.

        The undo itself is mentioned only until the next move.
        """
        standing = self.playhead.current.seq
        for update in filter(self._is_told, super()._logged_updates()):
            is_undo = isinstance(update.event, MoveUndone)
            if update is self.playhead.current or (update.seq <= standing and not is_undo):
                yield update
            if isinstance(update.event, MoveUndone):
                standing = min(standing, update.event.back_to)

    def _submit(self, command: Command) -> None:
        self._seat.play_as_player(command, self._seen_seq)

    def _let_others_answer(self) -> None:
        """Does nothing, as in a show the dealer has answered already as part of the move."""


class RoomGameScreen(ShowGameScreen):
    """The game as the room sees it.

    A case can be picked on it, and a contestant's offer answered.
    """

    def __init__(
        self,
        navigator: GameNavigator,
        seat: RoomSeat,
        host_keys: Callable[[], list[Button]],
        reserved_keys: Collection[str],
    ) -> None:
        super().__init__(navigator, seat)
        self.shows_mean = seat.room.mean_with_offers
        self._host_keys, self._reserved_keys = host_keys, reserved_keys

    @property
    def remark(self) -> str:
        is_asking = self._seat.room.step is Step.OFFERING and self.playhead.at_end
        return (is_asking and progress_line(self._seat)) or super().remark

    @property
    def footnote(self) -> str:
        room = self._seat.room
        if not room.shows_fingerprint:
            can_join = room.join_at and not room.is_door_shut
            return _("Join at {address}", address=join_address(room)) if can_join else ""
        digits = in_groups(self._header.fingerprint or "")
        fingerprint = _("Fingerprint of the layout: {digits}", digits=digits)
        if room.salt is None or not self.playhead.at_end:
            return fingerprint
        return _("{fingerprint}. Salt: {salt}", fingerprint=fingerprint, salt=room.salt)

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def taken_keys(self) -> list[str | None]:
        return list(self._reserved_keys)
