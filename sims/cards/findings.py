"""What a table of results means, in a few sentences.

They rest on the exact values where there are any. An estimate counts only as far as its interval.
"""

from collections.abc import Callable, Iterable, Sequence

from engine.words.text import listed
from sims.cards.simulate import CardResult

THINNEST_EDGE, GREEDIEST_EDGE = 0.01, 0.10
"""The sensible range of a house edge. Less does not pay a casino, and more tires the players."""

_NOTABLE_GAP = 0.01
Measure = Callable[[CardResult], tuple[float, float, float]]
"""A figure, and the least and the most that it may really be."""


def findings(results: Sequence[CardResult]) -> list[str]:
    if not results:
        return []
    sentences = [
        _extremes(results, _chance, "By the chance of a win", "{:.4g}%"),
        _extremes(results, _gain, "By money", "{:+.4g}% of the stake"),
        _dealers(results),
        _losses(results),
        *_floor(results),
    ]
    if estimated := _names(results, [r for r in results if r.exact_win_rate is None]):
        sentences.append(
            f"Exact odds would take too long for {estimated}, so there is the estimate alone."
        )
    return [sentence for sentence in sentences if sentence]


def _chance(result: CardResult) -> tuple[float, float, float]:
    if result.exact_win_rate is not None:
        return (float(result.exact_win_rate),) * 3
    return result.win_rate, result.win_rate_low, result.win_rate_high


def _gain(result: CardResult) -> tuple[float, float, float]:
    if result.exact_house_edge is not None:
        return (float(-result.exact_house_edge),) * 3
    low, high = (
        payout / result.stake - 1 for payout in (result.mean_payout_low, result.mean_payout_high)
    )
    return -result.house_edge, low, high


def _names(results: Sequence[CardResult], chosen: Iterable[CardResult]) -> str:
    """Games by name, with their dealers unless all are meant."""
    names = []
    for game, rows in _by_game(chosen).items():
        is_all = len(rows) == len(_by_game(results)[game])
        names.append(game if is_all else f"{game} ({', '.join(row.dealer for row in rows)})")
    return listed(names)


def _by_game(results: Iterable[CardResult]) -> dict[str, list[CardResult]]:
    games: dict[str, list[CardResult]] = {}
    for result in results:
        games.setdefault(result.game, []).append(result)
    return games


def _extremes(results: Sequence[CardResult], measure: Measure, lead: str, figure: str) -> str:
    best, worst = (pick(map(measure, results)) for pick in (max, min))
    if best[1] <= worst[2]:
        return ""
    top = _names(results, [result for result in results if measure(result)[2] >= best[1]])
    bottom = _names(results, [result for result in results if measure(result)[1] <= worst[2]])
    return (
        f"{lead}, the most attractive is {top} at {figure.format(100 * best[0])}, "
        f"and the least is {bottom} at {figure.format(100 * worst[0])}."
    )


def _dealers(results: Sequence[CardResult]) -> str:
    gaps = []
    for game, rows in _by_game(results).items():
        best, worst = max(rows, key=_gain), min(rows, key=_gain)
        if _gain(best)[1] - _gain(worst)[2] >= _NOTABLE_GAP:
            gaps.append((_gain(best)[0] - _gain(worst)[0], game, best.dealer))
    if not gaps:
        return "No game's house edge is shown to change by a point or more with the dealer."
    notes = (
        f"{game} ({100 * gap:.1f} points, best on {dealer})"
        for gap, game, dealer in sorted(gaps, reverse=True)
    )
    return f"The dealer changes the player's return in {listed(notes)}."


def _losses(results: Sequence[CardResult]) -> str:
    losing = _names(results, [result for result in results if _gain(result)[1] > 0])
    return (
        f"The house loses money on {losing}."
        if losing
        else "The house is not shown to lose on any of these."
    )


def _floor(results: Sequence[CardResult]) -> list[str]:
    verdicts: dict[str, list[CardResult]] = {"fit": [], "thin": [], "greedy": [], "unsure": []}
    for result in results:
        _, least_gain, most_gain = _gain(result)
        if least_gain > 0:
            continue
        if least_gain > -THINNEST_EDGE and most_gain <= 0:
            verdicts["thin"].append(result)
        elif most_gain < -GREEDIEST_EDGE:
            verdicts["greedy"].append(result)
        else:
            is_fit = least_gain >= -GREEDIEST_EDGE and most_gain <= -THINNEST_EDGE
            verdicts["fit" if is_fit else "unsure"].append(result)
    fit, thin, greedy, unsure = (_names(results, rows) for rows in verdicts.values())
    band = f"an edge of {THINNEST_EDGE:.0%} to {GREEDIEST_EDGE:.0%}"
    sentences = [f"A casino that wants {band} should put {fit or 'none of these'} on its floor."]
    if thin:
        sentences.append(f"The edge is too thin to pay the dealer in {thin}.")
    if greedy:
        sentences.append(f"Players would soon tire of losing at {greedy}.")
    if unsure:
        sentences.append(f"It would take more plays to judge {unsure}.")
    return sentences
