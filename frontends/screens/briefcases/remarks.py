"""What the banker says. It comes from public facts and the game's id, so a replay says the same."""

from functools import lru_cache
from random import Random

from engine.games.briefcases.events import Offer, OfferMade
from engine.games.briefcases.result import margin
from engine.games.briefcases.view import View
from engine.words.translation import _
from frontends.screens.briefcases.remark_lines import LINES

_CHANGE = 0.05
"""The least move of the mean that makes a round a good or a bad one."""
_LOW_SHARE, _HIGH_SHARE = 0.4, 0.8
"""The shares of the mean at which the banker may call an offer small, or generous."""


def remark_on_offer(view: View, game_id: str) -> str:
    """One sentence on what has just happened, and one on the offer."""
    moods = [
        (_mood_of_round(view, number), _mood_of_offer(view, number))
        for number in range(len(view.offers))
    ]
    opening, closing = (
        _line(game_id, moods[-1][part], [one[part] for one in moods]) for part in (0, 1)
    )
    offer = view.offers[-1]
    if isinstance(offer, OfferMade):
        return f"{opening} {closing}"
    # An offer for fun has no dialog, and his lines lead up to its amount.
    return f"{opening} {view.edition.money(offer.amount)}. {closing}"


def remark_on_deal(view: View, game_id: str) -> str:
    is_own_price = view.counter is not None and view.counter[0] == view.offers[-1]
    mood = "price paid" if is_own_price else "deal"
    return _line(game_id, mood, [mood])


def remark_on_refused_price(game_id: str) -> str:
    return _line(game_id, "price refused", ["price refused"])


def remark_on_ending(view: View, game_id: str) -> str:
    if not (lead := margin(view)):
        return ""
    mood = ("good " if lead > 0 else "poor ") + ("deal" if view.deal else "case")
    return f"{_line(game_id, mood, [mood])} {_line(game_id, 'farewell', ['farewell'])}"


def _mood_of_round(view: View, number: int) -> str:
    """The mood of a round, judged from its first case even if the banker called in the middle."""
    offer, earlier = view.offers[number], view.offers[:number]
    if not isinstance(offer, OfferMade):
        return "for fun"
    if offer.left:
        return "cannot wait"
    before, now = view.in_play_at(offer.round - 1), view.in_play_at(offer.round)
    if view.edition.prizes[now[-1]] < view.edition.prizes[before[-1]]:
        return "top prize gone"
    if view.mean_at(offer.round) < (1 - _CHANGE) * view.mean_at(offer.round - 1):
        return "bad round"
    if offer.round > 1 and _was_good(view, offer.round) and _was_good(view, offer.round - 1):
        return "run of luck"
    if earlier and earlier[-1].worth > max(view.edition.mean, 0.7 * _mean_at(view, earlier[-1])):
        return "bold refusal"
    return "good round" if _was_good(view, offer.round) else "quiet round"


def _mood_of_offer(view: View, number: int) -> str:
    offer, mean = view.offers[number], _mean_at(view, view.offers[number])
    if not isinstance(offer, OfferMade):
        return "too late"
    if number == 0:
        is_small = offer.worth < _LOW_SHARE * min(mean, view.edition.mean)
        return "small first offer" if is_small else "first offer"
    last = view.offers[number - 1].worth
    if offer.worth < last:
        return "fall"
    is_generous = offer.worth > max(last, _HIGH_SHARE * mean, view.edition.mean / 2)
    return "generous" if is_generous else "any offer"


def _was_good(view: View, round_number: int) -> bool:
    return view.mean_at(round_number) > (1 + _CHANGE) * view.mean_at(round_number - 1)


def _mean_at(view: View, offer: Offer) -> float:
    return view.mean_with(view.left_at(offer))


def _line(game_id: str, mood: str, moods_so_far: list[str]) -> str:
    lines = _shuffled(game_id, mood)
    return _(lines[(moods_so_far.count(mood) - 1) % len(lines)])


@lru_cache(maxsize=32)
def _shuffled(game_id: str, mood: str) -> list[str]:
    rng = Random(f"{game_id}/{mood}".encode(errors="replace"))
    return sorted(LINES[mood], key=lambda line: rng.random())
