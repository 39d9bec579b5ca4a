"""What the host of Deal or No Deal is shown, and the offers that the host makes."""

from functools import lru_cache

from attrs import evolve

from engine.amounts.formatting import format_estimate
from engine.core.game import Command
from engine.errors import BadRequest
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.decide import LONGEST_GIFT, can_offer_early
from engine.games.briefcases.events import Gift, Offer
from engine.games.briefcases.narration import offer_name, winnings_name
from engine.games.briefcases.twists import counter, early_swap, gamble
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import BankersMove, HostPresenter
from frontends.scene.presenting.presentation import Dialog, Task
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import OwnTaste


class BriefcaseHostPresenter(HostPresenter):
    def hosts_view(self, view: View) -> View:
        return _with_counter(view) if view.phase is Phase.DECIDING else view

    def suggestion(self, view: View) -> MakeOffer | None:
        if view.phase is not Phase.CALLING and not can_offer_early(view):
            return None
        return MakeOffer(view.edition.banker.steady.offer(view.round, view.prizes))

    def with_amount(self, view: View, draft: MakeOffer, text: str) -> Command:
        return evolve(draft, amount=view.edition.parse_offer(text))

    def with_gift(self, view: View, draft: MakeOffer, text: str) -> Command:
        label, _equals, value = (part.strip() for part in text.partition("="))
        if len(label) > LONGEST_GIFT:
            raise BadRequest(_("A gift's name has 1 to {most} characters.", most=LONGEST_GIFT))
        cents = view.edition.parse_offer(value) if value else 0
        return evolve(draft, gift=Gift(label, cents) if label else None)

    def other_moves(self, view: View) -> list[BankersMove]:
        if view.phase is Phase.COUNTERED:
            return [
                BankersMove("accept", _("Accept"), "y", counter.AnswerCounter(True)),
                BankersMove("refuse", _("Refuse"), "n", counter.AnswerCounter(False)),
            ]
        if gamble.can_offer_gamble(view):
            return [BankersMove("gamble", _("Offer the gamble"), "o", gamble.OfferGamble())]
        if view.phase is Phase.CALLING and not view.deal:
            return [BankersMove("swap", _("Offer a swap"), "o", early_swap.OfferSwap())]
        return []

    def valuation(self, view: View, taste: OwnTaste) -> Task:
        question = view.edition, view.prizes, taste
        return Task("frontends.scene.briefcases.advice:worth_of_playing_on", question)

    def dialog(self, view: View, draft: MakeOffer | None, valuation: str | None) -> Dialog:
        edition, worth = view.edition, valuation or _("Playing on is worth…")
        mean = format_estimate(view.mean, edition.currency)
        if draft is None or (usual := self.suggestion(view)) is None:
            figures = _(
                "You offered {offer}. Mean: {mean}.", offer=edition.money(view.offer), mean=mean
            )
            price = edition.money(counter.price_asked(view))
            return Dialog(_("The player asks for"), price, (figures, worth))
        offer = Offer(view.round, draft.amount, draft.gift)
        lines = (
            _("Suggested: {offer}. Mean: {mean}.", offer=edition.money(usual.amount), mean=mean),
            worth,
            *[_("That is more than any prize left.")] * (offer.worth > view.prizes[-1]),
        )
        title = _("Your offer, unseen by the room")
        return Dialog(title, offer_name(edition, offer), lines)

    def secrets(self, state: State) -> Section:
        rows = (
            (_("Case {case}", case=case), state.view.edition.prize_name(prize or 0))
            for case, prize in enumerate(state.layout, 1)
        )
        return Section(_("What is in each case"), tuple(rows))

    def prize_won(self, view: View) -> str:
        return winnings_name(view)


@lru_cache(maxsize=2)
def _with_counter(view: View) -> View:
    return evolve(view, edition=evolve(view.edition, counter=True))


HOST_PRESENTER = BriefcaseHostPresenter()
