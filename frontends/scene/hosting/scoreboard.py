"""The scoreboard between games, with the proof of the last one's layout."""

from collections.abc import Callable
from typing import NamedTuple

from engine.hosting.scores import scores_of
from engine.hosting.show import LiveShow
from engine.words.text import in_groups, joined, listed
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Button, Navigator


class ScoreLine(NamedTuple):
    rank: int
    name: str
    prize: str
    is_latest: bool


def score_lines(show: LiveShow) -> list[ScoreLine]:
    presenter, lines = host_presenter_for(show.table.game), []
    for score in scores_of(show.finished_games, show.file, presenter):
        prize = presenter.total(show.table.view, score.cents)
        if len(score.games) == 1 and not show.plan.takes_turns:
            prize = presenter.prize_won(score.games[0].view)
        right = _("{count} right", count=score.right) if show.plan.questions else ""
        is_latest = show.table in score.games and not show.plan.takes_turns
        lines.append(
            ScoreLine(score.rank, score.name, joined(prize, right, between=" · "), is_latest)
        )
    return lines


def leaders(show: LiveShow) -> str:
    lines = score_lines(show)
    first = [line.name for line in lines if line.rank == 1]
    if len(lines) < 2 or not show.finished_games:
        return ""
    sentence = _("The winner so far: {names}") if len(first) == 1 else _("A tie for first: {names}")
    return sentence.format(names=listed(first))


def winners(show: LiveShow) -> Section:
    """Who won what, in the order of play. Teams that shared their games have their totals."""
    presenter = host_presenter_for(show.table.game)
    rows = [
        (one.header.player_name or "", presenter.prize_won(one.view)) for one in show.finished_games
    ]
    if show.plan.takes_turns and rows:
        rows = [
            (_("Game {number}", number=number), prize)
            for number, (_all, prize) in enumerate(rows, 1)
        ]
        rows += [
            (score.name, presenter.total(show.table.view, score.cents))
            for score in scores_of(show.finished_games, show.file, presenter)
        ]
    return Section(_("Who won what"), tuple(rows))


def scoreboard_sections(show: LiveShow) -> tuple[Section, ...]:
    rows = [(f"{line.rank}. {line.name}", line.prize) for line in score_lines(show)]
    scores = Section(_("Scoreboard"), (*rows, *[("", leaders(show))] * bool(leaders(show))))
    if show.proof is None:
        return (scores,)
    proof = (
        (_("Fingerprint"), in_groups(show.table.header.fingerprint or "")),
        (_("is the SHA-256 of"), show.proof),
    )
    return scores, Section(_("The layout was fixed before the first pick"), proof)


class Scoreboard(Page):
    """For the room."""

    layout = "scoreboard"

    def __init__(
        self, navigator: Navigator, show: LiveShow, host_keys: Callable[[], list[Button]]
    ) -> None:
        super().__init__(navigator, _(show.table.header.rules.name), scoreboard_sections(show))
        self.scores, self.leaders, self._host_keys = score_lines(show), leaders(show), host_keys

    def shortcuts(self) -> list[Button]:
        return self._host_keys()
