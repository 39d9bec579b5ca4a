"""A hosted show: contestants in turn, each with a log of their own, and one file for the quiz."""

import secrets
from collections.abc import Sequence
from pathlib import Path

import attrs

from engine.core.dealer import derive_seed
from engine.core.game import Rules
from engine.core.header import PERSON, Header, Setup, Show, fingerprint_text, new_header
from engine.core.table import Table
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.hosting.box_sheet import box_sheet
from engine.hosting.plan import Plan
from engine.hosting.show_file import ShowFile
from engine.store.files import write_bytes
from engine.store.home import new_log_path
from engine.store.logs import live_games
from engine.store.logs.live_games import LiveGame
from engine.store.logs.reader import read_log
from engine.store.logs.saved_games import logs_of_show, readable_logs
from engine.words.text import joined
from engine.words.translation import _

LONGEST_NAME, MOST_CONTESTANTS = 60, 200


class LiveShow:
    def __init__(self, game: LiveGame, earlier: Sequence[Table] = ()) -> None:
        self.game = game
        self.earlier = list(earlier)
        self.file = ShowFile(game.path.parent, _show_of(game.table.header).id)
        self.plan = self.file.plan
        self.worked_mean_seq: int | None = None
        """The moment at which the host put the mean's sum up for the room."""
        self.scoreboard_is_up = game.table.turn is None
        self.dismissed_seq: int | None = None
        """The event whose dialog has been put away, on both the console and the room's screen."""

    @classmethod
    def begin(
        cls,
        setup: Setup,
        contestants: Sequence[str],
        seed: int | None,
        folder: Path | None,
        plan: Plan = Plan(),  # noqa: B008
    ) -> "LiveShow":
        plan = attrs.evolve(plan, teams=tuple(map(_checked, plan.teams)))
        if len(contestants) + len(plan.teams) > MOST_CONTESTANTS:
            raise BadRequest(_("A show has at most {most} contestants.", most=MOST_CONTESTANTS))
        if contestants and plan.teams:
            raise BadRequest(_("A show has contestants or teams, but not both."))
        if len(set(map(str.casefold, plan.teams))) < len(plan.teams):
            raise BadRequest(_("Two teams have the same name."))
        names = plan.teams if plan.game_each else tuple(map(_checked, contestants))
        show = Show(secrets.token_hex(8), 1, names)
        live = cls(_start_game(setup, show, _contestant_name(show, plan, 1), seed, folder))
        live.file.begin(plan)
        live.plan = plan
        return live

    @classmethod
    def resume(cls, path: Path) -> "LiveShow":
        """From any of its games. The others are found beside it."""
        log = read_log(path)
        show = _show_of(log.table.header)
        damaged: list[BadFile] = []
        beside = readable_logs(logs_of_show(show.id, path.parent), damaged.append)
        games = {
            _show_of(one.table.header).number: one
            for one in (*beside, log)
            if one.table.header.show
        }
        *earlier, last = (games[number] for number in sorted(games))
        game = live_games.resume(last.path) if last.table.turn else LiveGame(last.table, last.path)
        faults = (_("Left off the scoreboard: {fault}.", fault=error) for error in damaged)
        game = attrs.evolve(game, notice=joined(game.notice, *faults) or None)
        return cls(game, [one.table for one in earlier])

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def finished_games(self) -> list[Table]:
        return [table for table in (*self.earlier, self.table) if table.ending]

    @property
    def next_name(self) -> str:
        show = _show_of(self.table.header)
        name = _contestant_name(show, self.plan, show.number + 1)
        after = attrs.evolve(show, number=show.number + 1)
        return attrs.evolve(self.table.header, show=after, contestant=name).player_name or ""

    @property
    def proof(self) -> str | None:
        """The text whose hash is the fingerprint. It holds the salt, so it waits for the end."""
        if self.table.turn is not None:
            return None
        return fingerprint_text(self.table.header.salt or "", self.table.state.layout)

    def write_box_sheet(self, boxes: Sequence[tuple[str, str]]) -> Path:
        path = self.game.path.with_suffix(".html")
        write_bytes(path, box_sheet(self.table.header, boxes).encode())
        return path

    def next_contestant(self, name: str = "", rules: Rules | None = None) -> None:
        if self.table.turn is not None:
            raise IllegalMove(_("Finish this game first."))
        header = self.table.header
        show = attrs.evolve(_show_of(header), number=_show_of(header).number + 1)
        # Past every log of this show, damaged ones too, so that no layout is ever dealt twice.
        folder = self.game.path.parent
        logs = {*logs_of_show(show.id, folder), self.game.path}  # a locked one may be unreadable
        seed = derive_seed(header.seed or 0, "show", len(logs) + 1)
        setup = attrs.evolve(self.table.setup, rules=rules or header.rules)
        is_named = name.strip() and not self.plan.teams
        name = _checked(name) if is_named else _contestant_name(show, self.plan, show.number)
        game = _start_game(setup, show, name, seed, folder)
        self.table.close()
        self.earlier.append(self.table)
        self.game, self.scoreboard_is_up, self.dismissed_seq = game, False, None


def _show_of(header: Header) -> Show:
    assert header.show is not None
    return header.show


def _contestant_name(show: Show, plan: Plan, number: int) -> str:
    if plan.teams:
        return (
            ", ".join(plan.teams)[:LONGEST_NAME]
            if plan.takes_turns
            else plan.teams[(number - 1) % len(plan.teams)]
        )
    return (
        show.contestants[number - 1] if number <= len(show.contestants) else f"Contestant {number}"
    )


def _checked(name: str) -> str:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise BadRequest(_("A contestant's name has 1 to {most} characters.", most=LONGEST_NAME))
    return name.strip()


def _start_game(
    setup: Setup, show: Show, name: str, seed: int | None, folder: Path | None
) -> LiveGame:
    header = new_header(setup, seed)
    seats = attrs.evolve(header.seats, banker=PERSON)
    header = attrs.evolve(header, seats=seats, show=show, contestant=name)
    path = folder / new_log_path(header).name if folder else None
    return live_games.start_saving(Table(setup.game, header), path)
