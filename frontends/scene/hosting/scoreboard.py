"""The scoreboard between games, with the proof of the last one's layout."""

from typing import NamedTuple

from engine.core.table import Table
from engine.hosting.show import LiveShow
from engine.words.text import in_groups
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Button, Navigator


class Score(NamedTuple):
    rank: int
    name: str
    prize: str
    is_latest: bool


def scores_of(show: LiveShow) -> list[Score]:
    ranked = sorted(show.finished_games, key=lambda table: -_winnings(table))
    amounts = list(map(_winnings, ranked))
    return [
        Score(
            amounts.index(won) + 1,
            table.header.contestant or "",
            host_presenter_for(table.game).prize_won(table.view),
            table is show.table,
        )
        for table, won in zip(ranked, amounts, strict=True)
    ]


def _winnings(table: Table) -> int:
    return table.ending.winnings if table.ending else 0


def scoreboard_sections(show: LiveShow) -> tuple[Section, ...]:
    scores = Section(
        _("Scoreboard"), tuple((f"{s.rank}. {s.name}", s.prize) for s in scores_of(show))
    )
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

    def __init__(self, navigator: Navigator, show: LiveShow) -> None:
        super().__init__(navigator, show.table.header.rules.name, scoreboard_sections(show))
        self.scores = scores_of(show)

    def shortcuts(self) -> list[Button]:
        return []
