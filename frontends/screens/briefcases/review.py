"""A review in plain words. It imports NumPy, so a screen runs it as a task."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import floor
from operator import itemgetter

from engine.amounts.formatting import format_estimate
from engine.core.game import GameEnded
from engine.core.header import Occupant
from engine.core.moves import Update
from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseOpened, CaseRevealed
from engine.games.briefcases.imported_narration import CASES
from engine.games.briefcases.view import View
from engine.words.text import format_percent, joined
from engine.words.translation import N_, _, ngettext
from frontends.screens.briefcases import review_terms
from frontends.screens.briefcases.reasons import about_prizes
from frontends.screens.briefcases.review_chart import Step, chart_of, offer_at, steps_of
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.report import Badge, Report, Role, Row
from sims.review.assessment import Assessment, assess
from sims.review.badges import Grade, Judgement, is_hopeless
from sims.review.grading import Decision, PlayedGame, Review
from sims.review.tastes import ComparedTastes, OwnTaste
from sims.solver.position import Position
from sims.verdict.situation import main_caveats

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
"""The luck that is not worth a remark, as a share of what the game was worth at the start."""


def review_drafts(
    updates: Sequence[Update],
    view: View,
    banker: Occupant | None,
    own: OwnTaste,
    with_kind_of_player: bool = True,
    *,
    quotes_risk: bool = False,
) -> Iterator[Report]:
    """Yields the review as it fills in. `quotes_risk` gives the taste as numbers."""
    edition, tastes = view.edition, ComparedTastes.of(view.edition.prizes, own)
    answered = (update for update in updates if update.event not in view.unanswered)
    seqs = [update.seq for update in answered if offer_at(update) is not None]
    game, notes = PlayedGame(view, banker), main_caveats(Position.start_of(edition), banker)[:1]
    if tastes.own is None:
        notes += (_("This is judged for a moderate player, until you take the risk quiz."),)
    for found in assess(game, tastes):
        judged = zip(seqs, found.judgements.items(), strict=False)
        rows = tuple(_row(seq, edition, *pair) for seq, pair in judged)
        report = Report(_("Working it out…"), rows=rows, progress=found.progress)
        if review := found.review:
            steps = steps_of(updates, found.worth)
            heading = review_terms.heading(tastes, edition, quotes_risk)
            terms = Section(heading, review_terms.figures(found, edition, notes))
            report = report._replace(
                headline=_headline(found, edition),
                lines=(
                    _luck(review, steps, edition),
                    *_compared_with_best_play(found, edition),
                    *notes,
                ),
                chart=chart_of(steps, rows, view) if steps else None,
                terms=(terms, *review_terms.further_terms(review, edition, tastes)),
            )
        yield report
    if with_kind_of_player and found.judgements:
        kind = review_terms.kind_of_player(game, tastes)
        yield report._replace(terms=(*report.terms, kind))


def review_without_marks(updates: Sequence[Update], view: View, banker: Occupant | None) -> Report:
    """A review with no word such as "accuracy" or "mistake", which a pupil would read as a mark."""
    edition, rows = view.edition, []
    *_drafts, found = assess(
        PlayedGame(view, banker), ComparedTastes.of(edition.prizes, OwnTaste())
    )
    assert found.review is not None
    for answered, judgement in found.judgements.items():
        style = ""
        if judgement.grade != "best":
            is_deal = answered.choice == "deal"
            style = _("That was a careful choice") if is_deal else _("That was a bold choice")
        mean = format_estimate(sum(answered.prizes) / len(answered.prizes), edition.currency)
        average = "" if edition.ranked else _("The prizes left averaged {mean}.", mean=mean)
        rows.append(Row("", None, "main", _choice(answered, edition), style, average))
    return Report(_luck(found.review, steps_of(updates, found.worth), edition), rows=tuple(rows))


def _choice(answered: AnsweredOffer, edition: Edition) -> str:
    offer, price = edition.money(answered.offer), edition.money(answered.price or 0)
    return _(_CHOICES[answered.choice], round=answered.round, offer=offer, price=price)


def _row(seq: int, edition: Edition, answered: AnsweredOffer, judgement: Judgement) -> Row:
    shape, word, role = _BADGES[judgement.grade]
    decision, money, choice = judgement.decision, edition.money, _choice(answered, edition)
    detail = ""
    if judgement.suits == "cautious":
        detail = _("Fine for a cautious player")
    elif judgement.suits == "neutral":
        detail = _("Fine for a neutral player")
    elif decision.cost:
        cost = format_estimate(decision.cost, edition.currency)
        detail = _(_BETTER[decision.best], cost=cost, price=money(decision.best_price or 0))
    reason = _why(answered, decision, edition) if judgement.is_mistake else ""
    return Row(str(seq), Badge(shape, _(word)), role, choice, detail, reason)


def _why(answered: AnsweredOffer, decision: Decision, edition: Edition) -> str:
    price, best_price = answered.price, decision.best_price
    if is_hopeless(decision) or (price and best_price and price > best_price):
        return _("The banker was too unlikely to pay that much.")
    if decision.best == "counter" and price:
        return _("The banker might well have paid more.")
    if decision.best == "counter":
        return _("You still had your counter-offer, and this was the time for it.")
    if price and decision.best == "no deal":
        return _("The counter-offer was worth more if you kept it for later.")
    should_take = decision.best == answered.answers[1]
    reason = about_prizes(answered.prizes, answered.offer, should_take)
    if should_take:
        return reason
    worth = format_estimate(decision.play_on, edition.currency)
    return joined(reason, _("Playing on was worth {worth}.", worth=worth))


def _headline(found: Assessment, edition: Edition) -> str:
    assert found.review is not None
    if not found.judgements:
        return _("No offer has been answered yet.")
    accuracy = format_percent(floor(found.review.accuracy) / 100)
    mistakes = sum(judgement.is_mistake for judgement in found.judgements.values())
    if found.close_calls and not mistakes:
        return ngettext(
            "Your accuracy was {accuracy}: no mistakes, but {count} close call cost {cost}.",
            "Your accuracy was {accuracy}: no mistakes, but {count} close calls cost {cost}.",
            found.close_calls,
            accuracy=accuracy,
            cost=format_estimate(found.review.mistakes, edition.currency),
        )
    if not mistakes:
        return _("Your accuracy was {accuracy}, with no mistakes.", accuracy=accuracy)
    return ngettext(
        "Your accuracy was {accuracy}, with {count} mistake.",
        "Your accuracy was {accuracy}, with {count} mistakes.",
        mistakes,
        accuracy=accuracy,
    )


def _luck(review: Review, steps: Sequence[Step], edition: Edition) -> str:
    """A sentence on the player's luck, which names the case that did the most."""
    if abs(review.luck) <= _USUAL_LUCK * review.start_value:
        return _("Your luck was about average.")
    direction = 1 if review.luck > 0 else -1
    swings = [
        (direction * (after.worth - before.worth), opened, after.update)
        for before, after in pairwise(steps)
        if (opened := _case_opened(after.update))
    ]
    luck = _("You were lucky.") if review.luck > 0 else _("You were unlucky.")
    swing, opened, update = max(swings, key=itemgetter(0), default=(0, None, None))
    if swing < 1 or opened is None or update is None:
        return luck
    if isinstance(update.event, GameEnded):
        case = _("Your own case")
    elif CASES in update.unrecorded:
        case = _("One case")
    else:
        case = _("Case {case}", case=opened.case)
    sentence = _("{case} held {prize}, which cost you {swing}.")
    if review.luck > 0:
        sentence = _("{case} held {prize}, which gained you {swing}.")
    prize, swing_text = edition.prize_name(opened.prize), format_estimate(swing, edition.currency)
    return luck + " " + sentence.format(case=case, prize=prize, swing=swing_text)


def _case_opened(update: Update) -> CaseOpened | CaseRevealed | None:
    """The case that an update opens. The player's own counts only if the winnings came from it."""
    view: View = update.view
    if isinstance(update.event, GameEnded) and not view.deal:
        return view.opened[-1]
    return update.event if isinstance(update.event, CaseOpened) else None


def _compared_with_best_play(found: Assessment, edition: Edition) -> tuple[str, ...]:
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
    return tuple(lines)
