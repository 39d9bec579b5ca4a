"""The formal side of a review: mistakes and luck, each offer's figures, and the kind of player."""

from collections.abc import Sequence
from math import inf

from engine.amounts.formatting import format_estimate
from engine.games.briefcases.edition import Edition
from engine.words.language import format_number
from engine.words.text import format_percent, joined, listed
from engine.words.translation import N_, _
from frontends.screens.briefcases.advice_terms import coin_toss
from frontends.screens.toolkit.pages import Section
from sims.review.assessment import Assessment, kinds_of_player, right_risks
from sims.review.badges import BLUNDER, CLOSE
from sims.review.grading import Decision, PlayedGame, Review
from sims.review.tastes import ComparedTastes
from sims.solver.position import Position
from sims.taste import Taste

_KINDS = (
    *(N_("risk-loving"), N_("neutral"), N_("fairly bold"), N_("moderate")),
    *(N_("fairly cautious"), N_("cautious"), N_("very cautious")),
)
"""What `kinds_of_player` can give, listed here for the catalogue."""


def heading(tastes: ComparedTastes, edition: Edition, quotes_risk: bool) -> str:
    if quotes_risk:
        return _(
            "Mistakes and luck, judged at risk {risk} with wealth of {wealth}",
            risk=format_number(tastes.main.risk),
            wealth=edition.money(tastes.main.wealth),
        )
    if tastes.own:
        return _("Mistakes and luck, judged by your own taste for risk")
    return _("Mistakes and luck, judged for a moderate player")


def figures(
    found: Assessment, edition: Edition, said_already: Sequence[str]
) -> tuple[tuple[str, str], ...]:
    assert found.review is not None
    review, currency, won = found.review, edition.currency, found.review.winnings
    given_up = _("Mistakes and close calls") if found.close_calls else _("Mistakes")
    return (
        (_("Worth at the start"), format_estimate(review.start_value, currency)),
        (given_up, format_estimate(-review.mistakes, currency)),
        (_("Luck"), format_estimate(review.luck, currency, signed=True)),
        (_("Winnings"), _("not settled yet") if won is None else edition.money(won)),
        *(("", caveat) for caveat in review.caveats if caveat not in said_already),
    )


def further_terms(review: Review, edition: Edition, tastes: ComparedTastes) -> tuple[Section, ...]:
    rounds = (
        (_("Round {round}", round=one.round), _about(one, edition)) for one in review.decisions
    )
    badges = _(
        "A choice is best if a moderate player would make it. It is close if it gives up no more "
        "than {close} for a neutral, a moderate or a cautious player. Otherwise it is a mistake, "
        "and a blunder if it gives up more than {blunder} for all three."
    )
    if tastes.own:
        badges = _(
            "By your own taste, a choice is close if it gives up no more than {close} of the best "
            "one's worth, a mistake up to {blunder}, and a blunder beyond that."
        )
    words = (
        (_("Worth"), _("The sure amount that is as good as playing on perfectly.")),
        (_("Accuracy"), _("How much of the game's worth your choices kept.")),
        (_("Badges"), badges.format(close=format_percent(CLOSE), blunder=format_percent(BLUNDER))),
    )
    offers = [Section(_("The offers"), tuple(rounds))] if review.decisions else []
    return *offers, Section(_("What the words mean"), words)


def kind_of_player(game: PlayedGame, tastes: ComparedTastes) -> Section:
    return Section(_("The kind of player"), (("", _kind(game, tastes)),))


def _kind(game: PlayedGame, tastes: ComparedTastes) -> str:
    view, wealth = game.view, tastes.quoted_wealth
    if (risks := right_risks(game, tastes)) is None:
        return _("There is no single taste for risk for which all of these choices were right.")
    (low, high), edition = risks, view.edition
    if risks == (-inf, inf):
        return _("These choices were right for any believable taste for risk.")
    reach = _("from {low} up") if high == inf else _("from {low} to {high}")
    if low == -inf:
        reach = _("up to {high}")
    who = _(
        "These choices were right for a {kind} player: risk aversion {reach}, with wealth of "
        "{wealth}.",
        kind=listed(map(_, kinds_of_player(risks)), "or"),
        reach=reach.format(low=format_number(low, 2), high=format_number(high, 2)),
        wealth=edition.money(wealth),
    )
    edge = high if low == -inf else low
    example = _(
        "At {risk}, a sure {sure} is just as good as a coin toss for {low} or {high}.",
        risk=format_number(edge, 2),
        **coin_toss(Taste(edge, wealth), Position.start_of(edition)),
    )
    return f"{who} {example}"


def _about(decision: Decision, edition: Edition) -> str:
    """A sentence with the worth of the best answer and of the one that was given."""

    def estimate(cents: float) -> str:
        return format_estimate(cents, edition.currency)

    answers = _(
        "The offer was {offer}, and playing on was worth {worth}.",
        offer=edition.money(decision.offer),
        worth=estimate(decision.play_on),
    )
    prices = {decision.best_price: decision.value + decision.cost, decision.price: decision.value}
    counters = (
        _("Asking {price} was worth {worth}.", price=edition.money(price), worth=estimate(worth))
        for price, worth in prices.items()
        if price is not None
    )
    if not decision.cost:
        return joined(answers, *counters, _("You chose best."))
    return joined(answers, *counters, _("The choice cost {cost}.", cost=estimate(decision.cost)))
