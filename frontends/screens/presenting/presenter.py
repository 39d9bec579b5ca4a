"""The presenter of any game. A game with a picture of its own refines it."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from engine.amounts.formatting import format_amount
from engine.core.game import AnyGame, Command, GameEnded, Option, Rules
from engine.core.header import PublicHeader
from engine.core.moves import Update
from engine.errors import IllegalMove
from engine.words.translation import _
from frontends.screens.presenting.presentation import (
    ANY_GAME,
    Chapter,
    Dialog,
    LegalMove,
    Moment,
    Presentation,
    Task,
)
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Sound
from sims.review.tastes import OwnTaste
from sims.taste import Taste

_KEYS_OF_EVERY_SCREEN = "qm"
"""Quit, and the window's mute."""


class Presenter:
    layout = ANY_GAME
    has_advice = False
    """Whether it has advice and a review."""
    can_be_simulated = False
    usual_move: str | None = None
    """The id of a move that is made again and again. It has the focus, and never waits."""
    tones: ClassVar[dict[type[Command], str]] = {}
    words_for_keys: ClassVar[dict[str, str]] = {}
    """By a move's id, the words that its key is taken from, if not the id itself."""
    bots: tuple[tuple[str, str, str], ...] = ()
    """The SPEC, name and description of each bot that a menu offers to show."""

    def __init__(self, game: AnyGame, header: PublicHeader) -> None:
        self.game, self.header = game, header

    def present(self, moment: Moment, taken_keys: Iterable[str | None] = ()) -> Presentation:
        view, is_asked = moment.view, moment.is_players_turn
        return Presentation(
            layout=self.layout,
            picture=self.picture(moment),
            heading=self.heading(moment),
            status=tuple(self.game.status(view)),
            question=self.game.ask(view) if is_asked else "",
            moves=self.moves(view, taken_keys) if is_asked else (),
            is_irreversible=self.is_irreversible(view),
            dialog=self.dialog(moment),
            sound=self.sound(moment),
            remark=self.remark(moment),
        )

    def moves(self, view: Any, taken_keys: Iterable[str | None] = ()) -> tuple[LegalMove, ...]:
        """The legal moves.

        Each gets the first free key among its English initials and other letters.
        """
        moves, taken = [], {*taken_keys, *_KEYS_OF_EVERY_SCREEN}
        for command in self.game.legal_moves(view):
            label, number = self.label(command), self.number(command)
            spelling = self.game.spell(command)
            words = self.words_for_keys.get(spelling, spelling).lower()
            letters = [word[0] for word in words.split()] + list(words)
            free = (letter for letter in letters if letter.isalpha() and letter not in taken)
            taken.add(key := next(free, None) if number is None else None)
            lowest = getattr(command, "amount", 0) if command.takes_amount else 0
            tone = self.tones.get(type(command), "")
            moves.append(
                LegalMove(spelling, label, key, command.takes_amount, lowest, number, tone)
            )
        return tuple(moves)

    def label(self, command: Command) -> str:
        return self.game.spell(command).capitalize()

    def number(self, command: Command) -> int | None:
        spelling = self.game.spell(command)
        return int(spelling) if spelling.isdecimal() else None

    def how_to_pick(self) -> str:
        return _("Type a number and press Enter.")

    def about_amount(self, view: Any, move: LegalMove) -> tuple[str, ...]:
        """What to tell a player who is naming the amount of a move."""
        return ()

    def why_refused(self, view: Any, refusal: IllegalMove) -> str:
        """The message for a refused move, which may be plainer than that of the rules."""
        return str(refusal)

    def amount_step(self, view: Any) -> int | None:
        """By how many cents the buttons change an amount. By default, by its second digit."""
        return None

    def picture(self, moment: Moment) -> Any:
        return None

    def heading(self, moment: Moment) -> str:
        return self.game.chapter(moment.view)

    def chapter(self, view: Any, previous: Chapter | None) -> Chapter:
        """The chapter that a view is in.

        Chapters are numbered in order, as a game gives only names.
        """
        number = (previous.number or 0) + 1 if previous else 1
        return Chapter(self.game.chapter(view), number, str(number))

    def pace(self, update: Update) -> Pace:
        return Pace(0.0, 0.5)

    def is_irreversible(self, view: Any) -> bool:
        return False

    def sound(self, moment: Moment) -> Sound | None:
        if isinstance(moment.event, GameEnded) and (dialog := self.dialog(moment)):
            return Sound("fanfare" if dialog.celebrate else "end")
        return None

    def dialog(self, moment: Moment) -> Dialog | None:
        if not isinstance(moment.event, GameEnded):
            return None
        return Dialog(_("Winnings"), self.winnings(moment.view, moment.event))

    def winnings(self, view: Any, ending: GameEnded) -> str:
        return format_amount(ending.winnings, self.header.rules.currency)

    def remark(self, moment: Moment) -> str:
        return ""

    def facts(self) -> Task | None:
        """Slow facts about the rules, such as the odds, for the picture."""
        return None

    def in_words(self, facts: Any) -> str:
        return ""

    def advice(self, view: Any, taste: OwnTaste) -> Task | None:
        """A task that yields advice as a `Report`, or None where there is nothing to advise on."""
        return None

    def preparation(self, view: Any, taste: OwnTaste) -> Task | None:
        """Work that makes the advice and the review quick once they are asked for."""
        return None

    def epilogue(self, view: Any, taste: OwnTaste) -> Task | None:
        """Yields one more sentence for the end of a game."""
        return None

    def without_advice(self, view: Any) -> str:
        """What to say to a player who asks for advice when there is none."""
        return ""

    def review(self, updates: Sequence[Update], view: Any, taste: OwnTaste) -> Task | None:
        return None

    def lines_to_share(self, view: Any) -> list[str]:
        """How a finished game went, without giving any secret away."""
        return []

    @classmethod
    def options(cls, game: AnyGame, rules: Rules) -> Sequence[Option]:
        return game.options(rules)

    def reason(self, spec: str, taste: Taste, view: Any, command: Command) -> str:
        """Why a built-in bot made a move."""
        return ""

    @classmethod
    def help(cls, game: AnyGame, rules: Rules) -> tuple[Section, tuple[tuple[str, str], ...]]:
        """The rules in short, and the keys that are the game's own."""
        how = _("Press the key on its button, use the arrows and Enter, or click.")
        about = _("{about}. Every move is saved as you make it.", about=game.describe(rules))
        return Section(rules.name, (("", about),)), ((_("A move"), how),)
