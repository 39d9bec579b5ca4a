"""The game in words: the log book, the questions and the state of play."""

from collections.abc import Sequence

from engine.amounts.formatting import format_estimate
from engine.core.game import Event, GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase, View
from engine.words.text import counted


def describe(edition: Edition) -> str:
    board = f"{edition.prize_name(0)} to {edition.prize_name(edition.cases - 1)}"
    return f"{edition.cases} cases, {board}, {counted(len(edition.rounds), 'offer')}"


def narrate(view: View, event: Event) -> str:
    money, prize_name = view.edition.money, view.edition.prize_name
    match event:
        case ev.CaseChosen(case):
            return f"Case {case} is set aside as the player's own."
        case ev.CaseOpened(case, _, prize):
            return f"Case {case} is opened: {prize_name(prize)}."
        case ev.OfferMade(round_number, amount):
            return f"Round {round_number}: the banker offers {money(amount)}."
        case ev.DealAccepted(amount):
            return f"Deal! The player takes {money(amount)}."
        case ev.OfferRefused(amount):
            return f"No deal: {money(amount)} is turned down."
        case ev.SwapOffered():
            return f"A swap is offered: case {view.own} for case {view.closed[0]}."
        case ev.CaseSwapped(case):
            return f"The player swaps case {view.closed[0]} for case {case}."
        case ev.CaseKept(case):
            return f"The player keeps case {case}."
        case ev.RevealBegun():
            return "The closed cases are revealed."
        case ev.CaseRevealed(case, _, prize) if case == view.own:
            return f"The player's own case, {case}, held {prize_name(prize)}."
        case ev.CaseRevealed(case, _, prize):
            return f"Case {case} held {prize_name(prize)}."
        case ev.HypotheticalOffer(round_number, amount):
            return f"Round {round_number}: the banker would have offered {money(amount)}."
        case GameEnded():
            return f"The player wins {winnings_name(view)}."
    raise TypeError(f"not a public event of this game: {event!r}")


def winnings_name(view: View) -> str:
    """What was won: the offer, or the thing in the case."""
    if view.deal:
        return view.edition.money(view.deal.amount)
    return view.edition.prize_name(view.opened[-1].prize)


def ask(view: View) -> str:
    match view.phase:
        case Phase.CHOOSING:
            return f"Choose your case (1 to {view.edition.cases})."
        case Phase.OPENING if view.deal:
            return (
                "Open a case for fun, or reveal them all." if view.to_open else "Reveal the cases."
            )
        case Phase.OPENING:
            return f"Round {view.round}: open a case ({view.to_open} to go before the offer)."
        case Phase.DECIDING:
            return f"{view.edition.money(view.offer)}: deal or no deal?"
        case Phase.SWAPPING:
            return f"Your case {view.own} or case {view.closed[0]}: swap or keep?"
        case _:
            return ""


def status(view: View) -> Sequence[str]:
    edition = view.edition
    board = "Prizes in play: " + "; ".join(map(edition.prize_name, view.in_play)) + "."
    if view.phase is Phase.OPENING:
        return ["Closed cases: " + ", ".join(map(str, view.closed)) + f". Yours is {view.own}."]
    if view.phase is Phase.DECIDING and edition.values_are_public:
        return [board, f"Their mean is {format_estimate(view.mean, edition.currency)}."]
    return [board]


def chapter(view: View) -> str:
    if view.phase in (Phase.FILLING, Phase.CHOOSING):
        return "Start"
    if (
        view.deal
        and view.to_open
        and len(view.prizes) == view.edition.left_at_offer[view.deal.round - 1]
    ):
        return f"Round {view.deal.round}"
    if view.phase in (Phase.REVEALING, Phase.OVER) or view.round > view.rounds:
        return "Swap" if view.phase is Phase.SWAPPING else "Reveal"
    return f"Round {view.round}"
