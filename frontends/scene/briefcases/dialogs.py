"""The dialogs of Deal or No Deal: an offer, a deal, the swap and the end."""

from engine.amounts.formatting import format_estimate
from engine.core.game import GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.twists.counter import price_asked
from engine.games.briefcases.twists.gamble import deal_at_stake
from engine.games.briefcases.view import Phase, View
from engine.words.text import format_percent
from engine.words.translation import _
from frontends.scene.presenting.presentation import Dialog, Moment


def dialog_of(moment: Moment, unrecorded: tuple[str, ...]) -> Dialog | None:
    view: View = moment.view
    if isinstance(moment.event, GameEnded):
        return _ending(view, moment.playing)
    if view.phase is Phase.DECIDING:
        return _offer(view, moment.shows_mean)
    if moment.upcoming is None and (twist := _twist(view)):
        return twist
    if view.phase is Phase.SWAPPING and moment.upcoming is None and not unrecorded:
        return _swap(view, moment.playing)
    if isinstance(moment.event, ev.DealAccepted) and moment.upcoming is None:
        question = _("What was in the case?")
        if view.to_open:
            question = _("Play on for fun, or see it all now?")
        if view.to_open and view.edition.twists:
            question = _("Play on for fun, and the banker may yet surprise you.")
        return Dialog(_("Deal!"), winnings_name(view), (question,) * moment.playing)
    return None


def _offer(view: View, shows_mean: bool) -> Dialog:
    edition, offer, made = view.edition, view.edition.money(view.offer), view.offers[-1]
    lines = [_("and {gift}", gift=made.gift.label)] if made.gift else []
    if shows_mean and view.mean and edition.values_are_public:
        share = format_percent(view.offer / view.mean)
        mean = format_estimate(view.mean, edition.currency)
        lines.append(
            _("{offer} is {share} of the mean, {mean}.", offer=offer, share=share, mean=mean)
        )
    title = _("The banker cannot wait") if made.left else _("The banker offers")
    counts_to = made.amount, edition.currency
    return Dialog(title, edition.money(made.amount), tuple(lines), counts_to=counts_to)


def _twist(view: View) -> Dialog | None:
    match view.phase:
        case Phase.COUNTERED:
            price = view.edition.money(price_asked(view))
            return Dialog(_("A counter-offer"), price, (_("The banker is thinking…"),))
        case Phase.SWAPPING_EARLY:
            line = _("Case {own} can be swapped for any closed case.", own=view.own)
            return Dialog(_("No money this time"), _("A swap"), (line,), is_low=True)
        case Phase.GAMBLING:
            low, high = map(view.edition.prize_name, view.in_play)
            line = _("Give it back, and win {low} or {high} instead?", low=low, high=high)
            return Dialog(_("The banker's gamble"), deal_at_stake(view), (line,))
    return None


def _swap(view: View, playing: bool) -> Dialog:
    low, high = map(view.edition.prize_name, view.in_play)
    line = _("The player's case is {own}. It holds {low} or {high}.")
    if playing:
        line = _("Your case is {own}. It holds {low} or {high}.")
    figure = _("Case {own} or case {other}?", own=view.own, other=view.closed[0])
    return Dialog(_("One last choice"), figure, (line.format(own=view.own, low=low, high=high),))


def _ending(view: View, playing: bool) -> Dialog:
    edition, winnings = view.edition, view.winnings or 0
    own = next((opening for opening in view.opened if opening.case == view.own), None)
    is_large = winnings > edition.mean or winnings >= edition.prizes[edition.cases // 2]
    if own is None:
        line, celebrate = (
            _("What the player's case held was not recorded."),
            winnings > edition.mean,
        )
    else:
        if view.deal:
            fact = _("Your case held {prize}.") if playing else _("The player's case held {prize}.")
            fact, given_up = fact.format(prize=edition.prize_name(own.prize)), own.amount
            verdict = (
                _("The deal beat it!") if winnings > given_up else _("The banker wins this one.")
            )
        else:
            real = (offer.worth for offer in view.offers if isinstance(offer, ev.OfferMade))
            given_up = max([0, *real, view.gamble.worth if view.gamble else 0])
            fact = _("The best offer was {offer}.", offer=edition.money(given_up))
            verdict = (
                _("That beats every offer!") if winnings > given_up else _("The case paid less.")
            )
        line = f"{fact} {_('That is a draw.') if winnings == given_up else verdict}"
        celebrate = is_large and winnings > given_up
    title = _("You win") if playing else _("The player wins")
    return Dialog(title, winnings_name(view), (line,), celebrate, is_low=True)
