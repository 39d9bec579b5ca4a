"""Each player's own risk aversion, and the group's, from saved games."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf, isfinite

from attrs import frozen

from engine.amounts.cents import Cents
from engine.errors import DealhouseError
from engine.words.text import as_seen, listed
from sims.fitting.class_fit import PopulationFit, RiskChoice, fit_class
from sims.fitting.people import Person, name_in, people_in
from sims.parallel.runner import OnProgress
from sims.recordings.sample import Sample
from sims.taste import typical_tastes_for
from sims.verdict.break_even import break_even_risk
from sims.verdict.situation import is_formula

_FEWEST_FOR_A_GROUP = 5
_SHOWN_OF_AN_ID = 6


@frozen
class PlayerRisk:
    player: str
    games: int
    risk: float
    risk_low: float
    risk_high: float
    """The ends of a 95% interval."""
    consistent: bool
    """Whether some one risk fits all their choices, with no slip."""
    show: str | None
    """The id of their first show, if another player has the same name."""

    @property
    def label(self) -> str:
        return f"{self.player} (show {self.show[:_SHOWN_OF_AN_ID]})" if self.show else self.player


@frozen
class Population:
    """The estimates for the whole group. A figure is None where the choices do not pin it down."""

    mean: float | None = None
    mean_low: float | None = None
    mean_high: float | None = None
    deviation: float | None = None
    slip_rate: float | None = None


@frozen
class PlayerFits:
    players: tuple[PlayerRisk, ...]
    population: Population
    games: int
    decisions: int
    wealth: Cents
    myopic: bool
    from_round: int
    caveats: tuple[str, ...]


def fit_players(
    sample: Sample,
    wealth: int = 0,
    *,
    myopic: bool = False,
    from_round: int = 1,
    merge_names: bool = False,
    on_progress: OnProgress | None = None,
) -> PlayerFits:
    offers = sample.from_round(from_round)
    played = [game for game in zip(sample.sources, offers, strict=True) if game[1]]
    if not played:
        raise DealhouseError(f"Nobody answered an offer in round {from_round} or later.")
    known, games = typical_tastes_for(sample.edition.prizes[0], wealth), []
    for source, answers in played:
        games.append(
            [
                RiskChoice(break_even_risk(situation, wealth, known, myopic=myopic), answered.dealt)
                for answered in answers
                if not (situation := source.game.situation_at(answered)).is_no_choice
            ]
        )
        if on_progress:
            on_progress(len(games) / len(played))
    people = people_in([source for source, _answers in played], merge_names=merge_names)
    choices = [[one for game in person.games for one in games[game]] for person in people]
    fit = fit_class(choices)
    players = (
        PlayerRisk(name, len(places), own.risk, own.low, own.high, _is_consistent(made), show)
        for (name, show, places), own, made in zip(people, fit.people, choices, strict=True)
    )
    return PlayerFits(
        tuple(players),
        _as_far_as_known(fit.population, choices),
        len(games),
        sum(map(len, offers)),
        wealth,
        myopic,
        from_round,
        (*_about_games(sample), *_about_people(people, choices)),
    )


def _is_consistent(choices: Sequence[RiskChoice]) -> bool:
    low = max((risk for risk, dealt in choices if dealt), default=-inf)
    high = min((risk for risk, dealt in choices if not dealt), default=inf)
    return low <= high and low < inf and high > -inf


def _telling_answers(choices: Iterable[RiskChoice]) -> set[bool]:
    """The bounds that the choices set: True for a deal's lower one, False for an upper one."""
    return {dealt for risk, dealt in choices if isfinite(risk)}


def _as_far_as_known(group: PopulationFit, people: Sequence[Sequence[RiskChoice]]) -> Population:
    """The group's figures, without any that would come from the priors alone."""
    answers = list(filter(None, map(_telling_answers, people)))
    if len(answers) < 2:
        return Population()
    if not any(True in own for own in answers):
        return Population(mean_high=group.mean_high, slip_rate=group.slip_rate)
    if not any(False in own for own in answers):
        return Population(mean_low=group.mean_low, slip_rate=group.slip_rate)
    return Population(group.mean, group.mean_low, group.mean_high, group.deviation, group.slip_rate)


def _about_games(sample: Sample) -> Iterator[str]:
    heard_from = {as_seen(name_in(source.header)) for source in sample.sources}
    names = dict.fromkeys(filter(None, map(name_in, sample.silent)))
    if silent := [name for name in names if as_seen(name) not in heard_from]:
        yield f"There is no range for {listed(silent)}, who answered no plain offer."
    if not all(is_formula(source.game.banker) for source in sample.sources):
        yield (
            "This assumes that the players expected the edition's usual offers in later rounds. "
            "If the banker was much meaner or kinder than that, the ranges are wrong."
        )


def _about_people(
    people: Sequence[Person], choices: Sequence[Sequence[RiskChoice]]
) -> Iterator[str]:
    if namesakes := {as_seen(person.name): person.name for person in people if person.show}:
        yield (
            "These names are in shows that had no class list in common, so each is taken for more "
            f"than one person: {listed(namesakes.values())}. To merge them, give --merge-names."
        )
    if unbounded := sum(len(_telling_answers(own)) < 2 for own in choices):
        yield (
            f"For {unbounded:,} of {len(people):,}, their own choices set no limit on one side or "
            "on both, as when somebody never deals. There the interval goes by the other players."
        )
    if len(people) < _FEWEST_FOR_A_GROUP:
        yield (
            "With so few players, the estimates lean on what is assumed beforehand: that a risk "
            "is usually from -1 to 3, and that slips are fairly rare."
        )
