"""The scoreboard between games, with the proof of the last one's layout."""

from typing import NamedTuple

from engine.games.briefcases.narration import winnings_name
from engine.hosting.show import LiveShow
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Button, Navigator


class Score(NamedTuple):
    rank: int
    name: str
    prize: str
    is_latest: bool


def grouped(digits: str) -> str:
    return " ".join(digits[start : start + 8] for start in range(0, len(digits), 8))


def scores_of(show: LiveShow) -> list[Score]:
    games = sorted(show.finished_games, key=lambda table: -table.view.winnings)
    amounts = [table.view.winnings for table in games]
    return [
        Score(
            amounts.index(won) + 1,
            table.header.contestant or "",
            winnings_name(table.view),
            table is show.table,
        )
        for table, won in zip(games, amounts, strict=True)
    ]


def scoreboard_sections(show: LiveShow) -> tuple[Section, ...]:
    scores = Section("Scoreboard", tuple((f"{s.rank}. {s.name}", s.prize) for s in scores_of(show)))
    if show.proof is None:
        return (scores,)
    proof = (
        ("Fingerprint", grouped(show.table.header.fingerprint or "")),
        ("is the SHA-256 of", show.proof),
    )
    return scores, Section("The layout was fixed before the first pick", proof)


class Scoreboard(Page):
    """For the room."""

    def __init__(self, navigator: Navigator, show: LiveShow) -> None:
        super().__init__(navigator, show.table.header.rules.name, scoreboard_sections(show))
        self.scores = scores_of(show)

    def shortcuts(self) -> list[Button]:
        return []
