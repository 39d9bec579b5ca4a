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
from sims.taste import Taste


def mistakes_and_luck(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    figures: Figures = [[None, None] for _ in games]
    for played, tastes in _by_edition(index, games, own):
        for place, review in zip(played, _reviews(index, played, tastes.main), strict=True):
            # The last digits of a float depend on which games were solved together.
            figures[place] = [round(review.mistakes, 4), round(review.luck, 4)]
    return figures


def scores(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    """For each game, how many decisions were sound, how many there were, and its margin."""
    figures: Figures = [[0, 0, None] for _ in games]
    for played, tastes in _by_edition(index, games, own):
        others = other_tastes(tastes)
        by_taste = [_reviews(index, played, taste) for taste in (tastes.main, *others.values())]
        for (place, game), *reviews in zip(played.items(), *by_taste, strict=True):
            graded = zip(*(review.decisions for review in reviews), strict=True)
            judgements = [judge(main, zip(others, rest, strict=True)) for main, *rest in graded]
            sound = [one for one in judgements if not one.is_mistake]
            figures[place] = [len(sound), len(judgements), margin(game.view)]
    return figures


def _by_edition(
    index: Index, games: Sequence[Summary], own: OwnTaste
) -> Iterator[tuple[dict[int, PlayedGame], ComparedTastes]]:
    """The games that face each edition, by their places in the list."""
    by_edition: dict[Edition, dict[int, PlayedGame]] = defaultdict(dict)
    for place, table in enumerate(map(index.table, games)):
        if isinstance(table.header.rules, Edition) and table.allows_advice:
            game = PlayedGame(table.view, table.header.seats.banker)
            by_edition[game.edition][place] = game
    for edition, played in by_edition.items():
        tastes = ComparedTastes.of(edition.prizes, own)
        if tastes.main.is_defined_for(edition.prizes[0]):
            yield played, tastes


def _reviews(index: Index, played: dict[int, PlayedGame], taste: Taste) -> list[Review]:
    games = list(played.values())
    key = sha256(ascii((games[0].edition, taste)).encode()).hexdigest()
    reviews = review_games(games, taste, index.figures.get(key))
    index.figures[key] = reviews[0].start_value
    return reviews
