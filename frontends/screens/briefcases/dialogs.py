"""The dialogs of Deal or No Deal: an offer, a deal, the swap and the end."""

from engine.amounts.formatting import format_estimate
from engine.core.game import GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.result import given_up, margin
from engine.games.briefcases.twists.counter import CounterRefused, price_asked
from engine.games.briefcases.twists.gamble import deal_at_stake
from engine.games.briefcases.view import Phase, View
from engine.words.text import format_percent, joined
from engine.words.translation import _
from frontends.screens.presenting.presentation import Dialog, Moment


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
    if moment.upcoming is not None:
        return None
    if isinstance(moment.event, ev.DealAccepted):
        return _deal(view, moment.playing)
    if isinstance(moment.event, CounterRefused):
        gone = _("The offer of {offer} is gone.", offer=view.edition.money(view.offer))
        price = view.edition.money(moment.event.amount)
        return Dialog(_("The banker will not pay"), price, (gone,), can_be_dismissed=True)
    if view.deal and view.phase is Phase.OPENING and not view.to_open and moment.playing:
        return _last_two(view)
    return None


def _deal(view: View, playing: bool) -> Dialog:
    question = _("What was in the case?")
    if view.to_open:
        question = _("Play on for fun, or see it all now?")
    if view.to_open and view.edition.twists:
        question = _("Play on for fun, and the banker may yet surprise you.")
    lines = (question,) if playing else ()
    return Dialog(_("Deal!"), winnings_name(view), lines, celebrate=True, can_be_dismissed=True)


def _last_two(view: View) -> Dialog:
    """The dialog for the last two cases, once play for fun has run out of rounds."""
    low, high = map(view.edition.prize_name, view.in_play)
    line = _("You took {deal}. What was in your case?", deal=winnings_name(view))
    return Dialog(_("Two cases are left"), _("{low} or {high}", low=low, high=high), (line,))


def _offer(view: View, shows_mean: bool) -> Dialog:
    edition, made = view.edition, view.offers[-1]
    lines = [_("and {gift}", gift=made.gift.label)] if made.gift else []
    if shows_mean and view.mean and edition.values_are_public:
        share = format_percent(view.offer / view.mean)
        mean = format_estimate(view.mean, edition.currency)
        lines.append(
            _("The prizes left average {mean}. He offers {share} of that.", share=share, mean=mean)
        )
    title = _("The banker cannot wait") if made.left else _("The banker offers")
    counts_to = None if edition.ranked else (made.amount, edition.currency)
    return Dialog(title, edition.money(made.amount), tuple(lines), counts_to=counts_to)


def _twist(view: View) -> Dialog | None:
    match view.phase:
        case Phase.COUNTERED:
            price = view.edition.money(price_asked(view))
            return Dialog(_("A counter-offer"), price, (_("The banker is thinking…"),))
        case Phase.SWAPPING_EARLY:
            line = _("Case {own} can be swapped for any closed case.", own=view.own)
            return Dialog(_("No money this time"), _("A swap"), (line,))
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


def who_won(view: View, playing: bool) -> str:
    if (lead := margin(view)) is None:
        return ""
    if lead and not view.edition.values_are_public:
        return _("That beats the banker!") if lead > 0 else _("The banker wins this one.")
    sentence = (
        _("You beat the banker by {lead}.") if playing else _("That beats the banker by {lead}.")
    )
    if lead <= 0:
        sentence = _("The banker wins by {lead}.") if lead else _("It is a draw with the banker.")
    return sentence.format(lead=view.edition.money(abs(lead)))


def _ending(view: View, playing: bool) -> Dialog:
    edition, winnings, other = view.edition, view.winnings or 0, given_up(view)
    own = next((opening for opening in view.opened if opening.case == view.own), None)
    fact = _("What the player's case held was not recorded.")
    if own and view.deal:
        fact = _("Your case held {prize}.") if playing else _("The player's case held {prize}.")
        fact = fact.format(prize=edition.prize_name(own.prize))
    elif own:
        fact = "" if other is None else _("The best offer was {offer}.", offer=edition.money(other))
    is_large = winnings > edition.mean or winnings >= edition.prizes[edition.cases // 2]
    title = _("You win") if playing else _("The player wins")
    if (margin(view) or 0) < 0:
        title = _("You take home") if playing else _("The player takes home")
    celebrate = is_large and winnings > (edition.mean if other is None else other)
    return Dialog(title, winnings_name(view), (joined(fact, who_won(view, playing)),), celebrate)
