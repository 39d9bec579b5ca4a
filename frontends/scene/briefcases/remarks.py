"""What the banker says. It comes from public facts and the game's id, so a replay says the same."""

from functools import lru_cache
from random import Random

from engine.games.briefcases.events import OfferMade
from engine.games.briefcases.result import margin
from engine.games.briefcases.view import View
from engine.words.translation import _
from frontends.scene.briefcases.remark_lines import LINES

_BIG_CHANGE = 0.15
"""In the mean, from one offer to the next."""


def remark_on_offer(view: View, game_id: str) -> str:
    """One sentence on what has just happened, and one on the offer."""
    moods = [_moods(view, number) for number in range(len(view.offers))]
    parts = (_line(game_id, moods[-1][part], [one[part] for one in moods]) for part in (0, 1))
    return " ".join(parts)


def remark_on_ending(view: View, game_id: str) -> str:
    if not (lead := margin(view)):
        return ""
    mood = ("good " if lead > 0 else "poor ") + ("deal" if view.deal else "case")
    return f"{_line(game_id, mood, [mood])} {_line(game_id, 'farewell', ['farewell'])}"


def _moods(view: View, number: int) -> tuple[str, str]:
    offer, earlier = view.offers[number], view.offers[:number]
    sizes = [view.edition.cases, *map(view.left_at, (*earlier, offer))]
    means = [view.mean_with(size) for size in sizes[-3:]]
    top_before, top_now = (view.in_play_with(size)[-1] for size in sizes[-2:])
    trend = "first offer" if not earlier else "rise" if offer.worth > earlier[-1].worth else "fall"
    if not isinstance(offer, OfferMade):
        return "for fun", "too late"
    if top_now < top_before:
        return "top prize gone", trend
    if means[-1] < (1 - _BIG_CHANGE) * means[-2]:
        return "bad round", trend
    if len(means) == 3 and means[0] * 1.05 < means[1] < means[2] / 1.05:
        return "run of luck", trend
    if earlier and earlier[-1].worth > max(view.edition.mean, 0.7 * means[-2]):
        return "bold refusal", trend
    return "good round" if means[-1] > 1.05 * means[-2] else "quiet round", trend


def _line(game_id: str, mood: str, moods_so_far: list[str]) -> str:
    lines = _shuffled(game_id, mood)
    return _(lines[(moods_so_far.count(mood) - 1) % len(lines)])


@lru_cache(maxsize=32)
def _shuffled(game_id: str, mood: str) -> list[str]:
    rng = Random(f"{game_id}/{mood}".encode(errors="replace"))
    return sorted(LINES[mood], key=lambda line: rng.random())
