"""Exercises that are made from a room's own game, each with a worked answer."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb

from engine.games.briefcases.edition import Edition
from engine.words.text import format_percent, joined
from engine.words.translation import _
from frontends.show.room_screens.debrief import Exercise
from sims.debrief.room_games import RoomGame, RoomOffer

_HANDY_COUNT = 5
"""The number of prizes that makes a sum worth doing, and short enough to do by hand."""


def worksheet_of(games: Sequence[RoomGame]) -> tuple[Exercise, ...]:
    """The exercises, from the game with the most answers. Hidden values are not given away."""
    game = max(games, key=lambda one: sum(offer.answers for offer in one.offers))
    edition = game.view.edition
    offer = min(game.offers, key=lambda one: (not one.mean, abs(len(one.prizes) - _HANDY_COUNT)))
    if edition.values_are_public:
        where = _("Round {round}", round=offer.round)
        if len(games) > 1:
            where = _("Round {round} of game {number}", number=game.number, round=offer.round)
        exercises = [*_on_one_offer(offer, edition, where), _last_offer(game.offers[-1], edition)]
        exercises.append(_first_round(edition))
    else:
        exercises = [*_without_values(edition), _first_round(edition)]
    return (*exercises, *_room_rate(game))


def _on_one_offer(offer: RoomOffer, edition: Edition, where: str) -> Iterator[Exercise]:
    prizes, money = offer.prizes, edition.money
    yield Exercise(
        _(
            "{where} ended with these prizes left: {prizes}. What is their mean?",
            where=where,
            prizes="; ".join(map(money, prizes)),
        ),
        _("Add them, and divide by how many there are: {working}.", working=_mean(prizes, edition)),
    )
    if offer.mean:
        share = Fraction(offer.amount * len(prizes), sum(prizes))
        working = f"{money(offer.amount)} ÷ {money(offer.mean)} {_percent(share)}"
        yield Exercise(
            _(
                "The banker then offered {offer}. What percentage of the mean is that?",
                offer=money(offer.amount),
            ),
            _("Divide the offer by the mean: {working}.", working=working),
        )
    middle = prizes[(len(prizes) - 1) // 2 : len(prizes) // 2 + 1]
    yield Exercise(
        _("What is the median of those prizes?"),
        _("In order of size, the middle one is {prize}.", prize=money(middle[0]))
        if len(middle) == 1
        else _(
            "It is halfway between the middle two, {low} and {high}: {working}.",
            low=money(middle[0]),
            high=money(middle[1]),
            working=_mean(middle, edition),
        ),
    )
    yield Exercise(
        _(
            "One of those prizes was in your case. What is the probability that it was more than "
            "{offer}?",
            offer=money(offer.amount),
        ),
        _(
            "Divide the number of higher prizes by the number of all the prizes left: {working}.",
            working=_chance(sum(prize > offer.amount for prize in prizes), len(prizes)),
        ),
    )
    if len(prizes) > 2:
        yield Exercise(
            _(
                "Suppose that the next case had held {prize}. What would the mean have been then?",
                prize=money(prizes[-1]),
            ),
            _("Take the mean of the other prizes: {working}.", working=_mean(prizes[:-1], edition)),
        )


def _last_offer(offer: RoomOffer, edition: Edition) -> Exercise:
    low, high = map(edition.money, offer.prizes)
    if offer.amount == offer.mean:
        verdict = _("That is the same as the offer, but the offer has no risk.")
    else:
        gap = edition.money(abs(offer.mean - offer.amount))
        verdict = _("That is {gap} less than the offer.", gap=gap)
        if offer.mean > offer.amount:
            verdict = _("That is {gap} more than the offer, but the offer has no risk.", gap=gap)
    working = _("Each prize is equally likely: {working}.", working=_mean(offer.prizes, edition))
    return Exercise(
        _(
            "The last two prizes were {low} and {high}, and the offer was {offer}. What is the "
            "expected value of refusing? Compare it with the offer.",
            low=low,
            high=high,
            offer=edition.money(offer.amount),
        ),
        joined(working, verdict),
    )


def _first_round(edition: Edition) -> Exercise:
    return Exercise(
        _(
            "Of the {cases} cases, {left} were still closed at the first offer. Before the game, "
            "what was the probability that the best case would be among them?",
            cases=edition.cases,
            left=edition.left_at_offer[0],
        ),
        _(
            "Every case is equally likely to be the best: {working}.",
            working=_chance(edition.left_at_offer[0], edition.cases),
        ),
    )


def _without_values(edition: Edition) -> Iterator[Exercise]:
    cases, games = edition.cases, 20 * edition.cases
    expected = f"{games} × 1/{cases} = {games // cases}"
    both = f"2/{cases} × 1/{cases - 1} = {_chance(1, comb(cases, 2))}"
    yield Exercise(
        _(
            "There were {cases} cases. What is the probability of choosing the best one?",
            cases=cases,
        ),
        _("Every case is equally likely to be the best: {working}.", working=_chance(1, cases)),
    )
    yield Exercise(
        _("What is the probability of choosing neither the best case nor the worst?"),
        _("All but two of the cases will do: {working}.", working=_chance(cases - 2, cases)),
    )
    yield Exercise(
        _("In {games} games, how often would you expect to choose the best case?", games=games),
        _("Multiply the number of games by the probability: {working}.", working=expected),
    )
    yield Exercise(
        _("What is the probability that the last two cases are the best two?"),
        _(
            "One of the best two must be yours, and the other must stay closed: {working}.",
            working=both,
        ),
    )
    yield Exercise(
        _(
            "Two cases are left, and one is better. What is the probability of getting it if you "
            "swap?"
        ),
        _(
            "The cases were opened blindly, so swapping is as good as keeping: {working}.",
            working=_chance(1, 2),
        ),
    )


def _room_rate(game: RoomGame) -> Iterator[Exercise]:
    offer = max(game.offers, key=lambda one: (one.deals, one.answers))
    if offer.answers > 1:
        share = Fraction(offer.answers - offer.deals, offer.answers)
        working = f"({offer.answers} − {offer.deals}) ÷ {offer.answers} {_percent(share)}"
        yield Exercise(
            _(
                "In round {round}, {deals} of {people} took the deal. What percentage refused it?",
                round=offer.round,
                deals=offer.deals,
                people=offer.answers,
            ),
            _(
                "Divide the number who refused by the number who answered: {working}.",
                working=working,
            ),
        )


def _mean(prizes: Sequence[int], edition: Edition) -> str:
    total, count = sum(prizes), len(prizes)
    sign = "≈" if total % count else "="
    return f"{edition.money(total)} ÷ {count} {sign} {edition.money(total / count)}"


def _chance(ways: int, of: int) -> str:
    """A chance with its working, such as `2/6 = 1/3 ≈ 33.3%`."""
    chance = Fraction(ways, of)
    forms = dict.fromkeys((f"{ways}/{of}", str(chance)))
    return f"{' = '.join(forms)} {_percent(chance)}"


def _percent(share: Fraction) -> str:
    """A percentage after `=`, or after `≈` if it is rounded."""
    sign = "=" if (1000 * share).denominator == 1 else "≈"
    return f"{sign} {format_percent(float(share), 0 if (100 * share).denominator == 1 else 1)}"
