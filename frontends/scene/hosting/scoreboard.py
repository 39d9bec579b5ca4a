"""The scoreboard between games and at the end, with the proof of the last layout."""

from collections.abc import Callable
from typing import NamedTuple

from engine.show.state import Showing
from engine.show.views import RoomView
from engine.words.text import in_groups, joined, listed
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import HostPresenter
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Button, Navigator, Sound


class ScoreLine(NamedTuple):
    rank: int
    name: str
    prize: str
    is_latest: bool


def score_lines(room: RoomView, presenter: HostPresenter) -> list[ScoreLine]:
    lines = []
    for score in room.scores:
        prize = presenter.total(room.game, score.cents)
        if len(score.results) == 1 and not room.takes_turns:
            prize = presenter.prize_won(score.results[0].view)
        right = _("{count} right", count=score.right) if room.has_quiz else ""
        played_last = any(result.number == room.number for result in score.results)
        is_latest = played_last and not room.takes_turns
        lines.append(
            ScoreLine(score.rank, score.name, joined(prize, right, between=" · "), is_latest)
        )
    return lines


def leaders(room: RoomView) -> str:
    if len(room.scores) < 2 or not room.results:
        return ""
    first = [score.name for score in room.scores if score.rank == 1]
    if len(first) > 1:
        return _("A tie for first: {names}", names=listed(first))
    if is_finale(room):
        return _("The winner: {name}", name=first[0])
    return _("The winner so far: {names}", names=first[0])


def is_finale(room: RoomView) -> bool:
    return room.is_after_last_contestant or room.showing is Showing.FINALE


def winners(room: RoomView, presenter: HostPresenter) -> Section:
    """Who won what, in the order of play. Teams that shared their games have their totals."""
    rows = []
    for result in room.results:
        name = _("Game {number}", number=result.number) if room.takes_turns else result.name
        rows.append((name, presenter.prize_won(result.view)))
    if room.takes_turns and rows:
        rows += [(score.name, presenter.total(room.game, score.cents)) for score in room.scores]
    return Section(_("Who won what"), tuple(rows))


def scoreboard_sections(room: RoomView, presenter: HostPresenter) -> tuple[Section, ...]:
    """As the room sees them."""
    rows = [(f"{line.rank}. {line.name}", line.prize) for line in score_lines(room, presenter)]
    if lead := leaders(room):
        rows.append(("", lead))
    scores = Section(_("Scoreboard"), tuple(rows))
    return (scores, *proof_sections(room)) if room.shows_fingerprint else (scores,)


def proof_sections(room: RoomView) -> tuple[Section, ...]:
    if room.proof is None:
        return ()
    proof = (
        (_("Fingerprint"), in_groups(room.header.fingerprint or "")),
        (_("is the SHA-256 of"), room.proof),
    )
    return (Section(_("The layout was fixed before the first pick"), proof),)


class Scoreboard(Page):
    """For the room."""

    layout = "scoreboard"

    def __init__(
        self,
        navigator: Navigator,
        room: RoomView,
        presenter: HostPresenter,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator, _(room.header.rules.name), scoreboard_sections(room, presenter))
        self.scores, self.leaders = score_lines(room, presenter), leaders(room)
        self.room, self._host_keys = room, host_keys

    def shortcuts(self) -> list[Button]:
        return self._host_keys()


class Finale(Scoreboard):
    """The first three stand on a podium."""

    layout = "finale"
    age = 0.0

    @property
    def sound(self) -> Sound:
        return Sound("fanfare", id(self))

    def tick(self, seconds: float) -> bool:
        self.age += seconds
        return False
