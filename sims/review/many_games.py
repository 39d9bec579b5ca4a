"""Reviewing many saved games at once, with each edition solved only once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.result import margin
from engine.store.logs.index import Figures, Index, Summary
from sims.review.badges import judge, other_tastes
from sims.review.grading import PlayedGame, Review, review_games
from sims.review.tastes import ComparedTastes, OwnTaste


def mistakes_and_luck(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    figures: Figures = [[None, None] for _ in games]
    for place, _game, (review,) in _reviews(index, games, own, with_others=False):
        figures[place] = [review.mistakes, review.luck]
    return figures


def scores(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    """For each game, how many decisions were sound, how many there were, and its margin."""
    figures: Figures = [[0, 0, None] for _ in games]
    for place, game, reviews in _reviews(index, games, own, with_others=True):
        graded = zip(*(review.decisions for review in reviews), strict=True)
        judgements = [judge(decision, others) for decision, *others in graded]
        sound = [one for one in judgements if not one.is_mistake]
        figures[place] = [len(sound), len(judgements), margin(game.view)]
    return figures


def _reviews(
    index: Index, games: Sequence[Summary], own: OwnTaste, *, with_others: bool
) -> Iterator[tuple[int, PlayedGame, list[Review]]]:
    """Each game's place, and its review by the main taste and perhaps by the others."""
    by_edition: dict[Edition, dict[int, PlayedGame]] = defaultdict(dict)
    for place, table in enumerate(map(index.table, games)):
        if isinstance(table.header.rules, Edition):
            by_edition[table.header.rules][place] = PlayedGame(
                table.view, table.header.seats.banker
            )
    for edition, played in by_edition.items():
        tastes = ComparedTastes.of(edition.prizes, own)
        if not tastes.main.is_defined_for(edition.prizes[0]):
            continue
        by_taste = []
        others = other_tastes(tastes) if with_others else []
        for taste in (tastes.main, *others):
            key = sha256(ascii((edition, taste)).encode()).hexdigest()
            by_taste.append(review_games(list(played.values()), taste, index.figures.get(key)))
            index.figures[key] = by_taste[-1][0].start_value
        for (place, game), *reviews in zip(played.items(), *by_taste, strict=True):
            yield place, game, reviews
