"""The scoreboard between games and the podium at the end, both made from the show's results."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.core.header import translated_name
from engine.show.events import Step
from engine.show.results import PersonResult, Results
from engine.show.views import RoomView
from engine.words.text import in_groups, joined, listed
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.screen import Button, Navigator, Screen, Sound
from frontends.show.presenters import HostPresenter

_MOST_NAMES, _MOST_PRIZES, _STEPS = 4, 6, 3


class ScoreLine(NamedTuple):
    place: int
    name: str
    prize: str
    right: str = ""
    is_latest: bool = False

    @property
    def figure(self) -> str:
        return joined(self.prize, self.right, between=" · ")


class PodiumStep(NamedTuple):
    place: int
    names: tuple[str, ...]
    figure: str


class Scores(NamedTuple):
    """All that the room's scoreboard shows."""

    title: str
    heading: str
    lines: tuple[ScoreLine, ...]
    notes: tuple[str, ...]
    is_finale: bool


def scores_for_room(room: RoomView, results: Results, presenter: HostPresenter) -> Scores:
    """The room's scoreboard.

    Where people play in teams, the teams are listed, and the best people are named below.
    """
    people, teams = _people_lines(room, results, presenter), _team_lines(room, results, presenter)
    lines, notes, is_finale = teams or people, [], room.step is Step.ENDED
    if is_finale and not lines:
        notes.append(_("No game was finished, so there are no places."))
    if teams and people:
        best = [line for line in people if line.place == 1]
        names = ", ".join(some_names([line.name for line in best]))
        notes.append(_("Top score: {names} ({figure})", names=names, figure=best[0].prize))
    cleverest = [one for one in results.people.values() if one.place_by_answers == 1 and one.right]
    if room.everybody_plays and cleverest:
        names = ", ".join(some_names([one.name for one in cleverest]))
        notes.append(
            _("Most right answers: {names} ({count})", names=names, count=cleverest[0].right)
        )
    notes += [joined(*row) for section in _proof(room) for row in section.rows]
    heading = _leaders(room, lines) or (
        _("Thank you for playing!") if is_finale else _("Scoreboard")
    )
    if room.is_picking:
        heading = _("{name}, choose your prize!", name=room.whose_turn)
        left = [name for _number, name in room.prizes_left]
        notes.append(
            _("Still to be won: {prizes}", prizes=", ".join(some_names(left, _MOST_PRIZES)))
        )
    return Scores(_(room.header.rules.name), heading, tuple(lines), tuple(notes), is_finale)


def scoreboard_sections(
    room: RoomView, results: Results, presenter: HostPresenter
) -> tuple[Section, ...]:
    """The scoreboard for a console, which has room for everybody."""

    def section(heading: str, lines: list[ScoreLine]) -> Section:
        rows = [(f"{line.place}. {line.name}", line.figure) for line in lines]
        if leaders := _leaders(room, lines):
            rows.append(("", leaders))
        return Section(heading, tuple(rows) or (("", _("Nobody has a place yet.")),))

    teams = _team_lines(room, results, presenter)
    people = section(_("Scoreboard"), _people_lines(room, results, presenter))
    return *([section(_("Teams"), teams)] if teams else []), people, *_proof(room)


def who_won_what(room: RoomView, results: Results, presenter: HostPresenter) -> Section:
    """The winnings on a stage, in the order of play. Teams that shared games have their totals."""
    if room.everybody_plays:
        return Section(_("Who won what"), _prizes_of_people(room, results, presenter))
    rows = []
    for game in results.games:
        if None not in game.winnings.values():
            name = _("Game {number}", number=game.number)
            if game.person is not None:
                name = translated_name(results.people[game.person].name)
            rows.append((name, presenter.prize_won(game.view)))
    if room.takes_turns and rows:
        rows += [
            (one.name, presenter.total(room.game, one.score)) for one in results.teams.values()
        ]
    return Section(_("Who won what"), tuple(rows))


def _prizes_of_people(
    room: RoomView, results: Results, presenter: HostPresenter
) -> tuple[tuple[str, str], ...]:
    """The real prizes that were chosen, or else the named prizes that were won on the board."""
    people = results.people.values()
    if any(one.prize for one in people) or not presenter.has_named_prizes(room.game):
        return tuple((one.name, one.prize) for one in people if one.prize)
    return tuple(
        (one.name, presenter.prize_won(game.own_views[one.number]))
        for one in people
        for game in results.games
        if game.winnings.get(one.number) is not None
    )


def podium_of(lines: Sequence[ScoreLine]) -> tuple[list[PodiumStep], Sequence[ScoreLine]]:
    """The podium's steps, each with all who share that place, and the lines below them."""
    steps: list[PodiumStep] = []
    for place, group in groupby(lines, lambda line: line.place):
        if len(steps) < _STEPS:
            level = list(group)
            prizes = ", ".join(dict.fromkeys(line.prize for line in level))
            figure = level[0].figure if len(level) == 1 else prizes
            steps.append(PodiumStep(place, tuple(line.name for line in level), figure))
    return steps, lines[sum(len(step.names) for step in steps) :]


def some_names(names: Sequence[str], most: int = _MOST_NAMES) -> list[str]:
    """The first few, of which the last may stand for all the rest."""
    if len(names) <= most:
        return list(names)
    rest = len(names) - most + 1
    return [*names[: most - 1], ngettext("and {count} more", "and {count} more", rest)]


def _people_lines(room: RoomView, results: Results, presenter: HostPresenter) -> list[ScoreLine]:
    def line(person: PersonResult, place: int) -> ScoreLine:
        own = [game for game in results.games if game.person == person.number]
        prize = presenter.total(room.game, person.score)
        if len(own) == 1:
            prize = presenter.prize_won(own[0].view)
        prize = person.prize or prize
        right = _("{count} right", count=person.right) if room.has_quiz else ""
        is_latest = any(game.number == room.number for game in own)
        return ScoreLine(place, translated_name(person.name), prize, right, is_latest)

    return [line(person, person.place) for person in results.people.values() if person.place]


def _team_lines(room: RoomView, results: Results, presenter: HostPresenter) -> list[ScoreLine]:
    """A line for each team. There are none on a stage, where each team is one of the people."""
    return [
        ScoreLine(team.place, team.name, presenter.total(room.game, team.score))
        for team in results.teams.values()
        if team.place and room.everybody_plays
    ]


def _leaders(room: RoomView, lines: Sequence[ScoreLine]) -> str:
    if len(lines) < 2:
        return ""
    first = [line.name for line in lines if line.place == 1]
    if len(first) > _MOST_NAMES:
        return _("{count} share first place", count=len(first))
    if len(first) > 1:
        return _("A tie for first: {names}", names=listed(first))
    if room.step is Step.ENDED:
        return _("The winner: {name}", name=first[0])
    return _("The winner so far: {names}", names=first[0])


def _proof(room: RoomView) -> tuple[Section, ...]:
    if room.proof is None or not room.shows_fingerprint:
        return ()
    proof = (
        (_("Fingerprint"), in_groups(room.header.fingerprint or "")),
        (_("is the SHA-256 of"), room.proof),
    )
    return (Section(_("The layout was fixed before the first pick"), proof),)


class Scoreboard(Screen):
    layout = "scoreboard"

    def __init__(
        self, navigator: Navigator, scores: Scores, host_keys: Callable[[], list[Button]]
    ) -> None:
        super().__init__(navigator)
        self.scores, self.age, self._host_keys = scores, 0.0, host_keys

    @property
    def sound(self) -> Sound:
        return Sound("fanfare" if self.scores.is_finale else "end", id(self))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def tick(self, seconds: float) -> bool:
        self.age += seconds
        return False
