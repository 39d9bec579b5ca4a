"""A review in plain words. It imports NumPy, so a screen runs it as a task."""

from collections.abc import Iterator
from math import inf

from engine.amounts.formatting import format_estimate
from engine.core.header import Occupant
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from engine.words.language import format_number
from engine.words.text import listed
from engine.words.translation import N_, _
from frontends.scene.briefcases.advice import coin_toss
from frontends.scene.toolkit.pages import Section
from sims.review.assessment import Assessment, assess, kinds_of_player
from sims.review.grading import PlayedGame, Review
from sims.review.tastes import ComparedTastes, OwnTaste
from sims.solver.position import Position
from sims.taste import Taste

_WORKING = N_("working it out…")
_VERDICTS = (
    N_("Neutral, moderate and cautious players all refuse."),
    N_("A cautious player deals; neutral and moderate ones refuse."),
    N_("Moderate and cautious players deal; a neutral one refuses."),
    N_("Neutral, moderate and cautious players all deal."),
)
"""By how many of them deal, since whoever is more cautious deals sooner."""
_KINDS = (
    *(N_("risk-loving"), N_("neutral"), N_("fairly bold"), N_("moderate")),
    *(N_("fairly cautious"), N_("cautious"), N_("very cautious")),
)
"""What `kinds_of_player` can give, listed here for the catalogue."""


def review_drafts(
    view: View, banker: Occupant | None, own: OwnTaste
) -> Iterator[tuple[Section, ...]]:
    tastes = ComparedTastes.of(view.edition.prizes, own)
    for assessment in assess(PlayedGame(view, banker), tastes):
        yield review_sections(view, tastes, assessment)


def review_sections(view: View, tastes: ComparedTastes, found: Assessment) -> tuple[Section, ...]:
    edition, lead, heading = view.edition, _(_WORKING), _("Mistakes and luck")
    rounds = tuple(
        (_("Round {round}", round=offer.round), _about(offer, edition, found))
        for offer in answered_offers(view)
    )
    if found.taste:
        lead = _lead(edition, tastes, found) if rounds else _("No offer has been answered yet.")
        heading = _(
            "Mistakes and luck, judged at risk {risk} with wealth of {wealth}",
            risk=format_number(found.taste.risk),
            wealth=edition.money(found.taste.wealth),
        )
    return (
        Section(_("The kind of player"), (("", lead),)),
        Section(heading, _split(found.review, edition) if found.review else (("", _(_WORKING)),)),
        *([Section(_("The offers"), rounds)] if rounds else []),
    )


def _lead(edition: Edition, tastes: ComparedTastes, found: Assessment) -> str:
    if found.risks is None:
        return _("There is no single taste for risk for which all of these choices were right.")
    (low, high), wealth = found.risks, tastes.quoted_wealth
    if (low, high) == (-inf, inf):
        return _("These choices were right for any believable taste for risk.")
    reach = _("from {low} up") if high == inf else _("from {low} to {high}")
    edge = _(
        "The boldest of them would find a sure {sure} just as good as a coin toss for {low} or "
        "{high}."
    )
    if low == -inf:
        reach = _("up to {high}")
        edge = _(
            "The most cautious of them would find a sure {sure} just as good as a coin toss for "
            "{low} or {high}."
        )
    who = _(
        "These choices were right for a {kind} player: risk aversion {reach}, with wealth of "
        "{wealth}.",
        kind=listed(map(_, kinds_of_player(found.risks)), "or"),
        reach=reach.format(low=format_number(low, 2), high=format_number(high, 2)),
        wealth=edition.money(wealth),
    )
    toss = coin_toss(Taste(high if low == -inf else low, wealth), Position.start_of(edition))
    return f"{who} {edge.format(**toss)}"


def _about(offer: AnsweredOffer, edition: Edition, found: Assessment) -> str:
    said = _("Took {offer}") if offer.dealt else _("Refused {offer}")
    said = said.format(offer=edition.money(offer.offer))
    if offer not in found.takers:
        return f"{said}; {_(_WORKING)}"
    others = _(_VERDICTS[found.takers[offer]])
    if (decision := found.decisions.get(offer)) is None:
        return f"{said}. {others}"
    verdict = (
        _("Best: {best}, so that cost {cost}.") if decision.cost else _("Best: {best}, as played.")
    )
    verdict = verdict.format(
        best=_("deal") if decision.best == "deal" else _("no deal"),
        cost=format_estimate(decision.cost, edition.currency),
    )
    worth = format_estimate(decision.play_on, edition.currency)
    return f"{said}; {_('playing on was worth {worth}.', worth=worth)} {verdict} {others}"


def _split(review: Review, edition: Edition) -> tuple[tuple[str, str], ...]:
    currency, won = edition.currency, review.winnings
    return (
        (_("Worth at the start"), format_estimate(review.start_value, currency)),
        (_("Mistakes"), format_estimate(-review.mistakes, currency)),
        (_("Luck"), format_estimate(review.luck, currency, signed=True)),
        (_("Winnings"), _("not settled yet") if won is None else edition.money(won)),
        *(("", caveat) for caveat in review.caveats),
    )
