"""Best play and advice from a program. Amounts are in dollars, and NumPy loads on first use."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from engine.amounts.cents import in_units
from engine.core.header import Occupant
from engine.errors import BadRequest
from engine.games.briefcases.view import Phase, View
from engine.store.rules.setups import DEFAULT_GAME
from frontends.api.arguments import (
    Amount,
    FileName,
    GameName,
    cents_of,
    setup_of,
    taste_of,
    wrong,
)
from frontends.api.games import load
from frontends.services.session import Session, table_of

if TYPE_CHECKING:
    from frontends.screens.briefcases.advice import Explanation
    from sims.review.grading import Review
    from sims.verdict.advice import Advice, Question
    from sims.verdict.whole_game import Solved


def solve(
    game: GameName = DEFAULT_GAME,
    *,
    risk: float = 0,
    wealth: Amount = 0,
    banker: str | None = None,
    detail: bool = False,
    counter: bool = False,
) -> "Solved":
    """What a whole game is worth under best play."""
    from sims.solver.value import edition_to_solve
    from sims.verdict import whole_game

    edition = edition_to_solve(setup_of(game, banker, counter=counter or None))
    taste = taste_of(risk, wealth, edition.currency)
    return in_units(whole_game.solve(edition, taste, detail=detail))


def advise(
    game: GameName | Session,
    prizes: Iterable[Amount] | None = None,
    *,
    offer: Amount | None = None,
    risk: float | None = None,
    wealth: Amount | None = None,
    banker: str | None = None,
    counter: bool = False,
) -> "Advice":
    """Deal or no deal, for a session at an offer, or for an edition and the prizes left.

    The risk and the wealth default to 0. With neither, `verdicts` has the remembered taste, if any.
    """
    from frontends.services.preferences import taste_in_use
    from sims.review.tastes import ComparedTastes, OwnTaste
    from sims.solver.value import edition_to_solve
    from sims.verdict import advice

    if isinstance(game, Session):
        question = _question_in(game)
        edition = question.edition
        if prizes is not None or banker is not None or counter:
            raise BadRequest("A session brings its own prizes, banker and rules.")
    else:
        edition = edition_to_solve(setup_of(game, banker, counter=counter or None))
        if isinstance(prizes, str) or not isinstance(prizes, Iterable):
            raise wrong("prizes", "a list of the amounts still in play", prizes)
        left = [cents_of("prizes", prize, edition.currency) for prize in prizes]
        question = advice.Question.about(edition, left, None)
    if offer is not None:
        cents = cents_of("offer", offer, edition.currency)
        question = question._replace(situation=attrs.evolve(question.situation, offer=cents))
    taste = taste_of(0 if risk is None else risk, 0 if wealth is None else wealth, edition.currency)
    own = taste_in_use() if risk is None and wealth is None else OwnTaste(taste.risk, taste.wealth)
    compared = ComparedTastes.of(edition.prizes, own).by_name.values()
    return in_units(advice.advise(question, taste, compared))


def explain(session: Session) -> "Explanation":
    """The advice as the screens give it, for the taste that the player has set."""
    from frontends.screens.briefcases.advice import explanation
    from frontends.services.preferences import taste_in_use

    if not isinstance(session, Session):
        raise wrong("session", "a session at an offer", session)
    return explanation(_question_in(session), taste_in_use())


def review(session: Session | FileName, *, risk: float = 0, wealth: Amount = 0) -> "Review":
    """Each decision's cost, and the split into mistakes and luck, for a session or a log."""
    from sims.review.grading import PlayedGame, review_games

    game = PlayedGame(*_briefcases(session if isinstance(session, Session) else load(session)))
    return in_units(review_games([game], taste_of(risk, wealth, game.view.edition.currency))[0])


def _question_in(session: Session) -> "Question":
    from sims.verdict.advice import Question

    view, banker = _briefcases(session)
    if view.phase not in (Phase.DECIDING, Phase.GAMBLING):
        raise BadRequest("A session must be at an offer to get advice.")
    return Question.in_game(view, banker)


def _briefcases(session: Session) -> tuple[View, Occupant | None]:
    """The view, and who makes the offers."""
    if not isinstance(session.view, View):
        raise BadRequest("This is not a game of Deal or No Deal, so it has no offers.")
    table = table_of(session)
    table.check_allows_advice()
    return session.view, table.header.seats.banker
