"""The game in words: the log book, the questions and the state of play."""

from collections.abc import Sequence

from engine.amounts.formatting import format_estimate
from engine.core.game import Event, GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase, View
from engine.words.translation import _, ngettext


def describe(edition: Edition) -> str:
    return ngettext(
        "{cases} cases, {lowest} to {highest}, {count} offer",
        "{cases} cases, {lowest} to {highest}, {count} offers",
        len(edition.rounds),
        cases=edition.cases,
        lowest=edition.prize_name(0),
        highest=edition.prize_name(edition.cases - 1),
    )


def narrate(view: View, event: Event) -> str:
    name = view.edition.prize_name
    match event:
        case ev.CaseChosen(case):
            return _("Case {case} is set aside as the player's own.", case=case)
        case ev.CaseOpened(case, prize=prize):
            return _("Case {case} is opened: {prize}.", case=case, prize=name(prize))
        case ev.Offer():
            sentence = _("Round {round}: the banker offers {offer}.")
            if isinstance(event, ev.HypotheticalOffer):
                sentence = _("Round {round}: the banker would have offered {offer}.")
            elif event.left:
                sentence = _("In the middle of round {round}, the banker offers {offer}.")
            return sentence.format(round=event.round, offer=offer_name(view.edition, event))
        case ev.OfferSkipped(n):
            return _("Round {round}: no offer for fun was recorded.", round=n)
        case ev.DealAccepted():
            return _("Deal! The player takes {offer}.", offer=winnings_name(view))
        case ev.OfferRefused():
            offer = offer_name(view.edition, view.offers[-1])
            return _("No deal: {offer} is turned down.", offer=offer)
        case ev.LeftUnanswered():
            return _("No answer was given.")
        case ev.SwapOffered():
            return _(
                "A swap is offered: case {own} for case {other}.",
                own=view.own,
                other=view.closed[0],
            )
        case ev.CaseSwapped(case):
            return _("The player swaps case {old} for case {new}.", old=view.closed[0], new=case)
        case ev.CaseKept(case):
            return _("The player keeps case {case}.", case=case)
        case ev.RevealBegun():
            return _("The closed cases are revealed.")
        case ev.CaseRevealed(case, prize=prize) if case == view.own:
            return _("The player's own case, {case}, held {prize}.", case=case, prize=name(prize))
        case ev.CaseRevealed(case, prize=prize):
            return _("Case {case} held {prize}.", case=case, prize=name(prize))
        case GameEnded():
            return _("The player wins {prize}.", prize=winnings_name(view))
    raise TypeError(f"not a public event of this game: {event!r}")


def offer_name(edition: Edition, offer: ev.Offer) -> str:
    cash, gift = edition.money(offer.amount), offer.gift
    if gift is None:
        return cash
    form = _("{cash} and {gift} (worth {value})") if gift.value else _("{cash} and {gift}")
    return form.format(cash=cash, gift=gift.label, value=edition.money(gift.value))


def winnings_name(view: View) -> str:
    """What was won: the offer, or the thing in the case."""
    if view.deal:
        return offer_name(view.edition, view.deal)
    return view.edition.prize_name(view.opened[-1].prize)


def ask(view: View) -> str:
    match view.phase:
        case Phase.CHOOSING:
            return _("Choose your case (1 to {last}).", last=view.edition.cases)
        case Phase.OPENING if view.deal and view.to_open:
            return _("Open a case for fun, or reveal them all.")
        case Phase.OPENING if view.deal:
            return _("Reveal the cases.")
        case Phase.OPENING:
            return _(
                "Round {round}: open a case ({left} to go before the offer).",
                round=view.round,
                left=view.to_open,
            )
        case Phase.DECIDING:
            return _("{offer}: deal or no deal?", offer=offer_name(view.edition, view.offers[-1]))
        case Phase.SWAPPING:
            return _(
                "Your case {own} or case {other}: swap or keep?", own=view.own, other=view.closed[0]
            )
    return ""


def status(view: View) -> Sequence[str]:
    edition = view.edition
    if view.phase in (Phase.OPENING, Phase.SWAPPING_EARLY):
        cases = ", ".join(map(str, view.closed))
        return [_("Closed cases: {cases}. Yours is {own}.", cases=cases, own=view.own)]
    board = _("Prizes in play: {prizes}.", prizes="; ".join(map(edition.prize_name, view.in_play)))
    if view.phase is Phase.DECIDING and edition.values_are_public:
        return [
            board,
            _("Their mean is {mean}.", mean=format_estimate(view.mean, edition.currency)),
        ]
    return [board]


def chapter(view: View) -> str:
    if view.round_on_show:
        return _("Round {round}", round=view.round_on_show)
    if view.phase in (Phase.FILLING, Phase.CHOOSING):
        return _("Start")
    return _("Swap") if view.phase is Phase.SWAPPING else _("Reveal")
