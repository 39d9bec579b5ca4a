"""What the host of Deal or No Deal is shown, and the offers that the host makes."""

from functools import lru_cache

from attrs import evolve

from engine.amounts.formatting import format_amount, format_estimate
from engine.core.game import Command
from engine.errors import BadRequest
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.decide import LONGEST_GIFT, can_offer_early
from engine.games.briefcases.events import Gift, Offer
from engine.games.briefcases.hosting import suggested_offer
from engine.games.briefcases.narration import offer_name, winnings_name
from engine.games.briefcases.twists import counter, early_swap, gamble
from engine.games.briefcases.view import Phase, State, View
from engine.games.briefcases.won_once import place_won, without_prize
from engine.words.translation import N_, _, ngettext
from frontends.screens.briefcases import tasks
from frontends.screens.presenting.presentation import Dialog, Task
from frontends.screens.toolkit.pages import Section
from frontends.show.presenters import BankersMove, HostPresenter
from sims.review.tastes import OwnTaste


class BriefcaseHostPresenter(HostPresenter):
    def hosts_view(self, view: View) -> View:
        return (
            _with_counter(view)
            if view.phase is Phase.DECIDING and not view.edition.ranked
            else view
        )

    def suggestion(self, view: View) -> MakeOffer | None:
        if view.phase is not Phase.CALLING and not can_offer_early(view):
            return None
        return suggested_offer(view)

    def with_amount(self, view: View, draft: MakeOffer, text: str) -> Command:
        return evolve(draft, amount=view.edition.parse_offer(text))

    def with_prize(self, view: View, draft: MakeOffer, place: int) -> Command:
        return evolve(draft, amount=view.edition.prizes[place])

    def with_gift(self, view: View, draft: MakeOffer, text: str) -> Command:
        label, _equals, value = (part.strip() for part in text.partition("="))
        if len(label) > LONGEST_GIFT:
            raise BadRequest(_("A gift's name has 1 to {most} characters.", most=LONGEST_GIFT))
        cents = view.edition.parse_offer(value) if value else 0
        return evolve(draft, gift=Gift(label, cents) if label else None)

    def other_moves(self, view: View) -> list[BankersMove]:
        is_countered = view.phase is Phase.COUNTERED
        can_offer_swap = view.phase is Phase.CALLING and not view.deal
        return [
            BankersMove(
                "swap",
                "o",
                _("Offer a swap"),
                _("Offer a swap in place of money."),
                early_swap.OfferSwap() if can_offer_swap else None,
            ),
            BankersMove(
                "gamble",
                "o",
                _("Offer the gamble"),
                _("After a deal, offer the gamble on the last two cases."),
                gamble.OfferGamble() if gamble.can_offer_gamble(view) else None,
            ),
            BankersMove(
                N_("accept"),
                "y",
                _("Accept"),
                _("Accept a counter-offer."),
                counter.AnswerCounter(True) if is_countered else None,
            ),
            BankersMove(
                N_("refuse"),
                "n",
                _("Refuse"),
                _("Refuse a counter-offer."),
                counter.AnswerCounter(False) if is_countered else None,
                keeps_its_key=False,  # it is the player's for no deal
            ),
        ]

    def valuation(self, view: View, taste: OwnTaste) -> Task:
        return Task.of(tasks.valuation, view, taste)

    def dialog(self, view: View, draft: MakeOffer | None, valuation: str | None) -> Dialog:
        edition, worth = view.edition, valuation or _("Playing on is worth…")
        mean = _("Mean: {mean}.", mean=format_estimate(view.mean, edition.currency))
        if draft is None or (usual := self.suggestion(view)) is None:
            offered = _("You offered {offer}.", offer=edition.money(view.offer))
            price = edition.money(counter.price_asked(view))
            return Dialog(_("The player asks for"), price, (f"{offered} {mean}", worth))
        offer = Offer(view.round, draft.amount, draft.gift)
        suggested = _("Suggested: {offer}.", offer=edition.money(usual.amount))
        figures = f"{suggested} {mean}"
        click = _("Click a prize on the board to offer it.")
        lines = [f"{suggested} {click}"] if edition.ranked else [figures, worth]
        if offer.worth > view.prizes[-1]:
            lines.append(_("That is more than any prize left."))
        title = _("Your offer, unseen by the room")
        return Dialog(title, offer_name(edition, offer), tuple(lines))

    def worked_mean(self, view: View) -> tuple[str, ...]:
        total, count = format_amount(sum(view.prizes), ""), len(view.prizes)
        terms = " + ".join(format_amount(cents, "") for cents in view.prizes)
        sign = "≈" if sum(view.prizes) % count else "="
        return f"{terms} = {total}", f"{total} ÷ {count} {sign} {view.edition.money(view.mean)}"

    def change_of_board(self, view: View) -> str:
        edition, place = view.edition, place_won(view)
        if place is None or place not in edition.once:
            return ""
        after, spare = without_prize(edition, place)
        names = {"old": edition.prize_name(place), "new": after.prize_name(spare)}
        return _("{old} has been won, and leaves the board. In its place: {new}.", **names)

    def secrets(self, state: State) -> Section:
        rows = (
            (_("Case {case}", case=case), state.view.edition.prize_name(prize or 0))
            for case, prize in enumerate(state.layout, 1)
        )
        return Section(_("What is in each case"), tuple(rows))

    def prize_won(self, view: View) -> str:
        return winnings_name(view)

    def has_named_prizes(self, view: View) -> bool:
        return bool(view.edition.labels)

    def total(self, view: View, cents: int) -> str:
        if view.edition.ranked:
            count = 1 if cents == 100 else 2  # a fraction of a point takes the plural too
            places = format_amount(cents, "")
            return ngettext("{points} point", "{points} points", count, points=places)
        return format_amount(cents, view.edition.currency)


@lru_cache(maxsize=2)
def _with_counter(view: View) -> View:
    return evolve(view, edition=evolve(view.edition, counter=True))


HOST_PRESENTER = BriefcaseHostPresenter()
