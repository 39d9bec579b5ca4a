"""The slow calculations of Deal or No Deal. Each imports NumPy only in the process that runs it."""

from collections.abc import Iterator, Sequence

from engine.core.header import Occupant
from engine.core.moves import Update
from engine.games.briefcases.view import Phase, View
from engine.words.translation import _
from frontends.screens.toolkit.report import Report
from sims.review.tastes import ComparedTastes, OwnTaste


def advice(view: View, banker: Occupant | None, own: OwnTaste) -> Iterator[Report]:
    """Yields advice on the offer, or at the banker's gamble on the deal that is at stake."""
    from frontends.screens.briefcases.advice import advice_drafts
    from sims.verdict.advice import Question

    return advice_drafts(Question.in_game(view, banker), own)


def preparation(view: View, banker: Occupant | None, own: OwnTaste) -> Iterator[None]:
    """Works out advice and the review ahead of time. The worker keeps the results."""
    from sims.review.assessment import prepare
    from sims.review.grading import PlayedGame

    if view.phase in (Phase.DECIDING, Phase.GAMBLING):
        for _draft in advice(view, banker, own):
            yield None
    yield from prepare(PlayedGame(view, banker), ComparedTastes.of(view.edition.prizes, own))


def review(
    updates: Sequence[Update], view: View, banker: Occupant | None, own: OwnTaste
) -> Iterator[Report]:
    from frontends.screens.briefcases.review import review_drafts

    return review_drafts(updates, view, banker, own)


def grades(updates: Sequence[Update], view: View, banker: Occupant | None) -> Iterator[Report]:
    """Yields the review for somebody on a phone, whose taste is not known."""
    from frontends.screens.briefcases.review import review_drafts

    return review_drafts(updates, view, banker, OwnTaste(), with_kind_of_player=False)


def story(updates: Sequence[Update], view: View, banker: Occupant | None) -> Iterator[Report]:
    from frontends.screens.briefcases.review import review_without_marks

    yield review_without_marks(updates, view, banker)


def valuation(view: View, own: OwnTaste) -> Iterator[str]:
    from frontends.screens.briefcases.advice import worth_of_playing_on

    return worth_of_playing_on(view, own)


def best_play_would_have_won(view: View, own: OwnTaste) -> Iterator[str]:
    from sims.review.best_game import best_game

    edition, tastes = view.edition, ComparedTastes.of(view.edition.prizes, own)
    taste = tastes.main_for(edition.prizes[0])
    round_dealt, cents = best_game(view, taste)
    whose = _("For your taste for risk") if taste is tastes.own else _("For a moderate player")
    sentence = _("{whose}, best play would have dealt in round {round}, and won {prize}.")
    if round_dealt is None:
        sentence = _("{whose}, best play would have refused every offer, and won {prize}.")
    yield sentence.format(whose=whose, round=round_dealt, prize=edition.money(cents))
