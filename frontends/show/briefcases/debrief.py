"""The debrief of Deal or No Deal. NumPy is imported only in the process that works it out."""

from collections.abc import Iterator

from engine.show.state import ShowState
from frontends.show.briefcases.offer_slides import contestants_slide, offer_slides
from frontends.show.briefcases.worksheet import worksheet_of
from frontends.show.room_screens.debrief import Debrief
from sims.debrief.room_games import finished_games


def preparation(show: ShowState) -> Iterator[None]:
    """Works out and keeps the slow figures of every offer so far, one offer at a step."""
    from sims.debrief.solved_offers import solved_offers

    for game in show.games if show.plan.everybody_plays else ():
        view = show.plugin.view(game.state)
        if view.edition.values_are_public and not game.is_dropped:
            for _solved in solved_offers(view):
                yield None


def drafts(show: ShowState) -> Iterator[Debrief]:
    """Yields the debrief as it fills in.

    If the prizes' values are hidden, it shows none of them.
    """
    if not (games := finished_games(show)):
        yield Debrief()
        return
    slides = tuple(
        one for game in games for one in offer_slides(game, is_only_game=len(games) == 1)
    )
    draft = Debrief(slides, worksheet_of(games))
    judged = [game for game in games if game.winnings and game.view.edition.values_are_public]
    if not judged:
        yield draft
        return
    draft = draft._replace(slides=(*slides, *filter(None, [contestants_slide(judged)])))
    yield draft._replace(progress=0.0)

    from frontends.show.briefcases.choice_slides import choice_slides
    from sims.debrief.solved_offers import SolvedGame, solved_offers

    solved = [SolvedGame(game, []) for game in judged]
    done, steps = 0, 1 + sum(len(game.offers) for game in judged)
    for game, offers in solved:
        for pair in zip(game.offers, solved_offers(game.view), strict=True):
            offers.append(pair)
            done += 1
            yield draft._replace(progress=done / steps)
    yield draft._replace(slides=(*draft.slides, *choice_slides(solved)))
