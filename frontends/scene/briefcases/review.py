"""A review in plain words. It imports NumPy, so a screen runs it as a task."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import floor

from engine.amounts.formatting import format_estimate
from engine.core.game import GameEnded
from engine.core.header import Occupant
from engine.core.moves import Update
from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from engine.words.text import format_percent
from engine.words.translation import N_, _, ngettext
from frontends.scene.briefcases import review_terms
from frontends.scene.briefcases.review_chart import Step, chart_of, offer_at, steps_of
from frontends.scene.toolkit.report import Badge, Report, Role, Row
from sims.review.assessment import Assessment, assess
from sims.review.badges import Grade, Judgement
from sims.review.grading import PlayedGame
from sims.review.tastes import ComparedTastes, OwnTaste

_BADGES: dict[Grade, tuple[str, str, Role]] = {
    "best": ("✓", N_("Best"), "good"),
    "close": ("◆", N_("Close"), "close"),
    "mistake": ("▲", N_("Mistake"), "bad"),
    "blunder": ("■", N_("Blunder"), "bad"),
}
_CHOICES = {
    "deal": N_("Round {round}: took {offer}"),
    "no deal": N_("Round {round}: refused {offer}"),
    "counter": N_("Round {round}: asked for {price}"),
    "stick": N_("Stuck with {offer}"),
    "gamble": N_("Gambled {offer}"),
}
_BETTER = {
    "deal": N_("Dealing was {cost} better"),
    "no deal": N_("Playing on was {cost} better"),
    "counter": N_("Asking {price} was {cost} better"),
    "stick": N_("Sticking was {cost} better"),
    "gamble": N_("Gambling was {cost} better"),
}
_USUAL_LUCK = 0.15
"""As a share of what the game was worth at the start."""


def review_drafts(
    updates: Sequence[Update],
    view: View,
    banker: Occupant | None,
    own: OwnTaste,
    with_kind_of_player: bool = True,
) -> Iterator[Report]:
    """`updates` are the public events that stand."""
    edition, tastes = view.edition, ComparedTastes.of(view.edition.prizes, own)
    seqs = [update.seq for update in updates if offer_at(update) is not None]
    for found in assess(PlayedGame(view, banker), tastes):
        judged = zip(seqs, found.judgements.items(), strict=False)
        rows = tuple(_row(seq, edition, tastes, *pair) for seq, pair in judged)
        report = Report(_("Working it out…"), rows=rows, progress=found.progress)
        if review := found.review:
            steps = steps_of(updates, found.worth)
            terms = review_terms.figures(review, edition, tastes.main)
            report = report._replace(
                headline=_headline(found, steps, edition, tastes),
                lines=_standing(found, edition, tastes),
                chart=chart_of(steps, rows, view) if steps else None,
                terms=(terms, *review_terms.further_terms(review, edition, tastes)),
            )
        yield report
    if with_kind_of_player and found.judgements:
        kind = review_terms.kind_of_player(view, tastes.quoted_wealth)
        yield report._replace(terms=(*report.terms, kind))


def _row(
    seq: int,
    edition: Edition,
    tastes: ComparedTastes,
    answered: AnsweredOffer,
    judgement: Judgement,
) -> Row:
    shape, word, role = _BADGES[judgement.grade]
    decision, money = judgement.decision, edition.money
    choice = _(
        _CHOICES[answered.choice],
        round=answered.round,
        offer=money(answered.offer),
        price=money(answered.price or 0),
    )
    detail = ""
    if decision.cost:
        cost = _cost(decision.cost, edition, tastes)
        detail = _(_BETTER[decision.best], cost=cost, price=money(decision.best_price or 0))
    elif judgement.grade == "close":
        detail = _("Right for a careful player") if answered.dealt else _("Right for a bold player")
    return Row(str(seq), Badge(shape, _(word)), role, choice, detail)


def _cost(cents: float, edition: Edition, tastes: ComparedTastes) -> str:
    """With no taste of the player's own, it is the least that any of three tastes finds."""
    cost = format_estimate(cents, edition.currency)
    return cost if tastes.own else _("at least {cost}", cost=cost)


def _headline(
    found: Assessment, steps: Sequence[Step], edition: Edition, tastes: ComparedTastes
) -> str:
    assert found.review is not None
    if not found.judgements:
        return _("No offer has been answered yet.")
    costs = [one.decision.cost for one in found.judgements.values() if one.is_mistake]
    play = _("You played well")
    if costs:
        play = ngettext(
            "You made a mistake that cost {cost}",
            "You made {count} mistakes that cost {cost}",
            len(costs),
            cost=_cost(sum(costs), edition, tastes),
        )
    luck = found.review.luck
    if abs(luck) <= _USUAL_LUCK * found.review.start_value:
        return _("{play}, and your luck was about average.", play=play)
    swings = [
        after.worth - before.worth
        for before, after in pairwise(steps)
        if after.offer is None
        and not (isinstance(after.update.event, GameEnded) and after.update.view.deal)
    ]
    swing = max([0, *swings]) if luck > 0 else -min([0, *swings])
    sentence = _("{play}, and were unlucky: one case cost you {swing}.")
    if luck > 0:
        sentence = _("{play}, and were lucky: one case gained you {swing}.")
    if swing < 1:
        sentence = _("{play}, and were lucky.") if luck > 0 else _("{play}, and were unlucky.")
    return sentence.format(play=play, swing=format_estimate(swing, edition.currency))


def _standing(found: Assessment, edition: Edition, tastes: ComparedTastes) -> tuple[str, ...]:
    assert found.review is not None
    lines = []
    if found.better_than is not None and found.review.winnings is not None:
        standing = _(
            "{winnings} is better than {share} of games played perfectly.",
            winnings=edition.money(found.review.winnings),
            share=format_percent(floor(100 * found.better_than) / 100),
        )
        lines.append(
            standing if found.better_than >= 0.01 else _("Perfect play hardly ever wins less.")
        )
    if not found.review.exact:
        lines.append(_("These figures are estimates."))
    if tastes.own is None:
        lines.append(_("Find your own taste for risk, and reviews will judge by it."))
    return tuple(lines)
