"""The rankings of a show on phones: as lists, as podiums and as a spreadsheet."""

from collections.abc import Callable
from fractions import Fraction
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from engine.amounts.cents import divide_half_up, to_units
from engine.show.phones.rankings import Rankings, Standing, rankings_of
from engine.show.state import ShowState
from engine.show.views import RoomView
from engine.words.language import decimal_mark, format_number
from engine.words.text import listed
from engine.words.translation import _, ngettext, pgettext
from frontends.scene.hosting.host_presenter import HostPresenter
from frontends.scene.hosting.result_lists import Rows
from frontends.scene.hosting.scoreboard import Finale, is_finale
from frontends.scene.toolkit.pages import Section
from frontends.scene.toolkit.screen import Button, Navigator, Sound


class Place(NamedTuple):
    number: int
    names: tuple[str, ...]
    figure: str

    def names_up_to(self, most: int) -> list[str]:
        """A line for each name, of which the last may stand for all the rest."""
        if len(self.names) <= most:
            return list(self.names)
        rest = len(self.names) - most + 1
        return [*self.names[: most - 1], ngettext("and {count} more", "and {count} more", rest)]


class Ranking(NamedTuple):
    title: str
    places: tuple[Place, ...]


def rankings_to_show(
    standings: list[Standing], room: RoomView, presenter: HostPresenter
) -> list[Ranking]:
    def amount(cents: Fraction | int) -> str:
        """A team's mean is rounded as a share is in any show."""
        unit = room.score_unit if isinstance(cents, Fraction) else 1
        return presenter.total(
            room.game, divide_half_up(cents.numerator, cents.denominator * unit) * unit
        )

    by_winnings = [(one.place, amount(one.cents), one.name) for one in standings]
    rankings = [Ranking(_("Winnings"), _places(by_winnings))]
    if room.has_quiz:
        by_answers = [(one.place_by_answers, _right(one.right), one.name) for one in standings]
        rankings.append(Ranking(_("Right answers"), _places(by_answers)))
    return rankings


def ranking_sections(
    rankings: Rankings, room: RoomView, presenter: HostPresenter
) -> tuple[Section, ...]:
    sections = []
    for group, form in ((rankings.teams, _("{ranking}, by team")), (rankings.people, "{ranking}")):
        for title, places in rankings_to_show([*group.values()], room, presenter) if group else ():
            rows = tuple((f"{one.number}. {one.figure}", listed(one.names)) for one in places)
            sections.append(Section(form.format(ranking=title), rows))
    return tuple(sections) or (Section(_("Scoreboard"), (("", _("Nobody has joined yet.")),)),)


class Podiums(Finale):
    """For the room. Where there are teams they stand on it, and the best people are named below."""

    layout = "podiums"

    def __init__(
        self,
        navigator: Navigator,
        room: RoomView,
        presenter: HostPresenter,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator, room, presenter, host_keys)
        assert room.crowd is not None and room.crowd.rankings is not None
        people, teams, _winnings = room.crowd.rankings
        self.is_finale = is_finale(room)
        self.rankings = rankings_to_show([*(teams or people).values()], room, presenter)
        self.best_people = [""] * len(self.rankings)
        if teams:
            firsts = (
                one.places[0] for one in rankings_to_show([*people.values()], room, presenter)
            )
            self.best_people = [
                _(
                    "Top score: {names} ({figure})",
                    names=", ".join(one.names_up_to(4)),
                    figure=one.figure,
                )
                for one in firsts
            ]

    @property
    def sound(self) -> Sound:
        return Sound("fanfare" if self.is_finale else "end", id(self))


def result_rows(show: ShowState) -> Rows:
    rankings, rows = rankings_of(show), []
    for number, own in sorted(rankings.people.items(), key=lambda item: item[1].place):
        row: dict[str, object] = {pgettext("column", "name"): own.name}
        if show.plan.teams:
            row[pgettext("column", "team")] = show.crowd.people[number].team
        row[pgettext("column", "winnings")] = _as_cell(int(own.cents))
        row[pgettext("column", "place")] = own.place
        if show.plan.questions:
            row[pgettext("column", "right answers")] = own.right
            row[pgettext("column", "place by right answers")] = own.place_by_answers
        for game, won in rankings.winnings.items():
            cell = _as_cell(won[number]) if number in won else ""
            row[_("Game {number}", number=game)] = cell
        rows.append(row)
    return rows


def _as_cell(cents: int) -> str:
    return str(to_units(cents)).replace(".", decimal_mark() or ".")


def _right(count: Fraction | int) -> str:
    return _("{count} right", count=format_number(round(float(count), 1)))


def _places(rows: list[tuple[int, str, str]]) -> tuple[Place, ...]:
    """Each row is a place, its figure and a name."""
    groups = groupby(sorted(rows, key=itemgetter(0)), key=itemgetter(0, 1))
    return tuple(
        Place(number, tuple(row[2] for row in group), figure) for (number, figure), group in groups
    )
